//! Whether a room keeps to its cells, can be entered, and works.

mod doors;
mod puzzles;
mod wiring;

use super::{Checker, Report};
use crate::files::Fault;
use crate::world::content::{listed, read_prefab, script_of};
use crate::world::entities::Entity;
use crate::world::items::Item;
use crate::world::kit::{Gift, Piece, Room, RoomPiece, Rule, Spawner};
use crate::world::level::Level;
use crate::world::prelude::*;
use crate::world::puzzles::PerkChoice;
use rules::ai::walking::Terrain;
use rules::level::grid::{Cell, Grid, Side};
use rules::level::plan::Outline;
use rules::level::solid::Solid;

impl Checker<'_> {
    /// Gives the outline of a room.
    pub(super) fn check_play(
        &self,
        path: &str,
        prefab: &Option<ModelResource>,
        report: &mut Report,
    ) -> Option<Outline> {
        prefab.as_ref()?;
        let is_room = script_of::<Room>(prefab).is_some();
        let is_whole = is_room || script_of::<Rule>(prefab).is_some();
        let is_wired = is_whole || script_of::<Entity>(prefab).is_some();
        read_prefab(prefab, |graph| wiring::check(path, graph, is_wired, report));
        read_prefab(prefab, |graph| puzzles::check(path, graph, report));
        let piece = is_whole.then(|| Piece::of(prefab));
        self.check_items(path, prefab, piece.as_ref(), report);
        let room = RoomPiece::of(piece.filter(|_| is_room)?.into())?;
        self.cell_sizes().iter().for_each(|&size| check_shape(path, &room, size, report));
        Some(room.outline)
    }

    /// A save knows an item by its place in the catalogue's files, and by nothing else.
    fn check_items(
        &self,
        path: &str,
        prefab: &Option<ModelResource>,
        piece: Option<&Piece>,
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
        let is_listed = |item| self.mazes.iter().any(|maze| listed(&maze.items).contains(item));
        for (node, item, placed) in &used {
            let own = script_of::<Item>(item).filter(|_| script_of::<Room>(item).is_none());
            let problem = match (own, placed) {
                (None, None) => continue,
                _ if !is_listed(item) => {
                    "has an item that is not in the catalogue: list it there, with a Loot Weight of 0 if no chest is to hold it"
                }
                (Some(own), Some(placed)) if !own.plays_like(placed) => {
                    "differs from its prefab in more than Ammo, which a save would lose: make it a prefab of its own"
                }
                _ => continue,
            };
            report.faults.push(Fault::in_file(path, problem).at_node(node));
        }
    }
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
    report.warnings.extend(doors::check(path, graph, &plot, terrain));
}
