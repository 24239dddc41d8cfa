//! What the maths has earned, in the HUD: the perks, their compass, and a level's stars.

use crate::input::Surroundings;
use crate::screens::{way_to, Binder, Phrase, Show, Widget};
use crate::world::perks::Boon;
use crate::world::play::Play;
use crate::world::prelude::*;
use rules::player::reach::Kind;
use rules::progress::Stars;

/// Seconds that the stars stay up.
const SHOWN: f32 = 4.0;

/// The perks that are named: as a rule, and where RUN lies just below them. The pause lists all.
const NAMED: [usize; 2] = [4, 1];
const ROOMY: f32 = 480.0;

pub struct RewardsHud {
    perks: Widget,
    compass: Phrase,
    plate: Widget,
    stars: Widget,
    reasons: Widget,
    left: f32,
}

impl RewardsHud {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let [perks, stars, reasons] = ["Perks", "Stars", "StarReasons"].map(|it| binder.text(it));
        let (plate, compass) = (binder.any("StarPlate"), Phrase::bind(binder, "Compass"));
        Self { perks, compass, plate, stars, reasons, left: 0.0 }
    }

    pub fn award(&mut self, ui: &UserInterface, stars: Stars) {
        let line = |(reason, earned)| format!("{} {reason}", if earned { '★' } else { '☆' });
        ui.write(self.stars, &stars.to_string());
        ui.write(self.reasons, &stars.reasons().map(line).join("\n"));
        self.left = SHOWN;
    }

    /// `played` is as for the HUD.
    pub fn update(
        &mut self,
        ui: &UserInterface,
        play: &Play,
        around: Surroundings,
        space: Vector2<f32>,
        played: Option<f32>,
    ) {
        self.left -= played.unwrap_or(self.left.max(0.0));
        ui.show(self.plate, self.left > 0.0);

        // A dialog would cover a long list too.
        let is_cramped = played.is_none() || around.fingers.is_some() && space.y < ROOMY;
        let latest = play.run.perks.iter().rev().take(NAMED[usize::from(is_cramped)]);
        let named =
            latest.map(|&perk| format!("{} {}", *play.perk(perk).emblem, *play.perk(perk).name));
        let (named, all) = (Vec::from_iter(named), play.run.perks.len());
        let more =
            if all > named.len() { format!(" +{}", all - named.len()) } else { String::new() };
        ui.show(self.perks, all > 0);
        ui.write(self.perks, &play.content.reword(&(named.join("\n") + &more)));

        let (world, pose) = (&play.world, &play.world.player);
        let chests = world
            .locks
            .iter()
            .filter(|it| it.usable.kind == Kind::Chest && world.label(**it).is_none());
        let away = |at: &Point| at.distance(pose.feet.at);
        let nearest =
            chests.map(|chest| chest.usable.at).min_by(|a, b| away(a).total_cmp(&away(b)));
        let nearest = nearest.filter(|_| play.perks().has(Boon::ChestCompass));
        ui.show(self.compass.widget, nearest.is_some());
        if let Some(at) = nearest {
            let arrow = way_to(pose, at).split(' ').next().unwrap_or_default();
            self.compass.show(ui, &[("arrow", &arrow), ("metres", &away(&at).round())]);
        }
    }
}
