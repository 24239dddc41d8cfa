//! The Level panel: which level and seed, its plan, and the way into the game.

use super::{camera::Eye, landmarks::Survey, plan::Plan, subject::Choice, subject::Subject};
use crate::{game_data::GameData, panels};
use backrooms::host::launch::{parse_level, parse_seed};
use backrooms::world::prelude::*;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::text::{Text, TextBuilder, TextMessage};
use fyrox::gui::text_box::{TextBox, TextBoxBuilder};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{formatted_text::WrapMode, message::UiMessage, utils::make_simple_tooltip};
use fyrox::gui::{BuildContext, Thickness, UserInterface, VerticalAlignment};
use fyroxed_base::Editor;

pub enum Request {
    Level(u32),
    /// With none, another.
    Seed(Option<u64>),
    Above,
    GoTo(Point),
    Play,
}

pub struct Panel {
    heading: Handle<Text>,
    level: Handle<TextBox>,
    seed: Handle<TextBox>,
    another: Handle<Button>,
    above: Handle<Button>,
    play: Handle<Button>,
    plan: Plan,
    last_level: u32,
}

impl Panel {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let cell = |name: &str, column| {
            WidgetBuilder::new()
                .with_name(name)
                .on_column(column)
                .with_margin(Thickness::uniform(2.0))
        };
        let middle = VerticalAlignment::Center;
        let [level_label, seed_label] = [("Level", 0), ("Seed", 2)].map(|(text, column)| {
            TextBuilder::new(cell("", column).with_vertical_alignment(middle))
                .with_text(text)
                .build(ctx)
        });
        let [level, seed] = [("PreviewLevel", 1), ("PreviewSeed", 3)].map(|(name, column)| {
            TextBoxBuilder::new(cell(name, column)).with_vertical_text_alignment(middle).build(ctx)
        });
        let [another, above, play] = [
            ("Another", 4, "Shows the next seed."),
            ("Above / Inside", 0, "Shows all of the level, or its start."),
            (
                "Play from here",
                1,
                "Saves every tab, and plays at the camera, or beside the open room or entity.",
            ),
        ]
        .map(|(text, column, tip)| {
            let tooltip = make_simple_tooltip(ctx, tip);
            let button =
                ButtonBuilder::new(cell(text, column).with_tooltip(tooltip)).with_text(text);
            if column == 1 { button.with_ok_back(ctx) } else { button }.build(ctx)
        });
        let heading =
            TextBuilder::new(cell("PreviewHeading", 0)).with_wrap(WrapMode::Word).build(ctx);
        let plan = Plan::new(WidgetBuilder::new().on_row(2), ctx);

        let fields = WidgetBuilder::new().on_row(1).with_child(level_label).with_child(level);
        let fields =
            GridBuilder::new(fields.with_child(seed_label).with_child(seed).with_child(another))
                .add_columns([Column::auto(), Column::strict(44.0), Column::auto()].into())
                .add_columns([Column::stretch(), Column::strict(70.0)].into())
                .add_row(Row::strict(26.0));
        let buttons =
            GridBuilder::new(WidgetBuilder::new().on_row(3).with_child(above).with_child(play))
                .add_columns([Column::stretch(), Column::stretch()].into())
                .add_row(Row::strict(30.0));
        let all = WidgetBuilder::new().with_child(heading).with_child(fields.build(ctx));
        let all = GridBuilder::new(all.with_child(plan.frame).with_child(buttons.build(ctx)))
            .add_rows([Row::auto(), Row::auto(), Row::stretch(), Row::auto()].into())
            .add_column(Column::stretch());
        panels::window(panels::LEVEL, all.build(ctx).to_base(), ctx);
        Self { heading, level, seed, another, above, play, plan, last_level: 1 }
    }

    pub fn say(&mut self, text: &str, editor: &Editor) {
        editor.engine.user_interfaces.first().send(self.heading, TextMessage::Text(text.into()));
        self.plan.forget();
    }

    pub fn show(&mut self, choice: Choice, survey: &Survey, subject: &Subject, editor: &Editor) {
        let remark = subject.remark(survey).map(|remark| format!("\n{remark}")).unwrap_or_default();
        self.say(&format!("Level {}: {}{remark}", choice.level, survey.name), editor);
        let campaign = GameData::of(editor).campaign.as_ref();
        self.last_level = campaign.map_or(1, |data| data.content.last_level());
        let ui = editor.engine.user_interfaces.first();
        ui.send_sync(self.level, TextMessage::Text(choice.level.to_string()));
        ui.send_sync(self.seed, TextMessage::Text(choice.seed.to_string()));
        ui.send(self.above, WidgetMessage::Enabled(subject.in_viewport().is_some()));
    }

    pub fn update(&mut self, survey: Option<&Survey>, eye: Option<Eye>, ui: &mut UserInterface) {
        self.plan.update(survey, eye, ui);
    }

    pub fn hear(&self, message: &UiMessage, ui: &UserInterface) -> Option<Request> {
        let is_clicked = |button| matches!(message.data_from(button), Some(ButtonMessage::Click));
        let typed = |field| match message.data_from(field) {
            Some(TextMessage::Text(text)) if !message.is_sync() => Some(text),
            _ => None,
        };
        let request = if let Some(text) = typed(self.level) {
            let last = self.last_level;
            let level = parse_level(text).ok().filter(|&level| level <= last);
            level.map(Request::Level).ok_or(format!("levels run from 1 to {last}"))
        } else if let Some(text) = typed(self.seed) {
            parse_seed(text).map(|seed| Request::Seed(Some(seed)))
        } else {
            let buttons = [
                (self.another, Request::Seed(None)),
                (self.above, Request::Above),
                (self.play, Request::Play),
            ];
            let clicked = buttons.into_iter().find(|&(button, _)| is_clicked(button));
            return clicked
                .map(|(_, request)| request)
                .or_else(|| self.plan.clicked(message, ui).map(Request::GoTo));
        };
        request
            .map_err(|rule| ui.send(self.heading, TextMessage::Text(format!("Not shown: {rule}."))))
            .ok()
    }
}
