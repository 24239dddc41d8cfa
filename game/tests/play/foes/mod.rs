//! Seals, their wearers, and the Examiner.

mod examiner;
pub mod seals;

use crate::rig::{files, launch, Rig};
use backrooms::world::entities::Entity;
use backrooms::world::prelude::*;

pub fn called(rig: &mut Rig, name: &str) -> Option<Handle<Node>> {
    let bodies: Vec<_> = rig.play().world.foes.iter().map(|foe| foe.body).collect();
    let graph = &rig.scene().graph;
    let is_it = |entity: &Entity| *entity.name == name;
    bodies.into_iter().find(|&body| graph.try_get_script_of(body).is_ok_and(is_it))
}

/// Takes out every entity but one. The director stays.
fn keep_only(rig: &mut Rig, kept: Handle<Node>) {
    let foes = &mut rig.play().world.foes;
    for foe in foes.extract_if(.., |foe| foe.body != kept).collect::<Vec<_>>() {
        rig.scene().graph.remove_node(foe.body);
    }
}

/// Puts an entity down a lane from the player, who looks at it.
fn confront(rig: &mut Rig, body: Handle<Node>, metres: f32) {
    let (from, way) = rig.lane();
    rig.scene().graph[body].set_position(at_height(from + way * metres, 0.0));
    rig.move_to(at_height(from, 0.0));
    let centre = rig.foe(body).unwrap().centre;
    rig.aim_at(centre);
    rig.wait(0.1);
}

/// A level with nothing on it but a wearer, 9 m ahead.
fn facing(seed: u64, level: u32, name: &str) -> (Rig, Handle<Node>) {
    let mut rig = Rig::start(files(), launch(seed, level));
    let body = called(&mut rig, name).expect(name);
    let wearer = rig.foe(body).unwrap();
    rig.play().world.foes.retain(|foe| foe.body != body);
    rig.clear();
    rig.play().world.foes.push(wearer);
    rig.wait(0.3);
    confront(&mut rig, body, 9.0);
    (rig, body)
}
