use crate::frame::*;

/// Whether nothing more can be taken out of the bracket in a product such as `2x(3x + 4)`.
fn fully_factorised(product: &str) -> bool {
    let inside = &product[product.find('(').unwrap()..];
    let at = |x| evaluate(inside, &('a'..='z').map(|c| (c, whole(x))).collect::<Vec<_>>());
    let [constant, next] = [0, 1].map(|x| at(x).integer().unwrap());
    constant != 0 && (2..=constant.abs()).all(|k| constant % k != 0 || next % k != 0)
}

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([shown]) = seen.pieces("What is the best name for this? @") {
        let kinds = [("=", "equation"), ("<", "inequality"), ("+", "expression"), ("", "term")];
        let (_, name) = kinds.into_iter().find(|kind| shown.contains(kind.0))?;
        return Some(seen.the_choice(|choice| choice.ends_with(name)));
    }
    if let Some([whole]) = seen.pieces("*actorise*fully: @") {
        return Some(
            seen.the_choice(|choice| identical(choice, whole) && fully_factorised(choice)),
        );
    }
    let wanted = if let Some([a, b]) = seen.pieces("*lengths @ and @, are*total length?") {
        format!("{a} + {b}")
    } else if let Some([k, each]) = seen.pieces("Each of # boxes holds @ pencils.*in all?") {
        format!("{k}({each})")
    } else if let Some([j, a, k, b]) = seen.pieces("*# bags with @ sweets*# bags with @ in each.*")
    {
        format!("{j}({a}) + {k}({b})")
    } else if let Some([a, b]) = seen.pieces("A rectangular*sides of @ and @. What is its area?") {
        format!("({a})({b})")
    } else {
        let [verb, expression] = seen.pieces("@: @")?;
        ["Simplify", "Expand", "Expand and simplify"].contains(&verb).then(|| expression.into())?
    };
    Some(seen.the_choice(|choice| identical(choice, &wanted) && !choice.contains('(')))
}
