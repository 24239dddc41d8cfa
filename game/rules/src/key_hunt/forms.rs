//! The application forms that bounce over the game-over screen. Places are in pixels, y down.

use crate::seed::Stream;
use rand::Rng;

/// The forms move in steps of one frame at this rate, whatever the display's is.
const FRAMES_A_SECOND: f64 = 60.0;
/// The chance of a change of direction in each frame, for a form that falls and one that climbs.
const SWERVE: (f64, f64) = (0.02, 0.15);
/// The chance in each frame that a form starts or stops climbing.
const CHANGE_OF_HEART: f64 = 0.003;
/// Radians a frame.
const SPIN: std::ops::Range<f32> = 0.012..0.05;

/// In pixels and frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub gravity: f32,
    /// The share of its speed that a form keeps at an edge.
    pub bounce: f32,
    /// Along each axis.
    pub top_speed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    /// Its middle.
    pub at: [f32; 2],
    pub velocity: [f32; 2],
    /// Radians.
    pub angle: f32,
    spin: f32,
    /// The top speed lifts a form only a few dozen pixels against gravity, so they would all end
    /// in a heap on the bottom edge if they did not take turns to swerve upwards.
    climbing: bool,
}

#[derive(Clone, Debug)]
pub struct Flurry {
    motion: Motion,
    forms: Vec<Form>,
    /// The part of a frame that has passed since the last step.
    spare: f64,
    rng: Stream,
}

impl Flurry {
    /// Scatters `count` forms over a screen of this width and height.
    pub fn new(count: u32, screen: [f32; 2], motion: Motion, mut rng: Stream) -> Self {
        let mut form = |_| Form {
            at: screen.map(|side| side * rng.gen::<f32>()),
            velocity: [(); 2].map(|()| motion.top_speed * rng.gen_range(-1.0..1.0)),
            angle: rng.gen_range(0.0..std::f32::consts::TAU),
            spin: rng.gen_range(SPIN) * if rng.gen() { 1.0 } else { -1.0 },
            climbing: rng.gen(),
        };
        Self { motion, forms: (0..count).map(&mut form).collect(), spare: 0.0, rng }
    }

    pub fn advance(&mut self, dt: f32, screen: [f32; 2]) {
        self.spare += f64::from(dt) * FRAMES_A_SECOND;
        // A sixtieth is not exact in floating point, and must still count as one frame.
        while self.spare >= 1.0 - 1e-4 {
            self.spare -= 1.0;
            for form in &mut self.forms {
                form.swerve(self.motion.top_speed, &mut self.rng);
                form.fly(&self.motion, screen);
            }
        }
    }

    /// The forms as they are now, which may be between two steps.
    pub fn forms(&self) -> impl Iterator<Item = Form> + '_ {
        let spare = self.spare as f32;
        self.forms.iter().map(move |form| Form {
            at: [0, 1].map(|axis| form.at[axis] + form.velocity[axis] * spare),
            angle: form.angle + form.spin * spare,
            ..*form
        })
    }
}

impl Form {
    fn swerve(&mut self, top_speed: f32, rng: &mut Stream) {
        self.climbing ^= rng.gen_bool(CHANGE_OF_HEART);
        if !rng.gen_bool(if self.climbing { SWERVE.1 } else { SWERVE.0 }) {
            return;
        }
        if self.climbing {
            self.velocity[0] += top_speed * rng.gen_range(-0.4..0.4);
            self.velocity[1] = top_speed * rng.gen_range(-1.0..-0.7);
        } else {
            self.velocity = [(); 2].map(|()| top_speed * rng.gen_range(-1.0..1.0));
        }
    }

    fn fly(&mut self, motion: &Motion, screen: [f32; 2]) {
        self.angle = (self.angle + self.spin).rem_euclid(std::f32::consts::TAU);
        self.velocity[1] += motion.gravity;
        for (axis, side) in screen.into_iter().enumerate() {
            let (at, speed) = (&mut self.at[axis], &mut self.velocity[axis]);
            *speed = speed.min(motion.top_speed).max(-motion.top_speed);
            *at += *speed;
            if *at < 0.0 || *at > side {
                let inwards = if *at < 0.0 { 1.0 } else { -1.0 };
                (*at, *speed) = (at.min(side).max(0.0), speed.abs() * motion.bounce * inwards);
                if axis == 1 {
                    self.climbing = inwards < 0.0;
                }
            }
        }
    }
}
