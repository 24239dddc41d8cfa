//! Options that others leave with nothing to do, on the command line and in a link.

use crate::base::ModeName;
use crate::session::Launch;

impl Launch {
    /// A note for each option that does nothing. A flag that could not be obeyed is an error, but
    /// a link is played all the same, since whoever opens it may not be able to mend it.
    pub fn check(&self, is_link: bool) -> Result<Vec<String>, String> {
        let dashes = if is_link { "" } else { "--" };
        let given = [
            ("homework", self.terms.is_homework()),
            ("challenge", !self.challenges.is_empty()),
            ("daily", self.daily.is_some()),
            ("mode", self.mode != ModeName::Backrooms),
            ("seed", self.seed.is_some()),
            ("level", self.level.is_some()),
            ("classic", self.classic),
            ("no-math", self.no_maths),
            ("pack", self.pack.is_some()),
            ("categories", self.topics.is_some()),
            ("hardest", self.hardest.is_some()),
            ("currency", self.currency.is_some()),
        ];
        let is_given = |name: &&str| given.contains(&(name, true));
        let mut notes = Vec::new();
        for (option, why, refused, idle) in OVERRIDES.into_iter().filter(|row| is_given(&row.0)) {
            let line = |name| format!("{dashes}{name} does nothing with {dashes}{option}, {why}");
            if let Some(name) = refused.split(' ').find(is_given).filter(|_| !is_link) {
                return Err(line(name) + ": leave one of them out");
            }
            notes.extend(refused.split(' ').chain(idle.split(' ')).filter(is_given).map(line));
        }
        match self.daily.and(self.level) {
            Some(level @ 6..) => {
                Err(format!("there is no level {level}: a daily descent has 1 to 5"))
            }
            _ => Ok(notes),
        }
    }
}

/// An option, why it overrides others, those that it refuses, and those that it only notes.
const OVERRIDES: [(&str, &str, &str, &str); 6] = [
    ("homework", "which sets its own game", "challenge daily mode level no-math", "seed classic"),
    (
        "challenge",
        "which sets its own game",
        "daily mode seed level classic no-math pack categories hardest",
        "",
    ),
    (
        "daily",
        "which is the same for everyone",
        "mode seed classic no-math pack categories hardest",
        "",
    ),
    (
        "mode",
        "as a side mode asks no questions",
        "pack categories hardest",
        "classic no-math currency",
    ),
    ("no-math", "which asks no questions", "pack categories hardest", "currency"),
    ("pack", "which has its own questions", "categories hardest", "currency"),
];
