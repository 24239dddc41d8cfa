use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    super::extreme(seen).or_else(|| {
        seen.by_formula(&[
            ("*scores # out of #*as a percentage.", "100a/b"),
            ("*scores # out of #*as a decimal.", "a/b"),
            ("*#*as a percentage.", "100a"),
            ("*#*as a decimal.", "a"),
            ("*#*as a fraction*", "a"),
            ("*rises by #. What decimal do you multiply*", "1 + a"),
            ("*falls by #. What decimal do you multiply*", "1 − a"),
            ("*multiply by, to increase an amount by #?", "1 + a"),
            ("*multiply by, to decrease an amount by #?", "1 − a"),
        ])
    })
}
