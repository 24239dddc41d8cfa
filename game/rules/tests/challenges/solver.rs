//! Works out seals, clues and puzzles from what the player sees. It shares nothing with them.

use crate::evaluate::{close, evaluate};

pub fn value(text: &str) -> f64 {
    evaluate(text, f64::NAN)
}

pub fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// `number` after a plate such as `÷2³` or `−25%`.
pub fn apply(number: f64, plate: &str) -> f64 {
    let mut rest = plate.chars();
    let (sign, size) = (rest.next().unwrap(), value(rest.as_str()));
    let size = if plate.ends_with('%') { size * number } else { size };
    match sign {
        '+' => number + size,
        '−' => number - size,
        '×' => number * size,
        '÷' => number / size,
        _ => panic!("cannot read {plate}"),
    }
}

/// An equation's `[a, b, c]`, as in ax + b = c.
pub fn equation(line: &str) -> [f64; 3] {
    let (left, right) = line.split_once(" = ").unwrap();
    [evaluate(left, 1.0) - evaluate(left, 0.0), evaluate(left, 0.0), value(right)]
}

/// Whether a teacher would accept `plate` as a step from `line`.
pub fn is_valid(line: &str, plate: &str) -> bool {
    if let Some((from, to)) = line.split_once(" → ") {
        close(apply(value(from), plate), value(to))
    } else if let Some((left, _)) = line.split_once(" = ") {
        // It gets rid of the constant, the coefficient or the fraction, or of a bracket's factor.
        let [a, b, _] = equation(line);
        let new_b = apply(b, plate);
        let new_a = apply(a + b, plate) - new_b;
        let cleared = left.rsplit_once('/').filter(|(_, over)| !over.contains(' '));
        !close(b, 0.0) && close(new_b, 0.0)
            || !close(a, 1.0) && close(new_a, 1.0)
            || cleared.is_some_and(|(_, over)| plate == format!("×{over}"))
    } else {
        numbers(line).last().unwrap() % numbers(plate)[0] == 0
    }
}

/// Every code of two digits that all of `clues` allow.
pub fn codes(clues: &[&str]) -> Vec<i64> {
    let fits = |code: i64, clue: &str| {
        let clue = clue.replace('▲', &(code / 10).to_string());
        holds(&clue.replace('●', &(code % 10).to_string()), 0.0)
    };
    (0..100).filter(|&code| clues.iter().all(|clue| fits(code, clue))).collect()
}

pub fn holds(equation: &str, x: f64) -> bool {
    let (left, right) = equation.split_once(" = ").unwrap();
    close(evaluate(left, x), evaluate(right, x))
}

/// Whether the switches that are `on` make the target of a board of breakers or valves.
pub fn makes_target(board: &str, on: &[&str]) -> bool {
    // A mixed number is a sum.
    let amount = |text: &str| text.trim().split(' ').map(value).sum::<f64>();
    let second = board.lines().nth(1).unwrap().trim_end_matches('.');
    if board.contains("angles") {
        let turned: i64 = on.iter().chain([&second]).map(|text| numbers(text)[0]).sum();
        turned == if second.contains("full turn") { 360 } else { 180 }
    } else if let Some(load) = second.strip_prefix("add up to ") {
        let amps = |text: &str| amount(text.trim_end_matches('A'));
        close(on.iter().map(|label| amps(label)).sum(), amps(load))
    } else {
        let (full, mark) = second.trim_end_matches(" m³").split_once(" m³ to ").unwrap();
        close(on.iter().fold(amount(full), |water, label| apply(water, label)), amount(mark))
    }
}

/// Whether `label` is right on any other board, among the switches that are `off`.
pub fn is_due(board: &str, label: &str, off: &[&str]) -> bool {
    let second = board.lines().nth(1).unwrap();
    if board.contains("prime") {
        (2..numbers(label)[0]).all(|by| numbers(label)[0] % by != 0)
    } else if board.contains("comes next") {
        let mut terms = numbers(second);
        terms.push(numbers(label)[0]);
        let gaps: Vec<i64> = terms.windows(2).map(|pair| pair[1] - pair[0]).collect();
        gaps.windows(3).all(|gap| gap[1] - gap[0] == gap[2] - gap[1])
            || gaps.windows(3).all(|gap| gap[1] * gap[1] == gap[0] * gap[2])
    } else if board.contains("balances") {
        holds(&second.replace('■', "x"), value(label))
    } else if board.contains("least to greatest") {
        off.iter().all(|other| value(label) <= value(other))
    } else {
        numbers(label)[0] % numbers(board)[0] == 0
    }
}
