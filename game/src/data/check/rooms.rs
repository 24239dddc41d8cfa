//! Whether a level's rooms fit, and leave a way through.

mod puzzles;
mod wiring;

use super::{Checker, Report};
use crate::files::Fault;
use crate::world::content::{level_rows, listed, read_prefab, script_of};
use crate::world::entities::Entity;
use crate::world::items::Item;
use crate::world::kit::{Gift, Piece, Room, RoomPiece, Rule, Spawner};
use crate::world::level::{Level, Maze};
use crate::world::prelude::*;
use crate::world::puzzles::PerkChoice;
use rules::ai::walking::Terrain;
use rules::level::grid::{Cell, Grid, Side};
use rules::level::plan::{Outline, Plan, Recipe};
use rules::level::solid::Solid;

/// Mazes that are tried, and on how many of them a room should find a place.
const SEEDS: u64 = 20;
const ENOUGH: u32 = 3;

impl Checker<'_> {
    pub(super) fn check_rooms(&self, report: &mut Report) {
        let items: Vec<_> = self.mazes.iter().flat_map(|maze| listed(&maze.items)).collect();
        let mut outlines = Vec::new();
        for (path, prefab) in self.prefabs() {
            let is_room = script_of::<Room>(&prefab).is_some();
            let is_whole = is_room || script_of::<Rule>(&prefab).is_some();
            let is_wired = is_whole || script_of::<Entity>(&prefab).is_some();
            read_prefab(&prefab, |graph| wiring::check(path, graph, is_wired, report));
            read_prefab(&prefab, |graph| puzzles::check(path, graph, report));
            let piece = is_whole.then(|| Piece::of(&prefab));
            self.check_items(path, &prefab, piece.as_ref(), &items, report);
            if let Some(room) = piece.filter(|_| is_room).and_then(|it| RoomPiece::of(it.into())) {
                self.cell_sizes().iter().for_each(|&size| check_shape(path, &room, size, report));
                outlines.push((prefab, room.outline));
            }
        }
        for maze in &self.mazes {
            self.check_places(maze, &outlines, report);
        }
    }

    /// A save knows an item by its place in the catalogue's files, and by nothing else.
    fn check_items(
        &self,
        path: &str,
        prefab: &Option<ModelResource>,
        piece: Option<&Piece>,
        items: &[Option<ModelResource>],
        report: &mut Report,
    ) {
        let named = |node: &Node| {
            let level = node.try_get_script::<Level>().into_iter();
            let lists = level.flat_map(|level| level.own_loot.iter().chain(level.extras.iter()));
            let gifts = node.try_get_scripts::<Gift>().map(|gift| &*gift.item);
            let spawns = node.try_get_scripts::<Spawner>().map(|spawner| &*spawner.prefab);
            let spares =
                node.try_get_scripts::<PerkChoice>().flat_map(|choice| choice.spares.iter());
            Vec::from_iter(
                lists
                    .chain(gifts)
                    .chain(spawns)
                    .chain(spares)
                    .map(|it| (node.name_owned(), it.clone(), None)),
            )
        };
        let mut used =
            read_prefab(prefab, |graph| Vec::from_iter(graph.linear_iter().flat_map(named)))
                .unwrap_or_default();
        if let Some(piece) = piece {
            used.extend(
                piece.items().map(|(name, it, script)| (name.into(), it, Some(script.clone()))),
            );
        }
        for (node, item, placed) in used {
            let own = script_of::<Item>(&item).filter(|_| script_of::<Room>(&item).is_none());
            let problem = match (own, placed) {
                (None, None) => continue,
                _ if !items.contains(&item) => {
                    "has an item that is not in the catalogue: list it there, with a Loot Weight of 0 if no chest is to hold it"
                }
                (Some(own), Some(placed)) if !own.plays_like(&placed) => {
                    "differs from its prefab in more than Ammo, which a save would lose: make it a prefab of its own"
                }
                _ => continue,
            };
            report.faults.push(Fault::in_file(path, problem).at_node(&node));
        }
    }

    fn check_places(
        &self,
        maze: &Maze,
        known: &[(Option<ModelResource>, Outline)],
        report: &mut Report,
    ) {
        let path = maze.levels.as_ref().map(|file| self.name_of(file.as_ref())).unwrap_or_default();
        for (name, level, _) in level_rows(maze).into_iter().filter(|it| it.1.has_loaded()) {
            let rooms = level.rooms.iter().filter_map(|room| known.iter().find(|it| it.0 == *room));
            let (prefabs, outlines): (Vec<_>, Vec<_>) = rooms.cloned().unzip();
            for (prefab, fits) in prefabs.iter().flatten().zip(count_fits(maze, &level, &outlines))
            {
                let problem = format!(
                    "{} finds a place in {fits} of {SEEDS} mazes: make it smaller, or give the level more halls or fewer chests",
                    self.name_of(prefab.as_ref())
                );
                let fault = Fault::in_file(&path, problem).at_node(&name).at_field("rooms");
                match fits {
                    0 => report.faults.push(fault),
                    ENOUGH.. => {}
                    _ => report.warnings.push(fault),
                }
            }
        }
    }
}

/// Stops as soon as every room has fitted often enough, since this runs at each start.
fn count_fits(maze: &Maze, level: &Level, rooms: &[Outline]) -> Vec<u32> {
    let recipe = Recipe {
        size: *level.size,
        cell_size: *maze.cell_size,
        halls: (*level.halls).min(200),
        loops: (*level.loops).min(200),
        chests: *level.chests,
        platforms: *level.platforms,
        ..Recipe::default()
    };
    let mut fits = vec![0; rooms.len()];
    for seed in 0..SEEDS {
        if fits.iter().any(|&fits| fits < ENOUGH) {
            Plan::new(seed, 1, &recipe)
                .plots(seed, 1, rooms)
                .iter()
                .for_each(|it| fits[it.kind] += 1);
        }
    }
    fits
}

/// Tries the room in the middle of an empty hall, with its doors open.
fn check_shape(path: &str, room: &RoomPiece, cell_size: f32, report: &mut Report) {
    let (outline, graph) = (&room.outline, room.piece.graph());
    let mut blame = |node: &Node, problem: String| {
        report.faults.push(Fault::in_file(path, problem).at_node(node.name()));
    };
    let (width, depth) = outline.cells;
    let solids = |at| room.piece.fabric.solids(Isometry3::from(at_height(at, 0.0)));
    let holder = graph.linear_iter().find(|node| node.has_script::<Room>());
    let outside = solids(Point::default()).find(|solid| !outline.holds(solid, cell_size));
    if let Some((holder, Solid { centre: [x, _, z], .. })) = holder.zip(outside) {
        let [width, depth] = [width, depth].map(|cells| cells as f32 * cell_size);
        blame(holder, format!("the collider at x {x:.1}, z {z:.1} could block the way: keep it within the room's {width:.1} by {depth:.1} m"));
    }
    let mut hall = Grid::solid(width + 4, depth + 4, cell_size);
    hall.open.cells().for_each(|cell| hall.open.set(cell, true));
    let plot = outline.plot(&hall, Cell::new(2, 2), Side::South);
    let mut terrain = Terrain::new(&hall, hall.clone(), &Vec::from_iter(solids(plot.middle)));
    terrain.set_rooms(std::slice::from_ref(&plot));
    let mut spots = plot.ways_in.iter();
    let nodes = room.script.ways_in.iter().filter_map(|&way| graph.try_get_node(way).ok());
    for (node, &at) in nodes.zip(&outline.ways_in) {
        match outline.side_at(at, cell_size).and_then(|_| spots.next()) {
            None => blame(node, "is a way in, but is not at the edge of the room".into()),
            Some(&way) if terrain.can_enter(way) => {}
            Some(_) => blame(node, "is a way in, but is blocked: leave a gap of 1.5 m".into()),
        }
    }
}
