//! Scraps of paper, thrown from one place, that flutter down.

use crate::seed::Stream;
use rand::Rng;
use std::f32::consts::{PI, TAU};

const SCRAPS: u32 = 90;
const GRAVITY: f32 = 260.0;
/// The share of its speed that the air takes from a scrap, per second.
const DRAG: f32 = 2.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scrap {
    /// From where it was thrown.
    pub at: [f32; 2],
    pub angle: f32,
    /// From 1 down to 0, when it is gone.
    pub size: f32,
}

#[derive(Clone, Copy, Debug)]
struct Throw {
    velocity: [f32; 2],
    spin: f32,
    phase: f32,
    life: f32,
}

#[derive(Clone, Debug)]
pub struct Confetti(Vec<Throw>);

impl Confetti {
    /// Up and to the left, since home is at the right of the screen.
    pub fn new(rng: &mut Stream) -> Self {
        let throw = |_| {
            let (angle, speed) = (rng.gen_range(0.9..1.56) * PI, rng.gen_range(120.0..760.0));
            Throw {
                velocity: [angle.cos() * speed, angle.sin() * speed],
                spin: rng.gen_range(-7.0..7.0),
                phase: rng.gen_range(0.0..TAU),
                life: rng.gen_range(2.2..3.6),
            }
        };
        Self((0..SCRAPS).map(throw).collect())
    }

    /// Every scrap, so many seconds after the throw.
    pub fn after(&self, seconds: f32) -> impl Iterator<Item = Scrap> + '_ {
        let coasted = (1.0 - (-DRAG * seconds).exp()) / DRAG;
        let fallen = GRAVITY / DRAG * (seconds - coasted);
        self.0.iter().map(move |&Throw { velocity, spin, phase, life }| {
            let sway = 8.0 * seconds.min(1.0) * (phase + seconds * 4.0).sin();
            Scrap {
                at: [velocity[0] * coasted + sway, velocity[1] * coasted + fallen],
                angle: phase + spin * seconds,
                size: ((life - seconds) * 2.0).clamp(0.0, 1.0),
            }
        })
    }
}
