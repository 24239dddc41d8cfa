use crate::plans::{plans, recipe};
use rules::ai::walking::{Footing, Route, Terrain};
use rules::level::grid::{Grid, Side};
use rules::level::plan::{Plan, Spot};
use rules::level::point::Point;
use rules::level::solid::Solid;

const DECK: f32 = 1.1;

/// A deck with railings all round, and a ramp with rails down its front.
fn platform(grid: &Grid, spot: Spot) -> Vec<Solid> {
    let (ahead, heading) = (spot.facing.step(), spot.facing.step().heading());
    let part = |x: f32, z: f32, size| {
        Solid::upright(grid.centre(spot.cell) + ahead * z + ahead.right() * x, heading, size)
    };
    let mut ramp = part(0.0, 1.0, [1.8, 0.0, 2.64]);
    let (sin, cos) = (DECK / 2.4).atan().sin_cos();
    ramp.centre[1] = DECK / 2.0;
    ramp.axes[1] = [ahead.x * sin, cos, ahead.z * sin];
    ramp.axes[2] = [ahead.x * cos, -sin, ahead.z * cos];
    let mut parts = vec![ramp, part(0.0, -1.45, [3.4, DECK, 2.54])];
    for side in [-1.0, 1.0] {
        parts.push(part(1.7 * side, -1.45, [0.1, 2.1, 2.5]));
        parts.push(part(1.3 * side, -0.2, [0.8, 2.1, 0.1]));
        parts.push(part(0.9 * side, 1.0, [0.1, 2.1, 2.4]));
    }
    parts
}

fn solids(plan: &Plan, level: u32) -> Vec<Solid> {
    let kinds = recipe(level).prop_kinds;
    let props = plan.props.iter().map(|prop| {
        let size = [kinds[prop.kind].half_width * 2.0, 1.0, kinds[prop.kind].half_depth * 2.0];
        Solid::upright(prop.at, prop.heading(), size)
    });
    let pillars = plan.pillars.iter().map(|p| Solid::upright(p.at, p.heading(), [3.0, 3.2, 1.0]));
    let platforms = plan.platforms.iter().flat_map(|&spot| platform(&plan.grid, spot));
    props.chain(pillars).chain(platforms).collect()
}

/// Follows a route as a body would. Fails on entering a wall or on a step too high to take.
fn walk(grid: &Grid, solids: &[Solid], terrain: &Terrain, from: Footing, to: Footing) -> bool {
    let (mut route, mut body) = (Route::default(), from);
    for _ in 0..6000 {
        if body.at.distance(to.at) < 0.5 && (body.height - to.height).abs() < 0.3 {
            return true;
        }
        body.at = body.at + route.steer(terrain, body, to, 0.1) * 0.3;
        let near = solids.iter().filter(|solid| (solid.at() - body.at).x.abs() < 3.0);
        let ground = near.filter_map(|solid| solid.top_at(body.at)).fold(0.0, f32::max);
        if !grid.is_open(grid.cell_at(body.at)) || (ground - body.height).abs() > 0.3 {
            return false;
        }
        body.height = ground;
    }
    false
}

#[test]
fn the_exit_and_every_chest_can_be_walked_to_past_props_and_platforms() {
    for (seed, level, plan) in plans(40) {
        let (grid, solids) = (&plan.grid, solids(&plan, level));
        let terrain = Terrain::new(grid, plan.thoroughfares(), &solids);
        let mut from = Footing::from(grid.centre(plan.start.cell));
        for spot in plan.chests.iter().map(|chest| chest.spot).chain([plan.exit]) {
            let height = if plan.has_platform(spot.cell) { DECK } else { 0.0 };
            let to = Footing { at: grid.centre(spot.cell) - spot.facing.step() * 1.2, height };
            assert!(
                walk(grid, &solids, &terrain, from, to),
                "seed {seed}, level {level}, {spot:?}"
            );
            from = to;
        }
    }
}

#[test]
fn the_way_onto_a_platform_from_beside_it_is_round_by_the_ramp() {
    let grid = Grid::from_rows(&["#####", "#...#", "#...#", "#####"], 5.5);
    let spot = Spot { cell: grid.cell_at(Point::new(13.0, 8.0)), facing: Side::South };
    let plan = Plan { grid: grid.clone(), platforms: vec![spot], ..Plan::default() };
    let solids = platform(&grid, spot);
    let terrain = Terrain::new(&grid, plan.thoroughfares(), &solids);
    let deck = Footing { at: grid.centre(spot.cell) - Point::new(0.0, 1.5), height: DECK };
    let beside = Footing::from(deck.at + Point::new(2.5, 0.0));
    assert!(!terrain.is_clear(beside, deck));
    assert!(walk(&grid, &solids, &terrain, beside, deck));
    assert!(walk(&grid, &solids, &terrain, deck, beside));
}

#[test]
fn a_jammed_walker_sidesteps() {
    let grid = Grid::from_rows(&["#####", "#...#", "#####"], 5.5);
    let terrain = Terrain::new(&grid, grid.clone(), &[]);
    let (from, to) = (Point::new(8.0, 8.25).into(), Point::new(18.0, 8.25).into());
    let mut route = Route::default();
    let ways: Vec<Point> = (0..12).map(|_| route.steer(&terrain, from, to, 0.1)).collect();
    assert_eq!(ways[0], Point::new(1.0, 0.0));
    assert!(ways[11].z.abs() > 0.9);
}
