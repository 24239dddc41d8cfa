//! A line of maths that is worked a step at a time, by picking plates.
//!
//! Every way through is laid out when it is made, so a valid plate always leads on.

use crate::random::{Choose, Stream};

/// An unsolved step always has this many.
pub const PLATES: usize = 4;

#[derive(Clone, Copy)]
pub struct SealMaker {
    /// What to do, in at most 24 characters.
    pub goal: &'static str,
    /// Makes the first step, of a tier.
    pub make: fn(u32, &mut Stream) -> Step,
}

#[derive(Clone, Debug)]
pub struct Step {
    /// At most 16 characters. Once solved, it is the result.
    pub line: String,
    /// A solved step has none.
    pub plates: Vec<Plate>,
}

#[derive(Clone, Debug)]
pub struct Plate {
    /// At most 5 characters.
    pub label: String,
    /// The next step, or why this plate is wrong.
    pub leads: Result<Step, String>,
}

impl Step {
    pub(crate) fn solved(line: String) -> Self {
        Self { line, plates: Vec::new() }
    }

    /// Takes the `right` plates, and fills up with the first of the `wrong` ones that differ.
    pub(crate) fn new(
        line: String,
        right: Vec<(String, Step)>,
        wrong: impl IntoIterator<Item = (String, String)>,
        rng: &mut Stream,
    ) -> Self {
        let mut plates: Vec<_> =
            right.into_iter().map(|(label, next)| Plate { label, leads: Ok(next) }).collect();
        for (label, why) in wrong {
            if plates.len() < PLATES && plates.iter().all(|plate| plate.label != label) {
                plates.push(Plate { label, leads: Err(why) });
            }
        }
        rng.shuffle(&mut plates);
        Self { line, plates }
    }
}
