//! What is on or round the head, which tells one outline from another.

use super::clay::{along, mix, ramp, Clay, Colour, Point, PIXEL};
use super::head::Head;
use super::noise::Noise;
use crate::seed::Stream;
use rand::Rng;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Crown {
    #[default]
    Bare,
    Hair,
    Horns,
    Feelers,
    Hands,
    Cone,
    Hood,
    Board,
    Case,
}

impl Crown {
    pub(super) fn add(
        self,
        clay: &mut Clay,
        head: &Head,
        colour: Colour,
        rng: &mut Stream,
        noise: &Noise,
    ) {
        let width = head.width;
        // `inside` gives how far a place is inside the thing, which also rounds it.
        let mut lay = |inside: &dyn Fn(f32, f32) -> f32, folds: Point| {
            clay.each((0.0, 0.0), (1.0, 1.0), |spot, x, y| {
                let depth = inside(x, y);
                if depth > 0.0 {
                    let (cover, fold) =
                        (ramp(0.0, 0.012, depth), noise.at(x * folds.0, y * folds.1));
                    let height =
                        0.4 + 0.3 * (1.0 - (-depth * 14.0).exp()).sqrt() * 0.4 + 0.006 * fold;
                    spot.cover(colour.map(|part| part * (1.0 + 0.3 * fold)), height, cover);
                }
            });
        };
        match self {
            Self::Bare => {}
            Self::Cone => {
                let brim = |x: f32, y: f32| -0.56 - y - 0.3 * x * x + 0.15 * x;
                lay(&|x, y| brim(x, y).min((y + 1.25) * 0.8 - (x - 0.08).abs()), (9.0, 22.0));
            }
            Self::Hood => {
                let opening = |x: f32, y: f32| {
                    x.abs() - width * 0.9 * ramp(-0.85, -0.25, y).sqrt()
                        + 0.02 * ramp(-0.7, -0.9, y)
                };
                let outline = |x: f32, y: f32| 0.95 * ramp(-1.15, 0.1, y).sqrt() - x.abs();
                lay(&|x, y| opening(x, y).min(outline(x, y)), (22.0, 3.0));
                // Inside it, what is not face is shadow.
                clay.each((0.0, 0.0), (1.0, 1.0), |spot, x, y| {
                    if outline(x, y) > 0.02 {
                        spot.stain(1.0 - spot.alpha);
                        spot.alpha = 1.0;
                    }
                });
            }
            Self::Board => {
                lay(&|x, y| (-0.6 - y).min(width * 0.9 - x.abs()).min(y + 0.85), (14.0, 5.0));
                lay(&|x, y| 0.17 - (y + 0.8 + 0.06 * x).abs() - x.abs() * 0.17, (3.0, 30.0));
            }
            Self::Case => {
                let out = |x: f32, y: f32| (x.powi(8) + (y * 0.95).powi(8)).powf(0.125);
                lay(&|x, y| (out(x, y) - 0.7).min(0.9 - out(x, y)), (3.0, 3.0));
                clay.each((0.0, 0.0), (0.72, 0.75), |spot, _, y| {
                    spot.stain(0.25 * ramp(0.0, 0.6, (y * 110.0).sin()));
                    spot.glow += 0.012;
                    spot.alpha = 1.0;
                });
            }
            Self::Hair => {
                for _ in 0..90 {
                    let (root, fall) = (rng.gen_range(-1.0..1.0f32), rng.gen_range(0.0..0.9));
                    let x = root.signum() * width * mix(0.7, 1.2, root.abs());
                    let end = (x * rng.gen_range(0.85..1.1), fall);
                    strand(clay, [(root * 0.2, -0.92), (x * 1.15, -0.9), end], 0.022, colour);
                }
            }
            Self::Horns => {
                for side in [-1.0, 1.0] {
                    let at = |x: f32, y: f32| (side * x, y);
                    strand(clay, [at(0.3, -0.6), at(0.95, -0.5), at(0.8, -0.97)], 0.11, colour);
                    strand(clay, [at(0.55, -0.6), at(0.65, -0.8), at(0.5, -0.97)], 0.05, colour);
                }
            }
            Self::Feelers => {
                for side in [-1.0, 1.0] {
                    let path = [(side * 0.3, -0.68), (side * 0.85, -1.15), (side * 0.82, -0.3)];
                    for barb in 2..22 {
                        let (x, y) = along(path, barb as f32 / 22.0);
                        let tip = (x + side * 0.13, y - 0.03);
                        strand(clay, [(x, y), (x + side * 0.06, y - 0.08), tip], 0.012, colour);
                    }
                    strand(clay, path, 0.035, colour);
                }
            }
            Self::Hands => {
                for finger in 0..20 {
                    let angle = (finger / 4) as f32 * 1.15 + (finger % 4) as f32 * 0.17 + 2.15;
                    let at =
                        |out: f32, by: f32| ((angle + by).cos() * out, (angle + by).sin() * out);
                    let (bend, reach) = (rng.gen_range(-0.2..0.2), rng.gen_range(0.42..0.55));
                    let (knuckle, shadowed) = (at(0.74, bend), colour.map(|part| part * 0.4));
                    strand(clay, [knuckle, at(0.85, bend), at(1.1, 0.0)], 0.04, shadowed);
                    strand(clay, [knuckle, at(0.6, bend), at(reach, 0.0)], 0.036, colour);
                }
            }
        }
    }
}

/// A round thing that tapers along a curve: a hair, a horn or a finger.
fn strand(clay: &mut Clay, path: [Point; 3], girth: f32, colour: Colour) {
    let length = (path[2].0 - path[0].0).hypot(path[2].1 - path[0].1);
    let steps = (length / girth * 6.0) as u32 + 2;
    for t in (0..steps).map(|step| step as f32 / steps as f32) {
        let radius = girth * (1.0 - t * t) + PIXEL;
        clay.each(along(path, t), (radius, radius), |spot, x, y| {
            let round = radius * radius - x * x - y * y;
            if round > 0.0 && spot.height < 0.55 + round.sqrt() {
                let shade = round / (radius * radius) * (1.0 - 0.6 * t);
                spot.cover(colour.map(|part| part * shade), 0.55 + round.sqrt(), 1.0);
            }
        });
    }
}
