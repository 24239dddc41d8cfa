//! The questions that open locks, and the reading of their answers.
//!
//! Each category has a file that picks the answer's ingredients first and builds the question
//! from them, so every answer is whole. Only integers are used, which keeps a seed's questions
//! the same on every platform.

mod answer;
mod arithmetic;
mod category;
mod draw;
mod linear_equation;
mod logarithms;
mod notation;
mod order_of_operations;
mod percentages;
mod polynomial_constant;
mod powers;
mod quiz;
mod sine;
mod surds;
mod working;

pub use answer::{read_answer, Unreadable};
pub use category::Category;
pub use quiz::{Quiz, Verdict};

use crate::seed::{Choose, Stream};
use strum::IntoEnumIterator;
use working::Working;

/// The hardest tier. The easiest is 1.
pub const MAX_TIER: u32 = 5;

/// Every category's tiers are spread over the levels from its first to this one.
const DEEPEST_LEVEL: u32 = 50;

/// For this many levels after it arrives, a category is asked twice as often as the others.
const FEATURED_LEVELS: u32 = 4;

/// A question whose answer is one integer.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub category: Category,
    /// Exactly what the player sees: up to three lines of at most 44 characters.
    pub prompt: String,
    pub answer: i64,
    /// Worked steps, one a line. The last ends in the answer.
    pub solution: String,
}

/// A question of `category`. A tier outside `1..=MAX_TIER` counts as the nearest one inside.
pub fn generate(category: Category, tier: u32, rng: &mut Stream) -> Question {
    let ask = match category {
        Category::Arithmetic => arithmetic::ask,
        Category::Percentages => percentages::ask,
        Category::OrderOfOperations => order_of_operations::ask,
        Category::Powers => powers::ask,
        Category::PolynomialConstant => polynomial_constant::ask,
        Category::LinearEquation => linear_equation::ask,
        Category::Surds => surds::ask,
        Category::Sine => sine::ask,
        Category::Logarithms => logarithms::ask,
    };
    let mut working = Working::default();
    let (prompt, answer) = ask(tier.clamp(1, MAX_TIER), rng, &mut working);
    Question { category, prompt, answer, solution: working.finish() }
}

/// How hard `category` is on `level`: 1 when it arrives, [`MAX_TIER`] by the last levels.
pub fn tier(category: Category, level: u32) -> u32 {
    let first = category.first_level();
    let since = level.clamp(first, DEEPEST_LEVEL) - first;
    1 + since * MAX_TIER / (DEEPEST_LEVEL + 1 - first)
}

/// A question from one of the categories that have arrived by `level`.
pub fn for_level(level: u32, rng: &mut Stream) -> Question {
    let weight = |category: Category| match level.checked_sub(category.first_level()) {
        None if category.first_level() > 1 => 0,
        Some(FEATURED_LEVELS..) => 1,
        _ => 2,
    };
    let weights: Vec<u32> = Category::iter().map(weight).collect();
    let category = rng
        .weighted(&weights)
        .and_then(|index| Category::iter().nth(index))
        .unwrap_or(Category::Arithmetic);
    generate(category, tier(category, level), rng)
}

/// The tutorial's worked example of `category`, with at most three lines of solution.
pub fn example(category: Category) -> Question {
    let (prompt, answer, solution) = match category {
        Category::Arithmetic => arithmetic::EXAMPLE,
        Category::Percentages => percentages::EXAMPLE,
        Category::OrderOfOperations => order_of_operations::EXAMPLE,
        Category::Powers => powers::EXAMPLE,
        Category::PolynomialConstant => polynomial_constant::EXAMPLE,
        Category::LinearEquation => linear_equation::EXAMPLE,
        Category::Surds => surds::EXAMPLE,
        Category::Sine => sine::EXAMPLE,
        Category::Logarithms => logarithms::EXAMPLE,
    };
    Question { category, prompt: prompt.into(), answer, solution: solution.into() }
}

/// A prompt and its answer. The steps between them go to a [`Working`].
type Asked = (String, i64);

/// A prompt, its answer and its solution.
type Example = (&'static str, i64, &'static str);

/// Asks for the value of an expression.
fn work_out(expression: String, answer: i64) -> Asked {
    (format!("Work out:\n{expression}"), answer)
}

/// Asks for the letter in an equation.
fn find(letter: char, equation: String, answer: i64) -> Asked {
    (format!("Find {letter}:\n{equation}"), answer)
}
