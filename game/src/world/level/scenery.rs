//! Gathers what never moves into merged meshes, one static body and a light map.

use super::stamp::is_fixed;
use super::{fold, Palette, Stamp};
use crate::drawing::Backdrop;
use crate::world::prelude::*;
use fyrox::scene::rigidbody::RigidBodyBuilder;
use rules::ai::walking::Terrain;
use rules::level::grid::Grid;
use rules::level::lighting::{Light, LightMap};
use rules::level::solid::Solid;

/// Metres. Boxes whose faces are closer than this touch.
const TOUCH: f32 = 0.002;

/// An upright box collider, which may grow to take in its neighbours.
struct Block<'a> {
    collider: &'a Collider,
    low: Vector3<f32>,
    high: Vector3<f32>,
}

pub struct Scenery<'a> {
    pub backdrop: Backdrop,
    blocks: Vec<Block<'a>>,
    colliders: Vec<(Collider, Isometry3<f32>)>,
    lights: Vec<Light>,
    furniture: Vec<Solid>,
}

fn standing(position: Vector3<f32>, heading: f32) -> Isometry3<f32> {
    Isometry3::from_parts(position.into(), turned(heading))
}

impl<'a> Scenery<'a> {
    pub fn new(grid: &Grid, wall_height: f32, palette: &Palette) -> Self {
        Self {
            backdrop: Backdrop::new(grid.clone(), wall_height, palette.clone()),
            blocks: Vec::new(),
            colliders: Vec::new(),
            lights: Vec::new(),
            furniture: Vec::new(),
        }
    }

    /// Adds a prefab. One that is alive is instantiated whole, and its root is returned.
    pub fn place(
        &mut self,
        tick: &mut Tick,
        stamp: &'a Stamp,
        at: Vector3<f32>,
        heading: f32,
    ) -> Handle<Node> {
        let place = standing(at, heading);
        self.add_colliders(stamp, place);
        if stamp.is_alive {
            let root = tick.spawn(&stamp.prefab, at, turned(heading));
            let graph = &tick.scene.graph;
            let is_copied =
                |node: &Node| node.cast().is_some_and(|collider| is_fixed(graph, collider));
            let copied: Vec<_> = graph
                .traverse_iter(root)
                .filter(|(_, node)| is_copied(node))
                .map(|(handle, _)| handle)
                .collect();
            tick.scene.graph.remove_nodes(&copied);
            return root;
        }
        stamp.add_effects(tick, &place.to_homogeneous());
        for (shape, paint, own) in &stamp.surfaces {
            self.backdrop.add(shape, paint, &(place.to_homogeneous() * own));
        }
        for light in &stamp.lights {
            let at = place * Point3::from(at_height(light.at, 0.0));
            let colour =
                Vector3::from(light.colour).component_mul(&self.backdrop.palette.lamp.as_frgb());
            self.lights.push(Light { at: on_floor(at.coords), colour: colour.into(), ..*light });
        }
        Handle::NONE
    }

    /// Floor and ceiling run on under the walls, so that their colliders join into one.
    pub(crate) fn lay_shell(&mut self, tick: &mut Tick, [floor, ceiling, wall]: [&'a Stamp; 3]) {
        let grid = self.backdrop.grid.clone();
        for cell in grid.open.cells() {
            for stamp in [floor, ceiling].into_iter().chain((!grid.is_open(cell)).then_some(wall)) {
                self.place(tick, stamp, at_height(grid.centre(cell), 0.0), 0.0);
            }
        }
    }

    /// Fixed colliders all go on one body that is not turned, even those of a whole instance: the
    /// engine misreads the rotation of a body that is turned half way round.
    fn add_colliders(&mut self, stamp: &'a Stamp, place: Isometry3<f32>) {
        for (collider, own) in &stamp.colliders {
            let place = place * own;
            match collider.shape() {
                ColliderShape::Cuboid(cuboid) if place.rotation.angle() < 1e-3 => {
                    let (centre, half) = (place.translation.vector, cuboid.half_extents);
                    self.blocks.push(Block { collider, low: centre - half, high: centre + half });
                }
                _ => self.colliders.push((collider.clone(), place)),
            }
        }
    }

    /// Like [`Scenery::place`], for something in an open cell: it is walked round and casts shade.
    pub fn furnish(
        &mut self,
        tick: &mut Tick,
        stamp: &'a Stamp,
        at: Vector3<f32>,
        heading: f32,
    ) -> Handle<Node> {
        self.furniture.extend(stamp.solids(standing(at, heading)));
        self.place(tick, stamp, at, heading)
    }

    /// What is walked round and casts shade, for something that has been placed in parts.
    pub(crate) fn add_solids(&mut self, solids: &[Solid]) {
        self.furniture.extend(solids);
    }

    pub fn finish(mut self, tick: &mut Tick, thoroughfares: &Grid) {
        let graph = &mut tick.scene.graph;
        let body = RigidBodyBuilder::new(BaseBuilder::new().with_name("Scenery"))
            .with_body_type(RigidBodyType::Static)
            .build(graph);
        graph.link_nodes(body, tick.play.world.root);
        let blocks = join(join(self.blocks, 0, 2), 2, 0).into_iter().map(|block| {
            let (mut collider, half) = (block.collider.clone(), (block.high - block.low) / 2.0);
            collider.set_shape(ColliderShape::cuboid(half.x, half.y, half.z));
            (collider, Isometry3::from(block.low + half))
        });
        for (collider, place) in self.colliders.into_iter().chain(blocks) {
            let node = graph.add_node(Node::new(collider));
            graph[node]
                .local_transform_mut()
                .set_position(place.translation.vector)
                .set_rotation(place.rotation);
            graph.link_nodes(node, body);
        }

        let (world, grid) = (&mut tick.play.world, &self.backdrop.grid);
        world.settling = Some(SettlingBody { body: body.to_base(), updates: 0 });
        world.terrain = Terrain::new(grid, thoroughfares.clone(), &self.furniture);
        world.light = LightMap::bake(grid, &self.lights, &self.furniture);
        self.backdrop.set_light(&world.light);
        tick.play.stage.show(Some(self.backdrop));
    }
}

/// A new level's static body, whose colliders need their nodes only until the physics has them.
pub(crate) struct SettlingBody {
    body: Handle<Node>,
    updates: u32,
}

impl SettlingBody {
    /// The physics takes the body in one update, and some of its colliders only in the next.
    const UPDATES: u32 = 3;

    pub fn update(tick: &mut Tick) {
        let settled = tick.play.world.settling.take_if(|it| {
            it.updates += 1;
            it.updates > Self::UPDATES
        });
        let graph = &mut tick.scene.graph;
        let Some(body) = settled.and_then(|it| graph.try_get_node(it.body).ok()) else { return };
        // A ray takes a collider with no node to be solid.
        let is_sensor = |&it: &Handle<Node>| graph[it].cast().is_some_and(Collider::is_sensor);
        for solid in Vec::from_iter(body.children().split(is_sensor).map(<[_]>::to_vec)) {
            fold(graph, &solid);
        }
    }
}

/// Joins copies of one collider that touch end to end along an axis. The engine spends time on
/// every collider in every update, and a maze has thousands before joining.
fn join(mut blocks: Vec<Block>, along: usize, across: usize) -> Vec<Block> {
    let row = |block: &Block| {
        let edges = [block.low[across], block.high[across], block.low.y];
        edges.map(|metres| (metres / TOUCH).round() as i32)
    };
    blocks.sort_by(|a, b| row(a).cmp(&row(b)).then(a.low[along].total_cmp(&b.low[along])));
    blocks.dedup_by(|next, run| {
        let joins = std::ptr::eq(next.collider, run.collider)
            && row(next) == row(run)
            && (next.low[along] - run.high[along]).abs() < TOUCH;
        if joins {
            run.high[along] = next.high[along];
        }
        joins
    });
    blocks
}
