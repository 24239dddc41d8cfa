//! Somewhere to hide. What the player does in it is in `player/hiding.rs`.

use crate::world::prelude::*;
use std::f32::consts::PI;

/// Seconds in which the door opens and shuts again.
const PASSING: f32 = 0.55;

script! {
    /// The player gets in here with the use key. Put it on a node where their eye is to be, facing
    /// +z. A collider round that node is what keeps entities and shots out.
    #[type_uuid(id = "b7d41e6a-3c58-4f92-a0e3-6d19c85f27b4")]
    pub struct HidingPlace {
        /// What the prompt says.
        pub label: Tunable<String> = String::from("Hide"),
        /// Metres from which it can be used.
        #[reflect(min_value = 1.0, max_value = 6.0, step = 0.1)]
        pub reach: Tunable<f32> = 2.4,
        /// Metres ahead of this node at which the player stands on getting out.
        #[reflect(min_value = 0.5, max_value = 3.0, step = 0.05)]
        pub step_out: Tunable<f32> = 0.9,
        /// Degrees that the view can turn to either side.
        #[reflect(min_value = 0.0, max_value = 180.0, step = 5.0)]
        pub view: Tunable<f32> = 45.0,
        /// The hinge. It turns about its y axis as the player passes.
        #[reflect(tag = "optional")]
        pub door: Part,
        /// Degrees that it turns.
        #[reflect(min_value = -180.0, max_value = 180.0, step = 5.0)]
        pub swing: Tunable<f32> = -95.0,
        /// Played as the player gets in or out.
        #[reflect(tag = "optional")]
        pub sound: Clip,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    is_listed: bool,
    is_taken: bool,
    /// The share of the door's swing that is still to come, and how far open it is.
    passing: f32,
    openness: f32,
}

/// A hiding place, as the player meets it.
#[derive(Clone, Debug)]
pub struct Hideout {
    pub node: Handle<Node>,
    pub label: String,
    pub eye: Vector3<f32>,
    pub heading: f32,
    /// Where one stands to get in, and on getting out.
    pub front: Point,
    pub(crate) reach: f32,
    /// Radians.
    pub(crate) view: f32,
}

/// A level's hiding places. They are no locks, so nothing that seeks out locks is drawn to them.
#[derive(Debug, Default)]
pub struct Hiding {
    pub places: Vec<Hideout>,
    /// The one that the use key would get into, and the one that the player is in, by their places.
    pub(crate) faced: Option<usize>,
    pub(crate) taken: Option<usize>,
    /// The number of the question that the player is offered in it, and who that would send away.
    pub question: Option<(u32, String)>,
}

impl Hiding {
    pub fn faced(&self) -> Option<&Hideout> {
        self.places.get(self.faced?)
    }

    pub fn taken(&self) -> Option<&Hideout> {
        self.places.get(self.taken?)
    }
}

impl HidingPlace {
    fn update(&mut self, tick: &mut Tick) {
        if !std::mem::replace(&mut self.state.is_listed, true) {
            self.list(tick);
        }
        let state = &mut self.state;
        let is_taken = tick.play.world.hiding.taken().is_some_and(|it| it.node == tick.node);
        if std::mem::replace(&mut state.is_taken, is_taken) != is_taken {
            state.passing = 1.0;
            tick.play.sound(&self.sound, None, 1.0);
        }
        if state.passing > 0.0 {
            state.passing = approach(state.passing, 0.0, tick.dt / PASSING);
            let openness = (PI * state.passing.powi(2)).sin();
            let further = openness - std::mem::replace(&mut state.openness, openness);
            if let Some(door) = tick.part(*self.door) {
                turn_by(door, Vector3::y() * self.swing.to_radians() * further);
            }
        }
    }

    fn list(&self, tick: &mut Tick) {
        let (node, eye) = (tick.node, tick.position());
        let ahead = on_floor(tick.scene.graph[node].look_vector()).unit();
        tick.play.world.hiding.places.push(Hideout {
            node,
            label: self.label.to_string(),
            eye,
            heading: ahead.heading(),
            front: on_floor(eye) + ahead * *self.step_out,
            reach: *self.reach,
            view: self.view.to_radians(),
        });
    }
}

updated!(HidingPlace);
