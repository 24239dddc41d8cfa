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
        ("46604", "7", "is a date"),
        ("Work out 1/8 + 1/2", "46604", "is a date"),
        ("What is the probability of a six?", "46174", "is a date"),
        ("Simplify 8 : 10", "04:05", "or a time"),
        ("Simplify 8 : 10", "4:05:00 AM", "or a time"),
        ("Simplify 8 : 10", "0.170138889", "too many decimals"),
        ("At what time does it leave?", "10:30", "or a time"),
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

#[test]
fn commas_that_group_in_lakhs_make_one_number() {
    assert_eq!(read(one("500 × 700", "3,50,000")), ["500 × 700 → 350000"]);
    assert_eq!(read(one("A", "₹1,05,00,250.50")), ["A → ₹10500250.50"]);
    assert_eq!(read(one("A", "1,234,567")), ["A → 1234567"]);
    for (cell, both) in
        [("4,56,789", ["4, 56, 789", "456789"]), ("120,240,360", ["120, 240, 360", "120240360"])]
    {
        let doubt = &reading(one("A", cell)).doubts[0];
        assert!(
            doubt.options.iter().zip(both).all(|(reply, it)| reply.label.ends_with(it)),
            "{doubt:?}"
        );
    }
    assert!(refusal(one("A", "3,5,000")).contains("plain digits"));
}

#[test]
fn a_list_is_ordered_or_not_only_if_its_question_says_so() {
    for (question, cell, answer) in [
        ("Give the width and height respectively.", "9, 4", "(9, 4)"),
        ("Give the coordinates of P.", "9, 4", "(9, 4)"),
        ("How many go in each of the two bags?", "6, 6", "(6, 6)"),
        ("Solve x² − 13x + 36 = 0", "9, 4", "4, 9"),
        ("Solve (x − 2)² = 0", "2, 2", "2"),
        ("List the factors of 9.", "9, 3 and 1", "1, 3, 9"),
        ("Name both ages, in any order.", "9; 4", "4, 9"),
    ] {
        assert_eq!(read(one(question, cell)), [format!("{question} → {answer}")]);
    }
    for question in [
        "Share 13 in the ratio 9 : 4.",
        "Find the sum and product of the roots.",
        "Solve x + y = 13, x − y = 5",
        "Solve x² − 13x + 36 = 0, larger root first",
    ] {
        let both = replies(one(question, "9, 4"));
        assert_eq!(both, [[format!("{question} → (9, 4)")], [format!("{question} → 4, 9")]]);
    }
    assert!(refusal(one("List the prime factors of 12.", "2, 2, 3")).contains("a number twice"));
}

#[test]
fn a_margin_of_error_is_never_dropped() {
    for cell in ["3.14 ± 0.01", "50 +/- 5", "45 to 55", "45..55"] {
        assert!(refusal(one("Estimate it.", cell)).contains("is a range"), "{cell}");
    }
    let reading = reading("question,answer,tolerance\nA,2.7,0.1\nB,2.7,0\nC,2.7,\nD,70,5%");
    assert_faults(&reading, &[(2, "margin of \"0.1\""), (5, "margin of \"5%\"")]);
}

#[test]
fn a_rounding_keeps_its_last_zeros() {
    for (question, cell, answer) in [
        ("Find √17.6 to 3 significant figures", "4.2", "4.20"),
        ("Round 0.04996 to two s.f.", "0.05", "0.050"),
        ("Round 6.97 to 1 d.p.", "7.0", "7.0"),
        ("Round 1496 to 2 s.f.", "1500.00", "1500"),
        ("Write 47000 in standard form", "4.70E+04", "4.7 × 10⁴"),
    ] {
        assert_eq!(read(one(question, cell)), [format!("{question} → {answer}")]);
    }
}

#[test]
fn a_number_past_the_limit_can_be_chosen_but_not_typed() {
    for cell in ["3 × 10^25", "9.1 × 10^-31", "1.602E-19", "6.02E+23"] {
        assert!(refusal(one("A", cell)).contains("the limit is 18 digits"), "{cell}");
    }
    let choice = "question,answer,wrong 1\nA,6.02E+23,6.02 × 10²²";
    assert_eq!(read(choice), ["A → 6.02 × 10²³ [6.02 × 10²³|6.02 × 10²²]"]);
}
