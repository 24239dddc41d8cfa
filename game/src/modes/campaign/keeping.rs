//! Beginning, saving and continuing a run.

use super::{checkpoint, Campaign};
use crate::modes::{Context, Start};
use crate::screens::Screen;
use classroom::homework::Homework;
use maths::learning::Course;
use rules::progress::{Assignment, Checkpoint, Daily, Pupil, Records, RunId, Saves, Summary};

/// Seconds that a plate or a puzzle's move waits to be saved, so that a fight does not stutter.
const SAVE_DELAY: f32 = 3.0;

impl Campaign {
    /// It asks the course that is in force. A daily descent has its own, and counts its levels from
    /// 1. One that is under way goes on, unless a later level is asked for.
    pub(super) fn begin_run(&mut self, ctx: &mut Context, level: u32, maths: bool) {
        let (Start { seed, classic, daily, .. }, play) = (self.start, &mut *ctx.play);
        let (saves, records) = (Saves::load(ctx.profile), ctx.profile.load::<Records>());
        let mut practice = false;
        if let Some(Daily { date, seed, levels }) = daily.map(Daily::new) {
            let tries =
                || saves.0.iter().filter(|run| run.daily == daily && run.first_level <= levels[0]);
            if let Some(run) = tries().find(|run| !run.escaped && level <= 1) {
                return self.open_saved(ctx, run.id);
            }
            practice = level > 1 || tries().next().is_some() || records.daily(date).is_some();
            let level = levels[level.clamp(1, levels.len() as u32) as usize - 1];
            play.begin_run(seed, level.min(play.content.last_level()), true);
            (play.course, play.class) = Default::default();
        } else {
            let drawn = seed.unwrap_or_else(|| play.fresh_seed());
            play.begin_run(drawn, level, maths);
            let is_chosen = play.settings.classic && ctx.data.is_campaign();
            play.run.classic = classic || is_chosen || play.comfort.questions_only;
            if seed.is_none() && !play.run.classic {
                play.run.learner = records.head_start();
            }
        }
        let fresh = Checkpoint { daily, practice, ..checkpoint::first(play) };
        // A link that is opened again and again leaves one run that has not got anywhere, not many.
        let is_alike = |run: &&Summary| {
            (run.seed(), run.level, run.tally.asked()) == (fresh.seed, fresh.level, 0)
        };
        let mut alike =
            saves.0.iter().filter(is_alike).filter_map(|run| Saves::open(ctx.profile, run.id));
        let is_same = |run: &Checkpoint| {
            let (id, tally, pack_name) = (run.id, run.tally, run.pack_name.clone());
            *run == Checkpoint { id, tally, pack_name, ..fresh.clone() }
        };
        match alike.find(is_same) {
            Some(same) => self.open_run(ctx, same),
            None => {
                (self.checkpoint, self.saved) = (fresh, None);
                self.level_fade.forget();
                self.begin_level(ctx);
            }
        }
    }

    /// Goes on with the pupil's own run, if they have one. The link says whether it is classic,
    /// whatever it was when it was saved.
    pub(super) fn begin_homework(&mut self, ctx: &mut Context, homework: &Homework, pupil: &Pupil) {
        let seed = homework.id().into();
        let kept = pupil.work(ctx.profile).into_iter().find(|work| work.run.seed == seed);
        let run = kept.map(|work| work.run).unwrap_or_else(|| {
            ctx.play.begin_run(seed, 1, true);
            ctx.play.class = true;
            checkpoint::first(ctx.play)
        });
        self.open_run(ctx, Checkpoint { classic: homework.comfort.questions_only, ..run });
    }

    /// The run as it is now, or the list if another window has deleted it.
    pub(super) fn open_saved(&mut self, ctx: &mut Context, id: RunId) {
        match Saves::open(ctx.profile, id) {
            Some(run) => self.open_run(ctx, run),
            None => self.list_runs(ctx),
        }
    }

    /// Goes on with a saved run and its own questions, or shows the report of one that is over.
    pub(super) fn open_run(&mut self, ctx: &mut Context, run: Checkpoint) {
        let selection = run.selection.as_ref().unwrap_or(&ctx.play.settings.selection).clone();
        (ctx.play.course, ctx.play.class) = (Course::new(selection, run.pack.clone()), run.class);
        ctx.play.set_homework_course();
        checkpoint::restore(&run, ctx.play);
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
        checkpoint::take(&mut self.checkpoint, ctx.play);
        self.hud.clear_toasts();
        self.map.forget();
        self.question.forget();
        self.show(ctx, Screen::Playing);
        self.save(ctx);
    }

    pub(super) fn save(&mut self, ctx: &mut Context) {
        // A designer's trial of another scene is not the player's progress.
        if self.screen == Screen::Start || !ctx.data.is_campaign() {
            return;
        }
        self.unsaved_for = 0.0;
        checkpoint::keep_learning(&mut self.checkpoint, ctx.play);
        let (base, run) = (self.saved.as_ref(), &mut self.checkpoint);
        match &ctx.play.homework {
            Some((_, pupil)) => {
                pupil.save(ctx.profile, base, Assignment { code: None, run: run.clone() })
            }
            None if self.review.is_some() => {}
            None => Saves::save(ctx.profile, base, run),
        }
        self.keep_schedule(ctx);
        self.saved = Some(self.checkpoint.clone());
        // Or deleting the run would give another first try.
        if self.checkpoint.daily.is_some() {
            self.keep_records(ctx);
        }
    }

    pub(super) fn save_moves(&mut self, ctx: &mut Context, dt: f32) {
        let (answers, saved) = (ctx.play.run.learner.answers(), self.checkpoint.learner.answers());
        if let Some(unsaved @ [_, ..]) = answers.get(saved.len()..) {
            self.unsaved_for += dt;
            // Or a quick reload would take a homework's miss back.
            let is_a_mark = ctx.play.homework.is_some() && unsaved.iter().any(|it| !it.step);
            if is_a_mark || self.unsaved_for > SAVE_DELAY {
                self.save(ctx);
            }
        }
    }

    pub(super) fn list_runs(&mut self, ctx: &mut Context) {
        (self.runs.listed, self.runs.doomed) = (Saves::load(ctx.profile).0, None);
        self.screen = Screen::Start;
        self.runs.show(ctx.ui, &ctx.play.content);
    }
}
