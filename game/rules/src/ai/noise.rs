//! Noise floods along open space: a wall between two corridors keeps them deaf to each other.

use crate::ai::walking::Footing;
use crate::level::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    pub source: Footing,
    /// Metres that it carries to ordinary ears.
    pub carries: f32,
    /// It came with a flash of light.
    pub flash: bool,
}

impl Noise {
    /// `hearing` multiplies how far the noise carries.
    pub fn is_heard(&self, grid: &Grid, listener: Footing, hearing: f32) -> bool {
        let range = self.carries * hearing;
        let (from, to) = (self.source.at, listener.at);
        let round_corners = || {
            let steps = (range / grid.cell_size) as u32;
            grid.distances_within(grid.cell_at(from), steps).to(grid.cell_at(to)).is_some()
        };
        from.distance(to) <= range && (grid.sees(from, to) || round_corners())
    }
}
