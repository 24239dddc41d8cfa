//! A teacher's own questions, read from the files that teachers have.
//!
//! A misread answer would punish a pupil for being right. So a row is read only if all of it is
//! understood: what has two readings is a doubt for the teacher to settle, and the rest is a fault
//! of its row.
//!
//! Each module imports only those that are declared above it here.

mod error;

mod say;

mod text;

mod formats;

mod rows;

mod questions;

mod reading;

mod reader;

pub use error::PackError;
pub use formats::canonical::to_csv;
pub use reader::read;
pub use reading::{FaultyRow, ReadColumn, ReadQuestion, Reading};
pub use say::{Doubt, Reply, Role, Say};
