//! Expanding and factorising: like terms, one bracket, common factors, then two brackets.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Pick a term of the answer", make: seal }),
    fact: Some(fact),
    ..Row::new("expanding-and-factorising", "Expanding and factorising", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (story, x) = (rng.situation(), rng.letter());
    let ([a, b], [c, d]) = (rng.coprime(2, 7), rng.distinct(2, 9));
    let signs = if story { [1, 1] } else { [rng.sign(), rng.sign()] };
    let (prompt, right) = match tier {
        1 if !story && rng.form(3) == 0 => return vocabulary(x, [a, b, a * c + b], rng, work),
        1 => collect(x, [a + c, b, c * signs[0], (b + d) * signs[1]], story, work),
        2 => expand(x, [c, a, b * signs[0]], story, work),
        3 => factorise(x, [c, a, b * signs[0]], story, rng.coin(), work),
        4 => two_singles(x, [c, a * signs[0], d * signs[1], b * rng.sign()], story, work),
        _ => double(x, [rng.int(1, 3), c * signs[0], d * signs[1]], story, work),
    };
    (prompt, Key::algebra(&right, if tier == 3 { Form::Factorised } else { Form::Expanded }))
}

/// A prompt and its answer.
type Written = (String, String);

fn line(x: &str, a: i64, b: i64) -> String {
    terms(&[(a, x), (b, "")])
}

fn quadratic(x: &str, a: i64, b: i64, c: i64) -> String {
    terms(&[(a, &text!("{x}²")), (b, x), (c, "")])
}

fn vocabulary(x: &str, [a, b, c]: [i64; 3], rng: &mut Stream, work: &mut Work) -> Asked {
    let sum = line(x, a, b);
    let kinds = [
        (
            "An expression",
            sum.clone(),
            "An expression has terms added together, and no equals or inequality sign.",
        ),
        ("An equation", text!("{sum} = {c}"), "An equation says that two sides are equal."),
        (
            "An inequality",
            text!("{sum} < {c}"),
            "An inequality says that one side is less than the other.",
        ),
        (
            "A single term",
            text!("{a}{x}²"),
            "A single term is numbers and letters multiplied, with nothing added.",
        ),
    ];
    kinds.iter().for_each(|(name, _, meaning)| work.slip(*name, *meaning));
    let (name, shown, meaning) = &kinds[rng.index(kinds.len())];
    work.step(*meaning);
    (text!("What is the best name for this?\n{shown}"), Key::choice(*name))
}

fn collect(x: &str, [a, b, c, d]: [i64; 4], story: bool, work: &mut Work) -> Written {
    let right = line(x, a + c, b + d);
    step!(work, "Collect the terms with {x}: {} = {}", terms(&[(a, x), (c, x)]), line(x, a + c, 0));
    step!(work, "Collect the plain numbers: {} = {}", sum(&[b, d]), b + d);
    step!(work, "Unlike terms cannot be joined, so the answer is {right}.");
    work.slip(
        line(x, a + b + c + d, 0),
        "That joins plain numbers to terms with a letter, but they are unlike.",
    );
    work.slip(
        quadratic(x, a + c, 0, b + d),
        "That squares the letter, but adding terms does not multiply them.",
    );
    work.slip(
        line(x, a - c, b + d),
        "That gives a term the wrong sign: each keeps the sign in front of it.",
    );
    work.slip(
        line(x, a + c, b - d),
        "That gives a term the wrong sign: each keeps the sign in front of it.",
    );
    let prompt = match story {
        true => text!(
            "Two planks, of lengths {} and {}, are laid end to end. What is their total length?",
            line(x, a, b),
            line(x, c, d)
        ),
        false => text!("Simplify:\n{}", terms(&[(a, x), (b, ""), (c, x), (d, "")])),
    };
    (prompt, right)
}

fn expand(x: &str, [k, a, b]: [i64; 3], story: bool, work: &mut Work) -> Written {
    let (inside, right) = (line(x, a, b), line(x, k * a, k * b));
    step!(
        work,
        "Multiply each term by {k}: {k} × {a}{x} = {}{x} and {k} × {} = {}",
        k * a,
        operand(b),
        k * b
    );
    step!(work, "{k}({inside}) = {right}");
    work.slip(line(x, k * a, b), HALF_EXPANDED);
    work.slip(
        line(x, k * a, (k + b.abs()) * b.signum()),
        "That adds the two numbers, but they are multiplied.",
    );
    work.slip(
        line(x, k * (a + b), 0),
        "That joins a plain number to a term with a letter, but they are unlike.",
    );
    let prompt = match story {
        true => {
            text!("Each of {k} boxes holds {inside} pencils. How many pencils are there in all?")
        }
        false => text!("Expand:\n{k}({inside})"),
    };
    (prompt, right)
}

fn factorise(x: &str, [k, a, b]: [i64; 3], story: bool, squared: bool, work: &mut Work) -> Written {
    let whole = if squared { quadratic(x, k * a, k * b, 0) } else { line(x, k * a, k * b) };
    let common = if squared { line(x, k, 0) } else { num(k) };
    let outside = |a, b| text!("{common}({})", line(x, a, b));
    step!(work, "The highest factor that both terms share is {common}.");
    step!(work, "Divide each term by it: {whole} = {}", outside(a, b));
    work.slip(outside(a, k * b), "That divides only the first term by the common factor.");
    work.slip(outside(a, -b), "That changes the sign in the bracket: expand it to check.");
    work.slip(outside(k * a, b), "That divides only the second term by the common factor.");
    work.slip(line(x, a, b), "That loses the common factor, which stays in front of the bracket.");
    let start = if story {
        "A rectangular lawn has this area. To find possible sides, factorise it"
    } else {
        "Factorise"
    };
    (text!("{start} fully:\n{whole}"), outside(a, b))
}

fn two_singles(x: &str, [j, a, k, b]: [i64; 4], story: bool, work: &mut Work) -> Written {
    let (first, second) = (line(x, 1, a), line(x, 1, b));
    let asked = terms(&[(j, &text!("({first})")), (k, &text!("({second})"))]);
    let (spread, right) =
        (terms(&[(j, x), (j * a, ""), (k, x), (k * b, "")]), line(x, j + k, j * a + k * b));
    step!(work, "Multiply the first bracket by {j}, and the second by {k}.");
    step!(work, "{asked} = {spread}");
    step!(work, "Collect like terms: {spread} = {right}");
    work.slip(
        line(x, j + k, j * a - k * b),
        "That gives the last term the wrong sign: like signs give plus, and unlike minus.",
    );
    work.slip(line(x, j + k, a + b * k.signum()), HALF_EXPANDED);
    work.slip(
        line(x, j - k, j * a + k * b),
        "That collects the terms with a letter with the wrong sign.",
    );
    let prompt = match story {
        true => text!(
            "There are {j} bags with {first} sweets in each, and {k} bags with {second} in each. \
             How many sweets are there in all?"
        ),
        false => text!("Expand and simplify:\n{asked}"),
    };
    (prompt, right)
}

fn double(x: &str, [k, a, b]: [i64; 3], story: bool, work: &mut Work) -> Written {
    let (first, second) = (line(x, k, a), line(x, 1, b));
    let spread = terms(&[(k, &text!("{x}²")), (k * b, x), (a, x), (a * b, "")]);
    let right = quadratic(x, k, k * b + a, a * b);
    work.step("Multiply each term in one bracket by each term in the other.");
    step!(work, "({first})({second}) = {spread}");
    step!(work, "Collect like terms: {spread} = {right}");
    work.slip(
        quadratic(x, k, 0, a * b),
        "That multiplies only the firsts and the lasts, and misses two products.",
    );
    work.slip(
        quadratic(x, k, k * b + a, a + b),
        "That adds the two numbers, but they are multiplied.",
    );
    work.slip(
        quadratic(x, k, k * b + a, -a * b),
        "That gives the last term the wrong sign: like signs give plus, and unlike minus.",
    );
    work.slip(
        quadratic(x, k, k * b - a, a * b),
        "That collects the middle terms with the wrong sign.",
    );
    let prompt = match story {
        true => text!("A rectangular room has sides of {first} and {second}. What is its area?"),
        false => text!("Expand and simplify:\n({first})({second})"),
    };
    (prompt, right)
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    const EACH: &str = "The number outside multiplies each term inside.";
    const SIGN: &str = "That has the wrong sign.";
    let ([a, b], [c, d]) = (rng.distinct(2, 7), rng.distinct(2, 9));
    let [c, d] = [c, d].map(|it| it * rng.sign());
    // The coefficients of 1, x and x², and those that slips give.
    let (problem, answer, slips) = match tier {
        1 => {
            let b = b * rng.sign();
            (
                terms(&[(a, "x"), (c, ""), (b, "x"), (d, "")]),
                [c + d, a + b, 0],
                [(c - d, SIGN), (a - b, SIGN)],
            )
        }
        2 => (format!("{a}{}", bracket(b, c)), [a * c, a * b, 0], [(c, EACH), (a + b, EACH)]),
        3 => {
            let ([p, q], common) = (rng.coprime(1, 7), rng.one_of(&[4, 6, 8, 9, 10, 12]));
            let write = |parts: &[i64]| match p * common / parts[0] {
                1 => linear(parts[0], parts[1]),
                outside => format!("{outside}{}", bracket(parts[0], parts[1])),
            };
            return cancel_down(&[p * common, q * common * c.signum()], &write, true, rng);
        }
        4 => {
            let problem = format!("{a}{} + {b}{}", bracket(1, c), bracket(1, d));
            (problem, [a * c + b * d, a + b, 0], [(c + d, EACH), (a * b, "Like terms are added.")])
        }
        _ => {
            let slips = [
                (c + d, "The two numbers are multiplied."),
                (c * d, "The two terms in x are added."),
            ];
            (bracket(1, c) + &bracket(1, d), [c * d, c + d, 1], slips)
        }
    };
    if answer[0] == 0 {
        return seal(tier, rng);
    }
    next_term(&problem, answer, &slips, [0, 0, answer[2]], rng)
}

/// The terms of the `answer` are `found` in any order.
fn next_term(
    problem: &str,
    answer: [i64; 3],
    slips: &[(i64, &str); 2],
    found: [i64; 3],
    rng: &mut Stream,
) -> Step {
    let write = |it: [i64; 3]| terms(&[(it[2], "x²"), (it[1], "x"), (it[0], "")]);
    if found == answer {
        return Step::solved(format!("{problem}\n= {}", write(answer)));
    }
    let label = |power: usize, times: i64| terms(&[(times, ["", "x"][power])]);
    let mut missing = Vec::from_iter((0..2).filter(|&power| found[power] == 0));
    let mut wrong =
        Vec::from_iter(missing.iter().map(|&power| (power, slips[power].0, slips[power].1)));
    for off in [0, 1, -1, 2, -2, 3] {
        for &power in &missing {
            let (times, why) = match off {
                0 => (-answer[power], "That has the wrong sign."),
                _ => (answer[power] + off, "Check the arithmetic."),
            };
            wrong.push((power, times, why));
        }
    }
    wrong.retain(|&(power, times, _)| times != 0 && times != answer[power]);
    rng.shuffle(&mut missing);
    missing.truncate(if rng.form(3) == 0 { 2 } else { 1 });
    let next = |power: usize| {
        let mut found = found;
        found[power] = answer[power];
        (label(power, answer[power]), next_term(problem, answer, slips, found, rng))
    };
    let right = missing.into_iter().map(next).collect();
    let so_far = if found == [0; 3] { "…".into() } else { write(found) + " + …" };
    let wrong = wrong.into_iter().map(|(power, times, why)| (label(power, times), why.into()));
    Step::new(format!("{problem}\n= {so_far}"), right, wrong, rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let ([a, b], c) = (rng.distinct(2, 7), rng.signed(2, 9));
    if tier == 1 {
        work.slip(linear(a * b, c), "Like terms are added.");
        let line = terms(&[(a, "x"), (c, ""), (b, "x")]);
        return (format!("{line} = ?"), Key::algebra(&linear(a + b, c), Form::Expanded));
    }
    work.slip(linear(a * b, c), "That multiplies only the first term.");
    work.slip(linear(a * b, -a * c), "That loses a sign.");
    (format!("{a}{} = ?", bracket(b, c)), Key::algebra(&linear(a * b, a * c), Form::Expanded))
}
