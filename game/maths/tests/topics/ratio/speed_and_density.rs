use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([speed, from, to]) = seen.pieces("Change # @ to @.") {
        return Some(units::convert(value(speed), from, to).into());
    }
    seen.by_formula(&[
        ("*# km *# hours.*speed, in km/h*", "a/b"),
        ("*# km/h *# hours.*, in km*", "ab"),
        ("*# km *# km/h.*, in hours*", "a/b"),
        ("*# g *# cm³.*density, in g/cm³*", "a/b"),
        ("*# g/cm³ *# cm³.*mass, in g*", "ab"),
        ("*# g *# g/cm³.*volume, in cm³*", "a/b"),
        ("*# km *# minutes.*speed, in km/h*", "60a/b"),
        ("*# km/h *# minutes.*, in km*", "ab/60"),
        ("*# km at # km/h, then # km at # km/h.*average speed*", "(a + c) ÷ (a/b + c/d)"),
    ])
}
