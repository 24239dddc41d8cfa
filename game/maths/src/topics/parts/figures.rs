//! What the topics with diagrams share.
//!
//! Each tier has a few ways of asking. A way draws its numbers and then its diagram, and gives up
//! if they make a poor question or leave a label no room. It is then tried again.

pub(in crate::topics) use super::*;
pub(crate) use crate::diagram::{arc, at, heading, rectangle, Ink, Real, Sketch, Spot};

pub type Way = fn(&mut Stream, &mut Work) -> Option<Asked>;

/// Asks in one of a tier's ways.
pub fn by_tier(tiers: [&[Way]; 5], tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let way = rng.one_of(tiers[tier as usize - 1]);
    until_fit(rng, work, way)
}

/// Tries one way of asking until it does not give up.
pub fn until_fit(
    rng: &mut Stream,
    work: &mut Work,
    way: impl Fn(&mut Stream, &mut Work) -> Option<Asked>,
) -> Asked {
    let mut tries = 0;
    loop {
        tries += 1;
        debug_assert!(tries < 2000, "a way of asking hardly ever works");
        *work = Work::default();
        if let Some(asked) = way(rng, work) {
            return asked;
        }
    }
}

/// Gives up, with `?`, unless the numbers drawn are fit to ask about.
pub fn need(fit: bool) -> Option<()> {
    fit.then_some(())
}

/// The `plain` opening with centimetres, or, two times in five, a situation with metres.
pub fn scene<T: Copy>(rng: &mut Stream, plain: T, situations: &[T]) -> (T, &'static str) {
    if rng.form(5) < 2 {
        (rng.one_of(situations), "m")
    } else {
        (plain, "cm")
    }
}

/// Joins sentences, of which the first may be empty.
pub fn after(opening: &str, question: &str) -> String {
    format!("{opening} {question}").trim_start().into()
}

/// `A, B and C`.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} and {last}", items.join(", "))
    }
}

/// `3 + 5 + 2`.
pub fn added(numbers: &[i64]) -> String {
    numbers.iter().map(|&number| num(number)).collect::<Vec<_>>().join(" + ")
}

pub fn measured(value: impl Into<Rational>, unit: &str) -> Key {
    Key::number(value.into()).with_unit(unit)
}

/// A right-angled triangle with whole sides, longest last, that is not too thin to label.
pub fn triple(rng: &mut Stream, longest: i64) -> [i64; 3] {
    const TRIPLES: [[i64; 3]; 5] = [[3, 4, 5], [3, 4, 5], [5, 12, 13], [8, 15, 17], [20, 21, 29]];
    let fits: Vec<_> = TRIPLES.into_iter().filter(|sides| sides[2] <= longest).collect();
    let sides = rng.one_of(&fits);
    let times = rng.int(1, longest / sides[2]);
    let [a, b, c] = sides.map(|side| side * times);
    if rng.coin() {
        [a, b, c]
    } else {
        [b, a, c]
    }
}

pub const ONE_PLACE: &str = "to 1 decimal place";
pub const TAKE_PI: &str = "Take π as 3.142.";

/// `value` to one decimal place, if a pupil who works with `other` in its place gets the same,
/// and neither is near a tie.
pub fn safely_rounded(value: Rational, other: Rational) -> Option<Rational> {
    let (rounded, margin) = (round(value, 1), frac(1, 200));
    let nearby = [value - margin, value + margin, other - margin, other + margin];
    nearby.iter().all(|&near| round(near, 1) == rounded).then_some(rounded)
}

pub fn pi() -> Rational {
    frac(3142, 1000)
}

impl Work {
    /// Writes a reason and the sum that follows from it, and returns the sum's value.
    pub(crate) fn so<T: Into<Rational> + Copy>(&mut self, why: &str, sum: String, value: T) -> T {
        let exact = value.into();
        let ends = (exact * 100_000).is_integer();
        self.step(format!(
            "{why}: {sum} = {}",
            if ends { decimal(exact) } else { fraction(exact) }
        ));
        value
    }

    /// Like [`Self::so`] for a last sum that comes to `times × π + plus`. The key must be the
    /// same with the π of the prompt and with a calculator's.
    pub(crate) fn so_with_pi(
        &mut self,
        why: &str,
        sum: String,
        [times, plus]: [Rational; 2],
        unit: &str,
    ) -> Option<Key> {
        let value = safely_rounded(times * pi() + plus, times * frac(355, 113) + plus)?;
        self.step(format!("{why}: {sum} ≈ {}", places(value, 1)));
        Some(Key::rounded(value, 1).with_unit(unit))
    }

    /// Attaches a sketch and its text alternative, if its labels have room.
    pub(crate) fn show(&mut self, sketch: Sketch, words: impl Into<String>) -> Option<()> {
        self.diagram(sketch.finish(words)?);
        Some(())
    }

    /// Makes a choice of `names`. Each comes with what it means, which explains the right one
    /// and corrects the others.
    pub(crate) fn name_among(&mut self, names: &[(&str, &str)], right: usize) -> Key {
        for &(name, meaning) in names {
            self.slip(name, meaning);
        }
        self.step(names[right].1);
        self.step(format!("So the answer is: {}", names[right].0));
        Key::choice(names[right].0)
    }
}
