//! Warns of what the editor shows and the game will not draw or obey.

use super::{resources_of, Checker};
use crate::files::usage::{is_kind, IMPORTS};
use crate::files::Fault;
use crate::world::content::read_prefab;
use crate::world::entities::Entity;
use crate::world::items::Item;
use crate::world::player::Player;
use crate::world::prelude::*;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::material::MaterialResource;
use fyrox::scene::animation::{absm::AnimationBlendingStateMachine, Animation, AnimationPlayer};
use fyrox::scene::light::{directional::DirectionalLight, point::PointLight, spot::SpotLight};
use fyrox::scene::node::NodeTrait;
use fyrox::scene::sound::{listener::Listener, Sound};
use fyrox::scene::{camera::Camera, decal::Decal, navmesh::NavigationalMesh, terrain::Terrain};
use fyrox::scene::{joint::Joint, mesh::Mesh, pivot::Pivot, ragdoll::Ragdoll};
use fyrox::scene::{particle_system::ParticleSystem, probe::ReflectionProbe, sprite::Sprite};
use std::ops::RangeInclusive;

const OWN_SHADER: &str = "data/shaders/surface.shader";
/// Metres along the longest side. A model from a program that counts in centimetres is outside.
const ENTITY_SIZES: RangeInclusive<f32> = 0.1..=12.0;
const ITEM_SIZES: RangeInclusive<f32> = 0.02..=4.0;
const OTHER_SIZES: RangeInclusive<f32> = 0.01..=60.0;

impl Checker<'_> {
    pub(super) fn find_ignored(&self, path: &str, prefab: &Option<ModelResource>) -> Vec<Fault> {
        // No other prefab may be locked while this one is, since it may be this one.
        let (mut used, is_wrapped) = (Vec::new(), self.is_wrapped(path));
        let found = read_prefab(prefab, |graph| {
            let at = |node: &Node, problem| Fault::in_file(path, problem).at_node(node.name());
            let mut found = Vec::from_iter(settings(graph).map(|p| Fault::in_file(path, p)));
            for node in graph.linear_iter().filter(|node| node.is_globally_enabled()) {
                // A node of another prefab is named there.
                if node.resource().is_none() {
                    let problems = unheeded(graph, node).into_iter().chain(unheeded_parts(node));
                    found.extend(problems.map(|problem| at(node, problem.into())));
                    used.extend(
                        resources_of(node).into_iter().map(|file| (node.name_owned(), file)),
                    );
                }
            }
            // What an imported model measures shows only in the prefab that scales it.
            if !is_wrapped {
                found.extend(odd_size(graph).map(|(node, problem)| at(node, problem)));
            }
            found
        });
        let mut found = found.unwrap_or_default();
        // Once for each material, however many meshes share it.
        let mut seen = Vec::new();
        for (node, file) in used {
            let Some(material) = file.try_cast().filter(|material| !seen.contains(material)) else {
                continue;
            };
            seen.push(material.clone());
            let problems = self.undrawn(&material).into_iter();
            found.extend(problems.map(|problem| Fault::in_file(path, problem).at_node(&node)));
        }
        found
    }

    fn is_wrapped(&self, path: &str) -> bool {
        let instances = |(_, prefab): (_, Option<ModelResource>)| {
            let sources =
                |graph: &Graph| Vec::from_iter(graph.linear_iter().flat_map(|n| n.resource()));
            read_prefab(&prefab, sources).unwrap_or_default()
        };
        is_kind(path, IMPORTS)
            && self
                .prefabs()
                .flat_map(instances)
                .any(|source| *source.as_ref() == self.resources[path])
    }

    fn undrawn(&self, material: &MaterialResource) -> Vec<String> {
        let is_embedded = material.kind().is_embedded();
        let Some(material) = material.state().data_ref().cloned() else { return vec![] };
        let (mut problems, mut maps) = (Vec::new(), Vec::new());
        let shader = self.resources.iter().find(|(_, file)| *file == material.shader().as_ref());
        if let Some((shader, _)) = shader.filter(|(path, _)| *path != OWN_SHADER) {
            problems.push(format!("{shader} is not run: the game draws with its own shader"));
        }
        for (name, binding) in material.bindings() {
            let Some(texture) = binding.as_texture() else { continue };
            if !texture.is_ok() && is_embedded {
                let file = self.name_of(texture.as_ref());
                problems.push(format!("its {name} did not load: {file} is missing or broken"));
            } else if name.as_str() != "diffuseTexture" {
                maps.push(name.as_str());
            }
        }
        maps.sort();
        let advice = "the game draws only diffuseTexture";
        problems
            .extend((!maps.is_empty()).then(|| format!("has {}, but {advice}", maps.join(", "))));
        problems
    }
}

fn settings(graph: &Graph) -> impl Iterator<Item = &'static str> {
    let gravity = *graph.physics.gravity - Vector3::new(0.0, -9.81, 0.0);
    let settings = [
        (gravity.norm() > 0.001, "the scene's gravity is not obeyed: set it on a level"),
        (!*graph.physics.enabled, "the scene's physics is switched off, which is not obeyed"),
        (graph.lightmap().is_some(), "the scene's light map is not drawn: the game bakes its own"),
    ];
    settings.into_iter().filter_map(|(is_set, problem)| is_set.then_some(problem))
}

/// A kind of node that is not listed as working is warned of.
fn unheeded(graph: &Graph, node: &Node) -> Option<&'static str> {
    if is_any!(node, Pivot, Mesh, Sprite, ParticleSystem, PointLight, SpotLight, Sound)
        || is_any!(node, RigidBody, Joint, Ragdoll, AnimationPlayer, AnimationBlendingStateMachine)
    {
        None
    } else if is_any!(node, Collider) {
        let has_body = graph.try_get_of_type::<RigidBody>(node.parent()).is_ok();
        (!has_body).then_some("a collider does nothing unless it is directly below a rigid body")
    } else if is_any!(node, Camera, Listener) {
        let is_player = graph.linear_iter().any(|node| node.has_script::<Player>());
        (!is_player).then_some("only the player's camera and listener are used")
    } else if is_any!(node, DirectionalLight) {
        Some("a directional light is not drawn: use point or spot lights, or the palette's ambient")
    } else if is_any!(node, Decal) {
        Some("a decal is not drawn: use a quad with a transparent material")
    } else if is_any!(node, Terrain) {
        Some("a terrain is not drawn: import it as a mesh")
    } else if is_any!(node, ReflectionProbe) {
        Some("a reflection probe is not used: nothing in the game reflects")
    } else if is_any!(node, NavigationalMesh) {
        Some("a navigational mesh is not used: entities find their way round colliders")
    } else {
        Some("a 2D node is not drawn, and touches nothing in the game: use a 3D one")
    }
}

/// What is left out of a node whose kind works.
fn unheeded_parts(node: &Node) -> impl Iterator<Item = &'static str> {
    let player = node.cast::<AnimationPlayer>();
    let has_clip =
        |fits: fn(&Animation) -> bool| player.is_some_and(|p| p.animations().iter().any(fits));
    let parts = [
        (
            node.lod_group().is_some(),
            "its LOD group is not obeyed: every level of detail is drawn at once",
        ),
        (
            node.cast::<Mesh>().is_some_and(|mesh| !mesh.blend_shapes().is_empty()),
            "its blend shapes are not drawn: move it by bones",
        ),
        (
            node.cast::<SpotLight>().is_some_and(|light| light.cookie_texture_ref().is_some()),
            "its cookie texture is not drawn",
        ),
        (has_clip(|clip| !clip.signals().is_empty()), "nothing listens to its clips' signals"),
        (
            has_clip(|clip| clip.root_motion_settings_ref().is_some()),
            "its clips' root motion moves nothing",
        ),
    ];
    parts.into_iter().filter_map(|(is_set, problem)| is_set.then_some(problem))
}

/// The largest mesh, if it is too large, or if even it is too small.
fn odd_size(graph: &Graph) -> Option<(&Node, String)> {
    let sizes = graph.linear_iter().filter_map(|node| Some((node, size_of(graph, node.cast()?)?)));
    let (node, size) = sizes.max_by(|a, b| a.1.total_cmp(&b.1))?;
    let root = &graph[graph.root()];
    let usual = match (root.has_script::<Entity>(), root.has_script::<Item>()) {
        (true, _) => ENTITY_SIZES,
        (_, true) => ITEM_SIZES,
        _ => OTHER_SIZES,
    };
    let advice = "One unit is a metre: check its scale";
    (!usual.contains(&size)).then(|| (node, format!("is {size:.3} m across. {advice}")))
}

fn size_of(graph: &Graph, mesh: &Mesh) -> Option<f32> {
    let surface = mesh.surfaces().first().filter(|surface| surface.data_ref().is_ok())?;
    // A skinned mesh goes where its bones take it.
    let bone = surface.bones().first().and_then(|&bone| graph.try_get_node(bone).ok());
    let skinned = bone.map(|bone| bone.global_transform() * bone.inv_bind_pose_transform());
    let all_loaded = mesh.surfaces().iter().all(|surface| surface.data_ref().is_ok());
    let bounds = all_loaded.then(|| NodeTrait::local_bounding_box(mesh));
    let bounds = bounds.filter(AxisAlignedBoundingBox::is_valid)?;
    Some(bounds.transform(&skinned.unwrap_or(mesh.global_transform())).half_extents().max() * 2.0)
}
