//! The schedule of reviews, as a stored file.

use crate::profile::Document;
use maths::learning::Schedule;

impl Document for Schedule {
    const NAME: &'static str = "review";
    const TITLE: &'static str = "review dates";
    const VERSION: u32 = 1;

    fn merge(_: &Self, ours: Self, mut theirs: Self) -> Self {
        theirs.join(ours);
        theirs
    }
}
