//! Whether a vault, a puzzle, a seal or a choice of perks has the signs and switches that it drives.

use super::{Fault, Report};
use crate::base::can_draw;
use crate::world::foes::Seal;
use crate::world::kit::{Sign, Switch};
use crate::world::prelude::*;
use crate::world::puzzles::{PerkChoice, Puzzle, Vault};
use rules::challenges::PuzzleKind;

/// The rarer characters that the maths is written with.
const SYMBOLS: &str = "▲●■−×÷√→✓✗₂";

/// What a field's nodes must have. Maths is a sign with all the symbols.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    Switch,
    Sign,
    Maths,
    SwitchAndMaths,
}

/// The switches that a node's scripts drive. Those need no targets of their own.
pub(super) fn driven_by(node: &Node) -> impl Iterator<Item = Handle<Node>> + '_ {
    let switches = node.try_get_scripts::<Puzzle>().flat_map(|it| it.switches.iter());
    switches.chain(node.try_get_scripts::<PerkChoice>().flat_map(|it| it.stands.iter())).copied()
}

pub(super) fn check(path: &str, graph: &Graph, report: &mut Report) {
    for node in graph.linear_iter().filter(|node| node.has_scripts_assigned()) {
        let mut fault = |field, problem: String| {
            report.faults.push(Fault::in_file(path, problem).at_node(node.name()).at_field(field));
        };

        let mut lists = Vec::new();
        for vault in node.try_get_scripts::<Vault>() {
            lists.push(("clues", vec![*vault.clues], Needs::Maths));
        }
        for puzzle in node.try_get_scripts::<Puzzle>() {
            let (has, needs) = (puzzle.switches.len(), PuzzleKind::from(*puzzle.kind).switches());
            if has != needs {
                fault(
                    "switches",
                    format!("has {has}, but a {} puzzle needs {needs}", puzzle.kind.as_ref()),
                );
            }
            lists.push(("board", vec![*puzzle.board], Needs::Maths));
            lists.push(("remark", vec![*puzzle.remark], Needs::Maths));
            lists.push(("switches", puzzle.switches.to_vec(), Needs::SwitchAndMaths));
        }
        for seal in node.try_get_scripts::<Seal>() {
            for (field, has) in [("plates", seal.plates.len()), ("rims", seal.rims.len())] {
                let needs = maths::question::PLATES;
                if has != needs {
                    fault(field, format!("has {has}, but a seal needs {needs}"));
                }
            }
            lists.push(("goal", vec![*seal.goal], Needs::Sign));
            lists.push(("line", vec![*seal.line], Needs::Maths));
            lists.push(("figure", vec![*seal.figure], Needs::Maths));
            lists.push(("remark", vec![*seal.remark], Needs::Maths));
            lists.push(("plates", seal.plates.to_vec(), Needs::Maths));
        }
        for choice in node.try_get_scripts::<PerkChoice>() {
            lists.push(("stands", choice.stands.to_vec(), Needs::Switch));
            for (field, signs) in [("names", &choice.names), ("descriptions", &choice.descriptions)]
            {
                if signs.len() != choice.stands.len() {
                    fault(
                        field,
                        format!(
                            "has {}, but there are {} stands",
                            signs.len(),
                            choice.stands.len()
                        ),
                    );
                }
                lists.push((field, signs.to_vec(), Needs::Sign));
            }
        }
        for (field, list, needs) in lists {
            let is_switch = matches!(needs, Needs::Switch | Needs::SwitchAndMaths);
            let shows_maths = matches!(needs, Needs::Maths | Needs::SwitchAndMaths);
            for (place, &handle) in list.iter().enumerate() {
                let Ok(part) = graph.try_get_node(handle) else { continue };
                let sign = graph.find_map(handle, &mut |it| it.try_get_script::<Sign>());
                let font = sign.filter(|_| shows_maths).map(|(_, sign)| sign.font());
                let problem = match font
                    .and_then(|font| SYMBOLS.chars().find(|&it| !can_draw(&font, it)))
                {
                    _ if list[..place].contains(&handle) => "is listed twice".into(),
                    _ if is_switch && !part.has_script::<Switch>() => "has no Switch script".into(),
                    _ if needs != Needs::Switch && sign.is_none() => {
                        "has no Sign at or below it".into()
                    }
                    Some(missing) => format!("has a Sign whose Font has no {missing}"),
                    None => continue,
                };
                fault(field, format!("{} {problem}", part.name()));
            }
        }
    }
}
