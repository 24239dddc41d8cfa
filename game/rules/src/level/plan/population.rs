//! Which entities a level has, and where they start.

use super::contents::{Lamp, Placed, Plan};
use super::recipe::{Lair, Recipe};
use crate::level::grid::Cell;
use crate::level::point::Point;
use crate::seed::{Choose, Stream};

/// Steps that an entity starts from the player, at least. It also starts out of sight.
const FROM_START: u32 = 7;
/// Steps that an entity starts from the exit, at least.
const FROM_EXIT: u32 = 4;
/// Where the members of a pack stand in their cell, in metres from its centre.
pub(super) const PACK: [Point; 5] = [
    Point::new(0.0, 0.0),
    Point::new(0.7, 0.7),
    Point::new(-0.7, -0.7),
    Point::new(0.7, -0.7),
    Point::new(-0.7, 0.7),
];

impl Plan {
    /// The cells where an entity may start or come back: clear of the start and of the exit.
    pub fn entity_cells(&self) -> Vec<Cell> {
        let grid = &self.grid;
        let from_start = grid.distances(self.start.cell);
        let from_exit = grid.distances(self.exit.cell);
        grid.open_cells()
            .filter(|&cell| from_start.to(cell) >= Some(FROM_START))
            .filter(|&cell| from_exit.to(cell) >= Some(FROM_EXIT) && !self.is_taken(cell))
            .filter(|&cell| !grid.sees(grid.centre(self.start.cell), grid.centre(cell)))
            .collect()
    }
}

pub fn entities(plan: &Plan, recipe: &Recipe, level: u32, rng: &mut Stream) -> Vec<Placed> {
    let (grid, mut cells) = (&plan.grid, plan.entity_cells());
    rng.shuffle(&mut cells);

    let mut placed = Vec::new();
    for kind in mix(recipe, level, rng).into_iter().cycle() {
        let wanted = recipe.entities as usize - placed.len();
        if wanted == 0 || cells.is_empty() {
            break;
        }
        let species = recipe.species[kind];
        let suits = |&cell: &Cell| match species.lair {
            Lair::Anywhere => true,
            Lair::DeadEnd => grid.is_dead_end(cell),
            Lair::DeadLamp => plan.lamps.contains(&(cell, Lamp::Dead)),
        };
        let cell = cells.swap_remove(cells.iter().position(suits).unwrap_or(0));
        let facing = grid.open_sides(cell).next().unwrap_or_default();
        for &offset in PACK.iter().take(wanted.min(species.pack.max(1) as usize)) {
            placed.push(Placed { kind, at: grid.centre(cell) + offset, facing, askew: 0.0 });
        }
    }
    placed
}

/// A few of the types that have arrived by this level. One that arrives on it comes first.
fn mix(recipe: &Recipe, level: u32, rng: &mut Stream) -> Vec<usize> {
    let first_level = |kind: &usize| recipe.species[*kind].first_level;
    let mut kinds: Vec<usize> =
        (0..recipe.species.len()).filter(|kind| first_level(kind) <= level).collect();
    rng.shuffle(&mut kinds);
    kinds.sort_by_key(|kind| first_level(kind) != level);
    kinds.truncate(2 + recipe.entities as usize / 4);
    kinds
}
