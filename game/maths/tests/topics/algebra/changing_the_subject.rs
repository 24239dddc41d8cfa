use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let [subject, old, expression] = seen.pieces("*Make @ the subject*: @ = @")?;
    // Values for the other letters, and the one that the formula then gives to its old subject.
    let case = |turn| {
        let mut letters = any_letters(turn);
        letters.insert(0, (old.chars().next().unwrap(), evaluate(expression, &letters)));
        (letters, true)
    };
    let cases: Vec<Case> = (0..3).map(case).collect();
    let solved = seen.the_choice(|choice| {
        let (left, right) = choice.split_once(" = ").unwrap();
        left == subject && !right.contains(subject) && cases.iter().all(|c| holds(choice, &c.0))
    });
    Some(solved.answer.given(cases))
}
