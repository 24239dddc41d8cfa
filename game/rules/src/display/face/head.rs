//! The skull and the skin stretched over it.

use super::clay::{blend, linear, mix, position, ramp, Clay, Colour, Spot, SIDE};
use super::likeness::Likeness;
use super::noise::Noise;
use crate::seed::Stream;
use rand::Rng;

/// The proportions that the features are placed by.
pub struct Head {
    /// Half the width at the temples.
    pub width: f32,
    /// The jaw's share of that width.
    pub jaw: f32,
    pub eye_level: f32,
    /// From the midline to an eye.
    pub eye_gap: f32,
    /// The level of the nostrils.
    pub nose_level: f32,
}

impl Head {
    pub fn new(like: &Likeness, rng: &mut Stream) -> Self {
        let width = mix(0.5, 0.82, like.width) + rng.gen_range(-0.02..0.02);
        let eye_level = rng.gen_range(-0.38..-0.27);
        Self {
            width,
            jaw: mix(0.62, 0.9, like.width) + rng.gen_range(0.0..0.1),
            eye_level,
            eye_gap: width * rng.gen_range(0.39..0.45),
            nose_level: eye_level + rng.gen_range(0.24..0.31),
        }
    }

    /// The head with everything but its eyes and mouth.
    pub fn model(&self, like: &Likeness, rng: &mut Stream, noise: &Noise) -> Clay {
        let mut clay = self.skin(linear(like.skin), rng, noise);
        self.bones(&mut clay, rng);
        if like.gape > 0.0 {
            self.nose(&mut clay, rng);
        }
        self.wrinkles(&mut clay, rng);
        self.veins(&mut clay, rng);
        clay
    }

    fn skin(&self, skin: Colour, rng: &mut Stream, noise: &Noise) -> Clay {
        let blotch = [skin[0] * 0.5, skin[1] * 0.32, skin[2] * 0.33];
        let (rough, wet) = (rng.gen_range(0.6..1.5), rng.gen_range(0.25..0.7));
        let mut spots = vec![Spot::default(); SIDE * SIDE];
        for (row, spots) in spots.chunks_mut(SIDE).enumerate() {
            let y = position(row);
            let half = self.width * mix(1.0, self.jaw, ramp(-0.15, 0.6, y));
            let tall = (y.abs() / 0.99).powf(if y < 0.0 { 2.8 } else { 3.6 });
            for (column, spot) in spots.iter_mut().enumerate() {
                let x = position(column);
                let inside = 1.0 - (x / half).powi(2) - tall;
                if inside <= 0.0 {
                    continue;
                }
                // Each layer is turned and bent by the last, which hides the lattice.
                let broad = noise.at(x * 4.0 + y * 2.0, y * 4.0 - x * 2.0);
                let middle = noise.at(x * 13.0 - y * 5.0 + broad, y * 11.0 + x * 6.0);
                let fine = noise.at(x * 34.0 + y * 13.0 + middle, y * 30.0 - x * 14.0 + middle);
                let pores = noise.at(x * 95.0 - y * 50.0, y * 95.0 + x * 50.0);
                let grain = 0.003 * middle + 0.0016 * fine.abs() + 0.0005 * pores;
                let mottle = ramp(-0.5, 1.3, 0.7 * broad + 0.45 * middle + 0.3 * fine);
                *spot = Spot {
                    height: 0.46 * inside.sqrt() + 0.012 * broad + rough * grain,
                    colour: blend(skin, blotch, mottle).map(|c| c * (1.0 + 0.1 * pores)),
                    wet: wet * (1.0 + 0.6 * middle),
                    glow: 0.0,
                    alpha: ramp(0.0, 0.3, inside),
                };
            }
        }
        Clay(spots)
    }

    fn bones(&self, clay: &mut Clay, rng: &mut Stream) {
        let (width, eyes) = (self.width, self.eye_level);
        let (scowl, gaunt) = (rng.gen_range(-0.25..0.45), rng.gen_range(0.7..1.3));
        for side in [-1.0, 1.0] {
            let brow = (side * self.eye_gap, eyes - rng.gen_range(0.14..0.17));
            clay.press(brow, (0.33, 0.13), -side * scowl, 0.06, 0.0);
            let temple = (side * width * 0.85, eyes - 0.16);
            clay.press(temple, (0.18, 0.26), 0.0, -0.05 * gaunt, 0.3);
            let cheekbone = (side * width * 0.64, eyes + rng.gen_range(0.21..0.25));
            clay.press(cheekbone, (0.24, 0.13), -side * 0.45, 0.07 * gaunt, 0.0);
            let hollow = (side * width * 0.7, eyes + 0.6);
            clay.press(hollow, (0.22, 0.36), 0.0, -0.09 * gaunt, 0.6);
        }
        clay.press((0.0, 0.88), (0.24, 0.13), 0.0, 0.05, 0.0);
    }

    /// A thin nose, or only the slits where one was.
    fn nose(&self, clay: &mut Clay, rng: &mut Stream) {
        let level = self.nose_level;
        let whole = rng.gen_bool(0.5);
        clay.press((0.0, level - 0.14), (0.08, 0.26), 0.0, 0.05, 0.0);
        if whole {
            clay.press((0.0, level - 0.04), (0.07, 0.09), 0.0, 0.05, 0.0);
        }
        for side in [-1.0, 1.0] {
            if whole {
                clay.press((side * 0.07, level - 0.01), (0.06, 0.065), 0.0, 0.035, 0.0);
                clay.press((side * 0.052, level + 0.012), (0.042, 0.034), side * 0.4, -0.04, 1.8);
            } else {
                let slit = (side * 0.04, level - 0.03);
                clay.press(slit, (0.05, rng.gen_range(0.075..0.11)), side * 1.1, -0.05, 1.9);
            }
        }
    }

    fn wrinkles(&self, clay: &mut Clay, rng: &mut Stream) {
        let arch = rng.gen_range(-0.08..0.1);
        for _ in 0..rng.gen_range(5..13u32) {
            let y = self.eye_level - rng.gen_range(0.25..0.52);
            let (left, right) = (rng.gen_range(-0.5..-0.1), rng.gen_range(0.1..0.5));
            let sag = y + arch + rng.gen_range(-0.03..0.03);
            let path = [(left, y), (0.0, sag), (right, y + rng.gen_range(-0.03..0.03))];
            clay.crease(path, rng.gen_range(0.01..0.022), -0.005, 0.25);
        }
        for side in [-1.0, 1.0] {
            let eyes = self.eye_level;
            let frown =
                [(side * 0.08, eyes - 0.36), (side * 0.015, eyes - 0.18), (side * 0.06, eyes)];
            clay.crease(frown, 0.02, -0.012, 0.4);
            for _ in 0..7 {
                let x = side * self.width * rng.gen_range(0.5..0.85);
                let y = eyes + rng.gen_range(0.2..0.5);
                let path = [(x, y), (x + side * 0.03, y + 0.2), (x * 0.8 * self.jaw, y + 0.55)];
                clay.crease(path, rng.gen_range(0.01..0.02), -0.005, 0.25);
            }
        }
    }

    /// Dark veins that wander in from the edge of the head.
    fn veins(&self, clay: &mut Clay, rng: &mut Stream) {
        for _ in 0..rng.gen_range(8..26u32) {
            let around: f32 = rng.gen_range(-3.6..0.45);
            let mut at = (around.cos() * self.width * 0.9, around.sin() * 0.85);
            let mut heading = around + std::f32::consts::PI;
            let steps = rng.gen_range(30..90u32);
            for step in 0..steps {
                heading += rng.gen_range(-0.4..0.4);
                at = (at.0 + 0.005 * heading.cos(), at.1 + 0.005 * heading.sin());
                let left = 1.0 - step as f32 / steps as f32;
                clay.press(at, (0.008, 0.008), 0.0, 0.0009 * left, 0.33 * left);
            }
        }
    }
}
