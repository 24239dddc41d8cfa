//! The parts that a designer builds play from. A cause has targets, and signals the effects on them.

mod actors;
mod canvas;
mod causes;
mod door;
mod effects;
mod hiding_place;
mod lock;
mod piece;
mod room;
mod rule;
mod sign;
mod switch;
mod wiring;

pub use causes::{Counter, Guards, RightAnswer, Timer, Zone};
pub use door::Door;
pub use effects::{Alarm, Cue, Gift, Health, Lights, Spawner, Words};
pub use hiding_place::{Hideout, Hiding, HidingPlace};
pub use lock::QuestionLock;
pub use room::Room;
pub use rule::Rule;
pub use sign::Sign;
pub use switch::{Switch, Trigger};
pub use wiring::{is_listener, targets_of, Repeat, Targets};
pub(crate) use wiring::{listeners, Inbox, Signal};
pub(crate) use {piece::Piece, room::RoomPiece, rule::Factors};

use crate::world::prelude::*;
use rules::ai::walking::Footing;

/// What the parts on a level have told the rest of the game.
#[derive(Default)]
pub(crate) struct Parts {
    /// What a shot can set off, each with the radius of a ball round it.
    pub shootable: Vec<(Handle<Node>, f32)>,
    /// Where to stand to use each lock and switch.
    pub fronts: Vec<(Handle<Node>, Footing)>,
    /// Entities that are in no catalogue. Their kinds follow the catalogue's.
    pub unlisted: Vec<Option<ModelResource>>,
    pub factors: Factors,
    pub puzzles: crate::world::puzzles::Puzzles,
    pub foes: crate::world::foes::Foes,
    /// The share of the lamps' light that each part leaves.
    dimmers: Vec<(Handle<Node>, f32)>,
    /// Each rule's gravity, grip, speed and noise.
    rules: Vec<(Handle<Node>, [f32; 4])>,
    /// Each rule's share of the banner.
    banners: Vec<(Handle<Node>, String)>,
    numbered: u32,
}

/// Far beyond the numbers of a level's exit and chests.
const FIRST_NUMBER: u32 = 1000;

impl Parts {
    /// The share of the lamps' light that all parts together leave.
    pub fn lamps(&self) -> f32 {
        self.dimmers.iter().map(|&(_, share)| share).product()
    }

    /// For a lock, in the order in which they appear.
    fn next_number(&mut self) -> u32 {
        self.numbered += 1;
        FIRST_NUMBER + self.numbered
    }
}

impl crate::world::play::Play {
    /// Says what share of the lamps' light one node leaves. The shares of all are multiplied.
    pub(crate) fn dim_lamps(&mut self, by: Handle<Node>, share: f32) {
        let dimmers = &mut self.world.parts.dimmers;
        dimmers.retain(|&(node, _)| node != by);
        dimmers.push((by, share));
        self.stage.set_lamps(self.world.parts.lamps());
    }
}
