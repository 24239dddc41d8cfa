//! Percentages: of an amount, as a change, in reverse and one after another.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    first_level: Some(1),
    example: Some(("What is 30% of 80?", 24, "10% of 80 = 80 ÷ 10 = 8\n30% of 80 = 3 × 8 = 24")),
    seal: Some(SealMaker { goal: CHAIN, make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("percentages", "Percentages", 7, ask)
};

const DIVIDED_BY_PERCENT: &str = "That divides by the percentage, but per cent means out of 100.";
const OTHER_PART: &str = "That is the part left over, not the part asked for.";
const ONLY_THE_CHANGE: &str = "That is only the change: it must still be added or taken off.";
const WRONG_DIRECTION: &str = "That changes the number in the wrong direction.";
const PERCENT_AS_AMOUNT: &str = "That treats the percentage as a plain amount.";
const AMOUNT_AS_PERCENT: &str = "That is the change in dollars, not as a percentage.";
const CHANGE_OVER_NEW_PRICE: &str = "That compares the change with the new price, not the old.";
const PERCENT_OF_RESULT: &str =
    "That takes the percentage of the number given, not of the one to be found.";
const ADDED_PERCENTS: &str = "That adds the percentages, but the second applies to the new amount.";

const EASY: &[i64] = &[10, 25, 50];
const MEDIUM: &[i64] = &[5, 20, 30, 40, 60, 70, 75, 80, 90];
const HARD: &[i64] = &[15, 35, 45, 55, 65, 85];
const CHANGES: &[i64] = &[5, 10, 15, 20, 25, 30, 40, 60, 75];

fn ask(tier: u32, rng: &mut Stream, w: &mut Work) -> Asked {
    let (percents, most) = match tier {
        1 => (EASY, 20),
        2 => (MEDIUM, 16),
        3 => (HARD, 15),
        _ => (CHANGES, 24),
    };
    let percent = rng.one_of(percents);
    // A hundred of anything would give the answer away.
    let slices = 100 / slice(percent);
    let whole = slices * rng.such_that(3, most, |count| count * slices != 100);
    let change = percent * rng.one_of(&[1, -1]);
    match (tier, rng.form(3)) {
        (1, 0) => lamps(percent, whole, w),
        (1, _) | (2, 0 | 1) | (3, 0) => {
            let prompt = format!("What is {percent}% of {whole}?");
            integer(prompt, asked_part(percent, whole, w))
        }
        (2, _) => {
            let part = whole * percent / 100;
            let prompt = format!("What percentage of {whole} is {part}?");
            w.slip(100 - percent, OTHER_PART);
            integer(prompt, as_percentage(part, whole, w.why("As a fraction")))
        }
        (3, _) => {
            let prompt = format!("{} {whole} by {percent}%.", verb(change));
            w.slip(whole * percent / 100, ONLY_THE_CHANGE);
            w.slip(whole * (100 - change) / 100, WRONG_DIRECTION);
            w.slip(whole + change, PERCENT_AS_AMOUNT);
            integer(prompt, apply(change, whole, w))
        }
        (4, 0) => {
            let part = whole * percent / 100;
            let prompt = format!("{percent}% of a number is {part}.\nWhat is the number?");
            w.slip_over(part * percent, 100, PERCENT_OF_RESULT);
            integer(prompt, whole_from(percent, part, w))
        }
        (4, _) => price_change(change, whole, w),
        (_, 0) => two_changes(rng, w),
        (_, _) => original_price(change, whole, w),
    }
}

/// The largest easy percentage that `percent` is a multiple of.
fn slice(percent: i64) -> i64 {
    let fits = |slice: &i64| percent % slice == 0;
    [50, 25, 10, 5].into_iter().find(fits).unwrap_or(1)
}

fn verb(change: i64) -> &'static str {
    if change > 0 {
        "Increase"
    } else {
        "Decrease"
    }
}

fn part_of(percent: i64, whole: i64, w: &mut Work) -> i64 {
    let slice = slice(percent);
    if slice == 5 {
        return tens_and_five(percent, whole, w);
    }
    let (slices, count) = (100 / slice, percent / slice);
    w.why(match slice {
        50 => "A half",
        25 => "A quarter",
        _ => "A tenth",
    });
    let each = w.equals(format!("{slice}% of {whole} = {whole} ÷ {slices}"), whole / slices);
    if count == 1 {
        return each;
    }
    w.equals(format!("{percent}% of {whole} = {count} × {each}"), count * each)
}

/// A percentage that ends in 5, built from tenths and half of one.
fn tens_and_five(percent: i64, whole: i64, w: &mut Work) -> i64 {
    let tenth = w.why("A tenth").equals(format!("10% of {whole} = {whole} ÷ 10"), whole / 10);
    let five = w.why("Half of that").equals(format!("5% of {whole} = {tenth} ÷ 2"), tenth / 2);
    let tens = percent / 10;
    if tens == 0 {
        return five;
    }
    if tens > 1 {
        w.equals(format!("{}% of {whole} = {tens} × {tenth}", 10 * tens), tens * tenth);
    }
    w.equals(format!("{percent}% of {whole} = {} + {five}", tens * tenth), tens * tenth + five)
}

/// Like [`part_of`], where the part is the answer.
fn asked_part(percent: i64, whole: i64, w: &mut Work) -> i64 {
    let part = part_of(percent, whole, w);
    w.slip(whole - part, OTHER_PART);
    w.slip_over(whole, percent, DIVIDED_BY_PERCENT);
    part
}

fn as_percentage(part: i64, whole: i64, w: &mut Work) -> i64 {
    let common = gcd(part, whole);
    let fraction = format!("{}/{}", part / common, whole / common);
    let percent = part * 100 / whole;
    w.step(format!("{part}/{whole} = {fraction} = {percent}/100"));
    w.why("Per cent means out of 100").equals(format!("{fraction} of 100"), percent)
}

fn apply(change: i64, whole: i64, w: &mut Work) -> i64 {
    let part = part_of(change.abs(), whole, w);
    w.why(if change > 0 { "Add it on" } else { "Take it off" });
    w.total(&[whole, part * change.signum()])
}

fn whole_from(percent: i64, part: i64, w: &mut Work) -> i64 {
    let slice = slice(percent);
    let (slices, count) = (100 / slice, percent / slice);
    let each = part / count;
    if count > 1 {
        w.step(format!("{percent}% is {count} lots of {slice}%."));
        w.equals(format!("Find {slice}%: {part} ÷ {count}"), each);
    }
    w.step(format!("100% is {slices} lots of {slice}%."));
    w.equals(format!("Find 100%: {each} × {slices}"), each * slices)
}

fn lamps(percent: i64, whole: i64, w: &mut Work) -> Asked {
    let prompt = format!("{percent}% of {whole} lamps are broken.\nHow many lamps are broken?");
    integer(prompt, asked_part(percent, whole, w))
}

fn price_change(change: i64, before: i64, w: &mut Work) -> Asked {
    let after = before * (100 + change) / 100;
    let (moves, name) = if change > 0 { ("rises", "increase") } else { ("falls", "decrease") };
    let difference = w.why("The change").subtract(before.max(after), before.min(after));
    let prompt =
        format!("A price {moves} from ${before} to ${after}.\nWhat is the percentage {name}?");
    w.slip_over(difference * 100, after, CHANGE_OVER_NEW_PRICE);
    w.slip(difference, AMOUNT_AS_PERCENT);
    integer(prompt, as_percentage(difference, before, w.why("Compare it with the old price")))
}

fn original_price(change: i64, before: i64, w: &mut Work) -> Asked {
    let after = before * (100 + change) / 100;
    let (name, sign) = if change > 0 { ("rise", '+') } else { ("cut", '−') };
    let (percent, now) = (change.abs(), 100 + change);
    w.step(format!("The new price: 100% {sign} {percent}% = {now}%"));
    let prompt = format!(
        "After a {name} of {percent}%, a price is ${after}.\nWhat was the price before, in dollars?"
    );
    w.slip_over(after * (100 - change), 100, PERCENT_OF_RESULT);
    w.slip(after - change, PERCENT_AS_AMOUNT);
    integer(prompt, whole_from(now, after, w))
}

fn two_changes(rng: &mut Stream, w: &mut Work) -> Asked {
    // A multiple of 200 stays whole through a change in tens and then one in fives.
    let start = 200 * rng.int(1, 4);
    let first = 10 * rng.signed(1, 4);
    let second = rng.one_of(&[5, 10, 15, 20, 30]) * rng.one_of(&[1, -1]);
    let between = apply(first, start, w);
    let prompt = format!(
        "{} {start} by {}%, then\n{} the result by {}%.",
        verb(first),
        first.abs(),
        verb(second).to_lowercase(),
        second.abs()
    );
    w.slip(start * (100 + first + second) / 100, ADDED_PERCENTS);
    integer(prompt, apply(second, between, w))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let sizes = &[50, 25, 10, 20, 75, 40, 30, 60, 5, 15, 80, 35][..2 + 2 * tier as usize];
    let changes: Vec<i64> = sizes.iter().flat_map(|&size| [size, -size]).collect();
    loop {
        let start = 20 * rng.int(1, 4 + 3 * i64::from(tier));
        if let Some(step) = change(start, chain_length(tier), &changes, rng) {
            return step;
        }
    }
}

/// `None` if the chain comes to a number that no change leaves whole.
fn change(from: i64, links: u32, changes: &[i64], rng: &mut Stream) -> Option<Step> {
    if links == 0 {
        return Some(Step::solved(from.to_string()));
    }
    let mut changes = changes.to_vec();
    rng.shuffle(&mut changes);
    let by = changes.iter().copied().find(|by| from * by % 100 == 0)?;
    let to = from + from * by / 100;
    let label = |by| format!("{}%", with_sign(by));
    let right = vec![(label(by), change(to, links - 1, &changes, rng)?)];
    // All go the same way, or the sign alone would give it away. The first takes the change
    // itself for the percentage.
    let slip = Some(to - from).filter(|slip| slip.abs() < 100);
    let wrong = slip.into_iter().chain(changes).filter(|other| other * by > 0).map(|other| {
        let (size, part) = (other.abs(), (from * other.abs()) as f64 / 100.0);
        (label(other), format!("{size}% of {from} is {part}, not {}.", (to - from).abs()))
    });
    Some(Step::new(format!("{from} → {to}"), right, wrong, rng))
}

fn short_sum(tier: i64, _: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let percent = rng.one_of(&[50, 10, 25, 20, 75, 30, 15][..2 + tier as usize]);
    let whole = 20 * rng.int(1, 3 + tier);
    (format!("{percent}% of {whole}"), frac(percent * whole, 100))
}
