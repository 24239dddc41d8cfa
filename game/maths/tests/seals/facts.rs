use crate::calculator::{evaluate, identical, value};
use crate::real::{whole, Real};
use crate::solver::*;
use crate::{assert_fits, each_tier, numbers};
use maths::question::{Offer, Topic, Verdict, FACT_WIDTH};

/// Spaces the signs that a short line has squeezed.
fn spaced(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        match "+−".contains(c) && out.ends_with(|c: char| c.is_alphanumeric()) {
            true => out += &format!(" {c} "),
            false => out.push(c),
        }
    }
    out
}

/// `None` for a statement that this solver was not written for.
fn is_true(topic: &str, text: &str) -> Option<bool> {
    let (all, has) = (numbers(&spaced(text)), |words: &str| text.contains(words));
    let [one, two] = [1, 2].map(whole);
    let answer = text.rsplit(" = ").next().unwrap();
    Some(match (topic, &all[..]) {
        // The rules' calculator reads logarithms.
        ("logarithms" | "powers", _) if has("log") || has("ⁿ") => return None,
        ("number-lines", &[from, to, said]) => from + to == two * said,
        ("plotting-graphs", &[x, y, ..]) => evaluate(answer, &[('x', x)]) == y,
        ("calculator-percentages", &[by, said]) => {
            one + if has("Up") { by } else { -by } / whole(100) == said
        }
        ("bearings", &[out, back]) => (out - back).abs() == whole(180) && back < whole(360),
        ("reading-charts", &[some, all, said]) => some / all * whole(360) == said,
        ("two-way-tables", &[a, b, c, total]) => a + b + c == total,
        ("sample-spaces", &[a, b, said]) => a * b == said,
        ("sine", _) => (value(text.split(" = ").next()?) - value(answer)).float().abs() < 1e-9,
        ("order-of-operations", _) => holds(&text.replace('[', "(").replace(']', ")"), &[]),
        ("factors-and-primes", &[number, of]) => divides(of, number),
        ("factors-and-primes", &[a, b, said]) => {
            let hcf = (1..200).map(whole).rfind(|&it| divides(it, a) && divides(it, b))?;
            said == if has("HCF") { hcf } else { a * b / hcf }
        }
        ("rounding", &[number, to, said]) => match to.integer()? as i32 {
            places if has("d.p.") => number.places(places) == said,
            figures if has("s.f.") => number.figures(figures) == said,
            _ => number.places(-to.magnitude()) == said,
        },
        ("ratios", _) => {
            let part = |it: &str| if it.contains(' ') { measure(it) } else { value(it) };
            let parts = |side: &str| Vec::from_iter(side.split(" : ").map(part));
            is_in_proportion(&parts(text.split(" = ").next()?), &parts(answer))
        }
        ("units-and-scales", _) => measure(text.split(" = ").next()?) == measure(answer),
        ("proportion", &[count, cost, other, said]) => cost / count * other == said,
        ("speed-and-density", &[time, speed, far]) if has(" at ") => time * speed == far,
        ("speed-and-density", &[a, b, said]) => {
            a / b * if has("min") { whole(60) } else { one } == said
        }
        ("interest", &[years, rate, start, said]) => years * rate * start / whole(100) == said,
        ("polynomial-constant", [.., said]) => {
            evaluate(text.split(" ends").next()?, &[('x', whole(0))]) == *said
        }
        ("substitution", [a, ..]) => holds(text.split_once(", so ")?.1, &[('a', *a)]),
        ("linear-equation", _) => holds(text.split_once(", so ")?.0, &[('x', value(answer))]),
        ("expanding-and-factorising" | "factorising-quadratics", _) => {
            identical(&spaced(text.split(" = ").next()?), answer)
        }
        ("forming-expressions", [by, ..]) => {
            let than = text.split(" than ").nth(1)?.split(" = ").next()?;
            identical(&format!("{than} {} {by}", if has("less") { '−' } else { '+' }), answer)
        }
        ("sequences", [a, b, .., last, said]) => *b - *a == *said - *last,
        ("coordinates", &[x, y, far, said_x, said_y]) => {
            let far = if has("left") || has("down") { -far } else { far };
            [said_x, said_y]
                == if has("left") || has("right") { [x + far, y] } else { [x, y + far] }
        }
        ("straight-line-graphs", [.., said]) => {
            let at = |x| evaluate(&text[4..text.find(':').unwrap()], &[('x', whole(x))]);
            *said == if has("gradient") { at(1) - at(0) } else { at(0) }
        }
        ("equations-of-lines", &[x, y, m, c]) => m * x + c == y,
        ("changing-the-subject", _) => {
            text.split_once(", so ").map(|(a, b)| is_rearranged(a, b))?
        }
        ("inequalities", _) => {
            text.split_once(", so ").map(|(a, b)| solutions(a) == solutions(b))?
        }
        ("simultaneous-equations", &[sum, gap, x]) => sum + gap == two * x,
        ("quadratics", &[square, root]) if has("±") => root * root == square,
        ("quadratics", _) => text.split_once(": ").map(|(a, b)| solutions(a) == numbers(b))?,
        ("perimeter-and-area", &[a, b, said]) if has("Triangle") => a * b / two == said,
        ("perimeter-and-area", &[a, b, said]) => {
            said == if has("area") { a * b } else { two * (a + b) }
        }
        ("circles", &[radius, said]) => said == radius * if has("area") { radius } else { two },
        ("volume", &[a, b, c, said]) => a * b * c == said,
        ("angles-on-lines" | "angle-reasons", &[a, b]) => {
            a + b == whole(if has("full") { 360 } else { 180 })
        }
        ("angles-in-polygons", &[a, b, c]) => a + b + c == whole(180),
        ("angles-in-polygons", &[sides, said]) => (sides - two) * whole(180) == said,
        ("trigonometry", &[a, b, ..]) => {
            let named = ["opp hyp sin", "adj hyp cos", "opp adj tan"]
                .iter()
                .any(|it| it.split(' ').all(has));
            named && a / b == value(answer)
        }
        ("similar-shapes", &[a, b, c, d]) => a * d == b * c,
        ("transformations" | "drawing-transformations", &[x, y, .., said_x, said_y]) => {
            let images =
                [("x-axis", [x, -y]), ("y-axis", [-x, y]), ("180", [-x, -y]), ("y = x", [y, x])];
            images.iter().find(|it| has(it.0))?.1 == [said_x, said_y]
        }
        ("averages", &[a, b, c, said]) => {
            let mut sorted = [a, b, c];
            sorted.sort_by(|a, b| a.partial_cmp(b).unwrap());
            let mean = (a + b + c) / whole(3);
            said == if has("range") {
                sorted[2] - sorted[0]
            } else if has("mean") {
                mean
            } else {
                sorted[1]
            }
        }
        ("probability", &[red, blue, ..]) if has("red") => red / (red + blue) == value(answer),
        ("probability", all) => all.iter().copied().sum::<Real>() == one,
        ("venn-diagrams", &[a, b, both, said]) => a + b - both == said,
        _ => match text.split_once(", so ") {
            Some((equation, said)) => holds(equation, &[(said.chars().next()?, value(answer))]),
            None => holds(text, &[]),
        },
    })
}

#[test]
fn a_fact_is_true_with_its_answer_and_with_no_other() {
    each_tier(Topic::all(), |topic, tier, rng, draws| {
        for _ in 0..draws / 3 {
            let fact = topic.fact(tier, rng).unwrap();
            let (truth, lie) = (fact.key.value(), fact.falsehood(rng).unwrap());
            let mut stated = vec![(fact.stating(truth), true), (fact.stating(&lie), false)];
            stated.iter().for_each(|(text, _)| assert_fits(text, FACT_WIDTH, 1));
            for (label, verdict) in
                Offer::new(fact.clone(), 4, 12, rng).map_or(vec![], |it| it.labels)
            {
                stated.push(match &verdict {
                    Verdict::Wrong(given) => (fact.stating(given), false),
                    _ => (fact.stating(truth), true),
                });
                assert!(stated[stated.len() - 1].0.contains(&label));
            }
            for (text, is_so) in stated {
                assert_ne!(is_true(topic.id, &text), Some(!is_so), "{text}");
            }
        }
    });
}
