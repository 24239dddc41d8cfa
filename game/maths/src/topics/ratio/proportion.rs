//! Proportion: scaling up, by way of one, inverse proportion, formulae, then squares.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Find it for one", make: seal }),
    fact: Some(fact),
    ..Row::new("proportion", "Direct and inverse proportion", 8, ask)
};

const ADDED: &str = "That adds the same amount to both, but proportion multiplies.";

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (story, [a, b]) = (rng.situation(), rng.coprime(2, 9));
    match (tier, story) {
        (1, _) => scale_up(a, story, rng, work),
        (2, _) => unitary(a, b, story, rng, work),
        (3, _) => inverse(a, b, story, rng, work),
        (4, true) => best_value(rng, work),
        (4, false) => formula(a, rng, work),
        (_, true) => two_changes(a, b, rng, work),
        (_, false) => squared(rng, work),
    }
}

fn plain(how: &str, x: i64, y: impl ToString, asked: i64) -> String {
    text!("y is {how}. When x = {x}, y = {}. Find y when x = {asked}.", y.to_string())
}

fn scale_up(from: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (scale, amount) =
        (rng.int(2, 5), if story { 10 * rng.int(5, 25) } else { rng.int(11, 25) });
    let (to, answer) = (from * scale, amount * scale);
    step!(work, "See how many times larger it has become: {to} ÷ {from} = {scale}");
    step!(work, "Multiply the other amount by the same: {amount} × {scale} = {answer}");
    work.slip(amount + to - from, ADDED);
    work.slip(amount * to, "That treats the amount given as the amount for one.");
    match story {
        true => (
            text!(
                "A recipe for {from} people needs {amount} g of rice. How many grams are needed \
                 for {to} people?"
            ),
            Key::number(answer).with_unit("g"),
        ),
        false => (plain("directly proportional to x", from, amount, to), Key::number(answer)),
    }
}

fn unitary(from: i64, to: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let each = if story { dec(5 * rng.int(6, 39), 2) } else { dec(5 * rng.int(3, 24), 1) };
    let (amount, answer) = (each * from, each * to);
    step!(work, "Find the amount for one: {amount} ÷ {from} = {each}");
    step!(work, "Then for {to}: {each} × {to} = {answer}");
    work.slip(each, "That is the amount for one: multiply it by how many are wanted.");
    work.slip(amount + to - from, ADDED);
    match story {
        true => (
            text!("{from} identical pens cost {}. What do {to} of them cost?", amount.money()),
            Key::money(answer),
        ),
        false => (plain("directly proportional to x", from, amount, to), Key::number(answer)),
    }
}

fn inverse(from: i64, to: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let scale = rng.int(2, 6);
    let (amount, answer) = (to * scale, from * scale);
    let reason = if story {
        "Find how long one painter would take"
    } else {
        "In inverse proportion, the product stays the same"
    };
    step!(work, "{reason}: {from} × {amount} = {}", from * amount);
    step!(work, "Divide that by {to}: {} ÷ {to} = {answer}", from * amount);
    work.slip(
        frac(amount * to, from),
        "That is direct proportion, but here one grows as the other shrinks.",
    );
    work.slip(from * amount, "That is the product: it must still be divided.");
    match story {
        true => (
            text!(
                "{from} painters take {amount} hours to paint a hall. At the same rate, how many \
                 hours would {to} painters take?"
            ),
            Key::number(answer).with_unit("hours"),
        ),
        false => (plain("inversely proportional to x", from, amount, to), Key::number(answer)),
    }
}

fn best_value(rng: &mut Stream, work: &mut Work) -> Asked {
    let (mut counts, base) = (rng.distinct::<3>(3, 12), rng.int(20, 60));
    counts.sort_unstable();
    let prices = rng.distinct::<3>(base, base + 5).map(|price| dec(price, 2));
    let labels = [0, 1, 2].map(|i| text!("{} for {}", counts[i], (prices[i] * counts[i]).money()));
    for (count, price) in counts.into_iter().zip(prices) {
        step!(
            work,
            "One from the pack of {count}: {} ÷ {count} = {}",
            (price * count).money(),
            price.money()
        );
    }
    let right = extreme(&prices, false);
    step!(work, "The lowest price for one is in the pack of {}.", labels[right]);
    let why = "That pack costs more for each battery: compare the price of one.";
    (
        text!("Batteries come in packs of {}. Which pack is the best value?", labels.join(", or ")),
        among(&labels, right, why, work),
    )
}

fn formula(x: i64, rng: &mut Stream, work: &mut Work) -> Asked {
    let (k, direct) = (rng.int(2, 9), rng.coin());
    let y = k * x;
    let (times, over) = (text!("y = {k}x"), text!("y = {}/x", x * y));
    match direct {
        true => step!(work, "In direct proportion, y over x stays the same: {y} ÷ {x} = {k}"),
        false => {
            step!(work, "In inverse proportion, x times y stays the same: {x} × {y} = {}", x * y)
        }
    }
    let (right, other, how) =
        if direct { (times, over, "directly") } else { (over, times, "inversely") };
    step!(work, "So the formula is: {right}");
    work.slip(other, "That fits the pair given, but it is the other kind of proportion.");
    work.slip(text!("y = x + {}", y - x), ADDED);
    work.slip(
        if direct { text!("y = x/{k}") } else { text!("y = {k}/x") },
        "That does not fit the pair given: put it in to check.",
    );
    (
        text!("y is {how} proportional to x. When x = {x}, y = {y}. Which formula links them?"),
        Key::algebra(&right, Form::Any),
    )
}

fn two_changes(from: i64, to: i64, rng: &mut Stream, work: &mut Work) -> Asked {
    let (rate, [hours, answer]) = (5 * rng.int(1, 6), rng.distinct(2, 8));
    let (made, wanted) = (rate * from * hours, rate * to * answer);
    step!(work, "One machine in one hour makes: {made} ÷ ({from} × {hours}) = {rate}");
    step!(work, "{to} machines in one hour make: {to} × {rate} = {}", to * rate);
    step!(work, "The hours needed: {wanted} ÷ {} = {answer}", to * rate);
    work.slip(frac(hours * wanted, made), "That leaves out the change in the number of machines.");
    work.slip(frac(hours * from, to), "That leaves out the change in the number of boxes.");
    (
        text!(
            "{from} machines make {made} boxes in {hours} hours. At the same rate, how many hours \
             do {to} machines need to make {wanted} boxes?"
        ),
        Key::number(answer).with_unit("hours"),
    )
}

fn squared(rng: &mut Stream, work: &mut Work) -> Asked {
    let ([from, to], scale) = (rng.distinct(2, 6), rng.int(2, 5));
    let (given, wanted) = (from * from, to * to);
    if rng.coin() {
        let (y, answer) = (scale * given, scale * wanted);
        step!(work, "y over x² stays the same: {y} ÷ {from}² = {scale}");
        step!(work, "Multiply that by the new x²: {scale} × {to}² = {answer}");
        work.slip(frac(y * to, from), "That scales with x, not with its square.");
        return (plain("directly proportional to x²", from, y, to), Key::number(answer));
    }
    let product = scale * lcm(given, wanted);
    let (y, answer) = (product / given, product / wanted);
    step!(work, "y times x² stays the same: {y} × {from}² = {product}");
    step!(work, "Divide that by the new x²: {product} ÷ {to}² = {answer}");
    work.slip(frac(y * from, to), "That scales with x, not with its square.");
    (plain("inversely proportional to x²", from, y, to), Key::number(answer))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let [given, wanted] = rng.distinct(2, 9);
    if tier > 3 {
        let (formula, index) = if tier == 4 { ("y = k/x", -1) } else { ("y = kx²", 2) };
        let k = rng.int(2, 5) * if tier == 4 { lcm(given, wanted) } else { 1 };
        let y = |x: i64| int(x).pow(index) * k;
        let mut working = Working::new(format!("{formula}; x = {given}, y = {}", y(given)));
        working
            .gap("Find the constant", "k = ?".into(), k)
            .slip(y(given) / given, "That would be y = kx.");
        working
            .gap(&format!("Use k = {k}"), format!("If x = {wanted}, y = ?"), y(wanted))
            .slip(k * wanted, "That would be y = kx.");
        return working.ending(format!("If x = {wanted}, y = {}", y(wanted)), rng);
    }
    if tier == 3 {
        let alone = lcm(given, wanted) * rng.int(1, 3);
        let alone = if alone <= 9 { alone * 2 } else { alone };
        let mut working = Working::new(format!("{given} taps take {} min", alone / given));
        working
            .gap("Find it for one", "1 tap takes ? min".into(), alone)
            .slip(frac(alone, given * given), "Fewer taps take longer.");
        working
            .gap(
                &format!("1 tap takes {alone} min"),
                format!("{wanted} taps take ? min"),
                alone / wanted,
            )
            .slip(alone * wanted, "More taps take less time.");
        return working.ending(format!("{wanted} taps take {} min", alone / wanted), rng);
    }
    let each = rng.int(2, 12) * if tier == 1 { 1 } else { 5 };
    let mut working =
        Working::new(format!("{given} tins weigh {} kg", dec(each * given, i64::from(tier - 1))));
    let each = dec(each, i64::from(tier - 1));
    working
        .gap("Find it for one", "1 tin weighs ? kg".into(), each)
        .slip(each * given - (given - 1), "That takes away, but it must be divided.");
    working
        .gap(&format!("1 tin weighs {each} kg"), format!("{wanted} tins weigh ? kg"), each * wanted)
        .slip(each * given + (wanted - given), "That adds 1 kg for each tin.")
        .slip(each * given * wanted, "That multiplies the weight of them all.");
    working.ending(format!("{wanted} tins weigh {} kg", each * wanted), rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let ([given, wanted], each) = (rng.distinct(2, 9), rng.int(2, 4 + 2 * i64::from(tier)));
    work.slip(each * given + wanted - given, "That adds the difference, but it must be scaled.");
    (format!("{given} cost ¤{}, so {wanted} cost ?", each * given), Key::money(each * wanted))
}
