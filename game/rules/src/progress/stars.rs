//! A level's stars. They are for maths, and time has no part in them.

use maths::learning::Learner;
use std::fmt;

/// It displays as `★★☆`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars([bool; 3]);

impl Stars {
    /// For a finished `level`, on which the player `solved` so many of the chests, seals, vaults
    /// and puzzles that it `offered`.
    pub fn new(learner: &Learner, level: u32, solved: u32, offered: u32) -> Self {
        let tries = learner.first_tries().filter(|answer| answer.level == level);
        let marks: Vec<bool> = tries.map(|answer| answer.is_unaided()).collect();
        let right = marks.iter().filter(|&&right| right).count();
        // With maths off, locks open with no answers, and earn nothing.
        let share = |part: u64, of: u64| {
            !marks.is_empty() && u64::from(solved) * of >= u64::from(offered) * part
        };
        Self([right > 0 && right * 4 >= marks.len() * 3, share(1, 2), share(4, 5)])
    }

    pub fn count(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// What each star is for, and whether it was earned.
    pub fn reasons(self) -> [(&'static str, bool); 3] {
        let [accurate, half, most] = self.0;
        [
            ("3 in 4 right at the first try", accurate),
            ("Half of the level's maths solved", half),
            ("4 in 5 of the level's maths solved", most),
        ]
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..3).try_for_each(|star| f.write_str(if star < self.count() { "★" } else { "☆" }))
    }
}
