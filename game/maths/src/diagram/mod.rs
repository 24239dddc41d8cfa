//! A question's picture, described once for the game and for paper.
//!
//! A diagram is a list of marks in a box of fixed size, with y downwards. Marks name a role and
//! not a colour, because the game draws on a dark ground and paper is white.

mod axes;
mod board;
mod characters;
mod label;
mod marks;
mod number_line;
mod printed;
mod shapes;
mod sketch;
mod solids;
mod spot;
mod svg;
mod tables;
mod ticks;

pub(crate) use axes::Axis;
pub use board::{Aim, Board, Peg};
pub use marks::Marks;
pub use printed::Printed;
pub use shapes::{Diagram, Ink, Place, Shape};
pub(crate) use sketch::Sketch;
pub(crate) use solids::receding;
pub(crate) use spot::{arc, at, heading, rectangle, Real, Spot};
pub(crate) use ticks::Ticks;
