//! A level's plan: its maze and where everything in it stands.

mod contents;
mod dressing;
mod furniture;
mod hiding;
mod lairs;
mod layout;
mod population;
mod recipe;
mod rooms;

use crate::seed::{stream, Choose, Concern};

pub use contents::{Chest, Lamp, Placed, Plan, Spot};
pub use dressing::{Dressing, DressingKinds, Scatter};
pub use recipe::{Footprint, Lair, Recipe, Species, SIZES};
pub use rooms::{Outline, Plot};

impl Plan {
    /// The same arguments give the same plan on every platform.
    pub fn new(seed: u64, level: u32, recipe: &Recipe) -> Self {
        let rng = |concern| stream(seed, level, concern);
        let mut plan = layout::lay_out(recipe, &mut rng(Concern::Maze));
        let mut loot = rng(Concern::Loot);
        for chest in &mut plan.chests {
            chest.loot = loot.weighted(&recipe.loot_weights);
        }
        let mut furniture = rng(Concern::Furniture);
        plan.pillars = furniture::pillars(&plan, recipe, &mut furniture);
        plan.props = furniture::props(&plan, recipe, &mut furniture);
        plan.lamps = furniture::lamps(&plan, recipe, &mut rng(Concern::Lamps));
        plan.entities = population::entities(&plan, recipe, level, &mut rng(Concern::Entities));
        plan
    }
}
