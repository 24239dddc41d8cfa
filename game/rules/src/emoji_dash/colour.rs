//! The colours of the pickers, and how well one shows against another.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rgb(pub [u8; 3]);

/// Hue, saturation and value, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hsv {
    pub hue: f32,
    pub saturation: f32,
    pub value: f32,
}

impl Rgb {
    pub const WHITE: Self = Self([255; 3]);
    pub const BLACK: Self = Self([0; 3]);

    /// The contrast ratio of the web's accessibility guidelines, from 1 (none) to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|level| match f32::from(level) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// This colour, lightened or darkened just enough to be told from `background`.
    pub fn visible_on(self, background: Self) -> Self {
        const ENOUGH: f32 = 3.0;
        let dark = Self::WHITE.contrast(background) > Self::BLACK.contrast(background);
        let extreme = if dark { Self::WHITE } else { Self::BLACK };
        (0..32)
            .map(|step| self.towards(extreme, step as f32 / 32.0))
            .find(|colour| colour.contrast(background) >= ENOUGH)
            .unwrap_or(extreme)
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02X}{green:02X}{blue:02X}")
    }
}

impl From<Hsv> for Rgb {
    fn from(Hsv { hue, saturation, value }: Hsv) -> Self {
        Self([5.0, 3.0, 1.0].map(|offset: f32| {
            let sector = (offset + hue * 6.0) % 6.0;
            let lack = sector.min(4.0 - sector).clamp(0.0, 1.0);
            (value * (1.0 - saturation * lack) * 255.0).round() as u8
        }))
    }
}

impl From<Rgb> for Hsv {
    fn from(colour: Rgb) -> Self {
        let [red, green, blue] = colour.0.map(|level| f32::from(level) / 255.0);
        let value = red.max(green).max(blue);
        let spread = value - red.min(green).min(blue);
        if spread == 0.0 {
            return Self { value, ..Self::default() };
        }
        let sector = if value == red {
            (green - blue) / spread
        } else if value == green {
            2.0 + (blue - red) / spread
        } else {
            4.0 + (red - green) / spread
        };
        Self { hue: (sector / 6.0).rem_euclid(1.0), saturation: spread / value, value }
    }
}
