//! What a script works with during one update.

use crate::world::entities::Hit;
use crate::world::play::{Lock, Play};
use crate::world::prelude::*;
use crate::world::tuning::tune_below;

use fyrox::script::ScriptMessageSender;
use rules::player::reach::{Kind, Usable};

pub struct Tick<'a> {
    pub play: &'a mut Play,
    pub scene: &'a mut Scene,
    /// The node that carries the script.
    pub node: Handle<Node>,
    pub dt: f32,
    pub messages: &'a ScriptMessageSender,
}

impl Tick<'_> {
    /// Runs `update`, unless the world stands still.
    pub fn run(ctx: &mut ScriptContext, update: impl FnOnce(&mut Tick)) -> GameResult {
        // Fyrox hands a script nothing but its plugin, so this one import goes the wrong way.
        let play = ctx.plugins.of_type_mut().and_then(crate::host::Game::play_mut);
        if let Some(play) = play.filter(|play| !play.frozen) {
            let (node, dt, messages) = (ctx.handle, ctx.dt * play.aids.pace(), ctx.message_sender);
            update(&mut Tick { play, scene: ctx.scene, node, dt, messages });
        }
        Ok(())
    }

    /// Where this script's node is.
    pub fn position(&self) -> Vector3<f32> {
        self.position_of(self.node)
    }

    pub fn position_of(&self, node: Handle<Node>) -> Vector3<f32> {
        self.scene.graph.try_get_node(node).map_or(Vector3::zeros(), |node| node.global_position())
    }

    pub fn part(&mut self, part: Handle<Node>) -> Option<&mut Node> {
        self.scene.graph.try_get_node_mut(part).ok()
    }

    /// Instantiates a prefab in the level, or its stand-in, and returns the instance's root.
    pub fn spawn(
        &mut self,
        prefab: &Option<ModelResource>,
        position: Vector3<f32>,
        rotation: UnitQuaternion<f32>,
    ) -> Handle<Node> {
        self.spawn_under(self.play.world.root, prefab, position, rotation)
    }

    /// Like [`Tick::spawn`], at a place relative to `parent`.
    pub fn spawn_under(
        &mut self,
        parent: Handle<Node>,
        prefab: &Option<ModelResource>,
        position: Vector3<f32>,
        rotation: UnitQuaternion<f32>,
    ) -> Handle<Node> {
        let prefab = self.play.content.stand_in(prefab).unwrap_or(prefab);
        let Some(prefab) = prefab.as_ref().filter(|_| self.scene.graph.is_valid_handle(parent))
        else {
            return Handle::NONE;
        };
        let root = prefab.instantiate(self.scene);
        let graph = &mut self.scene.graph;
        graph[root].local_transform_mut().set_position(position).set_rotation(rotation);
        // A room's entity comes back from a copy, which no saved file reaches.
        tune_below(&self.play.content.tweaks, graph, root);
        graph.link_nodes(root, parent);
        graph.update_hierarchical_data_for_descendants(root);
        root
    }

    /// The first script of a type at or below `root`.
    pub fn script_in<T: ScriptTrait>(&mut self, root: Handle<Node>) -> Option<&mut T> {
        let graph = &mut self.scene.graph;
        let (node, _) = graph.find(root, &mut |node| node.has_script::<T>())?;
        graph.try_get_script_of_mut(node).ok()
    }

    pub fn remove(&mut self, node: Handle<Node>) {
        if self.scene.graph.is_valid_handle(node) {
            self.scene.graph.remove_node(node);
        }
    }

    /// Removes the prefab instance that this script belongs to, wherever in it the script sits.
    pub fn remove_instance(&mut self) {
        let graph = &self.scene.graph;
        let prefab = graph[self.node].resource();
        let is_root =
            &mut |node: &Node| node.is_resource_instance_root() && node.resource() == prefab;
        self.remove(graph.find_up(self.node, is_root).map_or(self.node, |(root, _)| root));
    }

    /// For something that has just appeared: a light in it is a flash. False if that has been
    /// refused, and the light put out.
    pub fn light_up(&mut self) -> bool {
        let nodes = self.scene.graph.traverse_iter(self.node);
        let lights: Vec<_> = nodes
            .filter(|(_, node)| node.is_point_light() || node.is_spot_light())
            .map(|(h, _)| h)
            .collect();
        let allowed = lights.is_empty() || self.play.flashes.ask();
        for light in lights.into_iter().filter(|_| !allowed) {
            self.scene.graph[light].set_visibility(false);
        }
        allowed
    }

    /// Lets the use key act on this script's node.
    pub fn offer(&mut self, kind: Kind, reach: f32, number: u32) {
        let position = self.position();
        let usable = Usable { kind, at: on_floor(position), reach };
        self.play.world.locks.push(Lock { node: self.node, usable, height: position.y, number });
    }

    /// Damage that the player does to an entity.
    pub fn hit(&mut self, body: Handle<Node>, damage: f32) {
        self.hit_from(body, damage, Some(self.play.world.player.feet.at));
    }

    /// With no place, it is a blast, which no shield stops.
    pub fn hit_from(&mut self, body: Handle<Node>, damage: f32, from: Option<Point>) {
        self.messages.send_to_target(body, Hit { damage, from });
        self.play.events.push(Event::HitLanded);
    }

    /// Shows or hides a node. True if that has changed it.
    pub fn show(&mut self, node: Handle<Node>, shown: bool) -> bool {
        let differing = self.part(node).filter(|node| node.visibility() != shown);
        differing.map(|node| node.set_visibility(shown)).is_some()
    }
}

/// Makes scripts of types that have an `update`, which runs unless the world stands still. One that
/// `hears` a kind of message is handed each, to act on in its next update.
macro_rules! updated {
    ($($script:ty $(: $(hears $kind:ty => $hear:expr);+)?),+) => {$(
        impl ScriptTrait for $script {
            fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
                Tick::run(ctx, |tick| self.update(tick))
            }
            $(
                fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
                    $(ctx.message_dispatcher.subscribe_to::<$kind>(ctx.handle);)+
                    Ok(())
                }

                fn on_message(
                    &mut self,
                    message: &mut dyn fyrox::script::ScriptMessagePayload,
                    _: &mut fyrox::script::ScriptMessageContext,
                ) -> GameResult {
                    $(
                        let hear: fn(&mut Self, &$kind) = $hear;
                        message.downcast_ref().into_iter().for_each(|message| hear(self, message));
                    )+
                    Ok(())
                }
            )?
        }
    )+};
}
pub(crate) use updated;
