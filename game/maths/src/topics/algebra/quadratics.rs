//! Quadratic equations: square roots, brackets, factorising, rearranging, then with ax².

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Pick a factor", make: seal }),
    fact: Some(fact),
    ..Row::new("quadratics", "Quadratic equations", 10, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    let [p, q] = rng.distinct(1, 9);
    match (tier, story) {
        (1, _) => square(story, rng, work),
        (2, true) => {
            let (p, q) = (p.min(q), p.max(q));
            let product = bracket(1, -p) + &bracket(1, -q);
            step!(work, "At the surface the height is zero: {product} = 0");
            let prompt = text!(
                "After x seconds, a diving bird is {product} metres above the sea. Find both \
                 values of x at which it is at the surface."
            );
            (prompt, roots(1, -p, -q, work))
        }
        (_, true) => rectangle(tier, rng, work),
        (2, _) => {
            let (p, q) = (p * rng.sign(), q * rng.sign());
            (solve(text!("{}{} = 0", bracket(1, p), bracket(1, q))), roots(1, p, q, work))
        }
        (_, _) => {
            let a = if tier == 5 { rng.such_that(2, 5, |a| gcd(a, p) == 1) } else { 1 };
            let sign = rng.sign();
            let (p, q) =
                (p * sign, q * if tier == 3 { sign } else { rng.one_of(&[-sign, -sign, sign]) });
            let (b, c) = (a * q + p, p * q);
            let moved = if tier == 4 { rng.one_of(&[-c, b]) } else { 0 };
            let equation = match moved {
                0 => text!("{} = 0", quadratic(a, b, c)),
                _ if moved == -c => text!("{} = {moved}", quadratic(a, b, 0)),
                _ => text!("x² = {}", linear(-b, -c)),
            };
            factorise(a, p, q, moved != 0, work);
            (solve(equation), roots(a, p, q, work))
        }
    }
}

fn solve(equation: String) -> String {
    text!("Find both solutions:\n{equation}")
}

fn quadratic(a: i64, b: i64, c: i64) -> String {
    terms(&[(a, "x²"), (b, "x"), (c, "")])
}

fn square(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (root, a) = (rng.int(2, 12), rng.int(2, 6));
    let (a, c) = if story || rng.coin() { (a, 0) } else { (1, rng.signed(1, 20)) };
    let equation = text!("{} = {}", quadratic(a, 0, c), a * root * root + c);
    if story {
        step!(work, "With sides of x cm: {equation}");
    }
    solve_for("x²", (a, c), a * root * root + c, work);
    step!(work, "A positive and a negative number have this square: x = {root} or x = −{root}");
    let (halved, unrooted) = (
        "That halves the number, but a square root is not a half.",
        "That stops before taking the square root.",
    );
    let slips = [(frac(root * root, 2), halved), (int(root * root), unrooted)];
    if story {
        step!(work, "A length is positive, so it is {root} cm.");
        slips.into_iter().for_each(|(value, why)| work.slip(value, why));
        let prompt = text!(
            "{a} identical square tiles cover {} cm². How long is a tile's side, in cm?",
            a * root * root
        );
        return (prompt, Key::number(root).with_unit("cm"));
    }
    slips.into_iter().for_each(|(value, why)| work.slip(Value::set([value, -value]), why));
    (solve(equation), Key::set([root, -root]))
}

/// Reaches `(ax + p)(x + q) = 0` from its expansion.
fn factorise(a: i64, p: i64, q: i64, rearrange: bool, work: &mut Work) {
    let (b, c) = (a * q + p, p * q);
    if rearrange {
        step!(work, "Bring every term to the left: {} = 0", quadratic(a, b, c));
    }
    let product = if a == 1 { num(c) } else { text!("{} (that is {a} × {})", a * c, operand(c)) };
    step!(work, "Two numbers that multiply to {product} and add to {b} are {} and {p}.", a * q);
    if a > 1 {
        let inner = bracket(1, q);
        step!(
            work,
            "Split the x term into those, and factorise in pairs: {} = 0",
            terms(&[(a, &text!("x{inner}")), (p, &inner)])
        );
    }
    step!(work, "Factorise: {}{} = 0", bracket(a, p), bracket(1, q));
}

/// Solves `(ax + p)(x + q) = 0`.
fn roots(a: i64, p: i64, q: i64, work: &mut Work) -> Key {
    let [r, s] = [frac(-p, a), int(-q)];
    step!(
        work,
        "A product is zero only if a factor is: {} = 0 or {} = 0",
        linear(a, p),
        linear(1, q)
    );
    step!(work, "x = {r} or x = {s}");
    work.slip(
        Value::set([-r, -s]),
        "Those have the wrong signs: each solution must make its bracket zero.",
    );
    work.slip(Value::set([-p, -q]), "That forgets to divide by the number in front of x.");
    for one_wrong in [[-r, s], [r, -s]] {
        work.slip(
            Value::set(one_wrong),
            "One of those has the wrong sign: put each back in to check.",
        );
    }
    Key::set([r, s])
}

fn rectangle(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (width, extra) = (rng.int(2, if tier == 4 { 12 } else { 7 }), rng.int(1, 6));
    let (a, extra) = if tier == 5 { (2, 2 * extra - 1) } else { (1, extra) };
    let length = a * width + extra;
    let area = width * length;
    let (prompt, sides) = match tier {
        3 => (
            text!(
                "A rectangular lawn is {extra} m longer than it is wide. Its area is {area} m². \
                 How wide is it, in metres?"
            ),
            (length, -width),
        ),
        4 => (
            text!(
                "A rectangular pen has a perimeter of {} m and an area of {area} m². How long is \
                 its shorter side, in metres?",
                2 * (width + length)
            ),
            (-length, -width),
        ),
        _ => (
            text!(
                "A rectangular lawn's length is {extra} m more than twice its width. Its area is \
                 {area} m². How wide is it, in metres?"
            ),
            (length, -width),
        ),
    };
    match tier {
        4 => step!(
            work,
            "Two sides make half of the perimeter, so if one is x: x({} − x) = {area}",
            width + length
        ),
        _ => step!(work, "With a width of x: x{} = {area}", bracket(a, extra)),
    }
    let (b, c) = (a * sides.1 + sides.0, sides.0 * sides.1);
    step!(work, "Expand, and collect every term on one side: {} = 0", quadratic(a, b, c));
    factorise(a, sides.0, sides.1, false, work);
    step!(work, "One of the brackets is zero: x = {} or x = {width}", frac(-sides.0, a));
    let reason = if tier == 4 { "The shorter side" } else { "A width cannot be negative, so it" };
    step!(work, "{reason} is {width} m.");
    work.slip(length, "That is the longer side.");
    (prompt, Key::number(width).with_unit("m"))
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let [p, q] = rng.distinct(1, 5 + i64::from(tier));
    let roots = match tier {
        1 => [rng.int(2, 15)].map(|it| [it, -it])[0],
        2 => [-p, -q],
        3 => [p, q],
        _ => [p * rng.sign(), q * rng.sign()],
    };
    let (sum, product) = (roots[0] + roots[1], roots[0] * roots[1]);
    let line = match tier {
        5 => text!("{} = {}", terms(&[(1, "x²"), (-sum, "x")]), -product),
        _ => terms(&[(1, "x²"), (-sum, "x"), (product, "")]) + " = 0",
    };
    let mut firsts = vec![roots, [roots[1], roots[0]]];
    rng.shuffle(&mut firsts);
    firsts.truncate(if rng.form(3) == 0 { 2 } else { 1 });
    let right =
        firsts.into_iter().map(|it| (bracket(1, -it[0]), other_factor(&line, it, rng))).collect();
    let near = [0, 1, -1, 2, -2]
        .into_iter()
        .flat_map(|off| [off - roots[0], off - roots[1], off + roots[0]]);
    let wrong = near.filter(|it| *it != 0 && !roots.contains(it)).map(|it| {
        (bracket(1, -it), text!("The two numbers multiply to {product} and add to {}.", -sum))
    });
    Step::new(line, right, wrong, rng)
}

fn other_factor(line: &str, [p, q]: [i64; 2], rng: &mut Stream) -> Step {
    let (mut working, first) = (Working::new(line), bracket(1, -p));
    let gap = working.choice("Find the other factor", format!("{first} × ? = 0"), bracket(1, -q));
    for other in [-q, q + 1, q - 1, 1 - q, q + 2, q - 2].into_iter().filter(|&it| it != 0) {
        gap.wrong(bracket(1, -other), &text!("The two numbers multiply to {}.", p * q));
    }
    let either = |p: i64, q: i64| text!("{} or {}", p.min(q), p.max(q));
    let mut solving = Working::new(format!("{first}{} = 0", bracket(1, -q)));
    let gap = solving.choice("Make each bracket zero", "x = ?".into(), either(p, q));
    let flips = [[-p, -q], [-p, q], [p, -q]].into_iter();
    for [p, q] in
        flips.chain((p == -q).then_some([[0, p], [0, q], [p * q, -p * q]]).into_iter().flatten())
    {
        if p != q {
            gap.wrong(either(p, q), "A bracket is zero when x is the opposite of its number.");
        }
    }
    let last = solving.ending(format!("x = {}", either(p, q)), rng);
    working.leading_to(last, rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [p, q] = rng.distinct(1, 9).map(|it| it * rng.sign());
    if tier == 1 {
        let root = rng.int(3, 15);
        work.slip(frac(root * root, 2), "That halves, but it is a square root.");
        return (format!("x² = {}, so x = ±?", root * root), Key::number(root));
    }
    work.slip(Value::set([-p, -q]), "Each solution is the opposite of its bracket's number.");
    work.slip(Value::set([p, -q]), "One of those has the wrong sign.");
    (format!("{}{} = 0: ?", bracket(1, -p), bracket(1, -q)), Key::set([p, q]))
}
