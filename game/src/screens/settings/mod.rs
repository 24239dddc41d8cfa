//! The settings: tabs over one set of cells, which show the rows of the tab that is open.

mod rows;
mod topics;

pub use rows::Tab;

use super::{Binder, Buttons, Command, Layouts, Screen, Show, Widget};
use crate::base::prelude::*;
use crate::base::HostCommand;
use crate::input::{Control, Key, Press};
use crate::world::play::Play;
use fyrox::gui::border::Border;
use fyrox::keyboard::KeyCode;
use rows::Row;
use topics::Group;

/// Upright, the cells share the window's height, up to this much each, and fill its width.
const TALLEST: f32 = 56.0;
const WIDEST: f32 = 480.0;
/// What a cell's margins take.
const MARGINS: Vector2<f32> = Vector2::new(12.0, 3.0);
/// Upright, a tab's height and that of the note, and what the two rows of tabs and the note take.
const TAB: f32 = 48.0;
const FOOTER: f32 = 72.0;
const FRAME: f32 = 2.0 * (TAB + 4.0) + FOOTER + 16.0;

const LISTENING: &str = "Press the new key, or <keys>Esc</keys><touch>any button</touch><pad>any button</pad> to keep the old one.";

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
    /// Each tab's button, and the line under its name that shows which is open.
    tabs: Vec<(Tab, Widget, Widget)>,
    cells: Vec<Cell>,
    /// Each is a cell's place, and the steps that it changes by.
    buttons: Buttons<(usize, i32)>,
    note: Widget,
    footer: Widget,
    /// The sizes in the layout, which hold sideways: of a tab, a cell and the footer.
    designed: [Vector2<f32>; 3],
    tab: Tab,
    /// On the topics' tab, the group that is open.
    group: Option<Group>,
    /// The control whose new key is waited for.
    listening: Option<Control>,
    objection: Option<&'static str>,
}

impl Panel {
    pub(super) fn bind(binder: &mut Binder, commands: &mut Buttons<Command>) -> Self {
        binder.open("settings", &[Screen::Settings]);
        commands.add(binder, "Back", Command::Close);
        let tab = |tab: Tab| {
            let button = commands.add(binder, tab.into(), Command::Settings(tab));
            (tab, button, binder.of_type::<Border>(button, "Underline"))
        };
        let (tabs, mut buttons) = (Vec::from_iter(Tab::iter().map(tab)), Buttons::default());
        let pages = Tab::iter().map(Tab::rows).chain(Group::all().map(Group::rows));
        let longest = pages.map(|rows| rows.len()).max().unwrap_or(0);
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
        let (note, footer) = (binder.text("Note"), binder.any("Footer"));
        let designed = [tabs[0].1, cells[0].frame, footer].map(|it| binder.ui.designed(it).size);
        let (tab, group, listening, objection) = (Tab::Controls, None, None, None);
        Self { tabs, cells, buttons, note, footer, designed, tab, group, listening, objection }
    }

    pub fn open(&mut self, tab: Tab) {
        (self.tab, self.group, self.listening, self.objection) = (tab, None, None, None);
    }

    fn rows(&self) -> Vec<Row> {
        self.group.map_or_else(|| self.tab.rows(), Group::rows)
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
        let Some((index, steps)) = self.buttons.pressed(press) else { return };
        (self.listening, self.objection) = (None, None);
        match self.rows().get(index) {
            Some(&(Row::Group(group) | Row::More(group))) => self.group = Some(group),
            Some(Row::Groups) => self.group = None,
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

    /// Of a tab, a cell and the footer.
    fn sizes(&self, space: Vector2<f32>, rows: usize) -> [Vector2<f32>; 3] {
        if space.x > space.y {
            return self.designed;
        }
        let width = (space.x.min(WIDEST) - MARGINS.x).floor();
        let height = ((space.y - FRAME) / rows as f32 - MARGINS.y).floor().min(TALLEST);
        [((width / 4.0).floor() - 3.0, TAB), (width, height), (width, FOOTER)]
            .map(|(x, y)| Vector2::new(x, y))
    }

    pub fn update(&self, ui: &UserInterface, play: &mut Play, layouts: &Layouts) {
        let note = self.objection.or(self.listening.map(|_| LISTENING));
        let note = layouts
            .device
            .fill_in(note.unwrap_or(self.tab.note(&play.course)), &play.settings.keys);
        ui.write(self.note, &play.content.reword(&note));
        let (rows, usual_view) = (self.rows(), play.content.field_of_view.round() as i32);
        let [tab_size, cell_size, footer_size] = self.sizes(layouts.space(ui), rows.len());
        ui.set_height(self.footer, footer_size.y);
        for &(tab, button, underline) in &self.tabs {
            ui.show(underline, tab == self.tab);
            ui.set_width(button, tab_size.x);
            ui.set_height(button, tab_size.y);
        }
        for (index, cell) in self.cells.iter().enumerate() {
            ui.set_width(cell.frame, cell_size.x);
            ui.set_height(cell.frame, cell_size.y);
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
