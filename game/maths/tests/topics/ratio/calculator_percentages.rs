use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    seen.by_formula(&[
        ("Find # of #.", "ab"),
        ("A tank holds # litres, and is # full.*", "ab"),
        ("Write # as a percentage of #, to # decimal place.", "100a/b"),
        ("# of # lamps work. What percentage is that, to # decimal place?", "100a/b"),
        ("Increase # by #.", "a + ab"),
        ("Decrease # by #.", "a − ab"),
        ("A fare of # rises by #.*", "a + ab"),
        ("A fare of # falls by #.*", "a − ab"),
        ("What is the multiplier for a rise of #?", "1 + a"),
        ("What is the multiplier for a fall of #?", "1 − a"),
        ("Find the percentage rise from # to #, to # decimal place.", "100(b − a)/a"),
        ("Find the percentage fall from # to #, to # decimal place.", "100(a − b)/a"),
        ("*bought for # and sold for #.*profit, to # decimal place.", "100(b − a)/a"),
        ("*bought for # and sold for #.*loss, to # decimal place.", "100(a − b)/a"),
        ("After a rise of #, a price is #. What was it?", "b/(1 + a)"),
        ("After a fall of #, a price is #. What was it?", "b/(1 − a)"),
        ("Increase # by #, then decrease the result by #.", "a(1 + b)(1 − c)"),
        ("Decrease # by #, then increase the result by #.", "a(1 − b)(1 + c)"),
    ])
}
