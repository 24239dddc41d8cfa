//! Straight-line graphs: reading them, gradients, equations, and where they cross.

use crate::diagram::Axis;
use crate::topics::parts::figures::*;
use crate::topics::parts::grid::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("straight-line-graphs", "Straight-line graphs", 8, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[read_off, read_off, |r, w| bill(false, r, w)],
        &[intercept, level_line, |r, w| journey(false, r, w)],
        &[|r, w| gradient(1, r, w), |r, w| gradient(r.int(2, 3), r, w), |r, w| bill(true, r, w)],
        &[equation, far_point, |r, w| journey(true, r, w)],
        &[parallel, crossing, rearranged, meets_curve, two_tariffs, two_tariffs],
    ];
    by_tier(tiers, tier, rng, work)
}

/// A line that climbs `rise` in every `run`, and crosses the y-axis at `c`.
#[derive(Clone, Copy)]
struct Line {
    rise: i64,
    run: i64,
    c: i64,
}

impl Line {
    fn any(rng: &mut Stream) -> Self {
        Self { rise: rng.signed(1, 3), run: 1, c: rng.signed(1, 4) }
    }

    /// Its point after `steps` runs from the y-axis.
    fn point(self, steps: i64) -> Cell {
        [steps * self.run, self.c + steps * self.rise]
    }

    /// Draws as much as is on the paper, and says where it goes.
    fn draw(self, sketch: &mut Sketch, ink: Ink) -> String {
        let (slope, edge) = (self.rise.real() / self.run.real(), EDGE.real());
        let end = |y: f64| ((y - self.c.real()) / slope).clamp(-edge, edge);
        sketch.line(&[end(-edge), end(edge)].map(|x| at(x, self.c.real() + slope * x)), ink);
        format!("a straight line through {} and {}", pair(self.point(-1)), pair(self.point(1)))
    }

    fn show(self, work: &mut Work) -> Option<()> {
        on_paper(&[self.point(0), self.point(1)])?;
        let mut sketch = Sketch::squared(-EDGE, EDGE);
        let words = self.draw(&mut sketch, Ink::Accent);
        work.show(sketch, format!("A grid with {words}."))
    }

    fn gradient(self, work: &mut Work) -> Rational {
        let (from, to) = (self.point(0), self.point(1));
        work.step(format!("From {} to {} is {}.", pair(from), pair(to), moves(minus(to, from))));
        let sum = format!("{} ÷ {}", num(self.rise), self.run);
        let gradient = frac(self.rise, self.run);
        work.step(format!("Gradient is change in y ÷ change in x: {sum} = {}", fraction(gradient)));
        gradient
    }
}

fn written(m: i64, c: i64) -> String {
    format!("y = {}", linear(m, c))
}

fn read_off(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let line = Line::any(rng);
    let [x, y] = line.point(rng.signed(1, 4));
    on_paper(&[[x, y]])?;
    line.show(work)?;
    work.step(format!("Find {} on the x-axis, and go straight up or down to the line.", num(x)));
    work.step(format!("That point is {}: y = {}", pair([x, y]), num(y)));
    if (x - line.c) % line.rise == 0 {
        work.slip((x - line.c) / line.rise, "That starts from the y-axis, but x is given.");
    }
    Some((format!("Use the graph to find y when x = {}.", num(x)), Key::number(y)))
}

fn intercept(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let line = Line { run: rng.int(1, 2), ..Line::any(rng) };
    line.show(work)?;
    work.step("The y-intercept is the value of y where the line crosses the y-axis.");
    work.step(format!("It crosses at {}, so the intercept is {}", pair([0, line.c]), num(line.c)));
    work.slip(frac(-line.c * line.run, line.rise), "That is where it crosses the x-axis.");
    Some(("What is the y-intercept of this line?".into(), Key::number(line.c)))
}

fn level_line(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (k, upright) = (rng.signed(1, 5), rng.coin());
    let point = |along: i64| if upright { [k, along] } else { [along, k] };
    let (same, other) = if upright { ('x', 'y') } else { ('y', 'x') };
    let mut sketch = Sketch::squared(-EDGE, EDGE);
    sketch.line(&[point(-EDGE).into(), point(EDGE).into()], Ink::Accent);
    let through = format!("through {} and {}", pair(point(-1)), pair(point(2)));
    work.show(sketch, format!("A grid with a straight line {through}."))?;
    let answer = format!("{same} = {}", num(k));
    work.step(format!("The line goes {through}."));
    work.step(format!("Only {other} changes along it: {answer}"));
    work.slip(format!("{other} = {}", num(k)), "That names the coordinate that changes.");
    work.slip(format!("{same} = {}", num(-k)), "That line is on the other side of the origin.");
    work.slip(written(1, k), "That line slopes, because y changes with x.");
    Some(("What is the equation of this line?".into(), Key::algebra(&answer, Form::Any)))
}

fn gradient(run: i64, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let line = Line { rise: rng.signed(1, 4), run, c: rng.int(-4, 4) };
    need(run == 1 || line.rise % run != 0)?;
    line.show(work)?;
    let m = line.gradient(work);
    work.slip(m.recip(), "That divides the change in x by the change in y.");
    work.slip(-m, "That has the wrong sign: a line that falls to the right is negative.");
    work.slip(line.c, "That is the y-intercept, not the gradient.");
    Some(("Find the gradient of this line.".into(), Key::fraction(m)))
}

/// The key and the slips for y = mx + c.
fn equations(m: i64, c: i64, work: &mut Work) -> Key {
    work.slip(written(c, m), "That swaps the gradient and the intercept.");
    work.slip(written(-m, c), "That line slopes the other way.");
    work.slip(written(m, -c), "That line crosses the y-axis on the other side of the origin.");
    work.slip(written(-m, -c), "That has the wrong sign for both gradient and intercept.");
    work.step(format!("Put the gradient before x and add the intercept: {}", written(m, c)));
    Key::algebra(&written(m, c), Form::Any)
}

fn equation(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let line = Line::any(rng);
    line.show(work)?;
    line.gradient(work);
    work.step(format!("It crosses the y-axis at {}.", num(line.c)));
    Some(("What is the equation of this line?".into(), equations(line.rise, line.c, work)))
}

fn far_point(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (line, x) = (Line::any(rng), rng.int(8, 25));
    line.show(work)?;
    line.gradient(work);
    work.step(format!("It crosses the y-axis at {}: {}", num(line.c), written(line.rise, line.c)));
    let sum = format!("{} × {x} + {}", num(line.rise), operand(line.c));
    let y = work.so(&format!("Put in {x} for x"), sum, line.point(x)[1]);
    work.slip(line.rise * x, "That leaves out the intercept.");
    work.slip(line.c - line.rise * x, "That gives the gradient the wrong sign.");
    Some((format!("This line goes on beyond the grid. Find y when x = {x}."), Key::number(y)))
}

fn parallel(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (line, [x, y]) = (Line::any(rng), cell(rng, -EDGE, EDGE));
    let (m, c) = (line.rise, y - line.rise * x);
    need(x != 0 && c != 0 && (c - line.c).abs() > 2)?;
    on_paper(&[line.point(1)])?;
    let mut sketch = Sketch::squared(-EDGE, EDGE);
    let (drawn, point) = (line.draw(&mut sketch, Ink::Main), plot(&mut sketch, &[('P', [x, y])]));
    work.show(sketch, format!("{point} There is {drawn}."))?;
    line.gradient(work);
    work.step(format!("Parallel lines share a gradient, and P is {}.", pair([x, y])));
    work.so("The intercept is y − mx", format!("{} − {} × {}", num(y), operand(m), operand(x)), c);
    work.slip(written(m, line.c), "That is the line drawn, which misses P.");
    work.slip(written(m, y), "That takes the height of P as the intercept.");
    let prompt = "Which line is parallel to this one and passes through P?";
    Some((prompt.into(), equations(m, c, work)))
}

fn crossing(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (line, m) = (Line::any(rng), rng.signed(1, 3));
    let [x, y] = line.point(rng.signed(1, 4));
    let other = Line { rise: m, run: 1, c: y - m * x };
    need(m != line.rise)?;
    on_paper(&[[x, y], other.point(0)])?;
    line.show(work)?;
    let (drawn, given) = (linear(line.rise, line.c), linear(m, other.c));
    line.gradient(work);
    work.step(format!("It crosses the y-axis at {}: y = {drawn}", num(line.c)));
    work.step(format!("Where the lines meet, they have the same y: {drawn} = {given}"));
    work.step(format!("Solve that: x = {}", num(x)));
    work.step(format!("Read y from the graph there, which gives {}", pair([x, y])));
    work.slip(Value::pair([0, line.c]), "That is where the line meets the y-axis.");
    Some((format!("At what point does the line y = {given} cross this line?"), work.point([x, y])))
}

fn rearranged(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (line, b) = (Line::any(rng), rng.int(2, 4));
    let (m, c) = (line.rise, line.c);
    let general =
        |m: i64, c: i64| format!("{} = {}", terms(&[(b, "y"), (-m * b, "x")]), num(c * b));
    line.show(work)?;
    line.gradient(work);
    work.step(format!("It crosses the y-axis at {}: {}", num(c), written(m, c)));
    work.step(format!("Multiply by {b}: {b}y = {}", linear(m * b, c * b)));
    work.step(format!("Move the x term across: {}", general(m, c)));
    // Each sign is wrong in two of the four, so no choice is more like the rest than another.
    work.slip(general(-m, c), "That moves the x term across the = without changing its sign.");
    work.slip(general(m, -c), "That line crosses the y-axis on the other side of the origin.");
    work.slip(general(-m, -c), "That has the wrong sign for both gradient and intercept.");
    Some(("Which of these is an equation of this line?".into(), Key::choice(general(m, c))))
}

fn meets_curve(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (p, q, drop) = (rng.int(-3, 0), rng.int(1, 3), rng.int(1, 5));
    let line = Line { rise: p + q, run: 1, c: -p * q - drop };
    let [first, second] = [p, q].map(|x| line.point(x));
    need(line.rise != 0 && q - p > 2)?;
    on_paper(&[first, second])?;
    let (mut sketch, reach) = (Sketch::squared(-EDGE, EDGE), (EDGE + drop).real().sqrt());
    let xs = (-24..=24).map(|step: i64| reach * step.real() / 24.0);
    sketch.line(&xs.map(|x| at(x, x * x - drop.real())).collect::<Vec<_>>(), Ink::Main);
    line.draw(&mut sketch, Ink::Accent);
    let (curve, straight) = (format!("x² − {drop}"), linear(line.rise, line.c));
    let points = format!("{} and {}", pair(first), pair(second));
    work.show(sketch, format!("A U-shaped curve and a straight line, which cross at {points}."))?;
    work.step(format!("The two sides are equal where the graphs cross, at {points}."));
    work.step(format!("The solutions are the x values there: {}, {q}", num(p)));
    work.slip(Value::set([first[1], second[1]]), "Those are the y values where the graphs cross.");
    let prompt = format!(
        "The graphs are y = {curve} and y = {straight}. Use them to find both solutions of:\n\
         {curve} = {straight}"
    );
    Some((prompt, Key::set([p, q])))
}

const HIRED: [&str; 4] = ["a floodlight", "a boat", "a carpet cleaner", "a hall"];

/// Axes for the cost of hiring something, with a line for each fee and rate, in squares.
fn costs(step: i64, tariffs: &[[i64; 2]], work: &mut Work) -> Option<()> {
    let mut sketch = Sketch::graph(Axis::new("Hours", 1, 6), Axis::new("Cost", step, 10));
    let mut words = Vec::new();
    for (&[fee, rate], ink) in tariffs.iter().zip([Ink::Accent, Ink::Main]) {
        let hours = ((10 - fee).real() / rate.real()).min(6.0);
        let end = at(hours, (fee.real() + rate.real() * hours) * step.real());
        sketch.line(&[at(0, fee * step), end], ink);
        words.push(format!("from (0, {}) through (2, {})", fee * step, (fee + 2 * rate) * step));
    }
    work.show(sketch, format!("Cost against hours: a line {}.", words.join(", and another ")))
}

fn bill(rate_asked: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (step, fee, rate) = (rng.one_of(&[2, 5, 10]), rng.int(1, 4), rng.int(1, 2));
    let hours = rng.int(2, 6);
    need(fee + rate * hours <= 10)?;
    costs(step, &[[fee, rate]], work)?;
    let (start, cost) = (fee * step, (fee + rate * hours) * step);
    let opening = format!("The graph shows the cost in ¤ of hiring {}.", rng.one_of(&HIRED));
    if !rate_asked {
        work.step(format!("Go up from {hours} hours to the line, then across to the cost."));
        work.step(format!("Each square up is worth {step}, so the cost is ¤{cost}"));
        work.slip(cost / step, "That counts squares, but each is worth more than 1.");
        return Some((format!("{opening} What do {hours} hours cost?"), Key::money(int(cost))));
    }
    work.step(format!("The cost starts at ¤{start}, and after {hours} hours it is ¤{cost}."));
    let sum = format!("({cost} − {start}) ÷ {hours}");
    let hourly = work.so("The cost of an hour is the gradient", sum, rate * step);
    work.slip(start + hourly, "That includes the fixed charge, which is paid only once.");
    work.slip(start, "That is the fixed charge.");
    work.slip(rate, "That counts squares, but each is worth more than 1.");
    Some((format!("{opening} How much does each extra hour add?"), Key::money(int(hourly))))
}

fn two_tariffs(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (step, low, rate) = (rng.one_of(&[2, 5, 10]), rng.int(0, 2), rng.int(2, 3));
    let (high, hours) = (low + rng.int(2, 4), rng.int(8, 20));
    costs(step, &[[low, rate], [high, 1]], work)?;
    work.step("Each cost is the intercept, plus the gradient for every hour.");
    let [steep, gentle] =
        [("The steeper line", low, rate), ("The other line", high, 1)].map(|(name, fee, rate)| {
            let sum = format!("{} + {} × {hours}", fee * step, rate * step);
            work.so(name, sum, (fee + rate * hours) * step)
        });
    let saved = work.so("The saving", format!("{steep} − {gentle}"), steep - gentle);
    work.slip((rate - 1) * step * hours, "That leaves out the fixed charges.");
    work.slip(gentle, "That is the cheaper cost, not the saving.");
    let prompt = format!(
        "The graph shows what two firms charge in ¤ for {}. How much does the cheaper one save \
         on {hours} hours?",
        rng.one_of(&HIRED)
    );
    Some((prompt, Key::money(int(saved))))
}

fn journey(speed_asked: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (who, step) = rng.one_of(&[("a walker", 1), ("a cyclist", 5), ("a barge", 2)]);
    let (stop, rest, last) = (rng.int(1, 3), rng.int(1, 3), rng.int(2, 4));
    let (first, second) = (rng.int(2, 5) * step, rng.int(3, 8) * step);
    let (start, end, far) = (stop + rest, stop + rest + last, first + second);
    need(end <= 8 && far <= 10 * step && (2 * second) % last == 0)?;
    let corners = [[0, 0], [stop, first], [start, first], [end, far]];
    let mut sketch = Sketch::graph(Axis::new("Hours", 1, 8), Axis::new("Distance (km)", step, 10));
    sketch.line(&corners.map(Spot::from), Ink::Accent);
    let words = format!("Kilometres against hours: lines join {}.", listed(corners.map(pair)));
    work.show(sketch, words)?;
    let opening = format!("The graph shows the journey of {who}.");
    if !speed_asked {
        work.step("Where the line is level, time passes but the distance stays the same.");
        work.so("The length of the level part", format!("{start} − {stop}"), rest);
        work.slip(stop, "That is when the stop began.");
        work.slip(start, "That is when the stop ended.");
        return Some((
            after(&opening, "How many hours did the stop last?"),
            measured(rest, "hours"),
        ));
    }
    work.so("The distance after the stop", format!("{far} − {first}"), second);
    work.so("The time that it took", format!("{end} − {start}"), last);
    let speed =
        work.so("Speed is distance ÷ time", format!("{second} ÷ {last}"), frac(second, last));
    work.slip(frac(far, end), "That is the average over the whole journey.");
    work.slip(second, "That is the distance, which must be divided by the time.");
    Some((after(&opening, "Find the speed after the stop, in km/h."), measured(speed, "km/h")))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [m, c] = rng.distinct(2, 9).map(|it| if tier < 3 { it } else { it * rng.sign() });
    let (name, answer, other) = if rng.coin() { ("gradient", m, c) } else { ("intercept", c, m) };
    work.slip(other, "In y = mx + c, m is the gradient and c is the intercept.");
    (format!("y = {}: {name} ?", linear(m, c)), answer.into())
}
