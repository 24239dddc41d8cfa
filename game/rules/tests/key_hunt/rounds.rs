use crate::{seeds, PACE};
use rules::key_hunt::{Pace, Round};
use rules::level::grid::{Cell, Grid};
use rules::seed::{stream, Concern};
use std::collections::HashSet;

/// Many of the rounds that people play, and a few of those that nobody will reach.
fn rounds() -> impl Iterator<Item = (u64, u32, Round)> {
    let early = seeds(80).flat_map(|seed| (1..=8).map(move |number| (seed, number)));
    let late = seeds(2).flat_map(|seed| (9..=50).step_by(3).map(move |number| (seed, number)));
    early.chain(late).map(|(seed, number)| (seed, number, Round::new(seed, number, &PACE)))
}

fn assert_furnished(round: &Round, chests: usize) {
    let spots: Vec<_> = round.chests.iter().chain([&round.exit, &round.start]).collect();
    assert_eq!(spots.iter().map(|spot| spot.cell).collect::<HashSet<_>>().len(), chests + 2);
    for spot in spots {
        assert!(round.grid.is_open(spot.cell));
        assert!(!round.grid.is_open(spot.cell.beside(spot.facing.opposite())));
    }
    assert!(round.key < chests);
}

#[test]
fn every_maze_is_perfect_and_two_cells_wider_than_the_last() {
    for (seed, number, Round { grid, .. }) in rounds() {
        let side = 11 + 2 * (number as i32 - 1);
        assert_eq!((grid.open.columns(), grid.open.rows()), (side, side));
        let (cells, rooms) = (grid.open_cells().count(), (side as usize / 2).pow(2));
        let passages: usize = grid.open_cells().map(|cell| grid.open_sides(cell).count()).sum();
        assert_eq!((cells, passages / 2), (2 * rooms - 1, cells - 1), "{seed} {number}");
        let distances = grid.distances(Cell::new(1, 1));
        assert!(grid.open_cells().all(|cell| distances.to(cell).is_some()), "{seed} {number}");
    }
}

#[test]
fn each_round_has_one_more_chest_and_all_are_in_dead_ends() {
    for (seed, number, round) in rounds() {
        assert_furnished(&round, 2 + (number as usize - 1));
        let in_dead_ends = round.chests.iter().all(|chest| round.grid.is_dead_end(chest.cell));
        assert!(in_dead_ends, "{seed} {number}");
    }
}

#[test]
fn the_walk_to_the_key_and_the_exit_takes_at_most_45_seconds() {
    for (seed, number, round) in rounds() {
        let from_key = round.grid.distances(round.chests[round.key].cell);
        let steps = from_key.to(round.start.cell).unwrap() + from_key.to(round.exit.cell).unwrap();
        assert_eq!(round.shortest_walk(), Some(steps));
        let seconds = steps as f32 * PACE.cell_size / PACE.walk_speed;
        assert!((3.0..=45.0).contains(&seconds), "{seed} {number}: {seconds} s");
    }
}

#[test]
fn the_walk_fits_at_any_pace_that_a_designer_can_set() {
    for (cell_size, walk_speed) in [(3.0, 15.0), (6.0, 4.0)] {
        let pace = Pace { cell_size, walk_speed, longest_walk: 45.0 };
        for (seed, number) in seeds(300).zip((1..=10).cycle()) {
            let steps = Round::new(seed, number, &pace).shortest_walk().unwrap();
            assert!(pace.seconds(steps) <= 45.0, "{seed} {number}: {steps} steps");
        }
    }
}

#[test]
fn a_maze_with_too_few_dead_ends_still_gets_all_its_chests() {
    let (row, wall) = ("#.........#", "###########");
    let (right, left) = ("#########.#", "#.#########");
    let snake = [wall, row, right, row, left, row, right, row, left, row, wall];
    for seed in seeds(50) {
        let rng = &mut stream(seed, 5, Concern::KeyHunt);
        let round = Round::in_maze(Grid::from_rows(&snake, PACE.cell_size), 5, &PACE, rng);
        assert_furnished(&round, 6);
        let in_dead_ends = round.chests.iter().filter(|chest| round.grid.is_dead_end(chest.cell));
        assert_eq!(in_dead_ends.count(), 2);
        assert!(PACE.seconds(round.shortest_walk().unwrap()) <= 45.0);
    }
}

#[test]
fn the_key_is_not_always_in_the_nearest_chest() {
    let nearest = seeds(400).map(|seed| Round::new(seed, 1, &PACE)).filter(|round| {
        let from_start = round.grid.distances(round.start.cell);
        let far = |chest: usize| from_start.to(round.chests[chest].cell);
        far(round.key) <= far(1 - round.key)
    });
    let nearest = nearest.count();
    assert!((120..=280).contains(&nearest), "{nearest} of 400");
}

#[test]
fn a_seed_and_a_round_always_give_the_same_plan() {
    assert_eq!(Round::new(7, 3, &PACE), Round::new(7, 3, &PACE));
    assert_ne!(Round::new(7, 3, &PACE).grid, Round::new(8, 3, &PACE).grid);
}
