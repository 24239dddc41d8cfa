//! Vaults and puzzle rooms, and the perks that they give. They drive the kit's signs and switches.

mod perk_choice;
mod puzzle;
mod vault;

pub use perk_choice::PerkChoice;
pub use puzzle::{Puzzle, PuzzleKind};
pub use vault::Vault;

use super::kit::Switch;
use super::prelude::*;

/// What a level's vaults and puzzles share with the answer dialog and the bot.
#[derive(Default)]
pub(crate) struct Puzzles {
    pub codes: Vec<vault::Code>,
    pub tasks: Vec<Task>,
    /// How many puzzles and choices of perks have begun. Each draws from a stream of its own.
    puzzles: u32,
    choices: u32,
}

/// Switches that wait for the player: a puzzle, or a choice of perks.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub node: Handle<Node>,
    pub at: Point,
    /// The switch to throw next. There is none while the last move is being shown.
    pub best: Option<Handle<Node>>,
    /// Those that would be a mistake.
    pub others: Vec<Handle<Node>>,
}

impl Tick<'_> {
    fn set_task(&mut self, best: Option<Handle<Node>>, others: Vec<Handle<Node>>) {
        self.end_task();
        let task = Task { node: self.node, at: on_floor(self.position()), best, others };
        self.play.world.parts.puzzles.tasks.push(task);
    }

    fn end_task(&mut self) {
        self.play.world.parts.puzzles.tasks.retain(|task| task.node != self.node);
    }

    fn drive(&mut self, switch: Handle<Node>, prompt: Option<String>, on: bool) {
        if let Ok(switch) = self.scene.graph.try_get_script_of_mut::<Switch>(switch) {
            switch.drive(prompt, on);
        }
    }

    /// Which of some driven switches the player has thrown.
    fn thrown(&mut self, switches: &[Handle<Node>]) -> Option<usize> {
        let graph = &mut self.scene.graph;
        switches
            .iter()
            .position(|&node| graph.try_get_script_of_mut(node).is_ok_and(Switch::take_throw))
    }
}
