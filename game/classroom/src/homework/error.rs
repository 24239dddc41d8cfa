//! Why a homework cannot be set, read or marked.

use super::{class::LONGEST_TEXT, class::MOST_CODES, Homework};
use std::fmt;

/// It displays as a sentence for whoever typed or pasted the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HomeworkError(Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Goal,
    LongTitle,
    NoName,
    LongName,
    NoHomework,
    CutShort,
    HostedPack,
    /// What the reader of the link's topics or questions has said.
    Course(String),
    LongText,
    ManyCodes,
}

impl From<Fault> for HomeworkError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl fmt::Display for HomeworkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Fault::Goal => {
                write!(f, "A goal is a whole number of right answers, from 1 to {}.", Homework::LARGEST_GOAL)
            }
            Fault::LongTitle => write!(f, "A title may have {} characters.", Homework::LONGEST_TITLE),
            Fault::NoName => f.write_str("Type your name first."),
            Fault::LongName => write!(f, "A name may have {} characters.", Homework::LONGEST_NAME),
            Fault::NoHomework => {
                f.write_str("That is not a homework's link, which has \"homework=\" in it.")
            }
            Fault::CutShort => {
                f.write_str("This link is cut short or damaged. Ask for the whole link.")
            }
            Fault::HostedPack => f.write_str(
                "This link names a file of questions, and does not carry them. Set the homework from the file itself.",
            ),
            Fault::Course(problem) => write!(f, "The link's questions cannot be read. {problem}"),
            Fault::LongText => {
                write!(f, "That is more than {} MB of text. Paste only the pupils' messages.", LONGEST_TEXT >> 20)
            }
            Fault::ManyCodes => write!(f, "That is more than {MOST_CODES} codes. Mark one class at a time."),
        }
    }
}

impl std::error::Error for HomeworkError {}
