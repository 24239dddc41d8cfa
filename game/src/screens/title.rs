//! The title.

use super::{Binder, Buttons, Command, Feel, Phrase, Screen, Show, Tab, Widget};
use crate::base::prelude::*;
use crate::base::ModeName;
use crate::input::Press;
use fyrox::graph::SceneGraph;
use fyrox::gui::check_box::{CheckBox, CheckBoxMessage};
use maths::question::Topic;

/// Characters of topics' names that fit on the button for a review.
const NAMED: usize = 50;

/// The title's own buttons.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Switch {
    Maths,
    Daily,
    Review,
    Records,
    Quit,
}

pub struct Title {
    pub(crate) maths: bool,
    switch: Buttons<Switch>,
    check_box: Widget,
    /// The check box's words while it is ticked, and while it is not.
    labels: [Widget; 2],
    quit: Widget,
    key_controls: Widget,
    touch_controls: Widget,
    saved: Widget,
    /// The button for a review, and the story whose place it takes.
    review: [Widget; 2],
    due: Phrase,
    /// The button for the latest run and the one for them all, each with its text.
    continues: [(Widget, Widget); 2],
}

impl Title {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("title", &[Screen::Title]);
        let commands = [
            ("Enter", Command::Play(ModeName::Backrooms)),
            ("KeyHunt", Command::Play(ModeName::KeyHunt)),
            ("EmojiDash", Command::Play(ModeName::EmojiDash)),
            ("Tutorial", Command::Tutorial),
            ("Guide", Command::Guide),
            ("Settings", Command::Settings(Tab::Controls)),
            ("Comfort", Command::Settings(Tab::Comfort)),
        ];
        for (name, command) in commands {
            buttons.add(binder, name, command);
        }
        let mut switch = Buttons::default();
        switch.add(binder, "Daily", Switch::Daily);
        switch.add(binder, "Records", Switch::Records);
        Self {
            continues: [("Continue", Command::Continue), ("Earlier", Command::AllRuns)].map(
                |(name, command)| {
                    let button = buttons.add(binder, name, command);
                    (button, binder.of_type::<Text>(button, "Text"))
                },
            ),
            saved: binder.any("Saved"),
            review: [switch.add(binder, "Review", Switch::Review), binder.any("Premise")],
            due: Phrase::bind(binder, "Due"),
            maths: true,
            check_box: switch.add_any(binder, "MathMode", Feel::Tap, Switch::Maths),
            labels: ["Label", "LabelOff"].map(|name| binder.any(name)),
            quit: switch.add(binder, "Quit", Switch::Quit),
            switch,
            key_controls: binder.any("KeyControls"),
            touch_controls: binder.any("TouchControls"),
        }
    }

    /// `latest` is the level of the run that can be continued, of so many saved runs.
    pub(crate) fn offer_runs(&self, ui: &UserInterface, latest: Option<u32>, count: usize) {
        ui.show(self.saved, count > 0);
        let [(next, next_text), (_, all_text)] = self.continues;
        ui.show(next, latest.is_some());
        ui.write(next_text, &format!("CONTINUE\nLevel {}", latest.unwrap_or(1)));
        ui.write(all_text, &format!("ALL RUNS\n{count} saved"));
    }

    pub(crate) fn offer_review(&self, ui: &UserInterface, due: &[Topic]) {
        let is_offered = self.maths && !due.is_empty();
        ui.show(self.review[0], is_offered);
        ui.show(self.review[1], !is_offered);
        let listed = |count: usize| {
            let names = due[..count].iter().map(|topic| topic.name);
            Vec::from_iter(names.chain((count < due.len()).then_some("…"))).join(" · ")
        };
        let topics = (0..=due.len()).map(listed).take_while(|it| it.chars().count() <= NAMED);
        self.due.show(ui, &[("count", &due.len()), ("topics", &topics.last().unwrap_or_default())]);
    }

    pub(crate) fn press(&mut self, press: &Press) -> Option<Switch> {
        let switch = self.switch.pressed(press);
        self.maths ^= switch == Some(Switch::Maths);
        switch
    }

    pub fn update(&self, ui: &UserInterface, touch: bool) {
        ui.show(self.quit, !cfg!(target_arch = "wasm32"));
        ui.show(self.labels[0], self.maths);
        ui.show(self.labels[1], !self.maths);
        let check_box = ui.try_get_of_type::<CheckBox>(self.check_box);
        if check_box.is_ok_and(|check_box| *check_box.checked != Some(self.maths)) {
            ui.send(self.check_box, CheckBoxMessage::Check(Some(self.maths)));
        }
        ui.show(self.key_controls, !touch);
        ui.show(self.touch_controls, touch);
    }
}
