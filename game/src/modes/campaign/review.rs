//! A review: one seal or question on each of a few topics that are due, and then an end.
//!
//! It is no saved run. Each answer goes into the schedule, so one that is left half way is offered
//! again with what is still due.

use super::{checkpoint, Campaign};
use crate::modes::Context;
use crate::screens::Screen;
use crate::world::prelude::*;
use maths::learning::{Course, Schedule, Selection};
use maths::question::{Topic, MAX_TIER};

/// Seconds for which the last seal's burst is watched.
const LAST_LOOK: f32 = 1.5;

#[derive(Clone)]
pub(super) struct Review {
    /// The first is being asked.
    left: Vec<Topic>,
    count: usize,
    /// As it was last saved.
    schedule: Schedule,
    /// How many of the level's right answers and solved seals have been counted.
    counted: u32,
    /// Seconds since the last topic was done.
    over_for: f32,
}

impl Campaign {
    /// It is classic, so that nothing but its own seals and the locks asks anything.
    pub(super) fn begin_review(&mut self, ctx: &mut Context) {
        let (schedule, seed) = (ctx.profile.load::<Schedule>(), ctx.play.fresh_seed());
        let left = schedule.review(ctx.today.day());
        self.review = Some(Review { count: left.len(), left, schedule, counted: 0, over_for: 0.0 });
        ctx.play.begin_run(seed, 1, true);
        // As in a class's run, the player's own choice of topics is left alone.
        (ctx.play.run.classic, ctx.play.class, ctx.play.course) = (true, true, Course::default());
        (self.checkpoint, self.saved) = (checkpoint::first(ctx.play), None);
        self.level_fade.forget();
        self.begin_level(ctx);
        let seals = !ctx.play.settings.peaceful && ctx.play.content.maze.reviewer.is_some();
        let how = if seals { "Solve each seal that comes, or" } else { "For each topic," };
        ctx.play.toast(format!("{how} answer at any chest or exit"), Tone::Plain);
    }

    /// Call this in every update.
    pub(super) fn follow_review(&mut self, ctx: &mut Context, dt: f32) {
        let Some(review) = &mut self.review else { return };
        let (right, play) = (ctx.play.world.maths.right, &mut *ctx.play);
        if std::mem::replace(&mut review.counted, right) < right {
            let done = play.run.learner.answers().last().map(|answer| answer.topic);
            review.left.retain(|&topic| Some(topic) != done);
        }
        play.world.parts.foes.reviewer.is_wanted = !review.left.is_empty();
        let (done, count) = (review.count - review.left.len(), review.count);
        if let Some(&topic) = review.left.first() {
            let only_tier = Some(review.schedule.tier(topic));
            let (selection, currency) = (Selection::new([topic], MAX_TIER), play.course.currency);
            play.course = Course { selection, only_tier, currency, ..Course::default() };
            // A topic's name can be too long for the banner on a phone.
            let place = format!("Review {} / {count}", done + 1);
            if !play.needs_building && play.world.banner != place {
                play.toast(format!("{place}: {}", topic.name), Tone::Plain);
                play.world.banner = place;
            }
        } else if self.screen == Screen::Playing {
            play.world.banner = format!("Review: {done} of {count} done");
            play.run.vitals.protect(LAST_LOOK);
            review.over_for += dt;
            if review.over_for > LAST_LOOK {
                self.level_fade.forget();
                self.save(ctx);
                self.show(ctx, Screen::Escaped);
            }
        }
    }

    /// Notes the answers that have not been saved yet. A homework's are its pupil's, and the
    /// schedule is whoever plays from the title.
    pub(super) fn keep_schedule(&mut self, ctx: &mut Context) {
        let known = self.saved.as_ref().map_or(0, |saved| saved.learner.answers().len());
        let fresh = ctx.play.run.learner.answers().get(known..).unwrap_or_default();
        if ctx.play.homework.is_some() || fresh.iter().all(|answer| answer.topic == Topic::PACK) {
            return;
        }
        let schedule = ctx.profile.update(|schedule: &mut Schedule| {
            fresh.iter().for_each(|answer| schedule.note(answer, ctx.today.day()));
            schedule.clone()
        });
        if let Some(review) = &mut self.review {
            review.schedule = schedule;
        }
    }

    /// What comes next, for the end of a review. `None` in any other run.
    pub(super) fn next_review(&self, ctx: &Context) -> Option<String> {
        let (schedule, today) = (&self.review.as_ref()?.schedule, ctx.today.day());
        Some(match schedule.days_left(today) {
            None => String::new(),
            Some(0) => format!("The title has {} more due today.", schedule.due(today).len()),
            Some(1) => "The next is due tomorrow.".into(),
            Some(days) => format!("The next is due in {days} days."),
        })
    }
}
