//! The shapes that guides are drawn with.

use backrooms::world::prelude::*;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::scene::debug::{Line, SceneDrawingContext};

type Place = Vector3<f32>;

const STEPS: u8 = 32;

#[derive(Default)]
pub struct Lines(pub Vec<Line>);

impl Lines {
    pub fn path(&mut self, places: impl IntoIterator<Item = Place>, color: Color) {
        let places = Vec::from_iter(places);
        self.0.extend(places.windows(2).map(|it| Line { begin: it[0], end: it[1], color }));
    }

    pub fn cuboid(&mut self, low: Place, high: Place, place: Matrix4<f32>, colour: Color) {
        let mut shape = SceneDrawingContext::default();
        shape.draw_oob(&AxisAlignedBoundingBox::from_min_max(low, high), place, colour);
        self.0.append(&mut shape.lines);
    }

    /// A level arc of `angle` radians, with its middle at `heading`. Gives its ends.
    pub fn arc(
        &mut self,
        centre: Place,
        radius: f32,
        heading: f32,
        angle: f32,
        colour: Color,
    ) -> [Place; 2] {
        let at = |share: f32| {
            centre + at_height(Point::from_heading(heading + angle * (share - 0.5)), 0.0) * radius
        };
        self.path(shares().map(at), colour);
        [at(0.0), at(1.0)]
    }

    /// An arrow painted on the floor.
    pub fn floor_arrow(&mut self, from: Place, to: Place, colour: Color) {
        let (back, side) = ((from - to) * 0.4, (from - to).cross(&Vector3::y()) * 0.1);
        let half = |side: Place| [from + side, to + back + side, to + back + side * 3.0, to];
        self.path(
            half(side).into_iter().chain(half(-side).into_iter().rev()).chain([from + side]),
            colour,
        );
    }

    /// An arrow that arches from one place to another, and loops if they are the same. A line is
    /// one pixel wide, so it is drawn as a bundle.
    pub fn wire(&mut self, from: Place, to: Place, colour: Color) {
        let span = from.metric_distance(&to);
        let (rise, swing) = (0.5 + span * 0.15, (1.0 - span).max(0.0));
        let at = |share: f32| {
            let arch = 4.0 * share * (1.0 - share);
            from.lerp(&to, share) + Vector3::new(swing * (0.5 - share), rise, 0.0) * arch
        };
        let spokes =
            [Vector3::x(), Vector3::y(), Vector3::z()].into_iter().flat_map(|it| [it, -it]);
        // The head is part of the way along, since the end is often inside the target.
        let (tip, back) = (at(0.75), (at(0.7) - at(0.75)).normalize() * 0.3);
        for spoke in spokes {
            self.path(shares().map(|share| at(share) + spoke * 0.008), colour);
            let across = spoke.cross(&back) * 0.4;
            self.path([tip + back + across, tip, tip + back + across * 0.5], colour);
        }
    }
}

/// From 0 to 1.
fn shares() -> impl Iterator<Item = f32> {
    (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS))
}
