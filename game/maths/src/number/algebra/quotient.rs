//! The exact value of an expression: one polynomial over another.
//!
//! A square root is a further symbol, unless it can be written with those met before. So two
//! values are equal just when their difference has no terms. Under a root, letters are positive.

use super::advice::Advice;
use super::expression::{Expression, Sign};
use super::polynomial::{Polynomial, SYMBOLS};
use num_integer::Integer;

/// The symbols below this are square roots, and the others letters.
const ROOTS: usize = 6;

/// The denominator has no root in it, and its first term is positive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quotient {
    pub top: Polynomial,
    pub bottom: Polynomial,
}

type Worked = Result<Quotient, Advice>;

impl From<Polynomial> for Quotient {
    fn from(top: Polynomial) -> Self {
        Self { top, bottom: Polynomial::one() }
    }
}

impl Quotient {
    fn new(top: Polynomial, bottom: Polynomial) -> Worked {
        if bottom.is_zero() {
            return Err(Advice::OverZero);
        }
        let common = top.content().gcd(&bottom.content());
        let common = if bottom.leads_negative() { -common } else { common };
        Ok(Self { top: top.shrunk(&common), bottom: bottom.shrunk(&common) })
    }

    pub fn negated(&self) -> Self {
        Self { top: self.top.negated(), bottom: self.bottom.clone() }
    }

    pub fn plus(&self, other: &Self) -> Worked {
        if self.bottom == other.bottom {
            return Self::new(self.top.plus(&other.top), self.bottom.clone());
        }
        let top = self.top.times(&other.bottom)?.plus(&other.top.times(&self.bottom)?);
        Self::new(top, self.bottom.times(&other.bottom)?)
    }

    pub fn cancelled(&self) -> Worked {
        let common = self.top.common_factor(&self.bottom)?;
        Self::new(self.top.over(&common)?, self.bottom.over(&common)?)
    }
}

/// Works expressions out. Only values from the same one can be compared.
#[derive(Default)]
pub(super) struct Calculator {
    letters: Vec<char>,
    /// What is under each root. Its symbol stands for the root times this denominator.
    roots: Vec<Quotient>,
    /// Whether ± is read as a minus.
    pub lower_sign: bool,
    /// A letter, and the value to put in for it.
    pub substitute: Option<(char, Quotient)>,
}

impl Calculator {
    pub fn value(&mut self, expression: &Expression) -> Worked {
        let one = Quotient::from(Polynomial::one());
        match expression {
            Expression::Number(top, bottom) => {
                Quotient::new(top.clone().into(), bottom.clone().into())
            }
            Expression::Letter(letter) => self.letter(*letter),
            Expression::Bracket(inside) => self.value(inside),
            Expression::Sum(terms) => terms.iter().try_fold(
                Polynomial::default().into(),
                |sum: Quotient, (sign, term)| {
                    let term = self.value(term)?;
                    let is_minus = *sign == Sign::Minus || *sign == Sign::Either && self.lower_sign;
                    sum.plus(&if is_minus { term.negated() } else { term })
                },
            ),
            Expression::Product(factors) => factors.iter().try_fold(one, |product, factor| {
                let factor = self.value(factor)?;
                self.times(&product, &factor)
            }),
            Expression::Over(sides) => {
                let (top, bottom) = (self.value(&sides[0])?, self.value(&sides[1])?);
                self.times(&top, &self.reciprocal(&bottom)?)
            }
            Expression::Power(base, index) => {
                let base = self.value(base)?;
                self.power(&base, *index)
            }
            Expression::Root(inside) => {
                let inside = self.value(inside)?.cancelled()?;
                self.root(inside)
            }
        }
    }

    /// `left` minus `right`.
    pub fn gap(&mut self, [left, right]: &[Expression; 2]) -> Worked {
        self.value(left)?.plus(&self.value(right)?.negated())
    }

    fn letter(&mut self, letter: char) -> Worked {
        if let Some((_, value)) = self.substitute.as_ref().filter(|it| it.0 == letter) {
            return Ok(value.clone());
        }
        let place = self.letters.iter().position(|&known| known == letter).unwrap_or_else(|| {
            self.letters.push(letter);
            self.letters.len() - 1
        });
        let symbol = Some(ROOTS + place).filter(|&it| it < SYMBOLS).ok_or(Advice::TooLarge)?;
        Ok(Polynomial::symbol(symbol, 1).into())
    }

    /// `a` times `b`, with each root's square written out.
    fn product(&self, a: &Polynomial, b: &Polynomial) -> Result<Polynomial, Advice> {
        let mut product = a.times(b)?;
        for (symbol, under) in self.roots.iter().enumerate() {
            let squared = product.coefficient(symbol, 2);
            if !squared.is_zero() {
                let change = under.top.times(&under.bottom)?.minus(&Polynomial::symbol(symbol, 2));
                product = product.plus(&squared.times(&change)?);
            }
        }
        Ok(product)
    }

    fn times(&self, a: &Quotient, b: &Quotient) -> Worked {
        Quotient::new(self.product(&a.top, &b.top)?, a.bottom.times(&b.bottom)?)
    }

    /// Its denominator is rationalised, a root at a time.
    fn reciprocal(&self, value: &Quotient) -> Worked {
        let (mut top, mut bottom) = (value.bottom.clone(), value.top.clone());
        for symbol in 0..self.roots.len() {
            if bottom.degree_in(symbol) > 0 {
                let free = bottom.coefficient(symbol, 0);
                let conjugate = free.plus(&free).minus(&bottom);
                (top, bottom) =
                    (self.product(&top, &conjugate)?, self.product(&bottom, &conjugate)?);
            }
        }
        Quotient::new(top, bottom)
    }

    fn power(&self, base: &Quotient, index: i32) -> Worked {
        let base = if index < 0 { self.reciprocal(base)? } else { base.clone() };
        (0..index.abs()).try_fold(Polynomial::one().into(), |power, _| self.times(&power, &base))
    }

    fn known_root(&self, symbol: usize) -> Quotient {
        Quotient { top: Polynomial::symbol(symbol, 1), bottom: self.roots[symbol].bottom.clone() }
    }

    /// What times some known roots makes the root of `under`, but for its sign, if a quotient does.
    fn cofactor(
        &self,
        under: &Quotient,
        used: u32,
        dividing: u32,
    ) -> Result<Option<Quotient>, Advice> {
        let rest = indices(used, dividing).try_fold(under.clone(), |rest, (symbol, index)| {
            self.times(&rest, &self.power(&self.roots[symbol], -index)?)
        })?;
        // This is a square just when the quotient is, and far quicker to test than to cancel.
        if rest.top.times(&rest.bottom)?.root()?.is_none() {
            return Ok(None);
        }
        let rest = rest.cancelled()?;
        Ok(rest.top.root()?.zip(rest.bottom.root()?).map(|(top, bottom)| Quotient { top, bottom }))
    }

    /// In terms of the known roots if it can be, and otherwise as a new symbol.
    fn root(&mut self, under: Quotient) -> Worked {
        if under.top.is_zero() {
            return Ok(under);
        } else if (0..ROOTS).any(|symbol| under.top.degree_in(symbol) > 0) {
            return Err(Advice::TangledRoot);
        } else if under.top.negated().is_positive() && under.bottom.is_positive() {
            return Err(Advice::NegativeRoot);
        }
        let sets = 0..1 << self.roots.len();
        for used in sets.clone() {
            if self.cofactor(&under, used, 0)?.is_none() {
                continue;
            }
            // What is under a root is positive, so dividing by some of them may settle the sign.
            for dividing in sets.filter(|dividing| dividing & !used == 0) {
                let cofactor = self.cofactor(&under, used, dividing)?;
                if let Some(it) =
                    cofactor.filter(|it| it.top.is_positive() && it.bottom.is_positive())
                {
                    return indices(used, dividing).try_fold(it, |root, (symbol, index)| {
                        self.times(&root, &self.power(&self.known_root(symbol), index)?)
                    });
                }
            }
            return Err(Advice::TangledRoot);
        }
        if self.roots.len() == ROOTS {
            return Err(Advice::TooLarge);
        }
        self.roots.push(under);
        Ok(self.known_root(self.roots.len() - 1))
    }
}

/// Each root whose bit is set in `used`, with an index of −1 if it is set in `dividing` too.
fn indices(used: u32, dividing: u32) -> impl Iterator<Item = (usize, i32)> {
    let symbols = (0..ROOTS).filter(move |symbol| used >> symbol & 1 == 1);
    symbols.map(move |symbol| (symbol, if dividing >> symbol & 1 == 1 { -1 } else { 1 }))
}
