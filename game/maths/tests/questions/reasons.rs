//! The working teaches: it says why, and takes no step that a pupil could not follow.

use crate::draw;
use crate::evaluate::{close, evaluate};
use crate::named;
use maths::question::{Question, Topic, MAX_TIER};

fn questions(category: Topic) -> impl Iterator<Item = Question> {
    (1..=MAX_TIER).flat_map(move |tier| draw(category, tier))
}

/// The lines of maths, without the reasons in front of them.
fn sums(question: &Question) -> impl Iterator<Item = &str> {
    let lines = question.solution.lines().filter(|line| !line.ends_with('.'));
    lines.map(|line| line.rsplit(": ").next().unwrap())
}

#[test]
fn every_solution_gives_a_reason_and_more_than_the_answer() {
    for question in Topic::categories().flat_map(questions) {
        let worded = |line: &str| line.ends_with('.') || line.contains(": ");
        assert!(question.solution.lines().any(worded), "{question:?}");
        let asked = question.prompt.lines().nth(1).unwrap_or_default();
        let restates = |sum: &str| sum.rsplit_once(" = ").is_some_and(|(left, _)| left == asked);
        assert!(!sums(&question).all(restates), "{question:?}");
    }
}

#[test]
fn a_sum_that_starts_or_ends_below_zero_is_turned_into_one_of_sizes() {
    let mut seen = 0;
    for question in questions(named("arithmetic")).filter(|q| !q.prompt.contains('×')) {
        for sum in sums(&question).filter(|sum| sum.starts_with('−') || sum.contains("= −")) {
            assert!(sum.contains("− (−") || sum.matches('=').count() == 2, "{question:?}");
            seen += 1;
        }
    }
    assert!(seen > 100);
}

#[test]
fn sides_are_swapped_only_with_a_word() {
    let mut swaps = 0;
    for question in questions(named("linear-equation")) {
        let slope = |equation: &str| {
            let sides: Vec<&str> = equation.split(" = ").collect();
            let gap = |x| evaluate(sides[0], x) - evaluate(sides[1], x);
            gap(1.0) - gap(0.0)
        };
        let mut before = slope(question.prompt.lines().nth(1).unwrap());
        for line in question.solution.lines().skip(1) {
            let (reason, equation) = line.split_once(": ").expect("every step has its reason");
            let number = |words| Some(evaluate(reason.strip_prefix(words)?, 0.0));
            let factor = number("Multiply by ").or(number("Divide by ").map(f64::recip));
            let swapped = reason == "Swap the sides";
            let expected = before * factor.unwrap_or(if swapped { -1.0 } else { 1.0 });
            assert!(close(slope(equation), expected), "{line:?} in {question:?}");
            swaps += usize::from(swapped);
            before = expected;
        }
    }
    assert!(swaps > 50);
}

#[test]
fn a_sine_is_traded_for_an_acute_one_only_after_saying_where_its_angle_lies() {
    let mut seen = 0;
    for question in questions(named("sine")) {
        let lines: Vec<&str> = question.solution.lines().collect();
        for pair in lines.windows(2).filter(|pair| pair[1].matches("sin").count() == 2) {
            if pair[1].starts_with("A full turn") {
                continue;
            }
            let angles: Vec<&str> = pair[1].split(' ').filter(|word| word.ends_with('°')).collect();
            let side =
                if pair[1].contains("−sin") { "below the axis." } else { "above the axis." };
            assert!(pair[0].starts_with(&angles.join(" is ")), "{question:?}");
            assert!(pair[0].ends_with(side), "{question:?}");
            seen += 1;
        }
    }
    assert!(seen > 100);
}

#[test]
fn a_percentage_is_built_from_a_few_easy_parts() {
    for question in questions(named("percentages")) {
        for sum in sums(&question).filter(|sum| sum.contains("% of ")) {
            if let Some((lots, _)) = sum.split(" = ").nth(1).unwrap().split_once(" × ") {
                assert!(evaluate(lots, 0.0) < 10.0, "{question:?}");
            }
        }
    }
}
