//! A pupil's marks on a board, as they are placed, moved and taken back.

use super::board::{Board, Peg};
use crate::number::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    board: Board,
    pegs: Vec<Peg>,
    /// What they were before each change.
    before: Vec<Vec<Peg>>,
    /// The one that a drag moves.
    held: Option<usize>,
}

impl Marks {
    pub fn new(board: Board) -> Self {
        Self { board, pegs: Vec::new(), before: Vec::new(), held: None }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// What they say, once all are placed.
    pub fn value(&self) -> Option<Value> {
        self.board.value(&self.pegs)
    }

    /// Takes hold of the mark at `peg`. If none is there, a new one is put there, or when all are
    /// placed the nearest comes.
    pub fn press(&mut self, peg: Peg) {
        let far = |at: &usize| [0, 1].map(|axis| (self.pegs[*at][axis] - peg[axis]).pow(2));
        let nearest = (0..self.pegs.len()).rev().min_by_key(|at| far(at).iter().sum::<i64>());
        self.note();
        if self.pegs.contains(&peg) || self.value().is_some() {
            self.held = nearest;
            self.drag(peg);
        } else {
            self.held = Some(self.pegs.len());
            self.pegs.push(peg);
        }
    }

    /// Moves the mark that is held, but never onto another.
    pub fn drag(&mut self, peg: Peg) {
        if let Some(held) = self.held.filter(|_| !self.pegs.contains(&peg)) {
            self.pegs[held] = peg;
        }
    }

    /// Presses, or takes away the mark that is there.
    pub fn toggle(&mut self, peg: Peg) {
        if !self.pegs.contains(&peg) {
            return self.press(peg);
        }
        self.note();
        self.pegs.retain(|&it| it != peg);
    }

    /// Takes back the last press that changed anything, with its drag.
    pub fn undo(&mut self) {
        let mut earlier = std::iter::from_fn(|| self.before.pop());
        if let Some(pegs) = earlier.find(|pegs| *pegs != self.pegs) {
            self.pegs = pegs;
        }
        self.held = None;
    }

    /// Shows an answer that was given in some other way, as a bot's or a recording's is.
    pub fn set(&mut self, value: &Value) {
        (self.pegs, self.held) = (self.board.pegs(value), None);
    }

    fn note(&mut self) {
        self.before.push(self.pegs.clone());
        self.held = None;
    }
}
