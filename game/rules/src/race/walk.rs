//! A leg, laid out in its level. A thinned route cuts corners, so it is led round the walls here.

use super::leg::{between, Leg};
use crate::ai::walking::{Footing, Route, Terrain};
use crate::level::grid::Grid;
use crate::level::point::Point;
use std::iter::successors;

/// Metres that a ghost keeps from a wall's corner.
const CLEARANCE: f32 = 0.15;
/// Metres and seconds in a stride through a room, and how many strides a way there may take.
const STRIDE: (f32, f32) = (0.25, 0.05);
const MOST_STRIDES: usize = 600;

/// Seconds and places. No wall is between one and the next.
#[derive(Clone, Debug, Default)]
pub struct Walk(Vec<(f32, Footing)>);

impl Walk {
    pub fn new(leg: &Leg, grid: &Grid, terrain: &Terrain) -> Self {
        let mut walk = Vec::<(f32, Footing)>::new();
        let steps = leg.steps.iter().map(|step| (step.seconds(), step.footing()));
        for to in steps.filter(|(_, feet)| grid.is_open(grid.cell_at(feet.at))) {
            let Some(&from) = walk.last() else {
                walk.push(to);
                continue;
            };
            let Some(mut way) = round_walls(grid, from.1.at, to.1.at) else { continue };
            if from.1.height == 0.0 && to.1.height == 0.0 && meets_a_room(grid, terrain, &way) {
                way = steered(grid, terrain, from.1, to.1).unwrap_or(way);
            }
            let length: f32 = way.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            let mut gone = 0.0;
            for pair in way[..way.len() - 1].windows(2) {
                gone += pair[0].distance(pair[1]);
                let seconds = from.0 + (to.0 - from.0) * gone / length.max(1e-6);
                walk.push((seconds, Footing { at: pair[1], ..between(from, to, seconds) }));
            }
            walk.push(to);
        }
        Self(walk)
    }

    /// It stays where it ends. `None` if it has no step in this maze.
    pub fn at(&self, seconds: f32) -> Option<Footing> {
        let next = self.0.partition_point(|step| step.0 <= seconds);
        let from = *self.0.get(next.saturating_sub(1))?;
        Some(between(from, self.0.get(next).copied().unwrap_or(from), seconds))
    }
}

/// Both ends and the corners between them, unless the maze has no way from one to the other.
fn round_walls(grid: &Grid, from: Point, to: Point) -> Option<Vec<Point>> {
    let is_clear = |from: Point, to: Point| {
        let side = (to - from).unit().right() * CLEARANCE;
        [-1.0, 0.0, 1.0].iter().all(|&by| grid.sees(from + side * by, to + side * by))
    };
    let (first, last) = (grid.cell_at(from), grid.cell_at(to));
    if first == last || is_clear(from, to) {
        return Some(vec![from, to]);
    }
    let distances = grid.distances(last);
    distances.to(first)?;
    let cells = successors(Some(first), |&cell| distances.nearer(cell));
    let middles = Vec::from_iter(cells.map(|cell| grid.centre(cell)).chain([to]));
    let mut way = vec![from];
    for pair in middles.windows(2) {
        way.extend((!is_clear(way[way.len() - 1], pair[1])).then_some(pair[0]));
    }
    way.push(to);
    Some(way)
}

/// A room has walls of its own, which the maze's cells know nothing of.
fn meets_a_room(grid: &Grid, terrain: &Terrain, way: &[Point]) -> bool {
    way.windows(2).any(|pair| {
        let mut is_in_room = false;
        grid.trace(pair[0], pair[1], |cell| is_in_room |= terrain.is_in_room(cell));
        is_in_room && !terrain.is_clear(pair[0].into(), pair[1].into())
    })
}

/// The way that an entity would take. There is none through a door that is still shut.
fn steered(grid: &Grid, terrain: &Terrain, from: Footing, to: Footing) -> Option<Vec<Point>> {
    let (mut route, mut way, mut at) = (Route::default(), vec![from.at], from.at);
    while at.distance(to.at) > 3.0 * STRIDE.0 {
        let next = at + route.steer(terrain, at.into(), to, STRIDE.1) * STRIDE.0;
        if next == at || way.len() > MOST_STRIDES || !grid.sees(at, next) {
            return None;
        }
        at = next;
        way.push(at);
    }
    way.push(to.at);
    grid.sees(at, to.at).then_some(way)
}
