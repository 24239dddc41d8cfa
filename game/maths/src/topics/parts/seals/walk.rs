//! A seal on squared paper, where each plate moves a point nearer to its place.

use crate::topics::parts::figures::*;
use crate::topics::parts::grid::*;

/// The paper runs this far each way.
pub const PAPER: i64 = 4;

pub const WALK: &str = "Walk P there";

/// A point on the paper.
pub fn place(rng: &mut Stream) -> Cell {
    cell(rng, -PAPER - 1, PAPER + 1)
}

/// The way that P goes.
pub struct Walk {
    /// Says where to.
    pub line: String,
    pub from: Cell,
    pub to: Cell,
    pub mirror: Option<[Cell; 2]>,
}

impl Walk {
    /// `None` if the way is too short, or leaves the paper, or a label has no room.
    pub fn seal(&self, rng: &mut Stream) -> Option<Step> {
        let [across, up] = minus(self.to, self.from);
        need(across.abs() + up.abs() > 1 && self.to.iter().all(|far| far.abs() <= PAPER))?;
        self.step(self.from, rng)
    }

    fn step(&self, here: Cell, rng: &mut Stream) -> Option<Step> {
        if here == self.to {
            return Some(Step::solved(pair(here)));
        }
        let (left, is_first) = (minus(self.to, here), here == self.from);
        let mut valid = match left {
            // No seal falls to one shot.
            [x, y] if x * y == 0 && is_first => vec![[x / 2, y / 2]],
            [x, y] if x * y == 0 => vec![left],
            [x, y] => vec![[x, 0], [0, y]],
        };
        rng.shuffle(&mut valid);
        valid.truncate(if rng.form(3) == 0 { 2 } else { 1 });
        let next = |by: Cell| Some((moves(by), self.step(plus(here, by), rng)?));
        let right = valid.into_iter().map(next).collect::<Option<_>>()?;

        let mut wrong = Vec::new();
        for (axis, sign) in [(0, 1), (0, -1), (1, 1), (1, -1)] {
            for far in 1..=2 * PAPER {
                let by = if axis == 0 { [far * sign, 0] } else { [0, far * sign] };
                let why = match left[axis] * sign {
                    ..=0 => "That is the wrong way.",
                    needed if far > needed => "That goes past the place.",
                    _ => continue,
                };
                let is_likely = left.iter().any(|it| (it.abs() - far).abs() <= 1);
                wrong.extend(is_likely.then(|| (moves(by), why.to_owned())));
            }
        }
        rng.shuffle(&mut wrong);

        let mut sketch = Sketch::squared(-PAPER, PAPER);
        if let Some(ends) = self.mirror {
            sketch.line(&ends.map(Spot::from), Ink::Main);
        }
        if !is_first {
            sketch.line(&[self.from.into(), here.into()], Ink::Accent);
            sketch.dot(self.from.into(), Ink::Main);
        }
        sketch.point(here.into(), "P");
        let words = format!("P starts at {}, and is now at {}.", pair(self.from), pair(here));
        let diagram = Some(sketch.finish(words)?);
        Some(Step { diagram, ..Step::new(self.line.clone(), right, wrong, rng) })
    }
}
