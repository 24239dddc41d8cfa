//! All of a level that never moves, merged into square chunks.

use super::batch::{Batches, Piece};
use super::shape::Corner;
use super::{Paint, Shape, Tint};
use crate::level::Palette;
use crate::prelude::*;
use fyrox::core::math::Matrix4Ext;
use rules::grid::{Cell, Grid};
use rules::lighting::LightMap;
use std::collections::BTreeMap;

/// Cells along a chunk's side.
const CHUNK: i32 = 4;
/// Metres over the ceiling that no jump takes an eye.
const OVERHEAD: f32 = 1.0;

pub struct Backdrop {
    pub grid: Grid,
    pub wall_height: f32,
    pub palette: Palette,
    chunk_side: i32,
    pub(super) chunks: BTreeMap<(i32, i32), Batches>,
    /// The light map's size, and its RGBA bytes.
    pub(super) light: ((u32, u32), Vec<u8>),
}

impl Backdrop {
    pub fn new(grid: Grid, wall_height: f32, palette: Palette) -> Self {
        let (chunks, light) = Default::default();
        Self { grid, wall_height, palette, chunk_side: CHUNK, chunks, light }
    }

    /// Call this before anything is added. Each texture then takes one draw call.
    pub fn keep_in_one_chunk(&mut self) {
        self.chunk_side = i32::MAX;
    }

    pub(super) fn chunk_of(&self, cell: Cell) -> (i32, i32) {
        (cell.column.div_euclid(self.chunk_side), cell.row.div_euclid(self.chunk_side))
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
        let key = self.chunk_of(grid.cell_at(on_floor(place.position())));
        let chunk = self.chunks.entry(key).or_default();
        chunk.add(Piece { shape, paint, place, tint: Tint::default() }, &self.palette, shows);
    }

    /// From over the ceiling, all of it shows, with no fog.
    pub(super) fn is_below(&self, eye: Vector3<f32>) -> bool {
        eye.y > self.wall_height + OVERHEAD
    }

    pub fn set_light(&mut self, light: &LightMap) {
        self.light = (light.size(), light.to_bytes());
    }
}
