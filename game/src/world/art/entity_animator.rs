//! Chooses an entity's clip from what it is doing.

use super::gaze::Gaze;
use super::named_clips::ClipSwitch;
use super::EntityClips;
use crate::world::entities::Entity;
use crate::world::prelude::*;
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::{mesh::Mesh, pivot::Pivot};

/// Metres a second below which it stands.
const STILL: f32 = 0.2;
/// The share of its chasing speed above which it runs.
const RUNNING: f32 = 0.7;
/// The most seconds that a flinch or an appearance, and a death, may take.
const LONGEST_HIT: f32 = 1.0;
const LONGEST_DEATH: f32 = 5.0;
/// Metres from its feet to the furthest of it that may show round a corner.
const BREADTH: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doing {
    Stand,
    Walk,
    Run,
    Warn,
    Strike,
    Hit,
    Die,
    Appear,
}

#[derive(Clone, Debug)]
pub(crate) struct EntityAnimator {
    clips: EntityClips,
    switch: ClipSwitch,
    doing: Option<Doing>,
    /// Seconds until a clip that plays once is over.
    left: f32,
    /// The share of a loop at which it starts one, so that a pack is out of step.
    phase: f32,
    gaze: Gaze,
    players: Vec<Handle<Node>>,
    /// Its clips move nothing that play depends on, so they can rest while it is out of sight.
    is_for_show: bool,
}

impl EntityAnimator {
    /// `None` for an entity that names no clips.
    pub fn new(entity: &Entity, graph: &mut Graph, body: Handle<Node>) -> Option<Self> {
        let (node, _) = graph.find(body, &mut |node| node.has_script::<EntityClips>())?;
        let clips = graph[node].try_get_script_mut::<EntityClips>()?.drive();
        let switch = ClipSwitch::new(graph, node, clips.names().map(|(_, name)| name));
        let players =
            graph.traverse_iter(node).filter(|(_, it)| it.cast::<AnimationPlayer>().is_some());
        let players: Vec<_> = players.map(|(player, _)| player).collect();
        let is_for_show = graph.traverse_iter(node).skip(1).all(|(part, it)| {
            part != *entity.eyes
                && !it.has_scripts_assigned()
                && is_any!(it, Pivot, Mesh, AnimationPlayer)
        });
        let phase = (body.index() as f32 * 0.618).fract();
        let gaze = Gaze::new(*clips.head, *clips.head_turn);
        Some(Self { clips, switch, doing: None, left: 0.0, phase, gaze, players, is_for_show })
    }

    /// Lets its clips play, or stops them where they are. Gives whether they play.
    pub fn run(&self, tick: &mut Tick, is_held: bool) -> bool {
        let (grid, at) = (&tick.play.world.plan.grid, on_floor(tick.position()));
        let runs = !is_held && (!self.is_for_show || tick.play.stage.may_show(grid, at, BREADTH));
        for &player in &self.players {
            if let Some(player) = tick.part(player).filter(|it| it.is_enabled() != runs) {
                player.set_enabled(runs);
            }
        }
        runs
    }

    /// Turns its head to the player, if nothing is between them.
    pub fn watch(&mut self, tick: &mut Tick, heading: f32) {
        let world = &tick.play.world;
        let sees = world.foe(tick.node).is_some_and(|foe| foe.exposed);
        self.gaze.follow(&mut tick.scene.graph, heading, sees.then_some(world.player.eye), tick.dt);
    }

    fn name(&self, doing: Doing) -> &str {
        self.clips.names()[doing as usize].1
    }

    pub fn has(&self, doing: Doing) -> bool {
        !self.name(doing).is_empty()
    }

    fn begin(&mut self, graph: &mut Graph, doing: Doing) -> f32 {
        let (name, looped) =
            (self.name(doing).to_owned(), matches!(doing, Doing::Stand | Doing::Walk | Doing::Run));
        self.doing = Some(doing);
        let seconds = self.switch.show(graph, &name, looped).unwrap_or(0.0);
        if let Some(clip) = self.switch.clip(graph).filter(|_| looped) {
            clip.set_time_position(clip.time_slice().start + clip.length() * self.phase);
        }
        seconds
    }

    /// Plays a clip once, faster if it is longer than `longest` seconds.
    fn once(&mut self, graph: &mut Graph, doing: Doing, longest: f32) {
        let seconds = self.begin(graph, doing);
        self.left = seconds.min(longest);
        if seconds > longest {
            self.switch.pace(graph, 1.0 / longest);
        }
    }

    /// `sudden` is a strike, a hit or an appearance that has just happened.
    pub fn act(
        &mut self,
        entity: &Entity,
        tick: &mut Tick,
        speed: f32,
        warns: bool,
        sudden: Option<Doing>,
    ) {
        let graph = &mut tick.scene.graph;
        self.left -= tick.dt;
        let is_busy = self.left > 0.0;
        match sudden.filter(|&doing| self.has(doing)) {
            Some(Doing::Strike) => return self.once(graph, Doing::Strike, *entity.recovery),
            Some(Doing::Appear) => return self.once(graph, Doing::Appear, LONGEST_HIT),
            Some(hit) if !is_busy && !warns => return self.once(graph, hit, LONGEST_HIT),
            _ => {}
        }
        let runs =
            self.has(Doing::Run) && (speed > *entity.speed * RUNNING || !self.has(Doing::Walk));
        let run_stride =
            if *self.clips.run_stride > 0.0 { *self.clips.run_stride } else { *entity.stride };
        let (doing, rate) = match () {
            _ if warns && self.has(Doing::Warn) => (Doing::Warn, Some(1.0 / *entity.wind_up)),
            _ if is_busy => return,
            _ if speed > STILL && runs => (Doing::Run, Some(speed / run_stride)),
            _ if speed > STILL && self.has(Doing::Walk) => {
                (Doing::Walk, Some(speed / *entity.stride))
            }
            _ => (Doing::Stand, None),
        };
        if self.doing != Some(doing) {
            self.begin(graph, doing);
            self.left = 0.0;
        }
        rate.into_iter().for_each(|rate| self.switch.pace(graph, rate));
    }

    /// True once its death has been played out.
    pub fn die(&mut self, tick: &mut Tick) -> bool {
        let graph = &mut tick.scene.graph;
        if self.doing != Some(Doing::Die) {
            self.once(graph, Doing::Die, LONGEST_DEATH);
        }
        self.left -= tick.dt;
        self.left <= 0.0
    }
}
