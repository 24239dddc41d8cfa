//! Three-figure bearings: reading them, reversing them, and journeys of two legs.

use crate::topics::parts::angles::degrees;
use crate::topics::parts::figures::*;

pub const TOPIC: Row = Row { fact: Some(fact), ..Row::new("bearings", "Bearings", 8, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[compass, |r, w| beside(0, r, w)],
        &[|r, w| beside(r.int(1, 3), r, w), |r, w| beside(r.int(1, 3), r, w), turn],
        &[|r, w| back(true, r, w), |r, w| back(false, r, w)],
        &[between, |r, w| journey(false, r, w)],
        &[|r, w| journey(true, r, w), |r, w| journey(true, r, w), equilateral],
    ];
    by_tier(tiers, tier, rng, work)
}

const POINTS: [&str; 8] =
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const CLOCKWISE: &str = "A bearing is measured clockwise from north.";
const ANTICLOCKWISE: &str = "That is measured anticlockwise, but a bearing goes clockwise.";
const REVERSED: &str = "That is the bearing for the opposite direction.";
const ORIGIN: Spot = Spot { x: 0.0, y: 0.0 };

/// `045°`.
fn figures(bearing: i64) -> String {
    format!("{:03}°", bearing.rem_euclid(360))
}

fn towards(bearing: i64) -> Spot {
    heading(90 - bearing)
}

/// Ends the working, and notes the `slips`, which may lie beyond a whole turn as `bearing` may.
fn answer(bearing: i64, slips: &[(i64, &str)], work: &mut Work) -> Option<Key> {
    let within = bearing.rem_euclid(360);
    need(within != 0)?;
    if within != bearing {
        let sum = text!("{bearing} {} 360", plus_or_minus(-bearing));
        work.so("That has passed north", sum, within);
    }
    work.step(format!("In three figures, the bearing is {}", figures(within)));
    for &(slip, sentence) in
        slips.iter().chain(&[(bearing + 180, REVERSED), (-bearing, ANTICLOCKWISE)])
    {
        work.slip(slip.rem_euclid(360), sentence);
    }
    Some(Key::bearing(within))
}

/// Writes the step that turns clockwise from a bearing, or anticlockwise.
fn turned(from: i64, by: i64, work: &mut Work) -> i64 {
    let why = if by < 0 { "Anticlockwise takes away" } else { "Clockwise adds" };
    work.so(why, text!("{from} {} {}", plus_or_minus(by), by.abs()), from + by)
}

fn turning(by: i64) -> String {
    format!("{}° {}clockwise", by.abs(), if by < 0 { "anti" } else { "" })
}

fn after_turn(facing: &str, from: i64, by: i64, work: &mut Work) -> Option<Asked> {
    let end = turned(from, by, work);
    let slips = [(from - by, "That turns the other way."), (by.abs(), "That is the turn alone.")];
    let prompt = format!("Face {facing} and turn {}. What is your bearing?", turning(by));
    Some((prompt, answer(end, &slips, work)?))
}

fn compass(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let point = 1 + rng.index(7);
    let (name, from) = (POINTS[point], 45 * point as i64);
    work.step(format!("Clockwise from north, {name} is on a bearing of {}.", figures(from)));
    after_turn(name, from, 45 * rng.signed(1, 3), work)
}

fn turn(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let from = 5 * rng.int(1, 71);
    after_turn(&figures(from), from, 5 * rng.signed(4, 34), work)
}

/// A map of a path through `places`, with a north line at the first `norths` of them.
fn map(places: &[Spot], norths: usize, more: &[Spot]) -> Sketch {
    let tips: Vec<Spot> = places[..norths].iter().map(|&place| place + at(0, 0.6)).collect();
    let mut sketch = Sketch::within(&[places, &tips, more].concat(), 200.0, 148.0);
    sketch.line(places, Ink::Main);
    for (&place, &tip) in places.iter().zip(&tips) {
        sketch.line(&[place, tip], Ink::Guide);
        sketch.arrow(place, tip, 1.0);
        sketch.note(tip, at(0, 1), 4.0, "N");
    }
    sketch
}

/// Names the places, once the angles have taken the room that they need.
fn name(sketch: &mut Sketch, places: &[Spot]) {
    sketch.centre_on(places);
    places.iter().zip('A'..).for_each(|(&place, letter)| sketch.point(place, letter));
}

fn mark_bearing(sketch: &mut Sketch, from: Spot, bearing: i64) {
    sketch.angle(from + towards(bearing), from, from + at(0, 1), figures(bearing));
}

const OF_B: &str = "Find the bearing of B from A.";

/// An angle is marked beside the line that is so many `quarters` of a turn from north.
fn beside(quarters: i64, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (base, by, point) = (90 * quarters, rng.signed(25, 80), POINTS[2 * quarters as usize]);
    let (places, side) = ([ORIGIN, towards(base + by)], towards(base) * 0.7);
    let mut sketch = map(&places, 1, &[side]);
    if quarters > 0 {
        sketch.dashed(&[ORIGIN, side]);
        sketch.note(side, side.unit(), 4.0, point[..1].to_uppercase());
    }
    let [from, to] = if by < 0 { [side, places[1]] } else { [places[1], side] };
    sketch.angle(from, ORIGIN, to, format!("{}°", by.abs()));
    name(&mut sketch, &places);
    work.show(sketch, format!("From A, the line to B is {} from {point}.", turning(by)))?;
    work.step(CLOCKWISE);
    let base = if base + by < 0 { 360 } else { base };
    if base > 0 {
        work.step(format!("Turning clockwise round to {point} is {base}°."));
        turned(base, by, work);
    }
    let slips = [
        (by.abs(), "That is the marked angle, which is not clockwise from north."),
        (base - by, "That turns the marked angle the other way."),
        (90 - base - by, "That is measured from east."),
    ];
    let opening = scene(rng, "", &["A is a ship, and B is a lighthouse."]).0;
    Some((after(opening, OF_B), answer(base + by, &slips, work)?))
}

/// Writes the step that reverses a bearing.
fn reverse(why: &str, bearing: i64, work: &mut Work) -> i64 {
    let half = if bearing < 180 { 180 } else { -180 };
    work.so(why, text!("{bearing} {} 180", plus_or_minus(half)), bearing + half)
}

fn back(drawn: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let out = rng.such_that(25, if drawn { 250 } else { 350 }, |it| (it - 180).abs() > 20);
    let mut prompt = "Find the bearing of A from B.".to_string();
    if drawn {
        let places = [ORIGIN, towards(out)];
        let mut sketch = map(&places, 2, &[]);
        mark_bearing(&mut sketch, ORIGIN, out);
        name(&mut sketch, &places);
        work.show(sketch, format!("B is on a bearing of {} from A.", figures(out)))?;
    } else {
        prompt = format!("B is on {} from A. {prompt}", figures(out));
    }
    work.step("The north lines at A and B are parallel.");
    let home = reverse("So the way back is a half turn away", out, work);
    let slips = [
        (out, "That is the bearing of B from A."),
        (360 - out, "That takes it from a whole turn, but the way back is a half turn away."),
    ];
    Some((prompt, answer(home, &slips, work)?))
}

fn between(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (b, c) = (rng.int(200, 350), rng.int(10, 130));
    need(b - c > 185)?;
    let gap = work.so("Subtract the bearings", text!("{b} − {c}"), b - c);
    let angle =
        work.so("That is reflex, so go the other way round", text!("360 − {gap}"), 360 - gap);
    work.slip(gap, "That is the reflex angle.");
    work.slip(b + c, "That adds the bearings.");
    work.slip(360 - b, "That is only the angle from B round to north.");
    let (b, c) = (figures(b), figures(c));
    Some((
        format!("From A, B is on {b} and C is on {c}. Find the smaller angle BAC."),
        degrees(angle),
    ))
}

/// From A to B to C. If the legs are `equal`, it asks for the bearing of C.
fn journey(equal: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (first, bend) = (rng.int(30, 110), 2 * rng.int(20, 55));
    let second = first + bend;
    let places = [ORIGIN, towards(first), towards(first) + towards(second)];
    let mut sketch = map(&places, 2, &[]);
    mark_bearing(&mut sketch, places[0], first);
    mark_bearing(&mut sketch, places[1], second);
    name(&mut sketch, &places);
    let (one, two) = (figures(first), figures(second));
    work.show(sketch, format!("A path goes from A to B on {one}, and then to C on {two}."))?;
    let home = reverse("The bearing of A from B", first, work);
    let angle = work.so(
        "Angle ABC lies between the bearings at B",
        text!("{home} − {second}"),
        home - second,
    );
    if !equal {
        work.slip(bend, "That is the change of direction, not the angle between the legs.");
        work.slip(180 - first, "That is only the angle between BA and north.");
        work.slip(360 - angle, "That is the reflex angle.");
        let opening = scene(rng, "", &["A boat sails from A to B to C."]).0;
        return Some((after(opening, "Find the smaller angle ABC."), degrees(angle)));
    }
    let base =
        work.so("ABC is isosceles, so the angle at A", text!("(180 − {angle}) ÷ 2"), bend / 2);
    let bearing = turned(first, base, work);
    let slips = [
        (first - base, "That turns the wrong way from AB."),
        (base, "That is the angle at A, which is not measured from north."),
        (first + angle, "That adds the angle at B."),
    ];
    Some(("AB = BC. Find the bearing of C from A.".into(), answer(bearing, &slips, work)?))
}

fn equilateral(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let first = 5 * rng.int(1, 70);
    work.step("Each angle is 60°, so the path turns through 120° at each corner.");
    let bearing = turned(first, 120, work);
    let slips = [
        (first + 60, "That turns by the interior angle, but a path turns by the exterior one."),
        (first - 120, "That goes round anticlockwise."),
    ];
    let prompt = format!(
        "You walk clockwise round an equilateral triangle, first on {}. What is your next bearing?",
        figures(first)
    );
    Some((prompt, answer(bearing, &slips, work)?))
}

fn fact(_: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    // Both ways have three figures, with no zero in front.
    let out = 5 * rng.such_that(20, 71, |it| !(36..56).contains(&it));
    work.slip(360 - out, "That takes it from a full turn, but the way back is half a turn on.");
    (format!("Out on {out}°, back on ?"), measured((out + 180) % 360, "°"))
}
