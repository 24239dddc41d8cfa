//! The bodies that the game comes with.

use super::look_ahead;
use crate::rig::Rig;
use backrooms::world::art::EntityClips;
use backrooms::world::entities::{Entity, Limb, ScareFace};
use backrooms::world::prelude::*;
use fyrox::resource::model::{Model, ModelResourceExtension};
use fyrox::scene::mesh::Mesh;

fn pose(rig: &mut Rig, body: Handle<Node>) -> Vec<Matrix4<f32>> {
    let graph = &rig.scene().graph;
    let surfaces = graph.traverse_iter(body).filter_map(|(_, node)| node.cast::<Mesh>());
    let bones = surfaces.flat_map(Mesh::surfaces).flat_map(|surface| surface.bones());
    bones.map(|&bone| graph[bone].local_transform().matrix()).collect()
}

#[test]
fn each_type_has_a_small_skinned_body_every_clip_and_a_face_of_its_own() {
    let mut rig = Rig::empty(2, 1);
    let mut faces = Vec::new();
    for entity in &rig.play().content.clone().entities {
        let (prefab, name) = (entity.prefab.clone().unwrap(), entity.script.name.as_str());
        let prefab = prefab.data_ref();
        let graph = &prefab.get_scene().graph;
        let meshes = graph.linear_iter().filter_map(|node| node.cast::<Mesh>());
        let skins = meshes.flat_map(Mesh::surfaces).filter(|surface| !surface.bones().is_empty());
        let sizes = skins.map(|it| (it.data().data_ref().geometry_buffer.len(), it.bones().len()));
        let (triangles, bones) = sizes.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1.max(it.1)));
        assert!((1500..=2100).contains(&triangles) && bones <= 24, "{name}: {triangles}, {bones}");

        let clips = graph.linear_iter().find_map(|node| node.try_get_script::<EntityClips>());
        let EntityClips { stand, walk, run, warn, strike, hit, die, head, .. } = clips.expect(name);
        assert!(
            [stand, walk, run, warn, strike, hit, die].iter().all(|it| !it.is_empty()),
            "{name}"
        );
        assert_eq!(graph[**head].name(), "Head", "{name}");

        let face = ScareFace::likeness(&entity.script, graph, graph.root());
        assert!(faces.iter().all(|&skin| skin != face.skin), "{name}");
        faces.push(face.skin);
    }
}

#[test]
fn a_body_moves_only_while_it_may_be_seen_and_its_head_follows_the_player() {
    let mut rig = Rig::empty(2, 1);
    let ahead = look_ahead(&mut rig);
    let body = rig.spawn("Snatcher", on_floor(ahead), |entity| entity.asleep = true);
    rig.wait(0.2);
    let unseen = pose(&mut rig, body);
    rig.wait(0.3);
    assert!(!unseen.is_empty() && pose(&mut rig, body) == unseen);
    rig.play().stage.watch_all();
    rig.wait(0.3);
    assert!(pose(&mut rig, body) != unseen);

    let (from, way) = rig.lane();
    for side in [-1.0, 1.0] {
        rig.move_to(at_height(from + way * 2.0 + way.right() * side * 1.5, 0.0));
        rig.wait(0.6);
        let eye = rig.play().world.player.eye;
        let graph = &rig.scene().graph;
        let (_, head) = graph.find_by_name(body, "Head").unwrap();
        let turned = graph.global_rotation(head.parent()) * **head.local_transform().pre_rotation();
        let unturned = graph.global_rotation(head.parent());
        let look = turned * unturned.inverse() * at_height(way * -1.0, 0.0);
        let off = look.angle(&(eye - head.global_position()));
        assert!(off < 0.15, "{side}: it looks {off} rad past the player");
    }
}

#[test]
fn the_mannequin_walks_on_limb_scripts() {
    let mut rig = Rig::empty(2, 1);
    let ahead = look_ahead(&mut rig);
    let prefab = rig.engine.resource_manager.request::<Model>("data/prefabs/parts/mannequin.rgs");
    let prefab = fyrox::core::futures::executor::block_on(prefab).unwrap();
    let body = prefab.instantiate_at(rig.scene(), ahead, UnitQuaternion::identity());
    rig.scene().graph.try_get_script_of_mut::<Entity>(body).unwrap().place(0, 0.0);
    let (leg, node) = rig.scene().graph.find_by_name(body, "Left leg").unwrap();
    assert!(node.has_script::<Limb>());
    let rest = **node.local_transform().rotation();
    let swings =
        |rig: &mut Rig| rig.scene().graph[leg].local_transform().rotation().angle_to(&rest) > 0.2;
    rig.until(10.0, swings).expect("its leg swings");
}
