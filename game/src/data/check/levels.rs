//! Whether a level is large enough for what it lists.

use super::{Checker, Report};
use crate::files::Fault;
use crate::world::content::{level_rows, listed, script_of};
use crate::world::entities::Entity;
use crate::world::level::{Level, Maze};
use crate::world::prelude::*;
use rules::level::plan::{Footprint, Lair, Outline, Plan, Recipe, Species};
use std::collections::BTreeMap;

/// Mazes that are tried, and on how many of them a room should find a place.
const SEEDS: u64 = 20;
const ENOUGH: u32 = 3;
/// The fields that count something, in the order of [`Demand::counts`].
const COUNTED: [&str; 5] = ["chests", "platforms", "props", "entities", "extras"];

/// Each level that has been tried, by the hash of its demand. Most are the same after a change.
pub(super) type Capacities = BTreeMap<u64, Capacity>;

#[derive(Clone, Default)]
pub(super) struct Capacity {
    /// For each room, the mazes in which it has found a place.
    fits: Vec<u32>,
    /// The most of each count that any maze has held.
    most: [usize; COUNTED.len()],
}

/// All that decides what fits a level.
#[derive(Debug)]
struct Demand {
    recipe: Recipe,
    rooms: Vec<Outline>,
    /// Whether each extra is an entity.
    extras: Vec<bool>,
}

impl Checker<'_> {
    pub(super) fn check_levels(
        &self,
        outlines: &BTreeMap<String, Outline>,
        known: &mut Capacities,
        report: &mut Report,
    ) {
        let name_of =
            |file: &Option<ModelResource>| file.as_ref().map(|it| self.name_of(it.as_ref()));
        for maze in &self.mazes {
            let (path, pack) =
                (name_of(&maze.levels).unwrap_or_default(), largest_pack(&listed(&maze.entities)));
            for (name, level, _) in level_rows(maze).into_iter().filter(|it| it.1.has_loaded()) {
                let rooms =
                    level.rooms.iter().filter_map(|room| outlines.get_key_value(&name_of(room)?));
                let (files, rooms): (Vec<_>, Vec<_>) =
                    rooms.map(|(file, it)| (file, it.clone())).unzip();
                let demand =
                    Demand::of(maze, &level, rooms, pack.max(largest_pack(&level.own_entities)));
                let hash = crate::base::hash(format!("{demand:?}"));
                let Capacity { fits, most } =
                    known.entry(hash).or_insert_with(|| demand.try_mazes());
                let finding =
                    |field, problem| Fault::in_file(&path, problem).at_node(&name).at_field(field);

                for (file, &fits) in
                    files.into_iter().zip(&*fits).filter(|(_, &fits)| fits < ENOUGH)
                {
                    let problem = format!(
                        "{file} finds a place in {fits} of {SEEDS} mazes: make it smaller, or give the level more halls or fewer chests"
                    );
                    let list = if fits == 0 { &mut report.faults } else { &mut report.warnings };
                    list.push(finding("rooms", problem));
                }
                for ((field, wanted), most) in COUNTED.into_iter().zip(demand.counts()).zip(*most) {
                    let more = if field == "platforms" { "Halls" } else { "Size" };
                    let problem = || {
                        format!(
                        "asks for {wanted}, but the best of {SEEDS} mazes has room for {most}: ask for fewer, or raise the level's {more}"
                    )
                    };
                    report.warnings.extend((most < wanted).then(|| finding(field, problem())));
                }
            }
        }
    }
}

/// A pack shares a cell, so this is the most that one can hold.
fn largest_pack(entities: &[Option<ModelResource>]) -> u32 {
    entities.iter().filter_map(script_of::<Entity>).map(|it| *it.pack).fold(1, u32::max)
}

impl Demand {
    /// A number that is out of its range is named elsewhere, and must not take long here.
    fn of(maze: &Maze, level: &Level, rooms: Vec<Outline>, pack: u32) -> Self {
        let recipe = Recipe {
            size: *level.size,
            cell_size: *maze.cell_size,
            halls: (*level.halls).min(200),
            loops: (*level.loops).min(200),
            chests: *level.chests,
            platforms: *level.platforms,
            props: *level.props,
            entities: *level.entities,
            prop_kinds: vec![Footprint::default()],
            species: vec![Species { first_level: 0, pack, lair: Lair::Anywhere }],
            ..Recipe::default()
        };
        let extras = level.extras.iter().map(|extra| script_of::<Entity>(extra).is_some());
        Self { recipe, rooms, extras: extras.collect() }
    }

    fn counts(&self) -> [usize; COUNTED.len()] {
        let Recipe { chests, platforms, props, entities, .. } = self.recipe;
        [chests, platforms, props, entities, self.extras.len() as u32].map(|count| count as usize)
    }

    /// Stops as soon as everything has fitted often enough, since this runs at each start.
    fn try_mazes(&self) -> Capacity {
        let mut found = Capacity { fits: vec![0; self.rooms.len()], ..Capacity::default() };
        for seed in 0..SEEDS {
            if found.most == self.counts() && found.fits.iter().all(|&fits| fits >= ENOUGH) {
                break;
            }
            let mut plan = Plan::new(seed, 1, &self.recipe);
            let (props, entities) = (plan.props.len(), plan.entities.len());
            // These have been placed in the largest packs, and not where the level's would be.
            plan.entities.clear();
            let plots = plan.plots(seed, 1, &self.rooms);
            plots.iter().for_each(|plot| found.fits[plot.kind] += 1);
            let extras = plan.extras(seed, 1, &plots, &self.extras).len();
            let held = [plan.chests.len(), plan.platforms.len(), props, entities, extras];
            found.most = std::array::from_fn(|count| found.most[count].max(held[count]));
        }
        found
    }
}
