//! Solids, seen from the front, a little above and to the right.

use super::shapes::Ink;
use super::sketch::Sketch;
use super::spot::{arc, at, heading, Real, Spot};

/// How flat a level circle looks.
const TILT: f64 = 0.3;

/// The step that an edge of length `depth` takes into the page. It is drawn at half its length.
pub fn receding(depth: impl Real) -> Spot {
    heading(35.0) * depth * 0.5
}

impl Sketch {
    /// A prism whose shaded front is convex, with its corners anticlockwise.
    pub fn prism(front: &[Spot], depth: impl Real) -> Self {
        let step = receding(depth);
        let back: Vec<Spot> = front.iter().map(|&corner| corner + step).collect();
        let mut sketch = Self::around(&[front, &back].concat());
        let next = |index: usize| (index + 1) % front.len();
        let seen = |face: usize| (front[next(face)] - front[face]).left().dot(step) < 0.0;
        for face in 0..front.len() {
            let corner = next(face);
            sketch.edge(back[face], back[corner], seen(face));
            sketch.edge(front[corner], back[corner], seen(face) || seen(corner));
        }
        sketch.shape(front);
        sketch
    }

    /// A pyramid on a regular base.
    pub fn pyramid(sides: i64) -> Self {
        let corner = |index: i64| {
            let spot = heading(282.0 + 360.0 * index.real() / sides.real());
            at(spot.x, spot.y * 0.4)
        };
        let apex = at(0.0, 1.5);
        let mut sketch = Self::around(&(0..sides).map(corner).chain([apex]).collect::<Vec<_>>());
        let seen = |i: i64| (corner(i + 1) - corner(i)).left().dot(apex - corner(i)) > 0.0;
        sketch.shade(&(0..sides).map(corner).collect::<Vec<_>>());
        for face in 0..sides {
            sketch.edge(corner(face), corner(face + 1), seen(face));
            sketch.edge(corner(face), apex, seen(face) || seen(face - 1));
        }
        sketch
    }

    /// An upright cylinder on the origin, with its radius or its diameter marked below it.
    pub fn cylinder(radius: i64, height: i64, diameter: bool, labels: [String; 2]) -> Self {
        let rim = |y: i64, from: i64, to: i64| -> Vec<Spot> {
            let flatten = |spot: Spot| at(spot.x, spot.y * TILT + y.real());
            arc(at(0, 0), radius, from, to).into_iter().map(flatten).collect()
        };
        let (top, front) = (rim(height, 0, 360), rim(0, 180, 360));
        let mut sketch = Self::around(&[&top[..], &front].concat());
        sketch.shade(&top);
        sketch.line(&top, Ink::Main);
        sketch.line(&front, Ink::Main);
        sketch.dashed(&rim(0, 0, 180));
        for x in [-radius, radius] {
            sketch.line(&[at(x, 0), at(x, height)], Ink::Main);
        }
        let pixel = 1.0 / sketch.boxed(at(1, 1)).y;
        let below = -radius.real() * TILT - 8.0 * pixel;
        let ends = [at(if diameter { -radius } else { 0 }, below), at(radius, below)];
        sketch.line(&ends, Ink::Guide);
        for end in ends {
            sketch.line(&[end + at(0, 4.0 * pixel), end - at(0, 3.0 * pixel)], Ink::Guide);
        }
        sketch.dot(at(0, 0), Ink::Guide);
        let [across, up] = labels;
        sketch.side(ends[0], ends[1], across);
        sketch.side(at(radius, 0), at(radius, height), up);
        sketch
    }

    fn edge(&mut self, from: Spot, to: Spot, seen: bool) {
        if seen {
            self.line(&[from, to], Ink::Main);
        } else {
            self.dashed(&[from, to]);
        }
    }
}
