//! Tests of everything in the rules but the maths.

mod belongings;
mod drawing;
mod dressing;
mod habits;
mod hiding;
mod minds;
mod plans;
mod rooms;
mod senses;
mod walking;
mod wording;
