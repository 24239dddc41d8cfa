//! Inequalities: their signs, the integers in a range, then solving, at last with a turned sign.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Get x alone", make: seal }),
    fact: Some(fact),
    ..Row::new("inequalities", "Inequalities", 9, ask)
};

/// Changing the low bit of an index includes or leaves out the end, and the high bit turns it.
const SIGNS: [char; 4] = ['<', '≤', '>', '≥'];
const WORDS: [&str; 4] = ["less than", "at most", "more than", "at least"];

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (story, sign) = (rng.situation(), rng.index(4));
    match (tier, story) {
        (1, true) => from_words(sign, rng, work),
        (1, false) => nearest_integer(sign, rng.signed(2, 20), work),
        (2, _) => integers(story, rng, work),
        (_, true) => limit(tier, rng, work),
        (3, _) => solve((rng.int(2, 9), 0), sign, rng, work),
        (4, _) => solve((rng.int(6, 9), rng.int(1, 4)), sign, rng, work),
        (_, _) => solve((-rng.int(2, 7), 0), sign, rng, work),
    }
}

fn from_words(sign: usize, rng: &mut Stream, work: &mut Work) -> Asked {
    let (limit, words) = (rng.int(5, 30), WORDS[sign]);
    let choice = |sign: usize| text!("x {} {limit}", SIGNS[sign]);
    let allowed = if sign % 2 == 1 { "allowed" } else { "not allowed" };
    step!(work, "With \"{words}\", {limit} itself is {allowed}: {}", choice(sign));
    work.slip(choice(sign ^ 1), WRONG_END);
    work.slip(choice(sign ^ 2), WRONG_DIRECTION);
    work.slip(choice(sign ^ 3), WRONG_DIRECTION);
    (
        text!("A parcel's mass, x kg, must be {words} {limit} kg. Which inequality says this?"),
        Key::algebra(&choice(sign), Form::Any),
    )
}

fn nearest_integer(sign: usize, end: i64, work: &mut Work) -> Asked {
    let (inwards, word) = if sign < 2 { (-1, "largest") } else { (1, "smallest") };
    let (answer, other, allowed) = match sign % 2 {
        1 => (end, end + inwards, "allowed"),
        _ => (end + inwards, end, "not allowed"),
    };
    step!(work, "This says that x is {} {end}, so {end} itself is {allowed}.", WORDS[sign]);
    step!(work, "The {word} integer that fits is {answer}.");
    work.slip(other, WRONG_END);
    work.slip(end - inwards, "That is on the wrong side of the end.");
    (
        text!("What is the {word} integer that x can be?\nx {} {end}", SIGNS[sign]),
        Key::number(answer),
    )
}

fn integers(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (first, count) = (rng.int(-7, 2), rng.int(4, 5));
    let (last, [low_in, high_in]) = (first + count - 1, [rng.coin(), rng.coin()]);
    let (low, high) = (first - i64::from(!low_in), last + i64::from(!high_in));
    let said = |included| if included { "included" } else { "left out" };
    step!(
        work,
        "The signs say that {low} is {}, and that {high} is {}.",
        said(low_in),
        said(high_in)
    );
    let choice = |low_in: bool, high_in: bool| {
        joined(low + i64::from(!low_in)..=high - i64::from(!high_in), ", ")
    };
    step!(work, "The integers are {}.", choice(low_in, high_in));
    for (low_in, high_in) in [(true, true), (true, false), (false, true), (false, false)] {
        work.slip(choice(low_in, high_in), WRONG_END);
    }
    let start = match story {
        true => {
            "A fridge's display shows a whole number of degrees, x. Which list has every value it \
             can show?"
        }
        false => "Which list has all the integers that x can be?",
    };
    let [a, b] = [low_in, high_in].map(|included| SIGNS[usize::from(included)]);
    (text!("{start}\n{low} {a} x {b} {high}"), Key::choice(choice(low_in, high_in)))
}

/// Solves `ax + b ? right`, and returns the sign at the end.
fn isolate((a, b): (i64, i64), sign: usize, right: i64, work: &mut Work) -> usize {
    step!(work, "{}: {} {} {}", undo(b, b.abs()), linear(a, 0), SIGNS[sign], right - b);
    let (turned, note) =
        if a < 0 { (sign ^ 2, ", which is negative, so the sign turns round") } else { (sign, "") };
    step!(
        work,
        "Divide both sides by {a}{note}: x {} {}",
        SIGNS[turned],
        mixed(frac(right - b, a))
    );
    turned
}

/// `ax + b ? cx + d`.
fn solve((a, c): (i64, i64), sign: usize, rng: &mut Stream, work: &mut Work) -> Asked {
    let (end, b) = (rng.signed(1, 9), if a < 0 { rng.int(1, 20) } else { rng.signed(1, 15) });
    let d = (a - c) * end + b;
    if c != 0 {
        step!(work, "{}: {} {} {d}", undo(1, linear(c, 0)), linear(a - c, b), SIGNS[sign]);
    }
    let last = isolate((a - c, b), sign, d, work);
    let choice = |sign: usize, end: Rational| text!("x {} {end}", SIGNS[sign]);
    work.slip(
        choice(last ^ 2, int(end)),
        "The sign turns round when you divide by a negative number, and only then.",
    );
    work.slip(
        choice(last, frac(d + b, a - c)),
        "That moves a number across without changing its sign.",
    );
    work.slip(
        choice(last ^ 2, frac(d + b, a - c)),
        "That moves a number without changing its sign, and points the wrong way.",
    );
    work.slip(choice(last ^ 1, int(end)), WRONG_END);
    let left = if a < 0 { terms(&[(b, ""), (a, "x")]) } else { linear(a, b) };
    (
        text!("Solve:\n{left} {} {}", SIGNS[sign], linear(c, d)),
        Key::algebra(&choice(last, int(end)), Form::Solved),
    )
}

fn limit(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (rate, below, start) = (rng.int(3, 9), rng.int(4, 14), rng.int(5, 25));
    let gap = rate * below + rng.int(1, rate - 1);
    let total = start + gap;
    let (prompt, answer, other) = match tier {
        3 => {
            step!(work, "With x rides: {rate}x + {start} ≤ {total}");
            isolate((rate, start), 1, total, work);
            (
                text!(
                    "A fair costs ¤{start} to enter and ¤{rate} for each ride. What is the \
                     greatest number of rides that you can afford with ¤{total}?"
                ),
                below,
                below + 1,
            )
        }
        4 => {
            let cheap = rng.int(2, 5);
            let dear = cheap + rate;
            step!(work, "With x visits: {dear}x + {start} > {cheap}x + {total}");
            step!(work, "{}: {rate}x + {start} > {total}", undo(1, linear(cheap, 0)));
            isolate((rate, start), 2, total, work);
            (
                text!(
                    "Gym A costs ¤{start} to join and ¤{dear} a visit. Gym B costs ¤{total} to \
                     join and ¤{cheap} a visit. What is the least number of visits for which B is \
                     cheaper?"
                ),
                below + 1,
                below,
            )
        }
        _ => {
            step!(work, "After x days: {total} − {rate}x < {start}");
            isolate((-rate, total), 0, start, work);
            (
                text!(
                    "A tank holds {total} litres, and {rate} litres are drawn each day. After how \
                     many whole days does it first hold less than {start} litres?"
                ),
                below + 1,
                below,
            )
        }
    };
    let extreme = if answer > other { "smallest" } else { "largest" };
    step!(work, "The {extreme} whole number that fits is {answer}.");
    work.slip(other, "That rounds the wrong way: put it back in the question to check.");
    (prompt, Key::number(answer))
}

/// A sign, and the one that faces the other way.
const FACING: [[char; 2]; 4] = [['<', '>'], ['>', '<'], ['≤', '≥'], ['≥', '≤']];

fn seal(tier: u32, rng: &mut Stream) -> Step {
    const TURNED: &str = "Adding or subtracting never turns the sign round.";
    let ([sign, turned], size) = (rng.one_of(&FACING), rng.int(2, 6));
    let a = if tier == 5 { -size } else { size };
    let x = if tier < 3 { rng.int(2, 9) } else { rng.signed(2, 9) };
    let b = if tier == 1 { rng.int(1, 9) } else { rng.signed(1, 9) };
    let (c, mut working) = (a * x + b, Working::new(""));
    // Each step offers the right sides and a slip's, with the sign facing each way.
    let mut step =
        |goal: &str, line: String, sides: [[String; 2]; 2], signs: [char; 2], why: [&str; 2]| {
            let write = |[left, right]: &[String; 2], sign: char| format!("{left} {sign} {right}");
            working
                .choice(goal, line, write(&sides[0], signs[0]))
                .wrong(write(&sides[0], signs[1]), why[0])
                .wrong(write(&sides[1], signs[0]), why[1])
                .wrong(write(&sides[1], signs[1]), why[1]);
        };
    if tier == 4 {
        let d = rng.int(1, 4);
        let sides = [a, a + 2 * d].map(|a| [linear(a, b), num(c)]);
        let line = format!("{} {sign} {}", linear(a + d, b), linear(d, c));
        step(
            "Get x on one side",
            line,
            sides,
            [sign, turned],
            [TURNED, "The x term is taken from both sides."],
        );
    }
    let sides = [c - b, c + b].map(|c| [linear(a, 0), num(c)]);
    let line = format!("{} {sign} {}", linear(a, b), num(c));
    step(
        "Get the x term alone",
        line,
        sides,
        [sign, turned],
        [TURNED, "Do the opposite to both sides."],
    );
    let slip = [a * x - a, -x].into_iter().find(|&slip| slip != x).unwrap_or(-x);
    let signs = if a < 0 { [turned, sign] } else { [sign, turned] };
    let why = [
        "The sign turns round only when you divide by a negative.",
        "Divide both sides by the number before x.",
    ];
    let sides = [x, if a < 0 { -x } else { slip }].map(|x| ["x".into(), num(x)]);
    step("Get x alone", format!("{} {sign} {}", linear(a, 0), num(a * x)), sides, signs, why);
    working.ending(format!("x {} {}", signs[0], num(x)), rng)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let ([sign, turned], [a, x]) = (rng.one_of(&FACING), rng.distinct(2, 9));
    let (a, b) = match tier {
        1 | 2 => (1, a),
        3 | 4 => (a, rng.signed(1, 9)),
        _ => (-a, 0),
    };
    work.slip(frac(a * x + 2 * b, a), "Do the opposite to both sides.");
    let facing = if a < 0 { turned } else { sign };
    (format!("{} {sign} {}, so x {facing} ?", linear(a, b), num(a * x + b)), x.into())
}
