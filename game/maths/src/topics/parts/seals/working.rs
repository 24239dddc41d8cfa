//! A seal that is worked by filling one gap after another.

use super::over;
use crate::diagram::Diagram;
use crate::question::nudged;
use crate::topics::parts::*;

/// With fewer wrong plates than this to choose from, a gap gets near misses.
const ENOUGH: usize = 6;

/// A problem, and the rows of its working. Each row has a `?`, and is shown under the problem.
pub struct Working {
    problem: String,
    diagram: Option<Diagram>,
    gaps: Vec<Gap>,
}

pub struct Gap {
    goal: String,
    line: String,
    right: String,
    /// The value of `right`, if it is a number.
    value: Option<Rational>,
    wrong: Vec<(String, String)>,
    has_near_misses: bool,
}

impl Working {
    /// An empty `problem` suits rows that say it all themselves.
    pub fn new(problem: impl Into<String>) -> Self {
        Self { problem: problem.into(), diagram: None, gaps: Vec::new() }
    }

    pub fn showing(self, diagram: Diagram) -> Self {
        Self { diagram: Some(diagram), ..self }
    }

    /// A gap for a number.
    pub fn gap(&mut self, goal: &str, row: String, answer: impl Into<Rational>) -> &mut Gap {
        let answer = answer.into();
        let gap = self.term(goal, row, decimal(answer));
        gap.value = Some(answer);
        gap
    }

    /// A gap for a term, or anything else that is wrong with any of its numbers changed.
    pub fn term(&mut self, goal: &str, row: String, right: String) -> &mut Gap {
        let gap = self.choice(goal, row, right);
        gap.has_near_misses = true;
        gap
    }

    /// A gap whose wrong plates will all be given: three at least.
    pub fn choice(&mut self, goal: &str, row: String, right: String) -> &mut Gap {
        let line = format!("{}\n{row}", self.problem).trim().into();
        let (goal, wrong, last) = (goal.into(), Vec::new(), self.gaps.len());
        self.gaps.push(Gap { goal, line, right, value: None, wrong, has_near_misses: false });
        &mut self.gaps[last]
    }

    /// A gap for a fraction as it stands, and the top and bottom that each slip gives.
    pub fn fraction(
        &mut self,
        goal: &str,
        row: String,
        right: [i64; 2],
        slips: &[([i64; 2], &str)],
    ) {
        let gap = self.choice(goal, row, over(right[0], right[1]));
        let mut wrong = slips.to_vec();
        for [top, bottom] in slips.iter().map(|it| it.0).chain([right]) {
            wrong.extend([1, -1, 2, -2, 3].map(|by| ([top + by, bottom], "")));
        }
        for ([top, bottom], why) in wrong {
            if top > 0 && bottom > 0 && top * right[1] != bottom * right[0] {
                gap.wrong(over(top, bottom), why);
            }
        }
    }

    /// The first step. The last leads to `result`.
    pub fn ending(self, result: String, rng: &mut Stream) -> Step {
        self.leading_to(Step::solved(result), rng)
    }

    pub fn leading_to(self, last: Step, rng: &mut Stream) -> Step {
        self.gaps.into_iter().rev().fold(last, |next, gap| Step {
            diagram: self.diagram.clone(),
            ..gap.leading_to(next, rng)
        })
    }
}

impl Gap {
    /// Notes the number that a slip gives, unless nobody would believe it.
    pub fn slip(&mut self, value: impl Into<Rational>, why: &str) -> &mut Self {
        let value = value.into();
        let places = self.value.and_then(places_of).unwrap_or(0);
        let is_short = places_of(value).is_some_and(|has| has <= places + 1);
        if is_short && (value > int(0) || self.line.contains('−') || self.right.contains('−')) {
            self.wrong(decimal(value), why);
        }
        self
    }

    /// Notes the answer with its point in other places.
    pub fn shifted(&mut self, why: &str) -> &mut Self {
        for power in [1, -1, 2, -2, 3, -3] {
            let label = decimal(self.value.unwrap_or_default() * ten_to(power));
            self.wrong(label, why);
        }
        self
    }

    pub fn wrong(&mut self, label: String, why: &str) -> &mut Self {
        if label != self.right && self.wrong.iter().all(|(known, _)| *known != label) {
            let why = match why {
                "" => format!("It is not {label}. Check the arithmetic."),
                why => why.into(),
            };
            self.wrong.push((label, why));
        }
        self
    }

    fn leading_to(mut self, next: Step, rng: &mut Stream) -> Step {
        let tries = if self.has_near_misses && self.wrong.len() < ENOUGH { 60 } else { 0 };
        for _ in 0..tries {
            let from = rng.pick(&self.wrong).filter(|_| rng.form(3) == 0).map(|it| &it.0);
            let near = nudged(from.unwrap_or(&self.right), rng);
            // 4.50 may be the answer in disguise.
            let near = near.filter(|it| !(it.contains('.') && it.ends_with('0')));
            if let Some(near) = near.filter(|_| self.wrong.len() < 2 * ENOUGH) {
                self.wrong(near, "");
            }
        }
        Step::new(self.line, vec![(self.right, next)], self.wrong, rng).with_goal(self.goal)
    }
}
