//! The solvers of the number strand.

solvers!(
    place_value,
    decimals,
    factors_and_primes,
    equivalent_fractions,
    fractions_of_amounts,
    adding_fractions,
    multiplying_fractions,
    fractions_decimals_percentages,
    rounding,
    standard_form,
    number_lines,
    roots_and_reciprocals,
);

use crate::frame::*;

/// The value of a sum that a prompt asks for outright.
fn worked_out(seen: &Seen) -> Option<Solved> {
    seen.by_formula(&[("Work out*: @", "a")])
}

/// The largest or smallest of a list, whichever is asked for.
fn extreme(seen: &Seen) -> Option<Solved> {
    let [word, listed] = seen.pieces("*Which*is the @? @")?;
    let numbers = list(listed);
    let wins = |a: Real| numbers.iter().all(|&b| if word == "largest" { a >= b } else { a <= b });
    match seen.choices {
        [] => numbers.iter().find(|&&number| wins(number)).map(|&number| number.into()),
        _ => Some(seen.the_choice(|choice| wins(value(choice)))),
    }
}
