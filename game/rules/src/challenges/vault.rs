//! A vault's code of two digits, ▲ and ●, and the clues that chests give to it.
//!
//! Each clue is a straight line through the code and no two are parallel, so any two fix it. A
//! course with neither equations nor arithmetic has two clues: facts, each with one digit hidden.

use super::lesson::Lesson;
use super::marking::Marker;
use crate::seed::{Choose, Concern, Stream};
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
    /// One for each digit, in place of the lines.
    facts: Option<[Fact; 2]>,
    found: usize,
}

/// A true statement, and that with one digit of its answer hidden.
#[derive(Clone, Debug)]
struct Fact {
    whole: String,
    clue: String,
    digit: i64,
}

impl Fact {
    /// Its digit is not 0, and none of those `taken`.
    fn draw(marker: &Marker, symbol: char, taken: [i64; 2], rng: &mut Stream) -> Option<Self> {
        marker.find_fact(rng, |fact, rng| {
            // Another digit might make another of its choices true.
            let text = Some(fact.key.to_string()).filter(|_| fact.key.choices().is_empty())?;
            let digit = |(at, c): (usize, char)| Some((at, i64::from(c.to_digit(10)?)));
            let digits = text.split(" × 10").next()?.char_indices().filter_map(digit);
            let digits = Vec::from_iter(digits.filter(|(_, it)| *it != 0 && !taken.contains(it)));
            let &(at, digit) = rng.pick(&digits)?;
            let hidden = format!("{}{symbol}{}", &text[..at], &text[at + 1..]);
            let [whole, clue] = [text, hidden].map(|it| fact.prompt.replace('?', &it));
            Some(Self { whole, clue, digit })
        })
    }

    /// Their digits differ from each other and from the `old` ones.
    fn pair(marker: &Marker, old: [i64; 2], rng: &mut Stream) -> Option<[Self; 2]> {
        let first = Self::draw(marker, SYMBOLS[0], [old[0]; 2], rng)?;
        let second = Self::draw(marker, SYMBOLS[1], [old[1], first.digit], rng)?;
        Some([first, second])
    }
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
        let Some(mut marker) = chosen.map(|it| it.0).or_else(|| lesson.arithmetic(Asker::Vault))
        else {
            let pair = |marker: &Marker, rng: &mut Stream| Fact::pair(marker, [0; 2], rng);
            let (marker, facts) = lesson.choose(Asker::Vault, |_| true, &mut rng, pair)?;
            let digits = facts.each_ref().map(|fact| fact.digit);
            return Some(Self { digits, facts: Some(facts), marker, rng, found: 0 });
        };
        if marker.topic.id == "arithmetic" {
            // Harder pairs take algebra.
            marker.tier = marker.tier.min(2);
        }
        Some(Self { digits: draw(&mut rng, [0; 2]), facts: None, marker, rng, found: 0 })
    }

    /// The clue in a chest that has just been opened, if one is left.
    pub fn find_clue(&mut self) -> Option<String> {
        let known = self.found;
        self.found = Self::MOST_CLUES.min(known + 1);
        self.clues().into_iter().nth(known)
    }

    /// Those found so far, each of at most 28 characters. They change after a wrong answer.
    pub fn clues(&self) -> Vec<String> {
        if let Some(facts) = &self.facts {
            return facts.iter().take(self.found).map(|fact| fact.clue.clone()).collect();
        }
        self.known().into_iter().map(|clue| self.write(CLUES[clue], SYMBOLS)).collect()
    }

    /// What the answer dialog asks, with the two easiest clues found. `None` until there are two.
    pub fn question(&self) -> Option<Question> {
        let mut known = self.known();
        known.sort_unstable();
        let &[first, second] = known.first_chunk()?;
        let pair = [CLUES[first], CLUES[second]];
        let ([first, second], solution, what) = match &self.facts {
            Some(facts @ [first, second]) => (
                facts.each_ref().map(|fact| fact.clue.clone()),
                format!("{}\n{}\nCode = {}", first.whole, second.whole, self.code()),
                "two hidden digits",
            ),
            None => {
                (pair.map(|clue| self.write(clue, SYMBOLS)), self.solve(pair), "two-digit code")
            }
        };
        let prompt = format!("{first}\n{second}\nType the {what}: ▲ then ●.");
        Some(self.marker.question(prompt, self.code().into(), solution))
    }

    /// Marks `text` as a lock does, or gives `None` while there is no question. A wrong answer
    /// shows the code, so the code changes, and the clues found change with it.
    pub fn answer(&mut self, text: &str, seconds: f32, learner: &mut Learner) -> Option<Verdict> {
        let question = self.question()?;
        let verdict = question.mark(text);
        let swapped = verdict == Verdict::Wrong((10 * self.digits[1] + self.digits[0]).into());
        let why = swapped.then(|| "Those are the right digits, but ▲ comes first.".to_owned());
        self.marker.record(self.marker.answer(&question, &verdict, why, seconds), learner);
        match (&verdict, &self.facts) {
            (Verdict::Wrong(_), None) => self.digits = draw(&mut self.rng, self.digits),
            (Verdict::Wrong(_), Some(_)) => {
                if let Some(facts) = Fact::pair(&self.marker, self.digits, &mut self.rng) {
                    self.digits = facts.each_ref().map(|fact| fact.digit);
                    self.facts = Some(facts);
                }
            }
            _ => {}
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
