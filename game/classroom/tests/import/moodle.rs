//! GIFT and Aiken.

use crate::{assert_faults, lines, read, reading};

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
