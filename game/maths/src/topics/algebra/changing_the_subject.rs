//! Changing the subject: one step, two, brackets and fractions, all letters, then roots.
//!
//! A formula is a chain of operations on its subject, and the answer undoes them from the last.

use crate::topics::parts::*;
use Operation::*;

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Get x alone", make: seal }),
    fact: Some(fact),
    ..Row::new("changing-the-subject", "Changing the subject", 9, ask)
};

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Square,
    Root,
}

/// An operation, and the number or letter that it uses.
type Link<'a> = (Operation, &'a str);

impl Operation {
    fn inverse(self) -> Self {
        match self {
            Add => Subtract,
            Subtract => Add,
            Multiply => Divide,
            Divide => Multiply,
            Square => Root,
            Root => Square,
        }
    }

    fn instruction(self, by: &str) -> String {
        match self {
            Add => undo(-1, by),
            Subtract => undo(1, by),
            Multiply => text!("Multiply both sides by {by}"),
            Divide => text!("Divide both sides by {by}"),
            Square => "Square both sides".into(),
            Root => "Take the square root of both sides".into(),
        }
    }
}

/// Writes what `chain` makes of a letter, with only the brackets that it needs.
fn written(letter: &str, chain: &[Link]) -> String {
    let Some((&(operation, by), before)) = chain.split_last() else { return letter.into() };
    let inside = written(letter, before);
    let bare = matches!(
        (before.last().map(|link| link.0), operation),
        (None, _)
            | (_, Add | Subtract)
            | (Some(Square | Root), Multiply)
            | (Some(Square | Multiply), Divide)
    );
    let inside = if bare { inside } else { text!("({inside})") };
    match operation {
        Add => text!("{inside} + {by}"),
        Subtract => text!("{inside} − {by}"),
        Multiply => text!("{by}{inside}"),
        Divide => text!("{inside}/{by}"),
        Square => text!("{inside}²"),
        Root => text!("√{inside}"),
    }
}

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let numbers = rng.distinct::<3>(2, 12).map(num);
    let mut by = [0, 1, 2].map(|i| numbers[i].as_str());
    let (about, letters, operations): (_, _, &[Operation]) = if rng.situation() {
        match tier {
            1 => ("The cost of n tickets is C. ", ["C", "n"], &[Multiply]),
            2 => ("The fare for a taxi ride of d km is F. ", ["F", "d"], &[Multiply, Add]),
            3 => ("A group's bill is B when each meal costs m. ", ["B", "m"], &[Add, Multiply]),
            4 => {
                by[0] = "a";
                by[1] = rng.one_of(&["u", by[1]]);
                ("A train's speed after t seconds is v. ", ["v", "t"], &[Multiply, Add])
            }
            _ => ("A ball rolls d metres in t seconds. ", ["d", "t"], &[Square, Multiply]),
        }
    } else {
        let chains: &[&[Operation]] = match tier {
            1 => &[&[Add], &[Subtract], &[Multiply], &[Divide]],
            2 => &[&[Multiply, Add], &[Multiply, Subtract]],
            3 => &[&[Add, Multiply], &[Subtract, Divide], &[Divide, Add], &[Add, Divide]],
            4 => &[&[Multiply, Subtract, Divide], &[Multiply, Add, Divide], &[Divide, Subtract]],
            _ => &[&[Square, Multiply, Add], &[Square, Subtract], &[Add, Root], &[Root, Multiply]],
        };
        if tier == 4 {
            by = [rng.one_of(&["a", "k", by[0]]), "b", rng.one_of(&["c", by[2]])];
        }
        ("", rng.one_of(&[["y", "x"], ["p", "q"], ["w", "z"], ["v", "r"]]), rng.one_of(chains))
    };
    let [old, new] = letters;
    let chain: Vec<Link> = operations.iter().copied().zip(by).collect();
    let undone: Vec<Link> =
        chain.iter().rev().map(|&(operation, by)| (operation.inverse(), by)).collect();
    let choice = |chain: &[Link]| text!("{new} = {}", written(old, chain));
    step!(work, "Undo what is done to {new}, starting with the last thing.");
    for (done, &(operation, by)) in undone.iter().enumerate() {
        let sides =
            (written(old, &undone[..=done]), written(new, &chain[..chain.len() - 1 - done]));
        step!(work, "{}: {} = {}", operation.instruction(by), sides.0, sides.1);
        let mut repeated = undone.clone();
        repeated[done].0 = operation.inverse();
        work.slip(
            choice(&repeated),
            "That repeats an operation, but its inverse is needed to undo it.",
        );
    }
    step!(work, "Swap the sides: {}", choice(&undone));
    if let [(operation, by)] = undone[..] {
        let other = if matches!(operation, Add | Subtract) { Divide } else { Subtract };
        work.slip(choice(&[(other, by)]), "That uses the inverse of a different operation.");
    } else {
        let mut swapped = undone.clone();
        swapped.swap(0, 1);
        work.slip(
            choice(&swapped),
            "That undoes the operations in the wrong order: the last is undone first.",
        );
    }
    let positive = if operations.contains(&Square) {
        text!(", where {new} is positive")
    } else {
        String::new()
    };
    (
        text!("{about}Make {new} the subject{positive}:\n{old} = {}", written(new, &chain)),
        Key::algebra(&choice(&undone), Form::Subject),
    )
}

/// What is done to x: a sign or a word as a plate has it, and with what.
type Deed = (&'static str, String);

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let [first, second] = match tier {
        4 => [rng.one_of(&["a", "k", "m"]), rng.one_of(&["b", "c", "d"])].map(String::from),
        _ => rng.distinct(2, 9).map(num),
    };
    let shift = (if tier == 1 { "+" } else { rng.one_of(&["+", "−"]) }, second);
    let scale = (if tier < 3 { "×" } else { rng.one_of(&["×", "÷"]) }, first);
    let deeds = match tier {
        5 => vec![(rng.one_of(&["square", "√"]), String::new()), scale, shift],
        3 | 4 if rng.coin() => vec![shift, scale],
        _ => vec![scale, shift],
    };
    undo_last("y", &deeds, rng)
}

fn opposite((sign, with): &Deed) -> Deed {
    let signs = ["+", "−", "×", "÷", "square", "√"];
    (signs[signs.iter().position(|it| it == sign).unwrap_or(0) ^ 1], with.clone())
}

fn done_to(side: &str, (sign, with): &Deed) -> String {
    let is_sum = side.contains(' ') && !(side.ends_with(')') || side.contains(")/"));
    let held = |needs: bool| if needs { format!("({side})") } else { side.into() };
    match *sign {
        "×" => format!("{with}{}", held(is_sum)),
        "÷" => format!("{}/{with}", held(is_sum || side.contains('√'))),
        "square" => held(side.len() > 1) + "²",
        "√" => format!("√{}", held(side.len() > 1)),
        sign => format!("{side} {sign} {with}"),
    }
}

/// `left` equals x with `deeds` done to it.
fn undo_last(left: &str, deeds: &[Deed], rng: &mut Stream) -> Step {
    let Some((last, inner)) = deeds.split_last() else {
        return Step::solved(format!("x = {left}"));
    };
    let side = deeds.iter().fold("x".to_owned(), |side, deed| done_to(&side, deed));
    let label = |(sign, with): &Deed| format!("{sign}{with}");
    let right =
        vec![(label(&opposite(last)), undo_last(&done_to(left, &opposite(last)), inner, rng))];
    // Clearing a factor first is valid too, though untidy, so that is never a wrong plate.
    let is_valid =
        |deed: &Deed| inner.iter().any(|it| "×÷".contains(it.0) && opposite(it) == *deed);
    let withs = deeds.iter().map(|deed| deed.1.as_str()).filter(|with| !with.is_empty());
    let withs = withs.chain(last.1.is_empty().then_some("2"));
    let others = withs.flat_map(|with| ["+", "−", "×", "÷"].map(|sign| (sign, with.to_owned())));
    let wrong = [last.clone()].into_iter().chain(others).filter(|deed| !is_valid(deed));
    let why = format!("The last thing done to x is {}.", label(last));
    Step::new(format!("{left} = {side}"), right, wrong.map(|deed| (label(&deed), why.clone())), rng)
}

fn fact(_: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let deed = (rng.one_of(&["+", "−", "×", "÷"]), num(rng.int(2, 9)));
    for sign in ["+", "−", "×", "÷"] {
        work.slip(done_to("y", &(sign, deed.1.clone())), "That does not undo what was done to x.");
    }
    let answer = done_to("y", &opposite(&deed));
    (format!("y = {}, so x = ?", done_to("x", &deed)), Key::algebra(&answer, Form::Any))
}
