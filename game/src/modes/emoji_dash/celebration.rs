//! At home: confetti, and then a card with the result.

use super::results::{clock, Stars};
use crate::screens::{Binder, Show, Widget};
use crate::world::prelude::*;
use rules::emoji_dash::{Confetti, Journey};
use rules::seed::{stream, Concern};

/// Seconds until the card takes the place of the buttons, which a thumb may still be pressing.
const CARD_DELAY: f32 = 0.8;

pub fn has_card(journey: &Journey) -> bool {
    journey.run.at_home_for().is_some_and(|seconds| seconds >= CARD_DELAY)
}

pub struct Celebration {
    confetti: Confetti,
    scraps: Vec<Widget>,
    stars: Stars,
    score: Widget,
    best: Widget,
}

impl Celebration {
    /// The scraps are copies of those that the layout has in `Confetti`, taken in turn.
    pub fn bind(binder: &mut Binder) -> Self {
        let confetti = Confetti::new(&mut stream(0, 0, Concern::EmojiDash));
        let bag = binder.any("Confetti");
        let kinds = binder.children(bag);
        let mut scraps = kinds.clone();
        for &kind in kinds.iter().cycle().take(confetti.after(0.0).count()).skip(kinds.len()) {
            let scrap = binder.ui.copy_node(kind);
            binder.ui.link_nodes(scrap, bag, false);
            scraps.push(scrap);
        }
        let stars = Stars::bind(binder, "Home");
        Self { confetti, scraps, stars, score: binder.text("Score"), best: binder.any("NewBest") }
    }

    /// `home` is where the confetti is thrown from, in window pixels.
    pub fn show(
        &self,
        ui: &UserInterface,
        journey: &Journey,
        home: Option<Vector2<f32>>,
        scale: f32,
    ) {
        let seconds = journey.run.at_home_for().unwrap_or_default();
        for (&widget, scrap) in self.scraps.iter().zip(self.confetti.after(seconds)) {
            let home = home.filter(|_| scrap.size > 0.0);
            ui.show(widget, home.is_some());
            if let Some(home) = home {
                let at =
                    home + Vector2::from(scrap.at) * scale - ui[widget].desired_local_position();
                let turned = Matrix3::new_rotation(scrap.angle).append_scaling(scrap.size * scale);
                ui.send(widget, WidgetMessage::RenderTransform(turned.append_translation(&at)));
            }
        }
        if let Some((finish, is_best)) = journey.finish {
            self.stars.show(ui, finish.stars);
            let (time, moves, fewest) =
                (clock(finish.tenths), finish.moves, journey.run.shortest());
            ui.write(self.score, &format!("{time} · {moves} moves (fewest {fewest})"));
            ui.show(self.best, is_best);
        }
    }
}
