use crate::frame::*;
use crate::picture::*;
use maths::diagram::Ink;

pub fn solve(seen: &Seen) -> Option<Solved> {
    if seen.diagram.is_none() {
        return seen.by_formula(&[
            ("What is # steps of # to the right of #?", "c + ab"),
            ("What is # steps of # to the left of #?", "c − ab"),
        ]);
    }
    let picture = Picture::of(seen);
    let upright = picture.inked(Ink::Main).filter(|line| line.points[0].0 == line.points[1].0);
    let ticks: Vec<f64> = upright.map(|line| line.points[0].0).collect();
    let gap = ticks[1] - ticks[0];
    assert!(ticks.windows(2).all(|pair| (pair[1] - pair[0] - gap).abs() < 0.01), "uneven steps");
    let [first, second] = &picture.labels[..] else { return None };
    let steps = |x: f64| exactly((x - first.centre.0) / gap);
    let step = (value(second.text) - value(first.text)) / steps(second.centre.0);
    let number_at = |x: f64| value(first.text) + steps(x) * step;
    if let Some([number]) = seen.numbers("Mark # on the number line.") {
        assert!(ticks.iter().any(|&x| number_at(x) == number), "no tick has that number");
        return Some(number.into());
    }
    let arrow = picture.inked(Ink::Accent).next()?.points[0].0;
    Some(number_at(arrow).into())
}
