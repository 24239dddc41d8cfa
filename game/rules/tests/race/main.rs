//! Challenges: their links, their ghosts' routes, and the table of results.

mod links;
mod routes;
mod table;

use rand::Rng;
use rules::level::grid::Grid;
use rules::level::maze::carve_perfect;
use rules::level::plan::Plan;
use rules::level::point::Point;
use rules::progress::DailyResult;
use rules::race::{Challenge, Entry, Leg, Runner, Track};
use rules::seed::{stream, Choose, Concern, Stream};

const ADDRESS: Option<&str> = Some("https://example.org/games/backrooms/");
/// Seconds between two notes of the player's place.
const STEP: f32 = 0.25;

fn luck(seed: u64) -> Stream {
    stream(seed, 0, Concern::Effects)
}

/// As large as the campaign's last, with no loop or hall to make the way easy.
fn maze(seed: u64) -> Plan {
    let mut grid = Grid::solid(31, 31, 5.5);
    carve_perfect(&mut grid, 20, &mut luck(seed));
    Plan { grid, ..Plan::default() }
}

/// Where someone is after each step, who wanders from place to place and now and then stops.
fn wander(grid: &Grid, seconds: f32, rng: &mut Stream) -> Vec<Point> {
    let cells = Vec::from_iter(grid.open_cells());
    let mut places = vec![grid.centre(cells[0])];
    while places.len() as f32 * STEP < seconds {
        let mut at = places[places.len() - 1];
        let distances = grid.distances(*rng.pick(&cells).unwrap());
        while let Some(cell) = distances.nearer(grid.cell_at(at)) {
            let aside = Point::new(rng.gen_range(-2.3..2.3), rng.gen_range(-2.3..2.3));
            let (from, to) = (at, grid.centre(cell) + aside);
            places.extend((1..=4).map(|part| from + (to - from) * (part as f32 / 4.0)));
            at = to;
        }
        places.extend([at; 20]);
    }
    places.truncate((seconds / STEP) as usize);
    places
}

fn leg_along(plan: &Plan, places: &[Point]) -> Leg {
    let mut leg = Leg::new(plan);
    (0..).zip(places).for_each(|(step, &at)| leg.note_place(step as f32 * STEP, at.into()));
    leg
}

fn entry(who: &str, score: u32, seconds: u32) -> Entry {
    let result = DailyResult { score, right: score / 5, asked: score / 4, cleared: 5, seconds };
    Entry { runner: Runner::drawn_from(who), peaceful: false, result }
}

fn daily(date: &str, entry: Entry) -> Challenge {
    Challenge { entry, ..Challenge::new(Track::Daily { date: date.parse().unwrap(), skipped: 0 }) }
}

/// A descent with so many seconds and answers on each level, which passes on eight other results.
fn descent(seed: u64, seconds: f32, answers: u32) -> Challenge {
    let (mut run, rng) =
        (daily("2027-03-09", entry("one", 750, 5 * seconds as u32)), &mut luck(seed));
    for plan in (0..5).map(|level| maze(seed + level)) {
        let mut leg = leg_along(&plan, &wander(&plan.grid, seconds, rng));
        for answer in 0..answers {
            let points = if answer < 30 { Some(5) } else { rng.gen::<bool>().then_some(0) };
            leg.note_answer(seconds * answer as f32 / answers as f32, points);
        }
        run.legs.push(leg);
    }
    run.others = (0..8).map(|other| entry(&other.to_string(), 700 + other, 90_000)).collect();
    run
}

fn read(link: &str) -> Challenge {
    Challenge::from_links(&[link]).unwrap().remove(0)
}
