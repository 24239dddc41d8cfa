//! Changing the subject: one step, two, brackets and fractions, all letters, then roots.
//!
//! A formula is a chain of operations on its subject, and the answer undoes them from the last.

use crate::topics::parts::*;
use Operation::*;

pub const TOPIC: Row = Row::new("changing-the-subject", "Changing the subject", 9, ask);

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
