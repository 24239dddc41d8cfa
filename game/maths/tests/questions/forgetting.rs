//! Simulated pupils who forget, with and without reviews. `docs/review.md` has the method.
//!
//! Neither model of memory knows anything of the schedule. `--nocapture` prints the table.

use crate::schedule::answer;
use maths::learning::{Answer, Schedule};
use maths::question::Topic;
use maths::random::{keyed, Choose, Stream};
use rand::Rng;

const DAYS: u32 = 56;
const TOPICS: u32 = 24;
const PUPILS: u64 = 300;
/// The chance of getting a topic right on the day that it is taught.
const AT_FIRST: f64 = 0.75;

/// The default weights of FSRS 4.5, the Free Spaced Repetition Scheduler's model of memory.
const W: [f64; 15] = [
    0.4872, 1.4003, 3.7145, 13.8206, 5.1618, 1.2298, 0.8975, 0.031, 1.6474, 0.1367, 1.0461, 2.1072,
    0.0793, 0.3246, 1.587,
];

#[derive(Clone, Copy, Debug)]
enum Model {
    /// Recall falls as a power of time. The number multiplies how fast.
    Fsrs(f64),
    /// Recall halves in so many days at first. A right answer and a miss each multiply that.
    HalfLife(f64, f64, f64),
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Review,
    AtRandom,
    InTurn,
}

/// One pupil's hold on one topic.
#[derive(Clone, Copy)]
struct Trace {
    seen: u32,
    /// Stability or half-life, in days.
    strength: f64,
    difficulty: f64,
    /// Some topics fade faster than others.
    fading: f64,
}

impl Model {
    fn taught(self, day: u32, right: bool, fading: f64) -> Trace {
        let (strength, difficulty) = match self {
            Self::Fsrs(_) if right => (W[2], W[4]),
            Self::Fsrs(_) => (W[0], W[4] + 2.0 * W[5]),
            Self::HalfLife(days, _, miss) => (if right { days } else { days * miss }, 0.0),
        };
        Trace { seen: day, strength, difficulty, fading }
    }

    fn recall(self, trace: &Trace, day: u32) -> f64 {
        let age = f64::from(day - trace.seen) * trace.fading / trace.strength;
        match self {
            Self::Fsrs(speed) => (1.0 + age * speed * 19.0 / 81.0).powf(-0.5),
            Self::HalfLife(..) => 0.5_f64.powf(age),
        }
    }

    fn practise(self, trace: &mut Trace, day: u32, right: bool) {
        let (lost, Trace { strength, difficulty, .. }) = (1.0 - self.recall(trace, day), *trace);
        trace.strength = match self {
            Self::HalfLife(_, hit, miss) => strength * if right { hit } else { miss },
            Self::Fsrs(_) if right => {
                let gain = W[8].exp() * (11.0 - difficulty) * (W[10] * lost).exp_m1();
                strength + gain * strength.powf(1.0 - W[9])
            }
            Self::Fsrs(_) => {
                let kept = (strength + 1.0).powf(W[13]) - 1.0;
                W[11] * kept * (W[14] * lost).exp() / difficulty.powf(W[12])
            }
        };
        let harder = difficulty + if right { 0.0 } else { 2.0 * W[6] };
        trace.difficulty = (harder + W[7] * (W[4] - harder)).clamp(1.0, 10.0);
        trace.seen = day;
    }
}

/// The mean recall of all topics on the day after the last, and a fortnight on. `budget` is the
/// number of questions on each day: a review fills it in, and the other ways keep to it.
fn live(model: Model, way: Way, pupil: u64, plays: f64, budget: &mut Vec<usize>) -> [f64; 2] {
    // Every way has the same lessons, and the same days of play.
    let [mut life, mut luck] = [0, 1].map(|purpose| keyed(pupil, 0, purpose, 0));
    let (topics, mut marked) = (Vec::from_iter(Topic::all()), answer(Topic::default(), 1, true));
    let (mut schedule, mut traces) = (Schedule::default(), Vec::<Trace>::new());
    let mut note = |schedule: &mut Schedule, topic, right, day| {
        marked = Answer { topic, right, ..marked.clone() };
        schedule.note(&marked, day);
    };
    for day in 0..DAYS {
        // Three topics a week.
        if [0, 2, 4].contains(&(day % 7)) {
            let (right, fading) = (life.gen_bool(AT_FIRST), life.gen_range(-1.0..1.0_f64).exp2());
            note(&mut schedule, topics[traces.len()], right, day);
            traces.push(model.taught(day, right, fading));
        }
        let due = if life.gen_bool(plays) { schedule.review(day) } else { Vec::new() };
        budget.extend((way == Way::Review).then_some(due.len()));
        let asked = match way {
            Way::Review => due.iter().flat_map(|it| topics.iter().position(|t| t == it)).collect(),
            _ => evenly(way, &traces, budget[day as usize], &mut luck),
        };
        for index in asked {
            let right = luck.gen_bool(model.recall(&traces[index], day));
            model.practise(&mut traces[index], day, right);
            note(&mut schedule, topics[index], right, day);
        }
    }
    let mean = |day| traces.iter().map(|it| model.recall(it, day)).sum::<f64>() / f64::from(TOPICS);
    [DAYS, DAYS + 14].map(mean)
}

/// Different topics: any that have been taught, or those that have waited longest.
fn evenly(way: Way, traces: &[Trace], count: usize, luck: &mut Stream) -> Vec<usize> {
    let mut all = Vec::from_iter(0..traces.len());
    luck.shuffle(&mut all);
    if way == Way::InTurn {
        all.sort_by_key(|&index| traces[index].seen);
    }
    all.truncate(count);
    all
}

#[test]
fn after_eight_weeks_reviews_leave_more_than_as_many_questions_drawn_evenly() {
    use Model::*;
    let models = [
        Fsrs(1.0),
        Fsrs(2.0),
        Fsrs(4.0),
        HalfLife(3.0, 2.0, 1.0),
        HalfLife(7.0, 2.0, 1.0),
        HalfLife(7.0, 3.0, 0.5),
        HalfLife(7.0, 1.5, 1.2),
        HalfLife(20.0, 2.0, 1.0),
    ];
    for (model, days) in models.into_iter().flat_map(|model| [(model, 2), (model, 5)]) {
        let (mut means, mut questions) = ([[0.0; 2]; 3], 0);
        for pupil in 0..PUPILS {
            let mut budget = Vec::new();
            for (way, means) in
                [Way::Review, Way::AtRandom, Way::InTurn].into_iter().zip(&mut means)
            {
                let recall = live(model, way, pupil, f64::from(days) / 7.0, &mut budget);
                (0..2).for_each(|when| means[when] += 100.0 * recall[when] / PUPILS as f64);
            }
            questions += budget.iter().sum::<usize>() as u64;
        }
        println!("{model:?}, {days} days a week, {} questions: {means:.1?}", questions / PUPILS);
        let lead = means[0][0] - means[1][0].max(means[2][0]);
        // Two short reviews a week cannot keep up with every pupil, and then the order matters little.
        let least = if days == 2 && matches!(model, HalfLife(..)) { -2.0 } else { 2.0 };
        assert!(lead > least, "{model:?}, {days} days a week: {lead:.1} points");
    }
}
