//! Averages and range: mode and range, mean and median, tables, then working back from a mean.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Find the total", make: seal }),
    fact: Some(fact),
    ..Row::new("averages", "Averages and range", 7, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (story, first) = (rng.situation(), rng.coin());
    let mut values = match tier {
        1 | 2 => rng.distinct::<5>(1, 20).to_vec(),
        3 => rng.distinct::<6>(-9, 15).to_vec(),
        4 if first => return missing(story, rng, work),
        4 => return from_table(story, rng, work),
        _ => return two_groups(first, story, rng, work),
    };
    let (name, answer) = match (tier, first) {
        (1, true) => ("mode", mode(&mut values, work)),
        (1, false) => ("range", range(&values, work)),
        (3, true) if rng.coin() => ("range", range(&values, work)),
        (_, true) => ("median", median(&values, work)),
        (_, false) => {
            // Six numbers need a total that three divides, or the mean would recur.
            values[0] += (-values.iter().sum::<i64>()).rem_euclid(if tier == 2 { 5 } else { 3 });
            ("mean", mean(&values, work))
        }
    };
    rng.shuffle(&mut values);
    let (start, key) = match (story, tier) {
        (false, _) => ("Here are some numbers.", Key::number(answer)),
        (true, 3) => (
            "These are the temperatures on six mornings, in °C.",
            Key::number(answer).with_unit("°C"),
        ),
        (true, _) => ("These are a team's scores in a quiz.", Key::number(answer)),
    };
    (text!("{start} Find the {name}:\n{}", joined(values, ", ")), key)
}

fn sorted(values: &[i64]) -> Vec<i64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted
}

fn middle(values: &[i64]) -> Dec {
    let sorted = sorted(values);
    dec(sorted[sorted.len() / 2] + sorted[(sorted.len() - 1) / 2], 0) / 2
}

fn mode(values: &mut Vec<i64>, work: &mut Work) -> Dec {
    let mode = values[0];
    values.extend([mode, mode, values[1]]);
    step!(work, "Put them in order, to see the repeats: {}", joined(sorted(values), ", "));
    step!(work, "The mode is the most common value. Three of them are {mode}.");
    work.slip(3, "That is how often the mode appears, not its value.");
    work.slip(middle(values), "That is the median, which is the middle value.");
    mode.into()
}

fn range(values: &[i64], work: &mut Work) -> Dec {
    let (low, high) = (values[extreme(values, false)], values[extreme(values, true)]);
    step!(
        work,
        "The range is the highest value minus the lowest: {high} − {} = {}",
        operand(low),
        high - low
    );
    work.slip(high, "That is the highest value: the lowest must still be taken away.");
    work.slip(high + low, "That adds the lowest value, but it is taken away, with its sign.");
    (high - low).into()
}

fn median(values: &[i64], work: &mut Work) -> Dec {
    let (sorted, answer) = (sorted(values), middle(values));
    step!(work, "Put them in order: {}", joined(&sorted, ", "));
    if let [_, _, low, high, _, _] = sorted[..] {
        step!(
            work,
            "Two share the middle, so go halfway between them: ({low} + {}) ÷ 2 = {answer}",
            operand(high)
        );
        for one in [low, high] {
            work.slip(one, "That is only one of the two middle values.");
        }
    } else {
        step!(work, "The median is the middle value, which is {answer}.");
    }
    work.slip(
        frac(values.iter().sum(), values.len() as i64),
        "That is the mean, not the middle value.",
    );
    answer
}

fn mean(values: &[i64], work: &mut Work) -> Dec {
    let (total, count) = (values.iter().sum::<i64>(), values.len() as i64);
    step!(work, "Add them all: {} = {total}", sum(&sorted(values)));
    step!(
        work,
        "Share the total equally among the {count}: {total} ÷ {count} = {}",
        dec(total, 0) / count
    );
    work.slip(total, "That is the total: it must still be divided by how many there are.");
    work.slip(middle(values), "That is the median, which is the middle value.");
    dec(total, 0) / count
}

fn missing(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let known: [i64; 4] = rng.distinct(4, 19);
    let so_far: i64 = known.iter().sum();
    let answer = rng.such_that(3, 20, |last| (so_far + last) % 5 == 0 && 4 * last != so_far);
    let (total, mean) = (so_far + answer, (so_far + answer) / 5);
    step!(work, "The mean gives the total of all five: 5 × {mean} = {total}");
    step!(work, "The four that are known: {} = {so_far}", sum(&known));
    step!(work, "The last makes up the difference: {total} − {so_far} = {answer}");
    work.slip(total, "That is the total of all five.");
    work.slip(mean, "That is the mean, but the other four do not balance around it.");
    let things = if story { "A pupil's five test marks" } else { "Five numbers" };
    (
        text!(
            "{things} have a mean of {mean}. Four of them are {}. What is the other?",
            joined(known, ", ")
        ),
        Key::number(answer),
    )
}

fn from_table(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (count, low) = (rng.one_of(&[10, 20]), rng.int(2, if story { 3 } else { 7 }));
    let [a, b] = [(); 2].map(|()| rng.int(2, count * 2 / 5));
    let rows = [(low, a), (low + 1, b), (low + 2, count - a - b)];
    let total: i64 = rows.iter().map(|(value, times)| value * times).sum();
    let answer = dec(total, 0) / count;
    step!(
        work,
        "Multiply each value by its frequency, and add: {} = {total}",
        joined(rows.map(|(value, times)| text!("{value} × {times}")), " + ")
    );
    step!(work, "Add the frequencies: {} = {count}", sum(&rows.map(|row| row.1)));
    step!(work, "Share the total equally: {total} ÷ {count} = {answer}");
    work.slip(low + 1, "That is the mean of the three values, without their frequencies.");
    work.slip(frac(total, 3), "That divides by the number of rows, not by the total frequency.");
    let (start, lines) = match story {
        true => (
            "Find the mean number of people in these homes:",
            rows.map(|(value, times)| text!("{value} people: {times} homes")),
        ),
        false => (
            "Find the mean from this frequency table:",
            rows.map(|(value, times)| text!("Value {value}: frequency {times}")),
        ),
    };
    (text!("{start}\n{}", lines.join("\n")), Key::number(answer))
}

/// The mean of two groups together, or of one group after an outlier is removed.
fn two_groups(join: bool, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (m, n) = if join {
        rng.one_of(&[(4, 6), (3, 7), (8, 12), (15, 5), (15, 10)])
    } else {
        (rng.int(5, 11), -1)
    };
    let [a, b] = rng.distinct(15, 35);
    let b = if join { b } else { a + (m - 1) * rng.int(3, 6) };
    let (total, count) = (m * a + n * b, m + n);
    let answer = dec(total, 0) / count;
    step!(work, "A mean times its count gives the total: {m} × {a} = {}", m * a);
    match join {
        true => step!(work, "Add the other group's total: {} + {n} × {b} = {total}", m * a),
        false => step!(work, "Take away the outlier: {} − {b} = {total}", m * a),
    }
    step!(work, "Share that among {count}: {total} ÷ {count} = {answer}");
    match join {
        true => {
            work.slip(frac(a + b, 2), "That averages the two means, but the groups differ in size.")
        }
        false => {
            work.slip(frac(total, m), "That divides by the old count, but there is one fewer now.")
        }
    }
    let prompt = match (story, join) {
        (true, true) => text!(
            "In a test, {m} pupils have a mean mark of {a}, and {n} others have a mean mark of \
             {b}. What is the mean mark of them all?"
        ),
        (false, true) => text!(
            "{m} numbers have a mean of {a}, and {n} others have a mean of {b}. What is the mean \
             of them all?"
        ),
        (true, false) => text!(
            "{m} journeys take a mean of {a} minutes. One is an outlier, at {b} minutes. What is \
             the mean of the others, in minutes?"
        ),
        (false, false) => text!(
            "{m} numbers have a mean of {a}. One is an outlier, at {b}. What is the mean of the \
             others?"
        ),
    };
    (prompt, Key::number(answer))
}

/// Numbers whose mean is whole, and that mean.
fn even_numbers(tier: u32, count: i64, rng: &mut Stream) -> (Vec<i64>, i64) {
    loop {
        let least = if tier == 3 || tier == 5 { -5 } else { 1 };
        let numbers = Vec::from_iter((0..count).map(|_| rng.int(least, 9 + 2 * i64::from(tier))));
        let total: i64 = numbers.iter().sum();
        if total > count && total % count == 0 {
            return (numbers, total / count);
        }
    }
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let count = if tier == 1 { 3 } else { rng.int(4, 5 - i64::from(tier > 3)) };
    let (numbers, mean) = even_numbers(tier, count, rng);
    let (total, x) = (mean * count, numbers[0]);
    if tier > 3 {
        let mut working =
            Working::new(text!("{}, x have mean {mean}", joined(&numbers[1..], ", ")));
        working
            .gap("Find what all add up to", "Total = ?".into(), total)
            .slip(total - x, "That leaves out x.")
            .slip(total - mean, "There are four numbers, with x.");
        working
            .gap(&format!("The total is {total}"), "x = ?".into(), x)
            .slip(mean, "That is the mean.");
        return working.ending(text!("x = {x}"), rng);
    }
    let mut working = Working::new(format!("Mean of {}", joined(&numbers, ", ")));
    working.gap("Add them up", "Total = ?".into(), total).slip(total - x, "That leaves one out.");
    working
        .gap(&format!("The total is {total}"), "Mean = ?".into(), mean)
        .slip(frac(total, 2), "Divide by how many there are.")
        .slip(frac(total, count - 1), "Count the numbers again.");
    working.ending(format!("Mean = {mean}"), rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (numbers, mean) = even_numbers(tier, 3, rng);
    let mut sorted = numbers.clone();
    sorted.sort_unstable();
    let all = [("range", sorted[2] - sorted[0]), ("median", sorted[1]), ("mean", mean)];
    for (name, value) in all {
        work.slip(value, format!("That is the {name}."));
    }
    let (name, value) = rng.one_of(&all[..if tier == 1 { 2 } else { 3 }]);
    (format!("{}: {name} ?", joined(&numbers, ", ")), value.into())
}
