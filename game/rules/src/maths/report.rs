//! A run's answers as CSV.
//!
//! Totals and answers share their columns, so the file is one table, and a filter on the first
//! column parts them. The totals come first because they are what a teacher opens it for.

use super::learner::plausible;
use super::{Attempt, Score};
use csv::{Terminator, WriterBuilder};

const HEADER: [&str; 11] = [
    "Kind",
    "Category",
    "Asked",
    "Right",
    "Percent right",
    "Seconds each",
    "Level",
    "Question",
    "Answer",
    "Given",
    "Slip",
];

pub fn csv(scores: &[Score], attempts: &[Attempt]) -> Vec<u8> {
    let totals = scores.iter().map(|&score| tally("total", score));
    let answers = attempts.iter().map(|attempt| {
        let (right, seconds) = (attempt.is_right().into(), plausible(attempt.seconds));
        let mut row = tally("answer", Score { topic: attempt.topic, right, asked: 1, seconds });
        row.extend([
            attempt.level.to_string(),
            text(&attempt.prompt),
            attempt.answer.to_string(),
            attempt.given.to_string(),
            text(attempt.slip.as_deref().unwrap_or_default()),
        ]);
        row
    });
    // Without the byte-order mark, Excel reads × and √ in the system's own encoding.
    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    for mut row in [HEADER.map(String::from).to_vec()].into_iter().chain(totals).chain(answers) {
        row.resize(HEADER.len(), String::new());
        writer.write_record(&row).expect("rows of one length fit in memory");
    }
    writer.into_inner().unwrap_or_default()
}

fn tally(kind: &str, Score { topic, right, asked, seconds }: Score) -> Vec<String> {
    vec![
        kind.into(),
        topic.title().into(),
        asked.to_string(),
        right.to_string(),
        format!("{:.0}", (100.0 * f64::from(right) / f64::from(asked)).round()),
        format!("{seconds:.1}"),
    ]
}

/// One line, behind an apostrophe if a spreadsheet would take it for a formula.
fn text(text: &str) -> String {
    let risky = text.starts_with(['\t', '\r']) || text.trim().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if risky { "'" } else { "" }, text.replace(['\r', '\n'], " "))
}
