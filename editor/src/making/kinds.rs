//! What Game > New makes, and where each kind lives.

use super::{levels::Listed, project::Outcome};
use backrooms::world::level::{Level, Theme};
use backrooms::world::prelude::*;
use backrooms::world::{entities::Entity, items::Item, kit::Room, kit::Rule, perks::Perk};
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Entity,
    Weapon,
    Room,
    Perk,
    Rule,
    Theme,
    Level,
}

/// Every entity derives from it, but it has no body to be seen.
const BASE_ENTITY: &str = "data/prefabs/entities/base.rgs";

/// What a new thing starts as a copy of.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    File(PathBuf),
    Level(Listed),
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => out.write_str(&super::names::title_of(path)),
            Self::Level(level) => level.fmt(out),
        }
    }
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Entity, Self::Weapon, Self::Room, Self::Perk, Self::Rule, Self::Theme, Self::Level];

    pub fn folder(self) -> &'static Path {
        Path::new(match self {
            Self::Entity => "data/prefabs/entities",
            Self::Weapon => "data/prefabs/items",
            Self::Room => "data/prefabs/rooms",
            Self::Perk => "data/prefabs/perks",
            Self::Rule => "data/rules",
            Self::Theme => "data/themes",
            Self::Level => "data/catalogues",
        })
    }

    /// The other kinds are listed by the levels that have them.
    pub fn catalogue(self) -> Option<&'static Path> {
        match self {
            Self::Entity => Some("data/catalogues/entities.rgs".as_ref()),
            Self::Weapon => Some("data/catalogues/items.rgs".as_ref()),
            Self::Perk => Some("data/catalogues/perks.rgs".as_ref()),
            _ => None,
        }
    }

    /// How the form asks for a level, if it does.
    pub fn place_label(self) -> Option<&'static str> {
        match self {
            Self::Entity => Some("First level"),
            Self::Room | Self::Rule | Self::Theme => Some("Put it on"),
            _ => None,
        }
    }

    /// The source with least in it, which is offered first.
    fn plainest(self) -> &'static Path {
        Path::new(match self {
            Self::Entity => "data/prefabs/parts/mannequin.rgs",
            Self::Weapon => "data/prefabs/items/glock_19.rgs",
            Self::Room => "data/prefabs/rooms/empty.rgs",
            Self::Perk => "data/prefabs/perks/long_stride.rgs",
            Self::Rule => "data/rules/empty.rgs",
            Self::Theme | Self::Level => "data/themes/the_lobby.rgs",
        })
    }

    /// The prefabs in its folder.
    pub fn files(self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let mut files = Vec::from_iter(entries.map(|entry| entry.path()));
        files.retain(|path| path.extension().is_some_and(|it| it == "rgs"));
        files.sort();
        files
    }

    /// There is at least one.
    pub fn sources(self, levels: &[Listed]) -> Outcome<Vec<Source>> {
        if self == Self::Level {
            return Ok(levels.iter().cloned().map(Source::Level).collect());
        }
        let mut files = self.files();
        files.retain(|path| path != self.plainest() && path != Path::new(BASE_ENTITY));
        files.splice(..0, self.plainest().is_file().then(|| self.plainest().into()));
        match files.is_empty() {
            true => Err(format!("There is nothing in {} to start from.", self.folder().display())),
            false => Ok(files.into_iter().map(Source::File).collect()),
        }
    }

    /// The name that a node's script gives players. A theme has only its node's.
    pub fn name_on(self, node: &Node) -> Option<String> {
        match self {
            Self::Entity => Some(node.try_get_script::<Entity>()?.name.to_string()),
            Self::Weapon => Some(node.try_get_script::<Item>()?.name.to_string()),
            Self::Room => Some(node.try_get_script::<Room>()?.name.to_string()),
            Self::Perk => Some(node.try_get_script::<Perk>()?.name.to_string()),
            Self::Rule => Some(node.try_get_script::<Rule>()?.name.to_string()),
            Self::Theme => node.has_script::<Theme>().then(|| node.name_owned()),
            Self::Level => node.has_script::<Level>().then(|| node.name_owned()),
        }
    }

    pub fn rename(self, node: &mut Node, name: &str) {
        node.set_name(name);
        let field = match self {
            Self::Entity => node.try_get_script_mut::<Entity>().map(|it| &mut it.name),
            Self::Weapon => node.try_get_script_mut::<Item>().map(|it| &mut it.name),
            Self::Room => node.try_get_script_mut::<Room>().map(|it| &mut it.name),
            Self::Perk => node.try_get_script_mut::<Perk>().map(|it| &mut it.name),
            Self::Rule => node.try_get_script_mut::<Rule>().map(|it| &mut it.name),
            Self::Theme | Self::Level => None,
        };
        field.map(|field| field.set_value_and_mark_modified(name.into()));
    }

    /// The first node of this kind at or below `root`.
    pub fn find(self, graph: &Graph, root: Handle<Node>) -> Option<Handle<Node>> {
        graph.find(root, &mut |node| self.name_on(node).is_some()).map(|(handle, _)| handle)
    }
}
