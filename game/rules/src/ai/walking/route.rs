//! Following a way, one update at a time.

use super::terrain::{Footing, Terrain};
use crate::level::point::Point;

/// Seconds that a stretch is trusted.
const REPLAN: f32 = 0.6;
/// Within this many metres, a goal in plain view is walked to without a search.
const NEAR: f32 = 14.0;
/// A body that gains less than `JAM_METRES` in `JAM_SECONDS` has met another body, and sidesteps.
const JAM_METRES: f32 = 0.5;
const JAM_SECONDS: f32 = 0.8;

/// What one walker remembers of its way.
#[derive(Clone, Debug, Default)]
pub struct Route {
    /// The next waypoint is last.
    waypoints: Vec<Footing>,
    goal: Point,
    trusted_for: f32,
    /// Where headway was last made, and how long ago.
    mark: (Point, f32),
}

impl Route {
    /// The unit direction to walk in now, or no step at the end of the way.
    pub fn steer(&mut self, terrain: &Terrain, from: Footing, to: Footing, dt: f32) -> Point {
        let way = self.direction(terrain, from, to, dt);
        self.mark.1 += dt;
        if from.at.distance(self.mark.0) > JAM_METRES {
            self.mark = (from.at, 0.0);
        }
        match (self.mark.1 / JAM_SECONDS) as u32 % 4 {
            1 => (way.right() + way * 0.2).unit(),
            3 => (way.right() * -1.0 + way * 0.2).unit(),
            _ => way,
        }
    }

    /// The way as it is planned now, from `from` to `to`: the stretch that is being walked, and
    /// then the middles of cells.
    pub fn ahead(&self, terrain: &Terrain, from: Footing, to: Footing) -> Vec<Footing> {
        let mut way = vec![from];
        if self.trusted_for > 0.0 {
            way.extend(self.waypoints.iter().rev());
            let mut cells = terrain.cells_between(way[way.len() - 1], to);
            cells.pop();
            way.extend(cells.iter().map(|&cell| Footing::from(terrain.thoroughfares.centre(cell))));
        }
        way.push(to);
        way
    }

    fn direction(&mut self, terrain: &Terrain, from: Footing, to: Footing, dt: f32) -> Point {
        self.trusted_for -= dt;
        if from.at.distance(to.at) < NEAR && terrain.is_clear(from, to) {
            self.trusted_for = 0.0;
            return (to.at - from.at).unit();
        }
        if self.trusted_for <= 0.0 || self.goal.distance(to.at) > 2.0 {
            self.waypoints = terrain.stretch(from, to);
            (self.goal, self.trusted_for) = (to.at, REPLAN);
        }
        while let [.., after, next] = self.waypoints[..] {
            if from.at.distance(next.at) > 0.35 && !terrain.is_clear(from, after) {
                break;
            }
            self.waypoints.pop();
        }
        match self.waypoints.last() {
            Some(next) if from.at.distance(next.at) > 0.15 => (next.at - from.at).unit(),
            _ => Point::default(),
        }
    }
}
