use rules::ai::noise::Noise;
use rules::level::grid::{Cell, Grid};
use rules::level::lighting::{Light, LightMap};
use rules::level::point::Point;
use rules::level::solid::Solid;
use rules::player::mouse::Steadier;
use rules::player::reach::{choose, Kind, Usable};

/// Two corridors that join at their east end.
fn hairpin() -> Grid {
    Grid::from_rows(&["#######", "#.....#", "#####.#", "#.....#", "#######"], 5.0)
}

#[test]
fn noise_goes_round_corners_and_not_through_walls() {
    let noise = Noise { source: Point::new(7.5, 7.5).into(), carries: 30.0, flash: false };
    let heard = |x, z, hearing| noise.is_heard(&hairpin(), Point::new(x, z).into(), hearing);
    assert!(heard(27.5, 17.5, 1.0));
    assert!(!heard(7.5, 17.5, 1.0));
    assert!(heard(7.5, 17.5, 2.0));
}

#[test]
fn the_exit_wins_and_nothing_is_used_through_a_wall() {
    let thing = |kind, x, z, reach| Usable { kind, at: Point::new(x, z), reach };
    let pick = |things: &[Usable]| choose(&hairpin(), Point::new(10.0, 9.5), things.to_vec());
    let chest = thing(Kind::Chest, 11.0, 9.0, 2.5);
    assert_eq!(pick(&[chest, thing(Kind::Exit, 13.5, 9.0, 4.0)]), Some(1));
    assert_eq!(pick(&[chest, thing(Kind::Exit, 14.5, 9.0, 4.0)]), Some(0));
    assert_eq!(pick(&[thing(Kind::Chest, 12.0, 9.0, 2.5), chest]), Some(1));
    assert_eq!(pick(&[thing(Kind::Exit, 10.0, 15.5, 99.0)]), None);
}

#[test]
fn the_view_holds_every_cell_in_sight_and_not_the_next_corridor() {
    for (seed, _, plan) in crate::plans::plans(2) {
        let grid = &plan.grid;
        let eye = grid.centre(plan.start.cell) + Point::new(1.3, seed as f32 % 2.0);
        let view = grid.in_view(eye, 0.0, std::f32::consts::PI, 70.0);
        let fine = grid.subdivided(4);
        for place in fine.open_cells().map(|part| fine.centre(part)) {
            let shows = eye.distance(place) < 70.0 && grid.sees(eye, place);
            assert!(!shows || view.get(grid.cell_at(place)) == Some(true));
        }
    }
    let view = hairpin().in_view(Point::new(7.5, 7.5), 1.5, 1.0, 70.0);
    assert_eq!(view.get(Cell::new(2, 3)), Some(false));
}

#[test]
fn light_pools_under_a_lamp_and_is_stopped_by_walls_and_pillars() {
    let lamp = Light { at: Point::new(12.5, 7.5), colour: [1.0; 3], radius: 14.0 };
    let pillar = Solid::upright(Point::new(14.5, 7.5), 0.0, [1.0, 3.2, 2.0]);
    let map = LightMap::bake(&hairpin(), &[lamp], &[pillar]);
    let at = |x, z| map.brightness(Point::new(x, z));
    assert!(at(12.5, 7.5) > 0.9 && at(8.5, 7.5) < 0.5 && at(8.5, 7.5) > 0.2);
    assert!(at(16.5, 7.5) < at(8.5, 7.5) / 2.0);
    assert_eq!(at(12.5, 17.5), 0.0);
}

#[test]
fn low_furniture_casts_a_short_shadow_and_shades_the_floor_round_it() {
    let lamp = Light { at: Point::new(12.5, 7.5), colour: [1.0; 3], radius: 14.0 };
    let desk = Solid::upright(Point::new(15.0, 7.5), 0.0, [1.0, 1.0, 2.0]);
    let map = LightMap::bake(&hairpin(), &[lamp], &[desk]);
    let share = |metres: f32| {
        let [behind, opposite] =
            [metres, -metres].map(|x| map.brightness(lamp.at + Point::new(x, 0.0)));
        behind / opposite
    };
    assert!(share(3.7) < 0.5 && share(6.0) > 0.9, "{}, {}", share(3.7), share(6.0));

    let ((width, _), bytes) = (map.size(), map.to_bytes());
    let open = |x: f32| bytes[(16 * width as usize + (x * 11.0 / 5.0) as usize) * 4 + 3];
    assert!(open(14.3) < 150 && open(12.5) > 250);
}

fn turned(steps: &[f32]) -> f32 {
    let mut mouse = Steadier::default();
    let mut total = 0.0;
    for &step in steps {
        mouse.push([step, 0.0]);
        total += mouse.take(0.008)[0];
    }
    total + mouse.take(1.0)[0]
}

#[test]
fn a_false_mouse_step_is_dropped_and_a_real_flick_is_kept() {
    assert_eq!(turned(&[3.0, 4.0, -400.0, 3.0]), 10.0);
    assert_eq!(turned(&[3.0, 4.0, 400.0, 3.0]), 10.0);
    assert_eq!(turned(&[3.0, 4.0, -400.0]), 7.0);
    assert_eq!(turned(&[3.0, 200.0, 400.0, 150.0, 5.0]), 758.0);
    assert_eq!(turned(&[3.0, -300.0, -250.0]), -547.0);
    assert_eq!(turned(&[500.0]), 500.0);
}
