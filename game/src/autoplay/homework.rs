//! Doing a homework: signing in as a pupil would, and telling how it stands.

use crate::input::Intents;
use crate::screens::Page;
use crate::session::Session;
use maths::learning::Asker;
use serde::Serialize;

/// The bot's name, and its secret word too.
const NAME: &str = "Bot";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HomeworkReport {
    pub goal: u32,
    pub right: u32,
    pub asked: u32,
    /// Answers at seals, puzzles and entities, and not in the dialog.
    pub in_world: u32,
    /// There is none until the pupil's page has shown it.
    pub code: Option<String>,
}

impl Session {
    /// What leads on from a homework's first pages, until play has begun.
    pub fn intents_to_begin_homework(&self) -> Option<Intents> {
        match self.page().filter(|_| self.play.homework.is_none())? {
            Page::SignIn => Some(Intents { answer: Some(NAME.into()), ..Intents::default() }),
            Page::Homework if self.is_homework_done() => None,
            Page::Homework => Some(Intents { confirm: true, ..Intents::default() }),
        }
    }

    /// The page that opens at the goal is up.
    pub fn is_homework_done(&self) -> bool {
        self.page() == Some(Page::Homework)
            && self.handed_in().is_some_and(|code| code.right >= code.goal)
    }

    /// Of the homework that is being played.
    pub fn homework_report(&self) -> Option<HomeworkReport> {
        let ((set, _), learner) = (self.play.homework.as_ref()?, &self.play.run.learner);
        let typed = [Asker::Lock, Asker::Vault];
        let in_world = learner.counted().filter(|it| !typed.contains(&it.asker)).count() as u32;
        let code = self.handed_in().filter(|_| self.is_homework_done()).map(|it| it.code.clone());
        let score = set.progress(learner);
        Some(HomeworkReport {
            goal: set.goal,
            right: score.right,
            asked: score.asked,
            in_world,
            code,
        })
    }
}
