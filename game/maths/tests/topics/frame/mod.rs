//! The parts that every topic's solver shares. None of them calls the generator's arithmetic.

mod answer;
mod calculator;
mod harness;
mod real;
mod seen;
mod steps;
mod typography;
pub mod units;

pub use answer::{Answer, Case, Solved};
pub use calculator::{any_letters, evaluate, identical, value};
pub use harness::check;
pub use real::{whole, Real};
pub use seen::{list, numbers_in, Seen};
pub use steps::holds;
