//! All of a level that never moves, merged into one batch for each texture.

use super::batch::{Batches, PlacedSurface};
use super::shape::Corner;
use super::view::View;
use super::Palette;
use super::{Paint, Shape, Tint};
use crate::base::prelude::*;
use rules::level::grid::{Grid, Table};
use rules::level::lighting::LightMap;
use rules::level::sight::seen_from;

/// Metres over the ceiling that no jump takes an eye.
const OVERHEAD: f32 = 1.0;

pub struct Backdrop {
    pub grid: Grid,
    pub wall_height: f32,
    pub palette: Palette,
    pub(super) batches: Batches,
    /// The light map's size, and its RGBA bytes.
    pub(super) light: ((u32, u32), Vec<u8>),
}

impl Backdrop {
    pub fn new(grid: Grid, wall_height: f32, palette: Palette) -> Self {
        Self { grid, wall_height, palette, batches: Batches::default(), light: Default::default() }
    }

    /// Leaves out the faces that are inside a wall, under the floor or over the ceiling.
    pub fn add(&mut self, shape: &Shape, paint: &Paint, place: &Matrix4<f32>) {
        let (grid, height) = (&self.grid, self.wall_height);
        let shows = |[a, b, c]: [&Corner; 3]| {
            let (outside, [a, b, c]) = (a.normal * 0.005, [a, b, c].map(|corner| corner.position));
            let middle = (a + b + c) / 3.0;
            [a, b, c, (a + b) / 2.0, (b + c) / 2.0, (c + a) / 2.0].iter().any(|probe| {
                let probe = probe.lerp(&middle, 0.002) + outside;
                probe.y > 0.0 && probe.y < height && grid.is_open(grid.cell_at(on_floor(probe)))
            })
        };
        let piece = PlacedSurface { shape, paint, place, tint: Tint::default() };
        self.batches.add(piece, &self.palette, shows);
    }

    pub(super) fn seen_by(&self, view: &View) -> Table<bool> {
        let eye = on_floor(view.eye);
        match self.is_below(view.eye) || !self.grid.is_open(self.grid.cell_at(eye)) {
            true => self.grid.table(true),
            false => seen_from(&self.grid, eye, *self.palette.fog_distance),
        }
    }

    /// From over the ceiling, all of it shows, with no fog.
    pub(super) fn is_below(&self, eye: Vector3<f32>) -> bool {
        eye.y > self.wall_height + OVERHEAD
    }

    pub fn set_light(&mut self, light: &LightMap) {
        self.light = (light.size(), light.to_bytes());
    }
}
