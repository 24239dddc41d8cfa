//! Adding and subtracting fractions: like bottoms, unlike ones, mixed numbers, then negatives.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Pick a common denominator", make: seal }),
    short_sum: Some(short_sum),
    amounts: Some(amounts),
    ..Row::new("adding-fractions", "Adding fractions", 7, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (story, sign) = (rng.situation(), rng.sign());
    let [a, b] = loop {
        let bottoms = match tier {
            1 => [rng.int(5, 15); 2],
            2 => [rng.int(2, 4), 1],
            3 => rng.coprime(2, 9),
            _ => rng.one_of(&[
                [2, 3],
                [3, 4],
                [2, 5],
                [4, 6],
                [4, 5],
                [3, 5],
                [6, 8],
                [4, 10],
                [6, 9],
            ]),
        };
        let scale = if tier == 2 { rng.int(2, 6) } else { 1 };
        let [a, b] = bottoms.map(|bottom| rng.over(bottom * scale));
        let [a, b] = [a, b].map(|part| part + if tier > 3 { rng.int(1, 4) } else { 0 });
        if a != b {
            break if sign < 0 { [a.max(b), a.min(b)] } else { [a, b] };
        }
    };
    if tier == 5 && story {
        return tank(a, b, rng, work);
    }
    let (a, b) =
        if tier == 5 { rng.one_of(&[(-a, b), (-b, a), (-a, -b), (b, -a)]) } else { (a, b) };
    if sign < 0 && b < int(0) {
        work.step("Taking away a negative number is adding.");
    }
    let key = add(&[a, b * sign], work);
    let (a, b) = (mixed(a), guarded(mixed(b)));
    match (story, sign) {
        (false, _) => {
            (text!("Work out, in its simplest form:\n{a} {} {b}", plus_or_minus(sign)), key)
        }
        (true, 1) => (
            text!(
                "A path runs {a} km to a bridge, then {b} km to a farm. How long is the path, in \
                 km? {SIMPLEST}"
            ),
            key.with_unit("km"),
        ),
        (true, _) => (
            text!(
                "A bag holds {a} kg of flour, and {b} kg is used. How many kg are left? {SIMPLEST}"
            ),
            key.with_unit("kg"),
        ),
    }
}

fn tank(start: Rational, added: Rational, rng: &mut Stream, work: &mut Work) -> Asked {
    let used = rng.proper(2, 4) + 1;
    let [first, second, third] = [start, added, used].map(mixed);
    let prompt = text!(
        "A tank has {first} litres in it. Another {second} litres are poured in, then {third} \
         litres are used. How many litres are left? {SIMPLEST}"
    );
    (prompt, add(&[start, added, -used], work).with_unit("litres"))
}

fn add(fractions: &[Rational], work: &mut Work) -> Key {
    let sizes: Vec<Rational> = fractions.iter().map(|&each| each.max(-each)).collect();
    make_improper(&sizes, work);
    let (tops, bottom) = common_bottom(&sizes, work);
    let tops: Vec<i64> =
        tops.iter().zip(fractions).map(|(top, each)| top * each.numer().signum()).collect();
    let total: i64 = tops.iter().sum();
    step!(
        work,
        "The parts are the same size, so work with the numerators: ({})/{bottom} = {total}/{bottom}",
        sum(&tops)
    );
    let old_tops: i64 = fractions.iter().map(Rational::numer).sum();
    let bottoms: i64 = fractions.iter().map(|each| each.denom() * each.numer().signum()).sum();
    if bottoms != 0 {
        work.slip(
            frac(old_tops, bottoms),
            "That adds or subtracts the denominators too, but they only name the parts.",
        );
    }
    work.slip(
        frac(old_tops, bottom),
        "That changes the denominators without changing the numerators.",
    );
    work.slip(frac(total - 2 * tops[1], bottom), "That uses the opposite operation.");
    tidy(total, bottom, work)
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let sign = rng.sign();
    loop {
        let bottoms = match tier {
            1 => [rng.one_of(&[6, 8, 9, 10, 12, 14, 15]); 2],
            2 => [1, rng.int(2, 3)].map({
                let least = rng.int(2, 6);
                move |scale| scale * least
            }),
            _ => rng.distinct(2, 3 + i64::from(tier)),
        };
        let [mut a, mut b] = bottoms.map(|bottom| rng.over(bottom));
        (a, b) = (a + i64::from(tier > 3) * rng.int(1, 2), b + i64::from(tier > 4));
        let result = a + b * sign;
        // Fractions that are alike already leave something to cancel.
        if result > int(0) && (tier > 1 || *result.denom() < bottoms[0]) {
            return match tier {
                1 => over_one([a, b], sign, bottoms[0], rng),
                _ => pick_denominator([a, b], sign, rng),
            };
        }
    }
}

fn pick_denominator([a, b]: [Rational; 2], sign: i64, rng: &mut Stream) -> Step {
    let (p, q) = (*a.denom(), *b.denom());
    let mut valid = vec![lcm(p, q)];
    if lcm(p, q) <= 12 && rng.coin() {
        valid.push(if p * q > lcm(p, q) { p * q } else { 2 * p * q });
    }
    let right = valid.into_iter().map(|it| (num(it), over_one([a, b], sign, it, rng))).collect();
    let multiples =
        (2..=9).flat_map(|times| [times * p, times * q]).filter(|&it| it <= 3 * lcm(p, q));
    let others =
        [p + q, p.max(q)].into_iter().chain(multiples).chain([-2, 2, 4].map(|it| lcm(p, q) + it));
    let wrong = others.filter_map(|other| {
        let odd = [p, q].into_iter().find(|bottom| other % bottom != 0)?;
        Some((num(other), format!("{other} is not a multiple of {odd}.")))
    });
    Step::new(text!("{} {} {}", mixed(a), plus_or_minus(sign), mixed(b)), right, wrong, rng)
}

/// Writes both fractions over `bottom`, and joins them.
fn over_one(fractions: [Rational; 2], sign: i64, bottom: i64, rng: &mut Stream) -> Step {
    let tops = fractions.map(|each| (each * bottom).to_integer());
    let (mut working, mut shown) = (Working::new(""), fractions.map(mixed));
    let both = |[a, b]: &[String; 2]| text!("{a} {} {b}", plus_or_minus(sign));
    for (at, each) in fractions.into_iter().enumerate() {
        if shown[at] != over(tops[at], bottom) {
            let (before, own) = (both(&shown), *each.fract().numer());
            shown[at] = format!("?/{bottom}");
            working
                .gap("Find the numerator", format!("{before} = {}", both(&shown)), tops[at])
                .slip(own, "That changes the denominator and not the numerator.")
                .slip(
                    own + bottom - each.denom(),
                    "That adds to both, but they must be multiplied.",
                )
                .slip(each.fract() * bottom, "That leaves out the whole number.");
            shown[at] = over(tops[at], bottom);
        }
    }
    let total = tops[0] + tops[1] * sign;
    let slips = [
        ([total, 2 * bottom], "The denominator names the parts, so it stays."),
        ([tops[0] - tops[1] * sign, bottom], "That uses the opposite operation."),
    ];
    let goal = if sign < 0 { "Subtract" } else { "Add" };
    working.fraction(goal, format!("{} = ?", both(&shown)), [total, bottom], &slips);
    working.leading_to(cancel_fraction(total, bottom, false, rng), rng)
}

fn short_sum(tier: i64, _: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let bottoms = &[2, 4, 8, 3, 6, 5, 9][..2 + tier as usize];
    let [a, b] = [(); 2].map(|()| rng.one_of(bottoms)).map(|bottom| rng.over(bottom));
    (text!("{a} + {b}"), a + b)
}

fn amounts(tier: u32, rng: &mut Stream) -> Amounts {
    let bottom =
        rng.one_of([&[11, 13][..], &[8, 10], &[12, 18], &[20, 24], &[24, 30]][tier as usize - 1]);
    Amounts { range: (1, bottom - 1), unit: frac(1, bottom), write: mixed, whole: None }
}
