//! Captions for the sounds in the world, each with its direction.
//!
//! A caption is its sound file's name, so a designer's new sound has one too. A *cue* is a sound
//! that has words of its own, in the layout's panel `Cues`. With the sound off, those show even if
//! captions are off.

use super::{Binder, Show, Widget};
use crate::data::Loaded;
use crate::world::play::{Play, Pose};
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
/// Metres between two places beyond which their sounds are not from one walker.
const APART: f32 = 3.0;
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
    at: Option<Point>,
    is_cue: bool,
    /// Seconds.
    left: f32,
}

pub struct Captions {
    plate: Widget,
    text: Widget,
    /// Each file's name, and its words.
    cues: Vec<(String, String)>,
    heard: Vec<Caption>,
    /// Seconds until the sounds that loop are looked for again.
    next_search: f32,
}

impl Captions {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        let (plate, text) = (binder.any("CaptionPlate"), binder.text("Captions"));
        let panel = binder.any("Cues");
        let cue = |widget: Widget| {
            let words = binder.ui.try_get_of_type::<Text>(widget).ok()?.text();
            Some((binder.ui[widget].name().to_owned(), words))
        };
        let cues = binder.children(panel).into_iter().filter_map(cue).collect();
        Self { plate, text, cues, heard: Vec::new(), next_search: 0.0 }
    }

    /// A sound with no place, or one at the player's feet, is their own unless it is a cue.
    pub fn hear(
        &mut self,
        data: &Loaded,
        play: &Play,
        clip: &SoundBufferResource,
        at: Option<Point>,
    ) {
        let (settings, ear) = (&play.settings, play.world.player.feet.at);
        if !settings.captions && !settings.is_muted() {
            return;
        }
        let Some(stem) = data.path_of(clip.as_ref()).and_then(|path| path.file_stem()) else {
            return;
        };
        let stem = stem.to_string_lossy();
        let away = |at: Option<Point>| at.map_or(0.0, |at| at.distance(ear));
        let cue = self.cues.iter().find(|(file, _)| *file == stem);
        let name = match cue {
            _ if away(at) >= EARSHOT => return,
            Some((_, words)) => play.content.reword(words),
            None if settings.captions && away(at) >= OWN => {
                let name = stem.replace(['_', '-'], " ");
                name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').into()
            }
            None => return,
        };
        let caption =
            Caption { name: name.to_uppercase(), at, is_cue: cue.is_some(), left: SECONDS };
        // Of two that make the same sound, the nearer keeps the line.
        let is_nearer = |it: &Caption| it.left > SECONDS / 2.0 && away(it.at) + APART < away(at);
        if self.heard.iter().any(|it| it.name == caption.name && is_nearer(it)) {
            return;
        }
        self.heard.retain(|it| it.name != caption.name);
        self.heard.push(caption);
        // Cues matter most, and then the nearest.
        self.heard.sort_by(|a, b| b.is_cue.cmp(&a.is_cue).then(away(a.at).total_cmp(&away(b.at))));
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
        play: &Play,
        dt: f32,
    ) {
        let pose = &play.world.player;
        self.next_search -= dt;
        if self.next_search <= 0.0 {
            self.next_search = SECONDS / 2.0;
            for sound in graph.linear_iter().filter_map(|node| node.cast::<Sound>()) {
                let at = on_floor(sound.global_position());
                let loops = sound.is_looping() && sound.status() == Status::Playing;
                let near = sound.spatial_blend() > 0.0 && at.distance(pose.feet.at) < LOOP_RANGE;
                if let Some(clip) = sound.buffer().filter(|_| loops && near) {
                    self.hear(data, play, &clip, Some(at));
                }
            }
        }
        self.heard.iter_mut().for_each(|caption| caption.left -= dt);
        self.heard.retain(|caption| caption.left > 0.0);
        let line = |caption: &Caption| match caption.at {
            Some(at) => format!("{} {}", caption.name, way_to(pose, at)),
            None => caption.name.clone(),
        };
        ui.show(self.plate, !self.heard.is_empty());
        ui.write(self.text, &self.heard.iter().map(line).collect::<Vec<_>>().join("\n"));
    }
}
