//! Something that an entity carries, which counts down unless it is shot.

use crate::world::entities::Hit;
use crate::world::kit::{Inbox, Signal, Targets};
use crate::world::prelude::*;

script! {
    /// A cause: once it is set off it counts down, as a balloon does. It runs out at once if its
    /// bearer is killed, and never if it is shot first.
    #[type_uuid(id = "c61f8a27-04be-4d59-97c2-3e5ab8d06f41")]
    pub struct Countdown {
        /// The nodes whose scripts it sets off as it runs out.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// Those that it sets off if it is shot.
        #[reflect(tag = "optional")]
        pub if_shot: Targets,
        /// Seconds that it takes.
        #[reflect(min_value = 1.0, max_value = 60.0, step = 1.0)]
        pub seconds: Tunable<f32> = 5.0,
        /// Metres from this node within which a shot counts. It needs no collider.
        #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
        pub radius: Tunable<f32> = 0.5,
        /// A Sign at or below this shows the seconds that are left.
        #[reflect(tag = "optional")]
        pub number: Part,
        /// Goes once it is shot or has run out.
        #[reflect(tag = "optional")]
        pub balloon: Part,
        unsaved { inbox: Inbox, was_shot: bool, state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    New,
    /// With the seconds that are left, once it has been set off.
    Whole(Handle<Node>, Option<f32>),
    Gone,
}

impl Countdown {
    fn update(&mut self, tick: &mut Tick) {
        self.state = match self.state {
            State::New => self.begin(tick),
            State::Whole(body, left) => self.count(tick, body, left),
            State::Gone => State::Gone,
        };
    }

    fn begin(&self, tick: &mut Tick) -> State {
        let Some(body) = tick.bearer() else { return State::Gone };
        tick.play.world.parts.shootable.push((tick.node, *self.radius));
        State::Whole(body, None)
    }

    fn count(&mut self, tick: &mut Tick, body: Handle<Node>, left: Option<f32>) -> State {
        let begun = self.inbox.is_set_off().then_some(*self.seconds);
        let left = left.or(begun).map(|left| left - tick.dt);
        let (is_dead, at) = (tick.life(body).is_none(), tick.position());
        tick.play.world.habits.balloons.retain(|&(bearer, _)| bearer != body);
        if !(self.was_shot || is_dead || left.is_some_and(|left| left <= 0.0)) {
            left.inspect(|left| tick.write(*self.number, &left.ceil().to_string()));
            tick.play.world.habits.balloons.push((body, at));
            return State::Whole(body, left);
        }
        tick.signal(if self.was_shot { &self.if_shot } else { &self.targets }, true);
        tick.write(*self.number, "");
        tick.show(*self.balloon, false);
        tick.play.world.parts.shootable.retain(|&(mark, _)| mark != tick.node);
        State::Gone
    }
}

updated!(Countdown:
    hears Signal => |it, signal| it.inbox.receive(signal.0);
    hears Hit => |it, _| it.was_shot = true
);
