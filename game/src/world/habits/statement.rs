//! The line of maths on a chest.

use crate::world::entities::Hit;
use crate::world::foes::Wearer;
use crate::world::level::Chest;
use crate::world::prelude::*;
use rules::challenges::Tell;

script! {
    /// Shows a true statement on a chest, or a false one on an entity that poses as a chest. To
    /// shoot it is to call it false. Put it on the chest's front.
    #[type_uuid(id = "8f24c5b9-61d7-40ea-b5f3-d79a02e6c183")]
    pub struct Statement {
        /// Is shown only with a statement. A Sign at or below it takes 28 characters.
        pub label: Part,
        /// The level from which honest chests have one. In a homework they do from the first.
        #[reflect(min_value = 1.0, max_value = 1000.0)]
        pub first_level: Tunable<u32> = 1_u32,
        /// Metres from this node within which a shot counts.
        #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
        pub radius: Tunable<f32> = 0.7,
        /// Metres within which it can be read. A shot from further off, or in a fight, says nothing.
        #[reflect(min_value = 2.0, max_value = 40.0, step = 0.5)]
        pub range: Tunable<f32> = 9.0,
        unsaved { was_shot: bool, state: State }
    }
}

/// A statement, as the bot meets it.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub chest: Handle<Node>,
    pub at: Vector3<f32>,
    pub is_false: bool,
    /// A shot at it would count now.
    pub is_read: bool,
}

#[derive(Clone, Debug, Default)]
struct State {
    has_begun: bool,
    chest: Handle<Node>,
    tell: Option<Tell>,
    thought: f32,
    is_read: bool,
    was_called: bool,
}

impl Statement {
    /// Call before its first update.
    pub(super) fn lie(&mut self, tell: Tell) {
        self.state.tell = Some(tell);
    }

    /// Whether the player has called a false one false.
    pub(super) fn was_called(&self) -> bool {
        self.state.was_called
    }

    fn update(&mut self, tick: &mut Tick) {
        if !std::mem::replace(&mut self.state.has_begun, true) {
            return self.begin(tick);
        }
        let Some(is_false) = self.state.tell.as_ref().map(|it| it.truth().is_some()) else {
            return;
        };
        let (world, at) = (&tick.play.world, tick.position());
        let is_near = at.metric_distance(&world.player.eye) <= *self.range
            && world.plan.grid.sees(on_floor(at), world.player.feet.at);
        let is_read = is_near && !world.foes.iter().any(|foe| foe.exposed && foe.is_hunting());
        let was_opened = !world.is_locked(self.state.chest);
        self.state.thought += if is_read { tick.dt } else { 0.0 };
        if std::mem::take(&mut self.was_shot) {
            self.judge(tick, true);
        } else if was_opened && is_false && is_near {
            self.judge(tick, false);
        } else if !was_opened {
            return self.offer(tick, is_read);
        }
        self.offer(tick, false);
        self.state.tell = None;
        tick.play.world.habits.claims.retain(|claim| claim.chest != self.state.chest);
        tick.show(*self.label, false);
    }

    fn begin(&mut self, tick: &mut Tick) {
        let is_chest = &mut |node: &Node| node.has_script::<Chest>();
        let chest = tick.scene.graph.find_up(tick.node, is_chest).map(|(chest, _)| chest);
        // A shot that missed a seal's plate would call its chest a liar.
        let is_wearer = &mut |node: &Node| node.has_script::<Wearer>();
        let is_sealed = chest.is_some_and(|it| tick.scene.graph.find(it, is_wearer).is_some());
        let (play, state) = (&mut *tick.play, &mut self.state);
        let has_liars = play.run.maths && !play.run.classic && !play.settings.peaceful;
        let has_begun = play.run.level >= *self.first_level || play.homework.is_some();
        if state.tell.is_none() && has_liars && has_begun && !is_sealed {
            let index = play.world.habits.next_tell();
            state.tell = Tell::statement(play.lesson(), index, true);
        }
        state.chest = chest.unwrap_or_default();
        tick.show(*self.label, state.tell.is_some());
        if let Some(tell) = &state.tell {
            tick.write(*self.label, tell.text());
            let (chest, at, is_false) = (state.chest, tick.position(), tell.truth().is_some());
            tick.play.world.habits.claims.push(Claim { chest, at, is_false, is_read: false });
        }
    }

    fn offer(&mut self, tick: &mut Tick, is_read: bool) {
        if std::mem::replace(&mut self.state.is_read, is_read) != is_read {
            let world = &mut tick.play.world;
            world.parts.shootable.retain(|&(mark, _)| mark != tick.node);
            world.parts.shootable.extend(is_read.then_some((tick.node, *self.radius)));
            let claims = world.habits.claims.iter_mut();
            claims.filter(|it| it.chest == self.state.chest).for_each(|it| it.is_read = is_read);
        }
    }

    /// To open an honest chest is no answer, as one may do it without reading.
    fn judge(&mut self, tick: &mut Tick, said_false: bool) {
        let (Some(tell), play) = (&self.state.tell, &mut *tick.play) else { return };
        let is_right = tell.judge(said_false, self.state.thought, &mut play.run.learner);
        play.note_tell(is_right);
        self.state.was_called = is_right;
        match tell.truth() {
            Some(truth) if is_right => play.toast(format!("✓ It lied: {truth}"), Tone::Good),
            Some(truth) => play.toast(format!("✗ It lied: {truth}"), Tone::Bad),
            None => {
                play.toast(format!("✗ That was true: {}", tell.text()), Tone::Bad);
                play.pay_for_a_wrong_answer();
            }
        }
    }
}

updated!(Statement: hears Hit => |it, _| it.was_shot = true);
