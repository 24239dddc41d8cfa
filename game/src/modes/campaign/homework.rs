//! Homework's own save. The pupil's runs, records and settings never hear of it.

use super::{Campaign, Checkpoint, Saves};
use crate::base::prelude::*;
use crate::modes::Context;
use classroom::homework::Homework;
use rules::profile::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Homeworks {
    /// A run's seed is its homework's id. It has no questions of its own, as the link brings them.
    pub saves: Saves,
    /// The latest first.
    pub handed_in: Vec<HandedIn>,
}

/// A code, kept so that it can be seen again with no link.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HandedIn {
    /// The id of the run that it came from.
    pub run: u32,
    pub title: String,
    pub goal: u32,
    pub right: u32,
    pub asked: u32,
    pub name: String,
    pub code: String,
}

impl Document for Homeworks {
    const NAME: &'static str = "homework";
    const TITLE: &'static str = "homework";
    const VERSION: u32 = 1;

    fn merge(base: &Self, ours: Self, mut theirs: Self) -> Self {
        ours.handed_in.into_iter().rev().for_each(|code| theirs.hand_in(code));
        Self { saves: Saves::merge(&base.saves, ours.saves, theirs.saves), ..theirs }
    }
}

impl Homeworks {
    /// The run of whoever did this homework last.
    pub fn run_of(&self, homework: &Homework) -> Option<&Checkpoint> {
        self.saves.runs.iter().find(|run| run.seed == u64::from(homework.id()))
    }

    /// Puts a code first, in place of its run's last.
    pub fn hand_in(&mut self, code: HandedIn) {
        self.handed_in.retain(|kept| kept.run != code.run);
        self.handed_in.insert(0, code);
    }
}

impl Campaign {
    /// It is classic, so that only the teacher's questions are asked.
    pub(super) fn begin_homework(&mut self, ctx: &mut Context, homework: &Homework, goes_on: bool) {
        let kept = ctx.profile.load::<Homeworks>().run_of(homework).filter(|_| goes_on).cloned();
        let run = kept.clone().unwrap_or_else(|| {
            ctx.play.begin_run(homework.id().into(), 1, true);
            ctx.play.run.classic = true;
            let mut run = Checkpoint { class: true, ..Checkpoint::first(ctx.play) };
            run.take(ctx.play);
            run
        });
        run.restore(ctx.play);
        (self.checkpoint, self.saved) = (run, kept);
        ctx.play.set_homework_course();
        self.level_fade.forget();
        self.begin_level(ctx);
    }

    pub(super) fn save_homework(&mut self, ctx: &mut Context) {
        self.checkpoint.pack = None;
        let only = |run: Option<Checkpoint>| Homeworks {
            saves: Saves { runs: run.into_iter().collect() },
            ..Homeworks::default()
        };
        let base = only(self.saved.replace(self.checkpoint.clone()));
        ctx.profile.amend(&base, only(self.saved.clone()));
    }
}
