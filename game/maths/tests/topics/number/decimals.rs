use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    super::worked_out(seen).or_else(|| {
        seen.by_formula(&[
            ("*weigh # kg and # kg.*total*", "a + b"),
            ("*is # m long, and # m is cut off.*left?", "a − b"),
            ("A ticket costs #. What do # tickets cost?", "ab"),
            ("*cost # per kg.*cost of # kg?", "ab"),
            ("# friends share a bill of # equally.*each*", "b ÷ a"),
            ("*holds # litres. How many cups of # litres*", "a ÷ b"),
            ("*number: ? × @ = #", "b ÷ a"),
        ])
    })
}
