//! Keeps what a clip brightens within the limit on flashes.

use crate::drawing::{light_of, Paint, Tint};
use crate::world::prelude::*;
use fyrox::scene::{
    light::spot::SpotLight, mesh::Mesh, particle_system::ParticleSystem, sprite::Sprite,
};

/// A sudden rise of this share of a thing's brightest is a flash.
const FLASH: f32 = 0.1;
/// The share of its brightest that it may gain in a second without that being one.
const GENTLE: f32 = 0.3;

/// Lets something dim as it likes, but brighten quickly only as a flash that has been granted.
#[derive(Clone, Copy, Debug)]
pub struct FlashLimit {
    shown: f32,
    brightest: f32,
    /// The rise that is under way has been granted.
    is_free: bool,
}

impl FlashLimit {
    pub fn new(level: f32) -> Self {
        Self { shown: level, brightest: level, is_free: false }
    }

    /// How bright it may be now.
    pub fn follow(&mut self, wanted: f32, dt: f32, may_flash: impl FnOnce() -> bool) -> f32 {
        self.brightest = self.brightest.max(wanted);
        self.is_free &= wanted >= self.shown;
        self.is_free =
            self.is_free || (wanted - self.shown > FLASH * self.brightest && may_flash());
        let most = if self.is_free { wanted } else { self.shown + GENTLE * self.brightest * dt };
        self.shown = wanted.min(most);
        self.shown
    }
}

/// A light, or something that glows, which a clip can change.
pub struct LimitedGlow {
    pub node: Handle<Node>,
    /// Itself, and the nodes above it that clips change.
    chain: Vec<Handle<Node>>,
    limit: FlashLimit,
    share: f32,
}

impl LimitedGlow {
    /// All that shine at or below the nodes that a player's clips change.
    pub fn all(graph: &Graph, changed: &[Handle<Node>]) -> Vec<Self> {
        let above = |node| {
            std::iter::successors(Some(node), |&node| {
                graph.try_get_node(node).ok().map(|it| it.parent())
            })
        };
        let topmost = changed.iter().filter(|&&node| {
            graph.is_valid_handle(node) && !above(node).skip(1).any(|it| changed.contains(&it))
        });
        let nodes = topmost.flat_map(|&node| graph.traverse_iter(node));
        let shines = |node: &Node| {
            node.is_point_light() || node.is_spot_light() || glowing_reach(node).is_some()
        };
        let glow = |(node, _)| {
            let chain: Vec<_> =
                above(node).filter(|it| *it == node || changed.contains(it)).collect();
            Self { node, limit: FlashLimit::new(level(graph, &chain)), chain, share: 1.0 }
        };
        nodes.filter(|(_, node)| shines(node)).map(glow).collect()
    }

    pub fn limit(&mut self, graph: &mut Graph, dt: f32, may_flash: impl FnOnce() -> bool) {
        let wanted = level(graph, &self.chain);
        let shown = self.limit.follow(wanted, dt, may_flash);
        let share = if wanted > 0.0 { shown / wanted } else { self.share };
        if std::mem::replace(&mut self.share, share) != share {
            Tint::change(graph, self.node, |tint| tint.opacity = share);
        }
    }
}

/// How much light the first node of a chain sends to the eye, in units of its own.
fn level(graph: &Graph, chain: &[Handle<Node>]) -> f32 {
    let luma = |colour: Vector3<f32>| colour.dot(&Vector3::new(0.3, 0.55, 0.15));
    let nodes = || chain.iter().filter_map(|&node| graph.try_get_node(node).ok());
    let Some(node) =
        nodes().next().filter(|_| nodes().all(|it| it.visibility() && it.is_enabled()))
    else {
        return 0.0;
    };
    let level = if let Some((colour, radius)) = node.cast().map(light_of) {
        luma(colour) * radius
    } else if let Some(spot) = node.cast::<SpotLight>() {
        let base = spot.base_light_ref();
        luma(base.color().as_frgb()) * base.intensity() * spot.distance() * spot.full_cone_angle()
    } else if let Some(sprite) = node.cast::<Sprite>() {
        luma(sprite.color().as_frgb()) * sprite.color().as_frgba().w * sprite.size().powi(2)
    } else {
        let size = nodes()
            .fold(Vector3::repeat(1.0), |size, it| size.component_mul(it.local_transform().scale()))
            .abs();
        size.x * size.y + size.y * size.z + size.z * size.x
    };
    level.max(0.0)
}

/// For a mesh, sprite or particle system that shows in the dark, about how many metres it reaches.
pub(crate) fn glowing_reach(node: &Node) -> Option<f32> {
    let shines = |material| Paint::of(material).shines();
    if let Some(mesh) = node.cast::<Mesh>() {
        let reach =
            || node.local_bounding_box().transform(&node.global_transform()).half_extents().max();
        mesh.surfaces().iter().any(|surface| shines(surface.material())).then(reach)
    } else if let Some(sprite) = node.cast::<Sprite>() {
        shines(sprite.material()).then(|| sprite.size() / 2.0)
    } else {
        let system = node.cast::<ParticleSystem>()?;
        let sizes = system.emitters.iter().map(|emitter| emitter.size_range().end);
        shines(system.texture_ref()).then(|| sizes.fold(0.0, f32::max))
    }
}
