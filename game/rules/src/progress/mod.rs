//! What maths earns. All of it is read from a run's answers, so nothing is counted twice.

mod daily;
mod date;
mod records;
mod stars;

pub use daily::{Daily, DailyResult};
pub use date::Date;
pub use records::Records;
pub use stars::Stars;
