//! How much of a level's maths the player has taken up.

use super::{events::Event, play::Play};
use crate::world::perks::Boon;
use rules::challenges::{Lesson, Move};
use rules::progress::Stars;

/// One level's count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Maths {
    /// Seals, vaults and puzzles. The chests are in the plan.
    pub offered: u32,
    /// Of those and the chests.
    pub solved: u32,
    /// Right answers, solved seals and puzzles, and locks opened with maths off.
    pub right: u32,
    forgiven: bool,
}

impl Play {
    /// What a seal, a vault or a puzzle is made from.
    pub fn lesson(&self) -> Lesson<'_> {
        Lesson::new(self.run.seed, self.run.level, &self.course, &self.run.learner)
    }

    /// Counts and sounds what came of a plate or a puzzle's move. Its cost is the caller's affair.
    pub fn note(&mut self, outcome: &Move) {
        let (content, run, maths) = (self.content.clone(), &mut self.run, &mut self.world.maths);
        run.moves += u32::from(!matches!(outcome, Move::Nothing));
        let (count, sound) = match outcome {
            Move::Right | Move::Solved => (&mut run.tally.right, &content.sounds.right),
            Move::Wrong(_) => (&mut run.tally.wrong, &content.sounds.wrong),
            _ => return,
        };
        *count = count.saturating_add(1);
        let solved = u32::from(matches!(outcome, Move::Solved));
        (maths.solved, maths.right) = (maths.solved + solved, maths.right + solved);
        self.sound(sound, None, 0.8);
    }

    /// Like [`Play::note`], for an entity's tell. Stars do not ask for those.
    pub(crate) fn note_tell(&mut self, is_right: bool) {
        self.note(&if is_right { Move::Right } else { Move::Wrong(String::new()) });
        self.world.maths.right += u32::from(is_right);
    }

    pub(crate) fn pay_for_a_wrong_answer(&mut self) {
        if !self.forgives() {
            self.run.vitals.lose(*self.content.player.wrong_answer_cost);
            self.world.caught_by = None;
            self.events.push(Event::Hurt { from: None });
        }
    }

    /// Ask before a wrong answer is made to cost health. A perk forgives one on each level.
    pub fn forgives(&mut self) -> bool {
        self.perks().has(Boon::ForgivenAnswer)
            && !std::mem::replace(&mut self.world.maths.forgiven, true)
    }

    pub(crate) fn stars(&self) -> Stars {
        let Maths { offered, solved, .. } = self.world.maths;
        Stars::new(
            &self.run.learner,
            self.run.level,
            solved,
            offered + self.world.plan.chests.len() as u32,
        )
    }
}
