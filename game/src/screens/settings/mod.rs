//! The settings: tabs over one set of cells, which show the rows of the tab that is open.

mod rows;
mod topics;

pub use rows::Tab;

use super::{Binder, Buttons, Command, Screen, Show, Widget};
use crate::base::HostCommand;
use crate::input::{Control, Key, Press};
use crate::world::play::Play;
use fyrox::gui::{border::Border, text::Text, UserInterface};
use fyrox::keyboard::KeyCode;
use rows::Row;
use strum::IntoEnumIterator;
use topics::Group;

/// What the cells show.
#[derive(Clone, Copy, PartialEq)]
enum Page {
    Tab(Tab),
    /// The topics' groups, or the topics of one.
    Topics(Option<Group>),
}

impl Page {
    /// Where the topics have no tab of their own, the questions' tab leads to them.
    fn rows(self, has_topics_tab: bool) -> Vec<Row> {
        match self {
            Self::Tab(Tab::Questions) if !has_topics_tab => {
                [Tab::Questions.rows(), vec![Row::Groups("More", "TOPICS ▶")]].concat()
            }
            Self::Tab(tab) => tab.rows(),
            Self::Topics(group) => topics::rows(group),
        }
    }
}

struct Cell {
    frame: Widget,
    label: Widget,
    /// A number, between its buttons for less and more.
    dial: Widget,
    number: Widget,
    button: Widget,
    button_text: Widget,
}

pub struct Panel {
    /// The line under each tab's name that shows which is open.
    underlines: Vec<(Tab, Widget)>,
    cells: Vec<Cell>,
    /// Each is a cell's place, and the steps that it changes by.
    buttons: Buttons<(usize, i32)>,
    note: Widget,
    /// The topics' tab and its underline. The first release's layout has neither.
    topics: Buttons<()>,
    topics_underline: Option<Widget>,
    page: Page,
    /// The control whose new key is waited for.
    listening: Option<Control>,
    objection: Option<&'static str>,
}

impl Panel {
    pub(super) fn bind(binder: &mut Binder, commands: &mut Buttons<Command>) -> Self {
        binder.open("settings", &[Screen::Settings]);
        commands.add(binder, "Back", Command::Close);
        let underline = |tab: Tab| {
            let button = commands.add(binder, tab.into(), Command::Settings(tab));
            (tab, binder.of_type::<Border>(button, "Underline"))
        };
        let underlines = Tab::iter().map(underline).collect();
        let mut buttons = Buttons::default();
        let mut topics = Buttons::default();
        let topics_underline = binder.optional("Topics").map(|_| {
            let button = topics.add(binder, "Topics", ());
            binder.of_type::<Border>(button, "Underline")
        });
        let pages = Tab::iter().map(Page::Tab).chain(Group::all().map(|it| Page::Topics(Some(it))));
        let longest =
            pages.map(|page| page.rows(topics_underline.is_some()).len()).max().unwrap_or(0);
        let cells = binder.list("Cell", longest, |binder, number| {
            let (index, name) = (number - 1, |part: &str| format!("{part}{number}"));
            buttons.add(binder, &name("Less"), (index, -1));
            buttons.add(binder, &name("More"), (index, 1));
            let button = buttons.add(binder, &name("Choice"), (index, 0));
            Cell {
                frame: binder.any(&name("Cell")),
                label: binder.text(&name("Label")),
                dial: binder.any(&name("Dial")),
                number: binder.text(&name("Number")),
                button,
                button_text: binder.of_type::<Text>(button, "Text"),
            }
        });
        let (note, page) = (binder.text("Note"), Page::Tab(Tab::Controls));
        let (listening, objection) = (None, None);
        Self {
            underlines,
            cells,
            buttons,
            note,
            topics,
            topics_underline,
            page,
            listening,
            objection,
        }
    }

    pub fn open(&mut self, tab: Tab) {
        self.turn_to(Page::Tab(tab));
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.listening, self.objection) = (page, None, None);
    }

    fn rows(&self) -> Vec<Row> {
        self.page.rows(self.topics_underline.is_some())
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    pub(crate) fn press(
        &mut self,
        press: &Press,
        play: &mut Play,
        host_commands: &mut Vec<HostCommand>,
    ) {
        if self.topics.pressed(press).is_some() {
            return self.turn_to(Page::Topics(None));
        }
        let Some((index, steps)) = self.buttons.pressed(press) else { return };
        self.turn_to(self.page);
        match self.rows().get(index) {
            Some(&Row::Group(group)) => self.turn_to(Page::Topics(Some(group))),
            Some(Row::Groups(..)) => self.turn_to(Page::Topics(None)),
            Some(&Row::Key(control, _)) => self.listening = Some(control),
            Some(Row::Pack) if play.course.pack.is_none() => {
                host_commands.push(HostCommand::ChoosePack)
            }
            Some(Row::ClassLink) => host_commands.push(HostCommand::CopyLink),
            Some(row) => {
                self.objection = row.change(play, steps).err();
                if play.impose_comfort() {
                    self.objection = Some("Your teacher's link has fixed this for this visit.");
                }
            }
            None => {}
        }
    }

    /// True if the key was wanted for a binding, and so means nothing else.
    pub fn take_key(&mut self, key: &Key, play: &mut Play) -> bool {
        let Some(control) = self.listening.take() else { return false };
        self.objection = None;
        if key.code != KeyCode::Escape {
            self.objection = play.settings.keys.bind(control, key.clone()).err();
            self.listening = self.objection.map(|_| control);
        }
        true
    }

    pub fn update(&self, ui: &UserInterface, play: &mut Play) {
        self.underlines
            .iter()
            .for_each(|&(tab, underline)| ui.show(underline, Page::Tab(tab) == self.page));
        self.topics_underline.inspect(|&line| ui.show(line, matches!(self.page, Page::Topics(_))));
        let waiting = self.listening.map(|_| "Press the new key, or Esc to keep the old one.");
        let note = self.objection.or(waiting).unwrap_or(match self.page {
            Page::Tab(tab) => tab.note(&play.course),
            Page::Topics(_) => topics::note(&play.course),
        });
        ui.write(self.note, &play.content.reword(note));
        let (rows, usual_view) = (self.rows(), play.content.field_of_view.round() as i32);
        for (index, cell) in self.cells.iter().enumerate() {
            ui.show(cell.frame, index < rows.len());
            let Some(&row) = rows.get(index) else { continue };
            let (label, value) = row.describe(play, usual_view);
            let listens = matches!(row, Row::Key(control, _) if Some(control) == self.listening);
            ui.write(cell.label, &play.content.reword(&label));
            ui.show(cell.dial, row.is_number());
            ui.show(cell.button, !row.is_number());
            let shown = if row.is_number() { cell.number } else { cell.button_text };
            ui.write(shown, if listens { "PRESS A KEY" } else { &value });
        }
    }
}
