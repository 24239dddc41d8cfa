//! A calculator for textbook notation. It shares nothing with the generator, and panics on
//! anything that it cannot read to the end.

/// The value of `text`, with `unknown` standing for x, n or k.
pub fn evaluate(text: &str, unknown: f64) -> f64 {
    let mut reader = Reader { rest: text, unknown };
    let value = reader.sum();
    assert!(reader.rest.is_empty(), "cannot read {:?} in {text:?}", reader.rest);
    value
}

pub fn close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * a.abs().max(b.abs()) || (a * b == 0.0 && (a - b).abs() < 1e-12)
}

struct Reader<'a> {
    rest: &'a str,
    unknown: f64,
}

impl Reader<'_> {
    fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest.strip_prefix(token);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn sum(&mut self) -> f64 {
        let mut value = if self.eat("−") { -self.product() } else { self.product() };
        loop {
            if self.eat(" + ") {
                value += self.product();
            } else if self.eat(" − ") {
                value -= self.product();
            } else {
                return value;
            }
        }
    }

    fn product(&mut self) -> f64 {
        let mut value = self.juxtaposed();
        loop {
            if self.eat(" × ") || self.eat(" of ") {
                value *= self.juxtaposed();
            } else if self.eat(" ÷ ") || self.eat("/") {
                // A divisor is one power, so `6 ÷ 2(1 + 2)` is left unread and fails.
                value /= self.power();
                assert!(!self.rest.starts_with(" × "), "× after ÷ has two readings");
            } else {
                return value;
            }
        }
    }

    fn juxtaposed(&mut self) -> f64 {
        let mut value = self.power();
        while self.rest.starts_with(['(', '√', 'x'])
            || (self.rest.starts_with(" log") && self.eat(" "))
        {
            value *= self.power();
        }
        value
    }

    fn power(&mut self) -> f64 {
        let base = self.atom();
        if self.eat("ⁿ") {
            return base.powf(self.unknown);
        }
        let sign = if self.eat("⁻") { -1.0 } else { 1.0 };
        match self.small_digits("⁰¹²³⁴⁵⁶⁷⁸⁹") {
            Some(index) => base.powf(sign * index),
            None => base,
        }
    }

    fn atom(&mut self) -> f64 {
        for (open, close) in [("(", ")"), ("[", "]")] {
            if self.eat(open) {
                let value = self.sum();
                assert!(self.eat(close), "no {close} before {:?}", self.rest);
                return value;
            }
        }
        if self.eat("√") {
            self.atom().sqrt()
        } else if self.eat("sin") {
            self.eat(" ");
            self.atom().sin()
        } else if self.eat("log") {
            let base = self.small_digits("₀₁₂₃₄₅₆₇₈₉").expect("a base");
            self.eat(" ");
            self.atom().log(base)
        } else if self.eat("x") || self.eat("n") || self.eat("k") {
            self.unknown
        } else {
            self.number()
        }
    }

    fn number(&mut self) -> f64 {
        let rest = self.rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let digits = &self.rest[..self.rest.len() - rest.len()];
        let value: f64 = digits.parse().unwrap_or_else(|_| panic!("no number at {rest:?}"));
        self.rest = rest;
        if self.eat("°") {
            value.to_radians()
        } else if self.eat("%") {
            value / 100.0
        } else {
            value
        }
    }

    fn small_digits(&mut self, digits: &str) -> Option<f64> {
        let mut value = None;
        while let Some(next) = self.rest.chars().next() {
            let Some(digit) = digits.chars().position(|digit| digit == next) else {
                break;
            };
            self.rest = &self.rest[next.len_utf8()..];
            value = Some(value.unwrap_or(0.0) * 10.0 + digit as f64);
        }
        value
    }
}

#[test]
fn the_calculator_follows_the_conventions() {
    for (text, value) in [
        ("2 + 3 × 4", 14.0),
        ("10 − 3 − 2", 5.0),
        ("−2² + (−2)³", -12.0),
        ("2x² − 3(x + 1)", 6.0),
        ("6/√9 + 2√16", 10.0),
        ("2 log₂(1/8)", -6.0),
        ("sin(−30°)", -0.5),
        ("25% of 2⁻¹", 0.125),
    ] {
        assert!(close(evaluate(text, 3.0), value), "{text}");
    }
}
