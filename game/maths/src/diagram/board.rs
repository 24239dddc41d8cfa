//! The places on a grid or a number line at which a pupil can point, and the answer that they make.

use super::shapes::{Diagram, Ink, Place, Shape};
use super::spot::{heading, Real};
use super::ticks::Ticks;
use crate::number::Value;

/// A tick of a number line or a crossing of a grid, in steps from the left and from the bottom.
pub type Peg = [i64; 2];

/// What is to be pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Number,
    Point,
    /// Any two points on it.
    Line,
    /// So many, in any order.
    Points(usize),
    /// So many corners, in any order.
    Shape(usize),
}

impl Aim {
    /// How many marks an answer has.
    pub fn marks(self) -> usize {
        match self {
            Self::Number | Self::Point => 1,
            Self::Line => 2,
            Self::Points(count) | Self::Shape(count) => count,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Point => "point",
            Self::Line => "line",
            Self::Points(_) => "points",
            Self::Shape(_) => "shape",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub aim: Aim,
    /// A grid has the same up as across.
    pub(super) ticks: Ticks,
    /// Where the first peg is in the diagram's box, and how far it is to the next.
    pub(super) corner: Place,
    pub(super) gap: f32,
}

const DOT: f32 = 4.5;

impl Board {
    /// The peg at the top right. That at the bottom left is `[0, 0]`.
    pub fn last(&self) -> Peg {
        [self.ticks.steps, if self.aim == Aim::Number { 0 } else { self.ticks.steps }]
    }

    pub fn has(&self, peg: Peg) -> bool {
        [0, 1].iter().all(|&axis| (0..=self.last()[axis]).contains(&peg[axis]))
    }

    pub fn place(&self, [x, y]: Peg) -> Place {
        [self.corner[0] + self.gap * x as f32, self.corner[1] - self.gap * y as f32]
    }

    pub fn nearest(&self, [x, y]: Place) -> Peg {
        let steps = [x - self.corner[0], self.corner[1] - y].map(|far| (far / self.gap).round());
        [0, 1].map(|axis| (steps[axis] as i64).clamp(0, self.last()[axis]))
    }

    /// Where counting starts: the origin of a grid, or the left end of a line.
    pub fn start(&self) -> Peg {
        match self.aim {
            Aim::Number => [0, 0],
            _ => [-self.ticks.first.to_integer(); 2],
        }
    }

    /// What these marks say, if there are as many as an answer has.
    pub fn value(&self, pegs: &[Peg]) -> Option<Value> {
        let point = |peg: &Peg| peg.map(|tick| self.ticks.at(tick).to_integer());
        match (self.aim, pegs) {
            _ if pegs.len() != self.aim.marks() => None,
            (Aim::Number, [[tick, _]]) => Some(self.ticks.at(*tick).into()),
            (Aim::Point, [peg]) => Some(Value::pair(point(peg))),
            (Aim::Line, [a, b]) => Some(Value::line(point(a), point(b))),
            _ => Some(Value::points(pegs.iter().map(point))),
        }
    }

    /// The marks that say `value`, as far as they are on the board.
    pub fn pegs(&self, value: &Value) -> Vec<Peg> {
        let tick = |number| (0..=self.ticks.steps).find(|&tick| self.ticks.at(tick) == number);
        let peg = |point: &[i64; 2]| Some([tick(point[0].into())?, tick(point[1].into())?]);
        match (value, value.numbers()) {
            (Value::Line(points), _) => points.iter().filter_map(peg).collect(),
            (Value::Points(points), _) => points.iter().filter_map(peg).collect(),
            (_, &[x]) => tick(x).map(|x| [x, 0]).into_iter().collect(),
            (_, &[x, y]) => tick(x).zip(tick(y)).map(Peg::from).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Marks as they are drawn: dots, with the line through them or the shape that they make.
    pub fn drawn(&self, pegs: &[Peg]) -> Vec<Shape> {
        let mut places: Vec<Place> = pegs.iter().map(|&peg| self.place(peg)).collect();
        let dot = |&[x, y]: &Place| {
            let rim = (0..12).map(|step| heading(30 * step));
            let points = rim.map(|it| [x + DOT * it.x as f32, y + DOT * it.y as f32]).collect();
            Shape::Fill { points, ink: Ink::Accent }
        };
        let dots: Vec<Shape> = places.iter().map(dot).collect();
        match (self.aim, pegs) {
            (Aim::Line, &[a, b]) if a != b => {
                places = [(a, b), (b, a)].map(|it| self.edge(it)).into()
            }
            (Aim::Shape(count), [_, _, ..]) => {
                places.extend((pegs.len() == count).then_some(places[0]))
            }
            _ => return dots,
        }
        [vec![Shape::Line { points: places, ink: Ink::Accent, dashed: false }], dots].concat()
    }

    /// Where the line from one peg through another leaves the grid.
    fn edge(&self, (from, to): (Peg, Peg)) -> Place {
        let room = |axis: usize| match to[axis] - from[axis] {
            0 => f64::MAX,
            step @ 1.. => (self.last()[axis] - from[axis]).real() / step.real(),
            step => -from[axis].real() / step.real(),
        };
        let (share, [from, to]) =
            (room(0).min(room(1)) as f32, [from, to].map(|it| self.place(it)));
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
    }
}

impl Diagram {
    /// Where the answer is pointed out, if it is.
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// With `answer` drawn on its board, if it has one.
    pub fn answered(mut self, answer: &Value) -> Self {
        self.marks.extend(self.board.iter().flat_map(|board| board.drawn(&board.pegs(answer))));
        self
    }
}
