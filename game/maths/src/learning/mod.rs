//! What is asked of a learner, what they answered, and what that changes.

mod answer;
mod course;
mod deal;
pub mod deck;
mod first_step;
mod learner;
mod pace;
mod pack;
mod quiz;
pub mod report;
mod schedule;
mod seal_steps;
mod selection;

pub use answer::{Answer, Asker};
pub use course::Course;
pub use learner::{Learner, TopicScore};
pub use pack::{names_others, Entry, Pack};
pub use quiz::Quiz;
pub use schedule::{Schedule, REVIEWED};
pub use selection::{Selection, DEEPEST_LEVEL};
