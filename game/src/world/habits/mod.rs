//! The kit's parts for entities. Each sits on a node below an Entity script's, and a classic run
//! leaves them all idle.

mod countdown;
mod disguise;
mod habit;
mod line_up;
mod sense;
mod statement;
mod theft;

pub use countdown::Countdown;
pub use disguise::Disguise;
pub use habit::{Deed, Habit};
pub use line_up::LineUp;
pub use sense::{Sense, Stimuli, Stimulus};
pub use statement::Statement;
pub(crate) use theft::return_stolen;
pub use theft::{Hoard, Steal};
pub use {line_up::Pack, statement::Claim};

use crate::world::entities::Entity;
use crate::world::play::{Lock, World};
use crate::world::prelude::*;
use rules::level::grid::Cell;
use rules::level::outages::Outages;
use rules::level::plan::Spot;
use rules::player::inventory::Stack;

/// Seconds after a level starts within which an entity counts as having been there all along.
const OPENING: f32 = 1.0;
/// Below this share of the lamps' light, the whole level is dark.
const DUSK: f32 = 0.5;

/// What a level's entities share with each other, the player's hands and the bot.
#[derive(Default)]
pub struct Habits {
    pub outages: Outages,
    /// The statement on each chest that is shut.
    pub claims: Vec<Claim>,
    pub packs: Vec<Pack>,
    /// Where each balloon is that is whole, after its bearer's body.
    pub balloons: Vec<(Handle<Node>, Vector3<f32>)>,
    /// What has been stolen, after the node that holds it now.
    pub stolen: Vec<(Handle<Node>, Stack)>,
    /// Each chest that is an entity, and that entity's body.
    traps: Vec<(Handle<Node>, Handle<Node>)>,
    /// The level has named the rule that it brings in.
    pub(crate) has_introduced: bool,
    /// Where false chests and nests stand.
    dens: Vec<Spot>,
    tells: u32,
    seconds: f32,
}

impl Habits {
    pub(crate) fn is_trap(&self, lock: Lock) -> bool {
        self.traps.iter().any(|&(chest, _)| chest == lock.node)
    }

    /// Each tell draws from a stream of its own.
    fn next_tell(&mut self) -> u32 {
        self.tells += 1;
        self.tells
    }
}

impl World {
    pub fn is_lit(&self, cell: Cell) -> bool {
        self.parts.lamps() >= DUSK && self.habits.outages.is_lit(&self.plan, cell)
    }
}

/// Call once in each update.
pub(crate) fn advance(tick: &mut Tick) {
    let (world, stage) = (&mut tick.play.world, &tick.play.stage);
    world.habits.seconds += tick.dt;
    world.habits.outages.advance(tick.dt);
    let grid = &world.plan.grid;
    stage.set_outages(world.habits.outages.darkness().map(|(cell, it)| (grid.centre(cell), it)));
    // Peaceful mode takes an entity away in its disguise.
    let is_empty = |&&(_, body): &&_| !tick.scene.graph.is_valid_handle(body);
    if let Some(&(chest, _)) = world.habits.traps.iter().find(is_empty) {
        world.habits.traps.retain(|&(other, _)| other != chest);
        world.habits.claims.retain(|claim| claim.chest != chest);
        world.unlock(chest);
        tick.remove(chest);
    }
}

impl Tick<'_> {
    /// The body of the entity that this script belongs to, unless the run is classic.
    fn bearer(&self) -> Option<Handle<Node>> {
        let is_entity = &mut |node: &Node| node.has_script::<Entity>();
        let found = self.scene.graph.find_up(self.node, is_entity);
        found.map(|(body, _)| body).filter(|_| !self.play.run.classic)
    }
}

/// A bare place against a wall for a false chest or a nest, about so many steps from `near`.
fn take_den(world: &mut World, near: Point, steps: u32) -> Option<Spot> {
    let grid = &world.plan.grid;
    let is_free = |spot: &Spot| {
        let (centre, back) = (grid.centre(spot.cell), spot.facing.step() * -(grid.cell_size * 0.3));
        let across = spot.facing.step().right() * 0.5;
        world.habits.dens.iter().all(|den| den.cell != spot.cell)
            && !world.terrain.is_in_room(spot.cell)
            && [back + across, back - across]
                .into_iter()
                .all(|way| world.terrain.is_clear(centre.into(), (centre + way).into()))
    };
    let spot = world.plan.dens(near, steps).into_iter().find(is_free)?;
    world.habits.dens.push(spot);
    Some(spot)
}
