use crate::frame::*;
use crate::picture::*;

/// Rows and columns, of which the third holds totals.
type Counts = [[Option<Real>; 3]; 3];

pub fn solve(seen: &Seen) -> Option<Solved> {
    let (names, mut counts) = if seen.diagram.is_some() { drawn(seen) } else { told(seen)? };
    for _ in 0..4 {
        for line in 0..3 {
            fill(&mut counts, [0, 1, 2].map(|at| (line, at)));
            fill(&mut counts, [0, 1, 2].map(|at| (at, line)));
        }
    }
    let count = |words: &str| {
        let place = |axis: usize| names[axis].iter().position(|name| words.contains(name));
        counts[place(0).unwrap_or(2)][place(1).unwrap_or(2)]
    };
    if let Some((_, asked)) = seen.prompt.split_once("How many") {
        return count(asked).map(Solved::from);
    }
    let among = seen.pieces("One of the @ is picked at random.*").map_or("", |[among]| among);
    Some((count(&seen.prompt)? / count(among)?).into())
}

/// Fills the one gap of a line, or checks a full one.
fn fill(counts: &mut Counts, line: [(usize, usize); 3]) {
    let found = match line.map(|(row, column)| counts[row][column]) {
        [Some(a), Some(b), Some(total)] => return assert_eq!(a + b, total),
        [Some(a), Some(b), None] => (2, a + b),
        [Some(a), None, Some(total)] => (1, total - a),
        [None, Some(b), Some(total)] => (0, total - b),
        _ => return,
    };
    assert!(found.1 > whole(0));
    counts[line[found.0].0][line[found.0].1] = Some(found.1);
}

fn drawn(seen: &Seen) -> ([[String; 2]; 2], Counts) {
    let cells = Picture::of(seen).table();
    let names = [[cells[1][0], cells[2][0]], [cells[0][1], cells[0][2]]];
    let count = |text: &str| (!text.is_empty()).then(|| value(text));
    let counts = [1, 2, 3].map(|row| [1, 2, 3].map(|column| count(cells[row][column])));
    (names.map(|names| names.map(str::to_lowercase)), counts)
}

fn told(seen: &Seen) -> Option<([[String; 2]; 2], Counts)> {
    let [all, a, b, c, d, in_group, group, chose, choice, both] = seen.pieces(
        "# @ and @ each chose @ or @. # are @. # people chose @, and # of those are *How many*",
    )?;
    let (row, column, mut counts) =
        (usize::from(group == b), usize::from(choice == d), Counts::default());
    for (row, column, count) in
        [(2, 2, all), (row, 2, in_group), (2, column, chose), (row, column, both)]
    {
        counts[row][column] = Some(value(count));
    }
    Some(([[a, b], [c, d]].map(|names| names.map(String::from)), counts))
}
