//! One view, by turns with and without ten skinned entities and, as a rule, ten particle systems.
//! Eight ghosts may take their place.

use super::{percentile, stand_in};
use crate::arguments::Bench;
use backrooms::world::entities::Entity;
use backrooms::world::ghost::Ghost;
use backrooms::world::level::spawn_entity;
use backrooms::world::prelude::*;
use backrooms::Game;
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use rules::level::grid::{Cell, Side};
use rules::race::{Leg, Runner, MOST_GHOSTS};

const CROWD: usize = 10;
/// Short turns, so that whatever else the machine does falls on both kinds of frame alike.
const TURNS: usize = 40;
const TURN_FRAMES: usize = 10;
/// Frames at the start of a turn that do not count.
const SETTLING: usize = 2;
/// Seconds of play in which the particles fill out.
const RUN_UP: f64 = 3.0;

/// The median seconds of each kind of frame.
pub struct Costs {
    pub plain: f32,
    pub crowded: f32,
    /// The most in any frame.
    pub draw_calls: usize,
}

pub struct Crowd {
    /// Until it has been put in the scene.
    placer: Option<CrowdPlacer>,
    ready_at: f64,
    turns: usize,
    /// Those with the crowd, and those without.
    frames: [Vec<f32>; 2],
    draw_calls: usize,
}

impl Crowd {
    pub fn new(options: &Bench) -> Self {
        let (entity, bodies, ghosts) = (options.entity.clone(), options.bodies, options.ghosts);
        Self {
            placer: Some(CrowdPlacer { entity, bodies, ghosts, is_done: false }),
            ready_at: 0.0,
            turns: 0,
            draw_calls: 0,
            frames: Default::default(),
        }
    }

    pub fn turn(&mut self, game: &mut Game) -> Option<Costs> {
        let play = &mut game.session()?.play;
        let (stage, seconds) = (play.stage.clone(), play.run.tally.seconds);
        if self.ready_at == 0.0 {
            // Afresh, since the route may have opened the exit.
            (play.needs_building, self.ready_at) = (true, seconds + RUN_UP);
        } else if let Some(placer) = self.placer.take_if(|_| !play.needs_building) {
            stage.rearrange(|graph| {
                PivotBuilder::new(BaseBuilder::new().with_script(placer)).build(graph);
            });
        }
        let frames = &mut game.meter.readings.as_mut()?.frames;
        if seconds < self.ready_at {
            frames.clear();
        } else if frames.len() >= TURN_FRAMES {
            self.draw_calls =
                frames.iter().map(|frame| frame.draw_calls).fold(self.draw_calls, Ord::max);
            self.frames[self.turns % 2]
                .extend(frames.drain(..).skip(SETTLING).map(|frame| frame.seconds));
            self.turns += 1;
            let shown = self.turns.is_multiple_of(2);
            stage.rearrange(move |graph| {
                let placers =
                    graph.linear_iter_mut().filter(|node| node.has_script::<CrowdPlacer>());
                for placer in placers {
                    placer.set_enabled(shown);
                }
            });
        }
        (self.turns == TURNS).then(|| {
            let [crowded, plain] = self.frames.clone().map(|frames| percentile(frames, 0.5));
            Costs { plain, crowded, draw_calls: self.draw_calls }
        })
    }
}

/// Clears the level of its own entities, and stands the crowd below its node, 5 to 14 m down the
/// longest lane from the player.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d0b7c0e-5a52-4f6f-9d53-3c1f6a7be214")]
struct CrowdPlacer {
    entity: Option<String>,
    /// Ten different types, and no smoke.
    bodies: bool,
    ghosts: bool,
    is_done: bool,
}

impl CrowdPlacer {
    fn place(&self, tick: &mut Tick) {
        for foe in std::mem::take(&mut tick.play.world.foes) {
            tick.remove(foe.body);
        }
        let plan = &tick.play.world.plan;
        let free = |cell: &Cell| plan.grid.is_open(*cell) && !plan.has_platform(*cell);
        let length = |&(cell, side): &(Cell, Side)| {
            std::iter::successors(Some(cell), |cell| Some(cell.beside(side)))
                .take_while(free)
                .count()
        };
        let starts = plan
            .grid
            .open_cells()
            .flat_map(|cell| plan.grid.open_sides(cell).map(move |side| (cell, side)));
        let Some((cell, side)) = starts.max_by_key(length) else { return };
        let (from, way) = (plan.grid.centre(cell), side.step());
        let player = &mut tick.play.world.player;
        (player.heading, player.pitch) = (way.heading(), 0.0);
        tick.scene.graph[player.body].set_position(at_height(from, 0.0));

        let mut entities = tick.play.content.entities.iter();
        let kind = entities.position(|entity| Some(&*entity.script.name) == self.entity.as_ref());
        let puff = stand_in::puff();
        for index in 0..if self.ghosts { MOST_GHOSTS } else { CROWD } {
            let across = way.right() * [-1.6, 1.6, -0.7, 0.7, 0.0][index % 5];
            let at = from + way * (5.0 + index as f32) + across;
            if self.ghosts {
                place_ghost(tick, at, index);
                continue;
            }
            let last = tick.play.content.entities.len().saturating_sub(1 + index);
            let kind = if self.bodies { Some(last) } else { kind };
            let root = spawn_entity(tick, kind.unwrap_or(0), at, (from - at).heading());
            let Some(entity) = tick.script_in::<Entity>(root) else { continue };
            entity.asleep = true;
            let (figure, graph) = (*entity.figure, &mut tick.scene.graph);
            if kind.is_none() {
                let parts = graph[figure].children().to_vec();
                graph.remove_nodes(&parts);
                stand_in::body(graph, figure);
            }
            graph.link_nodes(root, tick.node);
            if self.bodies {
                continue;
            }
            let smoke =
                stand_in::smoke(graph, &puff, at_height(at - across * 2.0 + way * 0.5, 0.5));
            graph.link_nodes(smoke, tick.node);
        }
    }
}

fn place_ghost(tick: &mut Tick, at: Point, index: usize) {
    let mut leg = Leg::new(&tick.play.world.plan);
    leg.note_place(0.0, at.into());
    let name = Runner::drawn_from(&index.to_string()).to_string();
    if let Some(ghost) = Ghost::spawn(tick.scene, tick.play, &leg, &name, false) {
        tick.scene.graph.link_nodes(ghost, tick.node);
    }
}

impl ScriptTrait for CrowdPlacer {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        Tick::run(ctx, |tick| {
            if !std::mem::replace(&mut self.is_done, true) {
                self.place(tick);
            }
        })
    }
}
