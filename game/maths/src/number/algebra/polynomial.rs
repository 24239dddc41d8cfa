//! Polynomials in several symbols, with whole coefficients of any size.
//!
//! Whatever can grow checks its size, so that no text can make the game wait.

use super::advice::Advice;
use num_bigint::{BigInt, Sign};
use num_integer::Integer;

/// The letters and square roots that can be told apart.
pub(super) const SYMBOLS: usize = 16;
/// The most pairs of terms in one product, and the most bits in a coefficient.
const MOST_PAIRS: usize = 5000;
const MOST_BITS: u64 = 1024;
/// The most terms that one search for a common factor may handle.
const EFFORT: usize = 50_000;

/// The index of each symbol.
type Powers = [u8; SYMBOLS];
type Term = (Powers, BigInt);

/// Unlike terms, none of them zero, with the highest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Polynomial(Vec<Term>);

impl From<BigInt> for Polynomial {
    fn from(number: BigInt) -> Self {
        Self::collected(vec![([0; SYMBOLS], number)])
    }
}

impl Polynomial {
    pub fn one() -> Self {
        BigInt::from(1).into()
    }

    pub fn symbol(symbol: usize, index: u8) -> Self {
        let mut powers = [0; SYMBOLS];
        powers[symbol] = index;
        Self(vec![(powers, 1.into())])
    }

    fn collected(mut terms: Vec<Term>) -> Self {
        terms.sort_unstable_by_key(|term| std::cmp::Reverse(term.0));
        terms.dedup_by(|next, kept| {
            let alike = next.0 == kept.0;
            if alike {
                kept.1 += &next.1;
            }
            alike
        });
        terms.retain(|term| term.1.sign() != Sign::NoSign);
        Self(terms)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// The highest sum of indices in any term.
    pub fn degree(&self) -> u32 {
        self.0.iter().map(|term| term.0.iter().copied().map(u32::from).sum()).max().unwrap_or(0)
    }

    pub fn degree_in(&self, symbol: usize) -> u8 {
        self.0.iter().map(|term| term.0[symbol]).max().unwrap_or(0)
    }

    pub fn leads_negative(&self) -> bool {
        self.0.first().is_some_and(|term| term.1.sign() == Sign::Minus)
    }

    /// Whether all of its terms are, and so it is while its symbols are.
    pub fn is_positive(&self) -> bool {
        !self.is_zero() && self.0.iter().all(|term| term.1.sign() == Sign::Plus)
    }

    /// The highest common factor of its coefficients.
    pub fn content(&self) -> BigInt {
        self.0.iter().fold(BigInt::ZERO, |common, term| common.gcd(&term.1))
    }

    /// Divided by a `factor` of all its coefficients.
    pub fn shrunk(&self, factor: &BigInt) -> Self {
        Self(self.0.iter().map(|(powers, number)| (*powers, number / factor)).collect())
    }

    pub fn negated(&self) -> Self {
        self.shrunk(&BigInt::from(-1))
    }

    /// What multiplies this power of `symbol`.
    pub fn coefficient(&self, symbol: usize, index: u8) -> Self {
        let mut terms: Vec<Term> =
            self.0.iter().filter(|term| term.0[symbol] == index).cloned().collect();
        terms.iter_mut().for_each(|term| term.0[symbol] = 0);
        Self(terms)
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self::collected([&self.0[..], &other.0].concat())
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.plus(&other.negated())
    }

    pub fn times(&self, other: &Self) -> Result<Self, Advice> {
        if self.0.len() * other.0.len() > MOST_PAIRS {
            return Err(Advice::TooLarge);
        }
        let mut terms = Vec::new();
        for (ours, a) in &self.0 {
            for (theirs, b) in &other.0 {
                let mut powers = *ours;
                for (index, more) in powers.iter_mut().zip(theirs) {
                    *index = index.checked_add(*more).ok_or(Advice::TooLarge)?;
                }
                if a.bits() + b.bits() > MOST_BITS {
                    return Err(Advice::TooLarge);
                }
                terms.push((powers, a * b));
            }
        }
        Ok(Self::collected(terms))
    }

    /// Its first term over that of `other`, if that leaves nothing over.
    fn first_over(&self, other: &Self) -> Option<Self> {
        let ((mut powers, a), (theirs, b)) = (self.0.first()?.clone(), other.0.first()?);
        for (index, less) in powers.iter_mut().zip(theirs) {
            *index = index.checked_sub(*less)?;
        }
        a.is_multiple_of(b).then(|| Self(vec![(powers, a / b)]))
    }

    /// Divided by one of its factors.
    pub fn over(&self, factor: &Self) -> Result<Self, Advice> {
        let (mut rest, mut terms) = (self.clone(), Vec::new());
        while let Some(next) = rest.first_over(factor) {
            rest = rest.minus(&next.times(factor)?);
            terms.extend(next.0);
            if terms.len() * rest.0.len() > EFFORT {
                return Err(Advice::TooLarge);
            }
        }
        Ok(Self(terms))
    }

    /// What it is the square of, if anything.
    pub fn root(&self) -> Result<Option<Self>, Advice> {
        let Some((powers, number)) = self.0.first() else { return Ok(Some(Self::default())) };
        if self.leads_negative() {
            return Ok(None);
        }
        let mut root = Self(vec![(powers.map(|index| index / 2), number.sqrt())]);
        if root.times(&root)?.0[..] != self.0[..1] {
            return Ok(None);
        }
        let doubled = root.plus(&root);
        loop {
            let rest = self.minus(&root.times(&root)?);
            match rest.first_over(&doubled) {
                Some(next) => root = root.plus(&next),
                None => return Ok(rest.is_zero().then_some(root)),
            }
        }
    }

    /// The highest common factor, with its first term positive.
    pub fn common_factor(&self, other: &Self) -> Result<Self, Advice> {
        Euclid { effort: EFFORT }.common_factor(self, other)
    }
}

/// Euclid's algorithm in one symbol, whose coefficients are polynomials in the rest.
struct Euclid {
    effort: usize,
}

impl Euclid {
    fn spend(&mut self, a: &Polynomial, b: &Polynomial) -> Result<(), Advice> {
        let cost = (a.0.len() + 1) * (b.0.len() + 1);
        self.effort = self.effort.checked_sub(cost).ok_or(Advice::TooLarge)?;
        Ok(())
    }

    fn common_factor(&mut self, a: &Polynomial, b: &Polynomial) -> Result<Polynomial, Advice> {
        self.spend(a, b)?;
        let shared = (0..SYMBOLS).find(|&it| a.degree_in(it) > 0 || b.degree_in(it) > 0);
        let common = match shared {
            _ if a.is_zero() || b.is_zero() => a.plus(b),
            None => a.content().gcd(&b.content()).into(),
            Some(symbol) => {
                let ((outer, mut a), (other, mut b)) =
                    (self.split(a, symbol)?, self.split(b, symbol)?);
                while !b.is_zero() {
                    let rest = self.remainder(a, &b, symbol)?;
                    (a, b) = (b, self.split(&rest, symbol)?.1);
                }
                self.common_factor(&outer, &other)?.times(&a)?
            }
        };
        Ok(if common.leads_negative() { common.negated() } else { common })
    }

    /// The highest factor that is free of `symbol`, and the rest.
    fn split(
        &mut self,
        whole: &Polynomial,
        symbol: usize,
    ) -> Result<(Polynomial, Polynomial), Advice> {
        let mut free = Polynomial::default();
        for index in 0..=whole.degree_in(symbol) {
            let coefficient = whole.coefficient(symbol, index);
            if !coefficient.is_zero() && free != Polynomial::one() {
                free = self.common_factor(&free, &coefficient)?;
            }
        }
        let rest = whole.over(&free)?;
        Ok((free, rest))
    }

    /// What is left of a multiple of `a` once `b` is taken from it as often as it can be.
    fn remainder(
        &mut self,
        mut a: Polynomial,
        b: &Polynomial,
        symbol: usize,
    ) -> Result<Polynomial, Advice> {
        let low = b.degree_in(symbol);
        while !a.is_zero() && a.degree_in(symbol) >= low {
            self.spend(&a, b)?;
            let high = a.degree_in(symbol);
            let step =
                a.coefficient(symbol, high).times(&Polynomial::symbol(symbol, high - low))?;
            a = a.times(&b.coefficient(symbol, low))?.minus(&b.times(&step)?);
        }
        Ok(a)
    }
}
