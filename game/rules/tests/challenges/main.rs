//! Seals, vaults and puzzles, worked out from their text alone, and what is earned by them.

mod daily;
mod director;
#[path = "../../../maths/tests/questions/evaluate.rs"]
mod evaluate;
mod puzzles;
mod rewards;
mod seals;
mod solver;
mod topics;
mod vaults;

use maths::learning::{Course, Learner, Quiz, Selection};
use maths::question::MAX_TIER;
use rules::challenges::Lesson;

fn course(category: &str, hardest_tier: u32) -> Course {
    Course::new(Selection::new([category.parse().unwrap()], hardest_tier), None)
}

/// Calls `test` for `seeds` lessons at every tier of each category. Level 50 asks the hardest
/// tier that is allowed.
fn lessons(categories: &[&str], seeds: u64, mut test: impl FnMut(Lesson)) {
    for &category in categories {
        for tier in 1..=MAX_TIER {
            let (course, learner) = (course(category, tier), Learner::default());
            let first = u64::from(tier) * seeds;
            (first..first + seeds).for_each(|seed| test(Lesson::new(seed, 50, &course, &learner)));
        }
    }
}

/// Answers one new lock of `level` for each of `marks`, rightly or not.
fn answer(learner: &mut Learner, course: &Course, level: u32, marks: &[bool]) {
    let mut quiz = Quiz::new(7, level);
    let mut locks = 0..;
    for &right in marks {
        let (lock, answer) = loop {
            let lock = locks.next().unwrap();
            let question = quiz.question(lock, course, learner);
            if learner.answers().iter().all(|attempt| attempt.prompt != question.prompt) {
                break (lock, question.key.whole().unwrap() + i64::from(!right));
            }
        };
        quiz.answer(lock, &answer.to_string(), 1.0, course, learner);
    }
}

/// Holds `text` to a size, and to textbook characters that the game's font is known to have.
#[track_caller]
fn assert_fits(text: &str, width: usize, lines: usize) {
    let known = |c: char| c.is_ascii() && c != '*' || "−×÷√→…°▲●■⁻⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆".contains(c);
    assert!(text.lines().all(|line| line.chars().count() <= width), "too wide: {text}");
    assert!((1..=lines).contains(&text.lines().count()) && text.chars().all(known), "{text}");
    let hyphen = text.split('-').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    assert!(!hyphen, "a hyphen for a minus: {text}");
}
