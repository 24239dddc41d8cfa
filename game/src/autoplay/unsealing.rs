//! Choosing and shooting the plates of a seal.

use super::{BotSkill, Style};
use crate::base::STEP;
use crate::world::foes::OpenSeal;
use crate::world::prelude::*;
use rules::seed::Choose;

#[derive(Default)]
pub struct Unsealer {
    wearer: Handle<Node>,
    thought: f32,
    chosen: Option<usize>,
}

impl Unsealer {
    /// The plate to shoot, once the bot has made up its mind. The sprayer has none to make up.
    pub fn plate(&mut self, seal: &OpenSeal, bot_skill: &mut BotSkill) -> Option<usize> {
        if seal.right.is_empty() || seal.wearer != self.wearer {
            *self = Self { wearer: seal.wearer, ..Self::default() };
            return None;
        }
        self.thought += STEP;
        let sprays = bot_skill.style == Some(Style::Sprayer);
        if self.chosen.is_none() && (sprays || self.thought >= bot_skill.think / 4.0) {
            let knows = (!sprays).then(|| bot_skill.knows());
            let suits = |plate: &usize| knows.is_none_or(|it| it == seal.right.contains(plate));
            let plates: Vec<usize> = (0..seal.plates.len()).filter(suits).collect();
            self.chosen = bot_skill.rng.pick(&plates).copied();
        }
        self.chosen
    }
}
