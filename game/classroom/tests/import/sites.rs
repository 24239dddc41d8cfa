//! The import sheets and exports of quiz sites and flashcard programs.

use crate::{assert_faults, lines, read, reading};

#[test]
fn blooket_gives_option_numbers_and_typed_answers() {
    let reading = reading(
        "\"Blooket\nImport Template\",,,,,,,\n\
         Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\",\
         \"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\"\n\
         1,6 ÷ 3,3,1,2,,20,3\n2,Half of 1,half,0.5,1/2,,20,,,typing\n3,An even one,3,4,5,6,20,\"2,4\"\n\
         4,A,1,2,,,20,4\n5,A root,3,-3,,,20,,,typing\n6,,,,,,20,\n",
    );
    assert_eq!(reading.format, "Blooket sheet (CSV)");
    assert_eq!(
        lines(&reading),
        ["6 ÷ 3 → 2 [3|1|2]", "Half of 1 → 0.5", "An even one → 4 [3|4|5]"]
    );
    assert!(reading.notes[0].starts_with("Row 5: it has several right options"));
    assert_faults(&reading, &[(6, "not the number or letter of an option"), (7, "accepts both")]);
}

#[test]
fn kahoot_has_instructions_above_its_header() {
    let file = ",Quiz template\n,\"Add questions, and at least two answers.\"\n\n\
        ,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,\
        \"Time limit (sec) – 5, 10, 20\",Correct answer(s) - choose at least one\n\
        1,Expand 2(x + 1),2x + 1,2x + 2,20,2\n2,1 + 1,2,1,20,1\n3\n";
    assert_eq!(read(file), ["Expand 2(x + 1) → 2x + 2 [2x + 1|2x + 2]", "1 + 1 → 2 [2|1]"]);
    assert_eq!(reading(file).format, "Kahoot sheet (CSV)");
}

#[test]
fn gimkit_gives_the_right_answer_first() {
    let file = "Gimkit Spreadsheet Import Template,,,\n\
        Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n\
        Which is prime?,2,4,9\n8 × 9,72,,\n";
    assert_eq!(read(file), ["Which is prime? → 2 [2|4|9]", "8 × 9 → 72"]);
    let whole = reading(file).pack().unwrap();
    assert_eq!(
        Vec::from_iter(whole.entries().iter().filter_map(|entry| entry.answer.parse::<i64>().ok())),
        [2, 72]
    );
}

#[test]
fn quizizz_has_kinds_of_question() {
    let reading = reading(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link,Answer explanation\n\
         Text of the question (required),Question Type,Text for option 1,,,,,,\n\
         6 ÷ 3,Multiple Choice,2,3,1,1,30,,3 × 2 = 6\n8 × 9,Fill-in-the-Blank,72,,,,30,,\n\
         Primes,Checkbox,2,3,4,\"1,2\",30,,\nWhy?,Open-Ended,,,,,30,,\nFind x,,1,2,,1,30,a.png,\n",
    );
    assert_eq!(lines(&reading), ["6 ÷ 3 → 2 [2|3|1]", "8 × 9 → 72"]);
    assert_eq!(reading.questions[0].solution, "3 × 2 = 6");
    assert_faults(&reading, &[(5, "several options"), (6, "Open-Ended"), (7, "picture")]);
}

#[test]
fn quizlet_quotes_nothing() {
    let cards = ["\"Half\" of 9 → 4.5", "After 2, 4, 6 → 8", "1 + 1 → 2"];
    assert_eq!(read("\"Half\" of 9\t4.5\nAfter 2, 4, 6\t8\n1 + 1\t2\n"), cards);
    assert_eq!(read("\"Half\" of 9\t4.5;After 2, 4, 6\t8;1 + 1\t2;"), cards);
    assert_eq!(read("1 + 1,2;2 + 2,4;3 + 3,6;"), ["1 + 1 → 2", "2 + 2 → 4", "3 + 3 → 6"]);
}

#[test]
fn anki_says_which_columns_are_not_fields() {
    let reading = reading(
        "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n\
         ab3;Maths;<div>2<sup>5</sup></div>;<b>32</b>;powers\n\
         cd4;Maths;8 × {{c1::9::a digit}} = {{c2::72}};;tables\n\
         ef5;Maths;\"<img src=\"\"a.png\"\">\";3;\n",
    );
    assert_eq!(lines(&reading), ["2⁵ → 32", "8 × _____ (a digit) = 72 → 9"]);
    assert_faults(&reading, &[(8, "picture")]);
    assert!(crate::reading("#separator:tab\n#html:false\n25\t32").notes[0].contains("powers"));
}

#[test]
fn a_blooket_sheet_may_have_only_typed_questions() {
    let file = "Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),\
        Correct Answer(s) (Only include Answer #),,\n1,8 × 9,72,,20,,,typing\n2,7 − 6,1,one,20,,,typing";
    assert_eq!(read(file), ["8 × 9 → 72", "7 − 6 → 1"]);
}

#[test]
fn anki_notes_may_have_been_through_a_spreadsheet() {
    for top in [
        "#separator:Semicolon;;\n#html:true;;\n#tags column:3;;",
        "\"#separator:;\";;\n#tags column:3;;",
    ] {
        assert_eq!(read(format!("{top}\n8 × 9;72;tables")), ["8 × 9 → 72"]);
    }
}

#[test]
fn a_cloze_hides_every_gap_of_its_first_card() {
    let reading = reading(
        "#separator:tab\n\\(\\frac{1}{4} + \\frac{1}{2} = {{c1::\\frac{3}{4}}}\\)\n\
         {{c1::7}} × {{c1::7}} = {{c2::49}}\n{{c1::2}} + {{c1::3}} = 5\n1 + {{c1::2 = 3",
    );
    assert_eq!(lines(&reading), ["1/4 + 1/2 = _____ → 3/4", "_____ × _____ = 49 → 7"]);
    assert_faults(&reading, &[(4, "hide different answers"), (5, "not closed")]);
}

#[test]
fn a_faulty_cloze_is_named_though_it_is_the_only_note() {
    assert_faults(&reading("#separator:tab\n1 + {{c1::2 = 3"), &[(2, "not closed")]);
}
