use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    super::worked_out(seen).or_else(|| {
        seen.by_formula(&[
            ("*has # *, and # of them are *. How many are*", "ab"),
            ("Increase # by # of itself.", "a(1 + b)"),
            ("Decrease # by # of itself.", "a(1 − b)"),
            ("*is # cm tall. Its height increases by # of that.*now*", "a(1 + b)"),
            ("*costs #. A sale takes # off the price. What is the sale price?", "a(1 − b)"),
            ("*and # of them are *. If # are *in all?", "b/a"),
            ("# of a number is #. What is the number?", "b/a"),
            ("*#*# of *# of the rest*left?", "a(1 − b)(1 − c)"),
            ("A sale takes # off*now costs #.*before?", "b/(1 − a)"),
            ("*decreased by # of itself, which leaves #. What was*", "b/(1 − a)"),
        ])
    })
}
