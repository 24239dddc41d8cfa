use super::gap;
use crate::frame::*;

/// Values of x at, just beside and far from where the sides of a linear inequality meet.
fn cases(statement: &str) -> Vec<Case> {
    let [at_0, at_1] = [0, 1].map(|x| gap(statement, &[('x', whole(x))]));
    let case = |thousandths| {
        let letters = vec![('x', at_0 / (at_0 - at_1) + whole(thousandths) / whole(1000))];
        let truth = holds(statement, &letters);
        (letters, truth)
    };
    [-50_000, -1, 0, 1, 50_000].map(case).into()
}

fn integers(statement: &str) -> impl DoubleEndedIterator<Item = Real> + '_ {
    (-25..=25).map(whole).filter(move |&x| holds(statement, &[('x', x)]))
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([statement]) = seen.pieces("*Which list*? @") {
        return Some(seen.the_choice(|choice| list(choice).into_iter().eq(integers(statement))));
    }
    let statement = if let Some([words, limit]) = seen.pieces("*must be @ # kg. Which*") {
        let signs = [("less than", '<'), ("at most", '≤'), ("more than", '>'), ("at least", '≥')];
        format!("x {} {limit}", signs.iter().find(|sign| sign.0 == words)?.1)
    } else if let Some([entry, ride, money]) = seen.pieces("*# to enter and # for each*with #?") {
        format!("{entry} + {ride}x ≤ {money}")
    } else if let Some([a, b, c, d]) = seen.pieces("*# to join and #*# to join and #*B is cheaper?")
    {
        format!("{c} + {d}x < {a} + {b}x")
    } else if let Some([full, daily, low]) = seen.pieces("*holds #*# litres are drawn*less than #*")
    {
        format!("{full} − {daily}x < {low}")
    } else {
        seen.printed.lines().nth(1)?.into()
    };
    let cases = cases(&statement);
    let answer = if seen.says("largest") || seen.says("greatest") {
        Answer::Number(integers(&statement).next_back()?)
    } else if seen.says("smallest") || seen.says("least number") || seen.says("first hold") {
        Answer::Number(integers(&statement).next()?)
    } else {
        return Some(seen.the_formula(cases));
    };
    Some(answer.given(cases))
}
