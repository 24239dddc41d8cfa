//! Reading places off numbered axes.

use super::{exactly, Picture, Xy};
use crate::frame::{value, Real};

/// For each axis, two places in the box and the numbers written there.
pub struct Axes([Option<[(f64, f64); 2]>; 2]);

impl Picture<'_> {
    /// The axes, whose numbers must be evenly spaced and level with lines of the paper.
    pub fn axes(&self) -> Axes {
        let corner =
            |part: fn(&Xy) -> f64| self.paper.iter().flatten().map(part).fold(f64::MAX, f64::min);
        let (left, bottom) = (corner(|at| at.0), corner(|at| at.1));
        let mut numbers = [Vec::new(), Vec::new()];
        for label in &self.labels {
            if label.text.chars().all(|c| c.is_ascii_digit() || c == '−') {
                let (Xy(x, y), number) = (label.centre, value(label.text).float());
                if y < bottom - 5.0 {
                    numbers[0].push((x, number));
                } else if x < left {
                    assert!(self.paper.iter().any(|line| (line[0].1 - y).abs() < 0.01));
                    numbers[1].push((y, number));
                }
            }
        }
        let axes = Axes([0, 1].map(|axis| Some([*numbers[axis].first()?, *numbers[axis].last()?])));
        for (axis, numbers) in numbers.iter().enumerate() {
            assert!(numbers
                .iter()
                .all(|&(at, number)| (axes.along(axis, at) - number).abs() < 0.01));
        }
        axes
    }

    /// The coordinates of each place where two lines of the paper cross.
    pub fn crossings(&self) -> Vec<[Real; 2]> {
        let (upright, level): (Vec<[Xy; 2]>, Vec<_>) =
            self.paper.iter().partition(|[a, b]| a.0 == b.0);
        let (axes, places) =
            (self.axes(), upright.iter().flat_map(|a| level.iter().map(|b| Xy(a[0].0, b[0].1))));
        places.map(|place| axes.read(place)).collect()
    }

    /// The coordinates of a named point, which the text alternative must give too.
    pub fn point(&self, name: &str) -> [Real; 2] {
        let [x, y] = self.axes().read(self.dot(name));
        let told = self.words.split_once(&format!("{name} is ")).expect(name).1;
        let told = told.split([';', '.']).next().unwrap();
        for (far, ways) in [(x, ["right", "left"]), (y, ["up", "down"])] {
            let way = format!("{} {}", far.abs(), ways[usize::from(far.float() < 0.0)]);
            assert_eq!(told.contains(&way), far.float() != 0.0, "{name} is not {told}");
        }
        [x, y]
    }
}

impl Axes {
    pub fn along(&self, axis: usize, place: f64) -> f64 {
        let [(from, first), (to, last)] = self.0[axis].expect("numbers on the axis");
        first + (last - first) * (place - from) / (to - from)
    }

    pub fn roughly(&self, Xy(x, y): Xy) -> Xy {
        Xy(self.along(0, x), self.along(1, y))
    }

    pub fn read(&self, place: Xy) -> [Real; 2] {
        let Xy(x, y) = self.roughly(place);
        [x, y].map(exactly)
    }

    /// The gradient and intercept of a straight piece. The gradient is a number of twelfths.
    pub fn line(&self, ends: &[Xy]) -> [Real; 2] {
        let (a, b) = (self.roughly(ends[0]), self.roughly(ends[1]));
        let gradient = (b.1 - a.1) / (b.0 - a.0);
        [exactly(3.0 * gradient) / value("3"), exactly(a.1 - gradient * a.0)]
    }
}
