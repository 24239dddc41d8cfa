//! A visit's homework: who has signed in, their work, and its code.

use super::Launch;
use crate::base::HostCommand;
use crate::input::Intents;
use crate::screens::{can_show, Action, Page, Pages, Progress, Prompt, Standing};
use crate::world::prelude::*;
use classroom::homework::{Homework, HomeworkError};
use fyrox::gui::font::FontResource;
use maths::learning::{Learner, Pack};
use rules::profile::Profile;
use rules::progress::{Assignment, HandedIn, Pupil};
use serde_json::{json, Value};

const SHORTEST_SECRET: usize = 3;

/// Where an action leads.
pub(super) enum Next {
    Page(Page),
    Play(Homework, Pupil),
    /// Out of any run, to the title or else to a page.
    Leave(Option<Page>),
    Host(HostCommand),
}

#[derive(Default)]
pub(super) struct HomeworkVisit {
    /// What the link has set.
    pub set: Option<Homework>,
    pub pupil: Option<Pupil>,
    /// Some pupil has work on this device.
    pub has_work: bool,
    /// The name that has been typed, and then who its secret word makes them.
    signing_in: (String, Option<Pupil>),
    /// The pupil's codes as the page was last opened, with that of the homework that is set first.
    codes: Vec<Option<HandedIn>>,
    /// Work on it that has no name, if the pupil has none of their own.
    unclaimed: Option<Assignment>,
    /// Which of the codes is shown.
    turned: usize,
    doubts: bool,
    /// The pupil has been told that the goal is reached.
    is_told: bool,
    /// What the device's own keyboard has typed.
    pub typed: Option<String>,
}

impl HomeworkVisit {
    /// `pack` is the launch's own. The pupil's settings have no say, or the class's codes would differ.
    pub fn new(launch: &Launch, pack: Option<Pack>) -> Result<Self, HomeworkError> {
        let selection = launch.topics.as_ref().map(|_| launch.selection(&Default::default()));
        let set = launch.terms.is_homework().then(|| launch.terms.homework(selection, pack));
        Ok(Self { set: set.transpose()?, ..Self::default() })
    }

    /// Forgets all about the pupil, so that the next one sees nothing of them.
    pub fn sign_out(&mut self, profile: &Profile) {
        *self = Self { set: self.set.take(), has_work: Pupil::is_any(profile), ..Self::default() };
    }

    /// Reads the pupil's work afresh, so that a code that is on show is never behind it.
    pub fn read_work(&mut self, profile: &mut Profile) {
        let Some(pupil) = &self.pupil else { return };
        let (mut work, mut codes) = (pupil.work(profile), Vec::new());
        if let Some(set) = &self.set {
            let is_its = |work: &Assignment| work.run.seed == u64::from(set.id());
            let own = work.iter().position(is_its).map(|at| work.remove(at).run);
            self.unclaimed =
                Pupil::nobody().work(profile).into_iter().find(is_its).filter(|_| own.is_none());
            codes.push(own.and_then(|run| {
                let thought: f64 =
                    run.learner.answers().iter().map(|it| f64::from(it.seconds)).sum();
                let code = set
                    .code(&pupil.name, run.id, &run.learner, run.tally.seconds + thought)
                    .ok()?;
                let (score, name) = (set.progress(&run.learner), pupil.name.clone());
                let (title, goal, right, asked) = (set.name(), set.goal, score.right, score.asked);
                let code = Some(HandedIn { run: run.id, title, goal, right, asked, name, code });
                pupil.save(
                    profile,
                    Some(&run),
                    Assignment { code: code.clone(), run: run.clone() },
                );
                code
            }));
            self.is_told |= codes.iter().flatten().any(|code| code.right >= set.goal);
        }
        codes.extend(work.into_iter().filter_map(|work| work.code).map(Some));
        (self.codes, self.turned, self.doubts) = (codes, 0, false);
    }

    pub fn own_code(&self) -> Option<&HandedIn> {
        self.codes.first().filter(|_| self.set.is_some())?.as_ref()
    }

    fn code(&self) -> Option<&HandedIn> {
        self.codes.get(self.turned)?.as_ref()
    }

    pub fn standing(&self, font: &FontResource) -> Standing<'_> {
        let (set, code) = (self.set.as_ref().filter(|_| self.turned == 0), self.code());
        let title = set.map(Homework::name).or(code.map(|code| code.title.clone()));
        let goal = set.map(|set| set.goal).or(code.map(|code| code.goal)).unwrap_or_default();
        let heading = [self.pupil.as_ref().map(|pupil| pupil.name.clone()), title];
        let heading = heading.into_iter().flatten().filter(|text| can_show(font, text));
        Standing {
            title: Vec::from_iter(heading).join(": "),
            progress: Progress { right: code.map_or(0, |code| code.right), goal },
            code: code.map(|it| (Some(&*it.name).filter(|name| can_show(font, name)), &*it.code)),
            is_set: set.is_some(),
            has_others: self.codes.len() > 1,
            can_claim: set.is_some() && self.unclaimed.is_some(),
            doubts: self.doubts,
        }
    }

    /// What the input asks for on the `page` that is up, or else of the badges. `playing` is the
    /// progress of a homework that is being played.
    pub fn action(
        &mut self,
        page: Option<Page>,
        playing: Option<Progress>,
        intents: &Intents,
        pages: &Pages,
    ) -> Option<Action> {
        let is_done = self.code().is_some_and(|code| code.right >= code.goal || self.set.is_none());
        match page {
            None if playing.is_some_and(Progress::is_done) && !self.is_told => Some(Action::Open),
            Some(Page::SignIn) if intents.back => Some(Action::Back),
            Some(_) if self.doubts && (intents.back || intents.confirm) => Some(Action::Keep),
            Some(Page::Homework) if intents.confirm && (is_done || self.turned > 0) => {
                Some(Action::Copy)
            }
            Some(Page::Homework) if intents.confirm => Some(Action::Play),
            _ => intents.presses.iter().find_map(|press| pages.buttons.pressed(press)),
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        profile: &mut Profile,
        pages: &mut Pages,
        ui: &UserInterface,
    ) -> Option<Next> {
        self.doubts = action == Action::Doubt;
        match action {
            Action::Open if self.pupil.is_some() => return Some(Next::Page(Page::Homework)),
            Action::Open => return Some(Next::Page(Page::SignIn)),
            Action::Play => return Some(Next::Play(self.set.clone()?, self.pupil.clone()?)),
            Action::Copy => {
                return Some(Next::Host(HostCommand::CopyCode(self.code()?.code.clone())))
            }
            Action::OtherCodes => self.turned = (self.turned + 1) % self.codes.len().max(1),
            Action::Claim => {
                self.pupil.as_ref()?.take_over(profile, &Pupil::nobody(), self.unclaimed.take()?);
                self.read_work(profile);
            }
            Action::Doubt | Action::Keep => {}
            Action::SignOut | Action::Remove => return Some(Next::Leave(Some(Page::SignIn))),
            Action::Back if pages.sign_in.prompt != Prompt::Name => {
                pages.sign_in.ask(ui, Prompt::Name)
            }
            Action::Back | Action::Title => return Some(Next::Leave(None)),
            Action::Type => {
                let (so_far, is_secret) =
                    (pages.sign_in.field.text(ui), pages.sign_in.prompt != Prompt::Name);
                return Some(Next::Host(HostCommand::Type { so_far, is_secret }));
            }
        }
        None
    }

    /// Takes in the name, or a secret word. True once the pupil is known.
    pub fn enter(
        &mut self,
        text: &str,
        profile: &mut Profile,
        pages: &mut Pages,
        ui: &UserInterface,
    ) -> bool {
        let (page, (name, first)) = (&mut pages.sign_in, &mut self.signing_in);
        let pupil = Pupil::new(name, text);
        match page.prompt {
            Prompt::Name => match Homework::read_name(text) {
                Ok(read) => {
                    *name = read;
                    page.ask(ui, Prompt::Secret);
                }
                Err(problem) => page.object(ui, &problem),
            },
            _ if text.replace(' ', "").chars().count() < SHORTEST_SECRET => {
                page.object(ui, &format!("A secret word has at least {SHORTEST_SECRET} letters."))
            }
            Prompt::Secret if pupil.work(profile).is_empty() => {
                *first = Some(pupil);
                page.ask(ui, Prompt::SecretAgain);
            }
            Prompt::SecretAgain if first.as_ref() != Some(&pupil) => {
                page.ask(ui, Prompt::Secret);
                page.object(ui, &"Those two words differ. Type your secret word from the start.");
            }
            _ => {
                page.ask(ui, Prompt::Name);
                pupil.adopt_unlocked_work(profile);
                self.pupil = Some(pupil);
            }
        }
        self.pupil.is_some()
    }

    /// `playing` is the learner of a homework that is being played.
    pub fn status(&self, playing: Option<&Learner>) -> Value {
        let Some(set) = &self.set else { return Value::Null };
        let code = self.own_code();
        let playing = playing.map(|learner| set.progress(learner)).map(|it| (it.right, it.asked));
        let (right, asked) = playing.or(code.map(|it| (it.right, it.asked))).unwrap_or_default();
        let (name, code) = (self.pupil.as_ref().map(|it| &it.name), code.map(|it| &it.code));
        json!({ "goal": set.goal, "right": right, "asked": asked, "name": name, "code": code })
    }
}
