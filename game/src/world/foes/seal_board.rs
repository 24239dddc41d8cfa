//! How a seal is laid out round its wearer, and aimed at.

use super::seal::{OpenSeal, Seal};
use crate::drawing::Tint;
use crate::world::kit::Sign;
use crate::world::physics::cast;
use crate::world::prelude::*;
use fyrox::scene::mesh::Mesh;
use maths::diagram::Diagram;

/// Metres from the eye at which a seal has the size of its prefab. It always looks that large.
const READING: f32 = 4.0;
/// Seconds that the aim must rest on a plate, so that a shot that sweeps past is no answer.
const DWELL: f32 = 0.1;
/// The other lengths are the prefab's metres. This is half of what a window shows, from top to bottom.
const HALF_VIEW: f32 = 2.8;
/// Round a panel's text, and between two panels.
const PADDING: Vector2<f32> = Vector2::new(0.14, 0.07);
const GAP: f32 = 0.06;
/// The most that is left clear for a wearer, from its middle, and how high the head may reach.
const CLEAREST: f32 = 0.85;
const HIGHEST: f32 = 2.45;
/// A plate wider than this may lie behind the held item.
const WIDE: f32 = 0.9;
/// Texels to a pixel of the window, few enough that thin lines stay whole at half the render scale.
const SHARPNESS: f32 = 1.15;

/// A node of the prefab, and the meshes below it that grow round its text.
#[derive(Clone, Debug, Default)]
struct Panel {
    node: Handle<Node>,
    /// As the prefab has them.
    place: Vector2<f32>,
    meshes: Vec<(Handle<Node>, Vector3<f32>)>,
    /// How much larger than that it is, and its size.
    growth: Vector2<f32>,
    size: Vector2<f32>,
}

impl Panel {
    fn new(graph: &Graph, node: Handle<Node>) -> Self {
        let Ok(panel) = graph.try_get_node(node) else { return Self::default() };
        let meshes = panel.children().iter().filter(|&&it| graph[it].cast::<Mesh>().is_some());
        let meshes = meshes.filter(|&&it| graph[it].name() != Sign::LETTERING);
        let meshes = meshes.map(|&it| (it, **graph[it].local_transform().scale())).collect();
        Self { node, place: panel.local_transform().position().xy(), meshes, ..Self::default() }
    }

    fn grow_round(&mut self, tick: &mut Tick, text: Vector2<f32>) {
        let sizes = self.meshes.iter().map(|(_, scale)| scale.xy());
        let inner = sizes.clone().reduce(|a, b| a.inf(&b)).unwrap_or_default();
        self.growth = (text + PADDING - inner).sup(&Vector2::zeros());
        self.size = sizes.fold(inner, |a, b| a.sup(&b)) + self.growth;
        for &(mesh, scale) in &self.meshes {
            tick.scene.graph[mesh].local_transform_mut().set_scale(scale + self.growth.push(0.0));
        }
    }
}

/// A seal's prefab in the level.
#[derive(Clone, Debug)]
pub(super) struct Board {
    root: Handle<Node>,
    parts: Seal,
    head: Panel,
    figure: Panel,
    remark: Panel,
    plates: Vec<Panel>,
    /// How many plates have a label.
    labels: usize,
}

impl Board {
    pub fn new(tick: &mut Tick, prefab: &Prefab) -> Option<Self> {
        let root = tick.spawn_under(tick.node, prefab, Vector3::zeros(), Default::default());
        Tint::change(&mut tick.scene.graph, root, |tint| tint.in_front = true);
        let parts = tick.script_in::<Seal>(root)?.clone();
        let panel = |node: &Handle<Node>| Panel::new(&tick.scene.graph, *node);
        let [head, figure, remark] = [&*parts.head, &*parts.figure, &*parts.remark].map(panel);
        let plates = parts.plates.iter().map(panel).collect();
        Some(Self { root, parts, head, figure, remark, plates, labels: 0 })
    }

    pub fn write(&mut self, tick: &mut Tick, seal: &rules::challenges::Seal) {
        let picture = seal.diagram().filter(|_| self.figure.node.is_some());
        let told = seal.diagram().filter(|_| picture.is_none()).map(Diagram::words);
        let line = Vec::from_iter([seal.line()].into_iter().chain(told)).join("\n");
        let goal = if seal.is_solved() { "Solved" } else { seal.goal() };
        let goal = write(tick, *self.parts.goal, goal, None);
        let line = write(tick, *self.parts.line, &line, None);
        self.head.grow_round(tick, Vector2::new(goal.x.max(line.x), goal.y + line.y));
        if self.head.node.is_some() {
            put(tick, *self.parts.goal, Vector2::y() * line.y / 2.0);
            put(tick, *self.parts.line, Vector2::y() * goal.y / -2.0);
        }
        let drawn = write(tick, self.figure.node, "", picture);
        self.figure.grow_round(tick, drawn);
        show(tick, self.figure.node, picture.is_some());

        // All are of one size, which then says nothing of the answer.
        let (labels, mut largest) = (seal.plates(), Vector2::zeros());
        for (index, plate) in self.plates.iter().enumerate() {
            let label = labels.get(index).copied().unwrap_or_default();
            largest = write(tick, plate.node, label, None).sup(&largest);
            show(tick, plate.node, index < labels.len());
        }
        self.plates.iter_mut().for_each(|plate| plate.grow_round(tick, largest));
        self.labels = labels.len();
    }

    pub fn remark(&mut self, tick: &mut Tick, text: &str) {
        let words = write(tick, self.remark.node, text, None);
        self.remark.grow_round(tick, words);
        show(tick, self.remark.node, !text.is_empty());
    }

    pub fn hide(&self, tick: &mut Tick) {
        show(tick, self.root, false);
    }

    /// Hangs it between the player's eye and a wearer of this middle and size.
    pub fn hang(&self, tick: &mut Tick, before: Vector3<f32>, size: Vector2<f32>) {
        show(tick, self.root, true);
        let eye = eye(tick);
        self.make_way(tick, size / 2.0 * READING / before.metric_distance(&eye).max(1.0));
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

    /// Puts the panels round a wearer that seems to reach so far from its middle.
    fn make_way(&self, tick: &mut Tick, wearer: Vector2<f32>) {
        let middle = self.plates.iter().map(|it| it.place.y).sum::<f32>() / 4.0;
        let (mut side, mut top, mut foot) = (0.0_f32, 0.0_f32, 0.0_f32);
        for Panel { node, place, growth, size, .. } in &self.plates {
            let clear = wearer.x.min(CLEAREST) + GAP + size.x / 2.0;
            let x = clear.max(place.x.abs() + growth.x / 2.0);
            let y = place.y + (growth.y / 2.0).copysign(place.y - middle);
            put(tick, *node, Vector2::new(x.copysign(place.x), y));
            side = side.max(x + size.x / 2.0);
            (top, foot) = (top.max(y + size.y / 2.0), foot.min(y - size.y / 2.0));
        }
        let Self { head, figure, remark, .. } = self;
        let above = wearer.y.min(HIGHEST - head.size.y).max(top) + GAP;
        let below = remark.place.y.min(foot - GAP - (remark.size.y - remark.growth.y) / 2.0);
        put(tick, remark.node, Vector2::new(remark.place.x, below - remark.growth.y / 2.0));

        // It stands beside the plates, or over the head where the window is upright.
        let room = half_width(tick) - side - 6.0 * GAP;
        let is_beside = half_width(tick) > HALF_VIEW;
        let scale = if is_beside { (room / figure.size.x).clamp(0.6, 1.0) } else { 1.0 };
        let half = figure.size * scale / 2.0;
        let place = match is_beside {
            true => Vector2::new((side + GAP + half.x).copysign(figure.place.x), figure.place.y),
            false => Vector2::new(0.0, above + head.size.y + GAP + half.y),
        };
        put(tick, figure.node, place);
        let is_in_the_way = is_beside && place.y + half.y > above && is_shown(tick, figure.node);
        let aside = (head.size.x / 2.0 - side).max(0.0) * f32::from(is_in_the_way);
        let across = head.place.x - aside.copysign(figure.place.x);
        put(tick, head.node, Vector2::new(across, above + head.size.y / 2.0));
        if let Some(node) = tick.part(figure.node) {
            node.local_transform_mut().set_scale(Vector3::repeat(scale));
        }
    }

    /// Finds the plate that is aimed at. An entity under the crosshair goes before any plate.
    pub fn aim(&self, tick: &Tick, open: &mut OpenSeal) {
        let (world, eye, intents) = (&tick.play.world, eye(tick), &tick.play.intents);
        let labelled = self.parts.plates.iter().take(self.labels);
        open.plates = labelled.map(|&plate| tick.position_of(plate)).collect();
        let aim = world.player.aim();
        let off = |plate: usize| (open.plates[plate] - eye).angle(&aim).to_degrees();
        let is_on_a_body = || {
            cast(&tick.scene.graph, eye, aim, 60.0, |body| world.foe(body).is_some())
                .is_some_and(|impact| impact.body.is_some())
        };
        let nearest = (0..open.plates.len()).min_by(|&a, &b| off(a).total_cmp(&off(b)));
        // A wide plate counts from end to end.
        let reach = |plate: usize| (self.plates[plate].size.x / 2.0).atan2(READING).to_degrees();
        let plate = nearest.filter(|&plate| off(plate) <= self.parts.aim_help.max(reach(plate)));
        open.is_hidden = plate.is_some() && is_on_a_body();
        let plate = plate.filter(|_| !open.is_hidden);
        open.dwelt = (plate, if plate == open.dwelt.0 { open.dwelt.1 + tick.dt } else { 0.0 });
        open.aimed = plate.filter(|_| open.dwelt.1 >= DWELL);
        open.is_pulled &= intents.fire_held;
        open.is_behind_hand =
            self.plates.iter().any(|plate| plate.size.x > WIDE) || is_shown(tick, self.remark.node);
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

fn is_shown(tick: &Tick, node: Handle<Node>) -> bool {
    tick.scene.graph.try_get_node(node).is_ok_and(|node| node.visibility())
}

fn put(tick: &mut Tick, node: Handle<Node>, place: Vector2<f32>) {
    if let Some(node) = tick.part(node) {
        let depth = node.local_transform().position().z;
        node.local_transform_mut().set_position(place.push(depth));
    }
}

/// Writes on the sign at or below a node, and gives the room that this takes.
fn write(
    tick: &mut Tick,
    node: Handle<Node>,
    text: &str,
    diagram: Option<&Diagram>,
) -> Vector2<f32> {
    let window = tick.play.stage.framing().window;
    let pixels = window.min().max(360) as f32 / (2.0 * HALF_VIEW);
    let sign = node.is_some().then(|| tick.script_in::<Sign>(node)).flatten();
    let Some(sign) = sign else { return Vector2::zeros() };
    sign.set(text, diagram);
    sign.sharpness = Some(pixels * SHARPNESS);
    sign.extent()
}

/// Half of what the window shows from side to side, if it is not upright. Only the diagram depends
/// on it, as a replay must find the plates where they were.
fn half_width(tick: &Tick) -> f32 {
    let window = tick.play.stage.framing().window;
    HALF_VIEW * window.x.max(1) as f32 / window.y.max(1) as f32
}
