//! A lock that asks a question, and what it has in common with a switch.

use super::wiring::Targets;
use crate::drawing::Tint;
use crate::world::prelude::*;
use rules::player::reach::Kind;

const OPEN: Color = Color::opaque(70, 255, 110);

script! {
    /// A cause: the player answers a question here. It faces +z.
    #[type_uuid(id = "af337f9c-9ee1-464c-a405-701deecba7d4")]
    pub struct QuestionLock {
        /// The nodes whose scripts it sets off.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// What the prompt and the dialog say.
        pub label: Tunable<String> = String::from("Unlock the door"),
        /// Metres from which it can be used.
        #[reflect(min_value = 1.0, max_value = 6.0, step = 0.1)]
        pub reach: Tunable<f32> = 2.4,
        /// Turns green once it is open.
        #[reflect(tag = "optional")]
        pub light: Part,
        /// Played as it opens.
        #[reflect(tag = "optional")]
        pub sound: Clip,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    New,
    Locked,
    Open,
}

impl QuestionLock {
    fn update(&mut self, tick: &mut Tick) {
        match self.state {
            State::New => {
                tick.offer_part(Kind::Chest, *self.reach, &self.label);
                self.state = State::Locked;
            }
            State::Locked if !tick.play.world.is_locked(tick.node) => {
                tick.show_worked(*self.light, &self.sound, true);
                tick.signal(&self.targets, true);
                self.state = State::Open;
            }
            _ => {}
        }
    }
}

updated!(QuestionLock);

impl Tick<'_> {
    /// Like [`Tick::offer`], under words of its own.
    pub(crate) fn offer_part(&mut self, kind: Kind, reach: f32, label: &str) {
        let ahead = on_floor(self.scene.graph[self.node].look_vector()).unit();
        let front = on_floor(self.position()) + ahead * (reach / 2.0);
        let (node, world) = (self.node, &mut self.play.world);
        match world.labels.iter_mut().find(|(known, _)| *known == node) {
            Some((_, known)) => *known = label.into(),
            None => {
                world.labels.push((node, label.into()));
                world.parts.fronts.push((node, front.into()));
            }
        }
        // A switch asks nothing, so it leaves the numbers of the questions alone.
        let number = if kind == Kind::Chest { world.parts.next_number() } else { 0 };
        self.offer(kind, reach, number);
    }

    pub(crate) fn show_worked(&mut self, light: Handle<Node>, sound: &Clip, on: bool) {
        Tint::change(&mut self.scene.graph, light, |tint| tint.colour = on.then_some(OPEN));
        self.play.sound(sound, Some(self.position()), 1.0);
    }
}
