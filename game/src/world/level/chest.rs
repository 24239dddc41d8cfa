use crate::world::art::LockClips;
use crate::world::items::give;
use crate::world::prelude::*;
use rules::player::reach::Kind;

script! {
    /// A locked chest with one item in it.
    #[type_uuid(id = "9cfd804f-e19c-4ef9-9515-e4a218f5a851")]
    pub struct Chest {
        /// The hinge. It turns about its x axis.
        pub lid: Part,
        /// Hidden once the chest is open.
        #[reflect(tag = "optional")]
        pub lock: Part,
        /// Metres from which it can be used.
        #[reflect(min_value = 1.5, max_value = 6.0, step = 0.1)]
        pub reach: Tunable<f32>,
        /// Degrees that the lid swings back.
        #[reflect(min_value = 0.0, max_value = 180.0, step = 5.0)]
        pub open_angle: Tunable<f32>,
        /// Seconds that the lid takes.
        #[reflect(min_value = 0.05, max_value = 5.0, step = 0.05)]
        pub open_time: Tunable<f32>,
        /// Played as it opens.
        pub sound: Clip,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    number: u32,
    loot: Option<usize>,
    offered: bool,
    /// From 0 to 1, once unlocked.
    opened: Option<f32>,
    /// Where the lid is held, and where it is, from 0 (shut) to 1.
    held: Option<f32>,
    swung: f32,
}

impl Chest {
    pub fn fill(&mut self, number: u32, loot: Option<usize>) {
        self.state = State { number, loot, ..State::default() };
    }

    /// Holds the lid anywhere from 0 (shut) to 1. If this is called before its first update, the
    /// chest is never a lock: the caller decides when it opens, and what comes out.
    pub fn hold_lid(&mut self, openness: f32) {
        self.state.held = Some(openness);
    }

    fn update(&mut self, tick: &mut Tick) {
        if let Some(openness) = self.state.held {
            return self.swing(tick, openness);
        }
        if !std::mem::replace(&mut self.state.offered, true) {
            tick.offer(Kind::Chest, *self.reach, self.state.number);
        }
        match self.state.opened {
            None if !tick.play.world.is_locked(tick.node) => self.open(tick),
            Some(opened) if opened < 1.0 => {
                let further = (opened + tick.dt / *self.open_time).min(1.0);
                self.state.opened = Some(further);
                self.swing(tick, 1.0 - (1.0 - further).powi(3));
            }
            _ => {}
        }
    }

    fn swing(&mut self, tick: &mut Tick, openness: f32) {
        let further = openness - std::mem::replace(&mut self.state.swung, openness);
        if further == 0.0 || LockClips::swing(tick, self.state.held) {
            return;
        }
        if let Some(lid) = tick.part(*self.lid) {
            turn_by(lid, Vector3::x() * -self.open_angle.to_radians() * further);
        }
    }

    fn open(&mut self, tick: &mut Tick) {
        self.state.opened = Some(0.0);
        tick.play.run.tally.chests += 1;
        let position = tick.position();
        tick.play.sound(&self.sound, Some(position), 1.0);
        if let Some(lock) = tick.part(*self.lock) {
            lock.set_visibility(false);
        }
        match self.state.loot {
            Some(item) => give(tick, tick.play.content.fresh(item)),
            None => tick.play.toast("The chest is empty", Tone::Plain),
        }
    }
}

updated!(Chest);
