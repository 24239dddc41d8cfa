//! Logarithms: their meaning, negative values, the laws, then equations.

use crate::topics::number::powers::small_power;
use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    first_level: Some(30),
    example: Some(("Work out:\nlog₂ 32", 5, "Ask what power of 2 makes 32.\n2⁵ = 32\nlog₂ 32 = 5")),
    seal: Some(SealMaker { goal: CHAIN, make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("logarithms", "Logarithms", 12, ask)
};

const QUOTIENTS: &str = "To subtract logarithms, divide the numbers.";

fn ask(tier: u32, rng: &mut Stream, w: &mut Work) -> Asked {
    let (base, index, value) = small_power(rng, if tier == 2 || tier == 3 { 1000 } else { 125 });
    let name = log(base);
    if tier < 4 {
        w.step("A logarithm is the power its base needs.");
    }
    match (tier, rng.form(3)) {
        (1, _) => {
            w.power(base, index);
            let text = format!("{name} {value}");
            w.slip(value / base, DIVIDED_BY_BASE);
            let answer = w.equals(&text, index);
            work_out(text, answer)
        }
        (2, 0) => {
            let answer = w.equals(format!("x = {}", power(base, index)), value);
            w.slip(base * index, BASE_TIMES_INDEX);
            w.slip(index.pow(base as u32), SWAPPED_INDEX);
            find('x', format!("{name} x = {index}"), answer)
        }
        (2, _) => {
            let (other, other_index, _) = small_power(rng, 125);
            let (left, right) = (look_up(base, index, w), look_up(other, other_index, w));
            w.slip(value / base + other.pow(other_index as u32 - 1), DIVIDED_BY_BASE);
            work_out(format!("{left} + {right}"), w.add(index, other_index))
        }
        (3, 0) => {
            let (k, (other, other_index, _)) = (rng.int(2, 5), small_power(rng, 125));
            let (left, right) = (look_up(base, index, w), look_up(other, -other_index, w));
            let scaled = w.multiply(k, index);
            work_out(format!("{k} {left} + {right}"), w.add(scaled, -other_index))
        }
        (3, _) => work_out(look_up(base, -index, w), -index),
        (4, 0) => {
            // Neither factor is a power of the base, so only the law of products will do.
            let (p, q): (i64, i64) = rng.one_of(&[(2, 3), (2, 5), (3, 4)]);
            let index = if p * q == 12 { 2 } else { rng.int(2, 3) };
            let value = (p * q).pow(index as u32);
            let a = p.pow(rng.int(1, index) as u32);
            let name = log(p * q);
            let text = format!("{name} {a} + {name} {}", value / a);
            w.step("To add logarithms, multiply their numbers.");
            w.step(format!("{text} = {name}({a} × {})", value / a));
            look_up(p * q, index, w);
            work_out(text, index)
        }
        (4, _) => {
            let k = rng.such_that(3, 7, |k| k % base != 0 && base % k != 0);
            let text = format!("{name} {} − {name} {k}", value * k);
            w.step(QUOTIENTS);
            w.step(format!("{text} = {name}({} ÷ {k})", value * k));
            look_up(base, index, w);
            work_out(text, index)
        }
        (_, 0) => {
            let k = rng.such_that(3, 7, |k| k % base != 0 && base % k != 0);
            w.slip(base * index * k, BASE_TIMES_INDEX);
            w.step(QUOTIENTS);
            w.equals(format!("{name}(x/{k})"), index);
            w.why("As a power").equals(format!("x/{k} = {}", power(base, index)), value);
            w.why(format!("Multiply by {k}"));
            let answer = w.equals(format!("x = {value} × {k}"), value * k);
            find('x', format!("{name} x − {name} {k} = {index}"), answer)
        }
        (_, _) => {
            let a = rng.int(2, 5);
            let x = rng.such_that(value / a - 4, value / a + 4, |x| x != 0 && a * x != value);
            let b = value - a * x;
            w.why("As a power").equals(format!("{} = {}", linear(a, b), power(base, index)), value);
            w.why(format!("{} {}", if b > 0 { "Subtract" } else { "Add" }, b.abs()));
            w.equals(format!("{a}x = {}", sum(&[value, -b])), a * x);
            w.slip_over(base * index - b, a, BASE_TIMES_INDEX);
            w.slip_over(value + b, a, MOVED_WITH_SIGN);
            w.why(format!("Divide by {a}"));
            let answer = w.equals(format!("x = {} ÷ {a}", operand(a * x)), x);
            find('x', format!("{name}{} = {index}", bracket(a, b)), answer)
        }
    }
}

/// Shows that the logarithm of a power is its index, and returns that logarithm as written.
fn look_up(base: i64, index: i64, w: &mut Work) -> String {
    let (name, value) = (log(base), base.pow(index.unsigned_abs() as u32));
    let text = if index < 0 { format!("{name}(1/{value})") } else { format!("{name} {value}") };
    if index < 0 {
        w.step("One over a power has a negative index.");
    }
    w.equals(format!("{text} = {name}({})", power(base, index)), index);
    text
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let from = rng.int(1, 9);
    climb(from, tier, chain_length(tier), rng)
}

fn climb(from: i64, tier: u32, links: u32, rng: &mut Stream) -> Step {
    if links == 0 {
        return Step::solved(num(from));
    }
    let (base, highest) =
        rng.one_of(&[(2, 6), (10, 3), (3, 4), (5, 3), (4, 4), (6, 3)][..=tier as usize]);
    let lowest = [1, 1, 0, -2, -2][tier as usize - 1].max(if base == 10 { 0 } else { -2 });
    let to = rng.such_that(lowest, highest, |to| to != from);
    let size = i64::pow(base, to.unsigned_abs() as u32);
    let target =
        format!("{}{}", log(base), if to < 0 { format!("(1/{size})") } else { format!(" {size}") });
    let by = to - from;
    let right = vec![(with_sign(by), climb(to, tier, links - 1, rng))];
    let mut near = [by + 1, by - 1, by + 2, by - 2, -by, base - from, -to - from];
    rng.shuffle(&mut near);
    let wrong = near.into_iter().filter(|&other| other != 0).map(|other| {
        let made = from + other;
        let number = if to < 0 { format!("1/{size}") } else { size.to_string() };
        (
            with_sign(other),
            format!("That makes {}, but {base}{} is not {number}.", num(made), raised(made)),
        )
    });
    Step::new(format!("{} → {target}", num(from)), right, wrong, rng)
}

fn short_sum(tier: i64, _: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let (base, highest) = rng.one_of(&[(2, 5 + tier / 2), (3, 4), (5, 3), (10, 3)]);
    let index = rng.int(1, highest);
    (format!("{} {}", log(base), i64::pow(base, index as u32)), int(index))
}
