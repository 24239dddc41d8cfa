//! What a topic notes down while it makes a question: steps, slips and a diagram.

use super::fair;
use super::key::Key;
use crate::diagram::Diagram;
use crate::number::written::narrow;
use crate::number::Value;
use crate::random::Stream;

/// The characters that a line of the dialog holds.
const WIDTH: usize = 44;

pub const WRONG_SIGN: &str = "That is the right size with the wrong sign.";
pub const WRONG_END: &str = "Check the end: ≤ and ≥ include it, but < and > leave it out.";
pub const WRONG_DIRECTION: &str =
    "That points the wrong way: the open side faces the larger number.";

/// Each a sentence, and the answer that the slip gives.
type Slips = Vec<(String, Value)>;

#[derive(Default)]
pub struct Work {
    steps: Vec<String>,
    reason: Option<String>,
    slips: Slips,
    /// How many of the slips become choices, if not simply the first.
    offered: Option<usize>,
    diagram: Option<Diagram>,
}

impl Work {
    /// Gives the reason for the next step: in front of it if there is room, or else above it.
    pub(crate) fn why(&mut self, reason: impl Into<String>) -> &mut Self {
        self.reason = Some(reason.into());
        self
    }

    /// Writes a line of the solution, unless it would repeat the last.
    pub(crate) fn step(&mut self, step: impl Into<String>) {
        let mut step = step.into();
        if let Some(reason) = self.reason.take() {
            let both = format!("{reason}: {step}");
            if both.chars().count() <= WIDTH {
                step = both;
            } else {
                self.steps.push(reason + ".");
            }
        }
        if self.steps.last() != Some(&step) {
            self.steps.push(step);
        }
    }

    /// Notes that the slip which `sentence` names would end in `value`. Of two that agree, the
    /// first is named. Where the key is a choice, each slip is another, and where it is algebra,
    /// a slip is given as text. A number can be reached
    /// by chance, so a sentence says what gives that number, and accuses nobody.
    pub(crate) fn slip(&mut self, value: impl Into<Value>, sentence: impl Into<String>) {
        self.slips.push((sentence.into(), value.into()));
    }

    /// Has only `count` of the slips offered: those among which the key does not stand out.
    pub(crate) fn offer_only(&mut self, count: usize) {
        self.offered = Some(count);
    }

    pub(crate) fn diagram(&mut self, diagram: Diagram) {
        self.diagram = Some(diagram);
    }

    /// The key with its choices, the solution, and the slips that do not reach the key by luck.
    pub(super) fn finish(
        self,
        mut key: Key,
        rng: &mut Stream,
    ) -> (Key, String, Slips, Option<Diagram>) {
        let mut slips = Slips::new();
        for (sentence, value) in self.slips.into_iter().chain(wrong_sign(&key)) {
            let value = key.as_answered(value);
            if !value.equals(key.value()) && slips.iter().all(|(_, known)| !known.equals(&value)) {
                slips.push((sentence, value));
            }
        }
        if let Some(count) = self.offered {
            let texts = Vec::from_iter(slips.iter().map(|(_, value)| value.to_string()));
            let texts = Vec::from_iter(texts.iter().map(String::as_str));
            let chosen = fair::choose(&[&key.text()], &texts, 0, count, rng);
            slips = chosen.into_iter().map(|at| slips[at].clone()).collect();
        }
        slips.iter().for_each(|(_, value)| key.offer(value));
        if !key.choices().is_empty() {
            slips.truncate(key.choices().len() - 1);
        }
        (key.shuffled(rng), self.steps.join("\n"), slips, self.diagram)
    }
}

/// The slip that any one number allows.
pub(super) fn wrong_sign(key: &Key) -> Option<(String, Value)> {
    let Value::Number(number) = key.value() else { return None };
    let negated = narrow(-i128::from(*number.numer()), i128::from(*number.denom()))?;
    (negated != *number).then(|| (WRONG_SIGN.into(), negated.into()))
}

/// The slips that any one inequality allows.
pub(super) fn wrong_relations(key: &Key) -> Slips {
    const SIGNS: [&str; 4] = ["<", "≤", ">", "≥"];
    let text = if let Value::Algebra(algebra) = key.value() { algebra.text() } else { "" };
    let is_single = text.matches(['<', '≤', '>', '≥']).count() == 1;
    let Some(sign) = SIGNS.iter().position(|sign| is_single && text.contains(sign)) else {
        return Slips::new();
    };
    let slip = |(other, why): (usize, &str)| {
        (why.into(), key.as_answered(text.replace(SIGNS[sign], SIGNS[other]).into()))
    };
    [(sign ^ 2, WRONG_DIRECTION), (sign ^ 1, WRONG_END)].map(slip).into()
}
