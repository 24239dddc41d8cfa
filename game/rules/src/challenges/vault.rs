//! A vault's code of two digits, ▲ and ●, and the clues that chests give to it.
//!
//! Each clue is a straight line through the code and no two are parallel, so any two fix it.

use super::lesson::Lesson;
use super::marking::Marker;
use crate::seed::{Concern, Stream};
use maths::learning::{Asker, Learner};
use maths::question::{Question, Topic, Verdict};
use maths::random::Draw;

impl Lesson<'_> {
    pub fn has_vault(self) -> bool {
        Vault::new(self, 0).is_some()
    }
}

const SYMBOLS: [char; 2] = ['▲', '●'];

/// How many of each symbol a clue has.
type Clue = [i64; 2];

/// Easiest first.
const CLUES: [Clue; 12] = [
    [2, 0],
    [1, 1],
    [1, -1],
    [0, 3],
    [2, 1],
    [1, 2],
    [3, 1],
    [2, -1],
    [1, 3],
    [3, 2],
    [2, 3],
    [3, -2],
];

/// For each tier, the two of [`CLUES`] that are found first. Those that follow are easier, so
/// each further chest is worth opening.
const FIRST: [[usize; 2]; 5] = [[0, 1], [1, 2], [4, 1], [9, 7], [10, 11]];

#[derive(Clone, Debug)]
pub struct Vault {
    marker: Marker,
    rng: Stream,
    digits: [i64; 2],
    found: usize,
}

impl Vault {
    /// Chests beyond this many have no clue to give.
    pub const MOST_CLUES: usize = CLUES.len();

    /// The level's `index`th vault, with no clue found.
    pub fn new(lesson: Lesson, index: u32) -> Option<Self> {
        let mut rng = lesson.stream(Concern::Vaults, index);
        let suits =
            |topic: Topic| ["linear-equation", "simultaneous-equations"].contains(&topic.id);
        let chosen = lesson.choose(Asker::Vault, suits, &mut rng, |_, _| Some(()));
        let mut marker = chosen.map(|it| it.0).or_else(|| lesson.arithmetic(Asker::Vault))?;
        if marker.topic.id == "arithmetic" {
            // Harder pairs take algebra.
            marker.tier = marker.tier.min(2);
        }
        Some(Self { digits: draw(&mut rng, [0; 2]), marker, rng, found: 0 })
    }

    /// The clue in a chest that has just been opened, if one is left.
    pub fn find_clue(&mut self) -> Option<String> {
        let known = self.found;
        self.found = Self::MOST_CLUES.min(known + 1);
        self.clues().into_iter().nth(known)
    }

    /// Those found so far, each of at most 20 characters. They change after a wrong answer.
    pub fn clues(&self) -> Vec<String> {
        self.known().into_iter().map(|clue| self.write(CLUES[clue], SYMBOLS)).collect()
    }

    /// What the answer dialog asks, with the two easiest clues found. `None` until there are two.
    pub fn question(&self) -> Option<Question> {
        let mut known = self.known();
        known.sort_unstable();
        let &[first, second] = known.first_chunk()?;
        let pair = [CLUES[first], CLUES[second]];
        let [first, second] = pair.map(|clue| self.write(clue, SYMBOLS));
        let prompt = format!("{first}\n{second}\nType the two-digit code: ▲ then ●.");
        Some(self.marker.question(prompt, self.code().into(), self.solve(pair)))
    }

    /// Marks `text` as a lock does, or gives `None` while there is no question. A wrong answer
    /// shows the code, so the code changes, and the clues found change with it.
    pub fn answer(&mut self, text: &str, seconds: f32, learner: &mut Learner) -> Option<Verdict> {
        let question = self.question()?;
        let verdict = question.mark(text);
        let swapped = verdict == Verdict::Wrong((10 * self.digits[1] + self.digits[0]).into());
        let why = swapped.then(|| "Those are the right digits, but ▲ comes first.".to_owned());
        self.marker.record(self.marker.answer(&question, &verdict, why, seconds), learner);
        if let Verdict::Wrong(_) = verdict {
            self.digits = draw(&mut self.rng, self.digits);
        }
        Some(verdict)
    }

    fn code(&self) -> i64 {
        10 * self.digits[0] + self.digits[1]
    }

    fn known(&self) -> Vec<usize> {
        let first = FIRST[self.marker.tier as usize - 1];
        let rest = (0..CLUES.len()).filter(|clue| !first.contains(clue));
        first.into_iter().chain(rest).take(self.found).collect()
    }

    fn total(&self, [a, b]: Clue) -> i64 {
        a * self.digits[0] + b * self.digits[1]
    }

    /// The way round in which its total is not negative.
    fn upright(&self, clue: Clue) -> Clue {
        clue.map(|count| if self.total(clue) < 0 { -count } else { count })
    }

    /// There is always a ×, because 2▲ could be read as a number of two digits.
    fn write(&self, clue: Clue, names: [char; 2]) -> String {
        let clue = self.upright(clue);
        let term = |i: usize| match clue[i].abs() {
            1 => names[i].to_string(),
            count => format!("{count} × {}", names[i]),
        };
        let left = match clue {
            [2, 0] => format!("{0} + {0}", names[0]),
            [_, 0] => term(0),
            [0, _] => term(1),
            [..0, _] => format!("{} − {}", term(1), term(0)),
            [_, ..0] => format!("{} − {}", term(0), term(1)),
            _ => format!("{} + {}", term(0), term(1)),
        };
        format!("{left} = {}", self.total(clue))
    }

    /// Gets rid of ●, then puts ▲ back in.
    fn solve(&self, pair: [Clue; 2]) -> String {
        let [one, other] = pair.map(|clue| self.upright(clue));
        let [triangle, circle] = self.digits;
        let mut lines = Vec::new();
        let alone = if one[1] == 0 {
            one
        } else {
            let (m, n) = if one[1].abs() == other[1].abs() {
                (1, 1)
            } else {
                (other[1].abs(), one[1].abs())
            };
            let sign = if one[1] * other[1] < 0 { 1 } else { -1 };
            let count = m * one[0] + sign * n * other[0];
            let times =
                |by, name: &str| if by == 1 { name.into() } else { format!("{by} × {name}") };
            let (first, second) = (times(m, "first"), times(n, "second"));
            lines.push(match (sign, count) {
                (1, _) => format!("Add the clues: {first} + {second}"),
                (_, 0..) => format!("Subtract the clues: {first} − {second}"),
                _ => format!("Subtract the clues: {second} − {first}"),
            });
            [count.abs(), 0]
        };
        lines.push(match alone {
            [1, _] => format!("▲ = {triangle}"),
            _ => format!("{}, so ▲ = {triangle}", self.write(alone, SYMBOLS)),
        });
        let filled = self.write(other, [char::from(b'0' + triangle as u8), SYMBOLS[1]]);
        lines.push(format!("{filled}, so ● = {circle}"));
        lines.push(format!("Code = {}", self.code()));
        lines.join("\n")
    }
}

/// Two digits that differ from each other and from the `old` ones. Neither is 0, which would be
/// lost from the front of a number.
fn draw(rng: &mut Stream, old: [i64; 2]) -> [i64; 2] {
    let triangle = rng.such_that(1, 9, |digit| digit != old[0]);
    [triangle, rng.such_that(1, 9, |digit| digit != old[1] && digit != triangle)]
}
