//! Which column is which.

use crate::{lines, read, reading, refusal, replies};
use classroom::import::{Reading, Role, Say};

#[test]
fn a_header_is_known_by_its_names() {
    for header in [
        "Question no.,Question text,Correct answer",
        "Question,Prompt,Answer",
        "#,Q,A",
        "Nr,Aufgabe,Ergebnis",
        "№,Завдання,Відповідь",
        "Nr,Frage,Richtige Antwort",
        "id,questionText,correct_answer",
        "№,Задание,Верный ответ",
    ] {
        assert_eq!(
            read(format!("{header}\n1,8 × 9,72\n2,Half of 5,2.5")),
            ["8 × 9 → 72", "Half of 5 → 2.5"]
        );
    }
    assert_eq!(read(",,8 × 9,72\n,,7 × 9,63"), ["8 × 9 → 72", "7 × 9 → 63"]);
    assert_eq!(read("question,a,b,answer\n8 × 9,8,9,72"), ["8 × 9 → 72"]);
}

#[test]
fn numbers_are_not_taken_for_the_questions() {
    assert_eq!(replies("1,What is 8 × 9?,72")[0], ["What is 8 × 9? → 72"]);
    assert_eq!(replies("72,What is 8 × 9?")[0], ["What is 8 × 9? → 72"]);
    assert_eq!(replies("Question,Wording,Answer\n1,What is 8 × 9?,72")[0], ["What is 8 × 9? → 72"]);
    assert_eq!(replies("Question,Solution\n8 × 9,72"), [["8 × 9 → 72"]]);
}

#[test]
fn cells_that_may_have_slipped_are_not_used() {
    for (file, cause) in [
        ("What follows 2, 4, 8?,16", "a comma seems to be part of the question"),
        ("Which is larger?,1/2,1/3", "the solution is just"),
        ("question,answer\nHalf of 5,2,5", "more cells than the header"),
        ("question,answer,solution\nHalf of £5,£2,50", "the solution is just"),
    ] {
        assert!(refusal(file).contains(cause), "{}", refusal(file));
    }
}

#[test]
fn the_teacher_can_say_which_column_is_which() {
    let file = "Svör,Flokkur,Spurning\n72,margföldun,8 × 9\n";
    let mut say = Say::default();
    (say.roles, say.header) = (vec![Role::Answer, Role::Unused, Role::Question], Some(true));
    let reading = Reading::of(file.as_bytes(), &say).unwrap();
    assert_eq!(lines(&reading), ["8 × 9 → 72"]);
    let last = &reading.columns[2];
    assert_eq!([&last.letter, &last.heading, &last.samples[0]], ["C", "Spurning", "8 × 9"]);
    say.roles[1] = Role::Question;
    assert!(Reading::of(file.as_bytes(), &say).unwrap().doubts[0].message.contains("only one"));
}

#[test]
fn a_format_that_cannot_be_read_is_named() {
    for (bytes, name) in [
        (&b"%PDF-1.7"[..], "a PDF"),
        (b"\xd0\xcf\x11\xe0", "(.xls)"),
        (b"<?xml version=\"1.0\"?>\n<quiz>\n<question>", "Moodle XML"),
        (b"[\n  {\"question\": \"A\", \"answer\": 1}\n]", "JSON"),
        (b"\\documentclass{exam}", "a LaTeX document"),
    ] {
        assert!(refusal(bytes).contains(name), "{}", refusal(bytes));
    }
}

#[test]
fn full_width_characters_are_read_as_the_usual_ones() {
    let file = "Ｑuestion,Answer,Wrong 1（optional）\nHalf of ８ ℃？,４,２";
    assert_eq!(crate::read(file), ["Half of 8 °C? → 4 [4|2]"]);
}

#[test]
fn text_that_is_not_unicode_comes_with_a_note() {
    let windows = crate::reading(b"8 \xf7 2,4");
    assert_eq!(crate::lines(&windows), ["8 ÷ 2 → 4"]);
    assert!(windows.notes.iter().any(|note| note.contains("CSV UTF-8")));
    assert!(crate::reading("8 ÷ 2,4").notes.is_empty());
}

#[test]
fn a_header_in_another_language_is_no_question() {
    assert_eq!(read("Spurning,Rétt lausn\n8 × 9,72"), ["8 × 9 → 72"]);
    assert_eq!(read("问题,答案\n8 × 9,72"), ["8 × 9 → 72"]);
    let doubt = &reading("Flokkur,Spurning,Lausn\nmargföldun,8 × 9,72").doubts[0];
    assert!(doubt.message.contains("no column called question"));
    assert!(refusal("Week one\n8 × 9,72").contains("If this is a title"));
}

#[test]
fn a_column_that_is_left_out_is_named() {
    let file = "question,answer,topic\n8 × 9,72,tables";
    assert_eq!(read(file), ["8 × 9 → 72"]);
    assert_eq!(reading(file).notes, ["Column C (\"topic\") is not used."]);
    assert!(refusal("question,answer,image\nFind x,72,x.png").contains("a picture"));
}
