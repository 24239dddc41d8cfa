//! What has outlasted the runs: stars, depth, mastery and the daily descent.

use super::{Binder, Buttons, Command, Screen, Show, Widget};
use crate::base::prelude::*;
use maths::question::{Topic, MAX_TIER};
use rules::progress::Records;

const LEVELS_A_PAGE: usize = 50;

pub(crate) struct Board {
    summary: Widget,
    /// Each cell, with its number and its stars.
    levels: Vec<[Widget; 3]>,
    /// Each topic's name and marks.
    topics: Vec<[Widget; 2]>,
    more: Widget,
    pub page: usize,
}

impl Board {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("records", &[Screen::Start]);
        buttons.add(binder, "Back", Command::Close);
        let levels = binder.list("Level", LEVELS_A_PAGE, |binder, number| {
            ["Level", "Number", "Stars"].map(|part| binder.any(&format!("{part}{number}")))
        });
        let topics = binder.list("Topic", Topic::categories().count(), |binder, number| {
            ["Name", "Mastery"].map(|part| binder.text(&format!("{part}{number}")))
        });
        let more = buttons.add(binder, "More", Command::TurnPage(1));
        Self { summary: binder.text("Summary"), levels, topics, more, page: 0 }
    }

    pub fn show(&self, ui: &UserInterface, records: &Records, last_level: u32) {
        let marks = |[full, empty]: [char; 2], count: u32, of: u32| -> String {
            (0..of).map(|mark| if mark < count { full } else { empty }).collect()
        };
        let best = records.dailies().map(|(_, result)| result.score).max();
        let daily = best.map(|best| format!(" · Best daily {best}")).unwrap_or_default();
        let (depth, stars) = (records.best_depth(), records.total_stars());
        ui.write(
            self.summary,
            &format!("Deepest level {depth} · {stars} of {} stars{daily}", last_level * 3),
        );

        let pages = (last_level as usize).div_ceil(LEVELS_A_PAGE).max(1);
        let shown = |topic: &Topic| topic.is_category() || records.mastery(*topic) > 0;
        let topics: Vec<Topic> = Topic::all().filter(shown).collect();
        let topics: Vec<_> = topics.chunks(self.topics.len()).collect();
        ui.show(self.more, pages.max(topics.len()) > 1);
        for (level, &[cell, number, stars]) in
            ((self.page % pages * LEVELS_A_PAGE) as u32 + 1..).zip(&self.levels)
        {
            ui.show(cell, level <= last_level);
            ui.write(number, &level.to_string());
            ui.write(
                stars,
                &records.stars(level).map(|count| marks(['★', '☆'], count, 3)).unwrap_or_default(),
            );
        }
        for (index, &[name, mastery]) in self.topics.iter().enumerate() {
            let topic = topics[self.page % topics.len()].get(index);
            ui.write(name, topic.map_or("", |topic| topic.name));
            let tiers = topic.map(|&topic| marks(['●', '○'], records.mastery(topic), MAX_TIER));
            ui.write(mastery, &tiers.unwrap_or_default());
        }
    }
}
