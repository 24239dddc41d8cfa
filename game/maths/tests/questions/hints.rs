//! HINT: what it shows, and what it does to the answer that follows.

use crate::player::Player;
use crate::{endless, named};
use maths::learning::{Entry, Learner};
use maths::question::{Topic, MAX_TIER};

/// The text's words, with the signs and stops round them taken off.
fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || "(),".contains(c));
    let bare = words.map(|it| it.trim_end_matches(['.', ':']).trim_matches(['¤', '$', '%', '°']));
    bare.filter(|it| !it.is_empty()).map(str::to_lowercase).collect()
}

#[test]
fn a_hint_is_the_start_of_the_working_and_never_has_the_answer() {
    let mut hinted = 0;
    for topic in Topic::all() {
        let questions = (1..=MAX_TIER).flat_map(|tier| endless(topic, tier).take(40));
        for question in questions {
            let Some(hint) = question.first_step() else { continue };
            let (shown, key) = (words(&hint), words(&question.key.text()));
            assert!(question.solution.starts_with(hint.trim_end_matches('.')), "{hint}");
            assert!(hint.len() < question.solution.len(), "{hint}");
            assert!(!shown.windows(key.len()).any(|it| it == key), "{hint} has {key:?}");
            hinted += 1;
        }
    }
    let asked = Topic::all().count() * 200;
    assert!(hinted * 5 >= asked * 4, "only {hinted} of {asked} have a hint");
}

#[test]
fn a_teacher_s_working_gives_its_first_line_unless_that_tells() {
    for (answer, working, hint) in [
        ("42", "6 × 7 is 6 × 5 + 6 × 2.\n30 + 12 = 42", Some("6 × 7 is 6 × 5 + 6 × 2.")),
        ("42", "Halve it.\n3 × 7 = 21\nDouble that.", Some("Halve it.\n3 × 7 = 21")),
        ("42", "Use the table.\n6 × 7 = 42\nCheck it.", Some("Use the table.")),
        ("42", "It is forty-two, you see: count them.", None),
        ("42", "It is 42.\nCount them.", None),
        ("-3", "Its size is 3.\nIt is negative.", None),
        ("3/4", "That makes 6/8.\nCancel.", None),
        ("3/4", "That makes 0.75.\nAs a fraction?", None),
        ("42", "", None),
    ] {
        let entry = Entry::new("How many?".into(), answer.into(), vec![], working.into(), 1);
        assert_eq!(entry.unwrap().question().first_step().as_deref(), hint, "{working}");
    }
}

#[test]
fn helped_answers_are_reported_and_make_nothing_harder() {
    let mut player = Player::new(1, 1);
    player.course.selection = "linear-equation".parse().unwrap();
    for lock in 0..12 {
        let question = player.question(lock);
        assert!(player.learner.take_hint(&question));
        // The game may be closed between the hint and the answer.
        let saved = serde_json::to_string(&player.learner).unwrap();
        player.learner = serde_json::from_str(&saved).unwrap();
        assert_eq!(player.answer(lock, |_| true).tier, 1);
    }
    player.answer(12, |_| true);
    let score = player.learner.scores()[0];
    assert_eq!((score.topic, score.right, score.helped), (named("linear-equation"), 13, 12));
    let csv = String::from_utf8(maths::learning::report::csv(&player.learner)).unwrap();
    let helped = Vec::from_iter(csv.lines().filter_map(|line| line.rsplit(',').next()));
    assert_eq!([&helped[..3], &helped[14..]].concat(), ["Helped", "12", "1", "0"]);
}

#[test]
fn a_hint_is_kept_when_two_windows_are_joined_until_it_is_answered() {
    let mut player = Player::new(1, 1);
    let (question, mut stored) = (player.question(0), Learner::default());
    assert!(player.learner.take_hint(&question));
    stored.catch_up(&player.learner, Some(&Learner::default()));
    assert!(stored.has_taken_hint(&question));
    let base = player.learner.clone();
    player.answer(0, |_| true);
    stored.catch_up(&player.learner, Some(&base));
    assert_eq!(stored, player.learner);
}
