//! A pack of which only one is real: the one whose label fits the line above them.

use super::OPENING;
use crate::drawing::Tint;
use crate::world::kit::Targets;
use crate::world::level::spawn_entity;
use crate::world::prelude::*;
use rules::ai::urges::Urges;
use rules::challenges::Tell;

/// Metres within which those that start together are one pack, and how many make one.
const TOGETHER: f32 = 3.0;
const SIZES: std::ops::RangeInclusive<usize> = 3..=4;
/// Metres between neighbours as they walk abreast, and the most metres a second to keep so.
const GAP: f32 = 1.5;
const SIDLE: f32 = 1.6;
/// Metres from the eye at which the labels have the size of their prefab. They always look so.
const READING: f32 = 8.0;
/// Seconds that a new line must show before a shot is an answer.
const GLANCE: f32 = 0.4;
/// How many times its range the player must be from a pack, for it to wait again.
const LOST: f32 = 2.2;

script! {
    /// Those that start together, made up to three, each show a label under one line. A shot at the one that
    /// fits ends them all, and the others cannot be hurt. It needs maths to be on.
    #[type_uuid(id = "72b6d18e-c3f9-4a04-95b1-0e8d47a6f2c3")]
    pub struct LineUp {
        /// The nodes whose scripts are set off while the pack walks with its labels.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// Those that are set off for a time after a shot at a wrong one.
        #[reflect(tag = "optional")]
        pub if_wrong: Targets,
        /// Seconds for which a wrong shot keeps those set off. Then there is a new line.
        #[reflect(min_value = 0.5, max_value = 20.0, step = 0.1)]
        pub shut_time: Tunable<f32> = 2.5,
        /// Metres within which the pack shows its labels, and sets out.
        #[reflect(min_value = 3.0, max_value = 40.0, step = 0.5)]
        pub range: Tunable<f32> = 13.0,
        /// The Sign for its label, of up to 12 characters, as it is seen from 8 m.
        pub label: Part,
        /// The Sign for the line, of up to 28. Only the middle one's is shown.
        pub line: Part,
        unsaved { place: Place, wired: [bool; 2] }
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum Place {
    #[default]
    Unknown,
    /// Its pack's index, and its own in that.
    In(usize, usize),
    Alone,
}

#[derive(Clone, Debug, Default)]
pub struct Pack {
    pub bodies: Vec<Handle<Node>>,
    /// Which is real, while a shot is an answer.
    pub real: Option<usize>,
    /// Counts its lines.
    pub round: u32,
    tell: Option<Tell>,
    home: Point,
    has_called: bool,
    is_awake: bool,
    is_over: bool,
    /// Seconds that are left of a wrong shot, and that the line has been shown.
    shut: f32,
    shown: f32,
}

impl Pack {
    pub fn is_rushing(&self) -> bool {
        self.shut > 0.0
    }

    pub fn has(&self, body: Handle<Node>) -> bool {
        !self.is_over && self.bodies.contains(&body)
    }
}

impl LineUp {
    fn update(&mut self, tick: &mut Tick) {
        match self.place {
            Place::Unknown => self.place = self.join(tick),
            Place::In(index, own) => {
                let mut pack = std::mem::take(&mut tick.play.world.habits.packs[index]);
                if own == 0 && !pack.is_over && gather(tick, &mut pack) {
                    self.lead(tick, &mut pack);
                }
                if pack.round > 0 {
                    self.follow(tick, &pack, own);
                }
                tick.play.world.habits.packs[index] = pack;
            }
            Place::Alone => {}
        }
    }

    fn join(&self, tick: &mut Tick) -> Place {
        let (bearer, home) = (tick.bearer(), on_floor(tick.position()));
        let habits = &mut tick.play.world.habits;
        let Some(body) = bearer.filter(|_| tick.play.run.maths && habits.seconds < OPENING) else {
            return Place::Alone;
        };
        let has_room =
            |pack: &Pack| pack.home.distance(home) < TOGETHER && pack.bodies.len() < *SIZES.end();
        let index = habits.packs.iter().position(has_room).unwrap_or_else(|| {
            habits.packs.push(Pack { home, ..Pack::default() });
            habits.packs.len() - 1
        });
        habits.packs[index].bodies.push(body);
        Place::In(index, habits.packs[index].bodies.len() - 1)
    }

    /// The first of a pack decides for all.
    fn lead(&self, tick: &mut Tick, pack: &mut Pack) {
        let has_reopened = pack.shut > 0.0 && pack.shut <= tick.dt;
        pack.shut -= tick.dt;
        if pack.tell.is_none() || has_reopened {
            let (index, count) = (tick.play.world.habits.next_tell(), pack.bodies.len());
            let tell =
                SIZES.contains(&count).then(|| Tell::line_up(tick.play.lesson(), index, count));
            (pack.tell, pack.shown, pack.round) = (tell.flatten(), 0.0, pack.round + 1);
        }
        let (mut nearest, mut in_range, mut shot) = (f32::MAX, false, Vec::new());
        for (own, &body) in pack.bodies.iter().enumerate() {
            let Some(life) = tick.life(body) else { continue };
            let now = life.perception.unwrap_or_default();
            nearest = nearest.min(now.far);
            in_range |= now.has_line && now.far <= *self.range;
            shot.extend(std::mem::take(&mut life.handling.was_shot).then_some(own));
        }
        let wakes = tick.play.has_control && in_range || !shot.is_empty();
        pack.is_awake = wakes || pack.is_awake && nearest < *self.range * LOST;
        pack.shown += if in_range { tick.dt } else { 0.0 };
        let Some(tell) = pack.tell.clone() else { return pack.is_over = true };
        let is_open = in_range && pack.shut <= 0.0 && pack.shown > GLANCE;
        pack.real = is_open.then(|| tell.real());
        // A blast that takes in several is no answer.
        if let Some(&own) = shot.first().filter(|_| is_open && shot.len() == 1) {
            let is_right = tell.pick(own, pack.shown, &mut tick.play.run.learner);
            tick.play.note_tell(is_right);
            (pack.is_over, pack.shut, pack.real) = (is_right, *self.shut_time, None);
            if is_right {
                tick.outwit(pack.bodies[own]);
                tick.life(pack.bodies[own]).into_iter().for_each(|life| life.expose());
            }
        }
        if tick.life(pack.bodies[tell.real()]).is_none() {
            (pack.is_over, pack.real) = (true, None);
            for &body in &pack.bodies {
                tick.life(body).into_iter().for_each(|life| life.dismiss());
            }
        }
    }

    fn follow(&mut self, tick: &mut Tick, pack: &Pack, own: usize) {
        let tell = pack.tell.as_ref().filter(|_| !pack.is_over);
        let (node, body, is_shut) = (tick.node, pack.bodies[own], pack.is_rushing());
        let wanted = [tell.is_some() && pack.is_awake, tell.is_some() && is_shut];
        let were = std::mem::replace(&mut self.wired, wanted);
        for (index, targets) in [&self.targets, &self.if_wrong].into_iter().enumerate() {
            if were[index] != wanted[index] {
                tick.signal(targets, wanted[index]);
            }
        }
        let drift = if wanted[0] { abreast(tick, pack, own) } else { Point::default() };
        let mut is_shown = false;
        if let Some(life) = tick.life(body) {
            let waits = tell.is_some() && !pack.is_awake;
            life.handling.urge(node, waits.then(|| Urges { frozen: true, ..Urges::default() }));
            let is_new = pack.shown > 0.0 && pack.shown <= GLANCE;
            life.handling.is_undying = tell.is_some_and(|it| it.real() != own || is_shut || is_new);
            (life.handling.drift, life.handling.hides_health) = (drift, tell.is_some());
            is_shown = wanted[0] && life.perception.is_some_and(|now| now.has_line);
        }
        let words = tell.filter(|_| is_shown).map(|tell| {
            let label = tell.labels()[own];
            let is_answer = is_shut && tell.real() == own;
            [if is_answer { format!("✓ {label}") } else { label.into() }, tell.text().into()]
        });
        let [label, line] = words.unwrap_or_default();
        self.show(tick, *self.label, &label);
        self.show(tick, *self.line, if own == speaker(tick, pack) { &line } else { "" });
        let far = tick.position().metric_distance(&tick.play.world.player.eye);
        let scale = (far / READING).clamp(0.3, 2.5);
        if let Some(node) = tick.part(tick.node).filter(|_| is_shown) {
            node.set_scale(Vector3::repeat(scale));
        }
        if tell.is_none() {
            self.place = Place::Alone;
        }
    }

    fn show(&self, tick: &mut Tick, sign: Handle<Node>, text: &str) {
        tick.show(sign, !text.is_empty());
        if !text.is_empty() {
            tick.write(sign, text);
            Tint::change(&mut tick.scene.graph, sign, |tint| tint.in_front = true);
        }
    }
}

/// Brings a pack that starts too small up to size. True once there is nobody more to wait for.
fn gather(tick: &mut Tick, pack: &mut Pack) -> bool {
    let missing = SIZES.start().saturating_sub(pack.bodies.len());
    let first = tick.play.world.foe(pack.bodies[0]).map(|foe| (foe.kind, foe.heading));
    let is_on_show = tick.life(pack.bodies[0]).is_none_or(|life| life.perception.is_none());
    if let Some((kind, heading)) = first.filter(|_| !pack.has_called && !is_on_show) {
        pack.has_called = true;
        for corner in [Point::new(-0.7, 0.7), Point::new(0.7, -0.7)].into_iter().take(missing) {
            spawn_entity(tick, kind, pack.home + corner, heading);
        }
    }
    missing == 0 || tick.play.world.habits.seconds > OPENING
}

/// The one that shows the line: the middle one, or else any that can be seen.
fn speaker(tick: &Tick, pack: &Pack) -> usize {
    let is_seen = |&own: &usize| tick.play.world.foe(pack.bodies[own]).is_some_and(|it| it.exposed);
    [1, 2, 0].into_iter().filter(|&own| own < pack.bodies.len()).find(is_seen).unwrap_or(0)
}

/// The sideways step that takes one to its place in the row, as the player sees it.
fn abreast(tick: &Tick, pack: &Pack, own: usize) -> Point {
    let place = |body| on_floor(tick.position_of(body));
    let count = pack.bodies.len() as f32;
    let middle =
        pack.bodies.iter().fold(Point::default(), |sum, &it| sum + place(it)) * count.recip();
    let way = tick.play.world.player.feet.at - middle;
    let (right, slot) = (way.unit().right(), (own as f32 - (count - 1.0) / 2.0) * GAP);
    let off = slot - (place(pack.bodies[own]) - middle).dot(right);
    right * (off * 2.0).clamp(-SIDLE, SIDLE)
}

updated!(LineUp);
