//! A teacher's file is read rightly, or the teacher is asked or told.

mod algebra;
mod answers;
mod columns;
mod csv_files;
#[path = "../../../maths/tests/questions/evaluate.rs"]
mod evaluate;
mod links;
mod markup;
mod moodle;
mod options;
mod round_trip;
mod sites;
mod workbook_files;
mod workbooks;

use classroom::import::{Reading, Say};

fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    Reading::of(bytes.as_ref(), &Say::default()).unwrap()
}

/// Each question as `question → answer`, with any choices after it.
fn lines(reading: &Reading) -> Vec<String> {
    let line = |read: &classroom::import::ReadQuestion| match &read.choices[..] {
        [] => format!("{} → {}", read.question, read.answer),
        choices => format!("{} → {} [{}]", read.question, read.answer, choices.join("|")),
    };
    reading.questions.iter().map(line).collect()
}

/// The lines of a file with nothing wrong, which a link must carry unchanged.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let reading = reading(bytes);
    let pack = reading.clone().whole().unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(classroom::import::read(&classroom::import::to_csv(&pack), &|_| true, 50), Ok(pack));
    lines(&reading)
}

/// Why a file cannot be used as it is.
#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let whole = Reading::of(bytes.as_ref(), &Say::default()).and_then(Reading::whole);
    whole.expect_err("it was read").to_string()
}

/// The lines that each reply to the file's first doubt gives.
#[track_caller]
fn replies(bytes: impl AsRef<[u8]>) -> Vec<Vec<String>> {
    let asked = reading(&bytes);
    assert!(asked.pack().is_none(), "{:?}", lines(&asked));
    let replies = asked.doubts[0].options.iter();
    replies.map(|reply| lines(&Reading::of(bytes.as_ref(), &reply.say).unwrap())).collect()
}

/// The faults are on these rows, and name these causes.
#[track_caller]
fn assert_faults(reading: &Reading, expected: &[(u32, &str)]) {
    let fits = |(fault, (row, cause)): (&classroom::import::FaultyRow, &(u32, &str))| {
        fault.row == *row && fault.message.contains(cause)
    };
    let faults = &reading.faults;
    let messages: Vec<_> = faults.iter().map(|fault| &fault.message).collect();
    assert!(
        faults.len() == expected.len() && faults.iter().zip(expected).all(fits),
        "{messages:#?}"
    );
}

/// A file of one question, with its cells quoted.
fn one(question: &str, answer: &str) -> String {
    let quoted = |cell: &str| cell.replace('"', "\"\"");
    format!("question,answer\n\"{}\",\"{}\"\n", quoted(question), quoted(answer))
}
