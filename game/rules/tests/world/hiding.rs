use crate::plans::plans;

#[test]
fn every_level_has_hiding_places_spread_along_bare_walls() {
    for (seed, level, plan) in plans(3) {
        let (grid, spots) = (&plan.grid, plan.hiding_spots(seed, level, &[], 4));
        assert_eq!(spots, plan.hiding_spots(seed, level, &[], 4));
        assert!(spots.len() >= 3, "{seed}, {level}");
        for (index, spot) in spots.iter().enumerate() {
            assert!(!grid.is_open(spot.cell.beside(spot.facing.opposite())));
            assert!(grid.is_open(spot.cell) && !plan.is_taken(spot.cell));
            assert!(plan.props.iter().all(|prop| grid.cell_at(prop.at) != spot.cell));
            let near = grid.distances_within(spot.cell, 3);
            assert!(spots[..index].iter().all(|other| near.to(other.cell).is_none()));
        }
        assert!(plan.hiding_spots(seed, level, &[], 0).is_empty());
    }
}
