//! Getting into a hiding place, staying in it, and getting out.

use crate::world::kit::Hideout;
use crate::world::play::{Lock, World};
use crate::world::prelude::*;
use rules::level::point::turn;
use rules::player::reach::{Kind, Usable};

/// Radians to either side of the view within which one can be used.
const FACED: f32 = 0.6;
/// Radians that the view can tip up or down in one.
const TIPPING: f32 = 0.3;
/// Seconds that getting in takes. Nothing else can be done in them.
const GETTING_IN: f32 = 0.5;
/// Metres from its front at which an entity that watched the player get in pulls them out.
const PULLING: f32 = 2.0;
/// Seconds after which one that has not come has forgotten.
const MEMORY: f32 = 20.0;

/// One stay in a hiding place.
#[derive(Clone, Debug)]
pub(super) struct Stay {
    place: Hideout,
    /// The height of the floor that it was entered from.
    floor: f32,
    /// The gravity scale that the body takes on the other side of the door.
    other_weight: f32,
    seconds: f32,
    watchers: Vec<Handle<Node>>,
    /// The count of solved things when its question was last opened.
    asked_at: Option<u32>,
}

impl Stay {
    /// Offers the hiding place that is faced, if the use key `is_free`, and takes it at a press.
    pub fn begin(tick: &mut Tick, is_free: bool) -> Option<Self> {
        let world = &mut tick.play.world;
        world.hiding.faced = faced(world).filter(|_| is_free);
        let place = world.hiding.faced().filter(|_| tick.play.intents.use_pressed)?.clone();
        world.hiding.taken = world.hiding.faced.take();
        let watchers = (world.foes.iter())
            .filter(|foe| foe.exposed && foe.is_hunting())
            .map(|foe| foe.body)
            .collect();
        let pose = &mut world.player;
        (pose.heading, pose.pitch, pose.pace, pose.is_creeping) = (place.heading, 0.0, 0.0, false);
        let (floor, (other_weight, seconds, asked_at)) = (pose.feet.height, Default::default());
        let mut stay = Self { place, floor, other_weight, seconds, watchers, asked_at };
        stay.put(tick, on_floor(stay.place.eye), true);
        Some(stay)
    }

    pub fn eye(&self) -> Vector3<f32> {
        self.place.eye
    }

    /// The nearest heading and pitch to these that there is room for.
    pub fn confine(&self, heading: f32, pitch: f32) -> (f32, f32) {
        let Hideout { heading: ahead, view, .. } = self.place;
        (ahead + turn(ahead, heading).clamp(-view, view), pitch.clamp(-TIPPING, TIPPING))
    }

    /// False once the player is out.
    pub fn update(&mut self, tick: &mut Tick) -> bool {
        self.seconds += tick.dt;
        // The question was not among those that the level offered, until it was answered.
        let maths = &mut tick.play.world.maths;
        maths.offered += self.asked_at.take().map_or(0, |before| maths.solved - before);
        let finder = self.draw_watchers(tick);
        let intents = &tick.play.intents;
        let is_in = self.seconds < GETTING_IN || !intents.use_pressed && finder.is_none();
        if is_in && self.seconds >= GETTING_IN && intents.fire_pressed {
            self.ask(tick);
        } else if let Some(name) = finder.filter(|_| !is_in) {
            tick.play.toast(format!("{name} saw you get in"), Tone::Bad);
        }
        if !is_in {
            tick.play.world.hiding.taken = None;
            self.put(tick, self.place.front, false);
        }
        is_in
    }

    /// Gives the name of one that has come.
    fn draw_watchers(&mut self, tick: &mut Tick) -> Option<String> {
        let (front, remembers) = (self.place.front, self.seconds < MEMORY);
        let mut finder = None;
        self.watchers.retain(|&body| {
            let far = on_floor(tick.position_of(body)).distance(front);
            let Some(life) = tick.life(body).filter(|life| remembers && !life.handling.is_tame)
            else {
                return false;
            };
            life.handling.lure = Some(front.into());
            finder = finder.or((far < PULLING && !life.is_stunned()).then_some(body));
            true
        });
        tick.script_in::<crate::world::entities::Entity>(finder?).map(|it| it.name.to_string())
    }

    fn ask(&mut self, tick: &mut Tick) {
        let (node, play) = (self.place.node, &mut *tick.play);
        let Some((number, name)) = play.world.hiding.question.clone() else { return };
        play.world.labels.retain(|(known, _)| *known != node);
        play.world.labels.push((node, format!("Send {name} away")));
        let usable = Usable { kind: Kind::Chest, at: self.place.front, reach: 0.0 };
        play.events.push(Event::Ask(Lock { node, usable, height: self.floor, number }));
        self.asked_at = Some(play.world.maths.solved);
    }

    /// Within another solid, the body is neither solid nor heavy.
    fn put(&mut self, tick: &mut Tick, at: Point, is_hidden: bool) {
        tick.play.world.player.is_hidden = is_hidden;
        set_loose(tick, is_hidden, &mut self.other_weight, at_height(at, self.floor));
    }
}

/// Puts the body somewhere, at rest. A loose one touches nothing. Its weight and `other_weight`
/// change places.
pub(super) fn set_loose(tick: &mut Tick, is_loose: bool, other_weight: &mut f32, at: Vector3<f32>) {
    let graph = &mut tick.scene.graph;
    for child in graph[tick.node].children().to_vec() {
        if let Some(collider) = graph[child].cast_mut::<Collider>() {
            collider.set_is_sensor(is_loose);
        }
    }
    if let Some(body) = graph[tick.node].cast_mut::<RigidBody>() {
        *other_weight = body.set_gravity_scale(*other_weight);
        body.set_lin_vel(Vector3::zeros());
        body.set_position(at);
    }
}

/// Only from before it, and from the floor that it stands on.
fn faced(world: &World) -> Option<usize> {
    let pose = &world.player;
    world.hiding.places.iter().position(|place| {
        let way = on_floor(place.eye) - pose.feet.at;
        way.length() <= place.reach
            && (place.eye.y - pose.eye.y).abs() < 1.0
            && way.dot(Point::from_heading(place.heading)) < 0.0
            && turn(pose.heading, way.heading()).abs() < FACED
            && world.plan.grid.sees(pose.feet.at, place.front)
    })
}
