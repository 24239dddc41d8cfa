//! Order of operations: two operations at first, five by the end.
//!
//! No form puts × straight after ÷ or leaves a × out, because readers disagree about those.

use crate::topics::parts::*;

pub const TOPIC: Row = Row {
    first_level: Some(1),
    example: Some((
        "Work out:\n5 + 3 × 4",
        17,
        "Multiply first: 3 × 4 = 12\nThen add: 5 + 12 = 17",
    )),
    short_sum: Some(short_sum),
    ..Row::new("order-of-operations", "Order of operations", 7, ask)
};

const LEFT_TO_RIGHT: &str = "That works from left to right, but × and ÷ come before + and −.";
const IGNORED_BRACKETS: &str = "That ignores the brackets, which come first.";

fn ask(tier: u32, rng: &mut Stream, w: &mut Work) -> Asked {
    let [a, b, c, d, e] = [(); 5].map(|()| rng.int(2, 9));
    let form = rng.form(3);
    w.step(match tier {
        1 => "Multiply or divide first.",
        2 => "Any brackets first, then multiply or divide.",
        _ => "Brackets, powers, × and ÷, then + and −.",
    });
    let (expression, answer) = match (tier, form) {
        (1, 0) => {
            let product = w.multiply(b, c);
            (format!("{a} + {b} × {c}"), w.add(a, product))
        }
        (1, 1) => {
            let product = w.multiply(b, c);
            let start = product + a;
            (format!("{start} − {b} × {c}"), w.subtract(start, product))
        }
        (1, _) => {
            // Work from the left also comes out whole, so the numbers give no clue.
            let (start, dividend) = (a * c, b * c);
            let quotient = w.divide(dividend, c);
            (format!("{start} + {dividend} ÷ {c}"), w.add(start, quotient))
        }
        (2, 0) => {
            let inside = w.add(b, c);
            let product = w.multiply(a, inside);
            (format!("{d} + {a} × ({b} + {c})"), w.add(d, product))
        }
        (2, 1) => {
            let (left, right) = (w.multiply(a, b), w.multiply(c, d));
            (format!("{a} × {b} + {c} × {d}"), w.add(left, right))
        }
        (2, _) => {
            let start = a * b + c;
            let inside = w.subtract(start, c);
            let quotient = w.divide(inside, b);
            (format!("{d} + ({start} − {c}) ÷ {b}"), w.add(d, quotient))
        }
        (3, 0) => {
            let (start, dividend) = (b + c, d * e);
            let inside = w.subtract(start, c);
            let (left, right) = (w.multiply(a, inside), w.divide(dividend, e));
            let text = format!("{a} × ({start} − {c}) + {dividend} ÷ {e}");
            (text, w.add(left, right))
        }
        (3, 1) => {
            let dividend = a * (b + c);
            let inside = w.add(b, c);
            let (left, right) = (w.divide(dividend, inside), w.multiply(d, e));
            let text = format!("{dividend} ÷ ({b} + {c}) + {d} × {e}");
            (text, w.add(left, right))
        }
        (3, _) => {
            let square = w.power(b.min(6), 2);
            let product = w.multiply(a, square);
            let partial = w.add(c, product);
            let text = format!("{c} + {a} × {}² − {d}", b.min(6));
            (text, w.subtract(partial, d))
        }
        (4, 0) => {
            let inside = w.subtract(b, b + c);
            let (left, right) = (w.multiply(a, inside), w.multiply(d, e));
            let text = format!("{a} × ({b} − {}) − {d} × {e}", b + c);
            (text, w.subtract(left, right))
        }
        (4, 1) => {
            let inside = w.subtract(b + c, c);
            let square = w.power(inside, 2);
            let product = w.multiply(a, square);
            let text = format!("{} − {a} × ({} − {c})²", d * 10, b + c);
            (text, w.subtract(d * 10, product))
        }
        (4, _) => {
            let product = w.multiply(c, d);
            let inside = w.subtract(b, product);
            let scaled = w.multiply(a, inside);
            let text = format!("{e} − {a} × ({b} − {c} × {d})");
            (text, w.subtract(e, scaled))
        }
        (_, 0) => {
            let inside = w.subtract(c, c + d);
            let square = w.power(inside, 2);
            let outer = w.subtract(b, square);
            let product = w.multiply(a, outer);
            let text = format!("{e} − {a} × [{b} − ({c} − {})²]", c + d);
            (text, w.subtract(e, product))
        }
        (_, 1) => {
            let square = w.power(a, 2);
            let taken = square + b * c;
            let (top, bottom) = (w.subtract(square, taken), w.subtract(d, d + c));
            let quotient = w.divide(top, bottom);
            let start = 10 + e;
            let text = format!("{start} − ({a}² − {taken}) ÷ ({d} − {})", d + c);
            (text, w.subtract(start, quotient))
        }
        (_, _) => {
            let gap = rng.int(2, 5);
            let (left, right) = (w.subtract(a, a + gap), w.subtract(c, c + d));
            let cube = w.power(left, 3);
            let product = w.multiply(b, right);
            let text = format!("({a} − {})³ − {b} × ({c} − {})", a + gap, c + d);
            (text, w.subtract(cube, product))
        }
    };
    for slip in [LEFT_TO_RIGHT, IGNORED_BRACKETS, BASE_TIMES_INDEX] {
        if let Some(value) = misread(&expression, slip) {
            w.slip(value, slip);
        }
    }
    work_out(expression, answer)
}

/// The value of `expression` for someone who makes `slip`, if each division comes out whole.
fn misread(expression: &str, slip: &'static str) -> Option<i64> {
    let unseen = |c: char| c == ' ' || (slip == IGNORED_BRACKETS && "()[]".contains(c));
    let symbols: Vec<char> = expression.chars().filter(|&c| !unseen(c)).collect();
    Reader { symbols: symbols.into_iter().peekable(), slip }.sum()
}

struct Reader {
    symbols: std::iter::Peekable<std::vec::IntoIter<char>>,
    slip: &'static str,
}

impl Reader {
    fn sum(&mut self) -> Option<i64> {
        match self.slip {
            LEFT_TO_RIGHT => self.chain("+−×÷", Self::power),
            _ => self.chain("+−", |reader| reader.chain("×÷", Self::power)),
        }
    }

    fn chain(&mut self, operators: &str, operand: fn(&mut Self) -> Option<i64>) -> Option<i64> {
        let mut value = operand(self)?;
        while let Some(operator) = self.symbols.next_if(|&c| operators.contains(c)) {
            let next = operand(self)?;
            value = match operator {
                '+' => value + next,
                '−' => value - next,
                '×' => value * next,
                _ => (value.checked_rem(next)? == 0).then(|| value / next)?,
            };
        }
        Some(value)
    }

    fn power(&mut self) -> Option<i64> {
        let mut base = 0;
        if self.symbols.next_if(|&c| "([".contains(c)).is_some() {
            base = self.sum()?;
            self.symbols.next();
        }
        while let Some(digit) = self.symbols.next_if(char::is_ascii_digit) {
            base = base * 10 + i64::from(digit.to_digit(10)?);
        }
        let index: u32 = match self.symbols.next_if(|&c| "²³".contains(c)) {
            Some('²') => 2,
            Some(_) => 3,
            None => 1,
        };
        Some(match self.slip {
            BASE_TIMES_INDEX => base * i64::from(index),
            _ => base.pow(index),
        })
    }
}

fn short_sum(tier: i64, [a, b]: [i64; 2], rng: &mut Stream) -> (String, i64) {
    let c = rng.int(2, 4 + tier);
    (format!("{a} + {b} × {c}"), a + b * c)
}
