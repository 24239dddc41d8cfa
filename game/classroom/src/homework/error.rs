//! Why a homework cannot be set, read or marked.

use std::fmt;

/// It displays as a sentence for whoever typed or pasted the cause. A number is the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HomeworkError {
    Goal(u32),
    LongTitle(usize),
    NoName,
    LongName(usize),
    NoHomework,
    CutShort,
    HostedPack,
    /// What the reader of the link's topics or questions has said.
    Course(String),
    LongText {
        megabytes: usize,
    },
    ManyCodes(usize),
}

impl fmt::Display for HomeworkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Goal(most) => write!(f, "A goal is a whole number of right answers, from 1 to {most}."),
            Self::LongTitle(most) => write!(f, "A title may have {most} characters."),
            Self::NoName => f.write_str("Type your name first."),
            Self::LongName(most) => write!(f, "A name may have {most} characters."),
            Self::NoHomework => f.write_str("That is not a homework's link, which has \"homework=\" in it."),
            Self::CutShort => f.write_str("This link is cut short or damaged. Ask for the whole link."),
            Self::HostedPack => f.write_str(
                "This link names a file of questions, and does not carry them. Set the homework from the file itself.",
            ),
            Self::Course(problem) => write!(f, "The link's questions cannot be read. {problem}"),
            Self::LongText { megabytes } => {
                write!(f, "That is more than {megabytes} MB of text. Paste only the pupils' messages.")
            }
            Self::ManyCodes(most) => write!(f, "That is more than {most} codes. Mark one class at a time."),
        }
    }
}

impl std::error::Error for HomeworkError {}
