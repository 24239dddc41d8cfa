use crate::plans::plans;
use rules::level::plan::{Dressing, DressingKinds, Footprint, Placed, Scatter};
use rules::level::point::Point;

const KINDS: [Footprint; 2] = [
    Footprint { half_width: 0.4, half_depth: 0.3 },
    Footprint { half_width: 2.75, half_depth: 0.5 },
];

fn dressing_kinds(per_cent: u32) -> DressingKinds {
    let scatter = || Scatter { kinds: KINDS.into(), per_cent };
    DressingKinds { walls: scatter(), floors: scatter(), ceilings: scatter() }
}

#[test]
fn what_hangs_on_a_wall_has_wall_behind_it_from_end_to_end_and_no_door_or_prop_before_it() {
    for (seed, level, plan) in plans(2) {
        let grid = &plan.grid;
        for thing in Dressing::new(seed, level, &plan, &dressing_kinds(100)).walls {
            let (out, half) = (thing.facing.step(), KINDS[thing.kind].half_width - 0.01);
            for end in [-half, half].map(|metres| thing.at + out.right() * metres) {
                assert!(!grid.is_open(grid.cell_at(end - out * 0.01)));
                assert!(grid.is_open(grid.cell_at(end + out * 0.01)));
            }
            let face = (grid.cell_at(thing.at + out), thing.facing);
            assert_ne!(face, (plan.exit.cell, plan.exit.facing));
            assert!(plan.props.iter().all(|prop| (grid.cell_at(prop.at), prop.facing) != face));
        }
    }
}

#[test]
fn what_lies_on_the_floor_stays_in_its_cell_and_what_hangs_misses_the_lamp() {
    for (seed, level, plan) in plans(2) {
        let (grid, dressing) =
            (&plan.grid, Dressing::new(seed, level, &plan, &dressing_kinds(100)));
        for thing in &dressing.floors {
            let (cell, size) = (grid.cell_at(thing.at), KINDS[thing.kind]);
            let front = Point::from_heading(thing.heading());
            let corner = |across: f32, along: f32| {
                thing.at
                    + front.right() * (across * size.half_width)
                    + front * (along * size.half_depth)
            };
            let corners = [-0.99, 0.99].map(|across| [corner(across, -0.99), corner(across, 0.99)]);
            assert!(corners.as_flattened().iter().all(|&corner| grid.cell_at(corner) == cell));
            assert!(grid.is_open(cell) && !plan.is_taken(cell));
        }
        let aside = |thing: &Placed| thing.at.distance(grid.centre(grid.cell_at(thing.at))) > 1.5;
        assert!(!dressing.ceilings.is_empty() && dressing.ceilings.iter().all(aside));
    }
}

#[test]
fn shares_are_met_and_one_list_does_not_disturb_another() {
    let (mut hung, mut cells) = (0, 0);
    for (seed, level, plan) in plans(2) {
        let dress =
            |dressing_kinds: &DressingKinds| Dressing::new(seed, level, &plan, dressing_kinds);
        let usual = dress(&dressing_kinds(30));
        hung += usual.ceilings.len();
        cells += usual.cells.len();
        let bare_walls = dress(&DressingKinds { walls: Scatter::default(), ..dressing_kinds(30) });
        assert_eq!(bare_walls, Dressing { walls: vec![], ..usual });
        assert!(dress(&dressing_kinds(0)).floors.is_empty());
    }
    assert!((27..=32).contains(&(hung * 100 / cells)), "{hung} of {cells}");
}

#[test]
fn the_trail_leads_from_the_start_to_the_exit_by_the_shortest_way() {
    for (seed, level, plan) in plans(2) {
        let trail = Dressing::new(seed, level, &plan, &DressingKinds::default()).trail;
        let end = trail.iter().fold(plan.start.cell, |cell, mark| {
            assert_eq!(plan.grid.cell_at(mark.at), cell);
            cell.beside(mark.facing)
        });
        let steps = plan.thoroughfares().distances(plan.start.cell).to(plan.exit.cell);
        assert_eq!((end, Some(trail.len() as u32)), (plan.exit.cell, steps));
    }
}
