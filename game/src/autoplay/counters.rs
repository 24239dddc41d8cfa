//! What a bot does that knows the entities' rules. It reads each rule from the entity's wiring, so
//! it copes with a designer's own as far as that is made of the same parts.

use crate::input::Intents;
use crate::world::habits::Stimulus;
use crate::world::play::{Foe, Play};
use crate::world::prelude::*;
use rules::ai::mind::State;
use rules::ai::perception::STARE;
use rules::level::grid::Cell;

/// Metres within which a cue is heard, and so heeded.
const CUE: f32 = 15.0;
/// Metres within which a blind one has to be fought after all.
const CORNERED: f32 = 4.0;
/// Metres at which it circles a shield, and within which it runs for cover or light.
const CIRCLE: f32 = 2.6;
const COVER: f32 = 6.5;
/// Radians below level at which its gaze meets nobody's.
const DOWNCAST: f32 = 0.6;

fn offset(play: &Play, foe: &Foe) -> Point {
    on_floor(foe.centre) - play.world.player.feet.at
}

fn near(play: &Play) -> impl Iterator<Item = &Foe> {
    play.world.foes.iter().filter(|foe| offset(play, foe).length() < CUE)
}

/// Whether it is better not shot at.
pub fn is_left_alone(play: &Play, foe: &Foe) -> bool {
    let would_wake = |other: &Foe| {
        !other.is_hunting() && (other.urges.blind || other.notices.has(Stimulus::Flash))
    };
    let is_far = offset(play, foe).length() > CORNERED;
    foe.urges.is_calm()
        || foe.urges.flees
        || foe.urges.blind && (is_far || !foe.is_hunting())
        || !foe.is_hunting() && !is_watched(foe) && near(play).any(would_wake)
}

/// Whether it must be kept in view, and so is turned to at its cue.
pub fn is_watched(foe: &Foe) -> bool {
    foe.notices.has(Stimulus::LookedAt) && foe.is_hunting()
}

pub fn is_shielded(play: &Play, foe: &Foe) -> bool {
    foe.urges.blocks(foe.heading, offset(play, foe) * -1.0)
}

/// Where a rule says to step, while fighting `foe`.
pub fn footwork(play: &Play, foe: &Foe) -> Option<Point> {
    let (world, way) = (&play.world, offset(play, foe));
    let (grid, here) = (&world.plan.grid, world.player.feet);
    let can_reach = |step: &Point| world.terrain.is_clear(here, (here.at + *step).into());
    let attacks = |it: &&Foe| it.state == State::Attack && it.exposed;
    if let Some(charger) = near(play).filter(attacks).find(|it| it.urges.charges.is_some()) {
        let across = Point::from_heading(charger.heading).right();
        let off = -offset(play, charger).dot(across);
        let sides = [1.0, -1.0].map(|side| across * (side * 2.2_f32.copysign(off) - off));
        return sides.into_iter().find(can_reach).map(|step| step.unit() * step.length().min(1.0));
    }
    let cells = || grid.cell_at(here.at).around(1).filter(|&cell| grid.is_open(cell));
    let step_to = |cell: Cell| grid.centre(cell) - here.at;
    let shortest = |a: &Point, b: &Point| a.length().total_cmp(&b.length());
    let draws = |it: &&Foe| it.notices.has(Stimulus::NoClearLine);
    if let Some(archer) = world.foes.iter().filter(attacks).find(draws) {
        let hidden = cells().filter(|&it| !grid.sees(on_floor(archer.centre), grid.centre(it)));
        let steps = hidden.map(step_to).filter(|it| it.length() < COVER).filter(can_reach);
        if let Some(step) = steps.min_by(shortest) {
            return Some(step.unit());
        }
    }
    let is_lit = |cell| world.habits.outages.share(cell) == 1.0 && world.is_lit(cell);
    if foe.notices.has(Stimulus::InLight) && !is_lit(grid.cell_at(here.at)) {
        let steps = cells().filter(|&cell| is_lit(cell)).map(step_to).filter(can_reach);
        return steps.min_by(|a, b| a.dot(way).total_cmp(&b.dot(way))).map(Point::unit);
    }
    if foe.urges.shield > 0.0 {
        let ahead = Point::from_heading(foe.heading);
        let round = way.unit().right() * 1.0_f32.copysign(-way.unit().right().dot(ahead));
        let closing = (way.length() - CIRCLE).clamp(-1.0, 1.0);
        let steps = [round, round * -1.0].map(|round| (round + way.unit() * closing).unit());
        return steps.into_iter().find(can_reach);
    }
    None
}

/// Walks on, but quietly past what listens, and with its eyes off what minds a stare.
pub fn take_care(play: &Play, intents: Intents) -> Intents {
    let pose = &play.world.player;
    let creep = near(play).any(|foe| foe.urges.blind && is_within_earshot(play, foe));
    let is_in_the_way = |foe: &Foe| {
        let aside = rules::level::point::turn(pose.heading, offset(play, foe).heading());
        foe.exposed && foe.notices.has(Stimulus::StaredAt) && aside.abs() < STARE * 2.0
    };
    let mut look = intents.look;
    if near(play).any(is_in_the_way) {
        look[1] = super::steering(pose, pose.heading, DOWNCAST, Point::default()).look[1];
    }
    Intents { creep, sprint: intents.sprint && !creep, look, ..intents }
}

fn is_within_earshot(play: &Play, foe: &Foe) -> bool {
    let noise =
        rules::ai::noise::Noise { source: play.world.player.feet, carries: CUE, flash: false };
    noise.is_heard(&play.world.plan.grid, on_floor(foe.centre).into(), 1.0)
}
