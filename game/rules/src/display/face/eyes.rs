//! Sunken sockets, and the eyes that burn in them.

use super::clay::{bell, mix, ramp, Clay, Point};
use super::head::Head;
use super::likeness::Likeness;
use super::noise::Noise;
use crate::seed::{Choose, Stream};
use rand::Rng;

/// Where eyes go, in order: how far across and up, and their share of the full size.
const PLACES: [(f32, f32, f32); 8] = [
    (-1.0, 0.0, 1.0),
    (1.0, 0.0, 1.0),
    (-0.65, 0.29, 0.55),
    (0.65, 0.29, 0.55),
    (-1.65, 0.18, 0.45),
    (1.65, 0.18, 0.45),
    (-1.55, -0.22, 0.4),
    (1.55, -0.22, 0.4),
];

/// What all the eyes of one face share.
struct Look {
    /// The opening's height over its width.
    openness: f32,
    /// How far the outer corners rise.
    slant: f32,
    iris: f32,
    /// The pupil's radii, as shares of the iris.
    pupil: Point,
    /// The brightness of the eyeball round the iris.
    white: f32,
}

pub fn carve(clay: &mut Clay, head: &Head, like: &Likeness, rng: &mut Stream, noise: &Noise) {
    let look = Look {
        openness: rng.gen_range(0.5..1.05),
        slant: rng.gen_range(-0.25..0.35),
        iris: rng.gen_range(0.21..0.33),
        pupil: [(0.25, 0.25), (0.2, 0.95), (0.01, 0.01), (0.42, 0.42)][rng.index(4)],
        white: [0.0, 0.015, 0.2][rng.index(3)],
    };
    let size = rng.gen_range(0.11..0.125) * like.eye_size;
    let mut eyes = Vec::new();
    for (index, (across, up, share)) in PLACES.into_iter().take(like.eyes as usize).enumerate() {
        // One that has no partner is in the middle.
        let is_odd = index % 2 == 0 && index + 1 == like.eyes as usize;
        let across = if is_odd { 0.0 } else { across };
        // A pair that does not quite match is worse than one that does.
        let centre = (across * head.eye_gap, head.eye_level - up + rng.gen_range(-0.025..0.025));
        eyes.push((centre, size * share * rng.gen_range(0.85..1.15), across.clamp(-1.0, 1.0)));
    }
    for side in [-1.0, 1.0].into_iter().filter(|_| like.eyes == 0) {
        let centre = (side * head.eye_gap, head.eye_level);
        clay.press(centre, (size * 2.0, size * 1.7), -side * look.slant, -size * 0.6, 0.6);
        clay.each(centre, (size, size), |spot, x, y| spot.glow += 0.2 * bell(x / size, y / size));
    }
    for &(centre, size, side) in &eyes {
        socket(clay, centre, size, -side * look.slant, rng);
    }
    for &(centre, size, side) in &eyes {
        eye(clay, centre, size, -side * look.slant, &look, noise);
    }
}

fn socket(clay: &mut Clay, centre: Point, size: f32, slope: f32, rng: &mut Stream) {
    let (x, y) = centre;
    clay.press(centre, (size * 2.15, size * 1.95), slope, -size * 0.95, 1.65);
    for bag in 0..4 {
        let drop = size * (1.5 + 0.45 * bag as f32 + rng.gen_range(-0.15..0.15));
        let end = |side: f32| (x + side * size * 1.6, y + drop * 0.2 + side * slope * size);
        clay.crease(
            [end(-1.0), (x, y + drop * 1.3), end(1.0)],
            rng.gen_range(0.012..0.022),
            -0.004,
            0.25,
        );
    }
    for _ in 0..rng.gen_range(0..5u32) {
        let x = x + size * rng.gen_range(-0.8..0.8);
        let fall = size * rng.gen_range(2.5..5.0);
        let path = [(x, y), (x + rng.gen_range(-0.03..0.03), y + fall * 0.5), (x * 1.08, y + fall)];
        clay.crease(path, rng.gen_range(0.012..0.03), 0.0, 0.6);
    }
}

fn eye(clay: &mut Clay, centre: Point, size: f32, slope: f32, look: &Look, noise: &Noise) {
    let halo = size * 2.4;
    clay.each(centre, (halo, halo), |spot, dx, dy| {
        let (x, y) = (dx / size, dy / size);
        let across = (y - slope * x) / (look.openness * (1.0 - 0.3 * (x * x).min(1.0)));
        let opening = (x * x + across * across).sqrt();
        let open = ramp(1.0, 0.9, opening);
        let lid = bell((opening - 1.08) / 0.22, 0.0);
        spot.height += size * (0.3 * bell(x / 1.3, y / 1.3) + 0.08 * lid);

        let shaded = look.white * ramp(1.0, 0.35, opening);
        let bloodshot = ramp(0.0, 0.3, noise.at(dx * 60.0, dy * 60.0).abs());
        spot.tint(
            [shaded, shaded * mix(0.4, 0.8, bloodshot), shaded * mix(0.35, 0.6, bloodshot)],
            open,
        );
        spot.wet = mix(spot.wet, look.white * 2.0, open);

        let radius = (x * x + y * y).sqrt().max(1e-4);
        let out = radius / look.iris;
        let fibres = 1.0 + 0.45 * noise.at(x / radius * 6.0, y / radius * 6.0);
        let (px, py) = (x / look.iris / look.pupil.0, y / look.iris / look.pupil.1);
        let pupil = ramp(1.3, 0.7, px * px + py * py);
        let iris = ramp(1.1, 0.85, out) * open;
        let burn = iris * fibres * mix(3.2, 0.7, out.min(1.0));
        let spill = 0.13 * bell(out / 2.1, 0.0) + 0.009 * bell(dx / halo, dy / halo).powi(2);
        spot.tint([0.0; 3], iris);
        spot.glow += (burn + spill) * (1.0 - pupil);
    });
}
