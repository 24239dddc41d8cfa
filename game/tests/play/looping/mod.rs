//! The designer's loop: open, play, save, check, export.

mod aids;
mod exports;
mod merges;
mod reloading;
mod trials;
mod warnings;

use backrooms::data::{Fault, Files};
use backrooms::host::headless::Headless;

const HOUND: &str = "data/prefabs/entities/hound.rgs";

/// The faults and the warnings.
fn check(files: Files) -> [Vec<String>; 2] {
    let report = Headless::check(files).unwrap();
    [report.faults, report.warnings].map(|list| list.iter().map(Fault::to_string).collect())
}

fn text(files: &Files, path: &str) -> String {
    String::from_utf8(files.get(path).unwrap()).unwrap()
}

fn id_of(files: &Files, path: &str) -> String {
    text(files, &format!("{path}.meta")).split('"').nth(1).unwrap().into()
}

/// Changes the first `from` in a file.
fn replace(files: &Files, path: &str, from: &str, to: &str) {
    assert!(text(files, path).contains(from), "{from} is not in {path}");
    files.insert(path, text(files, path).replacen(from, to, 1));
}
