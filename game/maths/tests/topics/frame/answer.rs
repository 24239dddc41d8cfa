//! What the solver finds.

use super::calculator::{evaluate, Letters};
use super::real::Real;

#[derive(Clone, Debug)]
pub enum Answer {
    Number(Real),
    Ratio(Vec<Real>),
    Pair(Vec<Real>),
    Set(Vec<Real>),
    Points(Vec<[Real; 2]>),
    /// Two of its points.
    Line([[Real; 2]; 2]),
    Choice(String),
}

impl Answer {
    /// Works out a number, a ratio `a : b`, a pair `(a, b)` or a set `a, b`.
    pub fn read(text: &str, letters: &Letters) -> Self {
        let each = |text: &str, gap| text.split(gap).map(|part| evaluate(part, letters)).collect();
        let inside = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
        match inside {
            _ if text.contains(" : ") => Self::Ratio(each(text, " : ")),
            _ if !text.contains(", ") => Self::Number(evaluate(text, letters)),
            Some(inside) => Self::Pair(each(inside, ", ")),
            None => Self::Set(each(text, ", ")),
        }
    }

    /// The answer with the letters' values in each of the `cases` in which the steps are checked.
    pub fn given(self, cases: Vec<Case>) -> Solved {
        Solved { answer: self, cases }
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Ratio(a), Self::Ratio(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(&x, &y)| x * b[0] == y * a[0])
            }
            (Self::Pair(a), Self::Pair(b)) => a == b,
            (Self::Set(a), Self::Set(b)) => {
                a.iter().all(|x| b.contains(x)) && b.iter().all(|x| a.contains(x))
            }
            (Self::Points(a), Self::Points(b)) => {
                a.iter().all(|x| b.contains(x)) && b.iter().all(|x| a.contains(x))
            }
            (Self::Line([[a, b], [c, d]]), Self::Line(ends)) => {
                ends[0] != ends[1]
                    && ends.iter().all(|&[x, y]| (x - *a) * (*d - *b) == (y - *b) * (*c - *a))
            }
            (Self::Choice(a), Self::Choice(b)) => a == b,
            _ => false,
        }
    }
}

/// Values of the letters, and whether the question's statement holds for them. Every step with
/// those letters must then hold, or fail, with it.
pub type Case = (Vec<(char, Real)>, bool);

/// An answer, and what the letters in the steps stand for. A step must be true for any value of
/// a letter that is not given.
#[derive(Clone, Debug)]
pub struct Solved {
    pub answer: Answer,
    pub cases: Vec<Case>,
}

impl Solved {
    /// Says what a letter in the steps stands for.
    pub fn with(mut self, letter: char, value: Real) -> Self {
        self.cases.iter_mut().for_each(|case| case.0.push((letter, value)));
        self
    }
}

impl From<Answer> for Solved {
    fn from(answer: Answer) -> Self {
        answer.given(vec![(Vec::new(), true)])
    }
}

impl From<Real> for Solved {
    fn from(number: Real) -> Self {
        Answer::Number(number).into()
    }
}
