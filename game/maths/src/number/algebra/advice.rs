//! What is said of algebra that is neither right nor wrong.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Unreadable,
    Unfinished,
    Unpaired,
    TooLong,
    /// An index past the limit, or too many terms once it is multiplied out.
    TooLarge,
    /// An index that is not a whole number.
    Index,
    /// `1/2x`.
    Denominator,
    /// `√2x`.
    RootsReach,
    /// `x2`.
    NumberLast,
    OverZero,
    NegativeRoot,
    /// A root within a root, or one whose sign depends on a letter's value.
    TangledRoot,
    /// It has another letter than these.
    Letters(Vec<char>),
    Expression,
    Equation,
    Inequality,
    BothSigns,
    OneSign,
    /// It is the question's own.
    Copied,
    Brackets,
    LikeTerms,
    /// A term such as `2 × 3x`, `xx`, `2x/4` or `0x`.
    Term,
    Signs,
    Product,
    FurtherFactor,
    WithinBrackets,
    OneFraction,
    Cancel,
    /// This letter is not yet the subject.
    Subject(char),
    /// An expression, where a formula for this letter is wanted.
    Unnamed(char),
    Line,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Unreadable => "Unclear. Type it like 3x^2 − 2(x + 1).",
            Self::Unfinished => "Something is missing beside a sign.",
            Self::Unpaired => "A bracket has no partner.",
            Self::TooLong => "That is too long to be the answer.",
            Self::TooLarge => "That has too many terms, or too high a power.",
            Self::Index => "Type a power as a whole number, like x^2.",
            Self::Denominator => "Two readings. Use brackets: (1/2)x or 1/(2x).",
            Self::RootsReach => "Two readings. Use brackets: √(2x) or (√2)x.",
            Self::NumberLast => "Two readings. Type it like 2x or x^2.",
            Self::OverZero => "That divides by 0.",
            Self::NegativeRoot => "A negative number has no square root.",
            Self::TangledRoot => "Write the square root more simply.",
            Self::Letters(letters) => {
                let letters: Vec<String> = letters.iter().map(char::to_string).collect();
                let plural = if letters.len() == 1 { "" } else { "s" };
                return write!(f, "Use only the letter{plural} {}.", letters.join(", "));
            }
            Self::Expression => "Type just an expression, with no = or <.",
            Self::Equation => "Type an equation, with one = in it.",
            Self::Inequality => "Type an inequality, with <, ≤, > or ≥.",
            Self::BothSigns => "Nearly. It can have either sign: use ±.",
            Self::OneSign => "Give just one answer, with no ±.",
            Self::Copied => "That is the question. Now work on it.",
            Self::Brackets => "Equal. Now multiply out the brackets.",
            Self::LikeTerms => "Equal. Now collect the like terms.",
            Self::Term => "Equal. Now simplify each term.",
            Self::Signs => "Equal. Now write two signs together as one.",
            Self::Product => "Equal. Now write it as a product of factors.",
            Self::FurtherFactor => "Equal, but a bracket still has a factor.",
            Self::WithinBrackets => "Equal. Now simplify inside the brackets.",
            Self::OneFraction => "Equal. Now write it as one fraction.",
            Self::Cancel => "Equal. Now cancel the common factor.",
            Self::Subject(letter) => return write!(f, "Now get {letter} alone, on one side only."),
            Self::Unnamed(letter) => return write!(f, "Type all of it, starting with {letter} ="),
            Self::Line => "Equal. Now write it as y = mx + c.",
        })
    }
}
