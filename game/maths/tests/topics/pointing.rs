//! Answers that are pointed out on a grid or a number line.

use crate::frame::{numbers_in, Seen};
use crate::picture::{Picture, Xy};
use maths::diagram::{Aim, Board, Marks, Peg, Shape};
use maths::number::Hint;
use maths::question::{Question, Topic, Verdict, MAX_TIER};
use std::collections::BTreeSet;

fn pointed(each: u32) -> impl Iterator<Item = (Question, Board)> {
    let topics = ["number-lines", "plotting-graphs", "drawing-transformations"];
    let tiers = topics.into_iter().flat_map(|id| (1..=MAX_TIER).map(move |tier| (id, tier)));
    let drawn = tiers.flat_map(move |(id, tier)| {
        (0..each).map(move |number| id.parse::<Topic>().unwrap().numbered(tier, number))
    });
    drawn.filter_map(|question| question.board().cloned().map(|board| (question, board)))
}

fn pegs(board: &Board) -> Vec<Peg> {
    let [across, up] = board.last();
    (0..=across).flat_map(|x| (0..=up).map(move |y| [x, y])).collect()
}

fn mark(question: &Question, board: &Board, pegs: &[Peg]) -> Verdict {
    question.mark(&board.value(pegs).map(|it| question.key.write(&it)).unwrap_or_default())
}

#[test]
fn the_answer_can_be_pointed_out_and_moving_a_mark_makes_it_wrong_but_never_unreadable() {
    let mut aims = BTreeSet::new();
    for (question, board) in pointed(40) {
        aims.insert(board.aim.id());
        let mut right = board.pegs(question.key.value());
        right.reverse();
        assert_eq!(mark(&question, &board, &right), Verdict::Right, "{question:?}");
        let too_few = Verdict::Hint(Hint::Points(right.len()));
        assert_eq!(mark(&question, &board, &right[1..]), too_few);
        for peg in pegs(&board).into_iter().filter(|peg| !right.contains(peg)) {
            let step = |to: Peg, axis: usize| to[axis] - right[1][axis];
            let in_line = board.aim == Aim::Line
                && step(peg, 0) * step(right[0], 1) == step(peg, 1) * step(right[0], 0);
            let moved = [&[peg], &right[1..]].concat();
            match mark(&question, &board, &moved) {
                Verdict::Right => assert!(in_line, "{moved:?} for {question:?}"),
                Verdict::Wrong(given) => {
                    let again = BTreeSet::from_iter(board.pegs(&given));
                    assert!(!in_line && again == BTreeSet::from_iter(moved), "{question:?}");
                }
                Verdict::Hint(hint) => panic!("{hint} at {moved:?} for {question:?}"),
            }
        }
    }
    assert_eq!(Vec::from_iter(aims), ["line", "number", "point", "points", "shape"]);
}

#[test]
fn a_peg_is_where_the_diagram_draws_its_numbers() {
    for (question, board) in pointed(4) {
        let (printed, diagram) = (&question.prompt, question.diagram.as_ref());
        let picture =
            Picture::of(&Seen { prompt: printed.clone(), printed, choices: &[], diagram });
        for peg in pegs(&board) {
            let [x, y] = board.place(peg);
            assert_eq!(board.nearest([x + 5.0, y - 5.0]), peg);
            let place = Xy(x.into(), (-y).into());
            let said = board.value(&[peg]).map(|it| numbers_in(&it.to_string()));
            match board.aim {
                Aim::Number => {
                    let mut ticks = picture.pieces().skip(1);
                    assert!(place.off(ticks.nth(peg[0] as usize).unwrap()) < 0.01);
                    let under =
                        picture.labels.iter().find(|it| (it.centre.0 - place.0).abs() < 1.0);
                    assert!(under.is_none_or(|label| Some(numbers_in(label.text)) == said));
                }
                Aim::Point => assert_eq!(said.unwrap(), picture.axes().read(place)),
                _ => assert!(picture.crossings().contains(&picture.axes().read(place))),
            }
        }
    }
}

#[test]
fn a_line_is_drawn_from_edge_to_edge_and_needs_two_different_points() {
    let (question, board) = pointed(40).find(|it| it.1.aim == Aim::Line).unwrap();
    let Shape::Line { points, .. } = &board.drawn(&[[4, 4], [5, 6]])[0] else { panic!() };
    assert_eq!(
        BTreeSet::from_iter(points.iter().map(|&it| board.nearest(it))),
        [[2, 0], [7, 10]].into()
    );
    for text in ["(1, 2), (1, 2)", "(1, 2)", "7 (1, 2) (3, 4)", "(1, 2) (3, 99999999999)", "y"] {
        assert_eq!(question.mark(text), Verdict::Hint(Hint::Points(2)), "{text}");
    }
}

#[test]
fn marks_are_placed_dragged_moved_and_taken_back_in_turn() {
    let mut marks = Marks::new(pointed(40).find(|it| it.1.aim == Aim::Line).unwrap().1);
    marks.drag([9, 9]);
    marks.press([1, 1]);
    marks.drag([2, 1]);
    assert_eq!((marks.pegs(), marks.value()), (&[[2, 1]][..], None));
    marks.press([8, 8]);
    marks.drag([2, 1]);
    assert_eq!(marks.pegs(), [[2, 1], [8, 8]]);
    // With both placed, the nearer one comes. A second tap on it changes nothing.
    (0..2).for_each(|_| marks.press([3, 3]));
    assert_eq!(marks.pegs(), [[3, 3], [8, 8]]);
    marks.toggle([8, 8]);
    marks.drag([5, 5]);
    let history: [&[Peg]; 6] =
        [&[[3, 3]], &[[3, 3], [8, 8]], &[[2, 1], [8, 8]], &[[2, 1]], &[], &[]];
    for pegs in history {
        assert_eq!(marks.pegs(), pegs);
        marks.undo();
    }
}
