//! A number line. Its own units are steps from its left end.

use super::board::Aim;
use super::shapes::Ink;
use super::sketch::Sketch;
use super::spot::{at, Real};
use super::ticks::Ticks;

const LENGTH: f64 = 206.0;

impl Sketch {
    /// With `numbers` under some of its ticks.
    pub fn number_line(ticks: Ticks, numbers: &[(i64, String)]) -> Self {
        let mut sketch = Self::scaled(at(LENGTH / ticks.steps.real(), 1));
        sketch.line(&[at(0, 0), at(ticks.steps, 0)], Ink::Main);
        for tick in 0..=ticks.steps {
            let half = if numbers.iter().any(|number| number.0 == tick) { 10 } else { 6 };
            sketch.line(&[at(tick, -half), at(tick, half)], Ink::Main);
        }
        numbers.iter().for_each(|(tick, number)| sketch.write(at(*tick, -22), number));
        sketch
    }

    /// Has the answer pointed out on a number line.
    pub fn answer_on_line(&mut self, ticks: Ticks) {
        self.pointed = Some((Aim::Number, ticks, at(0, 0)));
    }

    /// An arrow that comes down on a tick of a number line.
    pub fn pointer(&mut self, tick: i64) {
        let (tip, barb) = (at(tick, 11), 5.0 / self.boxed(at(1, 0)).x);
        self.line(&[at(tick, 38), tip], Ink::Accent);
        self.line(&[tip + at(-barb, 8), tip, tip + at(barb, 8)], Ink::Accent);
    }
}
