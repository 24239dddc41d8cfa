//! Sequences: the next term, terms from rules, the nth term, far terms, then other kinds.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Find the difference", make: seal }),
    fact: Some(fact),
    ..Row::new("sequences", "Sequences", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    let gap = if story || tier == 2 { rng.int(2, 6) } else { rng.signed(2, 9) };
    let zeroth =
        if gap < 0 { rng.int(20, 50) } else { rng.such_that(-1, 14, |n| n != 0 && n != gap) };
    let zeroth = if story { zeroth + 10 } else { zeroth };
    let first = [1, 2, 3, 4].map(|n| gap * n + zeroth);
    let listed = joined(first, ", ");
    let rows = text!("The first rows of a theatre have {listed} seats, and the pattern goes on.");
    let rule = nth_term(gap, zeroth);
    match (tier, story) {
        (1, _) => {
            let next = first[3] + gap;
            step!(
                work,
                "Find the step from each term to the next: {} − {} = {gap}",
                first[1],
                first[0]
            );
            step!(work, "Take one more step: {} = {next}", sum(&[first[3], gap]));
            work.slip(gap, "That is the step, not the next term.");
            work.slip(next + gap, "That is the term after next.");
            let prompt = if story {
                text!("{rows} How many seats are in the next row?")
            } else {
                next_term(first)
            };
            (prompt, Key::number(next))
        }
        (2, false) if rng.coin() => term_to_term(rng, work),
        (2, _) => {
            let n = rng.int(5, 20);
            let prompt = match story {
                true => text!(
                    "Pattern n in a sequence is made of {rule} tiles. How many tiles are in \
                     pattern {n}?"
                ),
                false => text!("The nth term of a sequence is {rule}. What is term number {n}?"),
            };
            (prompt, term(n, gap, zeroth, work))
        }
        (3, _) => {
            find_rule(gap, zeroth, work);
            work.slip(
                terms(&[(1, "n"), (gap, "")]),
                "That is the step from term to term, but the step multiplies n.",
            );
            work.slip(
                nth_term(gap, first[0]),
                "That uses the first term, but the number alone is the term before it.",
            );
            work.slip(nth_term(zeroth, gap), "That swaps the two numbers: the step multiplies n.");
            work.slip(nth_term(gap, 0), "That has the right step, but starts in the wrong place.");
            let prompt = if story {
                text!("{rows} How many seats are in row n?")
            } else {
                text!("Find the nth term:\n{listed}, …")
            };
            (prompt, Key::algebra(&rule, Form::Any))
        }
        (4, _) => {
            let n = rng.int(15, if story { 25 } else { 60 });
            find_rule(gap, zeroth, work);
            if story {
                return (
                    text!("{rows} How many seats are in row {n}?"),
                    term(n, gap, zeroth, work),
                );
            }
            let value = gap * n + zeroth;
            step!(work, "Solve: {rule} = {value}");
            solve_for("n", (gap, zeroth), value, work);
            work.slip(n - 1, "That counts the steps from the first term, which is one fewer.");
            (
                text!("{value} is a term of this sequence. What is its position?\n{listed}, …"),
                Key::number(n),
            )
        }
        (_, true) => geometric(true, rng, work),
        (_, false) => match rng.form(3) {
            0 => geometric(false, rng, work),
            kind => growing_steps(kind == 1, rng, work),
        },
    }
}

fn nth_term(gap: i64, zeroth: i64) -> String {
    match gap {
        ..0 => terms(&[(zeroth, ""), (gap, "n")]),
        _ => terms(&[(gap, "n"), (zeroth, "")]),
    }
}

fn next_term<T: ToString>(terms: impl IntoIterator<Item = T>) -> String {
    text!("Find the next term:\n{}, …", joined(terms, ", "))
}

fn find_rule(gap: i64, zeroth: i64, work: &mut Work) {
    step!(work, "The step is {gap} each time, so the rule has {gap}n in it.");
    step!(work, "Go back one step from the first term: {} = {zeroth}", sum(&[zeroth + gap, -gap]));
    step!(work, "So the nth term is {}.", nth_term(gap, zeroth));
}

fn term(n: i64, gap: i64, zeroth: i64, work: &mut Work) -> Key {
    let answer = gap * n + zeroth;
    step!(
        work,
        "Put {n} in place of n: {gap} × {n} {} {} = {answer}",
        plus_or_minus(zeroth),
        zeroth.abs()
    );
    work.slip(answer + gap, "That is one term too far.");
    work.slip(gap * n, "That leaves out the number that stands alone in the rule.");
    Key::number(answer)
}

fn term_to_term(rng: &mut Stream, work: &mut Work) -> Asked {
    let (first, times, change) = (rng.int(4, 9), rng.int(2, 3), rng.signed(1, 3));
    let (mut term, operator, size) = (first, plus_or_minus(change), change.abs());
    for n in 2..=4 {
        let next = term * times + change;
        step!(
            work,
            "Term {n} comes from term {}: {term} × {times} {operator} {size} = {next}",
            n - 1
        );
        term = next;
    }
    work.slip(term * times + change, "That is one term too far: the first term counts as one.");
    work.slip(4 * times + change, "That applies the rule to the position, not to the term before.");
    let verb = if change > 0 { "add" } else { "subtract" };
    (
        text!(
            "A sequence starts at {first}. To get the next term, multiply by {times}, then {verb} \
             {size}. What is the fourth term?"
        ),
        Key::number(term),
    )
}

fn geometric(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let ratios = [int(2), int(3), frac(3, 2), frac(1, 2), int(-2), int(-3)];
    let ratio = rng.one_of(&ratios[..if story { 3 } else { 6 }]);
    let start = rng.int(2, 9) * ratio.denom().pow(4);
    let [a, b, c, d, next] = [0, 1, 2, 3, 4].map(|n| Dec(ratio.pow(n) * start));
    step!(work, "Each term is the same multiple of the one before: {b} ÷ {a} = {}", Dec(ratio));
    step!(work, "Multiply once more: {d} × {} = {next}", guarded(Dec(ratio)));
    work.slip(d + d - c, "That adds the last step again, but this sequence multiplies.");
    let prompt = match story {
        true => text!(
            "On four days in a row, a pond has {} lily pads. If the pattern goes on, how many \
             will it have the next day?",
            joined([a, b, c, d], ", ")
        ),
        false => next_term([a, b, c, d]),
    };
    (prompt, Key::number(next))
}

/// Each term is the sum of the two before, or else the steps grow evenly.
fn growing_steps(sums: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (start, step, growth) = (rng.int(1, 9), rng.int(1, 6), rng.int(2, 5));
    let mut terms = vec![start, start + step];
    for n in 2..7 {
        terms.push(terms[n - 1] + if sums { terms[n - 2] } else { step + growth * (n as i64 - 1) });
    }
    let (before, last, next) = (terms[4], terms[5], terms[6]);
    if sums {
        step!(
            work,
            "Each term is the sum of the two before it: {} + {} = {}",
            terms[0],
            terms[1],
            terms[2]
        );
    } else {
        let steps = terms[..6].windows(2).map(|pair| pair[1] - pair[0]);
        step!(work, "The steps are {}. They grow by {growth} each time.", joined(steps, ", "));
    }
    step!(work, "So the next term is: {last} + {} = {next}", next - last);
    work.slip(2 * last - before, "That adds the last step again, but the steps are growing.");
    (next_term(&terms[..6]), Key::number(next))
}

/// A first term and a step, and the first four terms as they are written.
fn steady(tier: u32, rng: &mut Stream) -> (i64, i64, String) {
    let step = rng.int(2, 5 + i64::from(tier)) * if tier > 3 { rng.sign() } else { 1 };
    let first = rng.such_that(1, 20, |first| first != step);
    (first, step, joined((0..4).map(|n| first + step * n), ", "))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let (first, step, shown) = steady(tier, rng);
    let mut working = Working::new(format!("{shown}, …"));
    working
        .gap("Find the difference", "Each step adds ?".into(), step)
        .slip(first, "That is the first term.");
    let place = if tier == 1 { 6 } else { 10 * rng.int(1, i64::from(tier)) };
    let term = first + step * (place - 1);
    let mut goal = text!("Each step adds {step}");
    if tier > 1 {
        working
            .term(&goal, "nth term = ?".into(), terms(&[(step, "n"), (first - step, "")]))
            .wrong(terms(&[(step, "n"), (first, "")]), "The number is the term before the first.")
            .wrong(terms(&[(1, "n"), (step, "")]), "The difference multiplies n.");
        goal = format!("Use {}", terms(&[(step, "n"), (first - step, "")]));
    }
    working
        .gap(&goal, format!("Term {place} = ?"), term)
        .slip(term + step, "That is one term too far.")
        .slip(term - step, "That is one term short.");
    working.ending(text!("Term {place} = {term}"), rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (first, step, shown) = steady(tier, rng);
    work.slip(first + 5 * step, "That skips a term.");
    (format!("{shown}, ?"), (first + 4 * step).into())
}
