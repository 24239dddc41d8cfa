//! A line of maths that is worked a step at a time, by picking plates.
//!
//! Every way through is laid out when it is made, so a valid plate always leads on.

use super::fair;
use crate::diagram::Diagram;
use crate::number::Currency;
use crate::random::{Choose, Stream};

/// An unsolved step always has this many.
pub const PLATES: usize = 4;

/// How many of a step's first wrong plates are known slips, and so are preferred.
const SLIPS: usize = 3;

#[derive(Clone, Copy)]
pub struct SealMaker {
    /// What to do, in at most 30 characters, on any step that does not say.
    pub goal: &'static str,
    /// Makes the first step, of a tier.
    pub make: fn(u32, &mut Stream) -> Step,
}

#[derive(Clone, Debug)]
pub struct Step {
    /// What to do at this step, in at most 30 characters.
    pub goal: Option<String>,
    /// One or two lines of at most 28 characters. Once solved, it is the result.
    pub line: String,
    pub diagram: Option<Diagram>,
    /// A solved step has none.
    pub plates: Vec<Plate>,
}

#[derive(Clone, Debug)]
pub struct Plate {
    /// At most 16 characters.
    pub label: String,
    /// The next step, or why this plate is wrong.
    pub leads: Result<Step, String>,
}

impl Step {
    pub fn solved(line: String) -> Self {
        Self { goal: None, line, diagram: None, plates: Vec::new() }
    }

    pub(crate) fn with_goal(self, goal: impl Into<String>) -> Self {
        Self { goal: Some(goal.into()), ..self }
    }

    /// With its prices in `currency`, and those of every step that it leads to.
    pub fn priced(mut self, currency: Currency) -> Self {
        let price = |text: &str| text.replace('¤', currency.sign());
        let plate = |Plate { label, leads }| Plate {
            label: price(&label),
            leads: leads.map(|next: Self| next.priced(currency)).map_err(|why| price(&why)),
        };
        self.plates = self.plates.into_iter().map(plate).collect();
        Self { goal: self.goal.as_deref().map(price), line: price(&self.line), ..self }
    }

    /// Takes the `right` plates, and fills up with `wrong` ones among which they do not stand out.
    /// Those come likeliest first, each with why it is wrong.
    pub(crate) fn new(
        line: String,
        right: Vec<(String, Step)>,
        wrong: impl IntoIterator<Item = (String, String)>,
        rng: &mut Stream,
    ) -> Self {
        let mut others: Vec<(String, String)> = Vec::new();
        for (label, why) in wrong {
            let mut known = right.iter().map(|it| &it.0).chain(others.iter().map(|it| &it.0));
            if known.all(|known| *known != label) {
                others.push((label, why));
            }
        }
        let valid = Vec::from_iter(right.iter().map(|it| it.0.as_str()));
        let labels = Vec::from_iter(others.iter().map(|it| it.0.as_str()));
        let chosen = fair::choose(&valid, &labels, SLIPS, PLATES - right.len(), rng);
        let wrong = chosen.into_iter().map(|at| others[at].clone());
        let wrong = wrong.map(|(label, why)| Plate { label, leads: Err(why) });
        let right = right.into_iter().map(|(label, next)| Plate { label, leads: Ok(next) });
        let mut plates = Vec::from_iter(right.chain(wrong));
        rng.shuffle(&mut plates);
        Self { plates, ..Self::solved(line) }
    }
}
