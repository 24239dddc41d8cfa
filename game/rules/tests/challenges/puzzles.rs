use crate::solver::{is_due, makes_target};
use crate::{assert_fits, lessons};
use maths::learning::{Course, Learner};
use rules::challenges::{Lesson, Move, Puzzle, PuzzleKind};
use rules::seed::{stream, Choose, Concern};
use strum::IntoEnumIterator;

fn categories(kind: PuzzleKind) -> &'static [&'static str] {
    match kind {
        PuzzleKind::Order => &[
            "arithmetic",
            "percentages",
            "order-of-operations",
            "powers",
            "surds",
            "logarithms",
            "equivalent-fractions",
            "decimals",
            "place-value",
            "adding-fractions",
            "fractions-of-amounts",
            "fractions-decimals-percentages",
        ],
        PuzzleKind::Drain => &["percentages", "arithmetic", "decimals", "adding-fractions"],
        PuzzleKind::Scales => &["linear-equation", "arithmetic"],
        PuzzleKind::Breakers => &["arithmetic", "decimals", "adding-fractions", "angles-on-lines"],
        PuzzleKind::Sieve => &["arithmetic", "factors-and-primes"],
        PuzzleKind::Sequence => &["arithmetic", "sequences"],
    }
}

/// Presses a switch, and holds what comes of it against the solver.
fn press(kind: PuzzleKind, puzzle: &mut Puzzle, i: usize) -> Move {
    let (board, switches) = (puzzle.board(), puzzle.switches().to_vec());
    assert_fits(&board, 28, 4);
    assert_eq!(switches.len(), kind.switches());
    switches.iter().for_each(|switch| assert_fits(&switch.label, 10, 1));
    let labels = |keep: &dyn Fn(usize) -> bool| -> Vec<&str> {
        (0..switches.len()).filter(|&j| keep(j)).map(|j| switches[j].label.as_str()).collect()
    };
    let right = if matches!(kind, PuzzleKind::Breakers | PuzzleKind::Drain) {
        makes_target(&board, &labels(&|j| switches[j].on != (i == j)))
    } else {
        !switches[i].on && is_due(&board, &switches[i].label, &labels(&|j| !switches[j].on))
    };
    let mut learner = Learner::default();
    let outcome = puzzle.press(i, 1.0, &mut learner);
    assert_eq!(outcome.is_right(), right, "{board} {switches:?} {i}");
    let marks: Vec<bool> = learner.answers().iter().map(|attempt| attempt.right).collect();
    match &outcome {
        Move::Wrong(why) => {
            assert_fits(why, 44, 1);
            assert_eq!(marks, [false]);
        }
        _ => assert_eq!(marks, vec![true; right.into()]),
    }
    outcome
}

#[test]
fn every_press_is_marked_rightly_and_no_state_is_a_dead_end() {
    let mut rng = stream(1, 1, Concern::Minds);
    for kind in PuzzleKind::iter() {
        lessons(categories(kind), 20, |lesson| {
            let mut puzzle = Puzzle::new(kind, lesson, 0).unwrap();
            for _ in 0..rng.index(12) {
                if !puzzle.is_solved() {
                    press(kind, &mut puzzle, rng.index(kind.switches()));
                }
            }
            for _ in 0..12 {
                if let Some(i) = puzzle.next_move() {
                    let outcome = press(kind, &mut puzzle, i);
                    assert!(outcome.is_right() || outcome == Move::Switched, "{puzzle:?}");
                    assert_eq!(outcome == Move::Solved, puzzle.is_solved());
                }
            }
            assert!(puzzle.is_solved() && puzzle.next_move().is_none(), "{puzzle:?}");
            assert_eq!(puzzle.press(0, 1.0, &mut Learner::default()), Move::Nothing);
        });
    }
}

#[test]
fn guessing_takes_five_times_the_presses() {
    let (course, mut rng) = (Course::default(), stream(2, 1, Concern::Minds));
    for kind in PuzzleKind::iter() {
        let (mut solving, mut guessing) = (0, 0);
        for seed in 0..40 {
            let mut learner = Learner::default();
            let mut solved = Puzzle::new(kind, Lesson::new(seed, 1, &course, &learner), 0).unwrap();
            let mut guessed = solved.clone();
            while let Some(i) = solved.next_move() {
                solved.press(i, 1.0, &mut learner);
                solving += 1;
            }
            while !guessed.is_solved() {
                let i = rng.index(kind.switches());
                if !guessed.switches()[i].on {
                    guessed.press(i, 1.0, &mut learner);
                    guessing += 1;
                }
            }
        }
        println!("{kind:?}: {} presses, {} by guessing", solving / 40, guessing / 40);
        assert!(guessing >= 5 * solving, "{kind:?}: {solving} and {guessing}");
    }
}
