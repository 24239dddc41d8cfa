//! What is asked at a lock, and what comes of an answer.

use super::play::{Lock, Play};
use super::prelude::*;
use maths::number::Currency;
use maths::question::{Question, Verdict};
use rules::player::reach::Kind;

impl Play {
    pub fn prices(&self) -> Currency {
        self.currency.unwrap_or(self.settings.currency)
    }

    /// What `lock` asks.
    pub fn question(&mut self, lock: Lock) -> &Question {
        self.course.currency = self.prices();
        let code = self.world.parts.puzzles.codes.iter().find(|code| code.node == lock.node);
        match code.and_then(|code| code.question.as_ref()) {
            Some(question) => question,
            None => self.world.quiz.question(lock.number, &self.course, &self.run.learner),
        }
    }

    /// Marks `text`, which took `seconds` to find. It opens the lock, or wounds the player.
    pub(crate) fn answer(&mut self, lock: Lock, text: &str, seconds: f32) -> Verdict {
        self.course.currency = self.prices();
        let content = self.content.clone();
        let Self { world, run, course, .. } = self;
        let code = world.parts.puzzles.codes.iter_mut().find(|code| code.node == lock.node);
        let verdict = match code.and_then(|code| code.answer(text, seconds, &mut run.learner)) {
            Some(verdict) => verdict,
            None => world.quiz.answer(lock.number, text, seconds, course, &mut run.learner),
        };
        let (player, right) = (&content.player, verdict == Verdict::Right);
        if matches!(verdict, Verdict::Hint(_)) {
            return verdict;
        }
        let cost = if right || self.forgives() { 0.0 } else { *player.wrong_answer_cost };
        let Self { world, run, .. } = self;
        run.vitals.answered(right, cost, *player.answer_protection);
        run.moves += 1;
        if right {
            run.tally.right = run.tally.right.saturating_add(1);
            world.unlock(lock.node);
            world.maths.right += 1;
            world.maths.solved += u32::from(lock.usable.kind != Kind::Exit);
        } else {
            run.tally.wrong = run.tally.wrong.saturating_add(1);
            self.events.extend((cost > 0.0).then_some(Event::Hurt { from: None }));
        }
        self.sound(if right { &content.sounds.right } else { &content.sounds.wrong }, None, 1.0);
        verdict
    }
}
