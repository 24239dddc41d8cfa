//! A question as a few answers to pick from, whether it has choices or is typed.

use super::asked::Question;
use super::fair;
use super::marking::Verdict;
use crate::number::Value;
use crate::random::{Choose, Draw, Stream};

/// Tries at a near miss, for each question.
const NEAR_MISSES: usize = 24;

/// A question, and labels of which exactly one answers it.
#[derive(Clone, Debug)]
pub struct Offer {
    pub question: Question,
    /// Each with what the question's marker makes of it.
    pub labels: Vec<(String, Verdict)>,
}

impl Offer {
    /// The answer among its known slips and near misses: `count` labels of at most `longest`
    /// characters. A question with fewer choices offers those that it has. One that is answered by
    /// pointing offers none, since its prompt may name the answer.
    pub fn new(question: Question, count: usize, longest: usize, rng: &mut Stream) -> Option<Self> {
        if question.board().is_some() {
            return None;
        }
        let key = &question.key;
        let fits = |label: &str| label.chars().count() <= longest;
        // A unit is left off every label, or off none.
        let has_room = key.to_string().chars().count() + 2 <= longest;
        let label = |value: &Value| if has_room { key.show(value) } else { key.write(value) };
        let (mut wrong, slips) = wrong_answers(&question, rng);
        let slips = wrong[..slips].iter().filter(|it| fits(&label(it))).count();
        wrong.retain(|it| fits(&label(it)));
        let (right, texts) = (label(key.value()), Vec::from_iter(wrong.iter().map(label)));
        let enough = if key.choices().is_empty() { count } else { count.min(key.choices().len()) };
        if !fits(&right) || wrong.len() + 1 < enough.max(2) {
            return None;
        }
        let others = Vec::from_iter(texts.iter().map(String::as_str));
        let chosen = fair::choose(&[&right], &others, slips, count - 1, rng).into_iter();
        let chosen = chosen.map(|at| (texts[at].clone(), Verdict::Wrong(wrong[at].clone())));
        let mut labels = Vec::from_iter(chosen.chain([(right, Verdict::Right)]));
        rng.shuffle(&mut labels);
        Some(Self { question, labels })
    }

    pub fn right(&self) -> usize {
        self.labels.iter().position(|(_, verdict)| *verdict == Verdict::Right).unwrap_or(0)
    }

    /// The sentence that names the slip behind a label, if one does.
    pub fn slip(&self, label: usize) -> Option<&str> {
        match &self.labels.get(label)?.1 {
            Verdict::Wrong(given) => self.question.slip(given),
            _ => None,
        }
    }
}

/// Different wrong answers, and how many of the first are known slips. The marker has the last word
/// on each, so none is the answer in another form.
pub(super) fn wrong_answers(question: &Question, rng: &mut Stream) -> (Vec<Value>, usize) {
    let key = &question.key;
    if !key.choices().is_empty() {
        let choices = key.choices().iter().map(|choice| Value::from(choice.as_str()));
        return (choices.filter(|it| it != key.value()).collect(), 0);
    }
    // Where nothing is negative, nobody loses a sign.
    let has_signs = question.prompt.contains('−') || key.text().contains('−');
    let has_signs =
        has_signs || question.diagram.as_ref().is_some_and(|it| it.words().contains('−'));
    let places = |text: &str| text.split_once('.').map_or(0, |(_, places)| places.len());
    let is_chance = |value: &Value| {
        question.prompt.contains("probability") && value.numbers().iter().all(|it| *it < 1.into())
    };
    // Nobody would be fooled by 509/9 where the answer is whole, or by one root of two.
    let is_believable = |value: &Value| {
        let (text, right) = (key.write(value), key.text());
        let is_number = matches!(value, Value::Number(_));
        let is_stray = text.contains('/') && !right.contains('/') && !question.prompt.contains('/');
        let is_long = places(&text) > places(&right).max(1) + 1;
        value.numbers().len() == key.value().numbers().len()
            && (has_signs || !text.starts_with('−'))
            && !(is_number && (is_stray || is_long || is_chance(key.value()) && !is_chance(value)))
    };
    let add = |wrong: &mut Vec<Value>, text: &str| {
        let Verdict::Wrong(value) = question.mark(text) else { return };
        let differs = |it: &Value| !it.equals(&value) && key.write(it) != key.write(&value);
        if is_believable(&value) && wrong.iter().all(differs) {
            wrong.push(value);
        }
    };
    let mut wrong = Vec::new();
    for (_, value) in &question.slips {
        add(&mut wrong, &key.write(value));
    }
    let slips = wrong.len();
    // Near misses of the slips too, or the answer would be the one with neighbours.
    for _ in 0..NEAR_MISSES {
        let from = rng.pick(&wrong).filter(|_| rng.form(3) > 0).unwrap_or(key.value());
        if let Some(text) = nudged(&key.write(from), rng) {
            add(&mut wrong, &text);
        }
    }
    (wrong, slips)
}

/// `text` with one of its numbers a little larger or smaller, and as round as it was.
pub(crate) fn nudged(text: &str, rng: &mut Stream) -> Option<String> {
    let in_number = |c: char| c.is_ascii_digit() || c == '.';
    // The ten of standard form is no number to change.
    let open = text.split(" × 10").next()?;
    let starts = open.match_indices(in_number).map(|(at, _)| at);
    let starts = Vec::from_iter(starts.filter(|&at| !open[..at].ends_with(in_number)));
    let (before, rest) = text.split_at(*rng.pick(&starts)?);
    let (number, after) = rest.split_at(rest.find(|c| !in_number(c)).unwrap_or(rest.len()));
    let places = number.split_once('.').map_or(0, |(_, places)| places.len());
    let digits: i64 = number.replace('.', "").parse().ok().filter(|&it| it < 1 << 50)?;
    let units = (0..16).map(|power| 10_i64.pow(power));
    let unit = units.take_while(|&unit| digits % unit == 0 && unit <= digits).last().unwrap_or(1);
    let unit = match digits / unit {
        100.. => unit * rng.one_of(&[1, 10, 10]),
        count @ 15.. if count % 5 == 0 => unit * 5,
        30.. => unit * rng.one_of(&[1, 2, 2, 10]),
        ..4 if unit > 1 => unit / rng.one_of(&[1, 2, 5, 5]),
        _ => unit,
    };
    let moved = digits + unit * rng.signed(1, 3);
    // Nobody writes 1x or −0.
    let least = if after.starts_with(char::is_alphabetic) {
        2
    } else {
        i64::from(text != number || digits > 3)
    };
    let mut written = format!("{moved:0width$}", width = places + 1);
    if places > 0 {
        written.insert(written.len() - places, '.');
    }
    (moved >= least).then(|| format!("{before}{written}{after}"))
}
