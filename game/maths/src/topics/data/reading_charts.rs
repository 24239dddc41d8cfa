//! Pictograms, bar charts, line graphs, pie charts and scatter graphs.

use crate::diagram::Axis;
use crate::topics::parts::figures::*;
use crate::topics::parts::grid::pair;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("reading-charts", "Reading charts", 7, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[one_bar, pictogram],
        &[|r, w| compare(false, r, w), |r, w| compare(true, r, w), total],
        &[|r, w| pie(false, r, w), correlation, grouped],
        &[|r, w| pie(true, r, w), best_fit, median],
        &[mean, grouped_mean],
    ];
    by_tier(tiers, tier, rng, work)
}

/// What is counted, and the names of four columns.
const SURVEYS: [(&str, [&str; 4]); 4] = [
    ("Pupils", ["Bus", "Car", "Walk", "Cycle"]),
    ("Votes", ["Red", "Blue", "Green", "Pink"]),
    ("Visitors", ["Mon", "Tue", "Wed", "Thu"]),
    ("Lamps", ["Hall", "Lobby", "Office", "Store"]),
];

const SQUARES: &str = "That counts the lines, but each is worth more than 1.";

/// Shows a value for each name: as bars `width` wide out of 2, or as a line if that is 0.
fn chart(
    titles: [&'static str; 2],
    names: &[String],
    values: &[i64],
    step: i64,
    width: f64,
    work: &mut Work,
) -> Option<()> {
    let mut sketch = Sketch::columns(titles[0], names, Axis::new(titles[1], step, 10));
    let tops: Vec<Spot> = values.iter().zip(0..).map(|(&y, n)| at(2 * n + 1, y)).collect();
    for &top in &tops {
        if width == 0.0 {
            sketch.dot(top, Ink::Accent);
        } else {
            sketch
                .shape(&rectangle(width, top.y).map(|corner| corner + at(top.x - width / 2.0, 0)));
        }
    }
    if width == 0.0 {
        sketch.line(&tops, Ink::Accent);
    }
    let kind = if width == 0.0 { "line graph" } else { "bar chart" };
    let data = names.iter().zip(values).map(|(name, value)| format!("{name}: {value}"));
    let by = if titles[0].is_empty() { String::new() } else { format!(" by {}", titles[0]) };
    let title = format!("{}{by}", titles[1]).to_lowercase();
    work.show(sketch, format!("A {kind} of {title}. {}.", data.collect::<Vec<_>>().join("; ")))
}

/// A survey that has been charted.
struct Survey {
    things: String,
    names: [&'static str; 4],
    values: [i64; 4],
    step: i64,
}

fn survey(line: bool, rng: &mut Stream, work: &mut Work) -> Option<Survey> {
    let (things, names) = if line { SURVEYS[2] } else { rng.one_of(&SURVEYS) };
    let step = rng.one_of(&[1, 2, 5, 10]);
    let values = names.map(|_| step * rng.int(1, 10));
    chart(
        ["", things],
        &names.map(String::from),
        &values,
        step,
        if line { 0.0 } else { 1.2 },
        work,
    )?;
    work.step(format!("Each line of the scale is worth {step}."));
    Some(Survey { things: things.to_lowercase(), names, values, step })
}

fn one_bar(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (Survey { things, names, values, step }, bar) = (survey(false, rng, work)?, rng.index(4));
    let (name, value) = (names[bar], values[bar]);
    work.so(
        &format!("Count the lines up to the top of {name}"),
        format!("{} × {step}", value / step),
        value,
    );
    work.slip(value / step, SQUARES);
    for near in [value - step, value + step] {
        work.slip(near, "That is one line away on the scale.");
    }
    Some((format!("How many {things} does the chart show for {name}?"), Key::number(value)))
}

fn compare(line: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let Survey { things, names, values, step } = survey(line, rng, work)?;
    let (more, fewer) = (rng.index(4), rng.index(4));
    let (a, b, high, low) = (names[more], names[fewer], values[more], values[fewer]);
    need(high > low)?;
    work.step(format!("{a} shows {high} and {b} shows {low}."));
    let gap = work.so("How many more means the difference", format!("{high} − {low}"), high - low);
    work.slip(gap / step, SQUARES);
    work.slip(high + low, "That adds the two, but the difference is wanted.");
    work.slip(high, "That is the larger number, not the difference.");
    Some((format!("How many more {things} are shown for {a} than for {b}?"), Key::number(gap)))
}

fn total(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let Survey { things, values, step, .. } = survey(false, rng, work)?;
    let all = work.so("Read every bar and add", added(&values), values.iter().sum::<i64>());
    work.slip(all / step, SQUARES);
    work.slip(*values.iter().max()?, "That is only the tallest bar.");
    Some((format!("How many {things} does the chart show altogether?"), Key::number(all)))
}

fn pictogram(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((things, names), each) = (rng.one_of(&SURVEYS), rng.one_of(&[2, 4, 6, 10]));
    let (halves, row) = (names.map(|_| rng.int(2, 11)), rng.index(4));
    let (mut sketch, things) = (Sketch::filling(&rectangle(244, 184)), things.to_lowercase());
    let circles = |halves: i64| decimal(frac(halves, 2));
    for ((name, halves), y) in names.into_iter().zip(halves).zip([120, 80, 40, 0]) {
        sketch.write(at(-32, y), name);
        for first in (0..halves).step_by(2) {
            let sweep = if first + 1 == halves { 180 } else { 360 };
            let rim = arc(at(20 + 15 * first, y), 12, 90, 90 + sweep);
            sketch.shade(&rim);
            sketch.outline(&rim[..rim.len() - usize::from(sweep == 360)], Ink::Accent);
        }
    }
    sketch.line(&[at(0, -20), at(0, 140)], Ink::Guide);
    let rows =
        names.iter().zip(halves).map(|(name, halves)| format!("{name} has {}", circles(halves)));
    work.show(sketch, format!("A pictogram of circles. {}.", listed(rows)))?;
    let (name, halves) = (names[row], halves[row]);
    work.step(format!("Count the circles for {name}, with a half circle as 0.5."));
    let sum = format!("{} × {each}", circles(halves));
    let value = work.so(&format!("Each stands for {each}"), sum, halves * each / 2);
    work.slip(frac(halves, 2), "That counts the circles, but each is worth more than 1.");
    work.slip((halves + 1) / 2 * each, "That counts the half circle as a whole one.");
    let prompt = format!("Each circle stands for {each} {things}. How many are shown for {name}?");
    Some((prompt, Key::number(value)))
}

/// With `reverse`, one sector's count is given and the total is not.
fn pie(reverse: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((things, names), each) = (rng.one_of(&SURVEYS), rng.one_of(&[2, 3, 4, 5, 6, 10, 12]));
    let mut counts = [0; 4].map(|_| rng.int(50 / each, 130 / each));
    counts[3] = 360 / each - counts[..3].iter().sum::<i64>();
    let (angles, asked, known) = (counts.map(|count| count * each), rng.index(4), rng.index(4));
    need((50..=150).contains(&angles[3]) && angles[asked] != angles[known])?;
    let (centre, things) = (at(0, 0), things.to_lowercase());
    let rim = arc(centre, 1, 0, 360);
    let (mut sketch, mut start) = (Sketch::within(&rim, 150.0, 150.0), 90);
    let label =
        |n: usize| if reverse && n == asked { "?".into() } else { format!("{}°", angles[n]) };
    sketch.shade(&rim);
    sketch.line(&rim, Ink::Main);
    for (n, angle) in angles.into_iter().enumerate() {
        sketch.line(&[centre, heading(start)], Ink::Main);
        sketch.angle(heading(start), centre, heading(start + angle), label(n));
        let middle = heading(start.real() + angle.real() / 2.0);
        sketch.note(middle, middle, 5.0, names[n]);
        start += angle;
    }
    let sectors = (0..4).map(|n| format!("{} is marked {}", names[n], label(n)));
    work.show(sketch, format!("A pie chart. {}.", listed(sectors)))?;
    let (name, angle, all) = (names[asked], angles[asked], 360 / each);
    let opening = if reverse {
        let others: Vec<i64> = (0..4).filter(|&n| n != asked).map(|n| angles[n]).collect();
        work.so(
            "The missing angle is the rest of 360°",
            format!("360 − ({})", added(&others)),
            angle,
        );
        let (other, count) = (names[known], counts[known]);
        work.so(
            &format!("{other} gives the degrees for each one"),
            format!("{} ÷ {count}", angles[known]),
            each,
        );
        work.slip(all, "That is the total for the whole chart.");
        format!("The pie chart shows {count} {things} for {other}.")
    } else {
        work.so(
            "The whole circle is shared out, so the degrees for each",
            format!("360 ÷ {all}"),
            each,
        );
        work.slip(frac(angle * all, 100), "That treats the angle as a percentage.");
        format!("The pie chart shows {all} {things} in all.")
    };
    work.so(
        &format!("Divide the angle of {name} by that"),
        format!("{angle} ÷ {each}"),
        counts[asked],
    );
    work.slip(angle, "That is the angle, not the number that it stands for.");
    Some((format!("{opening} How many does it show for {name}?"), Key::number(counts[asked])))
}

/// Titles for quantities that rise together, that go opposite ways, and that have no link.
const LINKS: [[&str; 2]; 3] =
    [["Hours of sun", "Drinks sold"], ["Hours of rain", "Visitors"], ["Shoe size", "Test mark"]];

/// Shows points scattered about a line that starts at `start` squares and climbs `slope` halves.
fn scatter(
    link: usize,
    line: [i64; 2],
    fitted: bool,
    step: i64,
    rng: &mut Stream,
    work: &mut Work,
) -> Option<()> {
    let ([start, slope], [across, up]) = (line, LINKS[link]);
    let mut sketch = Sketch::graph(Axis::new(across, 1, 10), Axis::new(up, step, 10));
    let height = |x: i64| (2 * start + slope * x) * step / 2;
    let spread = if slope == 0 { 4 * step } else { step };
    // Misses that cancel, and are the same either side of the middle, leave the line the best fit.
    let [a, b, c] = [0; 3].map(|_| rng.int(-spread, spread));
    let mut misses = [a, b, c, -a - b - c];
    need(misses[3].abs() <= spread)?;
    rng.shuffle(&mut misses);
    let miss = |x: i64| match (x - 5).unsigned_abs() as usize {
        _ if !fitted => rng.int(-spread, spread),
        0 => 0,
        far => misses[far - 1],
    };
    let points: Vec<_> =
        (1..=9).zip((1..=9).map(miss)).map(|(x, miss)| [x, height(x) + miss]).collect();
    need(points.iter().all(|point| (1..10 * step).contains(&point[1])))?;
    // Chance must not make a trend where none is meant, nor hide one that is.
    let mean = points.iter().map(|point| point[1]).sum::<i64>() / 9;
    let together: i64 = points.iter().map(|[x, y]| (x - 5) * (y - mean)).sum();
    let apart: i64 = points.iter().map(|[_, y]| (y - mean) * (y - mean)).sum();
    let percent = 100 * together * together / (60 * apart).max(1);
    need(if slope == 0 { percent < 1 } else { percent > 75 })?;
    for &point in &points {
        sketch.dot(point.into(), Ink::Main);
    }
    let mut words = format!(
        "A scatter graph of {up} against {across}: {}.",
        listed(points.into_iter().map(pair))
    );
    if fitted {
        let ends = [0, 10].map(|x| [x, height(x)]);
        sketch.line(&ends.map(Spot::from), Ink::Accent);
        words += &format!(" The line of best fit joins {}.", listed(ends.map(pair)));
    }
    work.show(sketch, words)
}

fn correlation(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let link = rng.index(3);
    // A trend is likelier to pass than no trend is, so each gets several tries.
    (0..30).find_map(|_| scatter(link, [[2, 1], [8, -1], [5, 0]][link], false, 10, rng, work))?;
    let kinds = [
        ("positive", "With positive correlation, the points rise from left to right."),
        ("negative", "With negative correlation, the points fall from left to right."),
        ("none", "With no correlation, the points neither rise nor fall overall."),
    ];
    Some(("What correlation does the scatter graph show?".into(), work.name_among(&kinds, link)))
}

fn best_fit(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (link, step, x) = (rng.index(2), rng.one_of(&[10, 20]), 2 * rng.int(1, 4));
    let [start, slope] = [[rng.int(1, 4), 1], [rng.int(6, 9), -1]][link];
    scatter(link, [start, slope], true, step, rng, work)?;
    let (squares, [across, up]) = (start + slope * x / 2, LINKS[link].map(str::to_lowercase));
    work.step(format!("Go up from {x} to the line, which evens out the points, then across."));
    let y = work.so(
        &format!("Each square up is {step}"),
        format!("{squares} × {step}"),
        squares * step,
    );
    work.slip(squares, SQUARES);
    let prompt =
        format!("Use the line of best fit to estimate the {up} on a day with {x} {across}.");
    Some((prompt, Key::number(y)))
}

/// Shows how often each of 0 to 4 came up, and returns that with what they are numbers of.
fn frequencies(rng: &mut Stream, work: &mut Work) -> Option<([i64; 5], String)> {
    let titles = rng.one_of(&[["Goals", "Matches"], ["Pets", "Homes"], ["Doors", "Rooms"]]);
    let often = [0; 5].map(|_| rng.int(1, 10));
    chart(titles, &[0, 1, 2, 3, 4].map(num), &often, 1, 1.0, work)?;
    Some((often, titles[0].to_lowercase()))
}

fn median(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (often, things) = frequencies(rng, work)?;
    let all = work.so("Add the bars to count the values", added(&often), often.iter().sum::<i64>());
    need(all % 2 == 1)?;
    let middle = work.so("The place of the middle one", format!("({all} + 1) ÷ 2"), (all + 1) / 2);
    let running = [1, 2, 3, 4, 5].map(|bars| often[..bars].iter().sum::<i64>());
    let median = running.iter().position(|&so_far| so_far >= middle)? as i64;
    // Left to chance, it would nearly always be the middle bar.
    need(median != 2 || rng.form(4) == 0)?;
    work.step(format!("The running totals are {}.", listed(running.map(num))));
    work.step(format!("They first reach {middle} at the bar for {median}"));
    work.slip(2, "That is the middle of the axis, not of the values.");
    work.slip(middle, "That is the place of the median, not its value.");
    Some((format!("Find the median number of {things}."), Key::number(median)))
}

/// The mean of `values` that each came up as `often` says, if it ends within two places.
fn weighted(values: &[i64], often: &[i64], work: &mut Work) -> Option<Rational> {
    let (all, pairs) = (often.iter().sum::<i64>(), || values.iter().zip(often));
    let total: i64 = pairs().map(|(value, count)| value * count).sum();
    // The middle of the axis must not be a lucky guess.
    need(total * 100 % all == 0 && 2 * total != all * (values[0] + values[values.len() - 1]))?;
    let products: Vec<String> =
        pairs().map(|(value, count)| format!("{value} × {count}")).collect();
    work.so("Each value times its bar", products.join(" + "), total);
    work.so("Add the bars to count the values", added(often), all);
    work.slip(frac(total, often.len() as i64), "That divides by the number of bars.");
    work.slip(frac(all, often.len() as i64), "That is the mean height of the bars.");
    Some(work.so("The mean shares the total out", format!("{total} ÷ {all}"), frac(total, all)))
}

fn mean(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (often, things) = frequencies(rng, work)?;
    let mean = weighted(&[0, 1, 2, 3, 4], &often, work)?;
    Some((format!("Find the mean number of {things}."), Key::number(mean)))
}

/// Shows journeys in four classes of time, and returns the classes' width and their counts.
fn classes(rng: &mut Stream, work: &mut Work) -> Option<(i64, [i64; 4])> {
    let (width, often) = (rng.one_of(&[4, 10, 20]), [0; 4].map(|_| rng.int(1, 10)));
    let mut sketch = Sketch::graph(Axis::new("Minutes", width, 4), Axis::new("Journeys", 1, 10));
    let mut words = Vec::new();
    for (count, from) in often.into_iter().zip([0, 1, 2, 3].map(|class| class * width)) {
        sketch.shape(&rectangle(width, count).map(|corner| corner + at(from, 0)));
        words.push(format!("{count} from {from} up to {}", from + width));
    }
    work.show(sketch, format!("A chart of journeys by minutes: {}.", listed(words)))?;
    Some((width, often))
}

fn grouped(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((width, often), bars) = (classes(rng, work)?, 2 + rng.index(2));
    let (limit, all) = (width * bars as i64, often.iter().sum::<i64>());
    work.step(format!("The first {bars} bars are all to the left of {limit} minutes."));
    let under =
        work.so("Add their heights", added(&often[..bars]), often[..bars].iter().sum::<i64>());
    work.slip(often[bars - 1], "That is only the last of those bars.");
    work.slip(all - under, "That counts the longer journeys.");
    Some((format!("How many journeys took less than {limit} minutes?"), Key::number(under)))
}

fn grouped_mean(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (width, often) = classes(rng, work)?;
    let middles = [1, 3, 5, 7].map(|halves| halves * width / 2);
    work.step(format!("Let each bar's middle stand for its times: {}.", listed(middles.map(num))));
    let mean = weighted(&middles, &often, work)?;
    work.slip(mean + width / 2, "That uses the end of each bar, not its middle.");
    let prompt = "Use the middle of each bar to estimate the mean time of a journey, in minutes.";
    Some((prompt.into(), measured(mean, "minutes")))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let all = rng.one_of(&[12, 36, 18, 20, 30, 24, 40, 60, 45, 72][..2 * tier as usize]);
    let some = rng.int(2, 11);
    work.slip(frac(100 * some, all), "That is the percentage.");
    work.slip(360 / all, "That is the angle for one.");
    (format!("Pie chart, {some} of {all}: ?"), measured(360 / all * some, "°"))
}
