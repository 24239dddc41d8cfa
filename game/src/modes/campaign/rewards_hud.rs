//! What the maths has earned, in the HUD: the perks, their compass, and a level's stars.

use crate::screens::{way_to, Binder, Phrase, Show, Widget, PLAIN};
use crate::world::play::Play;
use crate::world::prelude::*;
use rules::player::perks::PerkEffect;
use rules::player::reach::Kind;
use rules::progress::Stars;

/// Seconds that the stars stay up.
const SHOWN: f32 = 4.0;

struct Widgets {
    perks: Widget,
    compass: Phrase,
    plate: Widget,
    stars: Widget,
    reasons: Widget,
}

pub struct RewardsHud {
    /// The first release's layout has none of them.
    widgets: Option<Widgets>,
    left: f32,
}

impl RewardsHud {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let widgets = binder.optional("StarPlate").map(|plate| Widgets {
            plate,
            perks: binder.text("Perks"),
            compass: Phrase::bind(binder, "Compass", "", PLAIN),
            stars: binder.text("Stars"),
            reasons: binder.text("StarReasons"),
        });
        Self { widgets, left: 0.0 }
    }

    pub fn award(&mut self, ui: &UserInterface, stars: Stars) {
        let Some(widgets) = &self.widgets else { return };
        let line = |(reason, earned)| format!("{} {reason}", if earned { '★' } else { '☆' });
        ui.write(widgets.stars, &stars.to_string());
        ui.write(widgets.reasons, &stars.reasons().map(line).join("\n"));
        self.left = SHOWN;
    }

    /// `played` is as for the HUD.
    pub fn update(&mut self, ui: &UserInterface, play: &Play, played: Option<f32>) {
        let Some(widgets) = &self.widgets else { return };
        self.left -= played.unwrap_or(self.left.max(0.0));
        ui.show(widgets.plate, self.left > 0.0);

        let emblems: Vec<&str> =
            play.run.perks.iter().map(|&perk| play.perk(perk).emblem.as_str()).collect();
        ui.show(widgets.perks, !emblems.is_empty());
        ui.write(widgets.perks, &emblems.concat());

        let (world, pose) = (&play.world, &play.world.player);
        let chests = world
            .locks
            .iter()
            .filter(|it| it.usable.kind == Kind::Chest && world.label(**it).is_none());
        let away = |at: &Point| at.distance(pose.feet.at);
        let nearest =
            chests.map(|chest| chest.usable.at).min_by(|a, b| away(a).total_cmp(&away(b)));
        let nearest = nearest.filter(|_| play.perks().has(PerkEffect::ChestCompass));
        ui.show(widgets.compass.widget, nearest.is_some());
        if let Some(at) = nearest {
            let arrow = way_to(pose, at).split(' ').next().unwrap_or_default();
            widgets.compass.show(ui, &[("arrow", &arrow), ("metres", &away(&at).round())]);
        }
    }
}
