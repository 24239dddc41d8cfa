//! Beginning, saving and continuing a run.

use super::{checkpoint, Campaign};
use crate::modes::{Context, Start};
use crate::screens::Screen;
use classroom::homework::Homework;
use maths::learning::Course;
use rules::progress::{Assignment, Checkpoint, Daily, Date, Pupil, Records, RunId, Saves, Summary};

/// Seconds that a plate or a puzzle's move waits to be saved, so that a fight does not stutter.
const SAVE_DELAY: f32 = 3.0;

/// The runs of a day's descent that began on its first level.
fn tries(saves: &Saves, date: Date) -> impl Iterator<Item = &Summary> {
    let first = Daily::new(date).levels[0];
    saves.0.iter().filter(move |run| run.daily == Some(date) && run.first_level <= first)
}

impl Campaign {
    /// It asks the course that is in force. A daily descent has its own, and counts its levels from
    /// 1. One that is under way goes on, unless a later level is asked for.
    pub(super) fn begin_run(&mut self, ctx: &mut Context, level: u32, maths: bool) {
        let Start { seed, classic, daily, .. } = self.start;
        let (saves, records) = (Saves::load(ctx.profile), ctx.profile.load::<Records>());
        let practice = daily.is_some_and(|date| level > 1 || Self::has_tried(ctx, date));
        let play = &mut *ctx.play;
        if let Some(Daily { date, seed, levels }) = daily.map(Daily::new) {
            let open = tries(&saves, date).filter(|run| !run.escaped && level <= 1);
            if let Some(run) = open.min_by_key(|run| run.practice) {
                return self.open_saved(ctx, run.id);
            }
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
            let challenge = run.challenge.clone();
            *run == Checkpoint { id, tally, pack_name, challenge, ..fresh.clone() }
        };
        match alike.find(is_same) {
            Some(same) => self.open_run(ctx, same),
            None => {
                (self.checkpoint, self.saved) = (fresh, None);
                self.racing.forget();
                self.level_fade.forget();
                self.begin_level(ctx);
            }
        }
    }

    /// Whether that day's descent has been begun before.
    pub(super) fn has_tried(ctx: &mut Context, date: Date) -> bool {
        tries(&Saves::load(ctx.profile), date).next().is_some()
            || ctx.profile.load::<Records>().daily(date).is_some()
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
        self.racing.forget();
        if self.checkpoint.escaped {
            self.begin_attempt(ctx);
            self.show(ctx, Screen::Escaped);
        } else {
            self.begin_level(ctx);
        }
    }

    pub(super) fn begin_level(&mut self, ctx: &mut Context) {
        ctx.play.needs_building = true;
        checkpoint::take(&mut self.checkpoint, ctx.play);
        self.begin_attempt(ctx);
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
