//! Measuring lengths.

use super::{area, middle, nearest, Picture, Xy};
use crate::frame::{value, Real};

/// A label, and the line whose middle it is beside.
pub struct Side<'a> {
    pub text: &'a str,
    pub ends: [Xy; 2],
}

impl Side<'_> {
    /// The length that it says, if that is a number.
    pub fn given(&self) -> Option<Real> {
        self.text.strip_suffix(" cm").or(self.text.strip_suffix(" m")).map(value)
    }

    pub fn drawn(&self) -> f64 {
        self.ends[0].far(self.ends[1])
    }
}

/// The scale of a figure, on which all its given lengths agree.
pub struct Ruler<'a> {
    pub sides: Vec<Side<'a>>,
    /// What one unit of the box stands for.
    pub scale: f64,
}

impl<'a> Picture<'a> {
    /// The line that a label is square to the middle of.
    pub fn side(&self, text: &'a str, centre: Xy) -> Side<'a> {
        let square = |&[a, b]: &[Xy; 2]| {
            a.far(b) > 10.5 && (middle(&[a, b]).to(centre).dot(a.to(b)) / a.far(b)).abs() < 0.05
        };
        let ends = nearest(self.pieces().filter(square), |ends| middle(ends).far(centre));
        assert!(middle(&ends).far(centre) < 36.0, "{text:?} is far from its line");
        Side { text, ends }
    }

    /// The labels of lengths, with their lines.
    pub fn sides(&self) -> Vec<Side<'a>> {
        let angles = self.angles();
        let lengths = self.labels.iter().filter(|label| {
            let length = label.text.ends_with('m') || label.text.contains('x');
            length && label.size > 11.0 && angles.iter().all(|angle| angle.text != label.text)
        });
        lengths.map(|label| self.side(label.text, label.centre)).collect()
    }

    pub fn ruler(&self) -> Ruler<'a> {
        let sides = self.sides();
        let scale = |side: &Side| Some(side.given()?.float() / side.drawn());
        let scales: Vec<f64> = sides.iter().filter_map(scale).collect();
        assert!(scales.iter().all(|s| (s / scales[0] - 1.0).abs() < 1e-4), "it is not to scale");
        Ruler { sides, scale: scales[0] }
    }

    /// A solid's width, height and length, from the way that their edges run. Those into the
    /// page are drawn at half length. A length that is not given is `None`.
    pub fn edges(&self) -> [Vec<Option<Real>>; 3] {
        let (mut edges, mut scales): ([Vec<_>; 3], Vec<f64>) = Default::default();
        for side in self.sides() {
            let Xy(across, up) = side.ends[0].to(side.ends[1]);
            let way = [up, across, 0.0].iter().position(|part| part.abs() < 0.01).unwrap();
            scales.extend(side.given().map(|n| n.float() / side.drawn() / [1.0, 1.0, 2.0][way]));
            edges[way].push(side.given());
        }
        assert!(scales.iter().all(|s| (s / scales[0] - 1.0).abs() < 1e-4), "it is not to scale");
        edges
    }
}

impl Ruler<'_> {
    pub fn x(&self) -> Option<f64> {
        self.sides.iter().find(|side| side.text == "x").map(|side| side.drawn() * self.scale)
    }

    pub fn area(&self, corners: &[Xy]) -> f64 {
        area(corners) * self.scale * self.scale
    }
}
