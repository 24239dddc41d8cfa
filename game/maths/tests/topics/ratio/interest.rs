use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([start, rate, years]) =
        seen.numbers("*#*falls by # each year.*worth after # years?")
    {
        return Some((start * (whole(1) - rate).pow(years.integer()? as i32)).into());
    }
    if let Some([start, rate, years]) = seen.numbers("*#*at # compound*the total after # years?") {
        return Some((start * (whole(1) + rate).pow(years.integer()? as i32)).into());
    }
    seen.by_formula(&[
        ("*#*at # simple interest per year. How much interest is earned in # year*", "abc"),
        ("*#*at # simple interest per year. What is the total after # years?", "a(1 + bc)"),
        ("*#*at # simple interest per year. After how many years is the total #?", "(c − a)/(ab)"),
        ("*#*earns # of simple interest in # years.*percentage rate per year?", "100b/(ac)"),
        ("*to # in # years, at # simple interest per year. How much was put in?", "a/(1 + bc)"),
    ])
}
