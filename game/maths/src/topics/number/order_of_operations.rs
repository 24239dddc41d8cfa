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
    seal: Some(SealMaker { goal: "Pick a sum that can be done", make: seal }),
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

fn short_sum(tier: i64, [a, b]: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let c = rng.int(2, 4 + tier);
    (format!("{a} + {b} × {c}"), int(a + b * c))
}

/// Each `n` is a number.
const LINES: [&[&str]; 5] = [
    &["n+n×n", "n×n−n", "n+n÷n", "n−n+n", "n×(n+n)"],
    &["n×n+n×n", "n+n×(n−n)", "(n+n)×n−n", "n+n×n−n"],
    &["n+n×n²", "n×(n−n)+n÷n", "n²−n×n"],
    &["n+n×(n−n)²", "n×(n+n×n)−n", "(n²+n)÷n+n"],
    &["n×n−(n+n²)÷n", "n+n×(n−(n−n)²)", "(n+n)²÷n−n×n"],
];

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(Rational),
    Sign(char),
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let line = rng.one_of(LINES[tier as usize - 1]);
    loop {
        let mut numbers = rng.distinct::<5>(2, 9 + i64::from(tier < 3) * 3).into_iter();
        let token = |c| match c {
            'n' => Token::Number(int(numbers.next().unwrap_or(2))),
            sign => Token::Sign(sign),
        };
        if let Some(step) = do_one(&Vec::from_iter(line.chars().map(token)), rng) {
            return step;
        }
    }
}

/// `None` if every way on passes through a fraction, a negative or a large number.
fn do_one(tokens: &[Token], rng: &mut Stream) -> Option<Step> {
    use Token::{Number, Sign};
    if let [Number(_)] = tokens {
        return Some(Step::solved(spelt(tokens)));
    }
    // With other numbers, a step that is right only by luck is wrong.
    let other = |(at, token): (i64, &Token)| match *token {
        Number(_) => Number(frac(at * at + 3, 2)),
        sign => sign,
    };
    let others = Vec::from_iter((0..).zip(tokens).map(other));
    let (mut right, mut wrong, mut early, mut valid) = (vec![], vec![], vec![], vec![]);
    for at in 0..tokens.len() {
        let (length, mistaken) = match tokens[at..] {
            [Number(a), Sign('²'), ..] => (2, a * 2),
            [Number(a), Sign('×' | '−'), Number(b), ..] => (3, a + b),
            [Number(a), Sign('+'), Number(b), ..] => (3, a * b),
            [Number(a), Sign('÷'), Number(b), ..] => (3, a - b),
            _ => continue,
        };
        let done = |tokens: &[Token]| {
            let part = Number(worth(&tokens[at..at + length])?);
            let is_bracketed = at > 0
                && tokens[at - 1] == Sign('(')
                && tokens.get(at + length) == Some(&Sign(')'));
            let wider = usize::from(is_bracketed);
            Some([&tokens[..at - wider], &[part], &tokens[at + length + wider..]].concat())
        };
        let keeps = |tokens: &[Token]| done(tokens).is_some_and(|it| worth(&it) == worth(tokens));
        let sum = spelt(&tokens[at..at + length]);
        let is_tidy = |it: &Rational| it.is_integer() && (1..=200).contains(it.numer());
        let Some(value) = worth(&tokens[at..at + length]).filter(is_tidy) else { continue };
        let label = |value: Rational| format!("{sum} = {value}");
        if keeps(tokens) {
            valid.push(label(value));
        }
        if keeps(tokens) && keeps(&others) {
            right.extend(do_one(&done(tokens)?, rng).map(|next| (label(value), next)));
        } else if !keeps(tokens) {
            early.push((label(value), format!("It is too soon for {sum}.")));
        }
        let near = [mistaken, value + 1, value - 1, value + 2, value - 2, value + 3, value - 3];
        let near = near.into_iter().filter(|&it| it > int(0) && it != value);
        wrong.extend(near.map(|it| (label(it), format!("{sum} is not {it}."))));
    }
    right.truncate(2);
    early.retain(|(label, _)| !valid.contains(label));
    rng.shuffle(&mut wrong);
    (!right.is_empty())
        .then(|| Step::new(spelt(tokens), right, early.into_iter().chain(wrong), rng))
}

/// `None` for a division by zero.
fn worth(tokens: &[Token]) -> Option<Rational> {
    let mut depth = 0;
    let outside = Vec::from_iter((0..tokens.len()).filter(|&at| {
        depth +=
            i32::from(tokens[at] == Token::Sign('(')) - i32::from(tokens[at] == Token::Sign(')'));
        depth == 0
    }));
    let last = |signs: [char; 2]| {
        outside.iter().rfind(|&&at| signs.map(Token::Sign).contains(&tokens[at]))
    };
    if let Some(&at) = last(['+', '−']).or_else(|| last(['×', '÷'])) {
        let (a, b) = (worth(&tokens[..at])?, worth(&tokens[at + 1..])?);
        return match tokens[at] {
            Token::Sign('+') => Some(a + b),
            Token::Sign('−') => Some(a - b),
            Token::Sign('×') => Some(a * b),
            _ => (b != int(0)).then(|| a / b),
        };
    }
    match tokens {
        [Token::Number(number)] => Some(*number),
        [base @ .., Token::Sign('²')] => worth(base).map(|base| base * base),
        [_, inside @ .., _] => worth(inside),
        _ => None,
    }
}

fn spelt(tokens: &[Token]) -> String {
    let spell = |token: &Token| match *token {
        Token::Number(number) => fraction(number),
        Token::Sign(sign @ ('(' | ')' | '²')) => sign.into(),
        Token::Sign(sign) => format!(" {sign} "),
    };
    tokens.iter().map(spell).collect()
}
