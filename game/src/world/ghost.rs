//! Another player's run of this level. It has no body, so nothing touches it or notices it.

use crate::drawing::Tint;
use crate::world::kit::Sign;
use crate::world::play::Play;
use crate::world::prelude::*;
use rules::race::{Leg, Walk};

/// Metres over which it fades in, beyond those at which it is hidden.
const FADE: f32 = 2.0;
/// Radians a second of its bobbing.
const BOB_RATE: f32 = 2.5;

script! {
    /// Walks a friend's route, in step with the player. Give its prefab no collider.
    #[type_uuid(id = "b7c1e0a4-52d9-4f37-8a6e-91d04c7f3b25")]
    pub struct Ghost {
        /// This, and all that is below it, takes the colours.
        pub figure: Part,
        /// The node with the Sign that names it.
        pub name_sign: Part,
        /// Of a friend's ghost.
        pub colour: Tunable<Color>,
        /// Of the player's own best run.
        pub own_colour: Tunable<Color>,
        /// Where its player answered rightly.
        pub right_colour: Tunable<Color>,
        /// Where its player answered wrongly.
        pub wrong_colour: Tunable<Color>,
        /// Seconds for which an answer shows.
        #[reflect(min_value = 0.4, max_value = 10.0, step = 0.1)]
        pub answer_seconds: Tunable<f32> = 1.5,
        /// Metres from the player within which it is hidden, so that it never blocks the view.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
        pub hidden_within: Tunable<f32> = 1.0,
        /// Metres that it floats up and down.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
        pub bob: Tunable<f32>,
        unsaved { state: State }
    }
}

#[derive(Clone, Debug, Default)]
struct State {
    name: String,
    is_own: bool,
    walk: Walk,
    /// The seconds of each answer, and whether it was right.
    answers: Vec<(f32, bool)>,
    /// The answer that its sign shows, and whether it may flash for that.
    shown: Option<(Option<usize>, bool)>,
}

impl Ghost {
    /// Puts one on the level that has been built, and gives its root.
    pub fn spawn(
        scene: &mut Scene,
        play: &Play,
        leg: &Leg,
        name: &str,
        is_own: bool,
    ) -> Option<Handle<Node>> {
        let (world, prefab) = (&play.world, play.content.maze.ghost.as_ref()?);
        let walk = Walk::new(leg, &world.plan.grid, &world.terrain);
        let start = walk.at(0.0)?;
        let root = prefab.instantiate_at(scene, at_height(start.at, start.height), turned(0.0));
        let graph = &mut scene.graph;
        graph.link_nodes(root, world.root);
        let (node, _) = graph.find(root, &mut |node| node.has_script::<Self>())?;
        let (name, answers) = (name.into(), leg.answers().collect());
        graph.try_get_script_of_mut::<Self>(node).ok()?.state =
            State { name, is_own, walk, answers, shown: None };
        Some(node)
    }

    fn update(&mut self, tick: &mut Tick) {
        let (state, seconds) = (&mut self.state, tick.play.world.race_seconds);
        let Some(feet) = state.walk.at(seconds) else { return };
        let way = feet.at - on_floor(tick.position());
        let node = &mut tick.scene.graph[tick.node];
        node.set_position(at_height(feet.at, feet.height + *self.bob * (seconds * BOB_RATE).sin()));
        if way.length() > 0.01 {
            node.set_rotation(turned(way.heading()));
        }

        let age = |index: usize| (seconds - state.answers[index].0) / *self.answer_seconds;
        let latest = state.answers.partition_point(|it| it.0 <= seconds).checked_sub(1);
        let latest = latest.filter(|&index| age(index) < 1.0);
        let answer = latest.map(|index| (state.answers[index].1, age(index)));
        let far = feet.at.distance(tick.play.world.player.feet.at);
        if state.shown.is_none_or(|(shown, _)| shown != latest) {
            // One that is out of sight takes no turn from what else would flash.
            let is_seen = tick.play.world.plan.grid.sees(tick.play.world.player.feet.at, feet.at);
            let may_flash = answer.is_some() && is_seen && tick.play.flashes.ask();
            state.shown = Some((latest, may_flash));
            let mark = answer.map_or("", |(is_right, _)| if is_right { "✓ " } else { "✗ " });
            if let Some(sign) = tick.script_in::<Sign>(*self.name_sign) {
                sign.set(&format!("{mark}{}", state.name), None);
            }
        }
        let usual = if state.is_own { *self.own_colour } else { *self.colour };
        let colour = answer.map_or(usual, |(is_right, age)| {
            // Where it may not flash, the colour swells and ebbs instead.
            let rise = if state.shown.is_some_and(|it| it.1) { 1.0 } else { age * 3.0 };
            let share = rise.min((1.0 - age) * 3.0).min(1.0);
            usual.lerp(if is_right { *self.right_colour } else { *self.wrong_colour }, share)
        });
        let opacity = ((far - *self.hidden_within) / FADE).clamp(0.0, 1.0);
        Tint::change(&mut tick.scene.graph, *self.figure, |tint| tint.colour = Some(colour));
        Tint::change(&mut tick.scene.graph, tick.node, |tint| tint.opacity = opacity);
        tick.show(tick.node, opacity > 0.0);
    }
}

updated!(Ghost);
