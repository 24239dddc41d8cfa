//! A level's baked light on the GPU, less that of the lamps that are out.

use super::gpu::Drawn;
use crate::base::prelude::*;
use fyrox::core::algebra::Vector4;
use fyrox::graphics::gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind};
use fyrox::graphics::server::GraphicsServer;
use rules::level::grid::Grid;

/// For each lamp that has been put out: its x and z, and how dark it is from 0 to 1.
pub(super) type Outages = [Vector4<f32>; rules::level::outages::MOST];

/// Cells from a lamp that is out at which the dark begins to thin, and at which it has ended.
const POOL: [f32; 2] = [0.5, 0.95];
/// The share of the light that is left in it, from the lamps round about.
const SPILL: f32 = 0.04;

pub(super) struct LightMap {
    pub texture: GpuTexture,
    size: [usize; 2],
    bytes: Vec<u8>,
    shown: Outages,
}

impl LightMap {
    pub fn new(server: &dyn GraphicsServer, (size, bytes): ((u32, u32), Vec<u8>)) -> Drawn<Self> {
        let [width, height] = [size.0 as usize, size.1 as usize];
        let texture = server.create_texture(GpuTextureDescriptor {
            kind: GpuTextureKind::Rectangle { width, height },
            data: Some(&bytes),
            ..Default::default()
        })?;
        Ok(Self { texture, size: [width, height], bytes, shown: Outages::default() })
    }

    pub fn darken(&mut self, grid: &Grid, outages: Outages) -> Drawn<()> {
        if std::mem::replace(&mut self.shown, outages) == outages {
            return Ok(());
        }
        let ([width, height], mut bytes) = (self.size, self.bytes.clone());
        let per_cell = width as f32 / grid.open.columns() as f32;
        for outage in outages.iter().filter(|outage| outage.z > 0.0) {
            let (middle, reach) = (outage.xy() / grid.cell_size * per_cell, POOL[1] * per_cell);
            let span =
                |at: f32, end: usize| (at - reach) as usize..end.min((at + reach) as usize + 1);
            for row in span(middle.y, height) {
                for column in span(middle.x, width) {
                    let texel = Vector2::new(column as f32, row as f32).add_scalar(0.5);
                    let off = (texel - middle).amax() / per_cell;
                    let within = ((POOL[1] - off) / (POOL[1] - POOL[0])).clamp(0.0, 1.0);
                    let left = 1.0 - outage.z * within * (1.0 - SPILL);
                    for byte in &mut bytes[(row * width + column) * 4..][..3] {
                        *byte = (f32::from(*byte) * left) as u8;
                    }
                }
            }
        }
        let kind = GpuTextureKind::Rectangle { width, height };
        self.texture.set_data(kind, PixelKind::RGBA8, 1, Some(&bytes)).map(drop)
    }
}
