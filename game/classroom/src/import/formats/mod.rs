//! From a file's bytes to a table of cells, or straight to drafts of questions.

pub mod aiken;
pub mod anki;
pub mod canonical;
pub mod delimited;
pub mod draft;
pub mod encoding;
pub mod gift;
pub mod table;
pub mod workbook;
