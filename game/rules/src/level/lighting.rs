//! The light of lamps that never move, worked out once into a map seen from above.

use crate::level::grid::{Cell, Grid, Table};
use crate::level::point::Point;
use crate::level::solid::Solid;

const TEXELS_PER_CELL: i32 = 11;
/// The brightness that a full byte stands for.
pub const BRIGHTEST: f32 = 2.0;
/// Metres above the floor that every lamp is taken to hang, for the length of shadows.
const LAMP_HEIGHT: f32 = 3.0;
/// Metres by which the shade under a thing spreads beyond it, before it is softened.
const SHADE_SPREAD: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub struct Light {
    pub at: Point,
    /// Red, green and blue, times the intensity.
    pub colour: [f32; 3],
    pub radius: f32,
}

/// Red, green and blue light, then how open the floor is: low in corners and under furniture.
type Texel = [f32; 4];

#[derive(Clone, Debug, Default)]
pub struct LightMap {
    texels: Grid,
    bytes: Table<[u8; 4]>,
}

/// A light map while its sums are being done.
struct LightBaker {
    texels: Grid,
    light: Table<Texel>,
}

impl LightBaker {
    fn bake(grid: &Grid, lights: &[Light], furniture: &[Solid]) -> Self {
        let texels = grid.subdivided(TEXELS_PER_CELL);
        let mut light = texels.table([0.0; 4]);
        texels.open_cells().for_each(|texel| light.set(texel, [0.0, 0.0, 0.0, 1.0]));
        let mut map = Self { texels, light };
        let standing: Vec<&Solid> = furniture.iter().filter(|s| s.bottom() < 1.2).collect();
        // A railing is thinner than a texel, so its shadow would be a row of blots.
        let bulky = |solid: &&Solid| solid.half.iter().all(|&half| half > 0.1);
        let blockers: Vec<&Solid> = standing.iter().copied().filter(bulky).collect();
        for light in lights {
            map.shine(grid, light, &blockers);
        }
        for solid in standing {
            map.shade_under(&solid.widened(SHADE_SPREAD));
        }
        for (across, down) in [(1, 0), (0, 1), (1, 0), (0, 1)] {
            map.soften(across, down);
        }
        map
    }

    fn shine(&mut self, grid: &Grid, light: &Light, blockers: &[&Solid]) {
        let near = |solid: &&Solid| solid.at().distance(light.at) < light.radius;
        let blockers: Vec<(&Solid, f32)> =
            blockers.iter().copied().filter(near).map(|solid| (solid, solid.top())).collect();
        let home = grid.cell_at(light.at);
        // Two open cells side by side make a rectangle, within which nothing needs tracing.
        let sees = |texel: Cell, place| {
            let (column, row) = (texel.column / TEXELS_PER_CELL, texel.row / TEXELS_PER_CELL);
            let steps = (column - home.column).abs() + (row - home.row).abs();
            (steps <= 1 && grid.is_open(home)) || grid.sees(light.at, place)
        };
        let pool = Solid::upright(light.at, 0.0, [light.radius * 2.0; 3]);
        for texel in self.texels.cells_under(&pool) {
            let place = self.texels.centre(texel);
            let offset = place - light.at;
            let left = 1.0 - offset.dot(offset) / (light.radius * light.radius);
            if left <= 0.0 || !self.texels.is_open(texel) || !sees(texel, place) {
                continue;
            }
            // Inverse square from a lamp overhead, brought smoothly to nothing at the radius.
            let mut share = left * left / (1.0 + offset.dot(offset) / 14.0);
            if blockers.iter().any(|&(solid, top)| shadows(solid, top, light.at, place)) {
                share *= 0.2;
            }
            let mut value = self.light.get(texel).unwrap_or_default();
            value.iter_mut().zip(light.colour).for_each(|(sum, colour)| *sum += colour * share);
            self.light.set(texel, value);
        }
    }

    fn shade_under(&mut self, solid: &Solid) {
        for texel in self.texels.cells_under(solid) {
            if solid.top_at(self.texels.centre(texel)).is_some() {
                let [r, g, b, open] = self.light.get(texel).unwrap_or_default();
                self.light.set(texel, [r, g, b, open.min(0.1)]);
            }
        }
    }

    /// Blurs along one axis. Walls are black in the map, so this also darkens corners.
    fn soften(&mut self, across: i32, down: i32) {
        // What the texel before this one held, for each column, or for the row in hand.
        let mut earlier = vec![Texel::default(); self.light.columns() as usize];
        for texel in self.light.cells() {
            let at = |texel: Cell| self.light.get(texel).unwrap_or_default();
            let (here, after) = (at(texel), at(texel.offset(across, down)));
            let before = std::mem::replace(&mut earlier[(texel.column * down) as usize], here);
            let mixed = std::array::from_fn(|i| here[i] * 0.6 + (before[i] + after[i]) * 0.2);
            self.light.set(texel, mixed);
        }
    }
}

impl LightMap {
    /// `furniture` is what stands in open cells. It casts shadows as long as it is tall.
    pub fn bake(grid: &Grid, lights: &[Light], furniture: &[Solid]) -> Self {
        let LightBaker { texels, light } = LightBaker::bake(grid, lights, furniture);
        let mut bytes = texels.table([0; 4]);
        for texel in light.cells() {
            let [r, g, b, open] = light.get(texel).unwrap_or_default();
            let shares = [r / BRIGHTEST, g / BRIGHTEST, b / BRIGHTEST, open];
            bytes.set(texel, shares.map(|share| (share * 255.0) as u8));
        }
        Self { texels, bytes }
    }

    /// Texels across and down.
    pub fn size(&self) -> (u32, u32) {
        (self.bytes.columns() as u32, self.bytes.rows() as u32)
    }

    /// RGBA bytes, row by row, with light scaled to [`BRIGHTEST`].
    pub fn to_bytes(&self) -> Vec<u8> {
        self.bytes.cells().flat_map(|texel| self.bytes.get(texel).unwrap_or_default()).collect()
    }

    pub fn brightness(&self, place: Point) -> f32 {
        let texel = self.bytes.get(self.texels.cell_at(place)).unwrap_or_default();
        let [r, g, b, _] = texel.map(f32::from);
        (r + g + b) / (3.0 * 255.0) * BRIGHTEST
    }
}

/// True if the line from a lamp to a place on the floor passes through an upright solid.
fn shadows(solid: &Solid, top: f32, lamp: Point, place: Point) -> bool {
    let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
    for own in [0, 2] {
        let axis = Point::new(solid.axes[own][0], solid.axes[own][2]);
        let (start, span) = ((lamp - solid.at()).dot(axis), (place - lamp).dot(axis) + 1e-6);
        let (a, b) = ((-solid.half[own] - start) / span, (solid.half[own] - start) / span);
        (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
    }
    // A place inside the footprint stays lit, or the solid would darken its own lit face.
    enter < leave && leave < 1.0 && LAMP_HEIGHT * (1.0 - leave) < top
}
