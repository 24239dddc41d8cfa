//! Every topic has its seals, tells, vaults and puzzles, and they keep to the course.

use crate::course;
use maths::learning::{Asker, Course, Entry, Learner};
use maths::question::{Topic, MAX_TIER};
use rules::challenges::{Lesson, Move, Puzzle, PuzzleKind, Seal, Tell, Vault};
use strum::IntoEnumIterator;

/// Calls `test` with a lesson on each topic alone, at each tier. All that it answers must be on
/// that topic.
fn each_lesson(
    topics: impl Iterator<Item = Topic>,
    asker: Asker,
    test: impl Fn(Lesson, &mut Learner),
) {
    let fails = |&(topic, tier): &(Topic, u32)| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let (course, before) = (course(topic.id, tier), Learner::default());
            let mut learner = Learner::default();
            test(Lesson::new(tier.into(), 50, &course, &before), &mut learner);
            let answers = learner.answers();
            assert!(answers
                .iter()
                .all(|it| (it.topic, it.asker) == (topic, asker) && it.tier <= tier));
            assert!(!answers.is_empty());
        }))
        .is_err()
    };
    let all = topics.flat_map(|topic| (1..=MAX_TIER).map(move |tier| (topic, tier)));
    let failed = Vec::from_iter(all.filter(fails));
    assert!(failed.is_empty(), "{failed:?}");
}

fn length(text: &str) -> usize {
    text.chars().count()
}

#[test]
fn every_topic_has_a_seal_at_every_tier() {
    each_lesson(Topic::all(), Asker::Seal, |lesson, learner| {
        let mut seal = Seal::new(lesson, 1).unwrap();
        assert!(length(seal.line()) <= Seal::LONGEST_PROMPT && !seal.line().contains('¤'));
        assert!(seal.plates().iter().all(|label| length(label) <= Seal::LONGEST_LABEL));
        let wrong = (0..).find(|plate| !seal.right_plates().contains(plate)).unwrap();
        let Move::Wrong(why) = seal.shoot(wrong, 1.0, learner) else { panic!() };
        assert!(length(&why) <= Seal::LONGEST_REASON && seal.has_missed());
        while seal.shoot(seal.right_plates()[0], 1.0, learner) != Move::Solved {}
        assert_eq!(learner.mistakes().count(), 1);
    });
}

#[test]
fn a_plain_seal_asks_afresh_once_it_has_told_its_answer() {
    let (course, mut learner) = (course("volume", 1), Learner::default());
    let mut seal = Seal::new(Lesson::new(1, 1, &course, &learner), 0).unwrap();
    let shown = seal.diagram().cloned();
    let Move::Wrong(why) = seal.shoot((seal.right_plates()[0] + 1) % 4, 1.0, &mut learner) else {
        panic!()
    };
    assert!(why.contains(&learner.answers()[0].answer));
    assert!(
        shown.is_some()
            && learner.answers()[0].diagram() == shown
            && seal.diagram() != shown.as_ref()
    );
}

#[test]
fn tells_are_short_and_are_marked() {
    each_lesson(Topic::all(), Asker::Tell, |lesson, learner| {
        let [truth, lie] = [true, false].map(|it| Tell::statement(lesson, 0, it).unwrap());
        assert!(length(lie.text()) <= 28 && lie.text() != truth.text());
        assert_eq!((truth.truth(), lie.truth()), (None, Some(truth.text())));
        assert!(truth.judge(false, 1.0, learner) && lie.judge(true, 1.0, learner));
        assert!(!truth.judge(true, 1.0, learner) && !lie.judge(false, 1.0, learner));
        for count in [3, 4] {
            let pack = Tell::line_up(lesson, 0, count).unwrap();
            assert!(length(pack.text()) <= 28 && pack.labels().len() == count);
            assert!((0..count).all(|it| pack.pick(it, 1.0, learner) == (it == pack.real())));
        }
        assert_eq!((learner.answers().len(), learner.mistakes().count()), (11, 7));
    });
}

#[test]
fn every_kind_of_puzzle_is_solved_on_the_topic_chosen() {
    for kind in PuzzleKind::iter() {
        let is_needed = |topic: &Topic| kind.switches() == 4 || topic.id == "adding-fractions";
        each_lesson(Topic::all().filter(is_needed), Asker::Puzzle, |lesson, learner| {
            let mut puzzle = Puzzle::new(kind, lesson, 0).unwrap();
            while let Some(switch) = puzzle.next_move() {
                assert!(
                    puzzle.board().lines().all(|line| length(line) <= 28),
                    "{}",
                    puzzle.board()
                );
                assert!(puzzle.switches().iter().all(|it| length(&it.label) <= 10));
                assert_eq!(puzzle.switches().len(), kind.switches());
                puzzle.press(switch, 1.0, learner);
            }
            assert!(puzzle.is_solved() && !puzzle.has_missed());
        });
    }
}

#[test]
fn a_vault_hides_digits_of_the_topic_chosen() {
    each_lesson(Topic::all(), Asker::Vault, |lesson, learner| {
        let mut vault = Vault::new(lesson, 0).unwrap();
        let clues = [(); 2].map(|()| vault.find_clue().unwrap());
        assert!(clues.iter().all(|clue| length(clue) <= 28));
        let question = vault.question().unwrap();
        let code = question.key.text();
        if question.prompt.contains("hidden") {
            let told = clues.join("\n").replace('▲', &code[..1]).replace('●', &code[1..]);
            assert!(question.solution.starts_with(&told), "{told}");
        }
        vault.answer("10", 1.0, learner);
        let new = vault.question().unwrap().key.text();
        assert!(new != code && vault.clues() != clues);
        vault.answer(&new, 1.0, learner);
        assert!(learner.answers()[1].right);
    });
}

#[test]
fn a_pack_has_seals_where_a_question_is_short_and_has_wrong_answers() {
    let entry = |prompt: &str, choices: &[&str]| {
        let all = choices.iter().map(|&it| it.to_owned()).collect();
        Entry::new(
            prompt.into(),
            choices.first().unwrap_or(&"4").to_string(),
            all,
            String::new(),
            1,
        )
        .unwrap()
    };
    let unfit = vec![
        entry("Legs on a cat?", &[]),
        entry(&"Long. ".repeat(30), &["1", "2"]),
        entry("Which is even?", &["Both of these", "2", "4"]),
        entry("Why?", &["Because the two lines are parallel", "No"]),
    ];
    let fit = entry("Sides of a hexagon?", &["6", "5", "7", "8", "9", "10"]);
    let learner = Learner::default();
    let pack = |entries: Vec<Entry>| Course { pack: entries.try_into().ok(), ..Course::default() };
    let course = pack(unfit.clone());
    let lesson = Lesson::new(1, 1, &course, &learner);
    assert!(
        !lesson.has_seals() && !lesson.has_vault() && Tell::statement(lesson, 0, true).is_none()
    );
    assert!(PuzzleKind::iter().all(|kind| !lesson.has_puzzle(kind)));

    let course = pack([unfit, vec![fit]].concat());
    let lesson = Lesson::new(1, 1, &course, &learner);
    let seal = Seal::new(lesson, 0).unwrap();
    assert_eq!((seal.line(), seal.plates()[seal.right_plates()[0]]), ("Sides of a hexagon?", "6"));
    assert_eq!(Tell::statement(lesson, 0, true).unwrap().text(), "Sides of a hexagon? 6");
    assert!(Tell::line_up(lesson, 0, 4).is_some() && lesson.has_puzzle(PuzzleKind::Sieve));
}
