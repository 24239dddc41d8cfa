//! Each type's rule, on its real prefab: the cue comes first, the counter works, and without the
//! counter it hurts.

mod levels;
mod plain;
mod rules;
mod tells;

use crate::rig::Rig;
use backrooms::drawing::Tint;
use backrooms::host::headless::STEP;
use backrooms::input::Intents;
use backrooms::world::kit::{Lights, Sign};
use backrooms::world::prelude::*;

/// The player in a long corridor, facing one entity.
struct Duel {
    rig: Rig,
    from: Point,
    way: Point,
    body: Handle<Node>,
    /// Its cue's file, and whether that has been heard, and something seen.
    cue: String,
    was_heard: bool,
    was_seen: bool,
    was_outwitted: bool,
}

impl Duel {
    fn new(name: &str, far: f32) -> Self {
        let mut rig = Rig::empty(2, 1);
        rig.ui_interval = 30;
        let (from, way) = rig.lane();
        let from = from + way * 11.0;
        rig.move_to(at_height(from, 0.0));
        rig.aim_at(at_height(from + way, 1.6));
        // With no dead lamp listed, every cell is lit.
        rig.play().world.plan.lamps.clear();
        rig.play().has_control = false;
        let body = rig.spawn_wired(name, from + way * far, |entity| *entity.jumpscare_chance = 0);
        let cue = format!("cue_{}.ogg", name.to_lowercase().replace('-', "_"));
        let (was_heard, was_seen, was_outwitted) = Default::default();
        let mut duel = Self { rig, from, way, body, cue, was_heard, was_seen, was_outwitted };
        duel.rig.play().has_control = true;
        duel.wait(0.05);
        duel
    }

    fn note(&mut self) {
        let manager = self.rig.engine.resource_manager.clone();
        for event in self.rig.play().events.clone() {
            self.was_outwitted |= matches!(event, Event::Outwitted(_));
            if let Event::Sound { clip, at: Some(_), .. } = event {
                let path = manager.resource_path(clip.as_ref());
                self.was_heard |= path.is_some_and(|path| path.ends_with(&self.cue));
            }
        }
        let has_outage = self.rig.play().world.habits.outages.darkness().any(|it| it.1 > 0.5);
        let has_lie = self.rig.play().world.habits.claims.iter().any(|it| it.is_false);
        let graph = &self.rig.scene().graph;
        let shows = |node: &Node| {
            let glows = node.try_get_script::<Tint>().is_some_and(|it| it.brightness > 0.5);
            node.has_script::<Lights>() && glows
                || node.try_get_script::<Sign>().is_some_and(|it| !it.text.is_empty())
        };
        let is_there = graph.is_valid_handle(self.body);
        self.was_seen |= has_outage
            || has_lie
            || is_there && graph.traverse_iter(self.body).any(|it| shows(it.1));
    }

    /// Plays for some seconds, or until the player is hurt. True if they were.
    fn play(&mut self, seconds: f32, mut player: impl FnMut(&mut Self) -> Intents) -> bool {
        for _ in 0..(seconds / STEP) as u32 {
            let intents = player(self);
            self.rig.step(intents);
            if self.rig.play().run.harm > 0.0 {
                return true;
            }
            self.note();
        }
        false
    }

    fn wait(&mut self, seconds: f32) -> bool {
        self.play(seconds, |_| Intents::default())
    }

    #[track_caller]
    fn hurts_after_its_cue(&mut self, player: impl FnMut(&mut Self) -> Intents) {
        assert!(self.play(25.0, player), "no harm");
        assert!(
            self.was_heard && self.was_seen,
            "heard {}, seen {}",
            self.was_heard,
            self.was_seen
        );
        let caught_by = self.rig.play().world.caught_by.clone();
        assert_eq!(caught_by, self.rig.scene().graph[self.body].resource());
    }

    #[track_caller]
    fn is_outwitted(&mut self, seconds: f32, player: impl FnMut(&mut Self) -> Intents) {
        assert!(!self.play(seconds, player), "it hurt the player");
        assert!(self.was_outwitted, "the field guide was not told");
    }

    fn centre(&mut self) -> Vector3<f32> {
        self.rig.foe(self.body).expect("it is alive").centre
    }

    fn far(&mut self) -> f32 {
        on_floor(self.centre()).distance(self.rig.position())
    }

    fn face(&mut self) -> Intents {
        let centre = self.centre();
        self.rig.aim_at(centre);
        Intents::default()
    }

    fn shoot(&mut self, at: Vector3<f32>) {
        self.rig.aim_at(at);
        self.play(STEP * 1.5, |_| Intents {
            fire_pressed: true,
            fire_held: true,
            ..Intents::default()
        });
        self.wait(0.3);
    }
}

fn stand(_: &mut Duel) -> Intents {
    Intents::default()
}
