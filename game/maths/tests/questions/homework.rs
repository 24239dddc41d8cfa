//! What a homework asks: how hard, and how seldom the same.

use crate::player::Player;
use crate::{endless, named};
use maths::learning::{Answer, Course, Quiz, Selection};
use maths::question::{Question, Topic, Verdict, MAX_TIER};
use std::collections::BTreeSet;

fn pupil(topics: impl IntoIterator<Item = Topic>, hardest: u32) -> Player {
    let course = Course::new(Selection::new(topics, hardest), None);
    Player { course: Course { deck: Some(7), ..course }, ..Player::new(1, 1) }
}

/// Answers the next question of `level`.
fn next(pupil: &mut Player, level: u32, knows: impl Fn(&Question) -> bool) -> Question {
    pupil.quiz = Quiz::new(pupil.learner.answers().len() as u64, level);
    let question = pupil.question(0);
    let verdict = if knows(&question) { Verdict::Right } else { Verdict::Wrong("none".into()) };
    let answer = Answer::marked(&question, level, &verdict, 1.0).unwrap();
    pupil.learner.learn(answer, &pupil.course.selection);
    question
}

fn identity(question: &Question) -> String {
    let diagram = question.diagram.as_ref().map(|it| format!("{it:?}"));
    format!("{} {} {diagram:?}", question.prompt, question.key)
}

#[test]
fn one_who_is_always_right_reaches_the_hardest_tier_within_twenty_answers() {
    let alone = Topic::all().map(|topic| vec![topic]);
    let together = [Topic::categories().collect(), Topic::all().collect()];
    for (index, topics) in alone.chain(together).enumerate() {
        let hardest = if topics.len() > 1 { MAX_TIER } else { MAX_TIER - index as u32 % 3 };
        let mut pupil = pupil(topics.clone(), hardest);
        let tiers = Vec::from_iter((0..20).map(|_| next(&mut pupil, 1, |_| true).tier));
        assert!(tiers.is_sorted() && tiers[0] == 1 && tiers[19] == hardest, "{topics:?} {tiers:?}");
    }
}

#[test]
fn a_topic_that_goes_badly_stays_easy_on_any_level_while_another_climbs() {
    let [weak, strong] = ["percentages", "arithmetic"].map(named);
    let mut pupil = pupil([weak, strong], MAX_TIER);
    let asked = Vec::from_iter((1..=50).map(|it| next(&mut pupil, it, |it| it.topic == strong)));
    assert!(asked.iter().all(|it| it.topic == strong || it.tier == 1));
    assert!(asked.iter().any(|it| it.topic == strong && it.tier == MAX_TIER));
}

#[test]
fn no_question_comes_twice_while_its_tier_has_another() {
    for topic in Topic::all() {
        let supply = BTreeSet::from_iter(endless(topic, 1).take(100).map(|it| identity(&it)));
        let (mut pupil, count) = (pupil([topic], 1), supply.len().min(30));
        let asked = (0..count).map(|turn| identity(&next(&mut pupil, 1, |_| turn % 3 > 0)));
        assert_eq!(BTreeSet::from_iter(asked).len(), count, "{topic:?}");
    }
}

#[test]
fn a_teacher_s_questions_are_all_asked_before_a_missed_one_comes_back() {
    let rows = Vec::from_iter((1..=8).map(|it| (format!("Question {it}"), it % 3, 1)));
    let mut pupil = Player::with_pack(&rows, 1);
    pupil.course.deck = Some(7);
    let asked = Vec::from_iter((0..9).map(|turn| pupil.answer(turn.max(1), |_| turn > 0).prompt));
    assert_eq!((BTreeSet::from_iter(&asked[..8]).len(), &asked[8]), (8, &asked[0]));
}
