//! A diagram as a textbook would print it.
//!
//! A screen has little room, so there a grid's numbers run along its edges and a shape's name
//! stands beside it. On paper the squares can be large enough to draw on, and to hold both.

use super::shapes::{Diagram, Ink, Place, Shape};
use super::spot::{at, bounds, Spot};
use super::svg::elements;

/// Millimetres for each of the box's units, where nothing asks for more.
const USUAL_SCALE: f64 = 0.24;
/// The side of a square in millimetres, where there is room.
const SQUARE: f64 = 6.0;
/// The height of an axis's numbers, and of a name on a grid, in squares.
const LETTERING: [f64; 2] = [0.48, 0.66];
/// The least from one caption's middle to the next, in ems.
const CAPTION: f64 = 5.2;

/// An SVG element, and its width in millimetres.
pub struct Printed {
    pub svg: String,
    pub width: f64,
}

impl Diagram {
    /// `room` is the most that it may be wide, in millimetres.
    pub fn printed(&self, room: f64) -> Printed {
        let (mut marks, grid) = (self.marks.clone(), Grid::of(&self.marks));
        self.name_shapes(&mut marks, grid.is_some());
        let along_axes =
            |(grid, origin): (&Grid, Place)| grid.take_numbers(&mut marks, spot(&origin));
        let numbers = grid.as_ref().zip(self.origin).map(along_axes).unwrap_or_default();
        let (low, high) = bounds(marks.iter().chain(&numbers).flat_map(corners));
        let (corner, size) = (low - at(2, 2), high - low + at(4, 4));
        let scale = grid.map_or(USUAL_SCALE, |grid| USUAL_SCALE.max(SQUARE / grid.square));

        // Numbers lie over the squares and under the figure, which is never to lose a piece.
        let is_figure = |it: &Shape| matches!(it, Shape::Line { ink, .. } if *ink != Ink::Grid);
        let (under, over) = marks.split_at(marks.iter().position(is_figure).unwrap_or(0));
        let patches = numbers.iter().map(patch).collect();
        let content = [elements(under), patches, elements(&numbers), elements(over)].concat();
        Printed {
            svg: self.svg_round(&content, place(corner), place(size)),
            width: room.min(size.x * scale),
        }
    }

    /// Beside a shape, its letter would be taken for a corner's. So it goes inside on a grid, and
    /// elsewhere, where a shape may be tiny, becomes a caption.
    fn name_shapes(&self, marks: &mut [Shape], on_grid: bool) {
        let foot = bounds(marks.iter().flat_map(corners)).1.y;
        let mut last = f64::MIN;
        for mark in marks {
            let Shape::Label { centre, text, size, .. } = mark else { continue };
            let Some((_, outline)) = self.shapes.iter().find(|it| it.0 == *text) else { continue };
            let outline: Vec<Spot> = outline.iter().map(spot).collect();
            if let (true, &[a, b, c]) = (on_grid, &outline[..]) {
                // The centre of the largest circle in the triangle.
                let [x, y, z] = [b - c, c - a, a - b].map(Spot::length);
                *centre = place((a * x + b * y + c * z) * (1.0 / (x + y + z)));
            } else {
                let (low, high) = bounds(outline);
                last = low.midway(high).x.max(last + CAPTION * f64::from(*size));
                *centre = place(at(last, foot + f64::from(*size)));
                *text = format!("Shape {text}");
            }
        }
    }
}

/// White behind a number, or a line of the grid would hide its minus sign.
fn patch(number: &Shape) -> String {
    let (low, high) = bounds(corners(number));
    format!(
        "<path d=\"M{:.1} {:.1}H{:.1}V{:.1}H{0:.1}z\" fill=\"#fff\"/>",
        low.x, low.y, high.x, high.y
    )
}

fn spot(&[x, y]: &Place) -> Spot {
    at(f64::from(x), f64::from(y))
}

fn place(Spot { x, y }: Spot) -> Place {
    [x as f32, y as f32]
}

fn corners(mark: &Shape) -> Vec<Spot> {
    match mark {
        Shape::Line { points, .. } | Shape::Fill { points, .. } => {
            points.iter().map(spot).collect()
        }
        Shape::Label { centre, text, size, .. } => {
            let half = at(text.chars().count() as f64 * 0.301, 0.5) * f64::from(*size);
            vec![spot(centre) - half, spot(centre) + half]
        }
    }
}

struct Grid {
    /// The frame's top left and bottom right.
    frame: (Spot, Spot),
    /// The shorter side of a square.
    square: f64,
}

impl Grid {
    fn of(marks: &[Shape]) -> Option<Self> {
        let lines = marks.iter().filter(|it| matches!(it, Shape::Line { ink: Ink::Grid, .. }));
        let ends: Vec<Spot> = lines.flat_map(corners).collect();
        let gaps = ends.iter().flat_map(|&one| ends.iter().map(move |&it| (it - one).length()));
        let square = gaps.filter(|&gap| gap > 0.0).min_by(f64::total_cmp)?;
        Some(Self { frame: bounds(ends), square })
    }

    /// Takes the numbers off the frame, and returns them as they stand along the axes. One that a
    /// name would cover is left out.
    fn take_numbers(&self, marks: &mut Vec<Shape>, origin: Spot) -> Vec<Shape> {
        let [small, large] = LETTERING.map(|squares| squares * self.square);
        let (mut numbers, gap) = (Vec::new(), small * 0.25);
        marks.retain_mut(|mark| {
            let Shape::Label { centre, text, size, .. } = mark else { return true };
            let (was, half) = (spot(centre), text.chars().count() as f64 * 0.301 * small);
            let (below, left) = (origin.y + gap + small / 2.0, origin.x - gap - half);
            let is_number = text.ends_with(|c: char| c.is_ascii_digit());
            let now = match (was.y > self.frame.1.y, text == "0") {
                _ if !is_number || was.y <= self.frame.1.y && was.x >= self.frame.0.x => {
                    *size = large as f32;
                    return true;
                }
                (false, true) => return false,
                (true, true) => at(left, below),
                (true, false) => at(was.x, below),
                (false, false) => at(left, was.y),
            };
            (*centre, *size) = (place(now), small as f32);
            numbers.push(mark.clone());
            false
        });
        let names = marks.iter().filter(|it| matches!(it, Shape::Label { .. }));
        let names: Vec<_> = names.map(|name| bounds(corners(name))).collect();
        numbers.retain(|number| {
            let (low, high) = bounds(corners(number));
            names
                .iter()
                .all(|it| it.1.x < low.x || it.0.x > high.x || it.1.y < low.y || it.0.y > high.y)
        });
        numbers
    }
}
