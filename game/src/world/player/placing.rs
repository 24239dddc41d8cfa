//! Where the player goes in place of a level's start: back to where they stood before it was built
//! again, or to a trial's outset.

use crate::world::entities::Entity;
use crate::world::play::Play;
use crate::world::prelude::*;
use crate::world::trial::{Entrance, Outset};
use rules::ai::walking::Footing;
use std::f32::consts::FRAC_PI_4;

/// Metres of the body that are above the eye.
const CROWN: f32 = 0.3;
/// Metres from a way in to the place inside it.
const INSIDE: f32 = 1.2;
/// Metres from an entity that are tried, in order.
const DISTANCES: [f32; 3] = [5.0, 3.5, 2.0];

/// The place of the feet, the heading and the pitch.
pub(super) type Stance = (Vector3<f32>, f32, f32);

/// `stature` is the height of the eye above the feet.
pub(super) fn first_stance(tick: &mut Tick, stature: f32) -> Option<Stance> {
    if let Some(pose) = tick.play.standing.take() {
        let (feet, grid) = (pose.feet, &tick.play.world.plan.grid);
        let has_room = tick.play.aids.flies || grid.is_open(grid.cell_at(feet.at));
        if has_room {
            return Some((at_height(feet.at, feet.height), pose.heading, pose.pitch));
        }
    }
    let Entrance { level, outset, prefab } = tick.play.entrance.clone()?;
    match outset {
        _ if level != tick.play.run.level || !tick.play.opens_locks => None,
        Outset::At { eye, heading, pitch } => {
            // From above it would be the floor that was looked at.
            let is_above = eye[1] > *tick.play.content.maze.wall_height;
            Some((
                below(tick.play, eye.into(), stature),
                heading,
                if is_above { 0.0 } else { pitch },
            ))
        }
        Outset::Beside(file) => {
            let found = in_room(tick.play, &prefab, stature).or(facing(tick, &prefab, stature));
            if found.is_none() {
                let seed = tick.play.run.seed;
                tick.play.events.push(Event::Notice(format!(
                    "✗ Level {level} has no {file} on seed {seed}, so you are at its start. \
                     List it on the level, or try another seed."
                )));
            }
            found
        }
    }
}

/// The feet of a body whose eye is at a place. If none fits there, it stands at the nearest place
/// where one does.
pub(super) fn below(play: &Play, eye: Vector3<f32>, stature: f32) -> Vector3<f32> {
    let ceiling = *play.content.maze.wall_height;
    let highest = (ceiling - stature - CROWN).min(eye.y - CROWN).max(0.0);
    let ground = play.world.terrain.standing_place(on_floor(eye), highest);
    let fits = ground.at == on_floor(eye) && eye.y < ceiling;
    let hovering = if fits { (eye.y - stature).min(highest) } else { 0.0 };
    at_height(ground.at, ground.height.max(hovering))
}

fn in_room(play: &Play, prefab: &Option<ModelResource>, stature: f32) -> Option<Stance> {
    let own = play.content.level(play.run.level).ok()?.own.for_lesson(play.lesson());
    let plot =
        play.world.terrain.plots().find(|plot| own.rooms[plot.kind].piece.prefab == *prefab)?;
    let way = plot.place(*own.rooms[plot.kind].outline.ways_in.first()?);
    let inwards = plot.ways_in.first()?.facing.opposite().step();
    Some((below(play, at_height(way + inwards * INSIDE, stature), stature), inwards.heading(), 0.0))
}

/// In front of it if there is room, and otherwise as far round as need be.
fn facing(tick: &Tick, prefab: &Option<ModelResource>, stature: f32) -> Option<Stance> {
    let (graph, play) = (&tick.scene.graph, &*tick.play);
    let prefabs = [prefab, play.content.stand_in(prefab).unwrap_or(prefab)];
    let is_wanted = |node: &&Node| prefab.is_some() && prefabs.contains(&&node.resource());
    let tops = graph[play.world.root].children().iter().map(|&top| &graph[top]);
    let (body, entity) = tops.filter(is_wanted).find_map(|top| {
        graph.find_map(top.handle(), &mut |node| node.try_get_script::<Entity>())
    })?;
    let position = graph[body].global_position();
    let own = Footing { at: on_floor(position), height: position.y };
    let front = entity.arriving_heading().or(play.world.foe(body).map(|foe| foe.heading));
    let round = |far: f32| {
        let ways = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0]
            .map(|eighths| Point::from_heading(front.unwrap_or(0.0) + eighths * FRAC_PI_4));
        ways.map(|way| Footing { at: own.at + way * far, ..own })
    };
    let mut places = DISTANCES.into_iter().flat_map(round);
    let clear = places.clone().find(|&place| play.world.terrain.is_clear(own, place));
    let place = clear.or(places.next_back())?;
    let feet = below(play, at_height(place.at, place.height + stature), stature);
    Some((feet, (own.at - on_floor(feet)).heading(), 0.0))
}
