//! Measuring angles.

use super::{exactly, Line, Picture, Xy};
use crate::frame::{evaluate, whole, Real};

/// A labelled arc.
pub struct Angle<'a> {
    pub text: &'a str,
    pub vertex: Xy,
    /// The bearing that halves it.
    pub facing: f64,
    pub size: f64,
}

/// The centre of the circle that a curve lies on.
fn centre(points: &[Xy]) -> Xy {
    let a = points[0];
    let (b, c) = (a.to(points[points.len() / 3]), a.to(points[2 * points.len() / 3]));
    let (twice, bb, cc) = (2.0 * b.cross(c), b.dot(b), c.dot(c));
    Xy(a.0 + (c.1 * bb - b.1 * cc) / twice, a.1 + (b.0 * cc - c.0 * bb) / twice)
}

impl Line {
    /// The centre, radius and angle of an arc or a circle.
    pub fn curve(&self) -> (Xy, f64, f64) {
        let centre = centre(&self.points);
        let turn = |[a, b]: [Xy; 2]| (centre.bearing(b) - centre.bearing(a)).rem_euclid(360.0);
        (centre, centre.far(self.points[0]), self.pieces().map(turn).sum())
    }
}

impl<'a> Picture<'a> {
    /// Every marked angle. Those given in degrees must be that size.
    pub fn angles(&self) -> Vec<Angle<'a>> {
        let arcs = self.lines.iter().filter(|l| l.points.len() > 6 && !l.closed() && !l.dashed);
        let small = arcs.filter(|arc| arc.pieces().all(|[a, b]| a.far(b) < 4.0));
        small.filter_map(|arc| self.angle(arc)).collect()
    }

    fn angle(&self, arc: &Line) -> Option<Angle<'a>> {
        let (rough, radius, _) = arc.curve();
        let ends = [arc.points[0], arc.points[arc.points.len() - 1]];
        if arc.points.iter().any(|point| (point.far(rough) - radius).abs() > 0.1) || radius > 26.0 {
            return None;
        }
        // The arms are longer than the arc, so they give the finer measure.
        let [from, to] = ends.map(|end| {
            let mut arms = self.pieces().filter(|[a, b]| a.far(*b) > 20.0);
            let arm = arms.find(|&arm| end.off(arm) < 0.05 && rough.off(arm) < 0.1);
            let [a, b] = arm.expect("an arc ends on a line through its centre");
            a.bearing(b) + if a.to(b).dot(rough.to(end)) < 0.0 { 180.0 } else { 0.0 }
        });
        let size = (to - from).rem_euclid(360.0);
        let facing = (from + size / 2.0).rem_euclid(360.0);
        let astray =
            |at: Xy| ((rough.bearing(at) - facing + 180.0).rem_euclid(360.0) - 180.0).abs();
        let inside = self.labels.iter().filter(|label| astray(label.centre) < 0.5);
        let text = super::nearest(inside, |label| label.centre.far(rough)).text;
        if let Ok(given) = text.trim_end_matches('°').parse::<f64>() {
            assert!((given - size).abs() < 0.01, "{text} is drawn as {size}°");
        }
        Some(Angle { text, vertex: rough, facing, size })
    }

    /// The value of x on which all the angles that hold it agree.
    pub fn x_of_angles(&self) -> Real {
        let solve = |angle: &Angle| {
            let spaced = angle.text.replace('+', " + ").replace('−', " − ");
            let [zero, one] = [0, 1].map(|x| evaluate(&spaced, &[('x', whole(x))]));
            (exactly(angle.size) - zero) / (one - zero)
        };
        let xs: Vec<Real> =
            self.angles().iter().filter(|a| a.text.contains('x')).map(solve).collect();
        assert!(xs.iter().all(|x| *x == xs[0]), "the angles make x {xs:?}");
        xs[0]
    }
}
