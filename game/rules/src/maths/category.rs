//! The kinds of question, and when each arrives.

use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, EnumString, IntoStaticStr};

/// A kind of question, in order of arrival. It converts to and from a kebab-case id such as
/// `order-of-operations`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Category {
    Arithmetic,
    Percentages,
    OrderOfOperations,
    Powers,
    PolynomialConstant,
    LinearEquation,
    Surds,
    Sine,
    Logarithms,
}

impl Category {
    /// The name that players see.
    pub fn title(self) -> &'static str {
        match self {
            Self::Arithmetic => "Arithmetic",
            Self::Percentages => "Percentages",
            Self::OrderOfOperations => "Order of operations",
            Self::Powers => "Powers and indices",
            Self::PolynomialConstant => "Constant terms",
            Self::LinearEquation => "Linear equations",
            Self::Surds => "Surds",
            Self::Sine => "Sine values",
            Self::Logarithms => "Logarithms",
        }
    }

    /// The first level that can ask it.
    pub fn first_level(self) -> u32 {
        match self {
            Self::Arithmetic | Self::Percentages | Self::OrderOfOperations => 1,
            Self::Powers => 5,
            Self::PolynomialConstant => 10,
            Self::LinearEquation => 15,
            Self::Surds => 20,
            Self::Sine => 25,
            Self::Logarithms => 30,
        }
    }
}

/// Where a question comes from. It is stored as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// A teacher's own questions.
    Pack,
    #[serde(untagged)]
    Generated(Category),
}

impl Topic {
    pub fn id(self) -> &'static str {
        match self {
            Self::Pack => "pack",
            Self::Generated(category) => category.into(),
        }
    }

    /// The name that players see.
    pub fn title(self) -> &'static str {
        match self {
            Self::Pack => "Teacher's questions",
            Self::Generated(category) => category.title(),
        }
    }
}
