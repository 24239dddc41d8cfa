//! The script that turns a level's plan into a place.

use super::{building::build_level, spawn_entity};
use crate::world::foes::Reviewer;
use crate::world::play::World;
use crate::world::prelude::*;
use rules::level::grid::Cell;
use rules::seed::Choose;
use std::ops::RangeInclusive;

/// Steps from the player within which a killed entity does not come back.
const RETURN_DISTANCE: u32 = 6;

script! {
    /// Builds each level from these prefabs and catalogues.
    #[type_uuid(id = "1126fa07-05ac-40e9-b626-07e93778e671")]
    pub struct Maze {
        /// Metres along a cell's side. The wall, floor and ceiling prefabs must be this wide.
        #[reflect(min_value = 4.0, max_value = 10.0, step = 0.1)]
        pub cell_size: Tunable<f32>,
        /// Metres from floor to ceiling. The wall, ceiling and lamp prefabs must match.
        #[reflect(min_value = 2.5, max_value = 10.0, step = 0.1)]
        pub wall_height: Tunable<f32>,
        /// The scene with a node for each level and each palette.
        #[reflect(tag = "needs Level")]
        pub levels: Prefab,
        /// The catalogue of items.
        #[reflect(tag = "lists Item")]
        pub items: Prefab,
        /// The catalogue of entities.
        #[reflect(tag = "lists Entity")]
        pub entities: Prefab,
        /// The catalogue of perks, which vaults and puzzle rooms offer.
        #[reflect(tag = "optional lists Perk")]
        pub perks: Prefab,
        /// The catalogue of what stands in for the weapons, with no guns.
        #[reflect(tag = "optional needs NoGuns")]
        pub no_guns: Prefab,
        /// The catalogue of props, which stand against walls.
        #[reflect(tag = "needs Catalogue")]
        pub props: Prefab,
        /// The catalogue of pillars, which stand in halls.
        #[reflect(tag = "optional needs Catalogue")]
        pub pillars: Prefab,
        /// Fills a wall cell.
        pub wall: Prefab,
        /// Lies under each cell.
        pub floor: Prefab,
        /// Hangs over each cell.
        pub ceiling: Prefab,
        /// A working lamp.
        pub lamp: Prefab,
        /// A failing lamp.
        pub flickering_lamp: Prefab,
        /// A lamp that gives no light.
        pub dead_lamp: Prefab,
        /// A raised platform, with its ramp towards +z.
        #[reflect(tag = "needs Platform")]
        pub platform: Prefab,
        /// A chest, facing +z.
        #[reflect(tag = "needs Chest")]
        pub chest: Prefab,
        /// The exit door, facing +z.
        #[reflect(tag = "needs Exit")]
        pub exit: Prefab,
        /// In a homework, it is put below some of the chests, which then open by their seals.
        #[reflect(tag = "optional needs Wearer")]
        pub chest_seal: Prefab,
        /// In a homework with no entities, it is put below the exit.
        #[reflect(tag = "optional needs Wearer")]
        pub exit_seal: Prefab,
        /// In a review, one after another comes to the player.
        #[reflect(tag = "optional needs Wearer")]
        pub reviewer: Prefab,
        /// Somewhere to hide, facing +z, for a level whose theme has none of its own.
        #[reflect(tag = "optional needs HidingPlace")]
        pub hiding_place: Prefab,
        /// Walks a friend's route in a race. With none, a race has only its scores.
        #[reflect(tag = "optional needs Ghost")]
        pub ghost: Prefab,
        /// The player's body.
        #[reflect(tag = "needs Player")]
        pub player: Prefab,
        /// Holds an item that lies on the floor.
        #[reflect(tag = "needs Pickup")]
        pub pickup: Prefab,
        /// Whatever is below this node appears in every level, as in the showroom.
        #[reflect(tag = "optional")]
        pub exhibits: Part,
    }
}

impl Maze {
    fn update(&self, tick: &mut Tick) {
        if std::mem::take(&mut tick.play.needs_building) {
            build_level(self, tick);
        }
        super::SettlingBody::update(tick);
        bring_back_the_killed(tick);
        crate::world::habits::advance(tick);
        Reviewer::update(tick, &self.reviewer);
    }
}

updated!(Maze);

fn bring_back_the_killed(tick: &mut Tick) {
    let world = &mut tick.play.world;
    world.returning.iter_mut().for_each(|(_, wait)| *wait -= tick.dt);
    let Some(due) = world.returning.iter().position(|&(_, wait)| wait <= 0.0) else {
        return;
    };
    let (kind, _) = world.returning.remove(due);
    let places = hiding_places(world, world.plan.entity_cells(), RETURN_DISTANCE + 1..=u32::MAX);
    match world.minds.pick(&places).copied() {
        Some(at) => drop(spawn_entity(tick, kind, at, 0.0)),
        None => world.returning.push((kind, 5.0)),
    }
}

/// The middles of those of some cells that are so many steps from the player, out of sight and in
/// no room.
pub(crate) fn hiding_places(
    world: &World,
    cells: impl IntoIterator<Item = Cell>,
    steps: RangeInclusive<u32>,
) -> Vec<Point> {
    let (grid, player) = (&world.plan.grid, world.player.feet.at);
    let from_player = grid.distances(grid.cell_at(player));
    let view = grid.in_view(player, 0.0, std::f32::consts::PI, 150.0);
    let suits = |&cell: &Cell| {
        steps.contains(&from_player.to(cell).unwrap_or(u32::MAX))
            && view.get(cell) == Some(false)
            && !world.terrain.is_in_room(cell)
    };
    cells.into_iter().filter(suits).map(|cell| grid.centre(cell)).collect()
}

script! {
    /// A raised platform.
    #[type_uuid(id = "061fa6e0-fb93-4901-a8fe-b12e4a53b135")]
    pub struct Platform {
        /// Where a chest stands, if this platform gets one.
        pub chest_spot: Part,
    }
}

impl ScriptTrait for Platform {}
