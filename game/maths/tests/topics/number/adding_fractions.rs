use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    super::worked_out(seen).or_else(|| {
        seen.by_formula(&[
            ("A path runs # km*then # km*How long is the path*", "a + b"),
            ("A bag holds # kg*and # kg is used.*left?*", "a − b"),
            ("*has # litres*# litres are poured in, then # litres are used.*left?*", "a + b − c"),
        ])
    })
}
