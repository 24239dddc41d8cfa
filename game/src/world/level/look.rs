//! The prefabs that one level is built and dressed with: its theme's, or else the Maze's.

use super::{prefab_cache::PrefabCache, Maze, Stamp, Theme};
use crate::world::content::listed;
use crate::world::prelude::*;
use crate::world::sound::Reverb;
use rules::level::plan::{DressingKinds, Scatter};
use std::rc::Rc;

pub type Stamps = PrefabCache<Stamp>;

impl Stamps {
    fn one(&mut self, prefab: &Option<ModelResource>) -> Rc<Stamp> {
        self.of(prefab, Stamp::new)
    }

    fn each(&mut self, prefabs: &[Option<ModelResource>]) -> Vec<Rc<Stamp>> {
        prefabs.iter().map(|prefab| self.one(prefab)).collect()
    }
}

/// The fields are those of [`Theme`]. One that nothing fills is a stamp that places nothing.
#[derive(Clone, Debug)]
pub struct Look {
    pub wall: Rc<Stamp>,
    pub floor: Rc<Stamp>,
    pub ceiling: Rc<Stamp>,
    pub lamp: Rc<Stamp>,
    pub flickering_lamp: Rc<Stamp>,
    pub dead_lamp: Rc<Stamp>,
    pub props: Vec<Rc<Stamp>>,
    pub pillars: Vec<Rc<Stamp>>,
    pub trims: Vec<Rc<Stamp>>,
    pub fixtures: Vec<Rc<Stamp>>,
    pub on_walls: Vec<Rc<Stamp>>,
    pub on_floors: Vec<Rc<Stamp>>,
    pub on_ceilings: Vec<Rc<Stamp>>,
    pub trail: Rc<Stamp>,
    pub exit_surround: Rc<Stamp>,
    pub dressing_kinds: DressingKinds,
    pub ambience: Option<SoundBufferResource>,
    pub reverb: Option<Reverb>,
}

impl Look {
    pub fn new(maze: &Maze, theme: &Theme, stamps: &mut Stamps) -> Self {
        let or = |own: &Prefab, usual: &Prefab| (**own).clone().or((**usual).clone());
        let or_listed = |own: &[Option<ModelResource>], catalogue: &Prefab| match own {
            [] => listed(catalogue),
            own => own.to_vec(),
        };
        // The Maze's panels would look wrong among a theme's chandeliers, or in its sky.
        let (flickering, dead) = match *theme.lamp {
            Some(_) => (&theme.lamp, &theme.dead_lamp),
            None => (&maze.flickering_lamp, &maze.dead_lamp),
        };
        let [on_walls, on_floors, on_ceilings] =
            [&theme.on_walls, &theme.on_floors, &theme.on_ceilings].map(|list| stamps.each(list));
        let scatter = |stamps: &[Rc<Stamp>], per_cent: &Tunable<u32>| Scatter {
            kinds: stamps.iter().map(|stamp| stamp.outline()).collect(),
            per_cent: **per_cent,
        };
        Self {
            wall: stamps.one(&or(&theme.wall, &maze.wall)),
            floor: stamps.one(&or(&theme.floor, &maze.floor)),
            ceiling: stamps.one(&or(&theme.ceiling, &maze.ceiling)),
            lamp: stamps.one(&or(&theme.lamp, &maze.lamp)),
            flickering_lamp: stamps.one(&or(&theme.flickering_lamp, flickering)),
            dead_lamp: stamps.one(&or(&theme.dead_lamp, dead)),
            props: stamps.each(&or_listed(&theme.props, &maze.props)),
            pillars: stamps.each(&or_listed(&theme.pillars, &maze.pillars)),
            trims: stamps.each(&theme.trims),
            fixtures: stamps.each(&theme.fixtures),
            trail: stamps.one(&theme.trail),
            exit_surround: stamps.one(&theme.exit_surround),
            dressing_kinds: DressingKinds {
                walls: scatter(&on_walls, &theme.wall_share),
                floors: scatter(&on_floors, &theme.floor_share),
                ceilings: scatter(&on_ceilings, &theme.ceiling_share),
            },
            on_walls,
            on_floors,
            on_ceilings,
            ambience: (*theme.ambience).clone(),
            reverb: theme.reverb(),
        }
    }
}
