//! A model's clips, key for key.
//!
//! The engine would drop any turn under 2° and any swelling under a tenth, such as a breath, and
//! it misreads the slopes of a spline.

use super::file::{list, objects, remove, whole, GltfFile, DAMAGED};
use crate::world::prelude::*;
use fyrox::core::algebra::Vector4;
use fyrox::core::math::curve::{CurveKey, CurveKeyKind};
use fyrox::generic_animation::{
    container::TrackValueKind, track::TrackBinding, value::ValueBinding,
};
use fyrox::scene::animation::prelude::{AnimationPlayer, Track, TrackDataContainer};
use serde_json::Value;

/// Straight steps from one key of a spline to the next.
const SPLINE_STEPS: u8 = 8;
/// Exporters leave noise of this size in what does not move.
const NOISE: f32 = 1e-5;

/// How one clip changes one node's position, rotation or scale.
pub struct Motion {
    node: usize,
    binding: ValueBinding,
    keys: Vec<(f32, Vector4<f32>)>,
    between: CurveKeyKind,
}

/// Takes each clip's motions out of the file. Blend shapes are left to the engine.
pub fn take(file: &mut GltfFile) -> Result<Vec<Vec<Motion>>, String> {
    let mut clips = Vec::new();
    for clip in list(&file.json["animations"]).to_vec() {
        let mut motions = Vec::new();
        for channel in list(&clip["channels"]) {
            let binding = match channel["target"]["path"].as_str().unwrap_or_default() {
                "translation" => ValueBinding::Position,
                "rotation" => ValueBinding::Rotation,
                "scale" => ValueBinding::Scale,
                other => {
                    let advice = "a clip's changes to materials and lights are left out: make them in the editor";
                    file.warn(other != "weights", advice);
                    continue;
                }
            };
            let sampler = &clip["samplers"][whole(&channel["sampler"]).ok_or(DAMAGED)?];
            let Some(node) = whole(&channel["target"]["node"]) else { continue };
            let is_stepped = sampler["interpolation"] == "STEP";
            let between = if is_stepped { CurveKeyKind::Constant } else { CurveKeyKind::Linear };
            motions.push(Motion { node, binding, keys: keys(file, sampler)?, between });
        }
        clips.push(motions);
    }
    for clip in objects(&mut file.json, "animations") {
        let all = remove(clip, "channels");
        let shapes = list(&all).iter().filter(|channel| channel["target"]["path"] == "weights");
        clip["channels"] = shapes.cloned().collect();
    }
    Ok(clips)
}

fn keys(file: &GltfFile, sampler: &Value) -> Result<Vec<(f32, Vector4<f32>)>, String> {
    let times = file.rows(&sampler["input"])?.0.into_iter().map(|row| row[0]);
    let values = Vec::from_iter(file.rows(&sampler["output"])?.0.into_iter().map(Vector4::from));
    if sampler["interpolation"] != "CUBICSPLINE" {
        return Ok(times.zip(values).collect());
    }
    // Each is the slope in, the value and the slope out.
    let points = Vec::from_iter(times.zip(values.chunks_exact(3)));
    let mut keys = Vec::new();
    for (&(start, from), &(end, to)) in points.iter().zip(points.iter().skip(1)) {
        for t in (0..SPLINE_STEPS).map(|step| f32::from(step) / f32::from(SPLINE_STEPS)) {
            let bend = (from[2] * (1.0 - t) - to[0] * t) * t * (1.0 - t) * (end - start);
            let value = from[1].lerp(&to[1], t * t * (3.0 - 2.0 * t)) + bend;
            keys.push((start + (end - start) * t, value));
        }
    }
    keys.push(points.last().map(|&(end, last)| (end, last[1])).ok_or(DAMAGED)?);
    Ok(keys)
}

impl Motion {
    fn moves(&self, node: &Node) -> bool {
        let own = node.local_transform();
        let rest = match self.binding {
            ValueBinding::Position => own.position().push(0.0),
            ValueBinding::Scale => own.scale().push(0.0),
            _ => own.rotation().coords,
        };
        self.keys.iter().any(|(_, value)| (value - rest).amax() > NOISE)
    }

    fn track(&self) -> Track {
        let turns = self.binding == ValueBinding::Rotation;
        let kind = if turns { TrackValueKind::UnitQuaternion } else { TrackValueKind::Vector3 };
        let (mut data, mut keys) = (TrackDataContainer::new(kind), self.keys.clone());
        // A rotation has two signs, and from one to the other is the long way round.
        for next in (1..keys.len()).filter(|_| turns) {
            let sign = keys[next].1.dot(&keys[next - 1].1).signum();
            keys[next].1 *= sign;
        }
        for (axis, curve) in data.curves_mut().iter_mut().enumerate() {
            let key = |(time, value): &(f32, Vector4<f32>)| {
                CurveKey::new(*time, value[axis], self.between.clone())
            };
            *curve = Vec::from_iter(keys.iter().map(key)).into();
        }
        Track::new(data, self.binding.clone())
    }
}

/// What no clip moves gets no track, and so is free for a script or another player to move.
pub fn add(clips: &[Vec<Motion>], nodes: &[Handle<Node>], graph: &mut Graph) {
    let moves = |it: &&Motion| nodes.get(it.node).is_some_and(|&node| it.moves(&graph[node]));
    let moving = Vec::from_iter(clips.iter().flatten().filter(moves));
    let player = graph.linear_iter_mut().find_map(|node| node.cast_mut::<AnimationPlayer>());
    let made =
        player.into_iter().flat_map(|it| it.animations_mut().get_value_mut_silent().iter_mut());
    for (clip, motions) in made.zip(clips) {
        let times = motions.iter().flat_map(|motion| &motion.keys).map(|key| key.0);
        clip.set_time_slice(0.0..times.fold(clip.length(), f32::max));
        for motion in motions {
            if moving.iter().any(|it| it.node == motion.node && it.binding == motion.binding) {
                clip.add_track_with_binding(TrackBinding::new(nodes[motion.node]), motion.track());
            }
        }
    }
}
