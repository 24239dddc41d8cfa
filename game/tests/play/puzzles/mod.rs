//! Vaults, puzzle rooms and the levels' rules.

mod levels;
mod rooms;
mod vaults;

use crate::editing::named;
use crate::rig::Rig;
use backrooms::world::kit::Sign;
use backrooms::world::prelude::*;

/// What the first sign at or below a node says.
fn read(rig: &mut Rig, node: Handle<Node>) -> String {
    let sign = rig.scene().graph.find_map(node, &mut |it| it.try_get_script::<Sign>());
    sign.unwrap().1.text.to_string()
}

fn node(rig: &mut Rig, name: &str) -> Handle<Node> {
    named(&rig.scene().graph, name)
}

pub fn sign(rig: &mut Rig, name: &str) -> String {
    let node = node(rig, name);
    read(rig, node)
}

/// Stands in front of a node, and looks at it.
fn face(rig: &mut Rig, name: &str, metres: f32) {
    let node = node(rig, name);
    let node = &rig.scene().graph[node];
    let (at, out) = (node.global_position(), node.look_vector().normalize());
    rig.move_to(at_height(on_floor(at + out * metres), 0.0));
    rig.aim_at(at);
    rig.wait(0.1);
}

/// A level with nothing in it that can hurt.
fn peaceful(seed: u64, level: u32) -> Rig {
    let mut rig = Rig::empty(seed, level);
    rig.play().settings.peaceful = true;
    rig.wait(0.1);
    rig
}

fn has(rig: &mut Rig, name: &str) -> bool {
    rig.scene().graph.find_by_name_from_root(name).is_some()
}

pub fn rebuild(rig: &mut Rig, maths: bool, classic: bool) {
    let play = rig.play();
    (play.run.maths, play.run.classic, play.needs_building) = (maths, classic, true);
    rig.wait(0.2);
}
