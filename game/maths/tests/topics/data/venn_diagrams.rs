use crate::frame::*;
use crate::picture::*;
use maths::diagram::Ink;

/// A label, and the names of the circles that it is inside.
type Region<'a> = (&'a str, String);

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    let regions = regions(&picture);
    let count = |wanted: &dyn Fn(&str) -> bool, x: Real| -> Real {
        let inside = regions.iter().filter(|region| wanted(&region.1));
        inside.map(|region| evaluate(region.0, &[('x', x)])).sum()
    };
    let all = |x: Real| count(&|_| true, x);
    if let Some([total, a, b]) = seen.numbers("*Of # *, # are in A and # are in B. Find x.") {
        assert_eq!(regions.iter().find(|region| region.0 == "x")?.1, "AB");
        return Some((a + b + count(&str::is_empty, whole(0)) - total).into());
    }
    let x = match seen.numbers("*There are # * in all.*") {
        Some([total]) => (total - all(whole(0))) / (all(whole(1)) - all(whole(0))),
        None => whole(0),
    };
    let answer = if seen.says("How many") {
        let words = seen.prompt.rsplit_once(" are ")?.1.trim_end_matches('?');
        count(&|sets| fits(words, sets), x)
    } else if let Some([pool, words]) = seen.pieces("*One of the @ is picked * picking one @?") {
        let picked = |sets: &str| pool.split_once(' ').is_none_or(|(_, pool)| fits(pool, sets));
        count(&|sets| picked(sets) && fits(words, sets), x) / count(&picked, x)
    } else {
        seen.says("Find x").then_some(x)?
    };
    Some(Solved::from(answer).with('x', x))
}

fn regions<'a>(picture: &Picture<'a>) -> Vec<Region<'a>> {
    let circles: Vec<_> = picture.inked(Ink::Main).map(Line::curve).collect();
    let named = |name: &str| picture.label(name).map(|at| *nearest(&circles, |c| at.far(c.0)));
    let counts = picture.labels.iter().filter(|label| !["A", "B", "C"].contains(&label.text));
    let region = |label: &Label<'a>| {
        let holds = |name: &&str| named(name).is_some_and(|c| c.0.far(label.centre) < c.1);
        (label.text, ["A", "B", "C"].into_iter().filter(holds).collect())
    };
    counts.map(region).collect()
}

/// Whether something in just these `sets` is what the words describe.
fn fits(words: &str, sets: &str) -> bool {
    let [a, b, c] = ['A', 'B', 'C'].map(|set| sets.contains(set));
    match words.trim_start_matches("also ") {
        "in A" => a,
        "in B" => b,
        "not in A" | "in A′" => !a,
        "not in B" => !b,
        "in both A and B" | "in A ∩ B" => a && b,
        "in both B and C" => b && c,
        "in A or B or both" | "in A ∪ B" => a || b,
        "in A but not B" | "in A ∩ B′" => a && !b,
        "in A but not C" => a && !c,
        "in neither A nor B" | "in (A ∪ B)′" => !(a || b),
        "in exactly one set" => sets.len() == 1,
        "in exactly two sets" => sets.len() == 2,
        "in at least two sets" => sets.len() >= 2,
        _ => panic!("cannot read {words:?}"),
    }
}
