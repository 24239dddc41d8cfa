//! A made-up pupil.

use classroom::homework::Homework;
use maths::learning::{Learner, Quiz};
use maths::question::{Question, Verdict};

/// Gets the first `wrong` questions wrong, and then `right` right, on three locks a level.
pub fn does(homework: &Homework, seed: u32, right: u32, wrong: u32) -> Learner {
    does_with_hints(homework, seed, [right, wrong, 0])
}

/// Likewise, and takes the first `hints` that are on offer.
pub fn does_with_hints(
    homework: &Homework,
    seed: u32,
    [right, wrong, mut hints]: [u32; 3],
) -> Learner {
    let (course, mut learner) = (homework.dealt(), Learner::default());
    let mut quiz = Quiz::new(seed.into(), 1);
    for turn in 0..right + wrong {
        let opened = turn.saturating_sub(wrong);
        if opened > 0 && opened % 3 == 0 {
            quiz = Quiz::new(seed.into(), 1 + opened / 3);
        }
        let question = quiz.question(opened % 3, &course, &learner);
        hints -= u32::from(hints > 0 && learner.take_hint(question));
        let text = if turn < wrong { mistake(question) } else { question.key.text() };
        quiz.answer(opened % 3, &text, 10.0, &course, &mut learner);
    }
    learner
}

/// A known slip, if the question has one.
fn mistake(question: &Question) -> String {
    let slips = question.slips.iter().map(|(_, value)| value.to_string());
    let wild = ["9871", "9871 : 1", "(9871, 1)", "9871 : 1 : 1"].map(String::from);
    let mut tries = slips.chain(question.key.choices().iter().cloned()).chain(wild);
    tries.find(|text| matches!(question.mark(text), Verdict::Wrong(_))).expect("a wrong answer")
}
