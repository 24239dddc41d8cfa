//! The jumpscare's face.
//!
//! It is modelled like clay, as a field of heights with colours on it, and then lit from below.
//! Lengths are in half pictures from the centre: x runs right, y down and height towards the
//! viewer.

mod clay;
mod crown;
mod eyes;
mod head;
mod light;
mod likeness;
mod mouth;
mod noise;

use crate::seed::Stream;

pub use clay::SIZE;
pub use crown::Crown;
pub use likeness::Likeness;

impl Likeness {
    /// A new face: `SIZE` × `SIZE` RGBA8 pixels, top row first, with straight alpha that fades to
    /// zero at the edges.
    pub fn picture(&self, rng: &mut Stream) -> Vec<u8> {
        let noise = noise::Noise::new(rng);
        let head = head::Head::new(self, rng);
        let mut clay = head.model(self, rng, &noise);
        mouth::carve(&mut clay, &head, self, rng, &noise);
        eyes::carve(&mut clay, &head, self, rng, &noise);
        self.crown.add(&mut clay, &head, clay::linear(self.crown_colour), rng, &noise);
        light::render(&clay, self.eye_colour, rng)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::{stream, Concern};

    const SIDE: usize = SIZE as usize;

    fn face(seed: u64, eyes: [u8; 3]) -> Vec<u8> {
        Likeness { eye_colour: eyes, ..Likeness::default() }.picture(&mut stream(
            seed,
            1,
            Concern::Effects,
        ))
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
    fn each_trait_shows() {
        let usual = Likeness { eye_colour: [0, 255, 0], ..Likeness::default() };
        let picture = |like: Likeness| like.picture(&mut stream(1, 1, Concern::Effects));
        let green = |like| count(&picture(like), |p| p[1] > 180 && p[0] < p[1] / 2);
        assert_eq!(green(Likeness { eyes: 0, ..usual }), 0);
        assert!(green(Likeness { eyes: 7, ..usual }) > green(usual) * 3 / 2);
        assert!(green(Likeness { teeth_glow: true, ..usual }) > green(usual) * 2);

        let throat = |like| picture(like)[(SIDE * 7 / 10 * SIDE + SIDE / 2) * 4];
        assert!(throat(Likeness { teeth: 0.0, ..usual }) < 12);
        assert!(throat(Likeness { gape: 0.0, ..usual }) > 30);

        use Crown::*;
        for crown in [Bare, Hair, Horns, Feelers, Hands, Cone, Hood, Board, Case] {
            let pixels = picture(Likeness { crown, crown_colour: [0, 0, 255], ..usual });
            let blue = count(&pixels, |p| p[2] > 30 && p[0] < p[2] / 3 && p[1] < p[2] / 3);
            assert_eq!(blue > 500, crown != Bare, "{crown:?}: {blue}");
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
