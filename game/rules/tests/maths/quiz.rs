//! The questions on a level's locks.

use backrooms_rules::maths::{Quiz, Unreadable, Verdict};

#[test]
fn a_question_stays_until_it_is_failed() {
    let mut quiz = Quiz::new(7, 12);
    let question = quiz.question(3).clone();
    assert_eq!(quiz.submit(3, ""), Verdict::Unreadable(Unreadable::Empty));
    assert_eq!(quiz.question(3), &question);
    assert_eq!(quiz.submit(3, &format!(" x = {} ", question.answer)), Verdict::Right);
    assert_eq!(quiz.question(3), &question);
}

#[test]
fn a_wrong_answer_brings_a_question_with_another_answer() {
    for level in [0, 1, 25, 50, u32::MAX] {
        let mut quiz = Quiz::new(7, level);
        for _ in 0..300 {
            let old = quiz.question(0).clone();
            let verdict = quiz.submit(0, &(old.answer + 1).to_string());
            assert_eq!(verdict, Verdict::Wrong { answer: old.answer });
            assert_ne!(quiz.question(0).prompt, old.prompt);
            assert_ne!(quiz.question(0).answer, old.answer);
        }
    }
}

#[test]
fn locks_do_not_disturb_each_other() {
    let (mut direct, mut roundabout) = (Quiz::new(9, 40), Quiz::new(9, 40));
    for lock in [u32::MAX, 2, 0] {
        roundabout.submit(lock, "123456");
    }
    assert_eq!(direct.question(1), roundabout.question(1));
    direct.submit(2, "654321");
    assert_eq!(direct.question(2), roundabout.question(2));
}

/// Worksheets are shared by seed, so a change here changes what teachers have handed out.
#[test]
fn a_seed_keeps_its_questions() {
    let mut asked = Vec::new();
    for level in [1, 10, 20, 30, 40, 50] {
        let mut quiz = Quiz::new(42, level);
        for lock in 0..3 {
            let question = quiz.question(lock);
            asked.push(format!("{} | {}", question.prompt.replace('\n', " "), question.answer));
        }
    }
    assert_eq!(asked, Vec::from_iter(include_str!("seed-42.txt").lines()));
}
