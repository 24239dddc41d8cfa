//! Substitution: one letter, two, negatives and squares, then the formulae of science.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Work out a term", make: seal }),
    fact: Some(fact),
    ..Row::new("substitution", "Substitution", 7, ask)
};

/// What each letter stands for.
type Values<'a> = &'a [(char, i64)];

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    let ([p, q], [a, b]) = (rng.distinct(2, 9), rng.distinct(2, 9));
    let (sum, values) = match (tier, story) {
        (1, true) => {
            let (sum, answer) = evaluate(&[(p, "d"), (q, "")], &[('d', a)], work);
            let prompt =
                text!("A taxi ride of d km costs ¤C, where C = {sum}. Find C when d = {a}.");
            return (prompt, Key::money(answer));
        }
        (2, true) => return write_formula(p + 10, q * 5, work),
        (3, true) => {
            let (t, speed) = (rng.int(2, 4), 5 * rng.int(5, 9));
            let (sum, answer) = evaluate(&[(speed, "t"), (-5, "t²")], &[('t', t)], work);
            let prompt = text!(
                "After t seconds a ball is h metres high, where h = {sum}. Find h when t = {t}."
            );
            return (prompt, Key::number(answer).with_unit("m"));
        }
        (_, true) => return science(tier, rng, work),
        (1, _) => (vec![(p, "a"), (q * rng.sign(), "")], vec![('a', a + 3)]),
        (2, _) => {
            (vec![(p, rng.one_of(&["a", "ab"])), (q * rng.sign(), "b")], vec![('a', a), ('b', b)])
        }
        (3, _) => (vec![(p, "a"), (q * rng.sign(), "b")], vec![('a', a * rng.sign()), ('b', -b)]),
        (4, _) => (vec![(p / 2, "a²"), (q * rng.sign(), "a"), (b, "")], vec![('a', -a)]),
        (_, _) => {
            let first = (p / 2, rng.one_of(&["a²b", "a³", "ab²"]));
            (vec![first, (-q, "ab")], vec![('a', -rng.int(2, 4)), ('b', rng.signed(2, 5))])
        }
    };
    let (sum, answer) = evaluate(&sum, &values, work);
    (text!("When {}, find the value of:\n{sum}", given(&values)), Key::number(answer))
}

fn given(values: Values) -> String {
    joined(values.iter().map(|(letter, value)| text!("{letter} = {value}")), " and ")
}

/// A term's factors as numbers and indices, its coefficient first.
fn factors(coefficient: i64, symbol: &str, values: Values) -> Vec<(i64, i64)> {
    let mut factors = vec![(coefficient, 1)];
    for c in symbol.chars() {
        let last = factors.len() - 1;
        match values.iter().find(|value| value.0 == c) {
            Some(&(_, value)) => factors.push((value, 1)),
            None => factors[last].1 = if c == '²' { 2 } else { 3 },
        }
    }
    factors
}

/// Works out a sum of terms, and returns it as it is written, with its value.
fn evaluate(parts: &[(i64, &str)], values: Values, work: &mut Work) -> (String, i64) {
    let all: Vec<_> = parts.iter().map(|&(k, symbol)| factors(k, symbol, values)).collect();
    let each = |power: fn(i64, i64) -> i64| -> Vec<i64> {
        all.iter().map(|term| term.iter().map(|&(n, index)| power(n, index)).product()).collect()
    };
    let written = |term: &Vec<(i64, i64)>| {
        let size = (term[0].0.abs() != 1 || term.len() == 1).then(|| num(term[0].0.abs()));
        joined(size.into_iter().chain(term[1..].iter().map(|&(n, index)| power(n, index))), " × ")
    };
    let texts: Vec<String> = all.iter().map(written).collect();
    let signed: Vec<_> =
        parts.iter().zip(&texts).map(|(part, text)| (part.0.signum(), &text[..])).collect();
    let right = each(|n, index| n.pow(index as u32));
    let (answer, put_in) = (right.iter().sum(), terms(&signed));
    step!(work, "Put in the numbers, and any hidden ×: {} = {put_in}", terms(parts));
    let order = if put_in.contains(['²', '³']) {
        "Powers first, then multiply"
    } else {
        "Multiply first"
    };
    step!(work, "{order}: {} = {answer}", sum(&right));
    let mut slip = |terms: Vec<i64>, why: &str| work.slip(terms.iter().sum::<i64>(), why);
    slip(
        each(|n, index| if index == 2 { n * n.abs() } else { n.pow(index as u32) }),
        "That makes a square negative, but a negative number squared is positive.",
    );
    slip(
        each(|n, index| n * index),
        "That multiplies by the index, but a power multiplies a number by itself.",
    );
    let unsigned = all.iter().zip(&right).map(|(term, value)| value.abs() * term[0].0.signum());
    slip(unsigned.collect(), "That leaves out the minus signs of the numbers put in.");
    if let [(k, _), (a, 1), (b, 1)] = all[0][..] {
        slip(
            [&[k * (a + b)], &right[1..]].concat(),
            "That adds the two letters, but letters that touch are multiplied.",
        );
    }
    if let [(k @ ..10, _), (value @ 1.., 1)] = all[0][..] {
        let side_by_side = k * 10_i64.pow(value.ilog10() + 1) + value;
        slip(
            [&[side_by_side], &right[1..]].concat(),
            "That writes the numbers side by side, but they are multiplied.",
        );
        slip(
            [&[k + value], &right[1..]].concat(),
            "That adds the number in front, but it multiplies.",
        );
    }
    (terms(parts), answer)
}

fn write_formula(rate: i64, fee: i64, work: &mut Work) -> Asked {
    let right = text!("C = {rate}h + {fee}");
    step!(work, "Each hour adds {rate}, so h hours add {rate}h.");
    step!(work, "The fee is paid only once: {right}");
    if rate != fee {
        work.slip(
            text!("C = {fee}h + {rate}"),
            "That charges the fee every hour, and the hourly rate once.",
        );
    }
    work.slip(text!("C = {}h", rate + fee), "That charges the fee again every hour.");
    work.slip(text!("C = h + {}", rate + fee), "That adds the hours, but they multiply the rate.");
    let prompt = text!(
        "Hiring a boat costs a fee of ¤{fee}, plus ¤{rate} for each hour. Which formula gives the \
         cost, ¤C, for h hours?"
    );
    (prompt, Key::algebra(&right, Form::Subject))
}

fn science(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (u, a, t) = (rng.int(20, 40), -rng.int(2, 4), rng.int(2, 5));
    let ((about, unit), formula, values, put_in, parts) = match (tier, rng.coin()) {
        (4, true) => (
            ("The speed of a braking train", "m/s"),
            "v = u + at",
            vec![('u', u), ('a', a), ('t', t)],
            text!("{u} + ({a}) × {t}"),
            [u, a * t].map(Dec::from),
        ),
        (4, false) => {
            let c = rng.signed(2, 30);
            (
                ("A temperature", "°F"),
                "F = 1.8C + 32",
                vec![('C', c)],
                text!("1.8 × {} + 32", operand(c)),
                [dec(18, 1) * c, 32.into()],
            )
        }
        (_, true) => (
            ("The distance that a braking train travels", "m"),
            "s = ut + at²/2",
            vec![('u', u), ('a', a), ('t', t)],
            text!("{u} × {t} + (({a}) × {t}²)/2"),
            [dec(u * t, 0), dec(a * t * t, 0) / 2],
        ),
        (_, false) => {
            let (m, h) = (rng.int(2, 9), rng.int(2, 12));
            (
                ("The energy of a falling stone", "joules"),
                "E = mv²/2 + 10mh",
                vec![('m', m), ('v', t), ('h', h)],
                text!("({m} × {t}²)/2 + 10 × {m} × {h}"),
                [dec(m * t * t, 0) / 2, dec(10 * m * h, 0)],
            )
        }
    };
    let (subject, answer) = (&formula[..1], parts[0] + parts[1]);
    step!(work, "Put in the numbers, and any hidden ×: {subject} = {put_in}");
    step!(
        work,
        "Work out each term, then add: {subject} = {} + {} = {answer}",
        parts[0],
        guarded(parts[1])
    );
    if parts.iter().any(|&part| part < 0.into()) {
        let sizes = parts.map(|part| part.max(part * -1));
        work.slip(sizes[0] + sizes[1], "That leaves out the minus sign of a number put in.");
    }
    work.slip(parts[0], "That is only the first term: the second must still be added.");
    let listed = given(&values).replacen(" and", ",", values.len().saturating_sub(2));
    (
        text!("{about}, in {unit}, is given by {formula}. Find {subject} when {listed}."),
        Key::number(answer).with_unit(unit),
    )
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let [p, q] = rng.distinct(2, 7);
    let [a, b] = rng.distinct(2, 6).map(|it| if tier < 3 { it } else { it * rng.sign() });
    let q = if tier == 1 { q } else { q * rng.sign() };
    // A term's letters, their value, and what a slip makes of the whole term.
    let joined_up = |by: i64, value: i64| (by + value, "A number beside a letter multiplies it.");
    let (first, second) = match tier {
        1..=3 => (("a", a, joined_up(p, a)), ("b", b, joined_up(q.abs(), b))),
        4 => {
            (("a²", a * a, (p * p * a * a, "Only a is squared.")), ("a", a, joined_up(q.abs(), a)))
        }
        _ => (
            ("ab", a * b, (p * (a + b), "Letters side by side are multiplied.")),
            ("b²", b * b, (q.abs() * 2 * b, "Squaring is not doubling.")),
        ),
    };
    let whole = terms(&[(p, first.0), (q, second.0)]);
    let given = if tier == 4 { text!("a = {a}") } else { text!("a = {a}, b = {b}") };
    let mut working = Working::new(format!("{whole}; {given}"));
    for (by, (letters, value, (slip, why))) in [(p, first), (q.abs(), second)] {
        working
            .gap("Work out a term", format!("{by}{letters} = ?"), by * value)
            .slip(slip, why)
            .slip(-by * value, "That has the wrong sign.");
    }
    let (left, right) = (p * first.1, q.abs() * second.1);
    let total = left + q.signum() * right;
    working
        .gap(
            "Put them together",
            text!("{left} {} {} = ?", plus_or_minus(q), operand(right)),
            total,
        )
        .slip(left - q.signum() * right, "That uses the opposite operation.");
    working.ending(text!("{whole} = {total}"), rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let ([p, q], size) = (rng.distinct(2, 9), rng.int(2, 6));
    let a = if tier < 3 { size } else { -size };
    let (letters, value) = if tier < 4 { ("a", a) } else { ("a²", a * a) };
    work.slip(p + value + q, "A number beside a letter multiplies it.");
    work.slip(q - p * value, "That loses a sign.");
    (text!("a = {a}, so {p}{letters} + {q} = ?"), (p * value + q).into())
}
