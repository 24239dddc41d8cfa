//! Answers in letters are typed, and nothing else is taken for one.

use crate::{one, read, reading, refusal};
use maths::question::Verdict;

#[test]
fn algebra_is_read_and_shown_as_a_textbook_has_it() {
    for (question, answer, shown) in [
        ("Expand 3(x+2)", "3x+6", "3x + 6"),
        ("Expand x(x-1)", "x<sup>2</sup>-x", "x² − x"),
        ("Expand -2(x+1)", "'-2x-2", "−2x − 2"),
        ("Factorise:2ab+4a", "2a(b+2)", "2a(b + 2)"),
        ("What is 2x + 3x?", "5x", "5x"),
        ("Simplify 2m + 3m", "5m", "5m"),
        ("Simplify a × b × c", "abc", "abc"),
        ("Find the nth term of 5, 8, 11", "3n+2", "3n + 2"),
        ("Make r the subject of A = πr²", r"\(r=\sqrt{\frac{A}{\pi}}\)", "r = √(A/π)"),
        ("Halve x + 1", r"$\frac{1}{2}x+\frac{1}{2}$", "(1/2)x + 1/2"),
        ("Solve 2x+1<=7", "x<=3", "x ≤ 3"),
        ("Solve 2x > 4 and x < 5", "2<x<5", "2 < x < 5"),
        ("Give the equation of the line through (1, 4) and (2, 4)", "y=4", "y = 4"),
        ("Solve 2x = 8", "x = 4", "4"),
        ("How long is 2m + 3m of rope?", "5m", "5 m"),
    ] {
        let file = one(question, answer);
        assert_eq!(read(&file), [format!("{question} → {shown}")]);
        let asked = reading(&file).pack().unwrap().entries()[0].question();
        assert_eq!(asked.mark(shown), Verdict::Right, "{question}");
    }
}

#[test]
fn a_file_of_algebra_needs_no_header() {
    for gap in [",", ";", "\t"] {
        let file = "Expand 2(x+1)#2x+2\nSimplify y+y#2y\nSolve x+1<3#x<2\n".replace('#', gap);
        assert_eq!(
            read(file),
            ["Expand 2(x+1) → 2x + 2", "Simplify y+y → 2y", "Solve x+1<3 → x < 2"]
        );
    }
}

#[test]
fn algebra_with_wrong_answers_is_still_a_choice() {
    let file = "question,answer,wrong answer 1\nExpand 2(x+1),2x+2,2x+1\n";
    assert_eq!(read(file), ["Expand 2(x+1) → 2x+2 [2x+2|2x+1]"]);
}

#[test]
fn words_labels_and_units_are_refused_as_before() {
    for (question, answer, cause) in [
        ("Which is longer, A or B?", "B", "is not a number"),
        ("What has a leg at each corner?", "ant", "is not a number"),
        ("Name a shape with 3 sides", "triangle", "is not a number"),
        ("Find the total of 5N + 7N", "12N", "may be words or a unit"),
        ("Who came after 2nd?", "3rd", "may be words or a unit"),
        ("When does it start?", "10am", "may be words or a unit"),
        ("How many times larger is 6 than 2?", "3x", "may be words or a unit"),
        ("What is 1 + 1?", "n/a", "may be words or a unit"),
        ("Halve x", "1/2x", "Two readings"),
        ("Simplify (x^9)^9", "x^81", "too high a power"),
    ] {
        let message = refusal(one(question, answer));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn other_accepted_answers_must_be_equal() {
    assert_eq!(read("Expand 2(x+1) {=2x+2 =2+2x}"), ["Expand 2(x+1) → 2x + 2"]);
    assert!(refusal("Expand 2(x+1) {=2x+2 =2x+1}").contains("accepts both"));
}
