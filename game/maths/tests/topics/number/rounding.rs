use crate::frame::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let nearest = |number: Real, unit: Real| (number / unit).places(0) * unit;
    if let Some([unit, rounded]) = seen.numbers("*o the nearest #*is #*error interval for x?") {
        // Every twentieth of a unit nearby is inside the interval just if it rounds as stated.
        let nearby = (-22..=22).map(|step| rounded + unit * whole(step) / whole(20));
        let nearby: Vec<_> = nearby.map(|x| (x, nearest(x, unit) == rounded)).collect();
        let fits = |choice: &str| nearby.iter().all(|&(x, is)| holds(choice, &[('x', x)]) == is);
        return Some(seen.the_choice(fits).with('x', rounded));
    }
    if let Some([number, unit]) = seen.numbers("*#*to the nearest #.") {
        return Some(nearest(number, unit).into());
    }
    if let Some([root]) = seen.numbers("Between which two whole numbers is @?") {
        return Some(
            seen.the_choice(|choice| list(choice) == [root.floor(), root.floor() + whole(1)]),
        );
    }
    if seen.says("Round each number to one significant figure") {
        let rough = |number: Real| number.figures(1);
        if let Some([a, b, c]) = seen.numbers("*: (# × #)/#") {
            return Some((rough(a) * rough(b) / rough(c)).into());
        }
        let [tickets, price] = seen.numbers("*sells # tickets at # each.*takings.")?;
        return Some((rough(tickets) * rough(price)).into());
    }
    // The frame does the rounding that these ask for.
    seen.by_formula(&[("*#*to the nearest whole number.", "a"), ("*#*to # *", "a")])
}
