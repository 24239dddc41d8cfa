use crate::frame::*;

/// What an instruction such as `add 3` makes of `so_far`.
fn apply(so_far: String, instruction: &str) -> Option<String> {
    let (verb, number) = instruction.rsplit_once(' ')?;
    let signs = [("add", '+'), ("subtract", '−'), ("multiply by", '×'), ("divide by", '÷')];
    Some(format!("({so_far}) {} {number}", signs.iter().find(|sign| sign.0 == verb)?.1))
}

fn expression(seen: &Seen) -> Option<String> {
    let phrases = [("more than", '+'), ("less than", '−'), ("lots of", '×'), ("divided by", '÷')];
    for (words, sign) in phrases {
        if let Some([a, b]) = seen.pieces(&format!("Write an expression for: @ {words} @")) {
            return Some(if words.ends_with("than") {
                format!("{b} {sign} {a}")
            } else {
                format!("{a} {sign} {b}")
            });
        }
    }
    if let Some([x, first, second]) = seen.pieces("Start with @, @, then @. Write*result.") {
        return apply(apply(x.into(), first)?, second);
    }
    if let Some([x, y, a, b]) = seen.pieces("*costs ¤@ and*costs ¤@. Write*cost of #*and #*") {
        return Some(format!("{a} × {x} + {b} × {y}"));
    }
    if let Some([x, y, a, b, paid]) =
        seen.pieces("*costs ¤@ and*costs ¤@. You buy #*and #*change from #.")
    {
        return Some(format!("{paid} − ({a} × {x} + {b} × {y})"));
    }
    let [x, extra, asked] = seen.pieces("A rectangle has width @. Its length is #*for its @.")?;
    let times = 1 + i32::from(seen.says("twice")) + 2 * i32::from(seen.says("three times"));
    let length = format!("({times} × {x} {} {extra})", if seen.says("less") { '−' } else { '+' });
    Some(if asked == "area" {
        format!("{x} × {length}")
    } else {
        format!("2 × ({x} + {length})")
    })
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    let Some([adult, child, total]) = seen.numbers("An adult*# and a child's #.*x adults*#.*")
    else {
        let wanted = expression(seen)?;
        return Some(seen.the_choice(|answer| identical(answer, &wanted)));
    };
    // Whether a cost just under, at and just over the total will do.
    let allowed = [
        ("exactly", [false, true, false]),
        ("less than", [true, false, false]),
        ("at most", [true, true, false]),
        ("more than", [false, false, true]),
        ("at least", [false, true, true]),
    ];
    let (_, allowed) = allowed.into_iter().find(|(words, _)| seen.says(words))?;
    let mut cases = Vec::new();
    for x in [0, 3, 100].map(whole) {
        for (over, fits) in (-1..).zip(allowed) {
            let y = (total + whole(over) / whole(100) - adult * x) / child;
            cases.push((vec![('x', x), ('y', y)], fits));
        }
    }
    Some(seen.the_formula(cases))
}
