//! What a race adds to other screens: who leads, and the button that leads to a link.

use super::attempt::Lead;
use super::{Command, RaceCommand};
use crate::modes::Context;
use crate::screens::{way_to, Binder, Buttons, Filling, Phrase, Screen, Show, Widget};
use crate::world::prelude::*;
use rules::race::{Challenge, Track};
use std::cmp::Ordering;

/// How far the plate moves in an upright window, to pass below the bars and beside the buttons.
const UPRIGHT: Vector2<f32> = Vector2::new(26.0, 122.0);

pub(super) struct Badges {
    plate: Widget,
    verdict: Widget,
    /// For a player who is behind, behind on time alone, level and ahead.
    verdicts: [Phrase; 4],
    scores: Phrase,
    target: Phrase,
    place: Phrase,
    way: Phrase,
    button: Widget,
    label: Widget,
    /// For a level, a descent and a race.
    labels: [Phrase; 3],
}

impl Badges {
    pub fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        use Screen::*;
        binder.open("race_badges", &[Playing, Paused, GameOver, Escaped]);
        let [scores, target, place, way] =
            ["RaceScores", "RaceTarget", "RacePlace", "RaceWay"].map(|it| Phrase::bind(binder, it));
        Self {
            plate: binder.any("RacePlate"),
            verdict: binder.text("RaceLead"),
            verdicts: ["Behind", "BehindOnTime", "Tied", "Ahead"]
                .map(|it| Phrase::bind(binder, it)),
            scores,
            target,
            place,
            way,
            button: buttons.add(binder, "Challenge", Command::Race(RaceCommand::Open)),
            label: binder.text("ChallengeLabel"),
            labels: ["OfLevel", "OfDaily", "OfRace"].map(|it| Phrase::bind(binder, it)),
        }
    }

    pub fn show_lead(&self, ctx: &Context, lead: Option<Lead>) {
        let (ui, pose) = (&*ctx.ui, &ctx.play.world.player);
        ui.show(self.plate, lead.is_some());
        let Some(Lead { own, ghost, theirs, place: (place, all), target }) = lead else { return };
        ui.shift(self.plate, UPRIGHT * f32::from(ctx.space.y > ctx.space.x));
        let verdict = &self.verdicts[match own.cmp(&theirs) {
            Ordering::Less => usize::from(own.score == theirs.score),
            Ordering::Equal => 2,
            Ordering::Greater => 3,
        }];
        let values: &[Filling] = &[
            ("name", &ghost.name),
            ("own", &own.score),
            ("theirs", &theirs.score),
            ("target", &target),
            ("place", &place),
            ("all", &all),
        ];
        verdict.show_in(ui, self.verdict, values);
        ui.ink(self.plate, verdict.colour);
        self.scores.show(ui, values);
        let third = if all > 2 { &self.place } else { &self.target };
        ui.write(self.target.widget, &third.fill(values));
        ui.show(self.way.widget, ghost.at.is_some());
        if let Some(at) = ghost.at {
            let arrow = way_to(pose, at).split(' ').next().unwrap_or_default();
            self.way.show(ui, &[("arrow", &arrow), ("metres", &at.distance(pose.feet.at).round())]);
        }
    }

    /// `offer` is the run that it would send, and whether that was a race.
    pub fn show_button(&self, ui: &UserInterface, offer: Option<(&Challenge, bool)>) {
        ui.show(self.button, offer.is_some());
        let (label, level) = match offer.map(|(run, is_race)| (&run.track, is_race)) {
            Some((Track::Level(setup), false)) => (0, setup.level),
            Some((_, is_race)) => (1 + usize::from(is_race), 0),
            None => return,
        };
        ui.write(self.label, &self.labels[label].fill(&[("level", &level)]));
    }
}
