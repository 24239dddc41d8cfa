//! How an entity's body moves: walking, winding up, striking, flinching and fading.

use super::Entity;
use crate::drawing::Tint;
use crate::world::art::{Doing, EntityAnimator};
use crate::world::prelude::*;
use std::f32::consts::TAU;

/// Seconds that a killed entity takes to fade.
const FADE_TIME: f32 = 1.2;
/// How far past its rest a limb swings in a strike, as a share of its wind-up.
const FOLLOW_THROUGH: f32 = 0.6;

script! {
    /// A joint of an entity. Angles are degrees about its x, y and z axes, added to its own
    /// rotation.
    #[type_uuid(id = "dd0cafd1-06aa-4fb9-8d32-3ee8429c52a8")]
    pub struct Limb {
        /// Degrees that it swings each way while walking.
        pub swing: Tunable<Vector3<f32>>,
        /// Where in the cycle it is, from 0 to 1. Opposite legs differ by 0.5.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub phase: Tunable<f32>,
        /// Degrees that it sways each way at all times, as a wing or a breath does.
        pub sway: Tunable<Vector3<f32>>,
        /// Sways in each second.
        #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
        pub sway_rate: Tunable<f32>,
        /// Degrees that it draws back before a strike. It swings through the other way.
        pub wind_up: Tunable<Vector3<f32>>,
    }
}

impl ScriptTrait for Limb {}

#[derive(Clone, Debug)]
pub struct Figure {
    /// Each joint, with its rotation at rest.
    limbs: Vec<(Handle<Node>, UnitQuaternion<f32>)>,
    /// How the prefab has the whole figure turned.
    stance: UnitQuaternion<f32>,
    full_bar: Vector3<f32>,
    time: f32,
    /// Cycles walked.
    stride: f32,
    effort: f32,
    /// 1 when fully wound up, and negative in the follow-through.
    wound: f32,
    flinch: f32,
    /// How white the last hit has left it.
    flash: f32,
    faded: f32,
    /// Its model's clips, which are looked for at its first pose.
    clips: Option<Option<EntityAnimator>>,
    /// A strike or a hit that its clips have not been told of.
    sudden: Option<Doing>,
    /// It keeps the pose that it has, as a statue does.
    pub is_held: bool,
}

impl Figure {
    pub fn new(entity: &Entity, graph: &Graph) -> Self {
        let joints = graph.try_get_node(*entity.figure).into_iter();
        let limbs = joints.flat_map(|_| graph.traverse_iter(*entity.figure));
        let limbs = limbs.filter(|(_, node)| node.has_script::<Limb>());
        let limbs = limbs.map(|(joint, node)| (joint, **node.local_transform().rotation()));
        let fill = graph.try_get_node(*entity.health_fill);
        Self {
            limbs: limbs.collect(),
            stance: graph
                .try_get_node(*entity.figure)
                .map(|node| **node.local_transform().rotation())
                .unwrap_or_default(),
            full_bar: fill.map_or(Vector3::zeros(), |fill| **fill.local_transform().scale()),
            time: 0.0,
            stride: 0.0,
            effort: 0.0,
            wound: 0.0,
            flinch: 0.0,
            flash: 0.0,
            faded: 0.0,
            clips: None,
            sudden: None,
            is_held: false,
        }
    }

    pub fn flinch(&mut self) {
        self.flinch = 1.0;
        self.sudden.get_or_insert(Doing::Hit);
    }

    pub fn strike(&mut self) {
        self.wound = -FOLLOW_THROUGH;
        self.sudden = Some(Doing::Strike);
    }

    /// It drops a disguise.
    pub fn appear(&mut self) {
        self.sudden = Some(Doing::Appear);
    }

    fn clips(&mut self, entity: &Entity, tick: &mut Tick) -> Option<&mut EntityAnimator> {
        self.clips
            .get_or_insert_with(|| EntityAnimator::new(entity, &mut tick.scene.graph, tick.node))
            .as_mut()
    }

    /// 0 if a clip shows what it is doing, and 1 if the whole figure has to lean instead.
    fn lacks(&self, doing: Doing) -> f32 {
        f32::from(!matches!(&self.clips, Some(Some(clips)) if clips.has(doing)))
    }

    pub fn pose(
        &mut self,
        entity: &Entity,
        tick: &mut Tick,
        heading: f32,
        speed: f32,
        wind_up: Option<f32>,
    ) {
        let dt = if self.is_held { 0.0 } else { tick.dt };
        self.time += dt;
        self.stride = (self.stride + speed * dt / *entity.stride).fract();
        self.effort = approach(self.effort, (speed / *entity.speed).sqrt().min(1.0), 5.0 * dt);
        self.wound =
            wind_up.map_or(approach(self.wound, 0.0, 1.8 * dt), |share| (share * 1.8).min(1.0));
        for (joint, rest) in &self.limbs {
            let Ok(limb) = tick.scene.graph.try_get_script_of::<Limb>(*joint) else { continue };
            let wave = |cycles: f32| ((cycles + *limb.phase) * TAU).sin();
            let degrees = *limb.swing * wave(self.stride) * self.effort
                + *limb.sway * wave(self.time * *limb.sway_rate)
                + *limb.wind_up * self.wound;
            if let Some(joint) = tick.part(*joint) {
                joint.set_rotation(rest * UnitQuaternion::new(degrees.map(f32::to_radians)));
            }
        }
        let (sudden, is_held) = (self.sudden.take(), self.is_held);
        if let Some(clips) = self.clips(entity, tick).filter(|clips| clips.run(tick, is_held)) {
            clips.watch(tick, heading);
            clips.act(entity, tick, speed, wind_up.is_some(), sudden);
        }
        let attack =
            self.wound * self.lacks(if self.wound > 0.0 { Doing::Warn } else { Doing::Strike });
        self.lean(
            entity,
            tick,
            heading,
            self.effort * 0.08 * self.lacks(Doing::Walk) - attack * 0.22,
        );
    }

    /// True once nothing is left to see.
    pub fn fade(&mut self, entity: &Entity, tick: &mut Tick, heading: f32) -> bool {
        let clips = self.clips(entity, tick);
        if clips.is_none_or(|clips| {
            clips.run(tick, false);
            clips.watch(tick, heading);
            clips.die(tick)
        }) {
            self.faded += tick.dt / FADE_TIME;
        }
        self.lean(entity, tick, heading, -1.3 * self.faded * self.faded * self.lacks(Doing::Die));
        let opacity = (1.0 - self.faded).max(0.0);
        Tint::change(&mut tick.scene.graph, tick.node, |tint| tint.opacity = opacity);
        self.faded >= 1.0
    }

    fn lean(&mut self, entity: &Entity, tick: &mut Tick, heading: f32, forward: f32) {
        if self.flinch == 1.0 && tick.play.flashes.ask() {
            self.flash = 1.0;
        }
        [self.flinch, self.flash] =
            [self.flinch, self.flash].map(|v| approach(v, 0.0, 6.0 * tick.dt));
        Tint::change(&mut tick.scene.graph, *entity.figure, |tint| tint.flash = self.flash * 0.6);
        if let Some(figure) = tick.part(*entity.figure) {
            let tilt = Vector3::x() * (forward - self.flinch * 0.2 * self.lacks(Doing::Hit));
            figure.set_rotation(turned(heading) * UnitQuaternion::new(tilt) * self.stance);
        }
    }

    pub fn show_health(&self, entity: &Entity, tick: &mut Tick, share: f32, shown: bool) {
        if let Some(bar) = tick.part(*entity.health_bar).filter(|bar| bar.visibility() != shown) {
            bar.set_visibility(shown);
        }
        if let Some(fill) = tick.part(*entity.health_fill).filter(|_| shown) {
            fill.set_scale(Vector3::new(self.full_bar.x * share.max(0.01), self.full_bar.y, 1.0));
        }
    }
}
