//! Lighting the modelled face: a cold lamp from below and a red rim from behind.

use super::clay::{linear, mix, position, ramp, Clay, Colour, PIXEL, SIDE};
use crate::seed::Stream;
use rand::Rng;

const LAMP: Colour = [1.25, 1.3, 1.3];
const RIM: Colour = [0.32, 0.025, 0.015];

type Direction = [f32; 3];

fn unit([x, y, z]: Direction) -> Direction {
    let scale = 1.0 / (x * x + y * y + z * z).sqrt();
    [x * scale, y * scale, z * scale]
}

fn facing(a: Direction, b: Direction) -> f32 {
    (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]).max(0.0)
}

/// The RGBA8 picture of `clay`.
pub fn render(clay: &Clay, eyes: [u8; 3], rng: &mut Stream) -> Vec<u8> {
    let side = if rng.gen_bool(0.5) { 1.0 } else { -1.0 };
    let lamp = unit([side * rng.gen_range(0.25..0.7), rng.gen_range(0.45..0.9), 0.62]);
    let gleam = unit([lamp[0], lamp[1], lamp[2] + 1.0]);
    let rim = unit([-side, -0.35, -0.1]);
    let glow = linear(eyes);
    let (tilt, twist) = (rng.gen_range(-0.12..0.12), rng.gen_range(-0.08..0.08));

    let mut pixels = vec![0; SIDE * SIDE * 4];
    let mut line = [[0.0; 4]; SIDE];
    for row in 1..SIDE - 1 {
        let y = position(row);
        for (column, lit) in line.iter_mut().enumerate().take(SIDE - 1).skip(1) {
            let index = row * SIDE + column;
            let spot = &clay.0[index];
            if spot.alpha <= 0.0 {
                *lit = [0.0; 4];
                continue;
            }
            let fall = |step: usize| clay.0[index - step].height - clay.0[index + step].height;
            let normal = unit([fall(1), fall(SIDE), 2.0 * PIXEL]);
            // The beam is narrow, so the crown and the sides sink into the dark.
            let x = position(column);
            let beam = ramp(1.7, 0.0, x * x * 1.3 + (y - 0.1).powi(2)) * spot.alpha;
            let direct = facing(normal, lamp);
            let diffuse = (direct * direct + 0.025) * beam;
            let shine = facing(normal, gleam).powi(48) * spot.wet * beam * 0.5;
            let edge = facing(normal, rim).powi(3);
            let hot = (spot.glow - 1.4).max(0.0) * 0.25;
            for channel in 0..3 {
                let light = spot.colour[channel] * (diffuse * LAMP[channel] + edge * RIM[channel]);
                let light = light + shine + spot.glow * glow[channel] + hot;
                lit[channel] = (light * 1.25 / (1.0 + 0.4 * light)).min(1.0).sqrt();
            }
            lit[3] = spot.alpha * ramp(0.995, 0.9, y.abs());
        }
        let shift = (tilt * y + twist * (y * y - 0.4)) / PIXEL;
        write_row(&line, shift, &mut pixels[row * SIDE * 4..][..SIDE * 4]);
    }
    pixels
}

/// Slides a row sideways by `shift` pixels. Row after row, that twists the face out of true.
fn write_row(line: &[[f32; 4]; SIDE], shift: f32, pixels: &mut [u8]) {
    for (column, pixel) in pixels.chunks_exact_mut(4).enumerate() {
        let from = (column as f32 + shift).clamp(0.0, SIDE as f32 - 2.0);
        let (left, right) = (line[from as usize], line[from as usize + 1]);
        if left[3] + right[3] <= 0.0 {
            continue;
        }
        let between = from - (from as usize) as f32;
        let margin = ramp(0.99, 0.9, position(column).abs());
        for channel in 0..4 {
            pixel[channel] = (mix(left[channel], right[channel], between) * margin * 255.0) as u8;
        }
    }
}
