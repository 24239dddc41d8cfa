//! Multiple choice: which are the options, which is right, and when they may be shuffled.

use crate::{assert_faults, read, reading, refusal, replies};
use maths::random::{keyed, QUESTIONS};
use std::collections::BTreeSet;

const THREE: &str = "Question,Option 1,Option 2,Option 3";

#[test]
fn the_right_option_may_be_given_by_number_letter_or_value() {
    let keys = ["B", "b)", "72", "72.00", "B) 72"].map(|key| ("Answer", key));
    let numbers = ["2", "Option 2", "B", "72"].map(|key| ("Correct option", key));
    for (heading, key) in keys.into_iter().chain(numbers) {
        for header in ["Option 1,Option 2,Option 3", "A,B,C", "Choice A,Choice B,Choice C"] {
            let file = format!("Question,{header},{heading}\n8 × 9,64,72,81,{key}");
            assert_eq!(read(file), ["8 × 9 → 72 [64|72|81]"]);
        }
    }
    let disordered = "Question,Option 4,Option 1,Option 3,Correct option\n8 × 9,81,64,72,3";
    assert_eq!(read(disordered), ["8 × 9 → 72 [64|72|81]"]);
    assert_eq!(
        read("Question,Answer,Option 1,Option 2\n8 × 9,72,64,81"),
        ["8 × 9 → 72 [72|64|81]"]
    );
}

#[test]
fn a_column_that_may_hold_answers_or_option_numbers_is_asked_about() {
    let all = replies(format!("{THREE},Answer\n6 ÷ 3,3,4,2,2\n6 ÷ 2,3,4,2,3"));
    assert_eq!(all[0], ["6 ÷ 3 → 2 [3|4|2]", "6 ÷ 2 → 3 [3|4|2]"]);
    assert_eq!(all[1..], [["6 ÷ 3 → 4 [3|4|2]", "6 ÷ 2 → 2 [3|4|2]"]]);
    let before = replies("Question,Answer,Option 1,Option 2\n1 + 1,2,5,7");
    assert_eq!(before, [["1 + 1 → 2 [2|5|7]"], ["1 + 1 → 7 [5|7]"]]);
    let mistyped = reading(format!("{THREE},Answer\nA,10,20,30,20\nB,10,20,30,25"));
    assert_faults(&mistyped, &[(3, "none of the options")]);
    assert!(refusal(format!("{THREE},Answer\nA,10,20,30,7")).contains("none of the options"));
}

#[test]
fn options_count_from_1_only_if_the_file_shows_it() {
    for heading in ["correct", "answer", "answer_index", "correct_choice"] {
        let both = replies(format!("{THREE},{heading}\n8 × 9,64,72,81,1"));
        assert_eq!(both, [["8 × 9 → 64 [64|72|81]"], ["8 × 9 → 72 [64|72|81]"]]);
        assert_eq!(read(format!("{THREE},{heading}\n9 × 9,64,72,81,3")), ["9 × 9 → 81 [64|72|81]"]);
    }
    assert_eq!(replies(format!("{THREE},correct option\nA,64,72,81,0"))[0], ["A → 64 [64|72|81]"]);
    assert_eq!(read(format!("{THREE},correctIndex\nA,64,72,81,0")), ["A → 64 [64|72|81]"]);
    assert_eq!(read("q,opt0,opt1,opt2,correct\nA,64,72,81,1"), ["A → 72 [64|72|81]"]);
}

#[test]
fn a_reply_about_the_columns_also_settles_how_the_right_option_is_given() {
    let all = replies(format!("{THREE},Verdict\n12 ÷ 2,2,6,9,2"));
    assert_eq!(all.concat(), ["2", "6", "9"].map(|key| format!("12 ÷ 2 → {key} [2|6|9]")));
}

#[test]
fn options_in_one_cell_are_parted_where_that_has_one_reading() {
    for (cell, key, expected) in [
        ("5;6;7", "6", "6 [5|6|7]"),
        ("5, 6, 7", "B", "6 [5|6|7]"),
        ("['5', '6', '7']", "6", "6 [5|6|7]"),
        ("1,000, 2,000", "B", "2,000 [1,000|2,000]"),
        ("(1, 2), (2, 1)", "B", "(2, 1) [(1, 2)|(2, 1)]"),
        ("1) 5 2) 6 3) 7", "2", "6 [5|6|7]"),
        ("a ) 5 , b ) 6", "b", "6 [5|6]"),
        ("|x|; |y|", "B", "|y| [|x|||y|]"),
        ("a) 2, 5,b) -2, -5, c) 0, 7", "a", "2, 5 [2, 5|-2, -5|0, 7]"),
    ] {
        assert_eq!(
            read(format!("Task,Choices,Key\nA,\"{cell}\",{key}")),
            [format!("A → {expected}")]
        );
    }
    for cell in ["2, 5,-2, -5", "1,000,2,000"] {
        assert!(refusal(format!("Task,Choices,Key\nA,\"{cell}\",A")).contains("may be part of one"));
    }
}

#[test]
fn a_column_of_wrong_answers_is_used_or_asked_about() {
    for heading in ["wrong_options", "incorrectAnswers", "Distractors", "Falsche Antworten"] {
        for cell in ["15; 21", "\"15, 21\"", "15|21"] {
            assert_eq!(
                read(format!("question,{heading},answer\nA,{cell},17")),
                ["A → 17 [17|15|21]"]
            );
        }
    }
    for columns in ["traps\nA,17,15; 21", "x1,x2\nA,17,15,21", "wrong answers,\nA,17,15,21"] {
        assert_eq!(replies(format!("question,answer,{columns}"))[0], ["A → 17 [17|15|21]"]);
    }
    assert_eq!(replies("question,answer,trap\nWhich is prime?,17,15").len(), 2);
    assert!(refusal("question,answer,also accept\nA root of 9,3,-3").contains("accepts both"));
    let lost = refusal("question,answer\nWhich of these is prime?,17");
    assert!(lost.contains("has no options"), "{lost}");
    assert!(refusal(format!("{THREE},Answer\nTick the primes,4,5,7,\"B,C\"")).contains("several"));
}

/// The orders in which the first question's choices are dealt.
fn orders(file: &str) -> Vec<String> {
    let pack = reading(file).whole().unwrap();
    let dealt =
        |seed| pack.entries()[0].dealt(&mut keyed(seed, 1, QUESTIONS, 0)).key.choices().join("|");
    Vec::from_iter(BTreeSet::from_iter((0..40).map(dealt)))
}

#[test]
fn options_lose_their_own_letters() {
    for cells in ["A) 8,B) 9,C) 10,B", "(a) 8,(b) 9,(c) 10,9", "C. 10,B. 9,A. 8,B"] {
        let file = format!("{THREE},Answer\n3 × 3,{cells}");
        assert_eq!(read(&file), ["3 × 3 → 9 [8|9|10]"]);
        assert_eq!(orders(&file).len(), 6);
    }
    let link =
        "Backrooms questions, format 2\nquestion\tanswer\tsolution\tlevel\toption 1\toption 2\n\
        A\tB) 9\t\t1\tA) 8\tB) 9\n";
    assert_eq!(orders(link), ["A) 8|B) 9"]);
}

#[test]
fn options_that_name_each_other_keep_their_order() {
    for last in
        ["A and B", "Only (b)", "a or b", "1 and 2", "None of the above", "Both", "All of them"]
    {
        assert_eq!(orders(&format!("{THREE},Answer\nA,14,18,{last},C")), [format!("14|18|{last}")]);
    }
    assert_eq!(
        orders("question,answer,wrong 1,wrong 2\nA,None of these,18,14"),
        ["14|18|None of these"]
    );
    for cells in ["2 and 3,1 and 6,4 and 5", "a + b,a − b,2a", "2 or 3,4,5"] {
        assert_eq!(orders(&format!("{THREE},Answer\nA,{cells},C")).len(), 6);
    }
}
