//! The field guide: a tile for each type of entity, and the card of the one that is chosen.

use super::{Binder, Buttons, Command, Feel, Phrase, Screen, Show, Widget};
use crate::world::bestiary::Specimen;
use crate::world::prelude::*;
use rules::progress::{Acquaintance, FieldGuide};

const TILES: usize = 20;

pub(crate) struct Guide {
    heading: Phrase,
    /// Each tile with its portrait, its question mark and its tick.
    tiles: Vec<[Widget; 4]>,
    outline: Color,
    paging: [Widget; 2],
    portrait: Widget,
    title: Widget,
    standing: Widget,
    /// The description, cue, rule and counter: each part of the card, and its text.
    parts: [[Widget; 2]; 4],
    unnamed: Phrase,
    /// For a type that is unmet, met and outwitted.
    standings: [Phrase; 3],
    /// In the counter's place, before and after it has been used.
    counters: [Phrase; 2],
    entries: Vec<(Specimen, Option<Acquaintance>)>,
    chosen: usize,
    /// The id of the type that was noted last, on whose card the guide opens.
    pub latest: Option<String>,
    /// What is learnt in a homework lasts until it is left, since it changes no file but its pupil's.
    pub unsaved: FieldGuide,
}

impl Guide {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("guide", &[Screen::Guide]);
        buttons.add(binder, "Close", Command::Close);
        let tiles = binder.list("Tile", TILES, |binder, number| {
            let name = |part: &str| format!("{part}{number}");
            let tile = buttons.add_any(binder, &name("Tile"), Feel::Tap, Command::Tile(number - 1));
            let face = binder.image(&name("Face"));
            [tile, face, binder.any(&name("Unknown")), binder.any(&name("Mark"))]
        });
        Self {
            outline: binder.ui.ink_of(tiles[0][0]),
            tiles,
            heading: Phrase::bind(binder, "Heading"),
            paging: [("Previous", -1), ("Next", 1)]
                .map(|(name, by)| buttons.add(binder, name, Command::TurnPage(by))),
            portrait: binder.image("Portrait"),
            title: binder.text("Title"),
            standing: binder.text("Standing"),
            parts: ["About", "Cue", "Rule", "Counter"]
                .map(|name| [binder.any(&format!("{name}Part")), binder.text(name)]),
            unnamed: Phrase::bind(binder, "Unnamed"),
            standings: ["Unmet", "Met", "Outwitted"].map(|name| Phrase::bind(binder, name)),
            counters: ["Unlearnt", "Learnt"].map(|name| Phrase::bind(binder, name)),
            entries: Vec::new(),
            chosen: 0,
            latest: None,
            unsaved: FieldGuide::default(),
        }
    }

    pub fn open(&mut self, ui: &UserInterface, bestiary: Vec<Specimen>, known: &FieldGuide) {
        let is_latest = |it: &Specimen| self.latest.iter().any(|id| it.ids.contains(id));
        let first_met = || bestiary.iter().position(|it| known.knows(&it.ids).is_some());
        self.chosen = bestiary.iter().position(is_latest).or_else(first_met).unwrap_or(0);
        let entry = |specimen: Specimen| {
            let known = known.knows(&specimen.ids);
            (specimen, known)
        };
        self.entries = bestiary.into_iter().map(entry).collect();
        let count = |least| self.entries.iter().filter(|(_, known)| *known >= Some(least)).count();
        let [met, outwitted] = [Acquaintance::Met, Acquaintance::Outwitted].map(count);
        let all = self.entries.len();
        self.heading.show(ui, &[("met", &met), ("outwitted", &outwitted), ("all", &all)]);
        self.turn(ui, 0);
    }

    /// Goes on by so many cards.
    pub fn turn(&mut self, ui: &UserInterface, by: i32) {
        let count = self.entries.len().max(1) as i32;
        self.chosen = (self.chosen as i32 + by).rem_euclid(count) as usize;
        self.paging.iter().for_each(|&button| ui.show(button, count > 1));
        for (index, &[tile, face, unknown, mark]) in (self.first_shown()..).zip(&self.tiles) {
            ui.show(tile, index < self.entries.len());
            let Some((specimen, known)) = self.entries.get(index) else { continue };
            ui.ink(tile, if index == self.chosen { Color::WHITE } else { self.outline });
            ui.picture(face, &known.and(specimen.portrait.clone()));
            ui.show(unknown, known.is_none());
            ui.show(mark, *known == Some(Acquaintance::Outwitted));
        }
        self.show_card(ui);
    }

    pub fn choose(&mut self, ui: &UserInterface, tile: usize) {
        self.chosen = self.first_shown() + tile;
        self.turn(ui, 0);
    }

    fn first_shown(&self) -> usize {
        self.chosen / TILES * TILES
    }

    fn show_card(&self, ui: &UserInterface) {
        let Some((specimen, known)) = self.entries.get(self.chosen) else { return };
        let Specimen { name, description, cue, rule, counter, level, .. } = specimen;
        ui.picture(self.portrait, &known.and(specimen.portrait.clone()));
        let title = known.map_or_else(|| self.unnamed.fill(&[]), |_| name.to_uppercase());
        ui.write(self.title, &title);
        let stage = known.map_or(0, |known| known as usize + 1);
        self.standings[stage].show_in(ui, self.standing, &[("level", level)]);

        // The rule says what the description does, and there is no room for both.
        let about = if rule.is_empty() { description.as_str() } else { "" };
        let words = [about, cue, rule, counter];
        for (&[part, _], words) in self.parts.iter().zip(words) {
            ui.show(part, known.is_some() && !words.is_empty());
        }
        let [told @ .., [_, counter_text]] = &self.parts;
        told.iter().zip(words).for_each(|(&[_, text], words)| ui.write(text, words));
        self.counters[stage / 2].show_in(ui, *counter_text, &[("counter", counter)]);
    }
}
