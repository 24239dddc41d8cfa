//! Particles, sprites and lights: drawn, still when the world is, and within the flash limit.

use super::{look_ahead, sight, toggle_pause};
use crate::editing::{save, Editor};
use crate::rig::{files, launch, Rig};
use crate::settings::choose;
use backrooms::host::headless::STEP;
use backrooms::world::items::Puff;
use backrooms::world::prelude::*;
use fyrox::core::math::curve::{Curve, CurveKey, CurveKeyKind};
use fyrox::generic_animation::track::TrackBinding;
use fyrox::scene::animation::prelude::*;
use fyrox::scene::light::{point::PointLightBuilder, spot::SpotLightBuilder, BaseLightBuilder};
use fyrox::scene::particle_system::emitter::{
    base::BaseEmitterBuilder, sphere::SphereEmitterBuilder,
};
use fyrox::scene::particle_system::{ParticleSystem, ParticleSystemBuilder};
use fyrox::scene::{base::BaseBuilder, sprite::SpriteBuilder};

/// Ten particles that last a second, once. They are too small to be thinned.
fn burst() -> Node {
    let emitter = BaseEmitterBuilder::new()
        .with_max_particles(10)
        .with_spawn_rate(120)
        .with_size_range(0.01..0.02)
        .with_lifetime_range(1.0..1.01)
        .resurrect_particles(false);
    ParticleSystemBuilder::new(BaseBuilder::new())
        .with_emitters(vec![SphereEmitterBuilder::new(emitter).with_radius(0.2).build()])
        .with_acceleration(Vector3::zeros())
        .build_node()
}

fn sprite() -> Node {
    SpriteBuilder::new(BaseBuilder::new()).with_size(1.0).build_node()
}

fn spot() -> Node {
    SpotLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new())).build_node()
}

fn put(rig: &mut Rig, mut node: Node, ahead: Vector3<f32>) -> Handle<Node> {
    node.set_position(ahead + Vector3::y());
    let graph = &mut rig.scene().graph;
    let node = graph.add_node(node);
    graph.update_hierarchical_data_for_descendants(node);
    node
}

#[test]
fn living_particles_are_drawn_and_they_and_lifetimes_wait_for_the_world() {
    let rig = &mut Rig::empty(2, 30);
    let ahead = look_ahead(rig);
    let [particles, sprite] = [burst(), sprite()].map(|node| put(rig, node, ahead));
    rig.scene().graph[sprite].set_lifetime(Some(1.0));
    rig.wait(0.3);
    toggle_pause(rig);
    let paused = sight(rig, particles).corners;
    assert!((36..=44).contains(&paused.len()), "{} corners", paused.len());
    rig.wait(2.0);
    assert_eq!(sight(rig, particles).corners, paused);
    let corners = sight(rig, sprite).corners;
    assert!(((corners[2] - corners[0]).norm_squared() - 2.0).abs() < 1e-3, "a square metre");
    toggle_pause(rig);
    rig.wait(0.6);
    assert!(sight(rig, particles).corners.is_empty() && !rig.scene().graph.is_valid_handle(sprite));
}

#[test]
fn a_lamp_with_effects_is_baked_as_before_and_has_them() {
    let (files, path) = (files(), "data/prefabs/world/lamp.rgs");
    let mut lamp = Editor::open(&files).load(path);
    for node in [burst(), sprite(), spot()] {
        lamp.graph.add_node(node);
    }
    save(&files, path, lamp);
    let rig = &mut Rig::start(files, launch(2, 1));
    assert!(rig.play().world.light.to_bytes() == Rig::empty(2, 1).play().world.light.to_bytes());
    let graph = &rig.scene().graph;
    let count = |is: fn(&Node) -> bool| graph.linear_iter().filter(|node| is(node)).count();
    let systems = count(|node| node.cast::<ParticleSystem>().is_some());
    assert!(systems > 5 && systems == count(Node::is_spot_light), "{systems}");
}

/// Has a clip show and hide a node ten times a second.
fn strobe(rig: &mut Rig, node: Handle<Node>) {
    let mut values = TrackDataContainer::new(TrackValueKind::Real);
    let keys = [(0.0, 1.0), (0.05, 0.0), (0.1, 0.0)]
        .map(|(time, on)| CurveKey::new(time, on, CurveKeyKind::Constant));
    values.curves_mut()[0] = Curve::from(keys.to_vec());
    let visibility =
        ValueBinding::Property { name: "base.visibility".into(), value_type: ValueType::Bool };
    let visibility = match rig.scene().graph[node].is_sprite() {
        true => visibility,
        false => ValueBinding::Property {
            name: "base_light.intensity".into(),
            value_type: ValueType::F32,
        },
    };
    let (mut clip, mut clips) = (Animation::default(), AnimationContainer::new());
    clip.add_track_with_binding(TrackBinding::new(node), Track::new(values, visibility));
    clip.fit_length_to_content();
    clips.add(clip);
    let player = AnimationPlayerBuilder::new(BaseBuilder::new())
        .with_animations(clips)
        .build(&mut rig.scene().graph);
    rig.scene().graph.link_nodes(player, node);
}

/// How often `level` rises by over a tenth in one update, in four seconds.
fn rises(rig: &mut Rig, mut level: impl FnMut(&mut Rig) -> f32) -> usize {
    let levels: Vec<_> = (0..270)
        .map(|_| {
            rig.wait(STEP);
            level(rig)
        })
        .collect();
    levels[30..].windows(2).filter(|two| two[1] - two[0] > 0.1).count()
}

#[test]
fn clips_puffs_and_the_lamps_keep_to_the_flash_limit() {
    for allowed in [3..=10, 0..=0] {
        let rig = &mut Rig::empty(2, 30);
        if *allowed.end() == 0 {
            choose(rig, "Comfort", &["Choice1", "Choice2"]);
        }
        let ahead = look_ahead(rig);
        let point = PointLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new())).build_node();
        for node in [point, spot(), sprite()] {
            let node = put(rig, node, ahead);
            strobe(rig, node);
            let flashes = rises(rig, |rig| {
                let seen = sight(rig, node);
                let tint = rig.scene().graph[node].try_get_script::<backrooms::drawing::Tint>();
                let glow =
                    f32::from(!seen.corners.is_empty()) * tint.map_or(1.0, |tint| tint.opacity);
                glow + seen.lights.iter().map(|light| light.max()).sum::<f32>()
            });
            assert!(allowed.contains(&flashes), "{flashes} flashes");
            rig.scene().graph.remove_node(node);
        }

        let (mut update, mut last) = (0, Handle::NONE);
        let flashes = rises(rig, |rig| {
            update += 1;
            let shows = rig.scene().graph.try_get_node(last).is_ok_and(|puff| puff.visibility());
            if update % 8 == 0 {
                let (mut node, mut puff) = (sprite(), Puff::default());
                (*puff.life, *puff.growth) = (0.05, 1.0);
                node.add_script(puff);
                last = put(rig, node, ahead);
            }
            f32::from(shows)
        });
        assert!(allowed.contains(&flashes), "{flashes} puffs");

        let flashes = rises(rig, |rig| {
            update += 1;
            let stage = &rig.play().stage;
            let shown = stage.lamps();
            stage.set_lamps(f32::from(update % 8 < 4));
            shown
        });
        assert!(allowed.contains(&flashes), "the lamps came on {flashes} times");
    }
}

#[test]
fn a_dense_cloud_is_drawn_with_fewer_particles_and_a_sparse_one_with_all() {
    let rig = &mut Rig::empty(2, 30);
    let ahead = look_ahead(rig);
    for (size, drawn) in [(0.01, 88..=92), (0.5, 30..=40)] {
        let emitter =
            BaseEmitterBuilder::new().with_spawn_rate(120).with_size_range(size..size * 1.1);
        let cloud = ParticleSystemBuilder::new(BaseBuilder::new())
            .with_emitters(vec![SphereEmitterBuilder::new(emitter).build()])
            .with_acceleration(Vector3::zeros());
        let cloud = put(rig, cloud.build_node(), ahead);
        rig.wait(0.75);
        let quads = sight(rig, cloud).corners.len() / 4;
        assert!(drawn.contains(&quads), "{quads} of size {size}");
    }
}
