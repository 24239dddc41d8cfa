//! What a level has of its own, beyond the maze and its theme. A classic run leaves it all out.

use super::{prefab_cache::PrefabCache, Level, LockStamps, Maze, Scenery, Theme};
use crate::world::content::{script_of, Entry};
use crate::world::entities::{Entity, Post};
use crate::world::foes::{Director, Wearer};
use crate::world::items::Item;
use crate::world::kit::{Piece, RoomPiece, Rule};
use crate::world::prelude::*;
use rules::challenges::Lesson;
use rules::level::plan::{Placed, Plan, Plot};
use std::rc::Rc;

pub(crate) type Pieces = PrefabCache<Piece>;

/// Steps from the start at which an entity waits on the way.
const ON_THE_WAY: u32 = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct Features {
    pub rooms: Vec<RoomPiece>,
    homework_rooms: Vec<RoomPiece>,
    rules: Vec<(String, Rc<Piece>)>,
    pub extras: Vec<Extra>,
    homework_extras: Vec<Extra>,
    pub entities: Vec<Entry<Entity>>,
    pub loot: Vec<Option<ModelResource>>,
    pub locks: Option<LockStamps>,
    /// With the per cent of the cells that get one.
    pub hiding_place: Option<(Rc<Piece>, u32)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Extra {
    name: String,
    pub piece: Rc<Piece>,
    /// The entity that it is, or that it sends.
    pub entity: Option<Entry<Entity>>,
    needs_maths: bool,
}

fn entry(prefab: &Option<ModelResource>) -> Option<Entry<Entity>> {
    Some(Entry { script: script_of(prefab)?, prefab: prefab.clone() })
}

impl Extra {
    fn of(prefab: &Option<ModelResource>, pieces: &mut Pieces) -> Self {
        let sent = || entry(&script_of::<Director>(prefab)?.examiner);
        let entity = entry(prefab).or_else(sent);
        let name = entity.as_ref().map(|it| it.script.name.to_string());
        let item = || script_of::<Item>(prefab).map(|item| item.name.to_string());
        Self {
            name: name.or_else(item).unwrap_or_default(),
            piece: pieces.of(prefab, Piece::of),
            entity,
            needs_maths: script_of::<Wearer>(prefab).is_some(),
        }
    }
}

impl Features {
    pub fn new(maze: &Maze, level: &Level, pieces: &mut Pieces) -> Self {
        let rule = |prefab| {
            Some((script_of::<Rule>(prefab)?.name.to_string(), pieces.of(prefab, Piece::of)))
        };
        let rules = level.rules.iter().filter_map(rule).collect();
        let (mut changed, mut differs) = (maze.clone(), false);
        for (usual, own) in [
            (&mut changed.chest, &level.own_chest),
            (&mut changed.exit, &level.own_exit),
            (&mut changed.platform, &level.own_platform),
        ] {
            if own.is_some() {
                (*usual, differs) = (own.clone(), true);
            }
        }
        let [rooms, homework_rooms] = [&level.rooms, &level.homework_rooms].map(|rooms| {
            rooms.iter().filter_map(|room| RoomPiece::of(pieces.of(room, Piece::of))).collect()
        });
        let [extras, homework_extras] = [&level.extras, &level.homework_extras]
            .map(|extras| extras.iter().map(|extra| Extra::of(extra, pieces)).collect());
        let theme: Theme = script_of(&level.theme).unwrap_or_default();
        let hiding_place =
            [&theme.hiding_place, &maze.hiding_place].into_iter().find(|it| it.is_some());
        Self {
            hiding_place: hiding_place.map(|it| (pieces.of(it, Piece::of), *theme.hiding_share)),
            rooms,
            homework_rooms,
            rules,
            extras,
            homework_extras,
            entities: level.own_entities.iter().filter_map(entry).collect(),
            loot: level.own_loot.to_vec(),
            locks: differs.then(|| LockStamps::new(&changed)),
        }
    }

    /// With a homework's additions if it is one, and without what the course has nothing to ask in.
    pub fn for_lesson(&self, lesson: Lesson) -> Self {
        let mut own = self.clone();
        if lesson.is_homework() {
            own.rooms.append(&mut own.homework_rooms);
            own.extras.append(&mut own.homework_extras);
        }
        own.rooms.retain(|room| room.suits(lesson));
        own.extras.retain(|extra| !extra.needs_maths || lesson.has_seals());
        own
    }

    pub fn plots(&self, plan: &Plan, seed: u64, level: u32) -> Vec<Plot> {
        let outlines: Vec<_> = self.rooms.iter().map(|room| room.outline.clone()).collect();
        plan.plots(seed, level, &outlines)
    }

    /// The names of the rooms that have found a place, of the rules, and of the extras.
    pub fn names(&self, plots: &[Plot]) -> Vec<String> {
        let rooms = plots.iter().map(|plot| &*self.rooms[plot.kind].script.name);
        let rules = self.rules.iter().map(|(name, _)| name);
        let extras = self.extras.iter().map(|extra| &extra.name).filter(|name| !name.is_empty());
        let mut names: Vec<String> = rooms.chain(rules).chain(extras).cloned().collect();
        names.dedup();
        names
    }

    /// Those that have found a place.
    pub fn extras_placed(
        &self,
        plan: &Plan,
        plots: &[Plot],
        seed: u64,
        level: u32,
    ) -> Vec<(&Extra, Placed)> {
        let hostile: Vec<bool> = self.extras.iter().map(|extra| extra.entity.is_some()).collect();
        let posted = |anywhere: Placed| {
            let extra = &self.extras[anywhere.kind];
            let post = match extra.entity.as_ref().map(|entity| *entity.script.post) {
                Some(Post::OnTheWay) => plan.on_the_way(plots, ON_THE_WAY),
                Some(Post::AtTheExit) => plan.on_the_way(plots, u32::MAX),
                _ => None,
            };
            (extra, post.unwrap_or(anywhere))
        };
        plan.extras(seed, level, plots, &hostile).into_iter().map(posted).collect()
    }

    pub fn set_out<'a>(
        &'a self,
        tick: &mut Tick,
        scenery: &mut Scenery<'a>,
        plan: &Plan,
        plots: &[Plot],
    ) {
        for plot in plots {
            let place = (at_height(plot.middle, 0.0), plot.facing.step().heading());
            self.rooms[plot.kind].piece.set_out(tick, scenery, place, false);
        }
        for (extra, placed) in
            self.extras_placed(plan, plots, tick.play.run.seed, tick.play.run.level)
        {
            if tick.play.run.maths || !extra.needs_maths {
                extra.piece.set_out(
                    tick,
                    scenery,
                    (at_height(placed.at, 0.0), placed.heading()),
                    false,
                );
            }
        }
        let start = at_height(plan.grid.centre(plan.start.cell), 0.0);
        for (_, rule) in &self.rules {
            rule.set_out(tick, scenery, (start, plan.start.facing.step().heading()), false);
        }
    }
}
