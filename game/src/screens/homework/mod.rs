//! A homework's screens: its own page, the page for signing in, and its badges on other screens.

mod sign_in;

use super::{Binder, Buttons, Phrase, Screen, Show, Widget};
use crate::base::{can_draw, prelude::*};
use fyrox::gui::font::FontResource;
pub(crate) use sign_in::{Prompt, SignIn};

/// Each is shown alone, over whatever was up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    Homework,
    SignIn,
}

impl Page {
    /// The screen whose ways with the keys and the ring it has.
    pub fn screen(self) -> Screen {
        match self {
            Self::Homework => Screen::Start,
            Self::SignIn => Screen::Question,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// The pupil's own page, once they have signed in.
    Open,
    Play,
    Copy,
    OtherCodes,
    /// Takes over work that has no name.
    Claim,
    /// Asks whether to remove the pupil's work, and then does so or not.
    Doubt,
    Remove,
    Keep,
    SignOut,
    Title,
    Back,
    /// The field has been pressed.
    Type,
}

/// The engine sets letters one by one from the left, which garbles Arabic, Hebrew and Indic scripts.
pub(crate) fn can_show(font: &FontResource, text: &str) -> bool {
    text.chars()
        .all(|c| !('\u{590}'..'\u{1d00}').contains(&c) && c < '\u{fb00}' && can_draw(font, c))
}

/// Right answers, and how many are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub right: u32,
    pub goal: u32,
}

impl Progress {
    pub fn is_done(self) -> bool {
        self.right >= self.goal
    }

    fn show(self, ui: &UserInterface, phrase: &Phrase, text: Widget) {
        phrase.show_in(ui, text, &[("right", &self.right), ("goal", &self.goal)]);
    }

    fn share(self) -> f32 {
        self.right as f32 / self.goal.max(1) as f32
    }
}

/// What the homework's page shows.
pub(crate) struct Standing<'a> {
    pub title: String,
    pub progress: Progress,
    /// A name, if it can be shown, and its code.
    pub code: Option<(Option<&'a str>, &'a str)>,
    /// It is this visit's homework, and can be played.
    pub is_set: bool,
    pub has_others: bool,
    /// Work with no name is here for this homework.
    pub can_claim: bool,
    /// REMOVE MY WORK has been pressed.
    pub doubts: bool,
}

pub(crate) struct Pages {
    pub buttons: Buttons<Action>,
    pub sign_in: SignIn,
    front: Front,
    badges: Badges,
}

impl Pages {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let mut buttons = Buttons::default();
        Self {
            badges: Badges::bind(binder, &mut buttons),
            front: Front::bind(binder, &mut buttons),
            sign_in: SignIn::bind(binder, &mut buttons),
            buttons,
        }
    }

    pub fn show_standing(&self, ui: &UserInterface, standing: &Standing) {
        self.front.show(ui, standing);
    }

    /// `progress` is that of the homework being played. With `offered`, the title leads to one.
    pub fn show_badges(
        &self,
        ui: &UserInterface,
        screen: Screen,
        progress: Option<Progress>,
        offered: bool,
    ) {
        let Badges { plate, text, fill, hand_in, open, phrases } = &self.badges;
        ui.show(*open, offered && screen == Screen::Title);
        ui.show(*plate, progress.is_some() && screen == Screen::Playing);
        let rests = matches!(screen, Screen::Paused | Screen::GameOver | Screen::Escaped);
        ui.show(hand_in.0, progress.is_some() && rests);
        if let Some(progress) = progress {
            progress.show(ui, &phrases[usize::from(progress.is_done())], *text);
            ui.write(
                hand_in.1,
                &phrases[2].fill(&[("right", &progress.right), ("goal", &progress.goal)]),
            );
            ui.fill(*fill, progress.share());
        }
    }
}

fn phrases<const N: usize>(binder: &mut Binder, names: [&str; N]) -> [Phrase; N] {
    names.map(|name| Phrase::bind(binder, name))
}

/// A button, and the text on it.
fn labelled(
    binder: &mut Binder,
    buttons: &mut Buttons<Action>,
    name: &str,
    action: Action,
) -> (Widget, Widget) {
    let button = buttons.add(binder, name, action);
    (button, binder.of_type::<Text>(button, "Text"))
}

struct Badges {
    plate: Widget,
    text: Widget,
    fill: Widget,
    hand_in: (Widget, Widget),
    open: Widget,
    phrases: [Phrase; 3],
}

impl Badges {
    fn bind(binder: &mut Binder, buttons: &mut Buttons<Action>) -> Self {
        binder.open_over_all("homework_badges");
        Self {
            plate: binder.any("HomeworkPlate"),
            text: binder.text("HomeworkProgress"),
            fill: binder.any("ProgressFill"),
            hand_in: labelled(binder, buttons, "HandIn", Action::Open),
            open: buttons.add(binder, "OpenHomework", Action::Open),
            phrases: phrases(binder, ["Progress", "Complete", "HandInNow"]),
        }
    }
}

struct Front {
    /// The title, the progress, the advice, the code's owner and the code.
    texts: [Widget; 5],
    fill: Widget,
    plate: Widget,
    play: (Widget, Widget),
    buttons: Vec<(Widget, Action)>,
    counts: [Phrase; 2],
    starts: [Phrase; 2],
    advice: [Phrase; 6],
    owners: [Phrase; 2],
}

impl Front {
    fn bind(binder: &mut Binder, buttons: &mut Buttons<Action>) -> Self {
        binder.open_page("homework", Page::Homework);
        let others = [
            ("CopyCode", Action::Copy),
            ("ClaimWork", Action::Claim),
            ("NextPupil", Action::SignOut),
            ("ToTitle", Action::Title),
            ("OtherCodes", Action::OtherCodes),
            ("RemoveWork", Action::Doubt),
            ("SureRemove", Action::Remove),
            ("KeepWork", Action::Keep),
        ];
        Self {
            texts: ["HomeworkTitle", "Standing", "Advice", "CodeOf", "Code"]
                .map(|it| binder.text(it)),
            fill: binder.any("StandingFill"),
            plate: binder.any("CodePlate"),
            play: labelled(binder, buttons, "HomeworkPlay", Action::Play),
            buttons: others
                .map(|(name, action)| (buttons.add(binder, name, action), action))
                .into(),
            counts: phrases(binder, ["Right", "Reached"]),
            starts: phrases(binder, ["Start", "Continue"]),
            advice: phrases(binder, ["Sure", "Unclaimed", "Fresh", "Nothing", "Earlier", "Send"]),
            owners: phrases(binder, ["YourCode", "Owner"]),
        }
    }

    fn show(&self, ui: &UserInterface, standing: &Standing) {
        let &Standing { progress, code, is_set, has_others, can_claim, doubts, .. } = standing;
        let ([title, count, advice, owner, code_text], has_code) = (self.texts, code.is_some());
        ui.write(title, &standing.title);
        progress.show(ui, &self.counts[usize::from(progress.is_done())], count);
        ui.fill(self.fill, progress.share());
        [count, ui[self.fill].parent()].into_iter().for_each(|it| ui.show(it, is_set || has_code));
        let applies = [doubts, can_claim, is_set && !has_code, !has_code, !is_set, true];
        if let Some((phrase, _)) = self.advice.iter().zip(applies).find(|(_, applies)| *applies) {
            progress.show(ui, phrase, advice);
        }
        ui.show(self.plate, has_code && !doubts);
        if let Some((name, code)) = code {
            let phrase = &self.owners[usize::from(name.is_some())];
            phrase.show_in(ui, owner, &[("name", &name.unwrap_or_default())]);
            ui.write(code_text, &in_lines(code));
        }
        ui.show(self.play.0, is_set && !doubts);
        ui.write(self.play.1, &self.starts[usize::from(has_code)].fill(&[]));
        for &(button, action) in &self.buttons {
            let applies = match action {
                Action::Copy => has_code,
                Action::Claim => can_claim,
                Action::OtherCodes => has_others,
                Action::Doubt => has_code || has_others,
                _ => true,
            };
            ui.show(button, applies && doubts == matches!(action, Action::Remove | Action::Keep));
        }
    }
}

/// Broken after its dashes, so that it can be copied by hand. One too long for that is cut.
fn in_lines(code: &str) -> String {
    const GROUPS: usize = 6;
    const LINES: usize = 4;
    let groups: Vec<&str> = code.split_inclusive('-').collect();
    let lines: Vec<String> = groups.chunks(GROUPS).take(LINES).map(<[_]>::concat).collect();
    lines.join("\n") + if groups.len() > GROUPS * LINES { "…" } else { "" }
}
