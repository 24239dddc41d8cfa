//! How a seal is shown and aimed at.

use crate::drawing::Tint;
use crate::world::physics::cast;
use crate::world::play::Play;
use crate::world::prelude::*;

/// Metres from the eye at which a seal has the size of its prefab. It always looks that large.
const READING: f32 = 4.0;
/// Seconds that the aim must rest on a plate, so that a shot that sweeps past is no answer.
const DWELL: f32 = 0.1;
/// Characters beyond which a remark takes two lines.
const REMARK: usize = 26;

script! {
    /// The look of a seal, facing +z, as it is seen from 4 m. A Wearer names its prefab.
    #[type_uuid(id = "8d1f5a3c-72e4-4b90-a6c8-39e0b47d215f")]
    pub struct Seal {
        /// The Sign that says what to do, in up to 24 characters.
        pub goal: Part,
        /// The Sign for the line of maths, of up to 16 characters.
        pub line: Part,
        /// Is shown only with a hint or a reason. A Sign at or below it takes two lines of 26.
        pub remark: Part,
        /// Four nodes, each with a Sign at or below it.
        pub plates: Tunable<Vec<Handle<Node>>>,
        /// The rim of each plate, in the same order.
        pub rims: Tunable<Vec<Handle<Node>>>,
        /// Degrees from the middle of a plate within which it is aimed at.
        #[reflect(min_value = 1.0, max_value = 15.0, step = 0.5)]
        pub aim_help: Tunable<f32>,
        /// The rim of the plate that is aimed at.
        pub aimed_colour: Tunable<Color>,
        /// The rim of a right plate.
        pub right_colour: Tunable<Color>,
        /// The rim of a wrong plate.
        pub wrong_colour: Tunable<Color>,
    }
}

impl ScriptTrait for Seal {}

/// The seal that is before the player's eyes.
#[derive(Clone, Debug, Default)]
pub struct OpenSeal {
    pub wearer: Handle<Node>,
    /// The middle of each plate.
    pub plates: Vec<Vector3<f32>>,
    /// The plates that are valid. There are none while the last shot is being shown.
    pub right: Vec<usize>,
    /// The plate that a shot would apply.
    pub aimed: Option<usize>,
    /// An entity is under the crosshair, in front of a plate.
    pub(crate) is_hidden: bool,
    /// A hint or a reason stands under it, where the held item would cover it.
    pub(crate) has_remark: bool,
    /// The plate that the aim is on, and for how many seconds it has been.
    dwelt: (Option<usize>, f32),
    /// One pull of the trigger is one answer, however long it is held.
    is_pulled: bool,
    pub(super) shot: Option<usize>,
}

impl OpenSeal {
    pub(super) fn new(wearer: Handle<Node>) -> Self {
        Self { wearer, is_pulled: true, ..Self::default() }
    }
}

impl Play {
    pub fn open_seal(&self) -> Option<&OpenSeal> {
        self.world.parts.foes.open.as_ref().filter(|open| self.world.foe(open.wearer).is_some())
    }

    /// Gives a shot to the plate that is aimed at. False if there is none.
    pub(crate) fn shoot_plate(&mut self) -> bool {
        let aimed = self.open_seal().and_then(|open| open.aimed);
        if let Some(open) = self.world.parts.foes.open.as_mut().filter(|_| aimed.is_some()) {
            let is_fresh = !std::mem::replace(&mut open.is_pulled, true);
            open.shot = aimed.filter(|_| is_fresh && !open.right.is_empty());
        }
        aimed.is_some()
    }
}

/// A seal's prefab in the level.
#[derive(Clone, Debug)]
pub(super) struct Board {
    root: Handle<Node>,
    parts: Seal,
}

impl Board {
    pub fn new(tick: &mut Tick, prefab: &Prefab) -> Option<Self> {
        let root = tick.spawn_under(tick.node, prefab, Vector3::zeros(), Default::default());
        Tint::change(&mut tick.scene.graph, root, |tint| tint.in_front = true);
        Some(Self { root, parts: tick.script_in::<Seal>(root)?.clone() })
    }

    pub fn write(&self, tick: &mut Tick, seal: &rules::challenges::Seal) {
        tick.write(*self.parts.goal, if seal.is_solved() { "Solved" } else { seal.goal() });
        tick.write(*self.parts.line, seal.line());
        let labels = seal.plates();
        for (index, &plate) in self.parts.plates.iter().enumerate() {
            tick.write(plate, labels.get(index).unwrap_or(&""));
            show(tick, plate, index < labels.len());
        }
    }

    pub fn remark(&self, tick: &mut Tick, text: &str) {
        let spaces = text.char_indices().filter(|&(_, it)| it == ' ').map(|(at, _)| at);
        let middle = spaces.min_by_key(|at| at.abs_diff(text.len() / 2));
        let lines = match middle.filter(|_| text.chars().count() > REMARK) {
            Some(at) => format!("{}\n{}", &text[..at], &text[at..]),
            None => text.into(),
        };
        tick.write(*self.parts.remark, &lines);
        show(tick, *self.parts.remark, !text.is_empty());
    }

    pub fn hide(&self, tick: &mut Tick) {
        show(tick, self.root, false);
    }

    /// Hangs it between the player's eye and a place.
    pub fn hang(&self, tick: &mut Tick, before: Vector3<f32>) {
        show(tick, self.root, true);
        let eye = eye(tick);
        let way = (before - eye).cap_magnitude(READING);
        let graph = &mut tick.scene.graph;
        let Some(inverse) = graph[tick.node].global_transform().try_inverse() else { return };
        let rotation = rotation_of(&graph[tick.node]).inverse() * pointing(-way);
        let scale = graph.global_scale(tick.node).map(|own| way.norm() / READING / own);
        let at = inverse.transform_point(&(eye + way).into()).coords;
        let place = graph[self.root].local_transform_mut();
        place.set_position(at).set_rotation(rotation).set_scale(scale);
        graph.update_hierarchical_data_for_descendants(self.root);
    }

    /// Finds the plate that is aimed at. An entity under the crosshair goes before any plate.
    pub fn aim(&self, tick: &Tick, open: &mut OpenSeal) {
        let (world, eye, intents) = (&tick.play.world, eye(tick), &tick.play.intents);
        open.plates = self.parts.plates.iter().map(|&plate| tick.position_of(plate)).collect();
        let aim = world.player.aim();
        let off = |plate: usize| (open.plates[plate] - eye).angle(&aim).to_degrees();
        let is_on_a_body = || {
            cast(&tick.scene.graph, eye, aim, 60.0, |body| world.foe(body).is_some())
                .is_some_and(|impact| impact.body.is_some())
        };
        let nearest = (0..open.plates.len()).min_by(|&a, &b| off(a).total_cmp(&off(b)));
        let plate = nearest.filter(|&plate| off(plate) <= *self.parts.aim_help);
        open.is_hidden = plate.is_some() && is_on_a_body();
        let plate = plate.filter(|_| !open.is_hidden);
        open.dwelt = (plate, if plate == open.dwelt.0 { open.dwelt.1 + tick.dt } else { 0.0 });
        open.aimed = plate.filter(|_| open.dwelt.1 >= DWELL);
        open.is_pulled &= intents.fire_held;
        open.has_remark =
            tick.scene.graph.try_get_node(*self.parts.remark).is_ok_and(|it| it.visibility());
    }

    /// `verdict` is the plate that was just shot, and whether it was right.
    pub fn light(&self, tick: &mut Tick, aimed: Option<usize>, verdict: Option<(usize, bool)>) {
        let lit = match verdict {
            Some((plate, true)) => Some((plate, *self.parts.right_colour)),
            Some((plate, false)) => Some((plate, *self.parts.wrong_colour)),
            None => aimed.map(|plate| (plate, *self.parts.aimed_colour)),
        };
        for (index, &rim) in self.parts.rims.iter().enumerate() {
            let colour = lit.filter(|&(plate, _)| plate == index).map(|(_, colour)| colour);
            Tint::change(&mut tick.scene.graph, rim, |tint| tint.colour = colour);
        }
    }
}

/// The player's script may run after this one, and its pose would then be a step behind.
fn eye(tick: &Tick) -> Vector3<f32> {
    let pose = &tick.play.world.player;
    tick.position_of(pose.body) + Vector3::y() * (pose.eye.y - pose.feet.height)
}

fn show(tick: &mut Tick, node: Handle<Node>, shown: bool) {
    if let Some(node) = tick.part(node).filter(|node| node.visibility() != shown) {
        node.set_visibility(shown);
    }
}
