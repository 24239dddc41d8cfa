//! Questions, their marking, and what is learned from the answers. There is no game in it.
//!
//! Each module imports only those that are declared above it here.

pub mod random;

pub mod number;

pub mod diagram;

pub mod question;

mod topics;

pub mod learning;
