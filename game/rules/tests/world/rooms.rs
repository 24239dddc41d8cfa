use crate::plans::plans;
use rules::ai::walking::{Route, Terrain};
use rules::level::grid::{Cell, Grid, Side};
use rules::level::plan::Outline;
use rules::level::point::Point;
use rules::level::solid::Solid;

fn outlines() -> [Outline; 3] {
    let front = |z| vec![Point::new(0.0, z)];
    [
        outline((1, 1), front(2.6), true),
        outline((1, 2), front(5.4), false),
        outline((2, 2), vec![Point::new(2.0, 5.4), Point::new(-5.4, -2.0)], false),
    ]
}

#[test]
fn rooms_take_only_spare_cells_and_leave_everything_within_reach() {
    let (mut placed, mut levels) = ([0; 3], 0);
    for (seed, level, mut plan) in plans(3) {
        let (plots, before) = (plan.plots(seed, level, &outlines()), plan.clone());
        assert_eq!(plots, plan.plots(seed, level, &outlines()));
        let steps = plan.thoroughfares_round(&plots).distances(plan.start.cell);
        let locks = plan.chests.iter().map(|chest| chest.spot).chain([plan.exit]);
        for spot in locks.chain(plots.iter().flat_map(|plot| plot.ways_in.clone())) {
            assert!(steps.to(spot.cell.beside(spot.facing)).is_some(), "{seed}, {level}");
        }
        for plot in &plots {
            placed[plot.kind] += 1;
            assert!(plot.cells.iter().all(|&cell| plan.grid.is_open(cell) && !plan.is_taken(cell)));
            assert!(plot.kind != 0 || plan.grid.is_dead_end(plot.cells[0]));
            plan.clear(plot, true);
            let things = plan.props.iter().chain(&plan.pillars).chain(&plan.entities);
            assert!(!things.into_iter().any(|it| plot.covers(plan.grid.cell_at(it.at))));
        }
        assert!(
            (&plan.grid, &plan.chests, &plan.entities)
                == (&before.grid, &before.chests, &before.entities)
        );
        let extras = plan.extras(seed, level, &plots, &[true, false]);
        assert!(
            extras.len() == 2 && plan.entity_cells().contains(&plan.grid.cell_at(extras[0].at))
        );
        levels += 1;
    }
    assert!(
        placed[0] > levels * 3 / 4 && placed[1] > levels * 9 / 10 && placed[2] > 0,
        "{placed:?}"
    );
}

#[test]
fn a_way_in_turns_with_its_room() {
    let grid = Grid::solid(9, 9, 5.5);
    let room = outline((1, 2), vec![Point::new(2.7, 3.0)], false);
    let way = |facing| room.plot(&grid, Cell::new(3, 3), facing).ways_in[0];
    assert_eq!((way(Side::South).cell, way(Side::South).facing), (Cell::new(3, 4), Side::East));
    assert_eq!((way(Side::East).cell, way(Side::East).facing), (Cell::new(4, 3), Side::North));
    assert_eq!(room.side_at(Point::default(), 5.5), None);
}

/// The places of a walk of up to a minute.
fn walk(terrain: &Terrain, mut at: Point, to: Point) -> Vec<Point> {
    let (mut route, mut trail) = (Route::default(), vec![at]);
    while at.distance(to) > 0.5 && trail.len() < 1200 {
        at = at + route.steer(terrain, at.into(), to.into(), 0.05) * 0.2;
        trail.push(at);
    }
    trail
}

#[test]
fn a_walker_goes_through_a_room_while_its_door_is_open_and_round_it_while_it_is_shut() {
    let rows = ["#######", "#.....#", "#.....#", "#.....#", "#.....#", "#.....#", "#######"];
    let grid = Grid::from_rows(&rows, 5.5);
    let room = outline((3, 1), vec![Point::new(0.0, 2.7), Point::new(0.0, -2.7)], false);
    let plot = room.plot(&grid, Cell::new(2, 3), Side::South);
    let slab = |x, z, size| Solid::upright(plot.middle + Point::new(x, z), 0.0, size);
    let mut walls = vec![slab(8.1, 0.0, [0.3, 3.0, 5.5]), slab(-8.1, 0.0, [0.3, 3.0, 5.5])];
    for (x, z) in [(4.7, 2.6), (-4.7, 2.6), (4.7, -2.6), (-4.7, -2.6)] {
        walls.push(slab(x, z, [7.0, 3.0, 0.3]));
    }
    walls.push(slab(0.0, 0.0, [1.5, 1.0, 1.5]));
    let mut terrain = Terrain::new(&grid, grid.clone(), &walls);
    terrain.set_rooms(std::slice::from_ref(&plot));
    let [north, south] = [1, 5].map(|row| grid.centre(Cell::new(3, row)));
    let corner = plot.middle + Point::new(6.5, 0.0);
    for shut in [false, true, false] {
        let door = shut.then(|| slab(0.0, 2.6, [2.4, 3.0, 0.2]));
        terrain.set_door(7, door.as_slice());
        let trail = walk(&terrain, south, north);
        assert!(trail.len() < 1200, "shut: {shut}");
        assert_eq!(trail.iter().any(|at| at.distance(plot.middle) < 2.5), !shut);
        let trail = walk(&terrain, south, corner);
        assert!(trail.len() < 1200, "shut: {shut}");
        assert_eq!(trail.iter().any(|at| at.z < plot.middle.z - 3.0), shut);
    }
}

fn outline(cells: (i32, i32), ways_in: Vec<Point>, dead_end_only: bool) -> Outline {
    Outline { cells, ways_in, dead_end_only }
}
