//! What the campaign's prefabs and catalogues say, read once.

use crate::world::entities::Entity;
use crate::world::items::Item;
use crate::world::kit::Piece;
use crate::world::level::{
    Catalogue, Features, Level, LockStamps, Look, Maze, Palette, Pieces, PutOff, Stamps, Theme,
};
use crate::world::no_guns::StandIns;
use crate::world::player::Player;
use crate::world::prelude::*;
use crate::world::sound::Sounds;
use crate::world::tuning::{mark_origin, Tweak};
use fyrox::scene::camera::{Camera, Projection};
use maths::learning::{Course, Learner};
use rules::challenges::Lesson;
use rules::level::plan::{Plan, Recipe, Species};
use rules::player::inventory::Stack;
use std::{ops::RangeInclusive, rc::Rc};

/// A catalogued prefab, with a copy of its main script.
#[derive(Clone, Debug)]
pub struct Entry<T> {
    pub prefab: Option<ModelResource>,
    pub script: T,
}

#[derive(Clone, Debug)]
pub struct NamedLevel {
    pub name: String,
    pub level: Level,
    /// With its theme's colours mixed in.
    pub palette: Palette,
    pub look: Look,
    pub(crate) own: Features,
    /// False in an export until play comes to it. Until then it has no look, and nothing of its own.
    pub(crate) is_loaded: bool,
    /// Likewise for what a homework adds to it.
    pub(crate) is_loaded_for_homework: bool,
}

#[derive(Clone, Debug)]
pub struct Content {
    pub maze: Maze,
    pub sounds: Sounds,
    pub player: Player,
    /// Of the player's camera, in degrees from top to bottom.
    pub field_of_view: f32,
    pub levels: Vec<NamedLevel>,
    pub items: Vec<Entry<Item>>,
    /// In an export, one that no level so far can have has nothing but its first level.
    pub entities: Vec<Entry<Entity>>,
    pub perks: Vec<Entry<super::perks::Perk>>,
    pub locks: LockStamps,
    /// What a designer has placed by hand, as in the showroom, each with its place and heading.
    pub exhibits: Vec<(Rc<Piece>, Vector3<f32>, f32)>,
    pub(crate) stand_ins: StandIns,
    /// While guns are off, the items as their own prefabs have them.
    pub(crate) armed: Option<Vec<Entry<Item>>>,
    /// What a designer has changed since its rooms and exhibits were taken apart.
    pub(crate) tweaks: Vec<Tweak>,
}

/// Runs `read` on the nodes of a prefab that has loaded.
pub fn read_prefab<R>(prefab: &Option<ModelResource>, read: impl FnOnce(&Graph) -> R) -> Option<R> {
    let state = prefab.as_ref()?.state();
    Some(read(&state.data_ref()?.get_scene().graph))
}

/// What stored files know a prefab by, whatever its name and its place in a catalogue.
pub fn id_of(prefab: &Option<ModelResource>) -> String {
    prefab.as_ref().map(|prefab| prefab.resource_uuid().to_string()).unwrap_or_default()
}

/// A copy of the first script of a type in a prefab.
pub fn script_of<T: ScriptTrait + Clone>(prefab: &Option<ModelResource>) -> Option<T> {
    read_prefab(prefab, |graph| {
        graph.traverse_iter(graph.root()).find_map(|(_, node)| node.try_get_script().cloned())
    })?
}

/// The prefabs that a catalogue lists.
pub fn listed(catalogue: &Option<ModelResource>) -> Vec<Option<ModelResource>> {
    script_of::<Catalogue>(catalogue).map(|list| (*list.prefabs).clone()).unwrap_or_default()
}

fn entries<T: ScriptTrait + Clone>(catalogue: &Option<ModelResource>) -> Vec<Entry<T>> {
    let entry = |prefab| Some(Entry { script: script_of(&prefab)?, prefab });
    listed(catalogue).into_iter().filter_map(entry).collect()
}

fn bare_entities(maze: &Maze, put_off: &PutOff) -> Vec<Entry<Entity>> {
    let entry = |prefab| {
        let bare = put_off.first_level(&prefab).map(|first_level| {
            let mut script = Entity::default();
            *script.first_level = first_level;
            script
        });
        Some(Entry { script: bare.or_else(|| script_of(&prefab))?, prefab })
    };
    listed(&maze.entities).into_iter().filter_map(entry).collect()
}

/// Each level's name, script and palette, in order.
pub(crate) fn level_rows(maze: &Maze) -> Vec<(String, Level, Palette)> {
    fn collect(graph: &Graph, node: &Node, rows: &mut Vec<(String, Level, Palette)>) {
        if let Some(level) = node.try_get_script::<Level>() {
            let palette = graph.try_get_script_of::<Palette>(*level.palette).ok().cloned();
            rows.push((node.name_owned(), level.clone(), palette.unwrap_or_default()));
        }
        node.children().iter().for_each(|&child| collect(graph, &graph[child], rows));
    }
    let mut rows = Vec::new();
    read_prefab(&maze.levels, |graph| collect(graph, &graph[graph.root()], &mut rows));
    rows
}

/// Themes are opened afterwards: one may be the levels' own file, which is locked while it is read.
fn bare_levels(maze: &Maze) -> Vec<NamedLevel> {
    let look = Look::new(&Maze::default(), &Theme::default(), &mut Stamps::default());
    let bare = |(name, level, palette)| {
        let (look, own) = (look.clone(), Features::default());
        NamedLevel {
            name,
            level,
            palette,
            look,
            own,
            is_loaded: false,
            is_loaded_for_homework: false,
        }
    };
    level_rows(maze).into_iter().map(bare).collect()
}

fn field_of_view(graph: &Graph) -> Option<f32> {
    let camera = graph.linear_iter().find_map(|node| node.cast::<Camera>())?;
    let Projection::Perspective(lens) = camera.projection() else { return None };
    Some(lens.fov.to_degrees())
}

impl Content {
    /// `None` if the scene has no `Maze` script.
    pub(crate) fn read(scene: &Option<ModelResource>, put_off: &PutOff) -> Option<Self> {
        let maze: Maze = script_of(scene)?;
        // They are one piece, so that they stay wired to each other.
        let mark = mark_origin(scene);
        let exhibits = read_prefab(scene, |graph| {
            graph
                .is_valid_handle(*maze.exhibits)
                .then(|| Piece::of_node(graph, *maze.exhibits, &mark))
        })?;
        let mut content = Self {
            sounds: script_of(scene).unwrap_or_default(),
            player: script_of(&maze.player).unwrap_or_default(),
            field_of_view: read_prefab(&maze.player, field_of_view).flatten().unwrap_or_default(),
            levels: bare_levels(&maze),
            items: entries(&maze.items),
            entities: bare_entities(&maze, put_off),
            perks: entries(&maze.perks),
            exhibits: Vec::new(),
            stand_ins: StandIns::default(),
            armed: None,
            tweaks: Vec::new(),
            locks: LockStamps::new(&maze),
            maze,
        };
        content.fill();
        exhibits.into_iter().for_each(|piece| content.exhibit(piece, Vector3::zeros(), 0.0));
        Some(content)
    }

    /// Reads the entities and stand-ins that have loaded, and takes apart the prefabs of each level
    /// that has since the last call.
    pub(crate) fn fill(&mut self) {
        self.fill_levels(1..=u32::MAX);
    }

    pub(crate) fn fill_levels(&mut self, wanted: RangeInclusive<u32>) {
        self.stand_ins = StandIns::read(&self.maze.no_guns);
        let mut first_lacking = u32::MAX;
        for Entry { prefab, script } in &mut self.entities {
            match script_of(prefab) {
                Some(loaded) => *script = loaded,
                None => first_lacking = first_lacking.min(*script.first_level),
            }
        }
        let (mut stamps, mut pieces) = (Stamps::default(), Pieces::default());
        let levels = (1..first_lacking).zip(&mut self.levels);
        for (_, named) in levels.filter(|(number, _)| wanted.contains(number)) {
            let has_all = !named.level.homework_files().iter().any(|file| file.is_unloaded());
            let has_more = !named.is_loaded || has_all && !named.is_loaded_for_homework;
            if has_more && named.level.has_loaded() {
                let theme: Theme = script_of(&named.level.theme).unwrap_or_default();
                named.palette = theme.recolour(named.palette.clone());
                named.look = Look::new(&self.maze, &theme, &mut stamps);
                named.own = Features::new(&self.maze, &named.level, &mut pieces);
                (named.is_loaded, named.is_loaded_for_homework) = (true, has_all);
            }
        }
    }

    /// Adds an exhibit. An item in it that is unlisted or changed joins the items, but no chest.
    pub(crate) fn exhibit(&mut self, piece: Piece, at: Vector3<f32>, heading: f32) {
        for (_, prefab, script) in piece.items() {
            if self.item_like(&prefab, script).is_none() {
                let mut script = script.clone();
                (*script.loot_weight, *script.starter) = (0, false);
                self.items.push(Entry { prefab, script });
            }
        }
        self.exhibits.push((piece.into(), at, heading));
    }

    /// The item that a placed one is a copy of, whatever its ammo.
    pub(crate) fn item_like(&self, prefab: &Option<ModelResource>, script: &Item) -> Option<usize> {
        let items = self.armed.as_ref().unwrap_or(&self.items);
        items.iter().position(|item| item.prefab == *prefab && item.script.plays_like(script))
    }

    pub fn last_level(&self) -> u32 {
        self.levels.len() as u32
    }

    /// Levels count from 1. The error is a line for the user.
    pub fn level(&self, number: u32) -> Result<&NamedLevel, String> {
        let last = self.last_level();
        let found = number.checked_sub(1).and_then(|index| self.levels.get(index as usize));
        found.ok_or_else(|| format!("there is no level {number}: levels run from 1 to {last}"))
    }

    /// The names of a level's rooms, rules and extras on this seed.
    pub fn features(&self, seed: u64, number: u32) -> Result<Vec<String>, String> {
        self.features_of(&Course::default(), false, seed, number)
    }

    /// Those that a newcomer to `course` finds there.
    pub fn features_of(
        &self,
        course: &Course,
        is_peaceful: bool,
        seed: u64,
        number: u32,
    ) -> Result<Vec<String>, String> {
        let newcomer = Learner::default();
        let mut own =
            self.level(number)?.own.for_lesson(Lesson::new(seed, number, course, &newcomer));
        own.extras.retain(|extra| !is_peaceful || extra.entity.is_none());
        Ok(own.names(&own.plots(&self.plan(seed, number)?, seed, number)))
    }

    /// How likely each item is to be in a chest on a level.
    pub(crate) fn loot_weights(&self, number: u32, classic: bool) -> Vec<u32> {
        let level = self.level(number).ok().filter(|level| !classic && !level.own.loot.is_empty());
        let weight = |item: &Entry<Item>| match level {
            Some(level) => level.own.loot.iter().filter(|&own| *own == item.prefab).count() as u32,
            None => *item.script.loot_weight,
        };
        self.items.iter().map(weight).collect()
    }

    pub fn plan(&self, seed: u64, number: u32) -> Result<Plan, String> {
        self.plan_as(seed, number, false)
    }

    /// Where a level has entities of its own, the plan's kinds are places in that list.
    pub(crate) fn plan_as(&self, seed: u64, number: u32, classic: bool) -> Result<Plan, String> {
        let NamedLevel { level, look, own, is_loaded, .. } = self.level(number)?;
        if !is_loaded {
            return Err(format!("level {number} has not been loaded yet"));
        }
        let species = |entity: &Entry<Entity>| entity.script.species();
        let at_once = |entity| Species { first_level: 0, ..species(entity) };
        let recipe = Recipe {
            size: *level.size,
            cell_size: *self.maze.cell_size,
            halls: *level.halls,
            loops: *level.loops,
            chests: *level.chests,
            platforms: *level.platforms,
            props: *level.props,
            entities: *level.entities,
            dead_lamps: *level.dead_lamps,
            flickering_lamps: *level.flickering_lamps,
            pillar_kinds: look.pillars.len(),
            prop_kinds: look.props.iter().map(|prop| prop.footprint()).collect(),
            loot_weights: self.loot_weights(number, classic),
            species: match classic || own.entities.is_empty() {
                true => self.entities.iter().map(species).collect(),
                false => own.entities.iter().map(at_once).collect(),
            },
        };
        Ok(Plan::new(seed, number, &recipe))
    }

    /// An item as it comes out of a chest.
    pub fn fresh(&self, item: usize) -> Stack {
        Stack { item, supply: self.items[item].script.supply() }
    }

    pub fn starting_items(&self) -> impl Iterator<Item = Stack> + '_ {
        (0..self.items.len())
            .filter(|&item| *self.items[item].script.starter)
            .map(|i| self.fresh(i))
    }
}
