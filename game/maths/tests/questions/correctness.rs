//! Every answer is right, and so is every step towards it.

use crate::evaluate::{close, evaluate};
use crate::Whole;
use crate::{oracle, sample};
use maths::number::read_whole;
use maths::question::{Question, Topic};
use std::collections::HashSet;
use std::sync::LazyLock;

/// The different ones among 2,000 draws of each category and tier.
static SAMPLE: LazyLock<Vec<Question>> = LazyLock::new(|| {
    let (mut questions, mut seen) = (sample(2000), HashSet::new());
    questions.retain(|it| seen.insert((it.prompt.clone(), it.solution.clone(), it.whole())));
    questions
});

#[test]
fn every_answer_follows_from_its_prompt() {
    for question in SAMPLE.iter() {
        let solved = oracle::solve(&question.prompt);
        assert!((solved - question.whole() as f64).abs() < 1e-5, "{solved} for {question:?}");
    }
}

#[test]
fn every_equation_in_a_solution_is_true() {
    for question in SAMPLE.iter() {
        for line in question.solution.lines() {
            if line.ends_with('.') {
                assert!(!line.contains(['=', '≈']), "an equation hides in {line:?}");
                continue;
            }
            let maths = line.rsplit(": ").next().unwrap();
            let value = |side: &str| evaluate(side.trim(), question.whole() as f64);
            let values: Vec<f64> = maths.split(['=', '≈']).map(value).collect();
            for (pair, relation) in values.windows(2).zip(maths.matches(['=', '≈'])) {
                let holds = match relation {
                    "=" => close(pair[0], pair[1]),
                    _ => (pair[0] - pair[1]).abs() < 0.0005,
                };
                assert!(holds, "{line:?} in {question:?}");
            }
        }
    }
}

#[test]
fn every_solution_ends_in_its_answer() {
    for question in SAMPLE.iter() {
        let last = question.solution.rsplit(' ').next().unwrap();
        assert_eq!(read_whole(last), Ok(question.whole()), "{question:?}");
    }
}

#[test]
fn examples_fit_the_tutorial() {
    for category in Topic::categories() {
        assert_eq!(category.example().unwrap().topic, category);
        assert!(category.example().unwrap().solution.lines().count() <= 3);
    }
}
