//! A switch, and the shots that can throw one.

use super::wiring::{Repeat, Targets};
use crate::world::entities::Hit;
use crate::world::prelude::*;
use rules::player::reach::Kind;

/// Seconds for which it ignores the rest of a burst of fire. That keeps its light from flashing.
const REST: f32 = rules::display::flashes::GAP;
/// Radians that a lever swings.
const THROW: f32 = 1.6;

choice! {
    /// What throws a switch.
    #[type_uuid(id = "0cdeb6a7-0edd-4e41-b283-655e8558e4b8")]
    pub enum Trigger {
        #[default]
        Used,
        Shot,
        UsedOrShot,
    }
}

script! {
    /// A cause: the player uses this, or shoots it. It faces +z.
    #[type_uuid(id = "d23a06eb-1908-4086-acc0-e5ca5aa64262")]
    pub struct Switch {
        /// The nodes whose scripts it sets off.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// What it does after the first time.
        pub repeat: Tunable<Repeat>,
        /// What throws it.
        pub trigger: Tunable<Trigger>,
        /// What the prompt says.
        pub label: Tunable<String> = String::from("Throw the switch"),
        /// Metres from which it can be used.
        #[reflect(min_value = 1.0, max_value = 6.0, step = 0.1)]
        pub reach: Tunable<f32> = 2.2,
        /// Metres from this node within which a shot counts. It needs no collider.
        #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
        pub radius: Tunable<f32> = 0.35,
        /// Swings about its x axis.
        #[reflect(tag = "optional")]
        pub lever: Part,
        /// Is green while it is on.
        #[reflect(tag = "optional")]
        pub light: Part,
        /// Is shown only while the use key would throw this switch.
        #[reflect(tag = "optional")]
        pub highlight: Part,
        /// Played as it is thrown.
        #[reflect(tag = "optional")]
        pub sound: Clip,
        unsaved { state: State, order: Option<Order> }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    is_offered: bool,
    was_shot: bool,
    throws: u32,
    rest: f32,
    is_on: bool,
}

/// What a script that drives a switch wants of it.
#[derive(Clone, Debug, Default)]
struct Order {
    /// With none it cannot be thrown.
    prompt: Option<String>,
    on: bool,
    is_new: bool,
    was_thrown: bool,
}

impl Switch {
    /// From now on the caller says whether it is on, and its targets follow that.
    pub(crate) fn drive(&mut self, prompt: Option<String>, on: bool) {
        self.order = Some(Order { prompt, on, is_new: true, was_thrown: false });
    }

    /// Whether the player has thrown a driven switch. It then waits to be driven again.
    pub(crate) fn take_throw(&mut self) -> bool {
        self.order.as_mut().is_some_and(|order| std::mem::take(&mut order.was_thrown))
    }

    fn update(&mut self, tick: &mut Tick) {
        let is_chosen = tick.play.world.in_reach.is_some_and(|(lock, _)| lock.node == tick.node);
        if let Some(highlight) =
            tick.part(*self.highlight).filter(|it| it.visibility() != is_chosen)
        {
            highlight.set_visibility(is_chosen);
        }
        match self.order.take() {
            Some(order) => self.order = Some(self.obey(tick, order)),
            None => self.work(tick),
        }
    }

    fn obey(&mut self, tick: &mut Tick, mut order: Order) -> Order {
        let was_shot = std::mem::take(&mut self.state.was_shot);
        if std::mem::take(&mut order.is_new) {
            self.withdraw(tick);
            order.prompt.as_ref().inspect(|prompt| self.offer(tick, prompt));
            if order.on != self.state.is_on {
                tick.signal(&self.targets, order.on);
                self.show(tick, &Clip::default(), order.on);
            }
        } else if self.state.is_offered && (was_shot || self.was_used(tick)) {
            self.withdraw(tick);
            order.was_thrown = true;
            tick.play.sound(&self.sound, Some(tick.position()), 1.0);
        }
        order
    }

    fn offer(&mut self, tick: &mut Tick, prompt: &str) {
        self.state.is_offered = true;
        let mark = (*self.trigger != Trigger::Used).then_some((tick.node, *self.radius));
        tick.play.world.parts.shootable.extend(mark);
        if *self.trigger != Trigger::Shot {
            tick.offer_part(Kind::Pickup, *self.reach, prompt);
        }
    }

    fn withdraw(&mut self, tick: &mut Tick) {
        if std::mem::take(&mut self.state.is_offered) {
            tick.play.world.unlock(tick.node);
            tick.play.world.parts.shootable.retain(|&(mark, _)| mark != tick.node);
        }
    }

    fn was_used(&self, tick: &Tick) -> bool {
        *self.trigger != Trigger::Shot && !tick.play.world.is_locked(tick.node)
    }

    fn work(&mut self, tick: &mut Tick) {
        let state = &mut self.state;
        let was_shot = std::mem::take(&mut state.was_shot);

        state.rest -= tick.dt;
        let Some(on) = self.repeat.signal(state.throws).filter(|_| state.rest <= 0.0) else {
            return;
        };
        if !state.is_offered {
            self.offer(tick, &self.label.clone());
            if *self.repeat == Repeat::EachTime {
                self.show(tick, &Clip::default(), false);
            }
        } else if was_shot || self.was_used(tick) {
            (self.state.throws, self.state.rest) = (self.state.throws + 1, REST);
            self.withdraw(tick);
            tick.signal(&self.targets, on);
            self.show(tick, &self.sound.clone(), on);
        }
    }

    fn show(&mut self, tick: &mut Tick, sound: &Clip, on: bool) {
        let swing = f32::from(on) - f32::from(std::mem::replace(&mut self.state.is_on, on));
        if let Some(lever) = tick.part(*self.lever) {
            turn_by(lever, Vector3::x() * THROW * swing);
        }
        tick.show_worked(*self.light, sound, on);
    }
}

updated!(Switch: hears Hit => |it, _| it.state.was_shot |= *it.trigger != Trigger::Used);

impl Tick<'_> {
    /// Hits the switch that a shot of the player's passes nearest to, if it passes through any
    /// before it has gone `length` metres. Gives that switch's place.
    pub(crate) fn shoot_switch(
        &mut self,
        from: Vector3<f32>,
        way: Vector3<f32>,
        length: f32,
    ) -> Option<Vector3<f32>> {
        let way = way.try_normalize(1e-6)?;
        let passed = |&(node, radius): &(Handle<Node>, f32)| {
            let mark =
                self.scene.graph.try_get_node(node).ok().filter(|it| it.global_visibility())?;
            let offset = mark.global_position() - from;
            let along = offset.dot(&way).clamp(0.0, length);
            let miss = (offset - way * along).norm();
            // A shot that ends on the back of a thin wall is near to what hangs on its front.
            let is_before = offset.dot(&way) <= length + radius / 2.0;
            (miss <= radius && is_before).then_some((node, miss))
        };
        let marks = self.play.world.parts.shootable.iter().filter_map(passed);
        let (node, _) = marks.min_by(|a, b| a.1.total_cmp(&b.1))?;
        self.hit(node, 0.0);
        Some(self.position_of(node))
    }
}
