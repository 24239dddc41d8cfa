//! A challenge as bytes. Released links must go on being read, so any change is a new version.

use super::challenge::{Challenge, Entry};
use super::leg::{Leg, Mark, Step};
use super::runner::Runner;
use super::track::{short, Setup, Track};
use crate::player::inventory::{Supply, SLOTS};
use crate::progress::{DailyResult, Date};
use classroom::code::{put, Reader, Unread};
use maths::question::{Topic, MAX_TIER};

pub(super) const VERSION: u32 = 1;
/// Of the results that a link passes on.
pub(super) const MOST_OTHERS: usize = 8;
const MOST_PERKS: usize = 64;
/// More rounds or copies than any slot holds.
const MOST_SUPPLY: u32 = 100_000;
/// Seconds in a day.
const DAY: u64 = 86_400;
/// A mark's lowest bits are 0 for a wrong answer, and else one more than its points.
const MARK_BITS: u32 = 3;

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn numbers<const N: usize>(&mut self, numbers: [u32; N]) {
        numbers.into_iter().for_each(|number| put(&mut self.0, number));
    }

    fn sum(&mut self, sum: u16) {
        self.0.extend(sum.to_le_bytes());
    }

    fn list<T>(&mut self, list: &[T], most: usize, mut each: impl FnMut(&mut Self, &T)) {
        self.numbers([list.len().min(most) as u32]);
        list.iter().take(most).for_each(|it| each(self, it));
    }

    fn track(&mut self, track: &Track) {
        let setup = match track {
            Track::Daily { date, skipped } => return self.numbers([1, date.day(), *skipped]),
            Track::Level(setup) => setup,
        };
        let Setup { seed, level, maths, classic, hardest_tier, health, .. } = *setup;
        let kind = u32::from(maths) << 1 | u32::from(classic) << 2;
        self.numbers([kind, seed as u32, (seed >> 32) as u32, level, hardest_tier, health]);
        // By their ids, so that a track's own does not change when the table of topics does.
        let mut topics = setup.topics.clone();
        topics.sort_by_key(|(topic, _)| topic.id);
        self.list(&topics, usize::MAX, |out, (topic, pace)| {
            out.sum(short(topic.id));
            out.numbers([*pace]);
        });
        self.list(&setup.items, SLOTS, |out, &(item, supply)| {
            out.sum(item);
            out.numbers([match supply {
                Supply::Endless => 0,
                Supply::Ammo(left) => ((left * 10.0).round() as u32).min(MOST_SUPPLY) << 2 | 1,
                Supply::Count(count) => count.min(MOST_SUPPLY) << 2 | 2,
            }]);
        });
        self.list(&setup.perks, MOST_PERKS, |out, &perk| out.sum(perk));
    }

    fn entry(&mut self, &Entry { runner, peaceful, result }: &Entry) {
        let DailyResult { score, right, asked, cleared, seconds } = result;
        self.0.extend(&runner.tag.to_le_bytes()[..3]);
        self.numbers([
            runner.name,
            score,
            right,
            asked,
            cleared << 1 | u32::from(peaceful),
            seconds,
        ]);
    }

    /// Each step and mark is written as its change from the last. Few steps change the height.
    fn leg(&mut self, leg: &Leg) {
        self.sum(leg.maze);
        let mut last = Step::default();
        self.list(&leg.steps, usize::MAX, |out, step| {
            let [x, z, up] =
                [0, 1, 2].map(|axis| folded(step.place[axis].wrapping_sub(last.place[axis])));
            out.numbers([(step.tick - last.tick) << 1 | u32::from(up != 0), x, z]);
            if up != 0 {
                out.numbers([up]);
            }
            last = *step;
        });
        let mut last = 0;
        self.list(&leg.marks, usize::MAX, |out, &Mark { tick, points }| {
            let kind = points.map_or(0, |points| points.min((1 << MARK_BITS) - 2) + 1);
            out.numbers([(tick - std::mem::replace(&mut last, tick)) << MARK_BITS | kind]);
        });
    }
}

/// 0, −1, 1, −2 and so on as 0, 1, 2, 3.
fn folded(number: i32) -> u32 {
    (number << 1 ^ number >> 31) as u32
}

fn unfolded(number: u32) -> i32 {
    (number >> 1) as i32 ^ -((number & 1) as i32)
}

impl Track {
    /// The same for every link of one challenge.
    pub fn id(&self) -> u32 {
        let mut out = Writer::default();
        out.track(self);
        crc32fast::hash(&out.0)
    }
}

pub(super) fn write(challenge: &Challenge) -> Vec<u8> {
    let mut out = Writer::default();
    out.track(&challenge.track);
    out.entry(&challenge.entry);
    out.list(&challenge.others, MOST_OTHERS, Writer::entry);
    out.list(&challenge.legs, usize::MAX, Writer::leg);
    out.0
}

/// A topic that this release lacks makes it [`Unread::Newer`].
pub(super) fn read(bytes: &[u8]) -> Result<Challenge, Unread> {
    let (rest, mut problem) = (&mut Reader(bytes), Unread::Damaged);
    let mut whole = || {
        let (track, entry) = (track(rest, &mut problem)?, entry(rest)?);
        let others = list(rest, MOST_OTHERS, self::entry)?;
        let legs = list(rest, track.levels().len(), leg)?;
        rest.0.is_empty().then_some(Challenge { track, entry, legs, others })
    };
    whole().ok_or(problem)
}

fn numbers<const N: usize>(rest: &mut Reader) -> Option<[u32; N]> {
    (0..N).map(|_| rest.number()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn sum(rest: &mut Reader) -> Option<u16> {
    rest.take(2)?.try_into().ok().map(u16::from_le_bytes)
}

fn list<T>(
    rest: &mut Reader,
    most: usize,
    mut each: impl FnMut(&mut Reader) -> Option<T>,
) -> Option<Vec<T>> {
    let count = rest.number().filter(|&count| count as usize <= most)?;
    (0..count).map(|_| each(rest)).collect()
}

fn track(rest: &mut Reader, problem: &mut Unread) -> Option<Track> {
    let kind = rest.number()?;
    if kind == 1 {
        let [day, skipped] = numbers(rest)?;
        let date = Date::from_unix(u64::from(day) * DAY);
        return (skipped < 5 && date.day() == day).then_some(Track::Daily { date, skipped });
    }
    let [low, high, level, hardest_tier, health] = numbers(rest)?;
    let mut topics = list(rest, usize::MAX, |rest| {
        let (sum, pace) = (sum(rest)?, rest.number()?);
        let topic = Topic::all().find(|topic| short(topic.id) == sum);
        *problem = if topic.is_some() { *problem } else { Unread::Newer };
        Some((topic?, pace & 0x3ff))
    })?;
    topics.sort();
    topics.dedup_by_key(|(topic, _)| *topic);
    let items = list(rest, SLOTS, |rest| {
        let (item, supply) = (sum(rest)?, rest.number()?);
        let supply = match (supply & 3, supply >> 2) {
            (0, 0) => Supply::Endless,
            (1, tenths @ ..=MOST_SUPPLY) => Supply::Ammo(tenths as f32 / 10.0),
            (2, count @ 1..=MOST_SUPPLY) => Supply::Count(count),
            _ => return None,
        };
        Some((item, supply))
    })?;
    let (perks, seed) = (list(rest, MOST_PERKS, sum)?, u64::from(high) << 32 | u64::from(low));
    let (maths, classic) = (kind & 2 != 0, kind & 4 != 0);
    let setup = Setup { seed, level, maths, classic, hardest_tier, topics, health, items, perks };
    let is_sound = kind & !6 == 0 && level > 0 && (1..=MAX_TIER).contains(&hardest_tier);
    is_sound.then_some(Track::Level(setup))
}

fn entry(rest: &mut Reader) -> Option<Entry> {
    let tag = rest.short()?;
    let [name, score, right, asked, ending, seconds] = numbers(rest)?;
    let result = DailyResult { score, right, asked, cleared: ending >> 1, seconds };
    // The limits keep a table's columns narrow, and no real run comes near them.
    let is_sound = score < 1000 && right <= asked && asked < 1000 && result.cleared <= 5;
    is_sound.then_some(Entry { runner: Runner { tag, name }, peaceful: ending & 1 == 1, result })
}

fn leg(rest: &mut Reader) -> Option<Leg> {
    let (maze, mut last) = (sum(rest)?, Step::default());
    let steps = list(rest, usize::MAX, |rest| {
        let [ticks, x, z] = numbers(rest)?;
        let moved = [x, z, if ticks & 1 == 1 { rest.number()? } else { 0 }].map(unfolded);
        let place = [0, 1, 2].map(|axis| last.place[axis].wrapping_add(moved[axis]));
        last = Step { tick: last.tick.checked_add(ticks >> 1)?, place };
        Some(last)
    })?;
    let mut tick = 0u32;
    let marks = list(rest, usize::MAX, |rest| {
        let mark = rest.number()?;
        tick = tick.checked_add(mark >> MARK_BITS)?;
        Some(Mark { tick, points: (mark % (1 << MARK_BITS)).checked_sub(1) })
    })?;
    Some(Leg { maze, steps, marks })
}
