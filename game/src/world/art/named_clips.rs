//! Starts and stops clips by name, on the engine's animation players and state machines.

use crate::world::prelude::*;
use fyrox::scene::animation::absm::prelude::{
    AnimationBlendingStateMachine, Parameter, ParameterDefinition,
};
use fyrox::scene::animation::{Animation, AnimationContainer, AnimationPlayer};

/// Seconds that a state machine is given to show what a rule asks for.
const RULE_TIME: f32 = 0.6;

/// What a name stands for.
#[derive(Clone, Debug)]
pub(super) enum NamedClip {
    Clip(Handle<Node>, Handle<Animation>),
    /// A Rule parameter of a state machine, which its transitions follow.
    Rule(Handle<Node>, String),
}

pub(super) fn clips_of(graph: &mut Graph, player: Handle<Node>) -> Option<&mut AnimationContainer> {
    let player = graph.try_get_mut_of_type::<AnimationPlayer>(player).ok()?;
    Some(player.animations_mut().get_value_mut_silent())
}

fn rules_of(machine: &AnimationBlendingStateMachine) -> Vec<String> {
    let mut names = Vec::new();
    // The engine lists a machine's parameters only to its inspector.
    (machine.machine().parameters() as &dyn Reflect).apply_recursively(
        &mut |field| {
            field.downcast_ref::<ParameterDefinition>(&mut |found| {
                let rule = found.filter(|found| matches!(found.value, Parameter::Rule(_)));
                names.extend(rule.map(|rule| rule.name.clone()));
            })
        },
        &[],
    );
    names
}

fn below<T: fyrox::scene::node::NodeTrait>(
    graph: &Graph,
    node: Handle<Node>,
) -> impl Iterator<Item = (Handle<Node>, &T)> {
    let nodes =
        graph.is_valid_handle(node).then(|| graph.traverse_iter(node)).into_iter().flatten();
    nodes.filter_map(|(handle, node)| Some((handle, node.cast::<T>()?)))
}

impl NamedClip {
    pub fn find(graph: &Graph, node: Handle<Node>, name: &str) -> Option<Self> {
        let mut machines = below::<AnimationBlendingStateMachine>(graph, node);
        let rule = machines.find(|(_, it)| {
            matches!(it.machine().parameters().get(name), Some(Parameter::Rule(_)))
        });
        rule.map(|(machine, _)| Self::Rule(machine, name.into())).or_else(|| {
            below::<AnimationPlayer>(graph, node).find_map(|(handle, player)| {
                Some(Self::Clip(handle, player.animations().find_by_name_ref(name)?.0))
            })
        })
    }

    pub fn clip<'a>(&self, graph: &'a mut Graph) -> Option<&'a mut Animation> {
        let Self::Clip(player, clip) = *self else { return None };
        clips_of(graph, player)?.try_get_mut(clip).ok()
    }

    /// Starts it afresh, in place of whatever else moves the same nodes. Gives its seconds.
    pub fn play(&self, graph: &mut Graph, looped: bool) -> Option<f32> {
        let &Self::Clip(player, wanted) = self else {
            self.stop_all(graph);
            self.set_rule(graph, true);
            return Some(RULE_TIME);
        };
        let clips = clips_of(graph, player)?;
        let targets = |clip: &Animation| -> Vec<_> {
            clip.track_bindings().values().map(|track| track.target).collect()
        };
        let moved = targets(clips.try_get(wanted).ok()?);
        for rival in clips.iter_mut().filter(|clip| clip.is_enabled()) {
            rival.set_enabled(!targets(rival).iter().any(|node| moved.contains(node)));
        }
        let clip = clips.get_mut(wanted);
        let start =
            if clip.speed() < 0.0 { clip.time_slice().end } else { clip.time_slice().start };
        clip.set_loop(false).set_time_position(start).set_loop(looped).set_enabled(true);
        Some(clip.length() / clip.speed().abs().max(0.01))
    }

    pub fn stop(&self, graph: &mut Graph) {
        self.set_rule(graph, false);
        self.clip(graph).map(|clip| clip.set_enabled(false));
    }

    /// Stops every clip of its player, or clears every rule of its machine.
    pub fn stop_all(&self, graph: &mut Graph) {
        match *self {
            Self::Clip(player, _) => {
                for clip in clips_of(graph, player).into_iter().flat_map(|clips| clips.iter_mut()) {
                    clip.set_enabled(false);
                }
            }
            Self::Rule(machine, _) => {
                for rule in graph.try_get_of_type(machine).map(rules_of).unwrap_or_default() {
                    Self::Rule(machine, rule).set_rule(graph, false);
                }
            }
        }
    }

    fn set_rule(&self, graph: &mut Graph, holds: bool) {
        let Self::Rule(machine, name) = self else { return };
        if let Ok(machine) = graph.try_get_mut_of_type::<AnimationBlendingStateMachine>(*machine) {
            machine
                .machine_mut()
                .get_value_mut_silent()
                .set_parameter(name, Parameter::Rule(holds));
        }
    }
}

/// Plays the clip of that name at or below `node`, and gives its seconds. On a state machine, it
/// sets the rule of that name and clears the others.
pub fn play_clip(graph: &mut Graph, node: Handle<Node>, name: &str, looped: bool) -> Option<f32> {
    NamedClip::find(graph, node, name)?.play(graph, looped)
}

/// What the clip moved goes back to where its prefab has it.
pub fn stop_clip(graph: &mut Graph, node: Handle<Node>, name: &str) {
    if let Some(named) = NamedClip::find(graph, node, name) {
        named.stop(graph);
    }
}

/// Stops every clip at or below `node`.
pub fn stop_clips(graph: &mut Graph, node: Handle<Node>) {
    for player in Vec::from_iter(below::<AnimationPlayer>(graph, node).map(|(player, _)| player)) {
        NamedClip::Clip(player, Handle::NONE).stop_all(graph);
    }
}

/// What [`play_clip`] can be asked for: the rules of the state machines, or else the clips.
pub fn clip_names(graph: &Graph, node: Handle<Node>) -> Vec<String> {
    let machines = below::<AnimationBlendingStateMachine>(graph, node);
    let rules = Vec::from_iter(machines.flat_map(|(_, machine)| rules_of(machine)));
    let clips = below::<AnimationPlayer>(graph, node).flat_map(|(_, it)| it.animations().iter());
    if rules.is_empty() {
        clips.map(|clip| clip.name().into()).collect()
    } else {
        rules
    }
}

/// For a prefab: why [`play_clip`] would show nothing.
pub fn missing_clip(graph: &Graph, node: Handle<Node>, name: &str) -> Option<String> {
    let machines =
        || below::<AnimationBlendingStateMachine>(graph, node).map(|(_, machine)| machine);
    let listed = |names: Vec<String>| {
        names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ")
    };
    let rules: Vec<_> = machines().flat_map(rules_of).collect();
    match NamedClip::find(graph, node, name) {
        Some(NamedClip::Rule(machine, _)) => {
            let player = graph.try_get_of_type::<AnimationBlendingStateMachine>(machine).ok()?.animation_player();
            graph.try_get(player).is_err().then(|| format!("{name:?} is a rule of a state machine that has no Animation Player"))
        }
        Some(NamedClip::Clip(player, _)) if machines().any(|it| it.animation_player().to_base() == player) => {
            Some(format!("a state machine chooses the clips here, so name one of its rules ({}) in place of {name:?}", listed(rules)))
        }
        Some(NamedClip::Clip(player, _)) => {
            let is_off = !graph.try_get_of_type::<AnimationPlayer>(player).ok()?.is_auto_apply();
            is_off.then(|| format!("the animation player that has {name:?} needs Auto Apply ticked"))
        }
        None => {
            let names = clip_names(graph, node);
            Some(match names.is_empty() {
                true => format!("there is no clip {name:?}: no animation player with clips is at or below the node"),
                false => format!("there is no clip or rule {name:?}, only {}", listed(names)),
            })
        }
    }
}

/// Shows one clip at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct ClipSwitch {
    root: Handle<Node>,
    /// With the speed that the designer gave it.
    showing: Option<(NamedClip, f32)>,
}

impl ClipSwitch {
    /// A model comes with all its clips playing, so those beside any of `names` are stopped.
    pub fn new<'a>(
        graph: &mut Graph,
        root: Handle<Node>,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        for name in names {
            NamedClip::find(graph, root, name).iter().for_each(|named| named.stop_all(graph));
        }
        Self { root, showing: None }
    }

    /// Gives the clip's seconds. With no such clip, the model goes back to rest.
    pub fn show(&mut self, graph: &mut Graph, name: &str, looped: bool) -> Option<f32> {
        if let Some((last, speed)) = self.showing.take() {
            last.clip(graph).map(|clip| clip.set_speed(speed));
            last.stop(graph);
        }
        let named = NamedClip::find(graph, self.root, name).filter(|_| !name.is_empty())?;
        let seconds = named.play(graph, looped);
        let speed = named.clip(graph).map_or(1.0, |clip| clip.speed());
        self.showing = Some((named, speed));
        seconds
    }

    pub fn clip<'a>(&self, graph: &'a mut Graph) -> Option<&'a mut Animation> {
        self.showing.as_ref()?.0.clip(graph)
    }

    /// Has the clip go through this many times a second.
    pub fn pace(&self, graph: &mut Graph, rate: f32) {
        if let Some(clip) = self.clip(graph) {
            clip.set_speed((clip.length() * rate).copysign(clip.speed()));
        }
    }
}
