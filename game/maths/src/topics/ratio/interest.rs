//! Interest: simple for a year and for several, finding the rate or time, then compound.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Find the interest", make: seal }),
    fact: Some(fact),
    ..Row::new("interest", "Interest", 9, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (story, start, rate) = (rng.situation(), 100 * rng.int(2, 30), rng.int(2, 9));
    let years = if tier == 1 { 1 } else { rng.such_that(2, 8, |years| years != rate) };
    let (each, span) = (start * rate / 100, counted(years, "year"));
    let earned = each * years;
    let opening = match story {
        true => text!("A club puts ¤{start} in a savings account"),
        false => text!("¤{start} is invested"),
    };
    let simple = text!("{opening} at {rate}% simple interest per year.");
    let one_year =
        text!("One year's interest: {rate}% of {start} = {} × {rate} = {each}", start / 100);
    match (tier, rng.coin()) {
        (1, _) => {
            step!(work, "Find 1%: {start} ÷ 100 = {}", start / 100);
            work.step(one_year);
            work.slip(start + each, "That is the new total, not the interest alone.");
            work.slip(each * 10, "That divides by 10, but per cent means out of 100.");
            (text!("{simple} How much interest is earned in {span}?"), Key::money(each))
        }
        (2, _) => {
            work.step(one_year);
            step!(work, "Simple interest is the same every year: {years} × {each} = {earned}");
            step!(work, "Add it on: {start} + {earned} = {}", start + earned);
            work.slip(earned, "That is the interest alone: it must still be added on.");
            work.slip(start + each, "That adds only one year's interest.");
            (text!("{simple} What is the total after {span}?"), Key::money(start + earned))
        }
        (3, true) => {
            work.step(one_year);
            step!(work, "The interest needed: {} − {start} = {earned}", start + earned);
            step!(work, "See how many years that takes: {earned} ÷ {each} = {years}");
            work.slip(
                frac(start + earned, each),
                "That divides the total, but only the interest is earned.",
            );
            (
                text!("{simple} After how many years is the total ¤{}?", start + earned),
                Key::number(years).with_unit("years"),
            )
        }
        (3, false) => {
            step!(work, "Simple interest is the same every year: {earned} ÷ {years} = {each}");
            step!(
                work,
                "Compare that with the amount put in: {each}/{start} = {rate}/100 = {rate}%"
            );
            work.slip(
                rate * years,
                "That is the percentage for all the years together, not for one.",
            );
            (
                text!(
                    "{opening}, and earns ¤{earned} of simple interest in {span}. What is the \
                     percentage rate per year?"
                ),
                Key::percent(rate),
            )
        }
        (4, _) => {
            let total = compound(start, rate, 2, work);
            (
                text!(
                    "{opening} at {rate}% compound interest per year. What is the total after 2 \
                     years?"
                ),
                Key::money(total),
            )
        }
        (_, true) => {
            let now = 100 + rate * years;
            step!(
                work,
                "The total as a percentage of the start: 100% + {years} × {rate}% = {now}%"
            );
            step!(work, "Find 1%: {} ÷ {now} = {}", start + earned, start / 100);
            step!(work, "Find 100%: {} × 100 = {start}", start / 100);
            work.slip(
                dec((start + earned) * (200 - now), 2),
                "That takes the interest on the total, not on the amount put in.",
            );
            let opening = if story { "A club's savings grow" } else { "An investment grows" };
            (
                text!(
                    "{opening} to ¤{} in {span}, at {rate}% simple interest per year. How much \
                     was put in?",
                    start + earned
                ),
                Key::money(start),
            )
        }
        (_, false) => {
            let (start, rate) = (1000 * rng.int(2, 24), 10 * rng.int(1, 3));
            let (change, prompt) = match story {
                true => (
                    -rate,
                    text!(
                        "A van costs ¤{start}. Its value falls by {rate}% each year. What is it \
                         worth after 3 years?"
                    ),
                ),
                false => (
                    rate,
                    text!(
                        "¤{start} is invested at {rate}% compound interest per year. What is the \
                         total after 3 years?"
                    ),
                ),
            };
            (prompt, Key::money(compound(start, change, 3, work)))
        }
    }
}

fn compound(start: i64, change: i64, years: i64, work: &mut Work) -> Dec {
    let (factor, mut total) = (dec(100 + change, 2), dec(start, 0));
    step!(
        work,
        "Each year's change is on the latest total: 100% {} {}% = {factor}",
        plus_or_minus(change),
        change.abs()
    );
    for year in 1..=years {
        step!(
            work,
            "After year {year}: {} × {factor} = {}",
            total.money(),
            (total * factor).money()
        );
        total = total * factor;
    }
    work.slip(
        start + start * change * years / 100,
        "That uses the first year's change every year, as simple interest would.",
    );
    work.slip((total - start) * change.signum(), "That is only the change, not the total.");
    total
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    if tier > 3 {
        let (rate, sign) = (rng.one_of(&[10, 20, 50, 30]), if tier == 4 { 1 } else { -1 });
        let (start, factor) = (100 * rng.int(2, 20), dec(100 + sign * rate, 2));
        let verb = if sign < 0 { "loses" } else { "gains" };
        let mut working = Working::new(format!("¤{start} {verb} {rate}% a year"));
        working
            .gap("Compound: find the multiplier", "Multiplier = ?".into(), factor)
            .slip(dec(rate, 2), "That finds only the change.")
            .slip(dec(100 - sign * rate, 2), "That goes the wrong way.")
            .slip(dec(1000 + sign * rate, 3), "That is a tenth of the change.");
        working
            .gap(&format!("Multiply by {factor}"), "After 1 year: ¤?".into(), factor * start)
            .slip(start + sign * rate, "That takes the rate for an amount of money.");
        working
            .gap(
                &format!("It is now ¤{}", factor * start),
                "After 2 years: ¤?".into(),
                factor * factor * start,
            )
            .slip(start + 2 * sign * rate * start / 100, "The second change is of the new amount.");
        return working.ending(format!("After 2 years: ¤{}", factor * factor * start), rng);
    }
    let (hundreds, rate, years) =
        (rng.int(2, 6 * i64::from(tier) + 3), rng.int(2, 9), rng.int(2, 6));
    let (start, each) = (100 * hundreds, hundreds * rate);
    let mut working = Working::new(format!("¤{start} at {rate}% simple interest"));
    working
        .gap("Find one year's interest", "1 year earns ¤?".into(), each)
        .slip(each * 10, "That takes tenths for hundredths.")
        .slip(rate, "That takes the rate for an amount of money.");
    working
        .gap(&format!("Each year earns ¤{each}"), format!("{years} years earn ¤?"), each * years)
        .slip(each + years, "That adds the years.");
    if tier == 1 {
        return working.ending(format!("{years} years earn ¤{}", each * years), rng);
    }
    working
        .gap(
            &format!("The interest is ¤{}", each * years),
            format!("After {years} years: ¤?"),
            start + each * years,
        )
        .slip(start + each, "That adds only one year's interest.");
    working.ending(format!("After {years} years: ¤{}", start + each * years), rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (hundreds, rate) = (rng.int(2, 9), rng.int(2, 9));
    let years = if tier == 1 { 1 } else { rng.int(2, 5) };
    work.slip(hundreds * rate, "That is one year's interest.");
    work.slip(10 * hundreds * rate * years, "That takes tenths for hundredths.");
    (format!("{years} yr of {rate}% on ¤{hundreds}00 = ?"), Key::money(hundreds * rate * years))
}
