//! Whether an expression is written as it was asked for, and if not, what is left to do.

use super::advice::Advice;
use super::expression::Expression::{self, *};
use super::polynomial::Polynomial;
use super::quotient::Calculator;
use num_bigint::BigInt;
use num_integer::Integer;

/// No brackets, each term simplified, and no two alike.
pub(super) fn expanded(expression: &Expression) -> Result<(), Advice> {
    let parts = if let Sum(_) = expression { expression.parts() } else { vec![expression] };
    let terms = parts.iter().map(|part| Term::read(part)).collect::<Result<Vec<_>, _>>()?;
    if !terms.iter().all(|term| term.is_simple(terms.len() == 1)) {
        return Err(Advice::Term);
    }
    let repeats = |last: usize| terms[..last].iter().any(|it| it.powers == terms[last].powers);
    if (1..terms.len()).any(repeats) {
        return Err(Advice::LikeTerms);
    }
    Ok(())
}

/// The factors of one term.
#[derive(Default)]
struct Term<'a> {
    /// Above the bar and below it, each with its own numerator and denominator.
    numbers: [Vec<[&'a BigInt; 2]>; 2],
    /// Each letter or root, and its index.
    powers: Vec<(&'a Expression, i32)>,
}

impl<'a> Term<'a> {
    fn read(expression: &'a Expression) -> Result<Self, Advice> {
        let mut term = Self::default();
        // A typed fraction needs brackets that a written one does not.
        term.add(expression, false, expression.has(&|part| matches!(part, Over(_))))?;
        term.powers.sort();
        Ok(term)
    }

    fn add(&mut self, part: &'a Expression, below: bool, is_fraction: bool) -> Result<(), Advice> {
        let sign = if below { -1 } else { 1 };
        match part {
            Number(top, bottom) => self.numbers[usize::from(below)].push([top, bottom]),
            Letter(_) | Root(_) => self.powers.push((part, sign)),
            Power(base, index) => match **base {
                Letter(_) if *index != 0 => self.powers.push((base, sign * index)),
                Bracket(_) => return Err(Advice::Brackets),
                _ => return Err(Advice::Term),
            },
            Product(factors) => {
                factors.iter().try_for_each(|it| self.add(it, below, is_fraction))?
            }
            Over(sides) => {
                self.add(&sides[0], below, true)?;
                self.add(&sides[1], !below, true)?;
            }
            _ if is_fraction && part.bare() != part => self.add(part.bare(), below, true)?,
            Sum(terms) if terms.len() == 1 => return Err(Advice::Signs),
            Sum(_) | Bracket(_) => return Err(Advice::Brackets),
        }
        Ok(())
    }

    fn is_simple(&self, is_alone: bool) -> bool {
        let one = &BigInt::from(1);
        let numbers = match (&self.numbers[0][..], &self.numbers[1][..]) {
            ([], []) => true,
            ([[top, _]], []) => **top != BigInt::ZERO || is_alone && self.powers.is_empty(),
            ([], [[bottom, places]]) => *bottom != one && *places == one,
            ([[top, a]], [[bottom, b]]) => *bottom != one && [*a, *b, &top.gcd(bottom)] == [one; 3],
            _ => false,
        };
        numbers && self.powers.windows(2).all(|pair| pair[0].0 != pair[1].0)
    }
}

/// How far a product has been taken apart. Since a polynomial has only one set of factors that go
/// no further, an equal product is complete if it has as many as a complete one.
#[derive(Default)]
pub(super) struct Factors {
    /// Those with a letter in them.
    count: u64,
    /// The brackets that have a number as a common factor, or a fraction in them.
    loose: u32,
}

impl Factors {
    pub fn of(product: &Expression) -> Result<Self, Advice> {
        if let Sum(_) = product.bare() {
            return Err(Advice::Product);
        }
        let mut factors = Self::default();
        factors.add(product, 1).map(|()| factors)
    }

    pub fn go_as_far_as(&self, model: &Self) -> bool {
        self.count >= model.count && self.loose <= model.loose
    }

    fn add(&mut self, part: &Expression, times: u64) -> Result<(), Advice> {
        let has_letter = |part: &Expression| part.has(&|it| it.letter().is_some());
        match part.bare() {
            sum @ Sum(_) => {
                expanded(sum).map_err(|_| Advice::WithinBrackets)?;
                let value = Calculator::default().value(sum)?;
                if value.bottom.degree() > 0 {
                    return Err(Advice::Product);
                }
                let is_tight = value.bottom == Polynomial::one() && value.top.content() == 1.into();
                self.count = self.count.saturating_add(times);
                self.loose += u32::from(!is_tight);
            }
            number if !has_letter(number) => {}
            Letter(_) => self.count = self.count.saturating_add(times),
            Product(factors) => factors.iter().try_for_each(|factor| self.add(factor, times))?,
            Power(base, index @ 1..) => self.add(base, times.saturating_mul(*index as u64))?,
            Over(sides) if !has_letter(&sides[1]) => self.add(&sides[0], times)?,
            _ => return Err(Advice::Product),
        }
        Ok(())
    }
}

/// Multiplied out, or factorised, or one fraction in its lowest terms.
pub(super) fn simplest(expression: &Expression) -> Result<(), Advice> {
    match expression.bare() {
        Over(_) => one_fraction(expression),
        bare if bare.has(&|part| matches!(part, Over(_))) => {
            expanded(bare).map_err(|_| Advice::OneFraction)
        }
        bare => tidy(bare),
    }
}

/// With nothing that cancels.
pub(super) fn one_fraction(expression: &Expression) -> Result<(), Advice> {
    let Over(sides) = expression.bare() else { return Err(Advice::OneFraction) };
    if sides.iter().any(|side| side.has(&|part| matches!(part, Over(_)))) {
        return Err(Advice::OneFraction);
    }
    sides.iter().try_for_each(|side| tidy(side.bare()))?;
    let mut calculator = Calculator::default();
    let (top, bottom) = (calculator.value(&sides[0])?.top, calculator.value(&sides[1])?.top);
    match top.common_factor(&bottom)? == Polynomial::one() && bottom != Polynomial::one() {
        true => Ok(()),
        false => Err(Advice::Cancel),
    }
}

/// Multiplied out, or one simple term times brackets that are.
fn tidy(expression: &Expression) -> Result<(), Advice> {
    let factors = if let Product(_) = expression { expression.parts() } else { vec![expression] };
    let mut outside = Vec::new();
    for factor in factors {
        match if let Power(base, _) = factor { base.bare() } else { factor.bare() } {
            sum @ Sum(_) => expanded(sum)?,
            _ => outside.push(factor.clone()),
        }
    }
    expanded(&Product(outside))
}
