//! The sign that a player's prices carry.

use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// A currency. It is stored as its sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Currency {
    #[default]
    #[serde(rename = "$")]
    Dollar,
    #[serde(rename = "£")]
    Pound,
    #[serde(rename = "€")]
    Euro,
    #[serde(rename = "₹")]
    Rupee,
    #[serde(rename = "¥")]
    Yuan,
}

impl Currency {
    pub const ALL: &'static [Self] =
        &[Self::Dollar, Self::Pound, Self::Euro, Self::Rupee, Self::Yuan];

    pub fn sign(self) -> &'static str {
        self.names()[0]
    }

    /// The code that a link carries, such as `gbp`.
    pub fn code(self) -> &'static str {
        self.names()[1]
    }

    /// The word in "How much is it, in pounds?".
    pub fn plural(self) -> &'static str {
        self.names()[2]
    }

    fn names(self) -> [&'static str; 3] {
        match self {
            Self::Dollar => ["$", "usd", "dollars"],
            Self::Pound => ["£", "gbp", "pounds"],
            Self::Euro => ["€", "eur", "euros"],
            Self::Rupee => ["₹", "inr", "rupees"],
            Self::Yuan => ["¥", "cny", "yuan"],
        }
    }
}

/// Reads a sign, a code or a name.
impl FromStr for Currency {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let wanted = text.trim().to_lowercase();
        let called = |name: &&str| *name == wanted || name.strip_suffix('s') == Some(&wanted);
        let found = Self::ALL.iter().find(|currency| currency.names().iter().any(called));
        found.copied().ok_or_else(|| {
            let all: Vec<_> =
                Self::ALL.iter().map(|it| format!("{} ({})", it.code(), it.sign())).collect();
            format!("{text:?} is not a currency. Choose from: {}.", all.join(", "))
        })
    }
}
