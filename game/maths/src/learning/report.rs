//! A run's answers as CSV.
//!
//! Totals and answers share their columns, so the file is one table, and a filter on the first
//! column parts them. The totals come first because they are what a teacher opens it for.

use super::answer::plausible;
use super::learner::{Learner, TopicScore};
use csv::{Terminator, WriterBuilder};

const HEADER: [&str; 13] = [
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
    "Asked by",
    "Helped",
];

pub fn csv(learner: &Learner) -> Vec<u8> {
    let totals = learner.scores().into_iter().map(|total| {
        let mut row = scored("total", total);
        row.resize(HEADER.len() - 1, String::new());
        row.push(total.helped.to_string());
        row
    });
    let answers = learner.answers().iter().map(|answer| {
        let (right, seconds) = (answer.right.into(), plausible(answer.seconds));
        let (kind, helped) = (if answer.step { "step" } else { "answer" }, answer.helped.into());
        let mut row =
            scored(kind, TopicScore { topic: answer.topic, right, helped, asked: 1, seconds });
        let picture = answer.diagram().into_iter().map(|diagram| format!(" [{}]", diagram.words()));
        row.extend([
            answer.level.to_string(),
            text(&(answer.prompt.clone() + &picture.collect::<String>())),
            value(&answer.answer),
            value(&answer.given),
            text(answer.slip.as_deref().unwrap_or_default()),
            format!("{:?}", answer.asker).to_lowercase(),
            helped.to_string(),
        ]);
        row
    });
    table([HEADER.map(String::from).to_vec()].into_iter().chain(totals).chain(answers))
}

/// Each row is made as long as the first.
pub fn table(rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    // Without the byte-order mark, Excel reads × and √ in the system's own encoding.
    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    let mut width = None;
    for mut row in rows {
        row.resize(*width.get_or_insert(row.len()), String::new());
        writer.write_record(&row).expect("rows of one length fit in memory");
    }
    writer.into_inner().unwrap_or_default()
}

fn scored(kind: &str, TopicScore { topic, right, asked, seconds, .. }: TopicScore) -> Vec<String> {
    vec![
        kind.into(),
        topic.name.into(),
        asked.to_string(),
        right.to_string(),
        format!("{:.0}", (100.0 * f64::from(right) / f64::from(asked)).round()),
        format!("{seconds:.1}"),
    ]
}

/// A plain number, or else text that a spreadsheet cannot take for a date or a time.
fn value(answer: &str) -> String {
    let size = answer.strip_prefix('−').unwrap_or(answer);
    if size.chars().all(|c| c.is_ascii_digit() || c == '.') {
        answer.replace('−', "-")
    } else if answer.chars().all(|c| c.is_ascii_digit() || " ./:".contains(c)) {
        format!("'{answer}")
    } else {
        text(answer)
    }
}

/// One line, behind an apostrophe if a spreadsheet would take it for a formula.
pub fn text(text: &str) -> String {
    let risky = text.starts_with(['\t', '\r']) || text.trim().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if risky { "'" } else { "" }, text.replace(['\r', '\n'], " "))
}
