//! From tokens to expressions. Whatever has two readings is refused.

use super::advice::Advice;
use super::expression::{Expression, Sign};
use super::tokens::Token;
use num_bigint::BigInt;

/// No index is further from zero than this.
const HIGHEST_INDEX: u64 = 50;

type Parsed = Result<Expression, Advice>;

/// All of `tokens` as one expression.
pub(super) fn expression(tokens: &[Token]) -> Parsed {
    let mut parser = Parser { rest: tokens };
    let sum = parser.sum()?;
    match parser.rest.first() {
        None => Ok(sum),
        Some(token) => Err(out_of_place(token)),
    }
}

fn out_of_place(token: &Token) -> Advice {
    match token {
        Token::Sign(')') => Advice::Unpaired,
        Token::Sign('^') | Token::Index(_) => Advice::Index,
        _ => Advice::Unreadable,
    }
}

struct Parser<'a> {
    rest: &'a [Token],
}

impl Parser<'_> {
    fn eat(&mut self, sign: char) -> bool {
        let found = self.sees(sign);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn sees(&self, sign: char) -> bool {
        self.rest.first() == Some(&Token::Sign(sign))
    }

    fn sees_factor(&self) -> bool {
        matches!(self.rest, [Token::Number(_) | Token::Letter(_) | Token::Sign('(' | '√'), ..])
    }

    fn sign(&mut self) -> Option<Sign> {
        let signs = [('+', Sign::Plus), ('−', Sign::Minus), ('±', Sign::Either)];
        signs.into_iter().find(|sign| self.eat(sign.0)).map(|sign| sign.1)
    }

    fn sum(&mut self) -> Parsed {
        let mut terms = vec![(self.sign().unwrap_or(Sign::Plus), self.term()?)];
        while let Some(sign) = self.sign() {
            terms.push((sign, self.term()?));
        }
        Ok(match terms[..] {
            [(Sign::Plus, _)] => terms.remove(0).1,
            _ => Expression::Sum(terms),
        })
    }

    fn term(&mut self) -> Parsed {
        let product = |mut factors: Vec<Expression>| match factors.len() {
            1 => factors.remove(0),
            _ => Expression::Product(factors),
        };
        let mut factors = vec![self.signed()?];
        loop {
            if self.eat('/') {
                let sides = [product(factors), self.signed()?];
                if self.sees_factor() || self.sees('/') {
                    return Err(Advice::Denominator);
                }
                factors = vec![Expression::Over(sides.into())];
            } else if self.eat('×') {
                factors.push(self.signed()?);
            } else if let [Token::Number(_), ..] = self.rest {
                return Err(Advice::NumberLast);
            } else if self.sees_factor() {
                factors.push(self.power()?);
            } else {
                return Ok(product(factors));
            }
        }
    }

    fn signed(&mut self) -> Parsed {
        match self.eat('−') {
            true => Ok(Expression::Sum(vec![(Sign::Minus, self.power()?)])),
            false => self.power(),
        }
    }

    fn power(&mut self) -> Parsed {
        let base = self.atom()?;
        let [Token::Index(index), rest @ ..] = self.rest else { return Ok(base) };
        if index.unsigned_abs() > HIGHEST_INDEX {
            return Err(Advice::TooLarge);
        }
        self.rest = rest;
        Ok(Expression::Power(base.into(), *index as i32))
    }

    fn atom(&mut self) -> Parsed {
        let (first, rest) = self.rest.split_first().ok_or(Advice::Unfinished)?;
        self.rest = rest;
        match first {
            Token::Number(digits) => self.number(digits),
            Token::Letter(letter) => Ok(Expression::Letter(*letter)),
            Token::Sign('(') => {
                let inside = self.sum()?;
                match self.eat(')') {
                    true => Ok(Expression::Bracket(inside.into())),
                    false => Err(self.rest.first().map_or(Advice::Unpaired, out_of_place)),
                }
            }
            Token::Sign('√') => {
                let is_bracketed = self.sees('(');
                let inside = if is_bracketed { self.atom()? } else { self.power()? };
                let goes_on = self.sees('/') || self.sees_factor() && !self.sees('√');
                match goes_on && !is_bracketed {
                    true => Err(Advice::RootsReach),
                    false => Ok(Expression::Root(inside.into())),
                }
            }
            Token::Sign('+' | '−' | '±' | '×' | '/' | ')') => Err(Advice::Unfinished),
            token => Err(out_of_place(token)),
        }
    }

    /// `digits`, and the fraction after them if they begin a mixed number.
    fn number(&mut self, digits: &str) -> Parsed {
        let whole = |digits: &str| digits.parse::<BigInt>().map_err(|_| Advice::Unreadable);
        match self.rest {
            [Token::Number(top), Token::Sign('/'), Token::Number(bottom), rest @ ..] => {
                let (wholes, top, bottom) = (whole(digits)?, whole(top)?, whole(bottom)?);
                self.rest = rest;
                let goes_on = matches!(rest, [Token::Index(_) | Token::Sign('/'), ..]);
                if goes_on || self.sees_factor() || top >= bottom {
                    return Err(Advice::Denominator);
                }
                Ok(Expression::Number(wholes * &bottom + top, bottom))
            }
            [Token::Number(_), ..] => Err(Advice::Unreadable),
            _ => {
                let places = digits.split_once('.').map_or(0, |(_, places)| places.len() as u32);
                Ok(Expression::Number(
                    whole(&digits.replace('.', ""))?,
                    BigInt::from(10).pow(places),
                ))
            }
        }
    }
}
