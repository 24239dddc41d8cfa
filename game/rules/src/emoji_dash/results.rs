//! Stars for a finished maze, and the table of the best results.

use super::run::Run;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub width: u32,
    pub height: u32,
    /// Fog of war was on for every move.
    pub fog: bool,
    /// From 1 to 3.
    pub stars: u32,
    /// Tenths of a second.
    pub tenths: u32,
    pub moves: u32,
}

impl Finish {
    /// A quarter more moves than the true path has still earns three stars, and twice as many
    /// two. Any hint costs the third.
    pub fn of(run: &Run, fog: bool) -> Self {
        let direct = run.moves * 4 <= run.shortest() * 5 && run.hints == 0;
        Self {
            width: run.maze.shape.width,
            height: run.maze.shape.height,
            fog,
            stars: 1 + u32::from(run.moves <= run.shortest() * 2) + u32::from(direct),
            tenths: (run.seconds * 10.0) as u32,
            moves: run.moves,
        }
    }

    /// Only results of one kind compete. The kinds sort from the smallest maze up.
    fn kind(&self) -> (u32, u32, u32, bool) {
        (self.width.saturating_mul(self.height), self.width, self.height, self.fog)
    }

    fn merit(&self) -> impl Ord {
        (self.stars, Reverse(self.tenths), Reverse(self.moves))
    }
}

/// The best result for each size of maze, with fog and without, the largest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Results(Vec<Finish>);

impl Results {
    /// True if it is the best of its kind: more stars, or as many in less time.
    pub fn add(&mut self, finish: Finish) -> bool {
        let rival = |best: &Finish| best.kind() == finish.kind();
        if self.0.iter().any(|best| rival(best) && best.merit() >= finish.merit()) {
            return false;
        }
        self.0.retain(|best| !rival(best));
        self.0.push(finish);
        self.0.sort_by_key(|best| Reverse(best.kind()));
        true
    }

    pub fn rows(&self) -> &[Finish] {
        &self.0
    }
}
