//! The jumpscare's face.
//!
//! It is modelled like clay, as a field of heights with colours on it, and then lit from below.
//! Lengths are in half pictures from the centre: x runs right, y down and height towards the
//! viewer.

mod clay;
mod eyes;
mod head;
mod light;
mod mouth;
mod noise;

use crate::seed::Stream;

pub use clay::SIZE;

/// Making one takes longer than a frame, so it is made ahead, before its eyes' colour is known.
pub struct Face {
    /// Its picture with the eyes dark, and with them white.
    dark: Vec<u8>,
    white: Vec<u8>,
}

impl Face {
    pub fn new(rng: &mut Stream) -> Self {
        let noise = noise::Noise::new(rng);
        let head = head::Head::new(rng);
        let mut clay = head.model(rng, &noise);
        mouth::carve(&mut clay, &head, rng, &noise);
        eyes::carve(&mut clay, &head, rng, &noise);
        let dark = light::render(&clay, [0; 3], &mut rng.clone());
        Self { dark, white: light::render(&clay, [255; 3], rng) }
    }

    /// `SIZE` × `SIZE` RGBA8 pixels, top row first, with straight alpha that fades to zero at the
    /// edges.
    pub fn with_eyes(&self, eyes: [u8; 3]) -> Vec<u8> {
        let mut pixels = self.dark.clone();
        for (pixel, white) in pixels.chunks_exact_mut(4).zip(self.white.chunks_exact(4)) {
            for channel in 0..3 {
                let glow = u16::from(white[channel].saturating_sub(pixel[channel]));
                pixel[channel] += (glow * u16::from(eyes[channel]) / 255) as u8;
            }
        }
        pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::{stream, Concern};

    const SIDE: usize = SIZE as usize;

    fn face(seed: u64, eyes: [u8; 3]) -> Vec<u8> {
        Face::new(&mut stream(seed, 1, Concern::Effects)).with_eyes(eyes)
    }

    fn count(pixels: &[u8], test: impl Fn(&[u8]) -> bool) -> usize {
        pixels.chunks(4).filter(|p| p[3] > 200 && test(p)).count()
    }

    #[test]
    fn a_face_has_glowing_eyes_a_black_mouth_and_clear_edges() {
        for seed in 0..4 {
            let pixels = face(seed, [0, 255, 0]);
            assert_eq!(pixels.len(), SIDE * SIDE * 4);
            let (upper, lower) = pixels.split_at(pixels.len() / 2);
            let green = |p: &[u8]| p[1] > 180 && p[0] < p[1] / 2;
            assert!(count(upper, green) > 60, "seed {seed}");
            assert_eq!(count(lower, green), 0, "seed {seed}");
            assert!(count(lower, |p| p[..3].iter().all(|&c| c < 12)) > 2000, "seed {seed}");
            assert!(count(lower, |p| p[..3].iter().all(|&c| c > 70)) > 2000, "seed {seed}");
            for i in 0..SIDE {
                for pixel in [i, i * SIDE, i * SIDE + SIDE - 1, (SIDE - 1) * SIDE + i] {
                    assert_eq!(pixels[pixel * 4 + 3], 0);
                }
            }
        }
    }

    #[test]
    fn a_seed_decides_the_face() {
        let (first, other) = (face(1, [255; 3]), face(2, [255; 3]));
        assert!(first == face(1, [255; 3]));
        let changed = first.iter().zip(&other).filter(|(a, b)| a.abs_diff(**b) > 24);
        assert!(changed.count() > first.len() / 10);
    }
}
