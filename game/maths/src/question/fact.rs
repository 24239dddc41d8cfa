//! Maths that is read at a glance: one short line with a gap in it, such as `3/4 of 20 = ?`.
//!
//! It is a [`Question`] whose prompt is that line. Tells, vaults and puzzles are made from it.

use super::asked::Question;
use super::offer::wrong_answers;
use super::topic::Topic;
use crate::number::Value;
use crate::random::{Choose, Stream};

/// The most characters that a fact has, with its answer in the gap.
pub const FACT_WIDTH: usize = 28;

/// Draws at each tier, before an easier one is tried.
const DRAWS: usize = 24;

/// Prompts that become a line by themselves. Each `#` is what stands there in the prompt.
const PLAIN: [(&str, &str); 16] = [
    ("Work out:\n#", "# = ?"),
    ("Work out, in its simplest form:\n#", "# = ?"),
    ("Work out, in standard form:\n#", "# = ?"),
    ("Write this ratio in its simplest form:\n#", "# = ?"),
    ("Write this fraction in its simplest form:\n#", "# = ?"),
    ("Write this as a mixed number:\n#", "# = ?"),
    ("Write this as an ordinary number:\n#", "# = ?"),
    ("Write this in standard form:\n#", "# = ?"),
    ("Write # as a decimal.", "# = ?"),
    ("Write # as a percentage.", "# = ?"),
    ("Write # as a fraction in its simplest form.", "# = ?"),
    ("Find the missing number:\n#", "#"),
    ("What is #?", "# = ?"),
    ("Find n:\n#", "#, so n = ?"),
    ("Find x:\n#", "#, so x = ?"),
    ("Solve for x:\n#", "#, so x = ?"),
];

impl Topic {
    /// A fact of this tier, or of the nearest below that has one short enough.
    pub fn fact(self, tier: u32, rng: &mut Stream) -> Option<Question> {
        // A teacher's questions are not drawn.
        let hardest = if self == Self::PACK { 0 } else { tier };
        let mut tiers = (1..=hardest).rev().flat_map(|tier| [tier; DRAWS]);
        tiers.find_map(|tier| match self.row.fact {
            Some(maker) => Some(self.made_by(maker, tier, rng)).filter(Question::is_short),
            None => self.ask(tier, rng).as_fact(),
        })
    }
}

impl Question {
    /// It as a fact, if its prompt is of a kind that says no more than one line can.
    pub fn as_fact(mut self) -> Option<Self> {
        let line = |(prompt, line): &(&str, &str)| {
            let (before, after) = prompt.split_once('#')?;
            let middle = self.prompt.strip_prefix(before)?.strip_suffix(after)?;
            let is_wordy = middle.contains('\n') || middle.starts_with("the ");
            (!is_wordy).then(|| line.replace('#', middle))
        };
        self.prompt = PLAIN.iter().find_map(line)?;
        // A wrong choice may be equal, and wrong only in its form.
        let is_typed = self.key.choices().is_empty();
        (is_typed && self.diagram.is_none() && self.is_short()).then_some(self)
    }

    fn is_short(&self) -> bool {
        let has_gap = self.prompt.matches('?').count() == 1;
        has_gap && self.stating(self.key.value()).chars().count() <= FACT_WIDTH
    }

    /// A fact's line with `value` in its gap.
    pub fn stating(&self, value: &Value) -> String {
        self.prompt.replace('?', &self.key.show(value))
    }

    /// A wrong answer for a fact's gap: a known slip's, or else a near miss.
    pub fn falsehood(&self, rng: &mut Stream) -> Option<Value> {
        let (wrong, slips) = wrong_answers(self, rng);
        // One that is written in another way would be seen without any maths.
        let signs = |it: &Value| self.key.write(it).replace(|c| matches!(c, '0'..='9' | '−'), "");
        let fits = |(_, it): &(usize, Value)| self.stating(it).chars().count() <= FACT_WIDTH;
        let mut wrong = Vec::from_iter(wrong.into_iter().enumerate().filter(fits));
        rng.shuffle(&mut wrong);
        let rank = |(at, it): &(usize, Value)| (signs(it) != signs(self.key.value()), *at >= slips);
        wrong.into_iter().min_by_key(rank).map(|(_, it)| it)
    }
}
