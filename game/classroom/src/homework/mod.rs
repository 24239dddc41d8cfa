//! A homework: set as a link, done in the game, handed in as a code, and marked from a class's codes.
//!
//! There is no server, so the link carries all that is set and the code all that was done.

mod assignment;
mod class;
mod code;
mod error;
mod finding;
mod link;
mod register;
mod table;
mod terms;
mod work;

pub use assignment::{Comfort, Homework, Score};
pub use class::{Class, CommonSlip, Missed, Pupil, TopicTotal};
pub use error::HomeworkError;
pub use finding::homework_ids;
pub use link::Link;
pub use register::{Remark, RemarkKind};
pub use terms::Terms;
