//! Works out an answer from nothing but the prompt.

use crate::evaluate::evaluate;

/// The exact answer, rounded only if the prompt says to round.
pub fn solve(prompt: &str) -> f64 {
    let lines: Vec<&str> = prompt.lines().collect();
    match lines[0] {
        "Work out:" => evaluate(lines[1], f64::NAN),
        "Find n:" | "Find k:" | "Find x:" | "Solve for x:" => root(lines[1]),
        "Round to the nearest whole number:" => {
            let value = evaluate(lines[1], f64::NAN);
            assert!((value - value.round()).abs() < 0.3, "too close to call: {prompt}");
            value.round()
        }
        line if line.starts_with("Find the constant term") => evaluate(lines[1], 0.0),
        _ => word_problem(prompt),
    }
}

/// The one root of an equation whose sides cross once, by bisection.
fn root(equation: &str) -> f64 {
    let (left, right) = equation.split_once(" = ").expect("an equation");
    // A logarithm has no value left of its domain, which counts here as being too small.
    let above = |x: f64| evaluate(left, x) > evaluate(right, x);
    let (mut low, mut high) = (-2000.3, 2000.1);
    let rising = above(high);
    assert_ne!(above(low), rising, "no single root: {equation}");
    while high - low > 1e-7 {
        let middle = (low + high) / 2.0;
        if above(middle) == rising {
            high = middle;
        } else {
            low = middle;
        }
    }
    low
}

fn word_problem(prompt: &str) -> f64 {
    let pieces = prompt.split(|c: char| !c.is_ascii_digit());
    let n: Vec<f64> = pieces.filter_map(|piece| piece.parse().ok()).collect();
    let mut shape = prompt.replace(|c: char| c.is_ascii_digit(), "#").replace('\n', " ");
    while shape.contains("##") {
        shape = shape.replace("##", "#");
    }
    let up = |percent: f64| 1.0 + percent / 100.0;
    match shape.as_str() {
        "What is #% of #?" | "#% of # lamps are broken. How many lamps are broken?" => {
            n[0] / 100.0 * n[1]
        }
        "What percentage of # is #?" => n[1] / n[0] * 100.0,
        "Increase # by #%." => n[0] * up(n[1]),
        "Decrease # by #%." => n[0] * up(-n[1]),
        "#% of a number is #. What is the number?" => n[1] / n[0] * 100.0,
        "A price rises from $# to $#. What is the percentage increase?" => {
            (n[1] / n[0] - 1.0) * 100.0
        }
        "A price falls from $# to $#. What is the percentage decrease?" => {
            (1.0 - n[1] / n[0]) * 100.0
        }
        "After a rise of #%, a price is $#. What was the price before, in dollars?" => {
            n[1] / up(n[0])
        }
        "After a cut of #%, a price is $#. What was the price before, in dollars?" => {
            n[1] / up(-n[0])
        }
        "Increase # by #%, then increase the result by #%." => n[0] * up(n[1]) * up(n[2]),
        "Increase # by #%, then decrease the result by #%." => n[0] * up(n[1]) * up(-n[2]),
        "Decrease # by #%, then increase the result by #%." => n[0] * up(-n[1]) * up(n[2]),
        "Decrease # by #%, then decrease the result by #%." => n[0] * up(-n[1]) * up(-n[2]),
        _ => panic!("unknown wording: {prompt}"),
    }
}
