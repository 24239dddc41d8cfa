//! An answer in letters, and how it compares with another.

use super::advice::Advice;
use super::expression::Expression;
use super::forms::{self, Factors};
use super::parser;
use super::quotient::{Calculator, Quotient};
use super::tokens::{tokens, written, Token, LONGEST};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Expression,
    Equation,
    /// One, or two as in `2 < x ≤ 5` and `x < 1 or x > 3`.
    Inequality,
}

/// Two sides and the sign between them. An inequality has its larger side first, and an
/// expression is the first side of an equation with 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    sides: [Expression; 2],
    is_strict: bool,
}

/// An expression, an equation or an inequality. It displays as a textbook would print it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Algebra {
    text: String,
    kind: Kind,
    claims: Vec<Claim>,
    /// Whether its claims are joined by "or".
    is_either: bool,
    letters: Vec<char>,
}

impl Algebra {
    /// Reads it with any letters.
    pub fn read(text: &str) -> Result<Self, Advice> {
        Self::from_tokens(&bounded(text)?)
    }

    /// Reads what is typed for a question with these `letters`, in either case where that leaves
    /// no doubt. Where the answer is an `expression`, it may have a name, as in `A = 2x`.
    pub(crate) fn typed(text: &str, letters: &[char], expression: bool) -> Result<Self, Advice> {
        let mut tokens = bounded(text)?;
        let known = |letter: char| {
            let cases = [letter, letter.to_ascii_lowercase(), letter.to_ascii_uppercase()];
            cases.into_iter().find(|it| letters.contains(it))
        };
        for token in &mut tokens {
            if let Token::Letter(letter) = token {
                *letter = known(*letter).unwrap_or(*letter);
            }
        }
        let tokens = match &tokens[..] {
            [Token::Sign('='), rest @ ..] => rest,
            [name @ Token::Letter(_), Token::Sign('='), rest @ ..]
                if expression && !rest.contains(name) =>
            {
                rest
            }
            all => all,
        };
        if tokens.iter().any(|token| matches!(token, Token::Letter(it) if known(*it).is_none())) {
            return Err(Advice::Letters(letters.into()));
        }
        Self::from_tokens(tokens)
    }

    fn from_tokens(tokens: &[Token]) -> Result<Self, Advice> {
        let relation = |token: &Token| match token {
            Token::Sign(sign @ ('=' | '<' | '>' | '≤' | '≥')) => Some(*sign),
            _ => None,
        };
        let signs: Vec<char> = tokens.iter().filter_map(relation).collect();
        let parts: Vec<_> = tokens.split(|token| matches!(token, Token::And | Token::Or)).collect();
        let kind = match signs[..] {
            [] if parts.len() == 1 => Kind::Expression,
            ['='] if parts.len() == 1 => Kind::Equation,
            [_] | [_, _] if !signs.contains(&'=') => Kind::Inequality,
            _ => return Err(Advice::Unreadable),
        };
        let mut claims = Vec::new();
        for part in parts {
            let sides = part.split(|token| relation(token).is_some()).map(parser::expression);
            let mut sides = sides.collect::<Result<Vec<_>, _>>()?;
            match kind {
                Kind::Expression => sides.push(Expression::Number(0.into(), 1.into())),
                _ if sides.len() == 1 => return Err(Advice::Unreadable),
                _ => {}
            }
            for (pair, sign) in sides.windows(2).zip(part.iter().filter_map(relation).chain(['=']))
            {
                let first = usize::from(matches!(sign, '<' | '≤'));
                let sides = [pair[first].clone(), pair[1 - first].clone()];
                claims.push(Claim { sides, is_strict: matches!(sign, '<' | '>') });
            }
        }
        let letter = |token: &Token| if let Token::Letter(it) = token { Some(*it) } else { None };
        let mut letters: Vec<char> = tokens.iter().filter_map(letter).collect();
        letters.sort_unstable();
        letters.dedup();
        let is_either = tokens.contains(&Token::Or);
        Ok(Self { text: written(tokens), kind, claims, is_either, letters })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether they are the same expression, or say the same of their letters. Either may be in
    /// any form.
    pub fn equals(&self, other: &Self) -> Result<bool, Advice> {
        let same = |ours, theirs| self.agrees(other, [ours, theirs]);
        if !self.has_two_signs() && !other.has_two_signs() {
            return same(false, false);
        }
        Ok(same(false, false)? && same(true, true)? || same(false, true)? && same(true, false)?)
    }

    pub(crate) fn has_two_signs(&self) -> bool {
        self.text.contains('±')
    }

    /// Whether `other` is this with just one of the signs of its ±.
    pub(crate) fn includes(&self, other: &Self) -> Result<bool, Advice> {
        Ok(self.agrees(other, [false, false])? || self.agrees(other, [true, false])?)
    }

    /// `lower` says for each whether its ± is read as a minus.
    fn agrees(&self, other: &Self, lower: [bool; 2]) -> Result<bool, Advice> {
        if (self.kind, self.is_either) != (other.kind, other.is_either) {
            return Ok(false);
        }
        let mut calculator = Calculator::default();
        let mut gaps = |of: &Self, lower: bool| -> Result<Vec<(Quotient, bool)>, Advice> {
            calculator.lower_sign = lower;
            of.claims.iter().map(|it| Ok((calculator.gap(&it.sides)?, it.is_strict))).collect()
        };
        let (ours, theirs) = (gaps(self, lower[0])?, gaps(other, lower[1])?);
        if self.kind == Kind::Expression {
            return Ok(ours[0].0.plus(&theirs[0].0.negated())?.top.is_zero());
        }
        // Both sides may be multiplied by any number, and an equation's by their denominators.
        let scaled = |(gap, is_strict): (Quotient, bool)| {
            let Quotient { top, bottom } = gap.cancelled()?;
            let [top, bottom] = [top, bottom].map(|it| it.shrunk(&it.content()));
            Ok(match self.kind {
                Kind::Inequality => (top, Some(bottom), is_strict),
                _ => (if top.leads_negative() { top.negated() } else { top }, None, is_strict),
            })
        };
        let all = |gaps: Vec<_>| gaps.into_iter().map(scaled).collect::<Result<Vec<_>, Advice>>();
        let (ours, theirs) = (all(ours)?, all(theirs)?);
        Ok(ours.iter().all(|it| theirs.contains(it)) && theirs.iter().all(|it| ours.contains(it)))
    }

    /// The letter that is alone on one side of every claim, and not on the other.
    pub(crate) fn subject(&self) -> Option<char> {
        let first = self.claims[0].sides.iter().filter_map(Expression::letter);
        first.into_iter().find(|&letter| self.opposite(letter).is_some())
    }

    /// The side that faces `letter` in each claim, if it is the subject of them all.
    fn opposite(&self, letter: char) -> Option<Vec<&Expression>> {
        let is_it = |side: &Expression| side.letter() == Some(letter);
        let opposite = self.claims.iter().map(|Claim { sides, .. }| {
            let at = sides.iter().position(is_it).filter(|_| self.kind != Kind::Expression)?;
            Some(&sides[1 - at]).filter(|other| !other.has(&is_it))
        });
        opposite.collect()
    }

    pub(crate) fn has_subject(&self, letter: char) -> bool {
        self.opposite(letter).is_some()
    }

    /// Whether `other` follows from this formula, as `x² = y` does from `x = √y`. An equation that
    /// is true of any values does not count.
    pub(crate) fn implies(&self, other: &Self) -> Result<bool, Advice> {
        let Some(letter) = self.subject() else { return Ok(false) };
        let (mut calculator, sides) = (Calculator::default(), &other.claims[0].sides);
        if Calculator::default().gap(sides)?.top.is_zero() {
            return Ok(false);
        }
        for value in self.opposite(letter).unwrap_or_default() {
            calculator.substitute = Some((letter, calculator.value(value)?));
        }
        Ok(calculator.gap(sides)?.top.is_zero())
    }

    /// Whether no letter is under a root, in a denominator or multiplied by another.
    pub(crate) fn is_linear(&self) -> bool {
        let is_linear = |gap: Quotient| gap.top.degree() <= 1 && gap.bottom.degree() == 0;
        !self.text.contains('√')
            && self
                .claims
                .iter()
                .all(|it| Calculator::default().gap(&it.sides).is_ok_and(is_linear))
    }

    /// Whether they are written alike, but for their order and needless brackets.
    pub(crate) fn is_written_as(&self, other: &Self) -> bool {
        let outline = |of: &Self| {
            let sides = of.claims.iter().flat_map(|claim| &claim.sides);
            let mut sides: Vec<String> = sides.map(Expression::outline).collect();
            sides.sort();
            sides
        };
        self.kind == other.kind && outline(self) == outline(other)
    }

    /// What a form is asked of: all of an expression, or what faces the subject.
    fn bodies(&self) -> Vec<&Expression> {
        match self.subject().and_then(|letter| self.opposite(letter)) {
            Some(opposite) => opposite,
            None => vec![&self.claims[0].sides[0]],
        }
    }

    pub(crate) fn check_expanded(&self) -> Result<(), Advice> {
        self.bodies().into_iter().try_for_each(forms::expanded)
    }

    pub(crate) fn check_simplest(&self) -> Result<(), Advice> {
        self.bodies().into_iter().try_for_each(forms::simplest)
    }

    pub(crate) fn check_one_fraction(&self) -> Result<(), Advice> {
        self.bodies().into_iter().try_for_each(forms::one_fraction)
    }

    /// Whether it is factorised as far as `model`, which is equal to it.
    pub(crate) fn check_factorised(&self, model: &Self) -> Result<(), Advice> {
        let (ours, theirs) = (Factors::of(self.bodies()[0])?, Factors::of(model.bodies()[0])?);
        ours.go_as_far_as(&theirs).then_some(()).ok_or(Advice::FurtherFactor)
    }
}

fn bounded(text: &str) -> Result<Vec<Token>, Advice> {
    match text.chars().filter(|c| !c.is_whitespace()).nth(LONGEST) {
        Some(_) => Err(Advice::TooLong),
        None => Ok(tokens(text)),
    }
}

impl fmt::Display for Algebra {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
