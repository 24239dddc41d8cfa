//! What scripts tell the screens and the mixer.

use crate::world::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The player wants to open this lock, and it takes an answer.
    Ask(crate::world::play::Lock),
    /// The exit has opened.
    LevelDone,
    Toast(String, Tone),
    /// The player lost health, perhaps to something at a known place.
    Hurt {
        from: Option<Point>,
    },
    /// The player's attack hit an entity.
    HitLanded,
    /// The player has had a good look at an entity of this prefab.
    Met(ModelResource),
    /// The player has used the counter to its rule.
    Outwitted(ModelResource),
    Jumpscare {
        likeness: rules::display::face::Likeness,
    },
    /// With no place, it is heard as if in the player's head.
    Sound {
        clip: SoundBufferResource,
        at: Option<Vector3<f32>>,
        gain: f32,
    },
    /// A longer message than a toast, which shows over any screen.
    Notice(String),
}
