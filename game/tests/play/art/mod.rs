//! What a designer's own models and effects do in play.

mod bodies;
mod clips;
mod effects;
mod models;
mod odd_models;
mod worm;

use crate::rig::Rig;
use backrooms::drawing::Sighting;
use backrooms::input::Intents;
use backrooms::world::prelude::*;

/// Looks down a lane, and gives the place 4 m ahead.
fn look_ahead(rig: &mut Rig) -> Vector3<f32> {
    let (from, way) = rig.lane();
    rig.move_to(at_height(from, 0.0));
    rig.aim_at(at_height(from + way * 4.0, 1.0));
    rig.wait(0.1);
    at_height(from + way * 4.0, 0.0)
}

fn sight(rig: &mut Rig, node: Handle<Node>) -> Sighting {
    rig.play().stage.clone().sight_of(&rig.scene().graph, node).unwrap()
}

fn toggle_pause(rig: &mut Rig) {
    let was = rig.play().frozen;
    rig.tap(Intents { back: true, ..Intents::default() });
    rig.wait(0.5);
    assert_ne!(rig.play().frozen, was);
}
