//! Compound measures: speed, distance and time, density, times in minutes, then whole journeys.

use crate::topics::parts::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("speed-and-density", "Speed and density", 8, ask) };

/// The names and units of a rate, an amount, and what the amount is spread over.
type Measures = [(&'static str, &'static str); 3];

const SPEED: Measures = [("speed", "km/h"), ("distance", "km"), ("time", "hours")];
const DENSITY: Measures = [("density", "g/cm³"), ("mass", "g"), ("volume", "cm³")];

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    let (speed, hours) = (dec(5 * rng.int(8, 24), 0), dec(rng.int(2, 6), 0));
    match tier {
        1 => rate(SPEED, speed, hours, 0, story, work),
        2 => rate(SPEED, speed, hours + dec(5 * rng.int(0, 1), 1), 1 + rng.index(2), story, work),
        3 => {
            let (density, volume) = (dec(rng.unround(21, 95), 1), dec(10 * rng.int(2, 9), 0));
            rate(DENSITY, density, volume, rng.index(3), story, work)
        }
        4 => in_minutes(story, rng, work),
        _ if story => two_legs(rng, work),
        _ => change_units(rng, work),
    }
}

/// Asks for the measure at `wanted`, given the other two.
fn rate(
    measures: Measures,
    rate: Dec,
    over: Dec,
    wanted: usize,
    story: bool,
    work: &mut Work,
) -> Asked {
    let values = [rate, rate * over, over];
    let [i, j] = [[1, 2], [0, 2], [1, 0]][wanted];
    let (operator, wrong) =
        if wanted == 1 { ('×', values[i] / values[j]) } else { ('÷', values[i] * values[j]) };
    let [name, first, second] = [wanted, i, j].map(|at| measures[at].0);
    let per = measures[2].1.trim_end_matches('s');
    step!(
        work,
        "The {} is the {} for each {per}, so: {name} = {first} {operator} {second}",
        measures[0].0,
        measures[1].0
    );
    step!(work, "{} {operator} {} = {}", values[i], values[j], values[wanted]);
    work.slip(
        wrong,
        "That multiplies where it should divide, or divides where it should multiply.",
    );
    if wanted != 1 {
        work.slip(values[j] / values[i], "That divides the wrong way round.");
    }
    let [a, b] = [i, j].map(|at| text!("{} {}", values[at], measures[at].1));
    let unit = measures[wanted].1;
    let prompt = match (story, name) {
        (false, _) => {
            text!("The {first} is {a} and the {second} is {b}. Find the {name}, in {unit}.")
        }
        (_, "speed") => text!("A train travels {a} in {b}. What is its average speed, in {unit}?"),
        (_, "distance") => text!("A train travels at {a} for {b}. How far does it go, in {unit}?"),
        (_, "time") => text!("A train travels {a} at {b}. How long does it take, in {unit}?"),
        (_, "density") => text!(
            "A lump of ore has a mass of {a} and a volume of {b}. What is its density, in {unit}?"
        ),
        (_, _) => text!(
            "A lump of ore has a {first} of {a} and a {second} of {b}. What is its {name}, in \
             {unit}?"
        ),
    };
    (prompt, Key::number(values[wanted]).with_unit(unit))
}

fn in_minutes(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let minutes = rng.one_of(&[10, 12, 15, 20, 24, 36, 40, 45, 75, 80, 90]);
    let hours = frac(minutes, 60);
    let speed = rng.such_that(18, 90, |speed| speed % hours.denom() == 0 && speed != 60);
    let distance = hours * speed;
    step!(work, "The speed is per hour, so change the minutes to hours: {minutes} ÷ 60 = {hours}");
    let as_hundredths = "That makes an hour 100 minutes.";
    let unchanged = "That leaves the time in minutes, but the speed is per hour.";
    if rng.coin() {
        step!(
            work,
            "Speed is distance over time: {distance} ÷ {hours} = {distance} × {} = {speed}",
            hours.recip()
        );
        work.slip(distance / minutes, unchanged);
        work.slip(distance * 100 / minutes, as_hundredths);
        let prompt = match story {
            true => text!(
                "A bus travels {distance} km in {minutes} minutes. What is its average speed, in \
                 km/h?"
            ),
            false => text!(
                "The distance is {distance} km and the time is {minutes} minutes. Find the speed, \
                 in km/h."
            ),
        };
        return (prompt, Key::number(speed).with_unit("km/h"));
    }
    step!(work, "Distance is speed times time: {speed} × {hours} = {distance}");
    work.slip(speed * minutes, unchanged);
    work.slip(dec(speed * minutes, 2), as_hundredths);
    let prompt = match story {
        true => {
            text!("A bus travels at {speed} km/h for {minutes} minutes. How far does it go, in km?")
        }
        false => text!(
            "The speed is {speed} km/h and the time is {minutes} minutes. Find the distance, in \
             km."
        ),
    };
    (prompt, Key::number(distance).with_unit("km"))
}

fn two_legs(rng: &mut Stream, work: &mut Work) -> Asked {
    let ([s, t], [u, v]) = (
        rng.one_of(&[[1, 3], [3, 1], [2, 3], [3, 2], [1, 4]]),
        rng.distinct(4, 11).map(|n| n * 10),
    );
    let (distance, hours) = (u * s + v * t, s + t);
    let answer = dec(distance, 0) / hours;
    step!(work, "The time for each part: {} ÷ {u} = {s} and {} ÷ {v} = {t}", u * s, v * t);
    step!(work, "The totals: {} + {} = {distance} km and {s} + {t} = {hours} hours", u * s, v * t);
    step!(work, "Average speed is total distance over total time: {distance} ÷ {hours} = {answer}");
    work.slip((u + v) / 2, "That averages the two speeds, but more time is spent at one of them.");
    (
        text!(
            "A van travels {} km at {u} km/h, then {} km at {v} km/h. What is its average speed \
             for the whole journey, in km/h?",
            u * s,
            v * t
        ),
        Key::number(answer).with_unit("km/h"),
    )
}

fn change_units(rng: &mut Stream, work: &mut Work) -> Asked {
    let (slow, to_km) = (dec(5 * rng.int(4, 80), 1), rng.coin());
    let (metres, fast) = (slow * 3600, slow * dec(36, 1));
    let (given, from, answer, to) =
        if to_km { (slow, "m/s", fast, "km/h") } else { (fast, "km/h", slow, "m/s") };
    if to_km {
        step!(
            work,
            "An hour is 3600 seconds, so the metres in an hour are: {slow} × 3600 = {metres}"
        );
        step!(work, "A km is 1000 m: {metres} ÷ 1000 = {fast}");
    } else {
        step!(work, "A km is 1000 m, so the metres in an hour are: {fast} × 1000 = {metres}");
        step!(work, "An hour is 3600 seconds: {metres} ÷ 3600 = {slow}");
    }
    work.slip(
        if to_km { answer / 60 } else { answer * 60 },
        "That makes an hour 60 seconds, but it is 60 minutes of 60 seconds.",
    );
    (text!("Change {given} {from} to {to}."), Key::number(answer).with_unit(to))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (rate, count) = (rng.int(3, 12), rng.int(2, 6));
    match tier {
        2 => {
            work.slip(5 * rate + count, "That adds, but each hour goes as far.");
            (
                format!("{count} h at {} km/h = ?", 5 * rate),
                Key::number(5 * rate * count).with_unit("km"),
            )
        }
        3 => {
            work.slip(rate * count * count, "That multiplies, but density is mass ÷ volume.");
            (format!("{} g in {count} cm³ = ?", rate * count), Key::number(rate).with_unit("g/cm³"))
        }
        1 => {
            work.slip(5 * rate * count - count, "That subtracts, but speed is distance ÷ time.");
            (
                format!("{} km in {count} h = ?", 5 * rate * count),
                Key::number(5 * rate).with_unit("km/h"),
            )
        }
        _ => {
            work.slip(rate * 60 / count, "That multiplies by the minutes.");
            (
                format!("{rate} km in {} min = ?", 60 / count),
                Key::number(rate * count).with_unit("km/h"),
            )
        }
    }
}
