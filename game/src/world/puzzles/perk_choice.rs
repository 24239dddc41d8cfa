//! The reward in a vault or a puzzle room.

use crate::world::items::give;
use crate::world::kit::{listeners, Inbox};
use crate::world::prelude::*;

/// Characters on a line of a description.
const COLUMNS: usize = 15;

script! {
    /// An effect: it offers a perk on each of three stands, and the player takes one.
    #[type_uuid(id = "f13a86d9-2e54-4b07-9c6a-48d0e7b5a3c1")]
    pub struct PerkChoice {
        /// Each has a Switch script. All but the one that is taken are then hidden.
        pub stands: Tunable<Vec<Handle<Node>>>,
        /// For each stand, the Sign that names its perk.
        pub names: Tunable<Vec<Handle<Node>>>,
        /// For each stand, the Sign that says what its perk does.
        pub descriptions: Tunable<Vec<Handle<Node>>>,
        /// Items of the catalogue, for the stands that are left over once few perks remain.
        #[reflect(tag = "optional needs Item")]
        pub spares: Prefabs,
        unsaved { inbox: Inbox, state: State }
    }
}

#[derive(Clone, Debug, Default)]
enum State {
    #[default]
    New,
    /// With its place among the level's choices.
    Shut(u32),
    /// It is dealt again if a perk is taken elsewhere, which changes how many are `held`.
    Open {
        index: u32,
        held: usize,
        prizes: Vec<Prize>,
    },
    Taken,
}

/// By its place in its catalogue.
#[derive(Clone, Copy, Debug)]
enum Prize {
    Perk(usize),
    Item(usize),
}

impl PerkChoice {
    fn update(&mut self, tick: &mut Tick) {
        match &self.state {
            State::New => {
                self.stands.iter().for_each(|&stand| tick.drive(stand, None, false));
                let choices = &mut tick.play.world.parts.puzzles.choices;
                self.state = State::Shut(std::mem::replace(choices, *choices + 1));
            }
            &State::Shut(index) if self.inbox.is_on => self.deal(tick, index),
            &State::Open { index, held, .. } if held != tick.play.run.perks.len() => {
                self.deal(tick, index)
            }
            State::Open { prizes, .. } => {
                if let Some(stand) = tick.thrown(&self.stands) {
                    self.take(tick, stand, prizes.get(stand).copied());
                }
            }
            State::Shut(_) | State::Taken => {}
        }
    }

    fn deal(&mut self, tick: &mut Tick, index: u32) {
        let content = tick.play.content.clone();
        let spare =
            |prefab: &Option<_>| content.items.iter().position(|item| item.prefab == *prefab);
        let perks = tick.play.offer_perks(index).into_iter().map(Prize::Perk);
        let prizes: Vec<_> =
            perks.chain(self.spares.iter().filter_map(spare).map(Prize::Item)).collect();
        let signs = self.names.iter().zip(self.descriptions.iter());
        for (place, (&stand, (&name, &description))) in self.stands.iter().zip(signs).enumerate() {
            let words = prizes.get(place).map(|prize| match *prize {
                Prize::Perk(perk) => {
                    (&content.perks[perk].script.name, &content.perks[perk].script.description)
                }
                Prize::Item(item) => {
                    (&content.items[item].script.name, &content.items[item].script.description)
                }
            });
            tick.drive(stand, words.map(|(name, _)| format!("Take {}", **name)), false);
            show(tick, stand, words.is_some());
            if let Some(words) = words {
                tick.write(name, words.0);
                tick.write(description, &wrapped(words.1));
            }
        }
        match prizes.is_empty() {
            true => tick.end_task(),
            false => tick.set_task(self.stands.first().copied(), Vec::new()),
        }
        self.state = State::Open { index, held: tick.play.run.perks.len(), prizes };
    }

    fn take(&mut self, tick: &mut Tick, taken: usize, prize: Option<Prize>) {
        match prize {
            Some(Prize::Perk(perk)) => tick.play.grant_perk(perk),
            Some(Prize::Item(item)) => give(tick, tick.play.content.fresh(item)),
            None => return,
        }
        for (place, &stand) in self.stands.iter().enumerate() {
            tick.drive(stand, None, place == taken);
            show(tick, stand, place == taken);
        }
        tick.end_task();
        self.state = State::Taken;
    }
}

fn show(tick: &mut Tick, stand: Handle<Node>, shown: bool) {
    if let Some(stand) = tick.part(stand) {
        stand.set_visibility(shown);
    }
}

fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < COLUMNS => {
                *line = format!("{line} {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}

listeners!(PerkChoice);
