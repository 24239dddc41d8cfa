//! Which of a dot and a comma is the decimal mark.
//!
//! `1,500` and `1.500` have two readings, and so has `5,0`, which may be a pair of roots. The rest
//! of the file may tell which is meant. If it does not, the teacher is asked.

use crate::import::formats::draft::Drafts;
use crate::import::text::cell::{is_answer, mentions};
use maths::number::typed::ungroup;
use std::ops::Range;

/// Words of a question whose answer may well be more than one number.
const SEVERAL: &str = "roots solutions values numbers terms factors multiples both list order \
    respectively coordinate co-ordinate point intersect vertex vector";

/// What one file shows about its way of writing numbers.
#[derive(Clone, Copy)]
pub struct Marks {
    /// Whether the decimal mark is a comma, if the teacher has said.
    said: Option<bool>,
    /// The same, if other answers give it away.
    proven: Option<bool>,
    separator: Option<u8>,
}

/// What a run of digits and marks can be.
struct Run {
    /// One number, where the decimal mark is a comma, and where it is a dot.
    with_comma: Option<String>,
    with_dot: Option<String>,
    list: Option<String>,
}

impl Marks {
    /// For numbers that were not typed, or whose format prescribes a dot.
    pub const EXACT: Self = Self { said: Some(false), proven: None, separator: None };

    pub fn new(drafts: &Drafts, separator: Option<u8>, said: Option<bool>) -> Self {
        let typed = drafts.iter().flat_map(|(_, draft)| draft).filter(|draft| !draft.exact);
        let answers = typed.map(|draft| draft.answer.as_str()).filter(|it| is_answer(it));
        let all = answers.flat_map(|text| runs(text).map(|run| Run::of(text, run)));
        let mut signs = all.filter_map(|run| match run {
            Run { with_comma: None, with_dot: Some(_), list: None } => Some(false),
            Run { with_comma: Some(_), with_dot: None, list } => {
                (list.is_none() || separator == Some(b';')).then_some(true)
            }
            _ => None,
        });
        let proven = signs.next().filter(|&first| signs.all(|sign| sign == first));
        Self { said, proven, separator }
    }

    /// `answer` with a dot for each decimal mark, no thousands marks, and `, ` in a list. It is
    /// given as if any comma that is in doubt were a decimal one, and as if it were not.
    pub fn readings(&self, answer: &str, question: &str) -> Option<[String; 2]> {
        let (mut both, mut done) = ([String::new(), String::new()], 0);
        for range in runs(answer) {
            let (digits, run) = (&answer[range.clone()], Run::of(answer, range.clone()));
            let known = self.said.or_else(|| self.is_comma(&run, digits, answer, question));
            let Run { with_comma, with_dot, list } = run;
            let with_comma = with_comma.or(list.clone()).or(with_dot.clone())?;
            let with_dot = with_dot.or(list).unwrap_or(with_comma.clone());
            for (text, comma) in both.iter_mut().zip([true, false]) {
                *text += &answer[done..range.start];
                *text += if known.unwrap_or(comma) { &with_comma } else { &with_dot };
            }
            done = range.end;
        }
        Some(both.map(|text| text + &answer[done..]))
    }

    fn is_comma(&self, run: &Run, digits: &str, answer: &str, question: &str) -> Option<bool> {
        let (commas, semicolons) = (self.separator == Some(b','), self.separator == Some(b';'));
        // Among plain numbers, a decimal would not have been saved with a zero on its end.
        let round = digits.ends_with('0');
        let divides = question.contains(['/', '÷', 'π', '√', '%'])
            || mentions(question, "decimal divide convert significant thousandth")
            || runs(question).any(|it| question[it].contains('.'))
            || question.replace('.', "").contains(" dp");
        let is_equation =
            question.contains('=') && question.contains(['²', '³', '^', '(', 'y', '|']);
        let is_unit = |c: char| c.is_alphabetic() || "%°£$€₹".contains(c);
        let has_unit =
            answer.contains(is_unit) && !answer.contains('=') && !answer.contains(" and ");
        match run {
            Run { list: Some(_), .. } if is_equation || mentions(question, SEVERAL) => None,
            // As in 5,0.
            Run { with_dot: None, .. } => {
                let is_usual = self.proven.unwrap_or(semicolons || digits.starts_with("0,"));
                (is_usual || has_unit).then_some(true)
            }
            // 1,234,567 is hardly a list, but 120,240,360 and 12,15,100 may be.
            Run { with_comma: None, .. } => {
                (has_unit || (digits.find(',') < Some(3) && !is_indian(digits))).then_some(false)
            }
            _ if self.proven.is_some() => self.proven,
            _ if digits.contains('.') => (!round && (commas || divides)).then_some(false),
            _ => (!semicolons && (round || (commas && !divides))).then_some(false),
        }
    }
}

impl Run {
    fn of(text: &str, range: Range<usize>) -> Self {
        let digits = &text[range.clone()];
        // No list has 05 in it, nor a number as long as a calculator's decimals.
        let is_item =
            |it: &str| it.len() < 8 && (!it.starts_with('0') || it == "0" || it.starts_with("0."));
        let list = Some(digits.replace(',', ", "))
            .filter(|it| it != digits && it.split(", ").all(is_item));
        let bracketed = text.starts_with(['(', '{', '[']) && !text.contains([';', '|']);
        let in_fraction = text[..range.start].ends_with('/') || text[range.end..].starts_with('/');
        let is_list = list.is_some() && (in_fraction || (bracketed && !text.contains(", ")));
        let [with_comma, with_dot] =
            [',', '.'].map(|mark| number(digits, mark).filter(|_| !is_list));
        // 1,200.50 is written as no list is.
        let has_both = digits.contains('.') && (with_comma.is_some() || with_dot.is_some());
        Self { with_comma, with_dot, list: list.filter(|_| !has_both) }
    }
}

/// Where `text` has digits with dots and commas among them.
fn runs(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(|c: char| c.is_ascii_digit())?;
        let run =
            text[start..].split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').next()?;
        from = start + run.trim_end_matches(['.', ',']).len();
        Some(start..from)
    })
}

/// The number that `digits` is with this decimal `mark`, without a tail that is all zeros.
fn number(digits: &str, mark: char) -> Option<String> {
    let (whole, tail) = digits.split_once(mark).unwrap_or((digits, ""));
    let whole = ungroup(whole).or_else(|| is_indian(whole).then(|| whole.replace(',', "")))?;
    let point = if tail.trim_matches('0').is_empty() { String::new() } else { format!(".{tail}") };
    (!tail.contains(['.', ','])).then(|| whole + &point)
}

/// As in `2,40,000`, with lakhs and crores.
fn is_indian(digits: &str) -> bool {
    let lengths: Vec<usize> = digits.split(',').map(str::len).collect();
    matches!(&lengths[..], [1 | 2, 2, pairs @ .., 3] if pairs.iter().all(|&it| it == 2))
        && !digits.contains('.')
}
