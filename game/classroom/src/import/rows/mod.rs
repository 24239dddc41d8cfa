//! From a table to drafts: which column holds what, and what each row says.

pub mod columns;
pub mod doubts;
pub mod drafts;
pub mod headings;
mod key_column;
mod options;
pub mod separator;
