//! Puzzles in which some of the switches together must make a target.

use super::{distinct, Answer, Marker, Round, Rule, Switch};
use crate::seed::{Choose, Stream};
use maths::number::written::{decimal, int};
use maths::question::{Amounts, Key};
use maths::random::Draw;

#[derive(Clone, Copy, Debug)]
enum Part {
    Add(i64),
    Take(i64),
    TakePercent(i64),
}

#[derive(Clone, Debug)]
pub struct Total {
    /// How its numbers are written. They are all counted in its unit.
    amounts: Amounts,
    start: i64,
    parts: Vec<Part>,
    /// The switches that the target was made from. Any others that make it count too.
    solution: Vec<bool>,
}

impl Total {
    fn new(
        amounts: Amounts,
        start: i64,
        parts: Vec<Part>,
        needed: usize,
        rng: &mut Stream,
    ) -> Self {
        let mut solution: Vec<bool> = (0..parts.len()).map(|i| i < needed).collect();
        rng.shuffle(&mut solution);
        Self { amounts, start, parts, solution }
    }

    fn write(&self, count: i64) -> String {
        (self.amounts.write)(self.amounts.unit * count)
    }

    /// The value after each part that is `on`.
    fn values(&self, on: &[bool]) -> Vec<i64> {
        let mut values = vec![self.start];
        for (part, _) in self.parts.iter().zip(on).filter(|(_, &on)| on) {
            let value = values[values.len() - 1];
            values.push(match *part {
                Part::Add(amount) => value + amount,
                Part::Take(amount) => value - amount,
                Part::TakePercent(percent) => value * (100 - percent) / 100,
            });
        }
        values
    }

    fn value(&self, on: &[bool]) -> i64 {
        self.values(on).pop().unwrap_or(self.start)
    }

    fn target(&self) -> i64 {
        self.value(&self.solution)
    }

    fn working(&self, on: &[bool]) -> String {
        let values = self.values(on).into_iter().filter(|&value| value != 0);
        let added = self.parts.iter().zip(on).filter_map(|part| match part {
            (Part::Add(amount), true) => Some(self.write(*amount)),
            _ => None,
        });
        if added.clone().next().is_none() {
            return Vec::from_iter(values.map(|value| self.write(value))).join(" → ");
        }
        let start = (self.start != 0).then(|| self.write(self.start));
        let added = Vec::from_iter(start.into_iter().chain(added));
        format!("{} = {}", added.join(" + "), self.write(self.value(on)))
    }

    fn labels(&self) -> Vec<String> {
        let label = |part: &Part| match part {
            Part::Add(amount) if self.amounts.whole.is_some() => self.write(*amount),
            Part::Add(amount) => format!("{} A", self.write(*amount)),
            Part::Take(amount) => format!("−{}", self.write(*amount)),
            Part::TakePercent(percent) => format!("−{percent}%"),
        };
        self.parts.iter().map(label).collect()
    }

    fn round(self, board: String) -> Round {
        Round::new(board, self.labels().into_iter(), Rule::Total(self))
    }

    /// What should be off goes off first, so the target is never passed.
    pub fn next_move(&self, switches: &[Switch]) -> Option<usize> {
        let on: Vec<bool> = switches.iter().map(|switch| switch.on).collect();
        let astray = (0..on.len()).filter(|&i| on[i] != self.solution[i]);
        astray.min_by_key(|&i| !on[i]).filter(|_| self.value(&on) != self.target())
    }

    /// `None` while the target is still ahead. Passing it puts every switch off.
    pub fn press(
        &self,
        switch: usize,
        switches: &mut [Switch],
        asked: &str,
        marker: &Marker,
    ) -> Option<Answer> {
        switches[switch].on ^= true;
        let on: Vec<bool> = switches.iter().map(|switch| switch.on).collect();
        let (value, target) = (self.value(&on), self.target());
        if (value - self.start).abs() < (target - self.start).abs() {
            return None;
        }
        let why = (value != target).then(|| {
            let [value, target] = [value, target].map(|count| self.write(count));
            switches.iter_mut().for_each(|switch| switch.on = false);
            let working = format!("{}, not {target}.", self.working(&on));
            let fits = working.chars().count() <= 44;
            if fits {
                working
            } else {
                format!("That makes {value}, not {target}.")
            }
        });
        let prompt = format!("{asked}\n{}", self.labels().join(", "));
        let (key, given) = (Key::choice(self.write(target)), self.write(value).into());
        Some((marker.question(prompt, key, self.working(&self.solution)), given, why))
    }
}

/// The topic's, or else whole numbers of one order of size, so that none is a target by itself.
fn amounts(marker: &Marker, rng: &mut Stream) -> Amounts {
    let range = [(6, 17), (11, 32), (21, 59), (35, 99), (105, 299)][marker.tier as usize - 1];
    let plain = Amounts { range, unit: int(1), write: decimal, whole: None };
    marker.topic.amounts.map_or(plain, |amounts| amounts(marker.tier, rng))
}

fn draw(Amounts { range: (low, high), .. }: Amounts, count: usize, rng: &mut Stream) -> Vec<i64> {
    distinct(count, || rng.int(low, high))
}

pub fn breakers(marker: &Marker, count: usize, rng: &mut Stream) -> Round {
    let amounts = amounts(marker, rng);
    let parts = draw(amounts, count, rng).into_iter().map(Part::Add).collect();
    let mut total = Total::new(amounts, 0, parts, 3, rng);
    let board = match amounts.whole {
        Some((whole, name)) => {
            total.start = (int(whole) / amounts.unit).to_integer() - total.target();
            format!("Throw the angles that make\n{name} with {}.", total.write(total.start))
        }
        None => format!("Throw the breakers that\nadd up to {} A.", total.write(total.target())),
    };
    total.round(board)
}

pub fn drain(marker: &Marker, count: usize, rng: &mut Stream) -> Round {
    let amounts = amounts(marker, rng);
    let (start, parts, how): (i64, Vec<Part>, _) = if marker.topic.id == "percentages" {
        let sizes = &[50, 25, 20, 10, 75, 40, 60, 80, 30][..4 + marker.tier as usize];
        let percents = distinct(count, || rng.one_of(sizes));
        // Whatever valves are opened, in whatever order, the water is a whole number.
        let whole = |percent: &i64| (1..=100).find(|n| n * percent % 100 == 0).unwrap_or(100);
        let unit: i64 = percents.iter().map(whole).product();
        let start = unit * rng.int(1, (1000 / unit).max(1));
        (
            start,
            percents.into_iter().map(Part::TakePercent).collect(),
            "\nEach takes from what's left.",
        )
    } else {
        let drawn = draw(amounts, count, rng);
        let start = drawn.iter().sum::<i64>() + rng.int(5, 40);
        (start, drawn.into_iter().map(Part::Take).collect(), "")
    };
    let needed = if marker.tier < 4 { 2 } else { rng.one_of(&[2, 3]) };
    let total = Total::new(amounts, start, parts, needed, rng);
    let [start, target] = [start, total.target()].map(|count| total.write(count));
    total.round(format!("Open the valves that drain\n{start} m³ to {target} m³.{how}"))
}
