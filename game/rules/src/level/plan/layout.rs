//! The maze of a level, with its start, exit, platforms and chests.

use super::contents::{Chest, Plan, Spot};
use super::recipe::{Recipe, SIZES};
use crate::level::grid::{Cell, Distances, Grid};
use crate::level::maze::{add_loops, carve_perfect, clear_hall};
use crate::seed::{Choose, Stream};
use rand::Rng;

/// Per cent. Enough forks for the chests' dead ends, and still some long corridors.
const BRANCHING: u32 = 30;
const ATTEMPTS: u32 = 40;

pub fn lay_out(recipe: &Recipe, rng: &mut Stream) -> Plan {
    let roomy = |plan: &Plan| {
        let from_start = plan.grid.distances(plan.start.cell);
        from_start.to(plan.exit.cell) >= Some(far(plan, &from_start))
            && plan.chests.len() == recipe.chests as usize
            && plan.platforms.len() == recipe.platforms as usize
    };
    let mut plan = attempt(recipe, rng);
    for _ in 1..ATTEMPTS {
        if roomy(&plan) {
            break;
        }
        plan = attempt(recipe, rng);
    }
    // A recipe can ask for more chests than its maze can have dead ends.
    let spare = against_walls(&plan.grid, rng);
    add_chests(&mut plan, recipe, spare);
    plan
}

fn attempt(recipe: &Recipe, rng: &mut Stream) -> Plan {
    let size = (recipe.size.clamp(*SIZES.start(), *SIZES.end()) | 1) as i32;
    let mut grid = Grid::solid(size, size, recipe.cell_size);
    carve_perfect(&mut grid, BRANCHING, rng);
    let middle = (size / 2) | 1;
    let first_hall = Cell::new(middle - 2, middle - 2);
    for hall in 0..recipe.halls {
        if hall == 0 {
            clear_hall(&mut grid, first_hall, (3, 2));
        } else {
            let mut room = || rng.gen_range(0..size / 2 - 1) * 2 + 1;
            let corner = Cell::new(room(), room());
            clear_hall(&mut grid, corner, (rng.gen_range(2..=3), rng.gen_range(2..=3)));
        }
    }
    add_loops(&mut grid, recipe.loops, rng);

    let start = longest_view(&grid, Cell::new(middle, middle));
    let mut plan = Plan { grid, start, ..Plan::default() };
    let spots = against_walls(&plan.grid, rng);
    plan.exit = far_spot(&plan, &spots);
    add_platforms(&mut plan, recipe, &spots);
    let raised = plan.platforms.iter().filter(|_| rng.gen_ratio(1, 2));
    let raised = raised.take(recipe.chests as usize / 2);
    plan.chests = raised.map(|&spot| Chest { spot, loot: None }).collect();
    let dead_ends = spots.iter().copied().filter(|spot| plan.grid.is_dead_end(spot.cell)).collect();
    add_chests(&mut plan, recipe, dead_ends);
    plan
}

/// Faces the way with the most open cells near by, so that a level opens on a view.
fn longest_view(grid: &Grid, cell: Cell) -> Spot {
    let openness = |&side: &_| {
        let ahead = cell.beside(side).beside(side);
        ahead.around(1).filter(|&near| grid.is_open(near)).count()
    };
    Spot { cell, facing: grid.open_sides(cell).max_by_key(openness).unwrap_or_default() }
}

/// Every spot with a wall behind it and open floor in front, shuffled.
fn against_walls(grid: &Grid, rng: &mut Stream) -> Vec<Spot> {
    let mut spots: Vec<Spot> = grid
        .open_cells()
        .flat_map(|cell| grid.open_sides(cell).map(move |facing| Spot { cell, facing }))
        .filter(|spot| !grid.is_open(spot.cell.beside(spot.facing.opposite())))
        .collect();
    rng.shuffle(&mut spots);
    spots
}

/// Steps from the start that count as far: five sixths of the way to the furthest cell, and two
/// thirds of the maze's side.
fn far(plan: &Plan, from_start: &Distances) -> u32 {
    let furthest = plan.grid.open_cells().filter_map(|cell| from_start.to(cell)).max().unwrap_or(0);
    (furthest * 5).div_ceil(6).max(plan.grid.open.columns() as u32 * 2 / 3)
}

/// A spot that is far, or failing that the furthest.
fn far_spot(plan: &Plan, spots: &[Spot]) -> Spot {
    let from_start = plan.grid.distances(plan.start.cell);
    let (steps, far) = (|spot: &Spot| from_start.to(spot.cell), Some(far(plan, &from_start)));
    let far_enough = spots.iter().copied().find(|spot| steps(spot) >= far);
    far_enough.or(spots.iter().copied().max_by_key(steps)).unwrap_or(plan.start)
}

/// Platforms stand along the walls of halls, where they cut no way off.
fn add_platforms(plan: &mut Plan, recipe: &Recipe, spots: &[Spot]) {
    for &spot in spots {
        if plan.platforms.len() >= recipe.platforms as usize {
            return;
        }
        let in_hall = spot.cell.around(1).filter(|&near| plan.grid.is_open(near)).count() >= 6
            && plan.grid.open_sides(spot.cell).count() == 3;
        if !in_hall || spot.cell.around(1).any(|near| plan.is_taken(near)) {
            continue;
        }
        plan.platforms.push(spot);
        let ways = plan.thoroughfares();
        let distances = ways.distances(plan.start.cell);
        if ways.open_cells().any(|cell| distances.to(cell).is_none()) {
            plan.platforms.pop();
        }
    }
}

fn add_chests(plan: &mut Plan, recipe: &Recipe, spots: Vec<Spot>) {
    for spot in spots {
        if plan.chests.len() < recipe.chests as usize && !plan.is_taken(spot.cell) {
            plan.chests.push(Chest { spot, loot: None });
        }
    }
}
