//! A diagram as the pupil sees it: lines, dots, shading and labels, with y upwards.
//!
//! Diagrams are to scale, so a solver can measure what the generator worked out. Every given
//! length and angle is measured too, and must be what its label says.

mod axes;
mod drawing;
mod layout;
mod protractor;
mod ruler;
mod table;

pub use protractor::Angle;
pub use ruler::Ruler;

use crate::frame::{whole, Real, Seen};
use maths::diagram::{Ink, Shape};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Xy(pub f64, pub f64);

impl Xy {
    pub fn to(self, other: Self) -> Self {
        Self(other.0 - self.0, other.1 - self.1)
    }

    pub fn far(self, other: Self) -> f64 {
        (other.0 - self.0).hypot(other.1 - self.1)
    }

    pub fn is(self, other: Self) -> bool {
        self.far(other) < 0.01
    }

    pub fn cross(self, other: Self) -> f64 {
        self.0 * other.1 - self.1 * other.0
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn bearing(self, other: Self) -> f64 {
        (other.1 - self.1).atan2(other.0 - self.0).to_degrees()
    }

    /// The distance to the nearest point of a straight piece.
    pub fn off(self, [a, b]: [Self; 2]) -> f64 {
        let (step, share) = (a.to(b), a.to(self).dot(a.to(b)) / a.far(b).powi(2));
        let share = share.clamp(0.0, 1.0);
        self.far(Self(a.0 + step.0 * share, a.1 + step.1 * share))
    }
}

pub fn middle(points: &[Xy]) -> Xy {
    let mean = |part: fn(&Xy) -> f64| points.iter().map(part).sum::<f64>() / points.len() as f64;
    Xy(mean(|point| point.0), mean(|point| point.1))
}

pub fn area(corners: &[Xy]) -> f64 {
    let fan = corners.windows(2).map(|side| corners[0].to(side[0]).cross(corners[0].to(side[1])));
    fan.sum::<f64>().abs() / 2.0
}

/// The item for which `far` is least.
pub fn nearest<T>(items: impl IntoIterator<Item = T>, far: impl Fn(&T) -> f64) -> T {
    items.into_iter().min_by(|a, b| far(a).total_cmp(&far(b))).expect("something to be near")
}

/// A measurement that must be a whole number of quarters, as an exact number.
pub fn exactly(measured: f64) -> Real {
    let quarters = (measured * 4.0).round();
    assert!((measured - quarters / 4.0).abs() < 0.02, "{measured} is not a tidy number");
    whole(quarters as i64) / whole(4)
}

/// A measurement, left as it is if the prompt will have it rounded.
pub fn as_asked(measured: f64, seen: &Seen) -> Real {
    if seen.says("decimal place") || seen.says("nearest degree") {
        Real::Near(measured)
    } else {
        exactly(measured)
    }
}

pub struct Line {
    pub points: Vec<Xy>,
    pub ink: Ink,
    pub dashed: bool,
}

impl Line {
    pub fn closed(&self) -> bool {
        self.points[0].is(self.points[self.points.len() - 1])
    }

    pub fn pieces(&self) -> impl Iterator<Item = [Xy; 2]> + '_ {
        self.points.windows(2).map(|ends| [ends[0], ends[1]])
    }

    pub fn length(&self) -> f64 {
        self.pieces().map(|[a, b]| a.far(b)).sum()
    }
}

pub struct Label<'a> {
    pub centre: Xy,
    pub text: &'a str,
    pub size: f64,
}

#[derive(Default)]
pub struct Picture<'a> {
    /// Everything but squared paper.
    pub lines: Vec<Line>,
    pub paper: Vec<[Xy; 2]>,
    pub shaded: Vec<Vec<Xy>>,
    pub dots: Vec<Xy>,
    pub labels: Vec<Label<'a>>,
    pub words: &'a str,
}

impl<'a> Picture<'a> {
    /// Reads a question's diagram, and checks how it is laid out.
    pub fn of(seen: &Seen<'a>) -> Self {
        let diagram = seen.diagram.expect("a diagram");
        let up = |&[x, y]: &[f32; 2]| Xy(x.into(), (-y).into());
        let all = |points: &[[f32; 2]]| points.iter().map(up).collect::<Vec<_>>();
        let mut picture = Self { words: diagram.words(), ..Self::default() };
        for mark in diagram.marks() {
            match mark {
                Shape::Line { points, ink: Ink::Grid, .. } => {
                    picture.paper.push([up(&points[0]), up(&points[1])]);
                }
                &Shape::Line { ref points, ink, dashed } => {
                    picture.lines.push(Line { points: all(points), ink, dashed });
                }
                Shape::Fill { points, ink: Ink::Shade } => picture.shaded.push(all(points)),
                Shape::Fill { points, .. } => picture.dots.push(middle(&all(points))),
                Shape::Label { centre, text, size, .. } => {
                    picture.labels.push(Label { centre: up(centre), text, size: (*size).into() });
                }
            }
        }
        layout::check(&picture);
        picture
    }

    pub fn pieces(&self) -> impl Iterator<Item = [Xy; 2]> + '_ {
        self.lines.iter().flat_map(Line::pieces)
    }

    pub fn inked(&self, ink: Ink) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| line.ink == ink)
    }

    /// The corners of each closed outline.
    pub fn outlines(&self) -> Vec<&[Xy]> {
        let closed = self.lines.iter().filter(|line| line.closed());
        closed.map(|line| &line.points[1..]).collect()
    }

    pub fn label(&self, text: &str) -> Option<Xy> {
        self.labels.iter().find(|label| label.text == text).map(|label| label.centre)
    }

    /// The dot that a letter names.
    pub fn dot(&self, name: &str) -> Xy {
        let label = self.label(name).expect(name);
        nearest(self.dots.iter().copied(), |dot| dot.far(label))
    }

    /// How many strokes cross the middle of a side.
    pub fn ticks(&self, side: [Xy; 2]) -> usize {
        let short = self.lines.iter().filter(|line| line.points.len() == 2 && line.length() < 11.0);
        short.filter(|tick| middle(&tick.points).far(middle(&side)) < 4.5).count()
    }

    /// The corners that are marked as right angles, which they must be.
    pub fn right_angles(&self) -> Vec<Xy> {
        let squares = self.inked(Ink::Guide).filter(|l| l.points.len() == 3 && l.length() < 17.0);
        let corner = |square: &Line| {
            let [a, b, c] = square.points[..] else { unreachable!() };
            assert!(b.to(a).dot(b.to(c)).abs() < 0.01, "a right angle is not square");
            Xy(a.0 + c.0 - b.0, a.1 + c.1 - b.1)
        };
        squares.map(corner).collect()
    }

    /// Checks that the text alternative has `fact` too.
    pub fn tells(&self, fact: &str) {
        assert!(self.words.contains(fact), "the text alternative lacks {fact:?}");
    }
}
