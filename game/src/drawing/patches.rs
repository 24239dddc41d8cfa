//! One batch of a backdrop on the GPU, of which each frame draws only what is in sight.

use super::batch::{Batch, Layer};
use super::gpu::{upload, Drawn};
use super::view::{distance_to, View};
use crate::prelude::*;
use fyrox::core::math::{aabb::AxisAlignedBoundingBox, TriangleDefinition};
use fyrox::fxhash::FxHashMap;
use fyrox::graphics::{geometry_buffer::GpuGeometryBuffer, server::GraphicsServer};
use rules::grid::{Cell, Grid, Table};
use rules::sight::any_seen;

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
    /// Its bounds are those of the patches in the buffer. Its geometry has gone to the GPU.
    pub batch: Batch,
    pub buffer: GpuGeometryBuffer,
    /// All of it lies level, as floors and ceilings do, so it hides nothing.
    pub is_flat: bool,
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

    /// Fills the buffer with what may show. False if nothing does.
    pub fn choose(&mut self, seen: &Table<bool>, view: &View) -> bool {
        let shows = |Patch { cells: [first, last], bounds, .. }: &Patch| {
            let through = self.batch.layer == Layer::ThroughWalls;
            (through || any_seen(seen, *first, *last)) && view.may_show(bounds)
        };
        let mut chosen: Vec<usize> =
            (0..self.patches.len()).filter(|&i| shows(&self.patches[i])).collect();
        // Solids go from front to back, so that hidden pixels are never shaded. The rest blend.
        let order = if self.batch.layer == Layer::Solid { 1.0 } else { -1.0 };
        chosen.sort_by_cached_key(|&i| {
            (distance_to(&self.patches[i].bounds, view.eye) * order * 4.0) as i32
        });
        if chosen != self.chosen {
            let (mut triangles, mut bounds) = (Vec::new(), AxisAlignedBoundingBox::default());
            for patch in chosen.iter().map(|&index| &self.patches[index]) {
                triangles.extend_from_slice(&patch.triangles);
                bounds.add_box(patch.bounds);
            }
            self.buffer.set_triangles(&triangles);
            (self.chosen, self.batch.bounds) = (chosen, bounds);
        }
        !self.chosen.is_empty()
    }
}
