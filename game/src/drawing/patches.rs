//! One batch of a backdrop on the GPU, of which each frame draws only what is in sight.

use super::batch::{Batch, Layer};
use super::gpu::{upload, Drawn};
use super::light::MovingLight;
use super::painter::Call;
use super::view::{distance_to, View};
use crate::base::prelude::*;
use fyrox::core::math::{aabb::AxisAlignedBoundingBox, TriangleDefinition};
use fyrox::fxhash::FxHashMap;
use fyrox::graphics::{geometry_buffer::GpuGeometryBuffer, server::GraphicsServer, ElementRange};
use rules::level::grid::{Cell, Grid, Table};
use rules::level::sight::any_seen;

/// Metres. A face belongs to the cell that it looks into, and not to those that it only touches.
const NUDGE: f32 = 0.02;

/// The triangles that lie in the same cells.
struct Patch {
    /// The first and last corner of those cells.
    cells: [Cell; 2],
    bounds: AxisAlignedBoundingBox,
    triangles: Vec<TriangleDefinition>,
}

pub struct Patches {
    /// Its geometry has gone to the GPU.
    batch: Batch,
    buffer: GpuGeometryBuffer,
    is_flat: bool,
    patches: Vec<Patch>,
    /// The patches in the buffer, in drawing order.
    chosen: Vec<usize>,
}

impl Patches {
    pub fn new(server: &dyn GraphicsServer, mut batch: Batch, grid: &Grid) -> Drawn<Self> {
        let vertices = std::mem::take(&mut batch.vertices);
        let mut patches = FxHashMap::<[Cell; 2], Patch>::default();
        for triangle in std::mem::take(&mut batch.triangles) {
            let corners = triangle.0.map(|index| &vertices[index as usize]);
            let places = corners.map(|corner| Vector3::from_column_slice(&corner[..3]));
            let own = AxisAlignedBoundingBox::from_points(&places);
            let outwards = Vector3::from_column_slice(&corners[0][3..6]) * NUDGE;
            let inset = own.half_extents().inf(&Vector3::repeat(NUDGE));
            let cells =
                [own.min + inset, own.max - inset].map(|at| grid.cell_at(on_floor(at + outwards)));
            let patch =
                patches.entry(cells).or_insert(Patch { cells, bounds: own, triangles: vec![] });
            patch.bounds.add_box(own);
            patch.triangles.push(triangle);
        }
        Ok(Self {
            batch,
            buffer: upload(server, &vertices, &[])?,
            is_flat: vertices.iter().all(|vertex| vertex[4].abs() > 0.99),
            patches: patches.into_values().collect(),
            chosen: Vec::new(),
        })
    }

    /// Fills the buffer with what may show, and gives the calls that draw it.
    pub fn calls(
        &mut self,
        seen: &Table<bool>,
        view: &View,
        lights: &[MovingLight],
    ) -> Vec<Call<'_>> {
        let (layer, patches) = (self.batch.layer, &self.patches);
        let shows = |&index: &usize| {
            let Patch { cells: [first, last], bounds, .. } = &patches[index];
            (layer == Layer::ThroughWalls || any_seen(seen, *first, *last)) && view.may_show(bounds)
        };
        let distance = |index: usize| distance_to(&patches[index].bounds, view.eye);
        let reaches = |light: &MovingLight, index: usize| light.reaches(&patches[index].bounds);
        // Solids go from front to back, so that hidden pixels are never shaded, and those that no
        // moving light reaches get a cheaper call of their own. The rest blend, from back to front.
        let is_lit = |i: usize| layer == Layer::Solid && lights.iter().any(|l| reaches(l, i));
        let order = if layer == Layer::Solid { 4.0 } else { -4.0 };
        let mut chosen: Vec<usize> = (0..patches.len()).filter(shows).collect();
        chosen.sort_by_cached_key(|&index| (is_lit(index), (distance(index) * order) as i32));
        if chosen != self.chosen {
            let triangles = chosen.iter().flat_map(|&index| &patches[index].triangles);
            self.buffer.set_triangles(&triangles.copied().collect::<Vec<_>>());
            self.chosen = chosen;
        }
        let mut offset = 0;
        let call = |group: &[usize]| {
            let count = group.iter().map(|&index| patches[index].triangles.len()).sum();
            offset += count;
            Call {
                batch: &self.batch,
                buffer: &self.buffer,
                range: ElementRange::Specific { offset: offset - count, count },
                distance: distance(group[0]),
                is_flat: self.is_flat,
                lights: lights
                    .iter()
                    .filter(|l| group.iter().any(|&i| reaches(l, i)))
                    .copied()
                    .collect(),
            }
        };
        self.chosen.chunk_by(|&a, &b| is_lit(a) == is_lit(b)).map(call).collect()
    }
}
