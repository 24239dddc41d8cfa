//! What is kept of play: runs, homework, and what maths earns. Stars, scores and records are all
//! read from a run's answers, so nothing is counted twice.

mod checkpoint;
mod daily;
mod date;
mod field_guide;
mod pupil;
mod records;
mod saves;
mod schedule;
mod stars;

pub use checkpoint::{Checkpoint, Owned, Tally};
pub use daily::{Daily, DailyResult};
pub use date::Date;
pub use field_guide::{Acquaintance, FieldGuide};
pub use pupil::{Assignment, HandedIn, Pupil};
pub use records::Records;
pub use saves::{RunId, Saves, Summary};
pub use stars::Stars;
