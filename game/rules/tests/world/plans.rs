use rules::level::grid::{Cell, Grid};
use rules::level::maze::carve_perfect;
use rules::level::plan::{Footprint, Lair, Lamp, Plan, Recipe, Species};
use rules::seed::{stream, Concern};
use std::collections::HashSet;

/// Grows with the level as the campaign does, with the largest props that are allowed.
pub fn recipe(level: u32) -> Recipe {
    let species = |first_level, pack, lair| Species { first_level, pack, lair };
    let size = 15 + (level - 1) * 8 / 49 * 2;
    Recipe {
        size,
        cell_size: 5.5,
        halls: size * size / 110,
        loops: size * size / 55,
        chests: (4 + level / 10).min(7),
        platforms: if level == 1 { 0 } else { 2 + level / 25 },
        props: size * size / 12,
        entities: 2 + level / 4,
        dead_lamps: 15,
        flickering_lamps: 5,
        pillar_kinds: 2,
        prop_kinds: vec![Footprint { half_width: 0.6, half_depth: 0.6 }, Footprint::largest(5.5)],
        loot_weights: vec![0, 1, 1, 1, 1, 1, 1, 1, 1],
        species: vec![
            species(1, 1, Lair::Anywhere),
            species(1, 1, Lair::DeadLamp),
            species(3, 3, Lair::Anywhere),
            species(9, 1, Lair::DeadEnd),
        ],
    }
}

pub fn plans(seeds: u64) -> impl Iterator<Item = (u64, u32, Plan)> {
    (0..seeds).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15)).flat_map(|seed| {
        (1..=50).map(move |level| (seed, level, Plan::new(seed, level, &recipe(level))))
    })
}

fn passages(grid: &Grid) -> usize {
    grid.open_cells().map(|cell| grid.open_sides(cell).count()).sum::<usize>() / 2
}

#[test]
fn a_perfect_maze_is_a_tree() {
    for seed in 0..200 {
        let mut grid = Grid::solid(5 + seed as i32 % 9 * 2, 11, 1.0);
        carve_perfect(&mut grid, seed as u32 % 101, &mut stream(seed, 1, Concern::Maze));
        let distances = grid.distances(Cell::new(1, 1));
        assert!(grid.open_cells().all(|cell| distances.to(cell).is_some()));
        assert_eq!(passages(&grid), grid.open_cells().count() - 1);
    }
}

#[test]
fn the_start_is_central_and_the_exit_far_in_a_closed_connected_maze_with_loops() {
    for (seed, level, plan) in plans(60) {
        let (grid, size) = (&plan.grid, recipe(level).size as i32);
        let which = format!("seed {seed}, level {level}");
        assert_eq!((grid.open.columns(), grid.open.rows()), (size, size));
        let inside = |n| (1..size - 1).contains(&n);
        assert!(grid.open_cells().all(|cell| inside(cell.column) && inside(cell.row)), "{which}");
        assert!(Cell::new(size / 2, size / 2).around(1).any(|cell| cell == plan.start.cell));
        let distances = grid.distances(plan.start.cell);
        let steps: Vec<u32> = grid.open_cells().map(|c| distances.to(c).expect(&which)).collect();
        let to_exit = distances.to(plan.exit.cell).unwrap();
        assert!(to_exit * 5 >= steps.iter().max().unwrap() * 4, "{which}");
        assert!(to_exit as i32 >= size * 2 / 3, "{which}: {to_exit}");
        assert!(passages(grid) > steps.len() && !plan.pillars.is_empty(), "{which}");
    }
}

#[test]
fn chests_stand_in_dead_ends_or_on_platforms() {
    let (mut raised, mut loot) = (0, HashSet::new());
    for (seed, level, plan) in plans(60) {
        let cells: HashSet<Cell> = plan.chests.iter().map(|chest| chest.spot.cell).collect();
        assert_eq!(cells.len() as u32, recipe(level).chests, "seed {seed}, level {level}");
        assert_eq!(plan.platforms.len() as u32, recipe(level).platforms, "{seed}, {level}");
        assert!(!cells.contains(&plan.exit.cell) && !cells.contains(&plan.start.cell));
        assert!(cells.iter().all(|&cell| plan.grid.is_dead_end(cell) || plan.has_platform(cell)));
        raised += cells.iter().filter(|&&cell| plan.has_platform(cell)).count();
        loot.extend(plan.chests.iter().map(|chest| chest.loot.unwrap()));
    }
    assert!(raised > 1000);
    assert_eq!(loot, (1..=8).collect());
}

#[test]
fn entities_start_far_from_the_player_and_the_exit() {
    for (seed, level, plan) in plans(40) {
        let (grid, recipe) = (&plan.grid, recipe(level));
        assert_eq!(plan.entities.len() as u32, recipe.entities, "seed {seed}, level {level}");
        let (start, exit) = (grid.distances(plan.start.cell), grid.distances(plan.exit.cell));
        for entity in &plan.entities {
            let cell = grid.cell_at(entity.at);
            assert!(start.to(cell) >= Some(7) && exit.to(cell) >= Some(4));
            assert!(recipe.species[entity.kind].first_level <= level);
        }
    }
}

#[test]
fn a_new_type_appears_on_its_first_level_in_its_lair() {
    let (mut campers, mut in_the_dark) = (0, 0);
    for seed in 0..100 {
        let plan = Plan::new(seed, 9, &recipe(9));
        assert_eq!(plan.entities[0].kind, 3);
        campers += u32::from(plan.grid.is_dead_end(plan.grid.cell_at(plan.entities[0].at)));
        let plan = Plan::new(seed, 1, &recipe(1));
        let waiting = plan.entities.iter().find(|entity| entity.kind == 1).unwrap();
        in_the_dark += u32::from(plan.lamps.contains(&(plan.grid.cell_at(waiting.at), Lamp::Dead)));
    }
    assert!(campers > 85 && in_the_dark > 85, "{campers}, {in_the_dark}");
}

#[test]
fn a_seed_repeats_and_no_two_levels_are_alike() {
    let mut mazes = HashSet::new();
    for (seed, level, plan) in plans(40) {
        assert_eq!(plan, Plan::new(seed, level, &recipe(level)));
        assert!(mazes.insert(plan.grid.to_rows()));
    }
}

#[test]
fn changing_the_catalogues_leaves_the_maze_alone() {
    let usual = Plan::new(7, 12, &recipe(12));
    let bare = Recipe { species: vec![], prop_kinds: vec![], loot_weights: vec![], ..recipe(12) };
    let bare = Plan::new(7, 12, &bare);
    assert_eq!((usual.grid, usual.exit, usual.lamps), (bare.grid, bare.exit, bare.lamps));
    assert!(bare.entities.is_empty() && bare.props.is_empty());
}

#[test]
fn absurd_recipes_still_give_a_way_out() {
    for (size, count) in [(0, 0), (0, 500), (10, 12), (u32::MAX, 3)] {
        let (halls, loops, chests, platforms, entities) = (count, count, count, count, count);
        let recipe = Recipe { size, halls, loops, chests, platforms, entities, ..recipe(5) };
        let plan = Plan::new(u64::MAX, 1, &recipe);
        assert!(plan.thoroughfares().distances(plan.start.cell).to(plan.exit.cell) > Some(0));
    }
}
