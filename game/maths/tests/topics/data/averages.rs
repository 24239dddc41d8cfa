use crate::frame::*;

fn of_list(name: &str, mut values: Vec<Real>) -> Option<Real> {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    let count = values.len();
    let times = |value: Real| values.iter().filter(|&&other| other == value).count();
    let commonest = |&a: &Real| values.iter().all(|&b| a == b || times(a) > times(b));
    match name {
        "mode" => values.iter().copied().find(commonest),
        "range" => Some(values[count - 1] - values[0]),
        "median" => Some((values[count / 2] + values[(count - 1) / 2]) / whole(2)),
        "mean" => Some(values.iter().copied().sum::<Real>() / whole(count as i64)),
        _ => None,
    }
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    if seen.says("frequency table") || seen.says("in these homes") {
        let rows = seen.printed.lines().skip(1).map(numbers_in);
        let values = rows.flat_map(|row| vec![row[0]; row[1].integer().unwrap() as usize]);
        return of_list("mean", values.collect()).map(Solved::from);
    }
    if let Some([name, values]) = seen.pieces("*Find the @: @") {
        return of_list(name, list(values)).map(Solved::from);
    }
    seen.by_formula(&[
        ("*ive *a mean of #. Four of them are #, #, #, #.*other?", "5a − b − c − d − e"),
        ("*#*mean*of #, and # others*mean*of #.*of them all?", "(ab + cd)/(a + c)"),
        ("#*a mean of #*One is an outlier, at #*mean of the others*", "(ab − c)/(a − 1)"),
    ])
}
