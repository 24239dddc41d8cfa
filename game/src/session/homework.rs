//! The homework that the link has set: starting it, following it, and handing it in.

use super::{Launch, Session};
use crate::base::ModeName;
use crate::input::Intents;
use crate::modes::campaign::{Checkpoint, HandedIn, Homeworks};
use crate::modes::Start;
use crate::screens::{Action, Page, Pages, Progress, Screen, Standing};
use crate::world::prelude::*;
use classroom::homework::{Homework, HomeworkError, Score};
use maths::learning::Pack;
use serde_json::{json, Value};

#[derive(Default)]
pub(super) struct Assignment {
    /// What the link has set.
    pub set: Option<Homework>,
    /// As it was when a page or the title was last opened.
    stored: Homeworks,
    /// Which of the other codes is shown. At 0, with a homework set, its own.
    turned: usize,
    doubts: bool,
    /// The pupil has been told that the goal is reached.
    is_told: bool,
    /// What waits for the program or the page, and what the page has answered.
    to_copy: Option<String>,
    to_name: Option<String>,
    named: Option<String>,
}

impl Assignment {
    /// `pack` is the launch's own. The pupil's settings have no say, or the class's codes would differ.
    pub fn new(launch: &Launch, pack: Option<Pack>) -> Result<Self, HomeworkError> {
        let selection = launch.topics.as_ref().map(|_| launch.selection(&Default::default()));
        let set = launch.terms.is_homework().then(|| launch.terms.homework(selection, pack));
        Ok(Self { set: set.transpose()?, ..Self::default() })
    }

    fn run(&self) -> Option<&Checkpoint> {
        self.stored.run_of(self.set.as_ref()?)
    }

    fn mark(&self) -> Score {
        let both = self.set.as_ref().zip(self.run());
        both.map(|(set, run)| set.progress(&run.learner)).unwrap_or_default()
    }

    fn code(&self) -> Option<&HandedIn> {
        let run = self.run()?;
        self.stored.handed_in.iter().find(|code| code.run == run.id)
    }

    /// What the page can be turned to: the homework that is set, and the codes of any others.
    fn leaves(&self) -> Vec<Standing<'_>> {
        let has_others = self.stored.handed_in.len() + usize::from(self.set.is_some())
            > 1 + usize::from(self.code().is_some());
        let own = self.set.iter().map(|set| Standing {
            title: set.name(),
            progress: Progress { right: self.mark().right, goal: set.goal },
            code: self.code().map(|it| (it.name.as_str(), it.code.as_str())),
            is_set: true,
            is_begun: self.run().is_some(),
            has_others,
            doubts: self.doubts,
        });
        let others = self.stored.handed_in.iter().filter(|&it| Some(it) != self.code());
        let others = others.map(|it| Standing {
            title: it.title.clone(),
            progress: Progress { right: it.right, goal: it.goal },
            code: Some((&it.name, &it.code)),
            is_set: false,
            is_begun: true,
            has_others,
            doubts: false,
        });
        own.chain(others).collect()
    }

    fn leaf(&self) -> Option<Standing<'_>> {
        let mut leaves = self.leaves();
        self.turned.checked_rem(leaves.len()).map(|index| leaves.swap_remove(index))
    }
}

impl Session {
    /// The code that the pupil has asked to copy. Answer with [`Session::tell`].
    pub fn take_code(&mut self) -> Option<String> {
        self.assignment.to_copy.take()
    }

    /// The name so far, once a finger has pressed its field. A page can then bring up the device's
    /// own keyboard, and answer with [`Session::set_name`].
    pub fn take_name_request(&mut self) -> Option<String> {
        self.assignment.to_name.take()
    }

    pub fn set_name(&mut self, name: &str) {
        self.assignment.named = Some(name.chars().take(2 * Homework::LONGEST_NAME).collect());
    }

    /// The homework's page that is up.
    pub(crate) fn page(&self) -> Option<Page> {
        self.layouts.page.filter(|page| self.covering == Some(page.screen()))
    }

    /// The homework's screens, while a name is being typed.
    pub(super) fn naming(&mut self) -> Option<&mut Pages> {
        let is_up = self.page() == Some(Page::HandIn);
        self.screens.homework.as_mut().filter(|_| is_up)
    }

    pub(super) fn read_homework(&mut self) {
        self.assignment.stored = self.profile.load();
    }

    pub(super) fn open_page(&mut self, scene: &mut Scene, ui: &mut UserInterface, page: Page) {
        self.with_mode(scene, ui, |mode, ctx| mode.keep(ctx));
        self.read_homework();
        let (own, mark) = (self.assignment.code().cloned(), self.assignment.mark());
        // A code that is on show is never behind the work.
        if let Some(behind) = own.as_ref().filter(|code| code.asked != mark.asked) {
            let _ = self.hand_in(&behind.name);
        }
        let Some(pages) = &self.screens.homework else { return };
        if let (Page::HandIn, Some(set)) = (page, &self.assignment.set) {
            let progress = Progress { right: mark.right, goal: set.goal };
            pages.naming.open(ui, progress, &own.unwrap_or_default().name);
        }
        (self.assignment.turned, self.assignment.doubts) = (0, false);
        (self.layouts.page, self.covering) = (Some(page), Some(page.screen()));
    }

    fn hand_in(&mut self, name: &str) -> Result<(), HomeworkError> {
        let assignment = &self.assignment;
        let Some((set, run)) = assignment.set.as_ref().zip(assignment.run()) else { return Ok(()) };
        let thought: f64 = run.learner.answers().iter().map(|it| f64::from(it.seconds)).sum();
        let code = set.code(name, run.id, &run.learner, run.tally.seconds + thought)?;
        let (name, Score { right, asked, .. }) = (Homework::read_name(name)?, assignment.mark());
        let code =
            HandedIn { run: run.id, title: set.name(), goal: set.goal, right, asked, name, code };
        self.profile.update(|stored: &mut Homeworks| stored.hand_in(code));
        self.read_homework();
        Ok(())
    }

    /// With `saved`, it goes on where it was left.
    fn play_homework(&mut self, scene: &mut Scene, ui: &mut UserInterface, saved: Option<usize>) {
        self.covering = None;
        if self.play.homework.is_none() || saved.is_none() {
            self.leave(scene, ui);
            (self.play.homework, self.class) = (self.assignment.set.clone(), true);
            self.active = Some(ModeName::Backrooms);
            let start = Start { saved, maths: true, ..Start::default() };
            self.with_mode(scene, ui, |mode, ctx| mode.enter(ctx, start));
            self.assignment.is_told = self.progress().is_some_and(Progress::is_done);
        }
    }

    fn progress(&self) -> Option<Progress> {
        let set = self.play.homework.as_ref()?;
        Some(Progress { right: set.progress(&self.play.run.learner).right, goal: set.goal })
    }

    /// True if that has used the input up.
    pub(super) fn work_homework(
        &mut self,
        scene: &mut Scene,
        ui: &mut UserInterface,
        intents: &Intents,
    ) -> bool {
        let Some(pages) = &self.screens.homework else { return false };
        let pressed = intents.presses.iter().find_map(|press| pages.buttons.pressed(press));
        let is_due = self.screen() == Screen::Playing
            && self.progress().is_some_and(Progress::is_done)
            && !std::mem::replace(&mut self.assignment.is_told, true);
        let action = match (self.page(), &intents.answer) {
            _ if is_due => Action::Open(Page::HandIn),
            (Some(Page::HandIn), Some(name)) => match self.hand_in(name) {
                Ok(()) => Action::Open(Page::Homework),
                Err(problem) => {
                    self.screens.homework.iter().for_each(|it| it.naming.object(ui, &problem));
                    return true;
                }
            },
            (Some(Page::HandIn), _) if intents.back => Action::Close,
            // Enter may still be down from the name, so with a code it copies, and leaves the page up.
            (Some(Page::Homework), _) if intents.confirm => match self.assignment.leaf() {
                Some(Standing { code: None, .. }) => Action::Play,
                _ => Action::Copy,
            },
            _ => match pressed {
                Some(action) => action,
                None => return false,
            },
        };
        self.act(scene, ui, action);
        true
    }

    fn act(&mut self, scene: &mut Scene, ui: &mut UserInterface, action: Action) {
        let doubted = std::mem::take(&mut self.assignment.doubts);
        match action {
            Action::Open(page) => self.open_page(scene, ui, page),
            Action::Play => self.play_homework(scene, ui, Some(0)),
            Action::NewPupil if doubted => self.play_homework(scene, ui, None),
            Action::NewPupil => self.assignment.doubts = true,
            Action::OtherCodes => self.assignment.turned += 1,
            Action::Copy => {
                let code = self.assignment.leaf().and_then(|leaf| leaf.code);
                self.assignment.to_copy = code.map(|(_, code)| code.into());
            }
            Action::Title => {
                self.covering = None;
                self.leave(scene, ui);
            }
            Action::Close if self.active.is_none() => self.open_page(scene, ui, Page::Homework),
            Action::Close => self.covering = None,
            Action::Type => {
                self.assignment.to_name =
                    self.screens.homework.as_ref().map(|it| it.naming.text(ui))
            }
        }
    }

    pub(super) fn show_homework(&mut self, ui: &UserInterface, by_touch: bool) {
        let Some(pages) = &self.screens.homework else { return };
        self.assignment.to_name.take_if(|_| !by_touch);
        if let Some(name) =
            self.assignment.named.take().filter(|_| self.page() == Some(Page::HandIn))
        {
            pages.naming.set_text(ui, &name);
        }
        let Assignment { set, stored, .. } = &self.assignment;
        let offered = set.is_some() || !stored.handed_in.is_empty();
        pages.show_badges(ui, self.screen(), self.progress(), offered);
        if let Some(leaf) =
            (self.page() == Some(Page::Homework)).then(|| self.assignment.leaf()).flatten()
        {
            pages.show_standing(ui, &leaf);
        }
    }

    pub(crate) fn homework_status(&self) -> Value {
        let Some(set) = &self.assignment.set else { return Value::Null };
        let playing = self.play.homework.as_ref().map(|it| it.progress(&self.play.run.learner));
        let (mark, code) =
            (playing.unwrap_or_else(|| self.assignment.mark()), self.assignment.code());
        json!({
            "goal": set.goal,
            "right": mark.right,
            "asked": mark.asked,
            "name": code.map(|it| &it.name),
            "code": code.map(|it| &it.code),
        })
    }
}
