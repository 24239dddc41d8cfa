//! Answers of every kind, and what a spreadsheet does to them.

use crate::{assert_faults, lines, one, read, reading, refusal, replies};
use maths::question::Verdict;

#[test]
fn an_answer_is_read_as_it_was_meant() {
    for (question, cell, answer) in [
        ("A", "5/8", "5/8"),
        ("A", "2 1/3", "2 1/3"),
        ("A", "1½", "1 1/2"),
        ("A", "-0.125", "−0.125"),
        ("A", "3.142", "3.142"),
        ("A", "4:5", "4 : 5"),
        ("Simplify 20 : 30", "10:15", "10 : 15"),
        ("A", "€1,250.50", "€1250.50"),
        ("A", "2,5 cm", "2.5 cm"),
        ("A", "0,75", "0.75"),
        ("A", "(2,-3)", "(2, −3)"),
        ("A", "(100,200)", "(100, 200)"),
        ("Where do they intersect?", "4, 1", "(4, 1)"),
        ("Put 5, 2 and 3 in order", "2,3,5", "(2, 3, 5)"),
        ("A", "x = 2 or x = -7", "−7, 2"),
        ("How many pens are left?", "12 pens", "12"),
        ("A", "3 × 10<sup>5</sup>", "3 × 10⁵"),
        ("A", "11.999999999999998", "12"),
        ("A", "0.30000000000000004", "0.3"),
        ("A", "5.55111512312578E-17", "0"),
        ("A", "7.2E+01", "72"),
        ("A", "7,20E+01", "72"),
        ("A", "2.5E-04", "0.00025"),
        ("A", "0.666666667", "2/3"),
        ("A", "-2.142857142857143", "−15/7"),
        ("A", "0.123456", "0.123456"),
        ("Find √9.6 to 2 d.p.", "3.1", "3.10"),
        ("Find √10 to 1 decimal place", "3.20", "3.2"),
        ("What is 215 × 215?", "46225", "46225"),
        ("What is 3/4 of 60,000?", "45000", "45000"),
    ] {
        assert_eq!(read(one(question, cell)), [format!("{question} → {answer}")]);
    }
    assert_eq!(read(one("9 is prime.", "FALSE")), ["9 is prime. → False [True|False]"]);
}

#[test]
fn what_a_spreadsheet_has_spoilt_is_pointed_out() {
    for (question, cell, cause) in [
        ("A", "05-Aug", "is a date"),
        ("A", "Aug-05", "is a date"),
        ("A", "05. Aug", "is a date"),
        ("A", "05/08", "is a date"),
        ("A", "5/8/2027", "is a date"),
        ("A", "05.08.2027", "is a date"),
        ("A", "2027-08-05 00:00:00", "is a date"),
        ("05-Aug", "7", "the question \"05-Aug\" is a date"),
        ("46604", "7", "made into a date"),
        ("Work out 1/8 + 1/2", "46604", "made into a date"),
        ("What is the probability of a six?", "46174", "made into a date"),
        ("Simplify 8 : 10", "04:05", "is a time"),
        ("Simplify 8 : 10", "4:05:00 AM", "is a time"),
        ("Simplify 8 : 10", "0.170138889", "too many decimals"),
        ("At what time does it leave?", "10:30", "is a time"),
        ("A", "1.41421356237", "too many decimals"),
        ("A", "1.23E+05", "lost digits"),
        ("A", "1e-40", "too large"),
        ("A", "#DIV/0!", "spreadsheet error"),
        ("A", "#####", "spreadsheet error"),
        ("A", "3x", "not a number"),
        ("How many thousands?", "3 thousand", "not a number"),
        ("How many fifths?", "3 fifths", "not a number"),
    ] {
        let message = refusal(one(question, cell));
        assert!(message.starts_with("Row 2: ") && message.contains(cause), "{cell}: {message}");
    }
    assert_eq!(read(one("20-4-6", "10")), ["20-4-6 → 10"]);
}

#[test]
fn a_comma_with_two_readings_is_asked_about() {
    let roots = "Solve x² = 4x";
    for file in [one(roots, "4,0"), format!("{roots};4,0"), format!("{roots}\t4,0")] {
        assert_eq!(replies(file), [["Solve x² = 4x → 4"], ["Solve x² = 4x → 0, 4"]]);
    }
    assert_eq!(replies(one("A", "2.500")), [["A → 2500"], ["A → 2.500"]]);
    assert_eq!(replies("A;3.142"), [["A → 3142"], ["A → 3.142"]]);
    assert_eq!(replies("1000 + 234\t1.234"), [["1000 + 234 → 1234"], ["1000 + 234 → 1.234"]]);
    assert_eq!(replies(one("9 ÷ 8", "1,125")), [["9 ÷ 8 → 1.125"], ["9 ÷ 8 → 1125"]]);
    assert_eq!(read("9 ÷ 8\t1.125"), ["9 ÷ 8 → 1.125"]);
    assert_eq!(read("A;2,5\nB;3,142\nC;1.200,5"), ["A → 2.5", "B → 3.142", "C → 1200.5"]);
    assert_eq!(read("A;2.5\nB;3.142"), ["A → 2.5", "B → 3.142"]);
}

#[test]
fn every_faulty_row_is_listed_and_the_rest_can_be_used() {
    let file = "question,answer\nA,1\nB,\n,3\nD,1/4\nE,06-Jul\n";
    let reading = reading(file);
    assert_faults(&reading, &[(3, "answer is missing"), (4, "question is missing"), (6, "date")]);
    assert_eq!(lines(&reading), ["A → 1", "D → 1/4"]);
    assert_eq!(reading.pack().unwrap().entries().len(), 2);
    assert!(refusal(file).ends_with("Rows 4, 6 are faulty too."));
}

#[test]
fn what_another_code_page_has_spoilt_is_pointed_out() {
    assert!(refusal(b"\xd1\xf3\xec\xe0 2 + 2;4").contains("save as CSV UTF-8"));
    assert_eq!(reading("9 ? 4,5\n?49,7\n3 × ? = 6,2\nWhy? 2 + 2,4").notes.len(), 2);
}

#[test]
fn a_question_may_have_600_characters() {
    assert_eq!(read(one(&"aé".repeat(300), "1")).len(), 1);
    assert!(refusal(one(&"<".repeat(400_000), "1")).contains("400000 characters"));
}

#[test]
fn a_pupil_is_marked_on_the_value_and_on_the_form_that_was_asked_for() {
    let pack = reading("Half of 1½,3/4\nWrite 9/4 as a mixed number,2 1/4").pack().unwrap();
    let problems: Vec<_> = pack.entries().iter().map(|entry| entry.question()).collect();
    assert_eq!(problems[0].mark("0.75"), Verdict::Right);
    assert!(matches!(problems[1].mark("9/4"), Verdict::Hint(_)));
}
