//! The table of levels: which there are, and what New adds to it.

use super::commands::{add, change_script};
use super::kinds::Kind;
use super::names::stem_of;
use super::project::{in_tab, load, Outcome, Project};
use backrooms::world::{level::Level, prelude::*};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use fyroxed_base::{command::Command, Editor};
use std::{fmt, path::Path};

pub const TABLE: &str = "data/catalogues/levels.rgs";

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub number: u32,
    pub name: String,
}

impl fmt::Display for Listed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Level {}: {}", self.number, self.name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    On(Listed),
    /// After the last, as a copy of this one.
    NewLevel(Listed),
    Nowhere,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::On(level) => level.fmt(out),
            Self::NewLevel(_) => out.write_str("A new last level"),
            Self::Nowhere => out.write_str("No level yet"),
        }
    }
}

impl Place {
    /// A theme takes the place of a level's own, so a new level is offered first.
    pub fn all(kind: Kind, levels: &[Listed]) -> Vec<Self> {
        let new = levels.first().filter(|_| kind == Kind::Theme).cloned().map(Self::NewLevel);
        let none = (kind != Kind::Entity).then_some(Self::Nowhere);
        new.into_iter().chain(levels.iter().cloned().map(Self::On)).chain(none).collect()
    }
}

/// In the game's order.
fn nodes(graph: &Graph, from: Handle<Node>) -> Vec<Handle<Node>> {
    let levels = crate::tab::in_order(graph, from).filter(|node| node.has_script::<Level>());
    levels.map(|node| node.handle()).collect()
}

/// As the table's tab has them, if it is open. There is at least one.
pub fn names(editor: &Editor) -> Outcome<Vec<Listed>> {
    let list = |graph: &Graph, root| {
        let listed =
            |(number, node): (_, Handle<Node>)| Listed { number, name: graph[node].name_owned() };
        Vec::from_iter((1..).zip(nodes(graph, root)).map(listed))
    };
    let levels = match in_tab(editor, TABLE.as_ref()) {
        Some((scene, root)) => list(&editor.engine.scenes[scene].graph, root),
        None => load(editor, TABLE.as_ref()).map(|it| list(&it.graph, it.graph.root()))?,
    };
    Some(levels).filter(|it| !it.is_empty()).ok_or(format!("{TABLE} has no level."))
}

/// By its name, as a tab with unsaved changes may have it in another place. Of namesakes, the
/// nearest to its number.
fn find(graph: &Graph, root: Handle<Node>, level: &Listed) -> Outcome<Handle<Node>> {
    let all = (1u32..).zip(nodes(graph, root)).filter(|&(_, it)| graph[it].name() == level.name);
    let nearest = all.min_by_key(|(number, _)| number.abs_diff(level.number));
    nearest.map(|(_, node)| node).ok_or(format!("{TABLE} has no level called {}.", level.name))
}

pub fn last(graph: &Graph, root: Handle<Node>) -> Option<Handle<Node>> {
    nodes(graph, root).pop()
}

/// Adds a copy of a level after the last.
pub fn append(
    name: &str,
    source: &Listed,
    change: impl Fn(&mut Level),
    project: &mut Project,
) -> Outcome {
    let all = names(project.editor)?;
    if let Some(namesake) = all.iter().find(|it| stem_of(&it.name) == stem_of(name)) {
        let Listed { number, name } = namesake;
        return Err(format!("Level {number} is called {name} already. Choose another name."));
    }
    project.say(format!("{name} is level {}.", all.len() + 1));
    project.edit(Path::new(TABLE), &format!("Add {name}"), |graph, root| {
        let source = find(graph, root, source)?;
        let mut level = graph[source].try_get_script::<Level>().cloned().unwrap_or_default();
        // A type is brought in once.
        *level.newcomer = None;
        change(&mut level);
        let parent =
            last(graph, root).filter(|&it| it != root).map_or(root, |it| graph[it].parent());
        let node = PivotBuilder::new(BaseBuilder::new().with_name(name).with_script(level));
        let node = node.build(graph).to_base();
        Ok(add(graph, node, parent))
    })
}

/// Gives a level a room, a rule or a theme.
pub fn put(
    (kind, name, file): (Kind, &str, &ModelResource),
    place: &Place,
    project: &mut Project,
) -> Outcome {
    let give = |level: &mut Level| match kind {
        Kind::Room => level.rooms.push(Some(file.clone())),
        Kind::Rule => level.rules.push(Some(file.clone())),
        _ => *level.theme = Some(file.clone()),
    };
    match place {
        Place::On(level) => {
            project.say(format!("It is on level {}, {}.", level.number, level.name));
            let change = |graph: &mut Graph, root| -> Outcome<Command> {
                change_script(graph, find(graph, root, level)?, give).ok_or_else(String::new)
            };
            project.edit(Path::new(TABLE), &format!("Add {name}"), change)
        }
        Place::NewLevel(source) => append(name, source, give, project),
        Place::Nowhere => {
            project.say(format!("No level has it yet: give it to one in {TABLE}."));
            Ok(())
        }
    }
}
