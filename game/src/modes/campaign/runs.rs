//! The list of saved runs, from which one is continued, reported on or deleted.

use super::Command;
use crate::base::prelude::*;
use crate::modes::Request;
use crate::screens::{Binder, Buttons, Screen, Show, Widget};
use crate::world::content::Content;
use rules::progress::{Daily, Summary};

const ROWS: usize = 4;

struct Row {
    frame: Widget,
    place: Widget,
    facts: Widget,
    /// Continue, report, delete; and in their places, really delete and keep. A double click on
    /// delete lands on keep.
    buttons: [Widget; 5],
}

#[derive(Default)]
pub struct Runs {
    rows: Vec<Row>,
    paging: Vec<Widget>,
    pub listed: Vec<Summary>,
    pub page: i32,
    /// The row whose run is deleted at one more press.
    pub doomed: Option<usize>,
}

impl Runs {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("runs", &[Screen::Start]);
        buttons.add(binder, "Back", Command::Ask(Request::Title));
        let paging = [("Previous", -1), ("Next", 1)]
            .map(|(name, by)| buttons.add(binder, name, Command::TurnPage(by)));
        let rows = binder.list("Run", ROWS, |binder, number| {
            let (row, name) = (number - 1, |part: &str| format!("{part}{number}"));
            let (open, doubt, delete) =
                (Command::Open(row), Command::Doubt(row), Command::Delete(row));
            let commands = [
                ("Play", open),
                ("Report", open),
                ("Delete", doubt),
                ("Sure", delete),
                ("Keep", Command::TurnPage(0)),
            ];
            Row {
                frame: binder.any(&name("Run")),
                place: binder.text(&name("Place")),
                facts: binder.text(&name("Facts")),
                buttons: commands.map(|(part, command)| buttons.add(binder, &name(part), command)),
            }
        });
        Self { rows, paging: paging.into(), ..Self::default() }
    }

    pub fn on_row(&self, row: usize) -> Option<&Summary> {
        let pages = self.listed.len().div_ceil(ROWS).max(1) as i32;
        self.listed.get(self.page.rem_euclid(pages) as usize * ROWS + row)
    }

    pub fn show(&self, ui: &UserInterface, content: &Content) {
        self.paging.iter().for_each(|&button| ui.show(button, self.listed.len() > ROWS));
        for (index, row) in self.rows.iter().enumerate() {
            ui.show(row.frame, self.on_row(index).is_some());
            let Some(run) = self.on_row(index) else { continue };
            let name = content.level(run.level).map_or("", |level| &level.name);
            let place = match run.daily.map(Daily::new) {
                Some(daily) if run.escaped => format!("Daily {}: done", daily.date),
                Some(daily) => format!("Daily {}: {} / 5", daily.date, daily.place(run.level)),
                None if run.escaped && run.race.is_none() => "Escaped".into(),
                None => format!("Level {}: {name}", run.level),
            };
            ui.write(row.place, &place);
            ui.write(row.facts, &facts(run));
            let doomed = self.doomed == Some(index);
            let shown = [!run.escaped && !doomed, run.escaped && !doomed, !doomed, doomed, doomed];
            row.buttons.iter().zip(shown).for_each(|(&button, shown)| ui.show(button, shown));
        }
    }
}

fn facts(run: &Summary) -> String {
    let (right, asked) = (run.tally.right, run.tally.asked());
    let answers = if run.maths { format!("{right} of {asked} right") } else { "no maths".into() };
    let kinds = [
        (run.race.is_some(), " · race"),
        (run.has_pack(), " · pack"),
        (run.class, " · class"),
        (run.classic, " · classic"),
        (run.practice, " · practice"),
    ];
    let course = kinds.into_iter().find(|(is, _)| *is).map_or("", |(_, kind)| kind);
    format!("{answers} · {} min{course}", (run.tally.seconds / 60.0).ceil())
}
