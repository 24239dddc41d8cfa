//! The screens that belong to no one mode, and the means to bind any screen to its layout.

mod binder;
mod captions;
mod controls;
mod field;
mod field_guide;
mod figure;
mod homework;
mod layouts;
mod loading_sign;
mod notices;
mod paint_area;
mod press_guard;
mod records;
mod ring;
mod settings;
mod show;
mod style;
mod text_size;
mod title;
mod touch_controls;
mod trial;
mod tutorial;
mod typeset;
mod words;

pub use binder::Binder;
pub(crate) use captions::way_to;
pub use controls::Buttons;
pub(crate) use controls::{Controls, Feel};
pub(crate) use field::Field;
pub(crate) use figure::show_together;
pub(crate) use homework::{can_show, Action, Page, Pages, Progress, Prompt, Standing};
pub use layouts::Layouts;
pub(crate) use layouts::{filling, rounded_scale};
pub use press_guard::{Offer, PressGuard};
pub use settings::Tab;
pub(crate) use show::font_size;
pub use show::{texture_of, Show, Widget};
pub(crate) use title::Switch;
pub use touch_controls::TouchControls;
pub(crate) use typeset::{Face, Typeset};
pub(crate) use words::{Device, Filling, Phrase};

use crate::base::prelude::*;
use crate::base::ModeName;
use fyrox::gui::font::FontResource;

/// Which screen is up. Whether the world moves and the pointer is captured follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Screen {
    Title,
    Tutorial,
    /// The field guide.
    Guide,
    Settings,
    /// A mode's own first screen, or with no mode the records.
    Start,
    Playing,
    /// Play goes on, with the pointer free.
    Released,
    /// Play that is all in the UI.
    Board,
    Question,
    /// The working of a question that was just missed.
    Lesson,
    Paused,
    Mistakes,
    GameOver,
    Escaped,
    /// A race's table, and a challenge's link.
    Race,
}

impl Screen {
    pub fn shows_world(self) -> bool {
        !matches!(
            self,
            Self::Title | Self::Tutorial | Self::Guide | Self::Start | Self::Board | Self::Race
        )
    }

    pub fn runs_world(self) -> bool {
        matches!(self, Self::Playing | Self::Released)
    }

    /// Whether directions move a ring over its buttons. Keys have other jobs on some screens.
    pub fn has_ring(self, gamepad: bool) -> bool {
        match self {
            Self::Playing | Self::Released | Self::Board => false,
            Self::Question | Self::Tutorial | Self::Mistakes => gamepad,
            _ => true,
        }
    }

    /// Seconds for which it ignores presses, since it comes up unasked in the middle of play.
    fn grace(self) -> f32 {
        match self {
            Self::GameOver | Self::Escaped => 1.0,
            Self::Lesson => 0.4,
            Self::Race => 0.6,
            _ => 0.0,
        }
    }
}

/// What a button on one of these screens asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(ModeName),
    Continue,
    AllRuns,
    Tutorial,
    Guide,
    /// Chooses one of the field guide's.
    Tile(usize),
    TurnPage(i32),
    Settings(Tab),
    Close,
}

pub struct Screens {
    pub title: title::Title,
    pub tutorial: tutorial::Tutorial,
    pub(crate) guide: field_guide::Guide,
    pub settings: settings::Panel,
    pub notices: notices::Notices,
    pub captions: captions::Captions,
    pub ring: ring::Ring,
    pub(crate) records: records::Board,
    pub(crate) homework: homework::Pages,
    pub(crate) loading_sign: loading_sign::LoadingSign,
    pub(crate) trial: trial::TrialSigns,
    pub buttons: Buttons<Command>,
    /// The one that shows questions and names.
    pub(crate) font: FontResource,
}

impl Screens {
    pub fn bind(binder: &mut Binder) -> Self {
        let mut buttons = Buttons::default();
        let title = title::Title::bind(binder, &mut buttons);
        let tutorial = tutorial::Tutorial::bind(binder, &mut buttons);
        let guide = field_guide::Guide::bind(binder, &mut buttons);
        let settings = settings::Panel::bind(binder, &mut buttons);
        let records = records::Board::bind(binder, &mut buttons);
        let homework = homework::Pages::bind(binder);
        let trial = trial::TrialSigns::bind(binder);
        binder.open_over_all("overlay");
        let (notices, ring) = (notices::Notices::bind(binder), ring::Ring::bind(binder));
        let captions = captions::Captions::bind(binder);
        let text = binder.ui.try_get_of_type::<Text>(notices.text);
        Self {
            font: text.map(Text::font).unwrap_or_default(),
            title,
            tutorial,
            guide,
            settings,
            notices,
            captions,
            ring,
            records,
            homework,
            trial,
            buttons,
            loading_sign: loading_sign::LoadingSign::bind(binder),
        }
    }
}
