//! Forming expressions: one operation, two, two letters, shapes, then equations and inequalities.

use crate::topics::parts::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("forming-expressions", "Forming expressions", 7, ask) };

const WRONG_ORDER: &str = "That does the two steps in the other order.";
const WRONG_WAY: &str = "That subtracts the wrong way round.";
const ADDED: &str = "That adds, but this is a multiplication.";

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (prompt, right) = match tier {
        1 => one_step(rng, work),
        2 => two_steps(rng, work),
        3 => shopping(rng, work),
        4 => rectangle(rng, work),
        _ => tickets(rng, work),
    };
    (prompt, Key::algebra(&right, Form::Any))
}

fn one_step(rng: &mut Stream, work: &mut Work) -> (String, String) {
    let (x, k) = (rng.one_of(&["x", "y", "n", "p", "t"]), rng.int(2, 12));
    let ways = [
        (text!("{k} more than {x}"), text!("{x} + {k}"), text!("That adds {k} to {x}.")),
        (text!("{k} less than {x}"), text!("{x} − {k}"), text!("That takes {k} from {x}.")),
        (text!("{x} less than {k}"), text!("{k} − {x}"), text!("That takes {x} from {k}.")),
        (text!("{k} lots of {x}"), text!("{k}{x}"), text!("That multiplies {x} by {k}.")),
        (text!("{x} divided by {k}"), text!("{x}/{k}"), text!("That divides {x} by {k}.")),
        (text!("{k} divided by {x}"), text!("{k}/{x}"), text!("That divides {k} by {x}.")),
    ];
    ways.iter().for_each(|(_, written, meaning)| work.slip(written.as_str(), meaning));
    let way = rng.index(ways.len());
    work.step(match way {
        0 => "\"More than\" means that you add.",
        1 | 2 => "\"Less than\" takes the first thing away from the second.",
        3 => "\"Lots of\" means that you multiply, and the × is left out.",
        _ => "A division is a fraction, with what is divided as its numerator.",
    });
    let (words, right, _) = &ways[way];
    step!(work, "So the expression is {right}.");
    (text!("Write an expression for:\n{words}"), right.clone())
}

fn two_steps(rng: &mut Stream, work: &mut Work) -> (String, String) {
    let (x, [k, size], sign) = (rng.one_of(&["x", "n", "y"]), rng.distinct(2, 9), rng.sign());
    let (divides, shifts_first) = (rng.situation(), rng.coin());
    let scaled = |what: &str| if divides { text!("{what}/{k}") } else { text!("{k}{what}") };
    let shifted = |what: &str, sign: i64| text!("{what} {} {size}", plus_or_minus(sign));
    let both = |shifts_first: bool, sign: i64| match shifts_first {
        true => scaled(&text!("({})", shifted(x, sign))),
        false => shifted(&scaled(x), sign),
    };
    let mut steps = [
        text!("{} by {k}", if divides { "divide" } else { "multiply" }),
        text!("{} {size}", if sign < 0 { "subtract" } else { "add" }),
    ];
    steps.rotate_left(shifts_first.into());
    let right = both(shifts_first, sign);
    step!(
        work,
        "The first step gives {}.",
        if shifts_first { shifted(x, sign) } else { scaled(x) }
    );
    step!(work, "The second step is done to all of that, which gives {right}.");
    work.slip(both(!shifts_first, sign), WRONG_ORDER);
    work.slip(both(shifts_first, -sign), "That mixes up adding and subtracting.");
    work.slip(both(!shifts_first, -sign), "That has the wrong sign, and the wrong order.");
    (
        text!(
            "Start with {x}, {}, then {}. Write an expression for the result.",
            steps[0],
            steps[1]
        ),
        right,
    )
}

fn shopping(rng: &mut Stream, work: &mut Work) -> (String, String) {
    let ([a, b], [x, y]) = (rng.distinct(2, 9), rng.one_of(&[["x", "y"], ["p", "q"], ["m", "n"]]));
    let (one, other) = rng.one_of(&[("pen", "pad"), ("bun", "drink"), ("bulb", "fuse")]);
    let prices = text!("A {one} costs ¤{x} and a {other} costs ¤{y}.");
    let (cost, bought) = (terms(&[(a, x), (b, y)]), text!("{a} {one}s and {b} {other}s"));
    step!(work, "The {one}s cost {a}{x}, and the {other}s cost {b}{y}.");
    if rng.coin() {
        step!(work, "Together they cost {cost}.");
        work.slip(terms(&[(b, x), (a, y)]), "That swaps the two prices.");
        work.slip(text!("{}{x}{y}", a + b), "That joins two terms that are unlike.");
        work.slip(terms(&[(1, x), (1, y), (a + b, "")]), ADDED);
        return (text!("{prices} Write an expression for the cost of {bought}."), cost);
    }
    let note = rng.one_of(&[20, 50, 100]);
    let right = terms(&[(note, ""), (-a, x), (-b, y)]);
    step!(work, "Take both from what is paid, which leaves {right}.");
    work.slip(terms(&[(note, ""), (-a, x), (b, y)]), "That takes away only the first cost.");
    work.slip(terms(&[(a, x), (b, y), (-note, "")]), WRONG_WAY);
    work.slip(cost, "That is the cost, not the change.");
    (text!("{prices} You buy {bought}. Write an expression for the change from ¤{note}."), right)
}

fn rectangle(rng: &mut Stream, work: &mut Work) -> (String, String) {
    let (x, k, extra) = (rng.one_of(&["x", "w", "y"]), rng.int(1, 3), rng.signed(1, 9));
    let length = terms(&[(k, x), (extra, "")]);
    let (half, area) = (terms(&[(k + 1, x), (extra, "")]), text!("{x}({length})"));
    let perimeter = terms(&[(2 * k + 2, x), (2 * extra, "")]);
    step!(work, "The length is {length}.");
    let (asked, right) = if rng.coin() {
        step!(work, "Add two widths and two lengths: 2{x} + 2({length}) = {perimeter}");
        work.slip(half, "That adds only two of the four sides.");
        work.slip(terms(&[(2 * k + 2, x), (extra, "")]), HALF_EXPANDED);
        work.slip(area, "That is the area, not the perimeter.");
        ("perimeter", perimeter)
    } else {
        step!(work, "The area is the width times all of the length, which is {area}.");
        work.slip(terms(&[(k, &text!("{x}²")), (extra, "")]), HALF_EXPANDED);
        work.slip(half, ADDED);
        work.slip(perimeter, "That is the perimeter, not the area.");
        ("area", area)
    };
    let times = ["", "twice ", "three times "][k as usize - 1];
    let (size, way) = (extra.abs(), if extra < 0 { "less" } else { "more" });
    let prompt = text!(
        "A rectangle has width {x}. Its length is {size} {way} than {times}its width. Write an \
         expression for its {asked}."
    );
    (prompt, right)
}

fn tickets(rng: &mut Stream, work: &mut Work) -> (String, String) {
    let (child, total) = (rng.int(2, 7), 10 * rng.int(5, 20));
    let adult = child + rng.int(1, 6);
    let limits = [
        ("exactly", '=', '='),
        ("less than", '<', '≤'),
        ("at most", '≤', '<'),
        ("more than", '>', '≥'),
        ("at least", '≥', '>'),
    ];
    let (words, sign, other_end) = rng.one_of(&limits);
    let said =
        |a: i64, b: i64, sign: char| text!("{} {sign} {total}", terms(&[(a, "x"), (b, "y")]));
    let right = said(adult, child, sign);
    step!(work, "The adults pay {adult}x, and the children pay {child}y.");
    step!(work, "Together that is {words} {total}: {right}");
    work.slip(said(child, adult, sign), "That swaps the two prices.");
    work.slip(said(1, 1, sign), "That counts the people, not what they pay.");
    work.slip(said(adult, child, other_end), WRONG_END);
    if sign != '=' {
        work.slip(text!("{total} {sign} {adult}x + {child}y"), WRONG_DIRECTION);
    }
    let kind = if sign == '=' { "equation" } else { "inequality" };
    let prompt = text!(
        "An adult's ticket costs ¤{adult} and a child's ¤{child}. Tickets for x adults and y \
         children cost {words} ¤{total}. Write this as an {kind}."
    );
    (prompt, right)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let ([a, b], sign) = (rng.distinct(2, 9), rng.sign());
    let (a, word) = (if tier == 1 { 1 } else { a }, if sign < 0 { "less" } else { "more" });
    let write = |a: i64, b: i64| terms(&[(a, "n"), (b, "")]);
    work.slip(write(a, -b * sign), "That goes the wrong way.");
    work.slip(write(a * b, 0), "That multiplies.");
    work.slip(write(-a, b), "That takes them in the wrong order.");
    (format!("{b} {word} than {} = ?", write(a, 0)), Key::algebra(&write(a, b * sign), Form::Any))
}
