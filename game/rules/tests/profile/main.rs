//! What is stored: documents, runs, and older files.

mod documents;
mod killing;
mod saves;
