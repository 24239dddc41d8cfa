//! From a file's bytes to its text.

use crate::import::error::Fault;
use encoding_rs::{UTF_8, WINDOWS_1252};
use maths::learning::Pack;

const SAVE_SHEET: &str = "In the spreadsheet, save it as .xlsx or CSV UTF-8.";
const USE_SHEET: &str = "Put the questions and answers in two columns of a spreadsheet.";
const EXPORT_GIFT: &str = "Export the questions as GIFT or as a spreadsheet.";
const USE_DESK: &str = "Open it on the teacher's desk, or save it as CSV UTF-8.";
const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

/// How a file begins, what else is in it, what it is, and what to do about that.
type Format = (&'static [u8], &'static [u8], &'static str, &'static str);

/// The files that teachers pick by mistake. A zip file has the names of its parts in plain text.
const OTHER_FORMATS: &[Format] = &[
    (ZIP, b"word/document", "a Word document", USE_SHEET),
    (ZIP, b"ppt/slides", "a PowerPoint presentation", USE_SHEET),
    (ZIP, b"opendocument.text", "a text document (.odt)", USE_SHEET),
    (ZIP, b"opendocument.presentation", "a presentation (.odp)", USE_SHEET),
    (ZIP, b".iwa", "an Apple Numbers, Pages or Keynote file", SAVE_SHEET),
    (ZIP, b"xl/workbook.bin", "a binary Excel workbook (.xlsb)", SAVE_SHEET),
    (ZIP, b"collection.anki", "an Anki package", "Export it as Notes in Plain Text."),
    (ZIP, b"imsmanifest.xml", "a QTI or SCORM package", EXPORT_GIFT),
    (ZIP, b"h5p.json", "an H5P package", USE_SHEET),
    (ZIP, b"xl/workbook.xml", "a workbook (.xlsx)", USE_DESK),
    (ZIP, b"opendocument.spreadsheet", "a workbook (.ods)", USE_DESK),
    (ZIP, b"", "a zip file, and not a workbook", "Unpack it, and pick the file of questions."),
    (OLD_OFFICE, b"E\0n\0c\0r\0y\0p\0t\0", "locked with a password", "Save it without one."),
    (OLD_OFFICE, b"W\0o\0r\0d\0D\0", "a Word document", USE_SHEET),
    (OLD_OFFICE, b"", "an old Excel workbook (.xls) or another Office file", SAVE_SHEET),
    (b"%PDF-", b"", "a PDF", USE_SHEET),
    (b"{\\rtf", b"", "rich text (.rtf)", "Save it as plain text."),
    (b"\x1f\x8b", b"", "compressed (.gz)", "Unpack it first."),
    (b"\x89PNG", b"", "a picture", USE_SHEET),
    (b"\xff\xd8\xff", b"", "a picture", USE_SHEET),
    (b"GIF8", b"", "a picture", USE_SHEET),
];

/// The same for text, in lower case and without its spaces.
const OTHER_TEXTS: &[Format] = &[
    (b"<", b"<quiz>", "Moodle XML", EXPORT_GIFT),
    (b"<?xml", b"office:", "a spreadsheet saved as XML", SAVE_SHEET),
    (b"<?xml", b"", "a web page or XML", USE_SHEET),
    (b"<!doctype", b"", "a web page", USE_SHEET),
    (b"<html", b"", "a web page", USE_SHEET),
    (b"<table", b"", "a web page", USE_SHEET),
    (b"{\"", b"\":", "JSON", USE_SHEET),
    (b"[{\"", b"\":", "JSON", USE_SHEET),
    (b"", b"\\documentclass", "a LaTeX document", USE_SHEET),
];

fn refuse(bytes: &[u8], formats: &[Format]) -> Result<(), Fault> {
    let has = |inside: &[u8]| inside.is_empty() || bytes.windows(inside.len()).any(|w| w == inside);
    match formats.iter().find(|(start, inside, ..)| bytes.starts_with(start) && has(inside)) {
        Some(&(_, _, what, advice)) => Err(format!("The file is {what}. {advice}")),
        None => Ok(()),
    }
}

/// Excel's plain CSV is in its system's code page, and does not say which that is.
const NOT_UNICODE: &str = "It is not Unicode, and was read as Western European text. If a sign or \
    a letter is wrong, save it as CSV UTF-8.";

/// The text, with `\n` for every line end and U+FFFD for every damaged character, and any note
/// for the teacher.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<&'static str>), Fault> {
    refuse(bytes, OTHER_FORMATS)?;
    if bytes.len() > Pack::LARGEST {
        return Err(format!("The file is too large: a pack may have {} KB.", Pack::LARGEST >> 10));
    }
    // A byte-order mark overrules this. Detectors are made for prose, and take `½÷½` for Cyrillic.
    let unmarked = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    let (text, encoding, _) = unmarked.decode(bytes);
    // Files that were joined have marks in the middle, and DOS ended a file with Ctrl+Z.
    let text = text.replace('\u{feff}', "");
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err(format!("The file is binary data or an unusual kind of text. {SAVE_SHEET}"));
    }
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(500).collect();
    refuse(start.to_ascii_lowercase().as_bytes(), OTHER_TEXTS)?;
    let note = (encoding == WINDOWS_1252).then_some(NOT_UNICODE);
    Ok((text.replace("\r\n", "\n").replace('\r', "\n"), note))
}
