//! What a teacher brings and takes away: files of questions, homework and worksheets.
//!
//! Each module imports only those that are declared above it here.

pub mod import;

pub mod code;

pub mod homework;

pub mod worksheet;
