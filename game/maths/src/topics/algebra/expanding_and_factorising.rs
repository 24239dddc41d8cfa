//! Expanding and factorising: like terms, one bracket, common factors, then two brackets.

use crate::topics::parts::*;

pub const TOPIC: Row = Row::new("expanding-and-factorising", "Expanding and factorising", 8, ask);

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
