//! What a finished diagram is made of.

use super::board::Board;

/// A place in a diagram's box: across, then down.
pub type Place = [f32; 2];

/// A picture, and the same facts in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub(super) marks: Vec<Shape>,
    pub(super) words: String,
    /// Where the axes cross, on paper of four quadrants.
    pub(super) origin: Option<Place>,
    /// The labels that name whole shapes, each with that shape's corners.
    pub(super) shapes: Vec<(String, Vec<Place>)>,
    pub(super) board: Option<Board>,
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Straight pieces from each point to the next. A closed outline repeats its first point.
    Line { points: Vec<Place>, ink: Ink, dashed: bool },
    /// A filled convex polygon, so a fan of triangles from its first point covers it.
    Fill { points: Vec<Place>, ink: Ink },
    /// One line of monospaced text, `size` to the em.
    Label { centre: Place, text: String, size: f32, ink: Ink },
}

/// What a mark is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The figure itself, and what is given.
    Main,
    /// What is asked about.
    Accent,
    /// Axes, heights, hidden edges and the arcs of angles.
    Guide,
    /// Squared paper.
    Grid,
    /// The inside of a shape.
    Shade,
}

impl Ink {
    /// How wide its lines are.
    pub fn width(self) -> f32 {
        match self {
            Self::Main | Self::Accent => 2.0,
            Self::Guide | Self::Grid | Self::Shade => 1.0,
        }
    }

    /// Its red, green and blue on a dark ground.
    pub fn on_dark(self) -> [u8; 3] {
        match self {
            Self::Main => [240, 236, 220],
            Self::Accent => [255, 208, 80],
            Self::Guide => [190, 188, 176],
            Self::Grid => [78, 78, 74],
            Self::Shade => [46, 62, 80],
        }
    }

    /// Its red, green and blue on paper. They stay apart when printed in grey.
    pub(super) fn on_paper(self) -> [u8; 3] {
        match self {
            Self::Main => [17, 17, 17],
            Self::Accent => [11, 87, 184],
            Self::Guide => [68, 68, 68],
            Self::Grid => [190, 190, 190],
            Self::Shade => [220, 231, 243],
        }
    }
}

impl Diagram {
    pub const WIDTH: f32 = 260.0;
    pub const HEIGHT: f32 = 200.0;

    pub fn new(marks: Vec<Shape>, words: impl Into<String>) -> Self {
        Self { marks, words: words.into(), origin: None, shapes: Vec::new(), board: None }
    }

    /// What to draw, from the back to the front.
    pub fn marks(&self) -> &[Shape] {
        &self.marks
    }

    /// The text alternative. With the prompt, it is enough to answer the question.
    pub fn words(&self) -> &str {
        &self.words
    }
}

impl Shape {
    /// The straight pieces of a line, each dash on its own. Other marks have none.
    pub fn pieces(&self) -> Vec<[Place; 2]> {
        let Self::Line { points, dashed, .. } = self else { return Vec::new() };
        let whole = points.windows(2).map(|ends| [ends[0], ends[1]]);
        if !dashed {
            return whole.collect();
        }
        let (mut dashes, mut gone) = (Vec::new(), 0.0_f32);
        for [from, to] in whole {
            let step = [to[0] - from[0], to[1] - from[1]];
            let length = (step[0] * step[0] + step[1] * step[1]).sqrt();
            let at = |far: f32| [0, 1].map(|axis| from[axis] + step[axis] * far / length);
            // The pattern runs on round corners, so that a curve's short pieces are dashed too.
            let mut start = -(gone % (DASH + GAP));
            while start < length {
                let (first, last) = (start.max(0.0), (start + DASH).min(length));
                if first < last {
                    dashes.push([at(first), at(last)]);
                }
                start += DASH + GAP;
            }
            gone += length;
        }
        dashes
    }
}

pub(super) const DASH: f32 = 4.0;
pub(super) const GAP: f32 = 3.0;
