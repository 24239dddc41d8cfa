//! What a level's end earns: stars, records, and the way on.

use super::{checkpoint, level_fade, Campaign};
use crate::modes::Context;
use crate::screens::Screen;
use crate::world::play::Play;
use rules::progress::{Daily, DailyResult, Records};

impl Campaign {
    pub(crate) fn daily(&self) -> Option<Daily> {
        self.checkpoint.daily.map(Daily::new)
    }

    /// Whether its last level has been finished.
    pub(crate) fn is_over(&self) -> bool {
        self.checkpoint.escaped
    }

    /// `None` on the run's last.
    pub(super) fn next_level(&self, play: &Play) -> Option<u32> {
        let level = play.run.level;
        let next = self.daily().map_or(Some(level + 1), |daily| daily.after(level));
        next.filter(|&next| next <= play.content.last_level() && !self.is_racing_a_level())
    }

    /// How the daily descent stands, if that is what is being played.
    pub(crate) fn daily_result(&self, play: &Play) -> Option<DailyResult> {
        let run = &self.checkpoint;
        let done = |&&it: &&u32| it >= run.first_level && (it < play.run.level || run.escaped);
        let cleared = self.daily()?.levels.iter().filter(done).count() as u32;
        Some(DailyResult::new(&play.run.learner, cleared, play.run.tally.seconds as f32))
    }

    pub(super) fn finish_level(&mut self, ctx: &mut Context) {
        let (stars, run) = (ctx.play.stars(), &ctx.play.run);
        if run.maths && !run.classic {
            self.rewards_hud.award(ctx.ui, stars);
            if self.daily().is_none() && ctx.data.is_campaign() {
                ctx.profile.update(|records: &mut Records| {
                    records.note_level(self.checkpoint.first_level, run.level, stars)
                });
            }
        }
        self.end_attempt(ctx, true);
        if self.next_level(ctx.play).is_some() {
            ctx.play.run.vitals.protect(level_fade::CLOSING + 2.0 * level_fade::SHUT);
            self.level_fade.close();
        } else {
            checkpoint::take(&mut self.checkpoint, ctx.play);
            self.checkpoint.escaped = true;
            self.save(ctx);
            self.show(ctx, Screen::Escaped);
            self.show_race_results(ctx);
        }
        self.keep_records(ctx);
    }

    /// Records only rise, so this can be called at any time.
    pub(super) fn keep_records(&mut self, ctx: &mut Context) {
        let (learner, result) = (&ctx.play.run.learner, self.daily_result(ctx.play));
        if self.screen == Screen::Start
            || ctx.play.homework.is_some()
            || learner.answers().is_empty()
            || !ctx.data.is_campaign()
        {
            return;
        }
        ctx.profile.update(|records: &mut Records| {
            records.note_learner(learner);
            if let Some((date, result)) =
                self.checkpoint.daily.zip(result).filter(|_| !self.checkpoint.practice)
            {
                records.note_daily(date, result);
            }
        });
    }
}
