//! What the player has chosen, for all three games.

use crate::input::Keys;
use maths::learning::Selection;
use maths::number::Currency;
use rules::profile::{migration, Document};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Whole numbers are per cent, unless they say otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub sensitivity: i32,
    pub invert_y: bool,
    /// Degrees added to the field of view of the player's prefab.
    pub widening: i32,
    pub keys: Keys,
    pub brightness: i32,
    pub full_screen: bool,
    pub text_size: i32,
    /// Of the window's width and height. With none, it adapts to hold the frame rate.
    pub render_scale: Option<i32>,
    pub volume: i32,
    pub music: i32,
    pub effects: i32,
    pub jumpscares: bool,
    pub flashes: bool,
    pub head_bob: bool,
    pub captions: bool,
    pub peaceful: bool,
    /// The title's switch.
    pub maths: bool,
    /// New runs have no seals, vaults, rooms or Examiner.
    pub classic: bool,
    /// Toys stand in for the weapons.
    pub no_guns: bool,
    pub selection: Selection,
    pub currency: Currency,
}

/// The values that a whole number can take.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub least: i32,
    pub most: i32,
    pub step: i32,
}

impl Span {
    const fn new(least: i32, most: i32, step: i32) -> Self {
        Self { least, most, step }
    }

    /// `value` after some steps up, or down if they are negative.
    pub fn moved(self, value: i32, steps: i32) -> i32 {
        value.saturating_add(steps * self.step).clamp(self.least, self.most)
    }
}

pub const SENSITIVITY: Span = Span::new(10, 400, 10);
pub const WIDENING: Span = Span::new(-20, 30, 5);
pub const BRIGHTNESS: Span = Span::new(60, 200, 10);
pub const TEXT_SIZE: Span = Span::new(80, 150, 10);
pub const RENDER_SCALE: Span = Span::new(25, 100, 15);
pub const VOLUME: Span = Span::new(0, 100, 10);

impl Default for Settings {
    fn default() -> Self {
        Self {
            sensitivity: 100,
            invert_y: false,
            widening: 0,
            keys: Keys::default(),
            brightness: 100,
            full_screen: false,
            text_size: 100,
            render_scale: None,
            volume: 100,
            music: 100,
            effects: 100,
            jumpscares: true,
            flashes: true,
            head_bob: true,
            captions: false,
            peaceful: false,
            maths: true,
            classic: false,
            no_guns: false,
            selection: Selection::default(),
            currency: Currency::default(),
        }
    }
}

impl Settings {
    /// No effect can be heard.
    pub fn is_muted(&self) -> bool {
        self.volume == 0 || self.effects == 0
    }

    /// A file that was edited by hand may hold any number.
    pub fn within_limits(mut self) -> Self {
        let numbers = [
            (&mut self.sensitivity, SENSITIVITY),
            (&mut self.widening, WIDENING),
            (&mut self.brightness, BRIGHTNESS),
            (&mut self.text_size, TEXT_SIZE),
            (&mut self.volume, VOLUME),
            (&mut self.music, VOLUME),
            (&mut self.effects, VOLUME),
        ];
        let scale = self.render_scale.as_mut().map(|scale| (scale, RENDER_SCALE));
        for (number, span) in numbers.into_iter().chain(scale) {
            *number = span.moved(*number, 0);
        }
        self
    }
}

/// A per cent as a share of 1.
pub fn share(per_cent: i32) -> f32 {
    per_cent as f32 / 100.0
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const TITLE: &'static str = "settings";
    const VERSION: u32 = 2;

    fn migrate(_: u32, mut data: Value) -> Option<Value> {
        let fields = data.as_object_mut()?;
        let selection = migration::selection(fields.remove("syllabus"), fields.remove("topics"));
        fields.insert("selection".into(), selection);
        Some(data)
    }
}
