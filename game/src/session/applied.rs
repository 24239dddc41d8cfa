//! Putting the settings into effect.

use crate::data::Loaded;
use crate::input::settings::{share, Settings};
use crate::screens::{Layouts, Screens};
use crate::world::play::Play;
use rules::profile::Profile;
use std::rc::Rc;

pub(super) struct Applied {
    /// The settings as they were last put into effect.
    settings: Settings,
    /// The render scale from the page's address, until the player chooses another.
    asked_scale: Option<f32>,
}

impl Applied {
    pub fn new(settings: &Settings, asked_scale: Option<f32>) -> Self {
        Self { settings: settings.clone(), asked_scale }
    }

    /// Saves what the player has changed. False if that is nothing.
    pub fn keep(&mut self, now: &Settings, profile: &mut Profile) -> bool {
        if *now == self.settings {
            return false;
        }
        profile.amend(&self.settings, now.clone());
        self.asked_scale.take_if(|_| now.render_scale != self.settings.render_scale);
        self.settings = now.clone();
        true
    }

    pub fn render_scale(&self) -> Option<f32> {
        self.asked_scale.or(self.settings.render_scale.map(share))
    }
}

/// Puts the items, the tutorial and the screens' words as the setting for guns has them.
pub(super) fn follow_guns(
    play: &mut Play,
    data: &Loaded,
    screens: &mut Screens,
    layouts: &mut Layouts,
) {
    let (no_guns, all) = (play.settings.no_guns, &data.content);
    if no_guns == play.content.has_no_guns() {
        return;
    }
    if no_guns && all.maze.no_guns.is_none() {
        screens.notices.add("✗ This game's data has nothing to put in place of its guns.".into());
    }
    play.content = Rc::new(all.with_guns(!no_guns));
    layouts.wording = if no_guns { all.stand_ins.wording.clone() } else { Default::default() };
    screens.tutorial.refill(&play.content);
}
