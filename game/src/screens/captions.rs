//! Captions for the sounds in the world, each with its direction.
//!
//! A caption is its sound file's name, so a designer's new sound has one too.

use super::{Binder, Show, Widget};
use crate::data::Loaded;
use crate::world::play::Pose;
use crate::world::prelude::*;
use crate::world::sound::EARSHOT;
use fyrox::scene::sound::Sound;
use fyrox_sound::source::Status;
use rules::level::point::turn;
use std::f32::consts::TAU;

const LINES: usize = 3;
const SECONDS: f32 = 2.5;
/// Metres within which a sound that loops is captioned.
const LOOP_RANGE: f32 = 20.0;
/// Metres within which a sound is the player's own.
const OWN: f32 = 1.0;
/// From straight ahead, round to the left.
const WAYS: [&str; 8] = [
    "↑ ahead",
    "↖ ahead left",
    "← left",
    "↙ behind left",
    "↓ behind",
    "↘ behind right",
    "→ right",
    "↗ ahead right",
];

/// An arrow and its words, as the player faces.
pub(crate) fn way_to(pose: &Pose, at: Point) -> &'static str {
    let eighths = turn(pose.heading, (at - pose.feet.at).heading()) * 8.0 / TAU;
    WAYS[eighths.round().rem_euclid(8.0) as usize % 8]
}

struct Caption {
    name: String,
    at: Point,
    /// Seconds.
    left: f32,
}

pub struct Captions {
    plate: Widget,
    text: Widget,
    heard: Vec<Caption>,
    /// Seconds until the sounds that loop are looked for again.
    next_search: f32,
}

impl Captions {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let (plate, text) = (binder.any("CaptionPlate"), binder.text("Captions"));
        Self { plate, text, heard: Vec::new(), next_search: 0.0 }
    }

    pub fn hear(&mut self, data: &Loaded, clip: &SoundBufferResource, at: Point, pose: &Pose) {
        let away = |at: Point| at.distance(pose.feet.at);
        let stem = data.path_of(clip.as_ref()).and_then(|path| path.file_stem());
        let Some(stem) = stem.filter(|_| (OWN..EARSHOT).contains(&away(at))) else { return };
        let name = stem.to_string_lossy().replace(['_', '-'], " ");
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_uppercase();
        self.heard.retain(|caption| caption.name != name);
        self.heard.push(Caption { name, at, left: SECONDS });
        // The nearest matter most.
        self.heard.sort_by(|a, b| away(a.at).total_cmp(&away(b.at)));
        self.heard.truncate(LINES);
    }

    pub fn hide(&mut self, ui: &UserInterface) {
        self.heard.clear();
        ui.show(self.plate, false);
    }

    pub fn update(
        &mut self,
        ui: &UserInterface,
        data: &Loaded,
        graph: &Graph,
        pose: &Pose,
        dt: f32,
    ) {
        self.next_search -= dt;
        if self.next_search <= 0.0 {
            self.next_search = SECONDS / 2.0;
            for sound in graph.linear_iter().filter_map(|node| node.cast::<Sound>()) {
                let at = on_floor(sound.global_position());
                let loops = sound.is_looping() && sound.status() == Status::Playing;
                let near = sound.spatial_blend() > 0.0 && at.distance(pose.feet.at) < LOOP_RANGE;
                if let Some(clip) = sound.buffer().filter(|_| loops && near) {
                    self.hear(data, &clip, at, pose);
                }
            }
        }
        self.heard.iter_mut().for_each(|caption| caption.left -= dt);
        self.heard.retain(|caption| caption.left > 0.0);
        let line = |caption: &Caption| format!("{} {}", caption.name, way_to(pose, caption.at));
        ui.show(self.plate, !self.heard.is_empty());
        ui.write(self.text, &self.heard.iter().map(line).collect::<Vec<_>>().join("\n"));
    }
}
