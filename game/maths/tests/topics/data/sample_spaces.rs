use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    if seen.diagram.is_none() {
        return seen.by_formula(&[("*# *and # *How many*", "ab")]);
    }
    let picture = Picture::of(seen);
    if picture.shaded.is_empty() {
        return tree(seen, &picture).map(Solved::from);
    }
    let cells = picture.table();
    let score = |a: Real, b: Real| match () {
        () if seen.says("sum") => a + b,
        () if seen.says("product") => a * b,
        () => (a - b).abs(),
    };
    let (mut scores, mut missing) = (Vec::new(), None);
    for row in &cells[1..] {
        for (column, &text) in cells[0].iter().zip(row).skip(1) {
            let score = score(value(row[0]), value(column));
            match text {
                "?" => missing = Some(score),
                text => assert!(text.is_empty() || value(text) == score, "{text} is wrong"),
            }
            scores.push(score);
        }
    }
    let Some([word, number]) = seen.pieces("*Find the probability of a @ #.") else {
        return missing.map(Solved::from);
    };
    let wanted = scores.iter().filter(|&&score| match word.rsplit(' ').next() {
        Some("over") => score > value(number),
        Some("under") => score < value(number),
        _ => score == value(number),
    });
    Some((whole(wanted.count() as i64) / whole(scores.len() as i64)).into())
}

fn tree(seen: &Seen, picture: &Picture) -> Option<Real> {
    // Each label by its path: whether the first trial, and any second, goes the upper way.
    let root = nearest(picture.pieces(), |piece| piece[0].0)[0];
    let numbers = picture.labels.iter().filter(|it| !it.text.starts_with(char::is_alphabetic));
    let labels = Vec::from_iter(numbers.map(|label| {
        let [from, to] = picture.side(label.text, label.centre).ends;
        let first = (!from.is(root)).then_some(from.1 > root.1);
        (Vec::from_iter(first.into_iter().chain([to.1 > from.1])), label.text)
    }));
    assert!(
        ["Win", "Red"].contains(&nearest(&picture.labels, |it| -it.centre.1 - it.centre.0).text)
    );
    let given = |path: &[bool]| {
        labels.iter().find(|label| label.0 == path && label.1 != "?").map(|label| value(label.1))
    };
    let bag = seen.numbers("Two of # red and # blue socks*");
    let chance = |path: &[bool]| {
        let (&last, before) = path.split_last()?;
        let Some([red, blue]) = bag else {
            return given(path).or_else(|| Some(whole(1) - given(&[before, &[!last]].concat())?));
        };
        let gone = whole(before.iter().filter(|&&it| it == last).count() as i64);
        Some((if last { red } else { blue } - gone) / (red + blue - whole(before.len() as i64)))
    };
    for (path, text) in &labels {
        assert!(*text == "?" || chance(path) == Some(value(text)), "{text} is wrong");
    }
    if let Some((path, _)) = labels.iter().find(|label| label.1 == "?") {
        return chance(path);
    }
    let wanted = |firsts: usize| match () {
        () if seen.says("of two") => firsts == 2,
        () if seen.says("exactly one") => firsts == 1,
        () => seen.says("at least one") && firsts > 0,
    };
    let paths = [[true, true], [true, false], [false, true], [false, false]];
    let paths = paths.iter().filter(|path| wanted(path.iter().filter(|&&it| it).count()));
    paths.map(|path| Some(chance(&path[..1])? * chance(path)?)).sum()
}
