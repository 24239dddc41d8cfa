//! The page with a race's table, and a link's QR code.

use super::{qr_code, Command, RaceCommand};
use crate::modes::Request;
use crate::screens::{Binder, Buttons, Feel, Filling, Phrase, Screen, Show, Widget};
use crate::world::content::Content;
use crate::world::prelude::*;
use rules::race::{Challenge, Row, Track, Whose, MOST_GHOSTS};

/// The friends', the player's best and the run just played.
const ROWS: usize = MOST_GHOSTS + 2;
/// Units left round the QR code when it is enlarged.
const ZOOM_MARGIN: f32 = 8.0;

pub(super) struct Shown {
    pub track: Track,
    /// The run to send and its link. Before a race there are none.
    pub own: Option<Challenge>,
    pub link: Option<String>,
    pub rows: Vec<Row>,
    pub is_race: bool,
    pub is_zoomed: bool,
}

pub(super) struct Page {
    heading: Widget,
    /// Before a race; to send a level; and after a win, a dead heat, a defeat and one by oneself.
    headings: [Phrase; 6],
    track: Widget,
    /// For a level and for a descent.
    tracks: [Phrase; 2],
    note: Widget,
    /// Before a race, with a link, and with a link that has no address.
    notes: [Phrase; 3],
    /// Each with its place, name, score, right answers and time.
    rows: Vec<(Widget, [Widget; 5])>,
    /// In the order of [`Whose`].
    names: [Phrase; 3],
    /// For a run that did not reach the end: of a level, and of a descent.
    endings: [Phrase; 2],
    peaceful: Phrase,
    /// All but the enlarged code, and that.
    sheet: Widget,
    zoomed: Widget,
    /// The QR code, small and enlarged.
    codes: [Widget; 2],
    /// What shows before a race, and what shows with a link.
    before: Widget,
    after: [Widget; 2],
    /// To copy and to race, for a challenge and for a race's end.
    choices: [[Widget; 2]; 2],
}

impl Page {
    pub fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        use RaceCommand::*;
        binder.open("race", &[Screen::Race]);
        for (name, command) in [("StartRace", Close), ("NewName", Rename), ("Close", Close)] {
            buttons.add(binder, name, Command::Race(command));
        }
        buttons.add(binder, "ToTitle", Command::Ask(Request::Title));
        let choices =
            [["CopyChallenge", "RaceIt"], ["SendBack", "RaceAgain"]].map(|[copy, again]| {
                [(copy, Copy), (again, Again)]
                    .map(|(name, it)| buttons.add(binder, name, Command::Race(it)))
            });
        let [_, zoomed] = ["QrFrame", "Zoomed"]
            .map(|name| buttons.add_any(binder, name, Feel::Tap, Command::Race(Zoom)));
        let rows = binder.list("Racer", ROWS, |binder, number| {
            let cells = ["Place", "Name", "Score", "Right", "Time"];
            (
                binder.any(&format!("Racer{number}")),
                cells.map(|it| binder.text(&format!("{it}{number}"))),
            )
        });
        let headings = ["Before", "Send", "Won", "Drawn", "Lost", "LostToBest"];
        Self {
            heading: binder.text("Heading"),
            headings: headings.map(|it| Phrase::bind(binder, it)),
            track: binder.text("Track"),
            tracks: ["OfLevel", "OfDaily"].map(|it| Phrase::bind(binder, it)),
            note: binder.text("Note"),
            notes: ["Rules", "Scan", "NoAddress"].map(|it| Phrase::bind(binder, it)),
            rows,
            names: ["You", "YourBest", "Friend"].map(|it| Phrase::bind(binder, it)),
            endings: ["Caught", "Cleared"].map(|it| Phrase::bind(binder, it)),
            peaceful: Phrase::bind(binder, "Peaceful"),
            sheet: binder.any("Sheet"),
            zoomed,
            codes: ["QrCode", "LargeQrCode"].map(|it| binder.image(it)),
            before: binder.any("StartButtons"),
            after: ["QrFrame", "LinkButtons"].map(|it| binder.any(it)),
            choices,
        }
    }

    pub fn set_link(&self, ui: &UserInterface, link: Option<&str>) {
        let picture = link.and_then(qr_code::picture);
        self.codes.iter().for_each(|&code| ui.picture(code, &picture));
    }

    pub fn show(&self, ui: &UserInterface, shown: &Shown, content: &Content, space: Vector2<f32>) {
        let Shown { track, link, rows, is_race, is_zoomed, .. } = shown;
        ui.show(self.sheet, !is_zoomed);
        ui.show(self.zoomed, *is_zoomed);
        ui.set_width(self.codes[1], space.min() - 2.0 * ZOOM_MARGIN);
        ui.set_height(self.codes[1], space.min() - 2.0 * ZOOM_MARGIN);
        ui.show(self.before, link.is_none());
        self.after.iter().for_each(|&it| ui.show(it, link.is_some()));
        for (pair, is_for_race) in self.choices.iter().zip([false, true]) {
            pair.iter().for_each(|&button| ui.show(button, is_for_race == *is_race));
        }

        let mut winners = rows.iter().filter(|row| row.place == 1);
        let is_first = |whose| winners.clone().any(|row| row.whose == whose);
        let heading = match (is_first(Whose::Now), is_first(Whose::Friend)) {
            _ if link.is_none() => 0,
            _ if !is_race => 1,
            (true, false) => 2,
            (true, true) => 3,
            (false, true) => 4,
            (false, false) => 5,
        };
        let winner = winners.find(|row| row.whose == Whose::Friend);
        let winner = winner.map(|row| row.entry.runner.to_string().to_uppercase());
        self.headings[heading].show_in(ui, self.heading, &[("name", &winner.unwrap_or_default())]);
        let text = match track {
            Track::Level(setup) => {
                let name = content.level(setup.level).map_or("", |level| &level.name);
                self.tracks[0].fill(&[("level", &setup.level), ("name", &name)])
            }
            Track::Daily { date, .. } => self.tracks[1].fill(&[("date", date)]),
        };
        ui.write(self.track, &text);

        let is_peaceful = |row: &Row| row.entry.peaceful;
        let is_mixed = rows.iter().any(is_peaceful) && !rows.iter().all(is_peaceful);
        let note = link.as_ref().map_or(0, |link| 1 + usize::from(link.starts_with('#')));
        let legend = if is_mixed { self.peaceful.fill(&[]) + "\n" } else { String::new() };
        ui.write(self.note, &(legend + &self.notes[note].fill(&[])));
        for (index, (frame, cells)) in self.rows.iter().enumerate() {
            ui.show(*frame, index < rows.len());
            rows.get(index).inspect(|row| self.show_row(ui, cells, row, track, is_mixed));
        }
    }

    fn show_row(
        &self,
        ui: &UserInterface,
        cells: &[Widget; 5],
        row: &Row,
        track: &Track,
        is_mixed: bool,
    ) {
        let (result, name, levels) =
            (row.entry.result, &self.names[row.whose as usize], track.levels().len());
        let values: &[Filling] =
            &[("name", &row.entry.runner), ("cleared", &result.cleared), ("levels", &levels)];
        let time = match result.cleared as usize >= levels {
            true => format!("{}:{:02}", result.seconds / 60, result.seconds % 60),
            false => self.endings[usize::from(levels > 1)].fill(values),
        };
        let star = if is_mixed && row.entry.peaceful { "*" } else { "" };
        let texts = [
            row.place.to_string(),
            name.fill(values) + star,
            result.score.to_string(),
            format!("{}/{}", result.right, result.asked),
            time,
        ];
        for (&cell, text) in cells.iter().zip(texts) {
            ui.write(cell, &text);
            ui.ink(cell, name.colour);
        }
    }
}
