//! Beginning, saving and continuing a run.

use super::{Campaign, Checkpoint, Saves};
use crate::modes::{Context, Start};
use crate::screens::Screen;
use rules::progress::{Daily, Records};

/// Seconds that a plate or a puzzle's move waits to be saved, so that a fight does not stutter.
const SAVE_DELAY: f32 = 3.0;

impl Campaign {
    /// A day's descent that is under way goes on, unless a level is asked for.
    pub(super) fn begin_or_go_on(&mut self, ctx: &mut Context) {
        let Start { daily, level, maths, .. } = self.start;
        let goes_on = |run: &Checkpoint| {
            daily.is_some() && level.is_none() && run.daily == daily && !run.escaped
        };
        match ctx.profile.load::<Saves>().runs.into_iter().find(goes_on) {
            Some(run) => self.open_run(ctx, run),
            None => self.begin_run(ctx, level.unwrap_or(1), maths),
        }
    }

    /// It asks the course that is in force. A daily descent has its own, and counts its levels from 1.
    pub(super) fn begin_run(&mut self, ctx: &mut Context, level: u32, maths: bool) {
        let (Start { seed, classic, daily, .. }, play) = (self.start, &mut *ctx.play);
        if let Some(Daily { seed, levels, .. }) = daily.map(Daily::new) {
            let level = levels[level.clamp(1, levels.len() as u32) as usize - 1];
            play.begin_run(seed, level.min(play.content.last_level()), true);
            (play.course, *ctx.class) = Default::default();
        } else {
            let drawn = seed.unwrap_or_else(|| play.fresh_seed());
            play.begin_run(drawn, level, maths);
            play.run.classic = classic || play.settings.classic;
            if seed.is_none() && !play.run.classic {
                play.run.learner = ctx.profile.load::<Records>().head_start();
            }
        }
        let mut fresh = Checkpoint { class: *ctx.class, daily, ..Checkpoint::first(play) };
        fresh.take(ctx.play);
        fresh.keep_learning(ctx.play);
        // A link that is opened again and again leaves one run that has not got anywhere, not many.
        let is_same =
            |run: &Checkpoint| *run == Checkpoint { id: run.id, tally: run.tally, ..fresh.clone() };
        match ctx.profile.load::<Saves>().runs.into_iter().find(is_same) {
            Some(same) => self.open_run(ctx, same),
            None => {
                (self.checkpoint, self.saved) = (fresh, None);
                self.level_fade.forget();
                self.begin_level(ctx);
            }
        }
    }

    /// Goes on with a saved run and its own questions, or shows the report of one that is over.
    pub(super) fn open_run(&mut self, ctx: &mut Context, run: Checkpoint) {
        (ctx.play.course, *ctx.class) = (run.course(ctx.play), run.class);
        ctx.play.set_homework_course();
        run.restore(ctx.play);
        (self.checkpoint, self.saved) = (run.clone(), Some(run));
        self.level_fade.forget();
        if self.checkpoint.escaped {
            self.show(ctx, Screen::Escaped);
        } else {
            self.begin_level(ctx);
        }
    }

    pub(super) fn begin_level(&mut self, ctx: &mut Context) {
        ctx.play.needs_building = true;
        self.checkpoint.take(ctx.play);
        self.hud.clear_toasts();
        self.map.forget();
        self.question.forget();
        self.hit_effects.prepare(ctx.play);
        self.show(ctx, Screen::Playing);
        self.save(ctx);
    }

    /// Saves only what is new, since another window may be playing the same run.
    pub(super) fn save(&mut self, ctx: &mut Context) {
        // A designer's trial of another scene is not the player's progress.
        if self.screen == Screen::Start || !ctx.data.is_campaign() {
            return;
        }
        self.unsaved_for = 0.0;
        self.checkpoint.keep_learning(ctx.play);
        if ctx.play.homework.is_some() {
            return self.save_homework(ctx);
        }
        let base =
            Saves { runs: self.saved.replace(self.checkpoint.clone()).into_iter().collect() };
        ctx.profile.amend(&base, Saves { runs: vec![self.checkpoint.clone()] });
    }

    pub(super) fn save_moves(&mut self, ctx: &mut Context, dt: f32) {
        if ctx.play.run.learner.answers().len() > self.checkpoint.learner.answers().len() {
            self.unsaved_for += dt;
            if self.unsaved_for > SAVE_DELAY {
                self.save(ctx);
            }
        }
    }

    pub(super) fn list_runs(&mut self, ctx: &mut Context) {
        (self.runs.listed, self.runs.doomed) = (ctx.profile.load::<Saves>().runs, None);
        self.screen = Screen::Start;
        self.runs.show(ctx.ui, &ctx.play.content);
    }

    /// The run on a row as it is now: the list may have been up for a while.
    pub(super) fn open_listed(&mut self, ctx: &mut Context, row: usize) {
        let Some(listed) = self.runs.on_row(row) else { return };
        match ctx.profile.load::<Saves>().find(listed) {
            Some(run) => self.open_run(ctx, run.clone()),
            None => self.list_runs(ctx),
        }
    }

    pub(super) fn delete_listed(&mut self, ctx: &mut Context, row: usize) {
        if let Some(run) = self.runs.on_row(row) {
            ctx.profile.update(|saves: &mut Saves| saves.finish(run));
        }
        self.list_runs(ctx);
    }
}
