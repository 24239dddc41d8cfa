//! An entity that poses as a chest.

use super::{take_den, Statement, OPENING};
use crate::world::items::give;
use crate::world::kit::Targets;
use crate::world::level::{backed, Chest, Stamp, CHEST_GAP};
use crate::world::play::Lock;
use crate::world::prelude::*;
use rules::challenges::Tell;
use rules::player::reach::{Kind, Usable};
use rules::seed::Choose;

/// The seconds of a breath, and the share of its swing by which the lid lifts.
const BREATH: f32 = 3.4;
const GAPE: f32 = 0.035;

script! {
    /// An entity that starts with the level poses as a chest, whose Statement is false. Shot as it
    /// poses, it dies and leaves loot. It needs maths to be on.
    #[type_uuid(id = "1d93e7a5-b648-4f20-8c7e-a45f29b0d3c6")]
    pub struct Disguise {
        /// The nodes whose scripts it sets off when the player tries to open it.
        #[reflect(tag = "optional")]
        pub targets: Targets,
        /// Those that are set off for as long as it poses.
        #[reflect(tag = "optional")]
        pub while_posing: Targets,
        unsaved { state: State }
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    New,
    Posing {
        body: Handle<Node>,
        root: Handle<Node>,
        chest: Handle<Node>,
    },
    /// The false chest stays for one more update, in which its statement is marked.
    Sprung(Handle<Node>),
    Over,
}

impl Disguise {
    fn update(&mut self, tick: &mut Tick) {
        self.state = match self.state {
            State::New => match tick.bearer() {
                Some(body) if tick.life(body).is_none() => State::New,
                body => body.and_then(|body| self.pose(tick, body)).unwrap_or(State::Over),
            },
            State::Posing { body, root, chest } => self.wait(tick, body, root, chest),
            State::Sprung(root) => {
                tick.remove(root);
                State::Over
            }
            State::Over => State::Over,
        };
    }

    fn pose(&self, tick: &mut Tick, body: Handle<Node>) -> Option<State> {
        let (content, near) = (tick.play.content.clone(), on_floor(tick.position()));
        // One that is on show, or that a room has placed, stays where it is.
        tick.life(body)?.perception?;
        let play = &mut *tick.play;
        let is_placed = play.world.terrain.is_in_room(play.world.plan.grid.cell_at(near));
        let index = play.world.habits.next_tell();
        let may_pose = play.run.maths && !is_placed && play.world.habits.seconds < OPENING;
        let tell = may_pose.then(|| Tell::statement(play.lesson(), index, false))??;
        let own = &content.level(play.run.level).ok()?.level.own_chest;
        let prefab = if own.is_some() { own } else { &content.maze.chest };
        crate::world::content::script_of::<Statement>(prefab)?;
        let spot = take_den(&mut play.world, near, 0)?;
        let (at, heading) = backed(&play.world.plan.grid, spot, &Stamp::new(prefab), CHEST_GAP);

        let root = tick.spawn(prefab, at, turned(heading));
        let graph = &mut tick.scene.graph;
        let solid = graph.traverse_iter(root).filter(|(_, node)| node.is_collider());
        graph.remove_nodes(&Vec::from_iter(solid.map(|(collider, _)| collider)));
        let (chest, _) = graph.find(root, &mut |node| node.has_script::<Chest>())?;
        graph[body].set_position(at);
        tick.script_in::<Statement>(root)?.lie(tell);
        let script = tick.script_in::<Chest>(root)?;
        script.hold_lid(0.0);
        let usable = Usable { kind: Kind::Chest, at: on_floor(at), reach: *script.reach };
        let world = &mut tick.play.world;
        world.locks.push(Lock { node: chest, usable, height: 0.0, number: 0 });
        world.habits.traps.push((chest, body));
        tick.life(body)?.handling.pose = Some((on_floor(at), heading));
        tick.signal(&self.while_posing, true);
        Some(State::Posing { body, root, chest })
    }

    fn wait(
        &self,
        tick: &mut Tick,
        body: Handle<Node>,
        root: Handle<Node>,
        chest: Handle<Node>,
    ) -> State {
        let breath = (tick.play.world.habits.seconds / BREATH * std::f32::consts::TAU).sin();
        tick.script_in::<Chest>(root)
            .into_iter()
            .for_each(|it| it.hold_lid(breath.max(0.0) * GAPE));
        let was_called = tick.script_in::<Statement>(root).is_some_and(|it| it.was_called());
        let was_opened = !tick.play.world.is_locked(chest);
        let is_calm = tick.life(body).is_some_and(|life| !life.handling.was_shot);
        if is_calm && !was_called && !was_opened {
            return State::Posing { body, root, chest };
        }
        if was_called {
            tick.outwit(body);
            let (content, play) = (tick.play.content.clone(), &mut *tick.play);
            let loot = play.world.minds.weighted(&content.loot_weights(play.run.level, false));
            loot.into_iter().for_each(|item| give(tick, content.fresh(item)));
        }
        if let Some(life) = tick.life(body) {
            life.handling.pose = None;
            if was_called {
                life.expose();
            }
        }
        let world = &mut tick.play.world;
        world.unlock(chest);
        // Only one who has tried to open it has taken its statement for true.
        world.habits.claims.retain(|claim| claim.chest != chest || was_opened);
        tick.signal(&self.while_posing, false);
        if !was_called {
            tick.signal(&self.targets, true);
        }
        if was_opened {
            tick.show(root, false);
            return State::Sprung(root);
        }
        tick.remove(root);
        State::Over
    }
}

updated!(Disguise);
