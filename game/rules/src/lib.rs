//! The rules of Backrooms: Math Escape: plain functions and data, with no engine in them.

pub mod seed;
