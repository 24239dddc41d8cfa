//! Where play starts for the file that a designer has open.

use super::{needs::Resources, Loaded, CAMPAIGN};
use crate::world::content::{level_rows, read_prefab, script_of, Content, NamedLevel};
use crate::world::items::{Burst, Pickup, Projectile, Puff};
use crate::world::kit::{Piece, Room};
use crate::world::level::{Catalogue, Chest, Exit, Level, Look, Maze, Platform};
use crate::world::level::{PutOff, Theme};
use crate::world::no_guns::NoGuns;
use crate::world::player::Player;
use crate::world::prelude::*;
use crate::world::trial::Outset;
use fyrox::asset::untyped::UntypedResource;
use std::f32::consts::PI;
use std::sync::Arc;

const SHOWROOM: &str = "data/scenes/showroom.rgs";
/// Metres from the player to what is tried.
const AHEAD: f32 = 3.5;

/// What a designer asks to see.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trial<'a> {
    /// The one that is open.
    pub file: Option<&'a str>,
    pub level: Option<u32>,
    pub outset: Option<&'a Outset>,
}

impl Loaded {
    /// The campaign, unless the trial is better seen elsewhere. `None` if there is no campaign.
    pub(super) fn for_trial(
        trial: Trial,
        resources: &Resources,
        put_off: &Arc<PutOff>,
    ) -> Option<Self> {
        let file = |path: &str| resources.get(path).and_then(UntypedResource::try_cast);
        // `None` unless the scene has a `Maze` script.
        let scene = |path| {
            let (content, resources) = (Content::read(&file(path), put_off)?, resources.clone());
            Some(Self {
                scene: file(path)?,
                content,
                first_level: None,
                resources,
                put_off: put_off.clone(),
            })
        };
        let (path, open) = (trial.file.unwrap_or(CAMPAIGN), trial.file.and_then(file));
        if path != CAMPAIGN && script_of::<Maze>(&open).is_some() {
            return scene(path);
        }
        let mut campaign = scene(CAMPAIGN)?;
        let first_with = |has: &dyn Fn(&NamedLevel) -> bool| {
            campaign.content.levels.iter().position(has).map(|index| index as u32 + 1)
        };
        let own_level = open.as_ref().and_then(|_| {
            first_with(&|row| *row.level.theme == open || is_built_with(&row.look, &open))
        });
        let beside = match trial.outset {
            Some(Outset::Beside(path)) => file(path),
            _ => None,
        };
        let listing = beside.as_ref().and_then(|_| first_with(&|row| lists(&row.level, &beside)));
        let level = trial.level.or(listing).or(own_level);
        if script_of::<Theme>(&open).is_some() {
            campaign.lend(level.unwrap_or(1), &open);
        } else if own_level.is_none() && (trial.outset.is_none() || level.is_none()) {
            let stands_alone = !path.starts_with("data/scenes/") && stands_alone(&open);
            let shown = stands_alone.then(|| scene(SHOWROOM)?.showing(&open)).flatten();
            let is_level = level.is_some() && open == *campaign.content.maze.levels;
            if shown.is_some() || !is_level && trial.outset.is_none() {
                return shown.or(Some(campaign));
            }
        }
        Some(Self { first_level: level.or(Some(1)), ..campaign })
    }

    /// Gives a level another theme than its own.
    fn lend(&mut self, number: u32, theme: &Option<ModelResource>) {
        let (index, content) = (number.saturating_sub(1) as usize, &mut self.content);
        let rows = content.levels.iter_mut().zip(level_rows(&content.maze));
        for (named, (_, _, palette)) in rows.skip(index).take(1) {
            (*named.level.theme, named.palette, named.is_loaded) = (theme.clone(), palette, false);
        }
        content.fill();
    }

    /// Puts a prefab in front of the player, facing them.
    fn showing(mut self, prefab: &Option<ModelResource>) -> Option<Self> {
        let (start, heading) = read_prefab(&Some(self.scene.clone()), |graph| {
            let player = graph.linear_iter().find(|node| node.has_script::<Player>())?;
            Some((player.global_position(), on_floor(player.look_vector()).heading()))
        })??;
        let (mut ahead, mut facing) = (AHEAD, heading + PI);
        if let Some(room) = script_of::<Room>(prefab) {
            // It needs the floor that the other exhibits stand on.
            self.content.exhibits.clear();
            self.content.exhibit(Piece::of(&self.content.maze.player), start, heading);
            ahead += (*room.width).max(*room.depth) as f32 * *self.content.maze.cell_size / 2.0;
            facing -= way_in(prefab, &room).unwrap_or_default();
        }
        let at = start + turned(heading) * Vector3::z() * ahead;
        self.content.exhibit(Piece::of(prefab), at, facing);
        Some(self)
    }
}

/// The heading of the side of a room that has its first way in.
fn way_in(prefab: &Option<ModelResource>, room: &Room) -> Option<f32> {
    let first = *room.ways_in.first()?;
    let at = read_prefab(prefab, |graph| Some(graph.try_get_node(first).ok()?.global_position()))??;
    Some(room.side_at(on_floor(at)))
}

fn lists(level: &Level, prefab: &Option<ModelResource>) -> bool {
    let lists = [&level.rooms, &level.extras, &level.own_entities];
    *level.newcomer == *prefab || lists.iter().any(|list| list.contains(prefab))
}

/// Whether it is one of a level's surfaces, lamps or dressing, which need their place in a maze.
fn is_built_with(look: &Look, prefab: &Option<ModelResource>) -> bool {
    let shell = [&look.wall, &look.floor, &look.ceiling, &look.trail, &look.exit_surround];
    let lamps = [&look.lamp, &look.flickering_lamp, &look.dead_lamp];
    let lists = [&look.trims, &look.fixtures, &look.on_walls, &look.on_floors, &look.on_ceilings];
    let mut stamps = shell.into_iter().chain(lamps).chain(lists.into_iter().flatten());
    stamps.any(|stamp| stamp.prefab == *prefab)
}

/// False for a list, and for what only the game puts in its place.
fn stands_alone(prefab: &Option<ModelResource>) -> bool {
    let has_role = |graph: &Graph| {
        let mut scripts = graph.linear_iter().flat_map(|node| node.scripts());
        scripts.any(|it| {
            is_any!(it, Catalogue, NoGuns, Level, Player, Pickup, Chest, Exit, Platform)
                || is_any!(it, Projectile, Burst, Puff)
        })
    };
    script_of::<Room>(prefab).is_some() || read_prefab(prefab, has_role) == Some(false)
}
