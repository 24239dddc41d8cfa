//! What the edit panel sets, its limits, and how a maze is drawn within them.

use super::colour::Rgb;
use super::mood::Mood;
use super::shape::Shape;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

/// The most that a maze may measure across and down, outer walls included.
pub const LARGEST_MAZE: [u32; 2] = [340, 240];

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Character {
    #[default]
    Pleading,
    Smiling,
    Cat,
    Dog,
    Panda,
    Fox,
    Frog,
}

impl Character {
    /// An animal keeps its face, and shows its mood in a bubble.
    pub fn is_animal(self) -> bool {
        !matches!(self, Self::Pleading | Self::Smiling)
    }

    /// The face that this character wears for a mood, or has in its bubble.
    pub fn shows(self, mood: Mood) -> Mood {
        match (self, mood) {
            (Self::Smiling, Mood::Hopeful) => Mood::Pleased,
            _ => mood,
        }
    }
}

/// An option that a slider sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Dial {
    Width,
    Height,
    Complexity,
    CellSize,
    WallThickness,
    EmojiSize,
}

impl Dial {
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Width => 10..=20,
            Self::Height => 8..=15,
            Self::Complexity => 1..=9,
            Self::CellSize => 15..=25,
            Self::WallThickness => 1..=4,
            Self::EmojiSize => 12..=20,
        }
    }

    pub fn limit(self, value: u32) -> u32 {
        value.clamp(self.least(), self.most())
    }

    pub fn least(self) -> u32 {
        *self.range().start()
    }

    pub fn most(self) -> u32 {
        *self.range().end()
    }

    /// The value nearest to a share of the way along the slider.
    pub fn at(self, share: f32) -> u32 {
        self.least() + (share.clamp(0.0, 1.0) * (self.most() - self.least()) as f32).round() as u32
    }

    pub fn share(self, value: u32) -> f32 {
        (self.limit(value) - self.least()) as f32 / (self.most() - self.least()) as f32
    }
}

/// What the player asked for. [`Options::look`] says what is granted, so that a size which had to
/// be held down comes back when there is room again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub width: u32,
    pub height: u32,
    pub complexity: u32,
    pub cell_size: u32,
    pub wall_thickness: u32,
    pub emoji_size: u32,
    pub wall_colour: Rgb,
    pub background: Rgb,
    pub character: Character,
    pub fog: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            width: 15,
            height: 10,
            complexity: 5,
            cell_size: 20,
            wall_thickness: 2,
            emoji_size: 15,
            wall_colour: Rgb::WHITE,
            background: Rgb([0x22; 3]),
            character: Character::default(),
            fog: false,
        }
    }
}

/// How a maze is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub cell_size: u32,
    pub wall_thickness: u32,
    pub emoji_size: u32,
    pub wall_colour: Rgb,
    pub background: Rgb,
    /// The columns and rows that the cell size had to fit.
    fitted: [u32; 2],
}

impl Options {
    fn value_mut(&mut self, dial: Dial) -> &mut u32 {
        match dial {
            Dial::Width => &mut self.width,
            Dial::Height => &mut self.height,
            Dial::Complexity => &mut self.complexity,
            Dial::CellSize => &mut self.cell_size,
            Dial::WallThickness => &mut self.wall_thickness,
            Dial::EmojiSize => &mut self.emoji_size,
        }
    }

    pub fn get(mut self, dial: Dial) -> u32 {
        *self.value_mut(dial)
    }

    pub fn set(&mut self, dial: Dial, value: u32) {
        *self.value_mut(dial) = dial.limit(value);
    }

    /// For options from a file, which may hold anything.
    pub fn within_limits(mut self) -> Self {
        Dial::iter().for_each(|dial| self.set(dial, self.get(dial)));
        self
    }

    pub fn shape(self) -> Shape {
        Shape { width: self.width, height: self.height, complexity: self.complexity }
    }

    /// The look that fits both the maze on screen and the one that the panel would generate.
    pub fn look(self, on_screen: Shape) -> Look {
        let fitted = [self.width.max(on_screen.width), self.height.max(on_screen.height)];
        // Room is left for the thickest wall, so that its slider never resizes the maze.
        let room = |axis: usize| (LARGEST_MAZE[axis] - Dial::WallThickness.most()) / fitted[axis];
        let cell_size = self.cell_size.min(room(0)).min(room(1));
        let wall_thickness = self.wall_thickness.min(cell_size - Dial::EmojiSize.least());
        Look {
            cell_size,
            wall_thickness,
            emoji_size: self.emoji_size.min(cell_size - wall_thickness),
            wall_colour: self.wall_colour.visible_on(self.background),
            background: self.background,
            fitted,
        }
    }
}

impl Look {
    /// What a slider shows: its option, or what that is held to.
    pub fn granted(self, dial: Dial, options: Options) -> u32 {
        match dial {
            Dial::CellSize => self.cell_size,
            Dial::WallThickness => self.wall_thickness,
            Dial::EmojiSize => self.emoji_size,
            _ => options.get(dial),
        }
    }

    /// Why a slider is held below what was asked for, if it is.
    pub fn why_held(self, dial: Dial, options: Options) -> Option<String> {
        let granted = self.granted(dial, options);
        let ([columns, rows], [across, down]) = (self.fitted, LARGEST_MAZE);
        (granted < options.get(dial)).then(|| match dial {
            Dial::CellSize => {
                format!(
                    "Cells are held to {granted}: {columns}×{rows} must fit {across}×{down} px."
                )
            }
            Dial::WallThickness => format!("Walls are held to {granted}, to keep the way clear."),
            _ => format!("The emoji is held to {granted}, to fit its cell."),
        })
    }
}
