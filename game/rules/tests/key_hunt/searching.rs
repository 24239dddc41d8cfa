//! A searcher who has no map, and does not know which chest holds the key.

use crate::{seeds, PACE};
use rules::key_hunt::Round;
use rules::level::grid::{Cell, Grid, Table};
use rules::seed::{stream, Choose, Concern, Stream};
use std::iter::successors;

/// Seconds that it takes to aim at a chest, open it and turn round.
const AT_A_CHEST: f32 = 1.5;
/// People overshoot and hesitate, so the searcher walks at this share of full speed.
const DAWDLE: f32 = 0.85;

/// Marks the corridors that run straight from a cell, and the openings in their sides.
fn look(grid: &Grid, from: Cell, seen: &mut Table<bool>) {
    for way in grid.open_sides(from) {
        let line = successors(Some(from), |cell| Some(cell.beside(way)));
        for cell in line.take_while(|&cell| grid.is_open(cell)) {
            grid.open_sides(cell).for_each(|side| seen.set(cell.beside(side), true));
        }
    }
}

/// Heads for the nearest shut chest or unseen turning, with a coin for ties, until it has both
/// the key and the place of the door.
fn seconds_to_win(round: &Round, rng: &mut Stream) -> f32 {
    let Round { grid, start, exit, chests, key } = round;
    let (mut at, mut seconds, mut seen) = (start.cell, 0.0, grid.table(false));
    let mut shut: Vec<Cell> = chests.iter().map(|chest| chest.cell).collect();
    loop {
        look(grid, at, &mut seen);
        if shut.contains(&at) {
            shut.retain(|&cell| cell != at && at != chests[*key].cell);
            seconds += AT_A_CHEST;
        }
        let is_seen = |cell| seen.get(cell) == Some(true);
        let from_here = grid.distances(at);
        let walk = |cell| PACE.seconds(from_here.to(cell).unwrap()) / DAWDLE;
        if shut.is_empty() && is_seen(exit.cell) {
            return seconds + walk(exit.cell);
        }
        let leads_on = |cell: Cell| grid.open_sides(cell).any(|side| !is_seen(cell.beside(side)));
        let tempts = |&cell: &Cell| is_seen(cell) && (shut.contains(&cell) || leads_on(cell));
        let mut goals: Vec<Cell> = grid.open_cells().filter(tempts).collect();
        rng.shuffle(&mut goals);
        let goal = goals.into_iter().min_by_key(|&cell| from_here.to(cell)).unwrap();
        // A turning shows what it holds from the cell before it.
        at = if shut.contains(&goal) { goal } else { from_here.nearer(goal).unwrap() };
        seconds += walk(at);
    }
}

/// Per cent of the searches of a round that end within its minute.
fn wins(number: u32) -> usize {
    let won = seeds(200).filter(|&seed| {
        let rng = &mut stream(seed, number, Concern::Minds);
        seconds_to_win(&Round::new(seed, number, &PACE), rng) < 60.0
    });
    won.count() / 2
}

#[test]
fn a_searcher_usually_wins_the_first_rounds_and_later_ones_are_harder() {
    let wins = [1, 2, 3, 5].map(wins);
    println!("per cent won in rounds 1, 2, 3 and 5: {wins:?}");
    assert!(wins[0] >= 95 && wins[1] >= 70 && wins[2] > 50, "{wins:?}");
    assert!(wins.is_sorted_by(|earlier, later| earlier > later), "{wins:?}");
}
