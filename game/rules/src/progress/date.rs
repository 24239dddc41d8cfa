//! A day in UTC.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use time::{Month, OffsetDateTime};

/// It is read, shown and stored as `2027-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(time::Date);

impl Date {
    /// The day in which a Unix time falls.
    pub fn from_unix(seconds: u64) -> Self {
        let moment = OffsetDateTime::from_unix_timestamp(seconds.try_into().unwrap_or(i64::MAX));
        Self(moment.map_or(time::Date::MAX, OffsetDateTime::date))
    }

    /// Days since 1970-01-01.
    pub fn day(self) -> u32 {
        (self.0 - OffsetDateTime::UNIX_EPOCH.date()).whole_days() as u32
    }

    /// Such as 20270309.
    pub(super) fn number(self) -> u32 {
        self.0.year() as u32 * 10_000 + self.0.month() as u32 * 100 + u32::from(self.0.day())
    }
}

/// The error is a message for the player.
impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text: String = text.trim().chars().take(40).collect();
        if text.replace(|c: char| c.is_ascii_digit(), "0") != "0000-00-00" {
            return Err(format!(
                "{text:?} is not a date. Write year, month and day, like 2027-03-09."
            ));
        }
        let day = || {
            let month = Month::try_from(text[5..7].parse::<u8>().ok()?).ok()?;
            let year = text[..4].parse().ok().filter(|&year| year >= 1970)?;
            time::Date::from_calendar_date(year, month, text[8..].parse().ok()?).ok()
        };
        day().map(Self).ok_or(format!("There is no day {text} between 1970-01-01 and 9999-12-31."))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
