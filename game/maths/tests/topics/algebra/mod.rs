//! The solvers of the algebra strand.

solvers!(
    substitution,
    forming_expressions,
    equations_of_lines,
    factorising_quadratics,
    expanding_and_factorising,
    sequences,
    changing_the_subject,
    inequalities,
    coordinates,
    straight_line_graphs,
    simultaneous_equations,
    quadratics,
    fractional_solutions,
    plotting_graphs
);

use crate::frame::*;

/// The left side of an equation or inequality minus its right.
fn gap(statement: &str, letters: &[(char, Real)]) -> Real {
    let (left, right) = statement.split_once(['=', '<', '>', '≤', '≥']).expect("two sides");
    evaluate(left.trim(), letters) - evaluate(right.trim(), letters)
}
