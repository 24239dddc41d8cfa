//! Questions on paper.

use classroom::worksheet::Worksheet;
use maths::learning::{Course, Selection};
use maths::question::Topic;
use std::collections::BTreeSet;

fn of_pack(title: &str, file: &str) -> Worksheet {
    Worksheet::new(
        title,
        &Course::new(
            Selection::default(),
            classroom::import::read(file.as_bytes(), &|_| true, 50).ok(),
        ),
        2,
        1,
    )
}

#[test]
fn a_packs_sheet_has_all_its_questions_once_whatever_their_levels() {
    let sheet = of_pack("", "One,1,,50\nTwo,2\nThree,3,,9\nFour,4");
    let prompts = sheet.questions().iter().map(|problem| problem.prompt.as_str());
    assert_eq!(Vec::from_iter(prompts), ["One", "Two", "Three", "Four"]);
    assert_eq!(sheet.html().matches("Three").count(), 1);
}

#[test]
fn answers_are_only_in_the_key_and_fractions_are_stacked() {
    let html = of_pack("", "question,answer,solution\nHalf of 5/8,5/16,Double the bottom.").html();
    let (sheet, key) = html.split_once("<section class=\"key\">").unwrap();
    assert!(sheet.contains("<span>5</span><i>/</i><span>8</span>"));
    for secret in ["<span>16</span>", "Double the bottom."] {
        assert!(key.contains(secret) && !sheet.contains(secret));
    }
}

#[test]
fn the_key_names_the_letter_of_a_shuffled_choice() {
    let rows: String = (0..12).map(|n| format!("Q{n}?,right,a,b\n")).collect();
    let sheet = of_pack("", &format!("Question,Answer,Wrong 1,Wrong 2\n{rows}"));
    let html = sheet.html();
    let offered = html.match_indices("</b><span>right").map(|(at, _)| &html[at - 1..at]);
    let keyed = html.match_indices(") right").map(|(at, _)| &html[at - 1..at]);
    let offered: Vec<&str> = offered.collect();
    assert_eq!(offered, Vec::from_iter(keyed));
    assert_eq!((offered.len(), BTreeSet::from_iter(&offered).len()), (12, 3));
}

#[test]
fn no_line_can_end_beside_an_equals_sign() {
    let html = of_pack("", "Find y when x = 2,5,Here y = 5").html();
    assert!(html.contains("when x\u{a0}=\u{a0}2") && html.contains("Here y\u{a0}=\u{a0}5"));
}

#[test]
fn a_teachers_text_stays_text() {
    let tag = "<script>(<x>)/2</script>";
    let cell = html_escape::encode_text(tag);
    let file = format!("Question,Answer,Wrong 1,Wrong 2,Solution\n{cell},{cell}a,{cell}b,,{cell}");
    let html = of_pack(&format!("</title>{tag}"), &file).html();
    assert!(!html.contains("<script") && !html.contains("<x>"));
    assert_eq!((html.matches("&lt;script&gt;").count(), html.matches("</title>").count()), (8, 1));
}

#[test]
fn every_topics_sheet_rises_through_the_tiers_with_its_diagrams() {
    for topic in Topic::all() {
        let course = Course::new(Selection::new([topic], 4), None);
        let sheet = Worksheet::new("", &course, 12, 7);
        let (problems, html) = (sheet.questions(), sheet.html());
        let tiers = problems.iter().map(|problem| problem.tier);
        assert_eq!(Vec::from_iter(tiers), [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]);
        assert!((1..12).all(|last| !problems[..last].contains(&problems[last])));
        let diagrams = problems.iter().filter(|problem| problem.diagram.is_some()).count();
        assert_eq!(html.matches("<svg").count(), diagrams);
        assert!(!html.contains('¤'));
        assert_eq!(html, Worksheet::new("", &course, 12, 7).html());
    }
}
