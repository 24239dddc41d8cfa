//! GIFT and Aiken.

use crate::{assert_faults, lines, read, reading, refusal};

#[test]
fn gift_has_choices_numbers_and_gaps() {
    let file = r"// A comment {=1}
$CATEGORY: maths

::Sum\: one::[html]<p>8 × 9 \= ?</p>{
  ~64#No.
  =72#Yes.
  ~%50%71
  ####Eight nines.
}

Find π to 3 d.p. {#3.142:0.0005}

A third of 9 is {=three =3} exactly.

9 is odd.{T#Look again.}

\(\\frac\{1\}\{2\}\) of 7 {#=%100%3.5:0 =%50%3:1 ~#No.}

Simplify 4\:6 {=2\:3}

\(\frac{1}{4}\) of 8 {2}
";
    let expected = [
        "8 × 9 = ? → 72 [64|72|71]",
        "Find π to 3 d.p. → 3.142",
        "A third of 9 is _____ exactly. → 3",
        "9 is odd. → True [True|False]",
        "1/2 of 7 → 3.5",
        "Simplify 4:6 → 2 : 3",
        "1/4 of 8 → 2",
    ];
    assert_eq!(read(file), expected);
    assert_eq!(reading(file).questions[0].solution, "Eight nines.");
}

#[test]
fn what_gift_has_and_the_game_lacks_is_named_by_its_line() {
    let reading = reading(
        "Why? {}\n\nMatch {=1 -> one =2 -> two}\n\nAbout 50? {#50:5}\n\nFrom 1 to 5 {#1..5}\n\n\
         Primes {~%50%2 ~%50%3 ~%-100%4}\n\nA {#1}\nB {#2}\n\nJust words.\n",
    );
    let causes = ["essay", "matching", "range", "range", "several options", "empty line"];
    let expected: Vec<_> = (1..).step_by(2).zip(causes).chain([(14, "missing")]).collect();
    assert_faults(&reading, &expected);
    assert!(reading.faults[0].message.starts_with("Line 1: "));
}

#[test]
fn a_table_with_braces_is_not_gift() {
    assert_eq!(
        read("Roots of x² − x\t{0, 1}\n\\frac{1}{2} of 6\t3"),
        ["Roots of x² − x → 0, 1", "1/2 of 6 → 3"]
    );
}

#[test]
fn aiken_has_lettered_options() {
    let reading = reading(
        "8 × 9, in digits?\nA. 64\nB. 72\nANSWER: B\n\nNo key\nA) 1\nB) 2\n\
         Half of 1?\nA) 1/2\nB) 2\nANSWER: A\nNo such key\nA. 1\nB. 2\nANSWER: C\n",
    );
    assert_eq!(reading.format, "Moodle Aiken");
    assert_eq!(lines(&reading), ["8 × 9, in digits? → 72 [64|72]", "Half of 1? → 1/2 [1/2|2]"]);
    assert_faults(&reading, &[(6, "ANSWER: B"), (13, "letter of an option")]);
}

#[test]
fn a_sign_of_gifts_own_is_text_where_it_can_be_nothing_else() {
    for (file, expected) in [
        (
            r"If \(y \neq 0\), find \(y \div y\).\nBe quick. {=1}",
            "If y ≠ 0, find y ÷ y.\nBe quick. → 1",
        ),
        (r"Halve 1 {~\(\frac{1}{3}\) =\(\frac{1}{2}\)}", "Halve 1 → 1/2 [1/3|1/2]"),
        ("Solve 3x = 6 {\n~x = 3 #No, 3 × 3 = 9\n=x = 2\n}", "Solve 3x = 6 → x = 2 [x = 3|x = 2]"),
        ("How many are in {3, 4}? {#2}", "How many are in {3, 4}? → 2"),
        ("4 + 4 {7 ~9 =8}", "4 + 4 → 8 [7|9|8]"),
        (
            "[markdown]Find **half** of 2*3*4, _then_ stop {=**12** ~6}",
            "Find half of 2*3*4, then stop → 12 [12|6]",
        ),
        ("[plain]Is <b> more than </b>? {F}", "Is <b> more than </b>? → False [True|False]"),
        ("6 × 7 {#42:0.001}", "6 × 7 → 42"),
    ] {
        assert_eq!(read(file), [expected]);
    }
    for (file, cause) in [
        ("8 × 9 {~64 #No, 8 × 8 = 64 =72}", "an = in the braces"),
        ("8 × 9 {~64 #No, that is 8 × 8 =64 =72}", "an = in the braces"),
        ("Solve 3x = 6 {=x=2 ~x=3}", "an = in the braces"),
        (r"Is \(3 \nmid 7\)? {T}", r"\nmid"),
        ("Two thirds as a decimal {#0.67:0.005}", "is a range"),
        ("[markdown]The digit in 3**8**5 {=80}", "markup"),
        ("[markdown]Find x ![](a.png) {=80}", "a picture"),
    ] {
        assert!(refusal(file).contains(cause), "{}", refusal(file));
    }
}

#[test]
fn one_pair_of_braces_does_not_make_a_table_gift() {
    for middle in
        [r"Find \frac{F}{A} or \frac{A}{F}", "How many are in {T}", "What is {=A1} less A1"]
    {
        for header in ["", "question,answer\n"] {
            let reading = reading(format!("{header}8 × 9,72\n{middle},1\n7 × 9,63"));
            assert_eq!((&*reading.format, reading.questions.len()), ("CSV", 3));
        }
    }
}

#[test]
fn aikens_answer_line_may_be_written_loosely() {
    for key in ["ANSWER: B.", "Answer: (b)", "ANSWER:B)", "Correct answer: B. 72", "ANS : b"] {
        let file = format!(
            "8 × 9\nA. 64\nB. 72\n{key}\nExplanation: Eight nines.\n1 + 1\nA) 2\nB) 3\nANSWER: A"
        );
        assert_eq!(read(&file), ["8 × 9 → 72 [64|72]", "1 + 1 → 2 [2|3]"]);
        assert_eq!(reading(&file).questions[0].solution, "Eight nines.");
    }
    let reading = reading(
        "Week 1\n\n1 + 1\nA. 2\nB. 3\nANSWER: A\nPrimes\nA. 2\nB. 3\nANSWER: A, B\nC\nA. 1\nB. 2\nANSWER: B. 1",
    );
    assert_eq!(lines(&reading), ["1 + 1 → 2 [2|3]"]);
    assert_faults(&reading, &[(1, "must follow"), (7, "\"A, B\""), (11, "\"B. 1\"")]);
}
