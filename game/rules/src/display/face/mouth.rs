//! The gaping mouth and its teeth.

use super::clay::{bell, blend, mix, ramp, Clay, Colour, Point, PIXEL};
use super::head::Head;
use super::likeness::Likeness;
use super::noise::Noise;
use crate::seed::Stream;
use rand::Rng;

const GUM: Colour = [0.09, 0.018, 0.02];
const TARTAR: Colour = [0.16, 0.09, 0.03];

/// An ellipse, bent up at the corners into a grin or down into a wail.
struct Mouth {
    centre: Point,
    radii: Point,
    grin: f32,
    skew: f32,
    /// How brightly its teeth shine.
    glow: f32,
}

impl Mouth {
    /// How far the midline has moved down at `x` from the centre.
    fn bend(&self, x: f32) -> f32 {
        self.skew * x - self.grin * (x / self.radii.0).powi(2).min(1.6)
    }

    /// The distance from the centre, where the lips are at 1.
    fn radius(&self, x: f32, y: f32) -> f32 {
        let (x, y) = (x / self.radii.0, (y - self.bend(x)) / self.radii.1);
        (x * x + y * y).sqrt()
    }

    /// The point at `angle` round the lips, `beyond` outside them.
    fn rim(&self, angle: f32, beyond: f32) -> Point {
        let (x, y) = (self.radii.0 * angle.cos(), self.radii.1 * angle.sin());
        (
            self.centre.0 + x + beyond * angle.cos(),
            self.centre.1 + y + self.bend(x) + beyond * angle.sin(),
        )
    }
}

pub fn carve(clay: &mut Clay, head: &Head, like: &Likeness, rng: &mut Stream, noise: &Noise) {
    if like.gape <= 0.0 {
        // A jaw that strains under unbroken skin.
        return clay.press((0.0, head.nose_level + 0.45), (0.26, 0.42), 0.0, -0.09, 0.45);
    }
    let wide = like.grin;
    let top = head.nose_level + mix(0.12, 0.19, wide);
    let tall = (mix(0.82, 0.66, wide) - top) / 2.0 * mix(0.2, 1.0, like.gape);
    let mouth = Mouth {
        centre: (rng.gen_range(-0.02..0.02), top + tall),
        radii: (head.width * mix(head.jaw, 1.0, 0.4) * mix(0.42, 0.8, wide), tall),
        grin: mix(-0.07, 0.27, wide * wide),
        skew: rng.gen_range(-0.14..0.14),
        glow: 1.2 * f32::from(like.teeth_glow),
    };
    folds(clay, &mouth, head, rng);
    open(clay, &mouth, noise);
    // Width, length and how much of the length tapers.
    let sharp = like.teeth;
    let kind = (mix(0.036, 0.016, sharp), mix(0.1, 0.21, sharp), mix(0.0, 0.95, sharp));
    for jaw in [1.0, -1.0].into_iter().filter(|_| like.teeth > 0.0) {
        teeth(clay, &mouth, jaw, (kind.0 * 0.8, kind.1 * 1.3, 0.9), 0.07, rng, noise);
        teeth(clay, &mouth, jaw, kind, 1.0, rng, noise);
    }
}

/// The skin puckers round the lips and folds from the nose to the jaw.
fn folds(clay: &mut Clay, mouth: &Mouth, head: &Head, rng: &mut Stream) {
    for _ in 0..56 {
        let angle = rng.gen_range(0.0..std::f32::consts::TAU);
        let (length, drift) = (rng.gen_range(0.05..0.15), rng.gen_range(-0.1..0.1));
        let path = [
            mouth.rim(angle, -0.03),
            mouth.rim(angle, length * 0.5),
            mouth.rim(angle + drift, length),
        ];
        clay.crease(path, rng.gen_range(0.008..0.014), -0.005, 0.35);
    }
    for side in [-1.0, 1.0] {
        for out in [0.1, 0.19] {
            let x = side * (mouth.radii.0 + out);
            let path = [
                (side * out, head.nose_level - out * 0.5),
                (x * 1.15, head.nose_level + 0.12 - mouth.grin),
                (x * 0.85, mouth.centre.1 + 0.25 - mouth.grin),
            ];
            clay.crease(path, 0.028, -0.016, 0.35);
        }
    }
}

fn open(clay: &mut Clay, mouth: &Mouth, noise: &Noise) {
    let reach = (mouth.radii.0 * 1.5, mouth.radii.1 * 1.5 + mouth.grin.abs());
    clay.each(mouth.centre, reach, |spot, x, y| {
        let radius = mouth.radius(x, y);
        if radius > 1.5 {
            return;
        }
        let radius = radius + 0.025 * noise.at(x * 17.0, y * 17.0);
        spot.height += 0.022 * bell((radius - 1.08) / 0.17, 0.0) - 0.04 * ramp(1.05, 0.85, radius);
        spot.stain(0.8 * ramp(1.35, 0.95, radius));
        spot.tint(GUM, ramp(1.04, 0.98, radius));
        let depth = ramp(0.98, 0.82, radius);
        spot.tint([0.0; 3], depth);
        spot.wet = mix(spot.wet, 0.5, ramp(1.15, 1.0, radius)) * (1.0 - depth);
    });
}

/// One row, on the lower jaw if `jaw` is 1 and the upper if it is −1. A dim row lies behind.
fn teeth(
    clay: &mut Clay,
    mouth: &Mouth,
    jaw: f32,
    (width, length, taper): (f32, f32, f32),
    brightness: f32,
    rng: &mut Stream,
    noise: &Noise,
) {
    let mut along = -0.95;
    while along < 0.95 {
        // The row curves away at the corners, where teeth look smaller and darker.
        let facing = f32::sqrt(1.0 - along * along);
        let half = width * rng.gen_range(0.7..1.3) * mix(0.5, 1.0, facing);
        let step = half * rng.gen_range(0.9..1.15) / mouth.radii.0;
        let root = mouth.rim(jaw * (along + step).min(0.99).acos(), 0.0);
        along += 2.0 * step;
        if rng.gen_bool(0.06) {
            continue;
        }
        let long = length * rng.gen_range(0.6..1.3) * mix(0.55, 1.0, facing);
        let long = long.min(mouth.radii.1 * 0.85);
        let lean = rng.gen_range(-0.16..0.16) - along * 0.22;
        let enamel = blend([0.72, 0.66, 0.5], [0.4, 0.29, 0.12], rng.gen_range(0.0..1.0));
        let shade = brightness * mix(0.1, 1.0, facing * facing);
        let reach = (half + lean.abs() * long + PIXEL, long);
        clay.each(root, reach, |spot, x, y| {
            let up = (-jaw * y / long).clamp(-1.0, 1.0);
            let tip = (1.0 - up.max(0.0).powi(10)).sqrt();
            let girth = half * tip * (1.0 - taper * up.max(0.0) * up.abs().sqrt());
            let off = x - lean * long * up * mix(1.0, up, 0.4);
            let (mx, my) = (root.0 + x - mouth.centre.0, root.1 + y - mouth.centre.1);
            let gum = ramp(0.99, 0.9, mouth.radius(mx, my));
            let cover = ramp(0.0, PIXEL * 1.2, girth - off.abs()) * gum;
            if cover <= 0.0 {
                return;
            }
            let round = (1.0 - (off / girth).powi(2)).max(0.0).sqrt();
            let streak = noise.at(mx * 110.0, my * 18.0);
            let colour = blend(TARTAR, enamel, ramp(0.0, 0.6, up + 0.2 * streak));
            spot.tint(colour.map(|c| c * shade * mix(0.35, 1.0, round)), cover);
            spot.height += cover * girth * round * 0.6 * brightness;
            spot.wet = mix(spot.wet, 0.8 * shade, cover);
            spot.glow = mix(spot.glow, mouth.glow * shade * round, cover);
        });
    }
}
