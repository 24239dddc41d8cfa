use crate::frame::*;
use crate::picture::*;
use maths::diagram::Ink;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    if let Some([each, name]) = seen.pieces("Each circle stands for # *. How many are shown for @?")
    {
        let level = picture.label(name)?.1;
        let row = picture.shaded.iter().filter(|symbol| (middle(symbol).1 - level).abs() < 5.0);
        let circle = picture.shaded.iter().map(|symbol| area(symbol)).fold(0.0, f64::max);
        return Some((exactly(row.map(|s| area(s)).sum::<f64>() / circle) * value(each)).into());
    }
    if seen.says("pie chart") {
        return pie(seen, &picture);
    }
    if seen.says("correlation") || seen.says("best fit") {
        return scatter(seen, &picture);
    }
    let axes = picture.axes();
    let tops: Vec<Xy> = match picture.dots.is_empty() {
        true => picture.shaded.iter().map(|bar| middle(&bar[2..])).collect(),
        false => picture.dots.clone(),
    };
    let height = |top: &Xy| exactly(axes.along(1, top.1));
    let column = |name: &str| {
        let under = picture.label(name).unwrap();
        let value = height(nearest(&tops, |top| (top.0 - under.0).abs()));
        picture.tells(&format!("{name}: {value}"));
        value
    };
    // Every value that the bars stand for, in order.
    let values = || -> Vec<Real> {
        let each = |top: &Xy| vec![axes.read(*top)[0]; height(top).integer().unwrap() as usize];
        tops.iter().flat_map(each).collect()
    };
    let answer = if let Some([a, b]) = seen.pieces("How many more * are shown for @ than for @?") {
        column(a) - column(b)
    } else if let Some([name]) = seen.pieces("How many * does the chart show for @?") {
        column(name)
    } else if let Some([limit]) = seen.numbers("How many journeys took less than # minutes?") {
        whole(values().into_iter().filter(|&time| time < limit).count() as i64)
    } else if seen.says("median") {
        let values = values();
        (values[(values.len() - 1) / 2] + values[values.len() / 2]) / whole(2)
    } else if seen.says("mean") {
        values().into_iter().sum::<Real>() / whole(values().len() as i64)
    } else {
        seen.says("altogether").then(|| tops.iter().map(height).sum())?
    };
    Some(answer.into())
}

fn pie(seen: &Seen, picture: &Picture) -> Option<Solved> {
    let angles = picture.angles();
    let sector = |name: &str| {
        let label = picture.label(name).unwrap();
        let astray =
            |angle: &&Angle| -(angle.vertex.bearing(label) - angle.facing).to_radians().cos();
        exactly(nearest(&angles, astray).size)
    };
    if let Some([all, name]) =
        seen.pieces("The pie chart shows # * in all. How many does it show for @?")
    {
        return Some((value(all) * sector(name) / whole(360)).into());
    }
    let [count, known, name] =
        seen.pieces("The pie chart shows # * for @. How many does it show for @?")?;
    Some((value(count) * sector(name) / sector(known)).into())
}

/// Fits a line by least squares, which must be the one drawn, if one is.
fn scatter(seen: &Seen, picture: &Picture) -> Option<Solved> {
    let axes = picture.axes();
    let points: Vec<Xy> = picture.dots.iter().map(|&dot| axes.roughly(dot)).collect();
    let mean = middle(&points);
    let sum = |of: fn(Xy) -> f64| points.iter().map(|&point| of(mean.to(point))).sum::<f64>();
    let (xx, xy, yy) = (sum(|p| p.0 * p.0), sum(|p| p.0 * p.1), sum(|p| p.1 * p.1));
    if let Some([x]) = seen.numbers("Use the line of best fit * on a day with # *") {
        let [m, c] = axes.line(&picture.inked(Ink::Accent).next()?.points);
        assert_eq!([m, c], [exactly(xy / xx), exactly(mean.1 - xy / xx * mean.0)]);
        return Some((m * x + c).into());
    }
    let r = xy / (xx * yy).sqrt();
    Some(seen.the_choice(|kind| match kind {
        "positive" => r > 0.8,
        "negative" => r < -0.8,
        _ => r.abs() < 0.15,
    }))
}
