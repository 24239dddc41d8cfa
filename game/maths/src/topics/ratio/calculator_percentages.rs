//! Percentages that need a calculator, by way of multipliers.

use crate::topics::parts::figures::*;

pub const TOPIC: Row = Row {
    fact: Some(fact),
    ..Row::new("calculator-percentages", "Percentages with a calculator", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[|r, w| of_amount(r.unround(2, 98).into(), r, w)],
        &[|r, w| of_amount(dec(r.unround(11, 499), 1), r, w), as_percentage, as_percentage],
        &[change, change, find_multiplier],
        &[size_of_change],
        &[original, two_changes],
    ];
    by_tier(tiers, tier, rng, work)
}

const TENTHS: &str = "That divides the percentage by 10, but per cent means out of 100.";
const WRONG_WAY: &str = "That changes it in the opposite direction.";

/// A rise by `rate` per cent, or with a `sign` of −1 a fall.
#[derive(Clone, Copy)]
struct Change {
    sign: i64,
    rate: Dec,
}

impl Change {
    fn any(rng: &mut Stream) -> Self {
        Self { sign: rng.sign(), rate: rng.unround(2, 48).into() }
    }

    fn multiplier(self) -> Dec {
        (self.rate * self.sign + 100) / 100
    }

    fn opposite(self) -> Self {
        Self { sign: -self.sign, ..self }
    }

    /// The first of two words for a rise, and the second for a fall.
    fn word(self, words: [&'static str; 2]) -> &'static str {
        words[usize::from(self.sign < 0)]
    }

    fn explain(self, work: &mut Work) -> Dec {
        let (Self { sign, rate }, times) = (self, self.multiplier());
        let (name, sign) = (self.word(["rise", "fall"]), plus_or_minus(sign));
        step!(
            work,
            "The multiplier for the {name}: 100% {sign} {rate}% = {}% = {times}",
            times * 100
        );
        times
    }
}

fn of_amount(rate: Dec, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (amount, times) = (rng.unround(23, 989), rate / 100);
    let part = times * amount;
    step!(work, "Write the percentage as a decimal: {rate} ÷ 100 = {times}");
    step!(work, "Multiply by it: {times} × {amount} = {part}");
    work.slip(part * 10, TENTHS);
    work.slip(Dec::from(amount) - part, "That is what is left when the percentage is taken off.");
    work.slip(part + amount, "That adds the percentage on, but only the part is asked for.");
    work.slip(rate * amount, "That multiplies by the percentage without dividing by 100.");
    Some(match rng.situation() {
        true => (
            text!("A tank holds {amount} litres, and is {rate}% full. How many litres are in it?"),
            measured(part, "litres"),
        ),
        false => (text!("Find {rate}% of {amount}."), Key::number(part)),
    })
}

/// Ends with `part` as a percentage of `whole`, if that needs rounding.
fn rounded_share(part: i64, whole: i64, why: &str, work: &mut Work) -> Option<Key> {
    let share = frac(100 * part, whole);
    need(places_of(share).is_none())?;
    step!(work, "{why}: {part} ÷ {whole} × 100 ≈ {}", places(share, 1));
    Some(Key::rounded(share, 1).with_unit("%"))
}

fn as_percentage(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let whole = rng.unround(21, 180);
    let part = rng.int(whole / 8, whole - 2);
    step!(work, "As a fraction, it is {part}/{whole}.");
    let key = rounded_share(part, whole, "Divide, and multiply by 100", work)?;
    work.slip(frac(100 * whole, part), "That divides the whole by the part.");
    work.slip(frac(100 * (whole - part), whole), "That is the percentage for the rest.");
    work.slip(frac(part * whole, 100), "That finds a percentage of the whole instead.");
    let prompt = match rng.situation() {
        true => text!("{part} of {whole} lamps work. What percentage is that, {ONE_PLACE}?"),
        false => text!("Write {part} as a percentage of {whole}, {ONE_PLACE}."),
    };
    Some((prompt, key))
}

fn change(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (change, amount) = (Change::any(rng), rng.unround(23, 989));
    let (times, rate) = (change.explain(work), change.rate);
    let result = times * amount;
    step!(work, "Multiply by it: {amount} × {times} = {result}");
    work.slip(rate * amount / 100, "That is the change alone, not the new amount.");
    work.slip(change.opposite().multiplier() * amount, WRONG_WAY);
    work.slip(rate * change.sign + amount, "That changes it by the number, not by the percentage.");
    Some(match rng.situation() {
        true => {
            let verb = change.word(["rises", "falls"]);
            (text!("A fare of ¤{amount} {verb} by {rate}%. What is it now?"), Key::money(result))
        }
        false => {
            let verb = change.word(["Increase", "Decrease"]);
            (text!("{verb} {amount} by {rate}%."), Key::number(result))
        }
    })
}

fn find_multiplier(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let change = Change { sign: rng.sign(), rate: dec(rng.unround(5, 95), 1) };
    work.step("Start from the whole amount, which is 100%.");
    let (times, rate) = (change.explain(work), change.rate);
    work.slip(rate / 100, "That finds the change alone, not the new amount.");
    work.slip(change.opposite().multiplier(), WRONG_WAY);
    work.slip(rate * change.sign / 10 + 1, TENTHS);
    let name = change.word(["rise", "fall"]);
    Some((text!("What is the multiplier for a {name} of {rate}%?"), Key::number(times)))
}

fn size_of_change(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (old, sign) = (rng.unround(24, 480), rng.sign());
    let gap = rng.int(old / 12, old * 2 / 3);
    let new = old + sign * gap;
    work.so("Find the change", text!("{} − {}", old.max(new), old.min(new)), gap);
    let key = rounded_share(gap, old, "Compare it with the original", work)?;
    work.slip(frac(100 * gap, new), "That compares the change with the new amount.");
    work.slip(frac(100 * new, old), "That is the whole new amount as a percentage of the old.");
    work.slip(gap, "That is the change itself, not a percentage.");
    let (name, trade) = if sign > 0 { ("rise", "profit") } else { ("fall", "loss") };
    let prompt = match rng.situation() {
        true => text!(
            "A bike is bought for ¤{old} and sold for ¤{new}. Find the percentage {trade}, \
             {ONE_PLACE}."
        ),
        false => text!("Find the percentage {name} from {old} to {new}, {ONE_PLACE}."),
    };
    Some((prompt, key))
}

fn original(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (change, old) = (Change::any(rng), rng.unround(23, 689));
    let (times, rate) = (change.explain(work), change.rate);
    let new = times * old;
    step!(work, "Undo it by dividing: {new} ÷ {times} = {old}");
    for (slip, sentence) in [
        (new * change.opposite().multiplier(), "That takes the percentage of the new price."),
        (new * times, "That makes the change again, but dividing undoes it."),
        (new / change.opposite().multiplier(), "That undoes a change in the opposite direction."),
    ] {
        work.slip(round(slip.0, 2), sentence);
    }
    let (name, price) = (change.word(["rise", "fall"]), new.money());
    Some((text!("After a {name} of {rate}%, a price is {price}. What was it?"), Key::money(old)))
}

fn two_changes(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (amount, first) = (50 * rng.int(2, 19), Change::any(rng));
    let second = Change { sign: -first.sign, ..Change::any(rng) };
    let [a, b] = [first, second].map(|change| change.explain(work));
    let result = a * b * amount;
    step!(work, "Multiply by each in turn: {amount} × {a} × {b} = {result}");
    work.slip((a + b - 1) * amount, "That takes both percentages of the first amount.");
    work.slip(a * amount, "That makes only the first change.");
    work.slip(a * second.opposite().multiplier() * amount, "That makes both changes the same way.");
    let prompt = text!(
        "{} {amount} by {}%, then {} the result by {}%.",
        first.word(["Increase", "Decrease"]),
        first.rate,
        second.word(["increase", "decrease"]),
        second.rate
    );
    Some((prompt, Key::number(result)))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (percent, sign) = (rng.unround(2, 49), if tier < 3 { 1 } else { rng.sign() });
    work.slip(dec(percent, 2), "That finds only the change.");
    work.slip(dec(100 - sign * percent, 2), "That goes the wrong way.");
    work.slip(dec(10 + sign * percent, 1), "Per cent means hundredths.");
    let way = if sign < 0 { "Down" } else { "Up" };
    (format!("{way} {percent}%: multiply by ?"), Key::number(dec(100 + sign * percent, 2)))
}
