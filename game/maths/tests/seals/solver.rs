//! Whether a teacher would accept a plate, given the seal as it began and as it stands.

use crate::calculator::{any_letters, evaluate, identical, value, Letters};
use crate::numbers;
use crate::real::{whole, Real};

/// What a step shows.
#[derive(Clone, Copy, Debug)]
pub struct Seen<'a> {
    pub goal: &'a str,
    pub line: &'a str,
    /// Of the diagram.
    pub words: &'a str,
}

impl Seen<'_> {
    fn top(&self) -> &str {
        self.line.lines().next().unwrap()
    }

    fn row(&self) -> &str {
        self.line.lines().last().unwrap()
    }
}

/// Whether every side of an equation or an inequality stands as it says.
pub fn holds(statement: &str, letters: &Letters) -> bool {
    for sign in [" < ", " > ", " ≤ ", " ≥ "] {
        if let Some((left, right)) = statement.split_once(sign) {
            let (left, right) = (evaluate(left, letters), evaluate(right, letters));
            return if left == right {
                sign.contains(['≤', '≥'])
            } else {
                (left < right) == sign.contains(['<', '≤'])
            };
        }
    }
    let sides = Vec::from_iter(statement.split(" = ").map(|side| evaluate(side, letters)));
    assert!(sides.len() > 1, "{statement} states nothing");
    sides.iter().all(|side| *side == sides[0])
}

/// The roots of a quadratic, which are whole. For a linear inequality: where its sides meet, and
/// which of that and its two neighbours it allows.
pub fn solutions(statement: &str) -> Vec<Real> {
    let fits = |x: &Real| holds(statement, &[('x', *x)]);
    if statement.contains(" = ") {
        return (-15..=15).map(whole).filter(fits).collect();
    }
    let edge = root(&statement.replace(['<', '>', '≤', '≥'], "="), 'x');
    [-1, 0, 1].map(|off| edge + whole(off)).into_iter().filter(fits).chain([edge]).collect()
}

/// Where the sides of a linear equation meet.
pub fn root(equation: &str, letter: char) -> Real {
    let (left, right) = equation.split_once(" = ").unwrap();
    let gap = |x| evaluate(left, &[(letter, whole(x))]) - evaluate(right, &[(letter, whole(x))]);
    gap(0) / (gap(0) - gap(1))
}

pub fn measure(text: &str) -> Real {
    const UNITS: &str = "mm 1,cm 10,m 1000,km 1000000,mg 1,g 1000,kg 1000000,s 1,min 60,\
        minutes 60,hour 3600,hours 3600,days 86400,mm² 1,cm² 100,m² 1000000,ml 1,litres 1000";
    let (size, unit) = text.split_once(' ').unwrap();
    let worth = UNITS.split(',').find_map(|it| it.strip_prefix(unit)?.strip_prefix(' '));
    value(size) * value(worth.unwrap_or_else(|| panic!("{text} has no unit")))
}

pub fn is_prime(number: Real) -> bool {
    let number = number.integer().unwrap();
    number > 1 && (2..number).all(|by| number % by != 0)
}

pub fn divides(by: Real, number: Real) -> bool {
    (number / by).integer().is_some()
}

fn is_lowest(parts: &[Real]) -> bool {
    parts.len() < 2 || !(2..200).any(|by| parts.iter().all(|&part| divides(whole(by), part)))
}

/// The numbers of a fraction, a ratio or a bracket, which may have a common factor.
fn parts(line: &str) -> Vec<Real> {
    if !line.contains('x') {
        return numbers(line);
    }
    let inside = line.rsplit('(').next().unwrap().trim_end_matches(')');
    let at = |x| evaluate(inside, &[('x', whole(x))]);
    vec![at(1) - at(0), at(0)]
}

pub fn is_valid(topic: &str, first: Seen, now: Seen, label: &str) -> bool {
    let filled = now.row().replace('?', label);
    let given = numbers(first.top());
    match topic {
        _ if now.goal == "Divide by a common factor" => {
            assert!(is_same(first, now.line), "{} is not {}", now.line, first.line);
            parts(now.line).iter().all(|&part| divides(numbers(label)[0], part))
        }
        _ if now.goal == "Pick a common denominator" => {
            now.line.split('/').skip(1).all(|rest| divides(numbers(rest)[0], value(label)))
        }
        "order-of-operations" => {
            assert_eq!(value(now.line), value(first.line));
            let (sum, result) = label.split_once(" = ").unwrap();
            let whole_numbers = |&(at, _): &(usize, &str)| {
                let digit = |c: char| c.is_ascii_digit();
                !now.line[..at].ends_with(digit) && !now.line[at + sum.len()..].starts_with(digit)
            };
            let keeps = |(at, _): (usize, &str)| {
                value(&format!("{}{result}{}", &now.line[..at], &now.line[at + sum.len()..]))
                    == value(now.line)
            };
            holds(label, &[]) && now.line.match_indices(sum).filter(whole_numbers).any(keeps)
        }
        "adding-fractions" | "multiplying-fractions" => {
            assert!(is_same(first, now.line.split(" = ").next().unwrap()));
            holds(&filled, &[])
        }
        "decimals" | "fractions-decimals-percentages" => holds(&filled, &[]),
        "factors-and-primes" => {
            assert!(
                given[0] == numbers(now.line)[0]
                    && (now.line == first.line || holds(now.line, &[]))
            );
            is_prime(value(label)) && divides(value(label), *numbers(now.line).last().unwrap())
        }
        "fractions-of-amounts" if first.top().contains('n') => {
            filled.split(", so ").all(|it| holds(it, &[('n', root(first.top(), 'n'))]))
        }
        "fractions-of-amounts" => {
            let [.., bottom, amount] = given[..] else { panic!() };
            holds(&filled.replace(" parts", &format!(" × {amount}/{bottom}")), &[])
        }
        "standard-form" => value(label) == value(&first.top().replace("10⁰", "1")),
        "units-and-scales" => filled
            .split("= ")
            .filter(|it| !it.is_empty())
            .all(|it| measure(it.trim()) == length(first)),
        "substitution" => holds(&filled, &substituted(first)),
        "expanding-and-factorising" => {
            let at = |text: &str, x| evaluate(text, &[('x', whole(x))]);
            let [before, zero, one] = [-1, 0, 1].map(|x| at(first.top(), x));
            match label.contains('x') {
                true => at(label, 1) == (one - before) / whole(2),
                false => value(label) == zero,
            }
        }
        "changing-the-subject" => {
            assert!(is_rearranged(first.line, now.line), "{} is not {}", now.line, first.line);
            undoes(now.line.split_once(" = ").unwrap().1, label)
        }
        "inequalities" => {
            assert_eq!(solutions(now.top()), solutions(first.top()));
            solutions(label) == solutions(first.top())
        }
        "simultaneous-equations" => {
            holds(filled.trim_start_matches("which gives "), &crossing(first.top()))
        }
        "quadratics" => {
            let roots = solutions(first.top());
            match now.row() {
                "x = ?" => numbers(label) == roots,
                row if row.contains('?') => solutions(&filled) == roots,
                _ => roots.contains(&root(&format!("{label} = 0"), 'x')),
            }
        }
        "sequences" if now.row().starts_with("nth") => {
            (1..).zip(&given).all(|(n, &term)| evaluate(label, &[('n', whole(n))]) == term)
        }
        "coordinates" | "transformations" => {
            let [.., x, y] = numbers(now.words)[..] else { panic!() };
            let ([to_x, to_y], far) = (destination(first), numbers(label)[0]);
            let ahead = match label.split(' ').nth(1).unwrap() {
                "right" => to_x - x,
                "left" => x - to_x,
                "up" => to_y - y,
                _ => y - to_y,
            };
            far <= ahead
        }
        "angles-on-lines" if now.row().starts_with("The") => value(label) == angles(first).1,
        "angles-on-lines" if now.row().starts_with('?') => identical(label, &angles(first).0),
        "angles-on-lines" | "pythagoras" => {
            let x = unknown(topic, first);
            filled.replace(", so ", ", ").split(", ").all(|it| holds(it, &[('x', x)]))
        }
        _ => value(label) == asked(topic, first, now.row()),
    }
}

/// Whether `line` is the answer to the seal as it began.
pub fn is_result(topic: &str, first: Seen, line: &str) -> bool {
    let last = || *numbers(line).last().unwrap();
    match topic {
        "order-of-operations" => numbers(line) == [value(first.line)],
        "equivalent-fractions" | "adding-fractions" | "multiplying-fractions" => {
            is_same(first, line) && is_lowest(&parts(line))
        }
        "fractions-decimals-percentages" if !line.contains('=') => {
            is_same(first, line) && is_lowest(&parts(line))
        }
        "ratios" | "expanding-and-factorising" if first.goal.starts_with("Divide") => {
            is_same(first, line) && is_lowest(&parts(line))
        }
        "fractions-of-amounts" if line.starts_with('n') => last() == root(first.top(), 'n'),
        "decimals" | "fractions-decimals-percentages" | "fractions-of-amounts" => {
            line.starts_with(problem(first)) && holds(line, &[])
        }
        "factors-and-primes" => {
            line.starts_with(first.line)
                && holds(line, &[])
                && numbers(line)[1..].iter().all(|&it| is_prime(it))
        }
        "standard-form" => {
            value(line) == value(first.top()) && (whole(1)..whole(10)).contains(&numbers(line)[0])
        }
        "units-and-scales" => line.split(" = ").all(|side| measure(side) == length(first)),
        "substitution" => holds(line, &substituted(first)),
        "expanding-and-factorising" => identical(first.top(), line.split_once("\n= ").unwrap().1),
        "changing-the-subject" => line.rfind('x') == Some(0) && is_rearranged(first.line, line),
        "inequalities" => line.starts_with("x ") && solutions(line) == solutions(first.top()),
        "simultaneous-equations" => line.split(", ").all(|it| holds(it, &crossing(first.top()))),
        "quadratics" => numbers(line) == solutions(first.top()),
        "coordinates" | "transformations" => numbers(line) == destination(first),
        "angles-on-lines" | "pythagoras" => last() == unknown(topic, first),
        "ratios" if line.contains(':') => {
            let (given, shares) = (numbers(first.top()), numbers(line));
            is_in_proportion(&given[1..], &shares) && shares.into_iter().sum::<Real>() == given[0]
        }
        _ => last() == asked(topic, first, line),
    }
}

fn problem<'a>(first: Seen<'a>) -> &'a str {
    first.line.lines().next().unwrap().split(" = ").next().unwrap()
}

pub fn is_in_proportion(a: &[Real], b: &[Real]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&one, &other)| one * b[0] == other * a[0])
}

fn is_same(first: Seen, line: &str) -> bool {
    match line.contains(':') {
        true => is_in_proportion(&numbers(first.line), &numbers(line)),
        false => identical(problem(first), line),
    }
}

fn length(first: Seen) -> Real {
    match first.top().split_once(" at 1 : ") {
        Some((drawn, scale)) => measure(drawn) * value(scale),
        None => measure(first.top().split(" in ").next().unwrap()),
    }
}

fn substituted(first: Seen) -> Vec<(char, Real)> {
    "ab".chars().zip(numbers(first.top().split_once("; ").unwrap().1)).collect()
}

fn crossing(equations: &str) -> [(char, Real); 2] {
    let line = |equation: &str| {
        let (left, right) = equation.split_once(" = ").unwrap();
        let at = |x, y| evaluate(left, &[('x', whole(x)), ('y', whole(y))]);
        [at(1, 0), at(0, 1), value(right)]
    };
    let ([a, b, e], [c, d, f]) =
        equations.split_once(", ").map(|it| (line(it.0), line(it.1))).unwrap();
    [('x', (e * d - b * f) / (a * d - b * c)), ('y', (a * f - e * c) / (a * d - b * c))]
}

/// Whether `line` holds wherever the formula for y does.
pub fn is_rearranged(formula: &str, line: &str) -> bool {
    (0..3).all(|turn| {
        let mut letters = any_letters(turn);
        let y = evaluate(formula.strip_prefix("y = ").unwrap(), &letters);
        letters.insert(0, ('y', y));
        holds(line, &letters)
    })
}

/// Whether a plate rids the side with x of something: its constant, its factor, or its power.
fn undoes(side: &str, label: &str) -> bool {
    let done = match label {
        "square" => format!("({side})²"),
        "√" => format!("√({side})"),
        _ => {
            let (sign, with) = label.split_at(label.chars().next().unwrap().len_utf8());
            format!("({side}) {sign} {with}")
        }
    };
    let core = ["x²", "√x"].into_iter().find(|&core| side.contains(core) && side != core);
    let parts = |text: &str| {
        let at = |x| {
            evaluate(
                &text.replace(core.unwrap_or("x"), "x"),
                &[vec![('x', whole(x))], any_letters(1)].concat(),
            )
        };
        (at(1) - at(0), at(0), at(4) - at(0) == (at(1) - at(0)) * whole(4))
    };
    let ((times, plus, was_straight), (new_times, new_plus, is_straight)) =
        (parts(side), parts(&done));
    let is_bracket = side.rsplit(' ').next().unwrap().contains(')');
    let loses_constant = plus != whole(0) && new_plus == whole(0) && !is_bracket;
    is_straight
        && (!was_straight && new_times == whole(1)
            || loses_constant
            || times != whole(1) && new_times == whole(1))
}

fn destination(first: Seen) -> [Real; 2] {
    let ([x, y, ..], given) = (&numbers(first.words)[..], numbers(first.line)) else { panic!() };
    let ([x, y], two) = ([*x, *y], whole(2));
    let starts = |words: &str| first.line.starts_with(words);
    match given[..] {
        [a, b] if starts("To") => [a, b],
        [a, b] if starts("Halfway") => [(x + a) / two, (y + b) / two],
        [a, b] if starts("Twice") => [two * a - x, two * b - y],
        [a, b] if starts("Translate") => [x + a, y + b],
        [line] if starts("Reflect in x") => [two * line - x, y],
        [line] if starts("Reflect in y") => [x, two * line - y],
        [] if starts("Reflect in y = x") => [y, x],
        _ if starts("Rotate 180") => [-x, -y],
        _ if starts("Rotate 90° clockwise") => [y, -x],
        _ if starts("Rotate 90° anticlockwise") => [-y, x],
        _ => panic!("cannot read {}", first.line),
    }
}

/// Their sum as it is written, and what it must come to.
fn angles(first: Seen) -> (String, Real) {
    let list = first.words.split_once(" are ").unwrap().1.trim_end_matches('.');
    let sum =
        list.replace(" and ", ", ").replace('+', " + ").replace('−', " − ").replace(", ", " + ");
    (sum, whole(if first.words.contains("straight") { 180 } else { 360 }))
}

fn unknown(topic: &str, first: Seen) -> Real {
    if topic == "angles-on-lines" {
        let (sum, total) = angles(first);
        return root(&format!("{sum} = {total}"), 'x');
    }
    let [a, b] = numbers(first.words)[..] else { panic!() };
    if first.words.ends_with("x.") { a * a + b * b } else { b * b - a * a }.root(2)
}

/// The number that a row in words asks for.
fn asked(topic: &str, first: Seen, row: &str) -> Real {
    let (top, given) = (first.top(), numbers(first.top()));
    let (one, count) = (whole(1), || numbers(row)[0]);
    let sum = |numbers: &[Real]| numbers.iter().copied().sum::<Real>();
    match (topic, row.split(' ').next().unwrap(), &given[..]) {
        ("ratios", word, &[a, b, gap]) if top.contains("differ") => match word {
            "Parts" => (a - b).abs(),
            "One" => gap / (a - b).abs(),
            _ => (a + b) * gap / (a - b).abs(),
        },
        ("ratios", "Parts", [_, parts @ ..]) => sum(parts),
        ("ratios", "One", [total, parts @ ..]) => *total / sum(parts),
        ("ratios", "Largest", [total, parts @ ..]) => {
            *total / sum(parts) * parts.iter().fold(one, |a, &b| if b > a { b } else { a })
        }
        ("proportion", word, &[x, y]) if top.starts_with('y') => {
            let formula = &top[4..top.find(';').unwrap()];
            let at = |x| evaluate(formula, &[('k', one), ('x', x)]);
            y / at(x) * if word == "k" { one } else { at(count()) }
        }
        ("proportion", _, &[taps, time]) if top.contains("taps") => taps * time / count(),
        ("proportion", _, &[tins, mass]) => mass / tins * count(),
        ("interest", word, &[start, rate]) if top.contains("simple") => {
            start * rate / whole(100) * count() + if word == "After" { start } else { whole(0) }
        }
        ("interest", word, &[start, rate]) => {
            let factor = one + if top.contains("loses") { -rate } else { rate } / whole(100);
            if word == "After" {
                start * factor.pow(count().integer().unwrap() as i32)
            } else {
                factor
            }
        }
        ("sequences", "Each", &[a, b, ..]) => b - a,
        ("sequences", "Term", &[a, b, ..]) => a + (b - a) * (count() - one),
        ("averages", word, [others @ .., mean]) if top.contains('x') => {
            *mean * whole(given.len() as i64) - if word == "x" { sum(others) } else { whole(0) }
        }
        ("averages", "Total", all) => sum(all),
        ("averages", "Mean", all) => sum(all) / whole(all.len() as i64),
        _ => panic!("the solver cannot read {row} under {top}, in {topic}"),
    }
}
