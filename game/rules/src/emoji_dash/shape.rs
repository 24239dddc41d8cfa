//! What a maze is carved from: its size and complexity, the presets, and growth by level.

use super::options::{Dial, Options};
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub width: u32,
    pub height: u32,
    pub complexity: u32,
}

impl Shape {
    /// Each level adds a column, every second one a row, and every third some complexity, until
    /// the panel's limits are reached.
    pub fn on_level(self, level: u32) -> Self {
        let grown = |dial: Dial, first: u32, every: u32| {
            dial.limit(first.saturating_add(level.saturating_sub(1) / every))
        };
        Self {
            width: grown(Dial::Width, self.width, 1),
            height: grown(Dial::Height, self.height, 2),
            complexity: grown(Dial::Complexity, self.complexity, 3),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Preset {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Preset {
    /// Sets the difficulty, and leaves the colours and the character alone.
    pub fn applied_to(self, options: Options) -> Options {
        let (width, height, complexity, cell_size, fog) = match self {
            Self::Easy => (10, 8, 2, 25, false),
            Self::Normal => (15, 10, 5, 20, false),
            Self::Hard => (18, 13, 7, 18, false),
            Self::Expert => (20, 15, 9, 15, true),
        };
        Options { width, height, complexity, cell_size, fog, ..options }
    }

    /// The preset that these options amount to, whatever their looks.
    pub fn of(options: Options) -> Option<Self> {
        let difficulty = |options: Options| (options.shape(), options.fog);
        Self::iter().find(|preset| difficulty(preset.applied_to(options)) == difficulty(options))
    }
}
