//! What is drawn, and at what scale.

use rand::Rng;
use rules::display::auto_scale::AutoScale;
use rules::level::grid::Grid;
use rules::level::point::Point;
use rules::level::sight::seen_from;
use rules::seed::{stream, Concern};

#[test]
fn sight_has_every_cell_that_a_ray_reaches_and_hardly_any_other() {
    let (mut rng, mut extra, mut all) = (stream(1, 1, Concern::Maze), 0, 0);
    for round in 0..200 {
        let mut grid = Grid::solid(15, 15, 5.5);
        grid.open.cells().for_each(|cell| grid.open.set(cell, rng.gen_bool(0.75)));
        let mut eye = Point::new(rng.gen_range(30.0..50.0), rng.gen_range(30.0..50.0));
        // On the line between two cells, too.
        eye.x = if round % 4 == 0 { 38.5 } else { eye.x };
        grid.open.set(grid.cell_at(eye), true);
        let (seen, mut reached) = (seen_from(&grid, eye, 40.0), grid.table(false));
        for ray in 0..6283 {
            let way = Point::from_heading(ray as f32 / 1000.0 + 0.0003);
            grid.trace(eye, eye + way * 39.99, |cell| reached.set(cell, true));
        }
        for cell in grid.open_cells().filter(|&cell| seen.get(cell) != reached.get(cell)) {
            assert_eq!(seen.get(cell), Some(true), "{cell:?} from {eye:?}");
            extra += 1;
        }
        all += grid.open_cells().filter(|&cell| seen.get(cell) == Some(true)).count();
    }
    assert!(extra * 100 < all, "{extra} of {all}");
}

/// The scale of each frame in the last of five minutes, on a machine whose frame takes `fixed`
/// milliseconds and `pixels` more at full scale, and waits for a display of `hertz`.
fn settled(auto_scale: &mut AutoScale, fixed: f32, pixels: f32, hertz: f32) -> Vec<f32> {
    let (mut clock, mut scales) = (0.0, Vec::new());
    while clock < 300.0 {
        let work = (fixed + pixels * auto_scale.scale().powi(2)) / 1000.0;
        let frame = (work * hertz).ceil() / hertz;
        auto_scale.record(frame);
        clock += frame;
        scales.extend((clock > 240.0).then_some(auto_scale.scale()));
    }
    scales
}

#[test]
fn the_scale_settles_where_the_frame_rate_holds() {
    for (machine, fixed, pixels, hertz, expected) in [
        ("fast", 1.0, 2.0, 60.0, 2.0),
        ("fast, on a fast display", 1.0, 2.0, 144.0, 1.5),
        ("just enough", 3.0, 12.0, 60.0, 1.0),
        ("nearly enough", 3.0, 17.0, 60.0, 0.85),
        ("weak", 5.0, 70.0, 60.0, 0.6),
        ("hopeless", 20.0, 400.0, 60.0, 0.5),
        ("held to 30 a second to save its battery", 1.0, 2.0, 30.0, 1.0),
        ("slow in its processor alone", 60.0, 2.0, 60.0, 1.0),
    ] {
        let scales = settled(&mut AutoScale::default(), fixed, pixels, hertz);
        let there = scales.iter().filter(|&&scale| scale == expected).count();
        assert!(there * 100 > scales.len() * 97, "{machine}: {there} of {}", scales.len());
    }
}

#[test]
fn the_scale_ignores_a_stall_and_recovers_from_a_slow_spell() {
    let mut auto_scale = AutoScale::default();
    for frame in 0..100 {
        auto_scale.record(if frame == 40 { 5.0 } else { 0.0167 });
        assert!(auto_scale.scale() >= 1.0);
    }
    assert!(settled(&mut auto_scale, 5.0, 70.0, 60.0).iter().all(|&scale| scale < 0.8));
    assert!(settled(&mut auto_scale, 3.0, 12.0, 60.0).iter().all(|&scale| scale >= 1.0));
}
