//! What a code says of seals and puzzles.

use crate::on_topics;
use classroom::homework::Homework;
use maths::learning::{deck, Answer, Asker, Learner};
use maths::number::Currency;
use maths::question::{Topic, Verdict, MAX_TIER};

/// Logs the first slip at the last step of a worked seal, and gives that answer.
fn miss_a_seal(homework: &Homework, topic: Topic, tier: u32, learner: &mut Learner) -> Answer {
    let first = deck::seal(homework.id(), topic, tier, 3).unwrap();
    let step = first.priced(homework.course.currency).questions(topic, tier).pop().unwrap();
    let verdict = Verdict::Wrong(step.slips[0].1.clone());
    let answer = Answer { asker: Asker::Seal, ..Answer::marked(&step, 1, &verdict, 1.0).unwrap() };
    learner.learn(answer.clone(), &homework.course.selection);
    answer
}

#[test]
fn the_very_step_that_was_missed_is_shown_with_its_slip() {
    for topic in Topic::all().filter(|topic| topic.seal.is_some()) {
        let mut homework = on_topics(&format!("{},rounding", topic.id), 5);
        homework.course.currency = Currency::Euro;
        for tier in 1..=MAX_TIER {
            let mut learner = Learner::default();
            let missed = miss_a_seal(&homework, topic, tier, &mut learner);
            let class = homework.mark(&homework.code("Ada", 1, &learner, 1.0).unwrap()).unwrap();
            let shown = Vec::from_iter(class.missed.iter().map(|it| (&it.prompt, &it.answer)));
            assert_eq!(shown, [(&missed.prompt, &missed.answer)]);
            assert_eq!(Some(&class.slips[0].sentence), missed.slip.as_ref());
        }
    }
}

#[test]
fn a_miss_that_has_no_number_is_counted_and_no_other_question_takes_its_place() {
    let homework = on_topics("linear-equation", 5);
    let seal =
        miss_a_seal(&homework, homework.course.selection.topics[0], 1, &mut Learner::default());
    let mut learner = Learner::default();
    for (asker, step) in
        [(Asker::Puzzle, false), (Asker::Tell, false), (Asker::Seal, false), (Asker::Seal, true)]
    {
        let prompt = if step { seal.prompt.clone() } else { "Which weight balances it?".into() };
        learner.learn(Answer { asker, step, prompt, ..seal.clone() }, &homework.course.selection);
    }
    let class = homework.mark(&homework.code("Ada", 1, &learner, 1.0).unwrap()).unwrap();
    assert_eq!((class.pupils[0].asked, class.missed.len(), class.problems.len()), (3, 0, 0));
}

/// A code may be marked weeks after it was made, by a later version. This one has a missed seal.
#[test]
fn a_code_of_the_second_version_is_still_read() {
    let homework = on_topics("arithmetic,linear-equation", 20);
    let class =
        homework.mark("BRME-08CM3-MAN04-0000T-KC5PN-A2G20-45G00-83141-044CH-GG2JR-BZ4E8").unwrap();
    let pupil = &class.pupils[0];
    assert_eq!((pupil.name.as_str(), pupil.right, pupil.asked, pupil.helped), ("Sam", 20, 22, 3));
    assert_eq!((class.missed.len(), class.problems.len()), (2, 0));
}
