//! Plotting points, drawing straight lines, and plotting points of a curve.

use crate::diagram::Aim;
use crate::topics::parts::figures::*;
use crate::topics::parts::grid::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("plotting-graphs", "Plotting points and graphs", 7, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[
            |r, w| point(0, r, w),
            |r, w| point(-REACH, r, w),
            |r, w| point(-REACH, r, w),
            name_point,
        ],
        &[level, |r, w| line(1, r, w), |r, w| line(1, r, w), |r, w| point_on([0, 1], r, w)],
        &[
            |r, w| line(r.one_of(&[2, 3, -1]), r, w),
            |r, w| line(r.one_of(&[2, -2, -3]), r, w),
            |r, w| point_on([0, r.int(2, 4)], r, w),
        ],
        &[by_gradient, by_intercepts, |r, w| point_on([0, -r.int(2, 4)], r, w)],
        &[parallel, parabola, |r, w| point_on([1, r.signed(1, 3)], r, w)],
    ];
    by_tier(tiers, tier, rng, work)
}

const SWAPPED: &str = "That swaps x and y: across comes first, then up.";

/// Empty paper, from `low` to as far as a finger can hit.
fn paper(low: i64, aim: Aim, work: &mut Work) -> Option<()> {
    let high = low + 2 * REACH;
    work.show(
        Sketch::board(low, high, aim),
        text!("A grid on which x and y run from {low} to {high}."),
    )
}

fn point_slips([x, y]: Cell, work: &mut Work) -> Key {
    let key = work.point([x, y]);
    work.slip(Value::pair([-x, y]), "That goes the wrong way across: left is negative.");
    work.slip(Value::pair([x, -y]), "That goes the wrong way up or down: down is negative.");
    key
}

fn point(low: i64, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let place = [(); 2].map(|()| rng.int(low, low + 2 * REACH));
    need(place[0] != place[1] && (low == 0 || place[0].min(place[1]) < 0))?;
    paper(low, Aim::Point, work)?;
    work.step("The first number says how far across, and the second how far up or down.");
    step!(work, "From the origin, go {} to {}", moves(place), pair(place));
    let prompt = scene(rng, "Plot the point", &["Mark the exit, which is at"]).0;
    Some((format!("{prompt} {}.", pair(place)), point_slips(place, work)))
}

fn name_point(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let place = [rng.signed(1, 9), rng.signed(1, 9)];
    need(place[0].abs() != place[1].abs())?;
    work.step("Across is written first. Left and down are negative.");
    step!(work, "So the point is {}", pair(place));
    Some((format!("Which point is {} from the origin?", moves(place)), point_slips(place, work)))
}

/// The point of y = ax² + bx + c at a given x.
fn point_on([a, b]: [i64; 2], rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (c, x) = (rng.signed(1, 6), rng.signed(2, 5));
    let y = substitute([a, b, c], x, work);
    need(x != y)?;
    step!(work, "Across comes first, so the point is {}", pair([x, y]));
    if a > 0 {
        work.slip(Value::pair([x, y - x * x + 2 * x]), "That doubles x, but x² is x times x.");
    }
    work.slip(Value::pair([x, y - 2 * c]), "That takes the last term with the wrong sign.");
    work.slip(Value::pair([x, y - c]), "That leaves out the last term.");
    work.slip(Value::pair([x, y - 2 * b * x]), "That takes the x term with the wrong sign.");
    let curve = terms(&[(a, "x²"), (b, "x"), (c, "")]);
    Some((text!("Which point of y = {curve} has x = {x}?"), work.point([x, y])))
}

/// Writes the step that finds y for one x.
fn substitute([a, b, c]: [i64; 3], x: i64, work: &mut Work) -> i64 {
    let times = if b.abs() == 1 { String::new() } else { text!("{} × ", b.abs()) };
    let mut sum = if a > 0 { text!("{}²", operand(x)) } else { String::new() };
    sum += &match (a, b) {
        (_, 0) => String::new(),
        (0, 1..) => format!("{times}{}", if b == 1 { num(x) } else { operand(x) }),
        (0, _) => format!("−{times}{}", operand(x)),
        _ => format!(" {} {times}{}", plus_or_minus(b), operand(x)),
    };
    if c != 0 {
        sum += &text!(" {} {}", plus_or_minus(c), c.abs());
    }
    let y = a * x * x + b * x + c;
    match sum == num(y) {
        true => step!(work, "Where x is {x}, y is {y}."),
        false => step!(work, "Where x is {x}, y is: {sum} = {y}"),
    }
    y
}

/// The key for the line from a point along a step, if both ends are on the paper.
fn through(from: Cell, step: Cell, work: &mut Work) -> Option<Key> {
    let to = plus(from, step);
    in_reach(&[from, to])?;
    step!(work, "Draw the line through {} and {}", pair(from), pair(to));
    Some(Key::line(from, to))
}

fn miss(from: Cell, step: Cell, sentence: &str, work: &mut Work) {
    work.slip(Value::line(from, plus(from, step)), sentence);
}

fn gradient_slips(from: Cell, [run, rise]: Cell, work: &mut Work) {
    miss(
        from,
        [run, -rise],
        "That slopes the wrong way: a positive gradient rises to the right.",
        work,
    );
    miss(from, [rise, run], "That swaps the step across with the step up or down.", work);
}

fn level(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (upright, far) = (rng.coin(), rng.signed(1, 4));
    let turned = |[a, b]: Cell| if upright { [a, b] } else { [b, a] };
    let (letter, kind) = if upright { ('x', "upright") } else { ('y', "level") };
    paper(-REACH, Aim::Line, work)?;
    step!(work, "Every point on it has the same {letter}, so the line is {kind}.");
    miss(turned([0, far]), turned([1, 0]), "That fixes the other coordinate.", work);
    miss(turned([-far, 0]), turned([0, 1]), "That is on the wrong side of the origin.", work);
    let key = through(turned([far, 0]), turned([0, 2]), work)?;
    Some((text!("Draw the line {letter} = {far}."), key))
}

fn line(m: i64, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let c = rng.int(-4, 4);
    paper(-REACH, Aim::Line, work)?;
    work.step("Two points fix a straight line, so find y for two values of x.");
    let x = if (m + c).abs() <= REACH { 1 } else { -1 };
    step!(work, "Where x is 0, y is {c}.");
    substitute([0, m, c], x, work);
    gradient_slips([0, c], [1, m], work);
    miss([0, -c], [1, m], "That crosses the y-axis on the wrong side of the origin.", work);
    miss(
        [c, 0],
        [1, m],
        "That starts from the x-axis, but the number alone is on the y-axis.",
        work,
    );
    miss([0, m], [1, c], "That swaps the gradient and the intercept.", work);
    Some((text!("Draw the line y = {}.", linear(m, c)), through([0, c], [x, m * x], work)?))
}

fn by_gradient(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (from, [run, rise]) = (cell(rng, -REACH, REACH), rng.coprime(1, 4));
    let step = [run, rise * rng.sign()];
    let gradient = frac(step[1], run);
    paper(-REACH, Aim::Line, work)?;
    step!(work, "A gradient of {gradient} is a step of {}.", moves(step));
    work.shift("Take that step from the point", from, step);
    gradient_slips(from, step, work);
    miss([from[1], from[0]], step, SWAPPED, work);
    let prompt = text!("Draw the line through {} with a gradient of {gradient}.", pair(from));
    Some((prompt, through(from, step, work)?))
}

fn by_intercepts(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (x, y) = (rng.signed(1, REACH), rng.signed(1, REACH));
    let total = lcm(x, y) * x.signum();
    let (a, b) = (total / x, total / y);
    paper(-REACH, Aim::Line, work)?;
    work.step("Find where it crosses each axis.");
    work.so("Where y is 0, x is", text!("{total} ÷ {a}"), x);
    work.so("Where x is 0, y is", text!("{total} ÷ {}", operand(b)), y);
    miss([y, 0], [-y, x], "That swaps the two intercepts.", work);
    miss([x, 0], [-x, -y], "That crosses the y-axis on the wrong side of the origin.", work);
    miss([a, 0], [-a, b], "That takes the numbers of x and y for the intercepts.", work);
    let prompt = text!("Draw the line {} = {total}.", terms(&[(a, "x"), (b, "y")]));
    Some((prompt, through([x, 0], [-x, y], work)?))
}

fn parallel(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (from, m, c) = (cell(rng, -REACH, REACH), rng.signed(1, 3), rng.signed(1, 5));
    need(from[1] != m * from[0] + c)?;
    let (square, along, across) = (rng.coin(), [1, m], [m.abs(), -m.signum()]);
    let (name, step) = if square { ("perpendicular", across) } else { ("parallel", along) };
    paper(-REACH, Aim::Line, work)?;
    work.step(match square {
        true => {
            text!("Perpendicular gradients multiply to make −1, so this one is {}.", frac(-1, m))
        }
        false => text!("Parallel lines have the same gradient, which is {m}."),
    });
    work.shift(&format!("From the point, go {}", moves(step)), from, step);
    miss(from, along, "That is parallel to the given line.", work);
    miss(from, across, "That is perpendicular to the given line.", work);
    miss([0, c], along, "That is the given line itself.", work);
    gradient_slips(from, step, work);
    let prompt =
        text!("Draw the line through {} that is {name} to y = {}.", pair(from), linear(m, c));
    Some((prompt, through(from, step, work)?))
}

fn parabola(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (b, c, mut xs) = (rng.int(-2, 2), rng.int(-4, 2), rng.distinct::<3>(-3, 3));
    xs.sort();
    need(xs[0] < 0)?;
    paper(-REACH, Aim::Points(3), work)?;
    work.step("Find y for each value of x.");
    let points = xs.map(|x| [x, substitute([1, b, c], x, work)]);
    in_reach(&points)?;
    step!(work, "Plot {}", listed(points.map(pair)));
    let mut slip =
        |change: fn(Cell) -> Cell, why| work.slip(Value::points(points.map(change)), why);
    slip(|[x, y]| [x, y - x * x + x * x.abs()], "That makes the square of a negative negative.");
    slip(|[x, y]| [x, y - x * x + 2 * x], "That doubles x, but x² is x times x.");
    slip(|[x, y]| [y, x], SWAPPED);
    let curve = terms(&[(1, "x²"), (b, "x"), (c, "")]);
    let prompt = format!("Plot the points of y = {curve} where x is {}.", listed(xs.map(num)));
    Some((prompt, Key::points(points)))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let (m, c) = (rng.int(2, 5), rng.signed(1, 9));
    let x = if tier < 3 { rng.int(2, 5) } else { rng.signed(2, 5) };
    work.slip(m + x + c, "A number beside x multiplies it.");
    (text!("({x}, ?) is on y = {}", linear(m, c)), (m * x + c).into())
}
