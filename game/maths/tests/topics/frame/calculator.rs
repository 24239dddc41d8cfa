//! Reads printed maths as a pupil would, and panics on anything that it cannot read to the end.

use super::real::{whole, Real};
use std::f64::consts::PI;

/// What the letters stand for.
pub type Letters = [(char, Real)];

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// The value of `text`, which has no letters.
pub fn value(text: &str) -> Real {
    evaluate(text, &[])
}

/// The value of `text`. A fraction such as `3x/4` is one thing, as it is drawn stacked, and
/// `1 3/4` is a mixed number. Angles are in degrees.
pub fn evaluate(text: &str, letters: &Letters) -> Real {
    let mut reader = Reader { rest: text, text, letters };
    let value = reader.sum();
    assert!(reader.rest.is_empty(), "cannot read {:?} in {text:?}", reader.rest);
    value
}

/// Unremarkable values for every letter, different for each `turn`. Expressions that agree on
/// three turns are taken to be the same.
pub fn any_letters(turn: i64) -> Vec<(char, Real)> {
    let letters = ('a'..='z').chain('A'..='Z').zip(0..);
    letters.map(|(letter, i)| (letter, whole(13 + (i * 37 + turn * (i * i + 11)) % 101))).collect()
}

/// Whether two expressions are equal whatever their letters stand for.
pub fn identical(a: &str, b: &str) -> bool {
    (0..3).map(any_letters).all(|letters| evaluate(a, &letters) == evaluate(b, &letters))
}

/// The length of the plain number that `text` starts with. A full stop after it is left out.
pub fn digits(text: &str) -> usize {
    let run = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = run(text);
    // Long numbers are spaced in threes.
    while end > 0 && text[end..].starts_with(' ') && run(&text[end + 1..]) == 3 {
        if text[end + 4..].starts_with('/') {
            break;
        }
        end += 4;
    }
    match text[end..].strip_prefix('.').map(run) {
        Some(places) if end > 0 && places > 0 => end + 1 + places,
        _ => end,
    }
}

struct Reader<'a> {
    rest: &'a str,
    text: &'a str,
    letters: &'a Letters,
}

impl Reader<'_> {
    fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest.strip_prefix(token);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn sum(&mut self) -> Real {
        let mut value = if self.eat("−") { -self.product() } else { self.product() };
        loop {
            if self.eat(" + ") {
                value = value + self.product();
            } else if self.eat(" − ") {
                value = value - self.product();
            } else {
                return value;
            }
        }
    }

    fn product(&mut self) -> Real {
        let mut value = self.fraction();
        loop {
            if self.eat(" × ") || self.eat(" of ") {
                value = value * self.fraction();
            } else if self.eat(" ÷ ") {
                value = value / self.fraction();
            } else {
                return value;
            }
        }
    }

    fn fraction(&mut self) -> Real {
        let top = self.juxtaposed();
        if self.eat("/") {
            return top / self.power();
        }
        let mixed = self.rest.strip_prefix(' ').is_some_and(|rest| {
            digits(rest) > 0 && rest[digits(rest)..].starts_with('/') && top.integer().is_some()
        });
        if mixed && self.eat(" ") {
            return top + self.fraction();
        }
        top
    }

    fn juxtaposed(&mut self) -> Real {
        let mut value = self.power();
        while self.rest.starts_with(|c: char| c.is_ascii_alphabetic() || "(√πθ".contains(c))
            || ([" sin", " cos", " tan"].iter().any(|f| self.rest.starts_with(f)) && self.eat(" "))
        {
            value = value * self.power();
        }
        value
    }

    fn power(&mut self) -> Real {
        let base = self.atom();
        self.eat("°");
        if self.eat("ⁿ") {
            return base.pow(self.letter('n').integer().expect("a whole index") as i32);
        }
        let sign = if self.eat("⁻") { -1 } else { 1 };
        let mut index = None;
        while let Some((digit, c)) = RAISED.chars().enumerate().find(|d| self.rest.starts_with(d.1))
        {
            self.rest = &self.rest[c.len_utf8()..];
            index = Some(index.unwrap_or(0) * 10 + digit as i32);
        }
        index.map_or(base, |index| base.pow(sign * index))
    }

    fn atom(&mut self) -> Real {
        if self.eat("(") {
            let value = self.sum();
            assert!(self.eat(")"), "no ) before {:?} in {:?}", self.rest, self.text);
            return value;
        }
        type Function = fn(f64) -> f64;
        let ratios: [(&str, Function, Function); 3] = [
            ("sin", f64::sin, f64::asin),
            ("cos", f64::cos, f64::acos),
            ("tan", f64::tan, f64::atan),
        ];
        if let Some((_, ratio, inverse)) = ratios.into_iter().find(|ratio| self.eat(ratio.0)) {
            let inverted = self.eat("⁻¹");
            self.eat(" ");
            let of = self.atom().float();
            return Real::Near(match inverted {
                true => inverse(of).to_degrees(),
                false => ratio(of.to_radians()),
            });
        }
        if self.eat("√") {
            return self.atom().root(2);
        }
        if self.eat("∛") {
            return self.atom().root(3);
        }
        if self.eat("π") {
            return Real::Near(PI);
        }
        match self.rest.chars().next().filter(|&c| c.is_alphabetic() || c == '?') {
            Some(letter) => {
                self.rest = &self.rest[letter.len_utf8()..];
                self.letter(letter)
            }
            None => self.number(),
        }
    }

    fn letter(&self, letter: char) -> Real {
        let known = self.letters.iter().find(|known| known.0 == letter);
        known.unwrap_or_else(|| panic!("{letter} has no value in {:?}", self.text)).1
    }

    fn number(&mut self) -> Real {
        self.eat("¤");
        let (number, rest) = self.rest.split_at(digits(self.rest));
        assert!(!number.is_empty(), "no number at {rest:?} in {:?}", self.text);
        self.rest = rest;
        self.eat("…");
        let places = number.split_once('.').map_or(0, |(_, places)| places.len() as i32);
        let places = places + if self.eat("%") { 2 } else { 0 };
        whole(number.replace([' ', '.'], "").parse().unwrap()) / whole(10).pow(places)
    }
}

#[test]
fn the_calculator_follows_the_conventions() {
    for (text, top, bottom) in [
        ("0.1 + 0.2", 3, 10),
        ("10 − 3 − 2 × 2", 3, 1),
        ("−2² + (−2)³", -12, 1),
        ("3/4 ÷ 1/2", 3, 2),
        ("−1 1/2 × 2 2/3", -4, 1),
        ("2x²/4 − 3(x + 1)", -15, 2),
        ("√(9/4) + ∛8", 7, 2),
        ("25% of ¤1 200.40", 3001, 10),
        ("2.5 × 10⁻³", 1, 400),
        ("4 sin 30° + tan⁻¹(1)", 47, 1),
    ] {
        assert_eq!(evaluate(text, &[('x', whole(3))]), whole(top) / whole(bottom), "{text}");
    }
    assert_eq!(value("−2.345").places(2), value("−2.35"));
    assert_eq!(value("0.04951").figures(2), value("0.05"));
    assert!(identical("(a + b)²", "a² + 2ab + b²") && !identical("(a + b)²", "a² + b²"));
}
