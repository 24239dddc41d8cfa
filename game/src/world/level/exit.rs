use crate::drawing::Tint;
use crate::world::art::LockClips;
use crate::world::prelude::*;
use rules::player::reach::Kind;

script! {
    /// The locked door that leads to the next level.
    #[type_uuid(id = "c334114b-c1ce-4950-acf8-90859cdf5528")]
    pub struct Exit {
        /// Slides up when the door opens.
        pub slab: Part,
        /// These, and all that is below them, take the open colour: slab, keypad, sign, beam,
        /// light.
        pub signals: Tunable<Vec<Handle<Node>>>,
        /// The colour of an unlocked door.
        pub open_colour: Tunable<Color>,
        /// Metres from which it can be used.
        #[reflect(min_value = 1.5, max_value = 10.0, step = 0.1)]
        pub reach: Tunable<f32>,
        /// Metres a second at which the slab rises.
        #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
        pub slab_speed: Tunable<f32>,
        /// Seconds from unlocking to the next level.
        #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
        pub delay: Tunable<f32>,
        /// Played as it opens.
        pub sound: Clip,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    New,
    Locked,
    /// With the seconds that are left.
    Opening(f32),
    Open,
}

impl Exit {
    fn update(&mut self, tick: &mut Tick) {
        self.state = match self.state {
            State::New => {
                tick.offer(Kind::Exit, *self.reach, 0);
                State::Locked
            }
            State::Locked if !tick.play.world.is_locked(tick.node) => {
                self.unlock(tick);
                State::Opening(*self.delay)
            }
            State::Opening(left) if left <= 0.0 => {
                tick.play.events.push(Event::LevelDone);
                State::Open
            }
            State::Opening(left) => {
                let rise = Vector3::y() * *self.slab_speed * tick.dt;
                let has_clip = LockClips::swing(tick, None);
                if let Some(slab) = tick.part(*self.slab).filter(|_| !has_clip) {
                    slab.local_transform_mut().offset(rise);
                }
                State::Opening(left - tick.dt)
            }
            state => state,
        };
    }

    fn unlock(&self, tick: &mut Tick) {
        for &signal in self.signals.iter() {
            Tint::change(&mut tick.scene.graph, signal, |tint| {
                tint.colour = Some(*self.open_colour)
            });
        }
        let position = tick.position();
        tick.play.sound(&self.sound, Some(position), 1.0);
        tick.play.toast("Door unlocked — proceed!", Tone::Good);
        crate::world::habits::return_stolen(tick);
        // Nobody should die waiting at a door that they have opened.
        tick.play.run.vitals.protect(*self.delay + 0.1);
    }
}

updated!(Exit);
