use crate::frame::*;

/// Reads `a = 3, b = 4 and c = 5`.
fn values(text: &str) -> Vec<(char, Real)> {
    let read = |each: &str| (each.chars().next().unwrap(), value(&each["a = ".len()..]));
    text.replace(" and ", ", ").split(", ").map(read).collect()
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([fee, rate]) = seen.numbers("*a fee of #, plus # for each hour.*for h hours?") {
        let case = |hours| (vec![('h', hours), ('C', fee + rate * hours)], true);
        return Some(seen.the_formula((1..4).map(whole).map(case).collect()));
    }
    if let Some([given, expression]) = seen.pieces("When @, find the value of: @") {
        let letters = values(given);
        return Some(Answer::read(expression, &letters).given(vec![(letters, true)]));
    }
    let [expression, subject, given] = seen.pieces("* = @. Find @ when @.")?;
    assert!(seen.says(&format!("{subject} = {expression}")));
    let letters = values(given);
    let answer = evaluate(expression, &letters);
    Some(Answer::Number(answer).given(vec![(letters, true)]).with(subject.chars().next()?, answer))
}
