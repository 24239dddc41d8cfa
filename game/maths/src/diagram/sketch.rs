//! Drawing a figure to scale, in its own units, with the marks that a textbook uses.

use super::board::{Aim, Board};
use super::label::{arrange, Label, LARGE};
use super::shapes::{Diagram, Ink, Shape};
use super::spot::{arc, at, bounds, heading, Real, Spot};
use super::ticks::Ticks;

/// A diagram in the making. What it keeps is in the box's units, but still with y upwards.
pub struct Sketch {
    scale: Spot,
    /// Lengths are written on the side of their line that faces away from here.
    middle: Spot,
    fills: Vec<(Vec<Spot>, Ink)>,
    lines: Vec<(Vec<Spot>, Ink, bool)>,
    dots: Vec<(Vec<Spot>, Ink)>,
    pub(super) labels: Vec<Label>,
    pub(super) has_four_quadrants: bool,
    shapes: Vec<(String, Vec<Spot>)>,
    arcs: i64,
    /// What is pointed out on it, among which numbers, and where the first of those is.
    pub(super) pointed: Option<(Aim, Ticks, Spot)>,
}

impl Sketch {
    pub(super) fn scaled(scale: Spot) -> Self {
        let (fills, lines, dots, labels, shapes, middle) = Default::default();
        Self {
            scale,
            middle,
            fills,
            lines,
            dots,
            labels,
            has_four_quadrants: false,
            shapes,
            arcs: 0,
            pointed: None,
        }
    }

    /// For a figure that spans `spots`, leaving room round it for lengths.
    pub fn around(spots: &[Spot]) -> Self {
        Self::within(spots, 165.0, 150.0)
    }

    /// For a figure whose labels are inside it.
    pub fn filling(spots: &[Spot]) -> Self {
        Self::within(spots, 244.0, 184.0)
    }

    pub fn within(spots: &[Spot], width: f64, height: f64) -> Self {
        let (low, high) = bounds(spots.iter().copied());
        let scale = (width / (high.x - low.x)).min(height / (high.y - low.y));
        let mut sketch = Self::scaled(at(scale, scale));
        sketch.centre_on(spots);
        sketch
    }

    /// Writes the lengths that follow outside the shape with these corners.
    pub fn centre_on(&mut self, corners: &[Spot]) {
        let sum = corners.iter().fold(Spot::default(), |sum, &corner| sum + corner);
        self.middle = self.boxed(sum * (1.0 / corners.len() as f64));
    }

    pub(super) fn boxed(&self, spot: Spot) -> Spot {
        at(spot.x * self.scale.x, spot.y * self.scale.y)
    }

    fn all_boxed(&self, spots: &[Spot]) -> Vec<Spot> {
        spots.iter().map(|&spot| self.boxed(spot)).collect()
    }

    pub fn line(&mut self, spots: &[Spot], ink: Ink) {
        self.lines.push((self.all_boxed(spots), ink, false));
    }

    pub fn dashed(&mut self, spots: &[Spot]) {
        self.lines.push((self.all_boxed(spots), Ink::Guide, true));
    }

    pub fn outline(&mut self, corners: &[Spot], ink: Ink) {
        self.line(&[corners, &corners[..1]].concat(), ink);
    }

    /// Shades a convex polygon.
    pub fn shade(&mut self, corners: &[Spot]) {
        self.fills.push((self.all_boxed(corners), Ink::Shade));
    }

    /// Shades and outlines a convex polygon.
    pub fn shape(&mut self, corners: &[Spot]) {
        self.shade(corners);
        self.outline(corners, Ink::Main);
    }

    pub fn dot(&mut self, spot: Spot, ink: Ink) {
        let corner = |index: i64| self.boxed(spot) + heading(30 * index) * 3.0;
        self.dots.push(((0..12).map(corner).collect(), ink));
    }

    /// Writes `text` with its centre on `spot`.
    pub fn write(&mut self, spot: Spot, text: impl Into<String>) {
        self.labels.push(Label { places: vec![self.boxed(spot)], ..Label::new(text, LARGE) });
    }

    /// Writes a name beside `spot`, facing away from the figure if there is room.
    pub fn name(&mut self, spot: Spot, text: impl Into<String>, ink: Ink) {
        let (spot, label) = (self.boxed(spot), Label::new(text, LARGE));
        let away = (spot - self.middle).degrees();
        let turns: [i64; 12] = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];
        let places = turns.map(|turn| label.beyond(spot, heading(away + turn.real()), 6.0)).into();
        self.labels.push(Label { places, ink, owner: Some(spot), ..label });
    }

    /// Writes the name of the whole shape with these corners beside `spot`.
    pub fn name_shape(&mut self, corners: &[Spot], spot: Spot, name: char, ink: Ink) {
        self.shapes.push((name.into(), self.all_boxed(corners)));
        self.name(spot, name, ink);
    }

    /// A dot with a name.
    pub fn point(&mut self, spot: Spot, name: impl Into<String>) {
        self.dot(spot, Ink::Accent);
        self.name(spot, name, Ink::Accent);
    }

    /// Writes a length beside the middle of a line.
    pub fn side(&mut self, from: Spot, to: Spot, text: impl Into<String>) {
        let (from, to, label) = (self.boxed(from), self.boxed(to), Label::new(text, LARGE));
        let (middle, across) = (from.midway(to), (to - from).left().unit());
        let out = across * across.dot(middle - self.middle).signum();
        let places = [out, out * -1.0].map(|side| label.beyond(middle, side, 4.5)).into();
        self.labels.push(Label { places, ..label });
    }

    /// A dashed height from `top` to `foot`, square to a base that runs on to `along`.
    pub fn height(&mut self, top: Spot, foot: Spot, along: Spot, text: impl Into<String>) {
        self.dashed(&[top, foot]);
        self.right_angle(top, foot, along);
        self.side(top, foot, text);
    }

    /// Marks the angle at `vertex` that turns anticlockwise from `from` to `to`.
    pub fn angle(&mut self, from: Spot, vertex: Spot, to: Spot, text: impl Into<String>) {
        let (start, end) = ((from - vertex).degrees(), (to - vertex).degrees());
        let sweep = (end - start).rem_euclid(360.0);
        let (vertex, label) = (self.boxed(vertex), Label::new(text, LARGE));
        // Neighbours get different radii, or their arcs would read as one.
        let radius = if sweep < 50.0 { 21 } else { 14 } + 4 * (self.arcs % 2);
        self.arcs += 1;
        let ink = if label.ink == Ink::Accent { Ink::Accent } else { Ink::Guide };
        self.lines.push((arc(vertex, radius, start, start + sweep), ink, false));
        let bisector = heading(start + sweep / 2.0);
        let place = |step: i64| label.beyond(vertex, bisector, (radius + 2 + 3 * step).real());
        let places = (0..12).map(place).collect();
        self.labels.push(Label { places, owner: Some(vertex), ..label });
    }

    /// Marks the angle inside a polygon at one of its corners, which run anticlockwise.
    pub fn corner(&mut self, corners: &[Spot], index: usize, text: impl Into<String>) {
        let corner = |step: usize| corners[(index + step) % corners.len()];
        self.angle(corner(1), corner(0), corner(corners.len() - 1), text);
    }

    pub fn right_angle(&mut self, from: Spot, vertex: Spot, to: Spot) {
        let [one, other] = [from, to].map(|end| (end - vertex).unit() * 8.0);
        let steps = [one, one + other, other];
        self.lines.push((steps.map(|step| self.boxed(vertex) + step).into(), Ink::Guide, false));
    }

    /// The strokes across a side that say which others it equals.
    pub fn ticks(&mut self, from: Spot, to: Spot, count: i64) {
        let (middle, along) = (self.boxed(from.midway(to)), (to - from).unit());
        for tick in 0..count {
            let centre = middle + along * (4 * tick - 2 * (count - 1));
            let ends = vec![centre + along.left() * 5.0, centre - along.left() * 5.0];
            self.lines.push((ends, Ink::Main, false));
        }
    }

    /// The arrowhead that says which lines are parallel, some share of the way along one.
    pub fn arrow(&mut self, from: Spot, to: Spot, share: f64) {
        let (tip, back) = (self.boxed(from + (to - from) * share), (from - to).unit() * 7.0);
        let barbs = vec![tip + back.turned(35.0), tip, tip + back.turned(-35.0)];
        self.lines.push((barbs, Ink::Main, false));
    }

    /// The diagram, centred in its box, or `None` if its labels have no room. A label may lie on
    /// squared paper, but on no other line.
    pub fn finish(self, words: impl Into<String>) -> Option<Diagram> {
        let drawn = self.lines.iter().filter(|line| line.1 != Ink::Grid).map(|line| &line.0);
        let solid = drawn.chain(self.dots.iter().map(|dot| &dot.0));
        let pieces: Vec<_> = solid.flat_map(|s| s.windows(2).map(|s| [s[0], s[1]])).collect();
        let centres = arrange(&self.labels, &pieces)?;
        let labels = || self.labels.iter().zip(&centres);
        let corners = labels().flat_map(|(label, &at)| [at - label.half(), at + label.half()]);
        let (low, high) = bounds(self.lines.iter().flat_map(|l| l.0.clone()).chain(corners));
        let room = at(f64::from(Diagram::WIDTH), f64::from(Diagram::HEIGHT));
        if high.x - low.x > room.x - 4.0 || high.y - low.y > room.y - 4.0 {
            return None;
        }
        let place = |&spot: &Spot| {
            let Spot { x, y } = spot - low.midway(high) + room * 0.5;
            [x as f32, (room.y - y) as f32]
        };
        let places = |spots: &[Spot]| spots.iter().map(place).collect();
        let fill =
            |(spots, ink): &(Vec<Spot>, Ink)| Shape::Fill { points: places(spots), ink: *ink };
        let mut marks: Vec<Shape> = self.fills.iter().map(fill).collect();
        for &(ref spots, ink, dashed) in &self.lines {
            marks.push(Shape::Line { points: places(spots), ink, dashed });
        }
        marks.extend(self.dots.iter().map(fill));
        for (Label { text, size, ink, .. }, centre) in labels() {
            let (text, size) = (text.clone(), *size as f32);
            marks.push(Shape::Label { centre: place(centre), text, size, ink: *ink });
        }
        let shapes = self.shapes.iter().map(|(name, it)| (name.clone(), places(it))).collect();
        let origin = self.has_four_quadrants.then(|| place(&Spot::default()));
        let gap = self.scale.x as f32;
        let board = self.pointed.map(|(aim, ticks, first)| Board {
            aim,
            ticks,
            corner: place(&first),
            gap,
        });
        Some(Diagram { marks, words: words.into(), origin, shapes, board })
    }
}
