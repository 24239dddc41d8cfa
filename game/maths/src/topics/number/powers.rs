//! Powers and indices: squares and cubes, the index laws, then zero and negative indices.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    first_level: Some(5),
    example: Some(("Work out:\n2⁴", 16, "2⁴ = 2 × 2 × 2 × 2 = 16")),
    seal: Some(SealMaker { goal: CHAIN, make: seal }),
    short_sum: Some(short_sum),
    ..Row::new("powers", "Powers and indices", 8, ask)
};

const MULTIPLIED_INDICES: &str =
    "That multiplies the indices, but to multiply powers you add them.";
const DIVIDED_INDICES: &str = "That divides the indices, but to divide powers you subtract.";
const ADDED_NESTED_INDICES: &str =
    "That adds the indices, but for a power of a power you multiply them.";
const ZERO_INDEX: &str = "That makes a power of zero 0, but it is 1.";

/// A base, an index of at least 2, and their power, which is at most `limit`.
pub fn small_power(rng: &mut Stream, limit: i64) -> (i64, i64, i64) {
    let base = rng.one_of(&[2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10]);
    let index = rng.int(2, i64::from(limit.ilog(base)));
    (base, index, base.pow(index as u32))
}

fn ask(tier: u32, rng: &mut Stream, w: &mut Work) -> Asked {
    let (base, index, value) = small_power(rng, if tier < 2 { 125 } else { 1000 });
    let [a, b, c] = [(); 3].map(|()| rng.int(2, 9));
    match (tier, rng.form(3)) {
        (1, 0) => {
            let root = rng.int(4, 15);
            lone_power(root, 2, w)
        }
        (1, _) => lone_power(base, index, w),
        (2, 0) => {
            w.step(format!("Count the {base}s that multiply to make {value}."));
            w.power(base, index);
            w.slip(value / base, DIVIDED_BY_BASE);
            find('n', format!("{base}ⁿ = {value}"), w.equals("n", index))
        }
        (2, _) => {
            let (root, sign) = (rng.int(2, 5), rng.one_of(&[1, -1]));
            w.step("Powers come before + and −.");
            let parts = [w.power(a + 3, 2), sign * w.power(root, 3)];
            w.slip((a + 3) * 2 + sign * root * 3, BASE_TIMES_INDEX);
            let operator = if sign > 0 { '+' } else { '−' };
            work_out(format!("{}² {operator} {root}³", a + 3), w.total(&parts))
        }
        (3, 0) => lone_power(-base, index, w),
        (3, 1) => {
            w.slip(a * b, MULTIPLIED_INDICES);
            w.step("To multiply powers, add the indices.");
            let text = format!("{} × {} = {base}ⁿ", power(base, a), power(base, b));
            find('n', text, w.equals(format!("n = {a} + {b}"), a + b))
        }
        (3, _) => {
            let text = format!("{} ÷ {}", power(base, a + index), power(base, a));
            if index % a == 0 {
                w.slip(base.pow((1 + index / a) as u32), DIVIDED_INDICES);
            }
            w.slip(base * index, BASE_TIMES_INDEX);
            w.step("To divide powers, subtract the indices.");
            w.step(format!("{text} = {}", power(base, index)));
            work_out(text, w.power(base, index))
        }
        (4, 0) => {
            w.slip(a + b - c, ADDED_NESTED_INDICES);
            let nested = format!("({}){}", power(base, a), raised(b));
            w.step("For a power of a power, multiply indices.");
            w.step(format!("{nested} = {}", power(base, a * b)));
            w.step("To divide powers, subtract the indices.");
            let text = format!("{nested} ÷ {} = {base}ⁿ", power(base, c));
            find('n', text, w.equals(format!("n = {} − {c}", a * b), a * b - c))
        }
        (4, 1) => {
            w.power(base, index);
            w.step("A negative index means one over the power.");
            w.step(format!("1/{value} = {}", power(base, -index)));
            find('n', format!("{base}ⁿ = 1/{value}"), w.equals("n", -index))
        }
        (4, _) => {
            let text = format!("{} × {}", power(base, a + index), power(base, -a));
            w.step("To multiply powers, add the indices.");
            w.step(format!("{text} = {}", power(base, index)));
            w.slip(value, ZERO_INDEX);
            let parts =
                [w.power(base, index), -w.why("An index of 0 gives 1").equals(power(b, 0), 1)];
            work_out(format!("{text} − {}", power(b, 0)), w.total(&parts))
        }
        (_, 0) => {
            let (small, index, value) = small_power(rng, 125);
            let text = format!("(1/{small}){}", raised(-index));
            w.step("A negative index turns the number over.");
            w.equals(format!("{text} = {}", power(small, index)), value);
            let product = format!("{} × {}", a * b * b, power(b, -2));
            let other = w.equals(format!("{product} = {} ÷ {}", a * b * b, b * b), a);
            work_out(format!("{text} + {product}"), w.add(value, other))
        }
        (_, _) => change_of_base(rng, w),
    }
}

fn lone_power(base: i64, index: i64, w: &mut Work) -> Asked {
    w.slip(base * index, BASE_TIMES_INDEX);
    if base > 0 {
        w.slip(index.pow(base as u32), SWAPPED_INDEX);
    }
    w.step("The index says how many to multiply.");
    work_out(power(base, index), w.power(base, index))
}

/// Powers of two different powers of one prime, such as `4³ × 8⁻² = 2ⁿ`.
fn change_of_base(rng: &mut Stream, w: &mut Work) -> Asked {
    let (prime, highest): (i64, i64) = rng.one_of(&[(2, 5), (3, 4), (5, 3)]);
    let first = rng.int(2, highest);
    let second = rng.such_that(2, highest, |index| index != first);
    w.step(format!("Write both as powers of {prime}."));
    let mut rewrite = |inner: i64, outer: i64| {
        let text = power(prime.pow(inner as u32), outer);
        let nested = format!("({}){}", power(prime, inner), raised(outer));
        w.step(format!("{text} = {nested} = {}", power(prime, inner * outer)));
        (text, inner * outer)
    };
    let (left, right) = (rewrite(first, rng.signed(2, 6)), rewrite(second, rng.int(2, 6)));
    let (operator, sign) = rng.one_of(&[('×', 1), ('÷', -1)]);
    w.step(if sign > 0 {
        "To multiply powers, add the indices."
    } else {
        "To divide powers, subtract the indices."
    });
    let indices = [left.1, sign * right.1];
    let answer = w.equals(format!("n = {}", sum(&indices)), indices.iter().sum());
    find('n', format!("{} {operator} {} = {prime}ⁿ", left.0, right.0), answer)
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let (base, highest) = rng.one_of(&[(2, 7), (3, 5), (10, 5), (5, 4)][..(tier as usize).min(4)]);
    let lowest = if tier < 4 { 1 } else { -4 };
    let from = rng.int(2, highest);
    scale(base, from, (lowest, highest), tier, chain_length(tier), rng)
}

fn scale(base: i64, from: i64, range: (i64, i64), tier: u32, links: u32, rng: &mut Stream) -> Step {
    let with_index = |index| format!("{base}{}", raised(index));
    if links == 0 {
        return Step::solved(with_index(from));
    }
    let to = rng.such_that(range.0, range.1, |to| (1..=6).contains(&(to - from).abs()));
    // From the second tier, the power must be recognised in the number that it makes.
    let target = match u32::try_from(to) {
        Ok(index) if tier > 1 => base.pow(index).to_string(),
        _ => with_index(to),
    };
    let label = |by: i64| format!("{}{}", if by < 0 { "÷" } else { "×" }, power(base, by.abs()));
    let by = to - from;
    let right = vec![(label(by), scale(base, to, range, tier, links - 1, rng))];
    let mut near = [-by, by + 1, by - 1, by + 2, by - 2, to, -by - by.signum()];
    rng.shuffle(&mut near);
    let wrong = near.into_iter().filter(|other| (1..=9).contains(&other.abs())).map(|other| {
        let (sign, size) = (if other < 0 { '÷' } else { '×' }, power(base, other.abs()));
        let (from, made) = (with_index(from), with_index(from + other));
        (label(other), format!("{from} {sign} {size} is {made}, not {target}."))
    });
    Step::new(format!("{} → {target}", with_index(from)), right, wrong, rng)
}

fn short_sum(tier: i64, _: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let index = rng.int(2, 3 + tier / 2);
    let base = rng.int(2, [9 + tier, 5, 3, 3][index as usize - 2]);
    (power(base, index), int(base.pow(index as u32)))
}
