//! Adding and subtracting fractions: like bottoms, unlike ones, mixed numbers, then negatives.

use crate::topics::parts::*;

pub const TOPIC: Row = Row::new("adding-fractions", "Adding fractions", 7, ask);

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
        "The parts are the same size, so work with the tops: ({})/{bottom} = {total}/{bottom}",
        sum(&tops)
    );
    let old_tops: i64 = fractions.iter().map(Rational::numer).sum();
    let bottoms: i64 = fractions.iter().map(|each| each.denom() * each.numer().signum()).sum();
    if bottoms != 0 {
        work.slip(
            frac(old_tops, bottoms),
            "That adds or subtracts the bottoms too, but they only name the parts.",
        );
    }
    work.slip(frac(old_tops, bottom), "That changes the bottoms without changing the tops.");
    work.slip(frac(total - 2 * tops[1], bottom), "That uses the opposite operation.");
    tidy(total, bottom, work)
}
