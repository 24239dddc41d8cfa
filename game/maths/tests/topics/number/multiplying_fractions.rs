use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    super::worked_out(seen).or_else(|| {
        seen.by_formula(&[
            ("One lap*is # km. How many km are # laps?*", "ab"),
            ("*take up # of a garden, and # of that part is*fraction of the garden*", "ab"),
            ("*is # m long. How many pieces of # m*", "a/b"),
            ("*is # m by # m. What is its area*", "ab"),
            ("A tap drips # litres in # hours.*per hour?*", "a/b"),
        ])
    })
}
