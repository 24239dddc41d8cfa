use crate::*;
use rules::ai::walking::Terrain;
use rules::race::Walk;

fn walk(grid: &Grid, leg: &Leg) -> Walk {
    Walk::new(leg, grid, &Terrain::default())
}

pub fn assert_keeps_to(grid: &Grid, leg: &Leg) {
    let (walk, count) = (walk(grid, leg), (leg.seconds().min(1800.0) * 20.0) as u32);
    for at in (0..count).filter_map(|moment| walk.at(moment as f32 / 20.0)).map(|feet| feet.at) {
        assert!(grid.is_open(grid.cell_at(at)), "{at:?}");
    }
}

#[test]
fn a_ghost_never_walks_through_a_wall_however_thin_its_route() {
    for (seed, seconds) in [(1, 30.0), (11, 200.0), (21, 1800.0)] {
        let run = descent(seed, seconds, 40);
        for (level, leg) in (0..).zip(&read(&run.link(ADDRESS)).legs) {
            let (grid, whole) = (maze(seed + level).grid, &run.legs[level as usize]);
            assert_keeps_to(&grid, leg);
            assert_eq!(walk(&grid, leg).at(seconds), walk(&grid, whole).at(seconds));
        }
    }
}

#[test]
fn a_ghost_is_where_the_player_was_and_stops_where_they_stopped() {
    let (plan, mut run) = (maze(3), daily("2027-03-09", entry("one", 0, 120)));
    let places = wander(&plan.grid, 120.0, &mut luck(3));
    run.legs.push(leg_along(&plan, &places));
    let walk = walk(&plan.grid, &read(&run.link(ADDRESS)).legs[0]);
    let ghost = |step: usize| walk.at(step as f32 * STEP).unwrap().at;
    let off = Vec::from_iter((0..places.len()).map(|step| ghost(step).distance(places[step])));
    assert!(off.iter().sum::<f32>() / (off.len() as f32) < 0.6 && off.iter().all(|&it| it < 4.0));
    let stop = places.windows(20).position(|row| row.iter().all(|&at| at == row[0])).unwrap();
    assert!(ghost(stop + 2).distance(ghost(stop + 17)) < 0.7);
}
