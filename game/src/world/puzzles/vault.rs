//! A lock whose code is found from the clues in the level's chests.

use crate::world::kit::Targets;
use crate::world::perks::Boon;
use crate::world::prelude::*;
use maths::learning::Learner;
use maths::question::{Question, Verdict};
use rules::player::reach::Kind;

/// Clues that fix a code.
const ENOUGH: u32 = 2;

script! {
    /// A cause: the player types the code that the chests' clues lead to. It faces +z.
    #[type_uuid(id = "7d2f9c61-48ab-4e03-a5d7-c1396be0f824")]
    pub struct Vault {
        /// The nodes whose scripts it sets off.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// The Sign that lists the clues. It keeps its own text until the first is found.
        pub clues: Part,
        /// What the prompt and the dialog say.
        pub label: Tunable<String> = String::from("Open the vault"),
        /// Metres from which it can be used.
        #[reflect(min_value = 1.0, max_value = 6.0, step = 0.1)]
        pub reach: Tunable<f32> = 3.0,
        /// Turns green once it is open.
        #[reflect(tag = "optional")]
        pub light: Part,
        /// Is shown from the second clue until it is open.
        #[reflect(tag = "optional")]
        pub beacon: Part,
        /// Played as it opens.
        #[reflect(tag = "optional")]
        pub sound: Clip,
        unsaved { has_begun: bool, state: Option<State> }
    }
}

#[derive(Clone, Copy, Debug)]
struct State {
    /// The place of its code in the level's list.
    index: usize,
    /// The run's count as the level began.
    chests_before: u32,
    found: u32,
    is_open: bool,
}

/// A vault's code, where the answer dialog can reach it.
pub(crate) struct Code {
    pub node: Handle<Node>,
    /// There is none until enough clues are found.
    pub question: Option<Question>,
    vault: rules::challenges::Vault,
    has_changed: bool,
}

impl Code {
    pub fn answer(&mut self, text: &str, seconds: f32, learner: &mut Learner) -> Option<Verdict> {
        let verdict = self.vault.answer(text, seconds, learner)?;
        self.has_changed |= matches!(verdict, Verdict::Wrong(_));
        self.question = self.vault.question();
        Some(verdict)
    }
}

impl Vault {
    fn update(&mut self, tick: &mut Tick) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.state = self.begin(tick);
        }
        let Some(mut state) = self.state.filter(|state| !state.is_open) else { return };
        let is_ready = state.found >= ENOUGH || !tick.play.run.maths;
        match tick.play.world.is_locked(tick.node) {
            true if tick.play.run.maths => self.collect_clues(tick, &mut state),
            true => {}
            false if is_ready => {
                state.is_open = true;
                self.show_beacon(tick, false);
                tick.show_worked(*self.light, &self.sound, true);
                tick.signal(&self.targets, true);
            }
            false => {
                tick.play.toast("Each chest holds a clue, and any two fix the code", Tone::Plain);
                self.offer(tick, state.found);
            }
        }
        self.state = Some(state);
    }

    fn begin(&self, tick: &mut Tick) -> Option<State> {
        let index = tick.play.world.parts.puzzles.codes.len();
        let vault = rules::challenges::Vault::new(tick.play.lesson(), index as u32);
        if !tick.play.run.maths {
            tick.write(*self.clues, "No code needed");
        } else if let Some(vault) = vault {
            let code = Code { node: tick.node, question: None, vault, has_changed: false };
            tick.play.world.parts.puzzles.codes.push(code);
        } else {
            tick.write(*self.clues, "Out of order");
            self.show_beacon(tick, false);
            return None;
        }
        tick.play.world.maths.offered += 1;
        self.offer(tick, 0);
        Some(State { index, chests_before: tick.play.run.tally.chests, found: 0, is_open: false })
    }

    /// Short of clues it is used as a switch is, so that no dialog opens.
    fn offer(&self, tick: &mut Tick, found: u32) {
        let is_ready = found >= ENOUGH || !tick.play.run.maths;
        self.show_beacon(tick, is_ready);
        tick.play.world.unlock(tick.node);
        match is_ready {
            true => tick.offer_part(Kind::Chest, *self.reach, &self.label),
            false => {
                let label = format!("{} ({found} of {ENOUGH} clues)", *self.label);
                tick.offer_part(Kind::Pickup, *self.reach, &label);
            }
        }
    }

    fn show_beacon(&self, tick: &mut Tick, shown: bool) {
        if let Some(beacon) = tick.part(*self.beacon) {
            beacon.set_visibility(shown);
        }
    }

    fn collect_clues(&self, tick: &mut Tick, state: &mut State) {
        let play = &mut *tick.play;
        let opened = play.run.tally.chests.saturating_sub(state.chests_before);
        let due = opened + u32::from(play.perks().has(Boon::FreeClue));
        let Some(code) = play.world.parts.puzzles.codes.get_mut(state.index) else { return };
        let news = if std::mem::take(&mut code.has_changed) {
            "The vault has a new code, and new clues".to_owned()
        } else if state.found < due {
            state.found += 1;
            let Some(clue) = code.vault.find_clue() else { return };
            code.question = code.vault.question();
            match state.found {
                ..ENOUGH => format!("Vault clue: {clue}. Find one more"),
                ENOUGH => format!("Vault clue: {clue}. Follow the violet beam"),
                _ => format!("Vault clue: {clue}"),
            }
        } else {
            return;
        };
        let clues = code.vault.clues().join("\n");
        play.toast(news, Tone::Plain);
        tick.write(*self.clues, &clues);
        self.offer(tick, state.found);
    }
}

updated!(Vault);
