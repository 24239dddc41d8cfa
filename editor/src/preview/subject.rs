//! What the front tab has to do with a level.

use super::{camera::Eye, landmarks::Survey};
use crate::tab::Tab;
use backrooms::data::Loaded;
use backrooms::world::level::{Level, Theme};
use backrooms::world::{entities::Entity, kit::Room, prelude::*};
use fyroxed_base::{Editor, Message};

const LEVELS: &str = "data/catalogues/levels.rgs";
/// Seeds that are tried for one that has a room or an entity.
const TRIES: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub level: u32,
    pub seed: u64,
}

#[derive(Clone, Default)]
pub enum Subject {
    #[default]
    Unrelated,
    Levels,
    Theme(String),
    /// A room or an entity, which has a place on a level. With the first level that may draw it.
    Placed(String, Option<u32>),
    /// Anything else that a level may list, such as a rule.
    Listed(String),
}

impl Subject {
    pub fn of(tab: Tab) -> Self {
        let Some(path) = tab.path() else { return Self::Unrelated };
        let top = &tab.graph[tab.scene.scene_content_root];
        if path == LEVELS {
            Self::Levels
        } else if top.has_script::<Theme>() {
            Self::Theme(path)
        } else if let Some(entity) = top.try_get_script::<Entity>() {
            Self::Placed(path, Some(*entity.first_level))
        } else if top.has_script::<Room>() {
            Self::Placed(path, None)
        } else {
            Self::Listed(path)
        }
    }

    /// The path of a file that has nothing of its own to show there.
    pub fn in_viewport(&self) -> Option<&str> {
        match self {
            Self::Levels => Some(LEVELS),
            Self::Theme(path) => Some(path),
            _ => None,
        }
    }

    /// A change to the data may move it to another level.
    pub fn follows_its_level(&self) -> bool {
        matches!(self, Self::Placed(..))
    }

    /// The first level that has it, and from `seed` on, the first seed on which it has a place.
    pub fn choose(&self, data: &Loaded, seed: u64) -> Choice {
        let levels = (1..).zip(&data.content.levels);
        let mut listing =
            levels.filter(|(_, it)| self.is_in(&it.level, data)).map(|(number, _)| number);
        let Self::Placed(path, first_level) = self else {
            return Choice { level: listing.next().unwrap_or(1), seed };
        };
        let drawing =
            first_level.iter().flat_map(|&first| first.max(1)..=data.content.last_level());
        let levels = listing.take(2).chain(drawing.take(12));
        let mut choices = levels.flat_map(|level| {
            (0..TRIES).map(move |more| Choice { level, seed: seed.wrapping_add(more) })
        });
        let has_it = |&choice: &Choice| Survey::new(data, choice).is_ok_and(|it| it.has(path));
        choices.find(has_it).unwrap_or(Choice { level: 1, seed })
    }

    /// False for a theme that no level has.
    pub fn is_used(&self, data: &Loaded) -> bool {
        let mut levels = data.content.levels.iter();
        !matches!(self, Self::Theme(_)) || levels.any(|it| self.is_in(&it.level, data))
    }

    fn is_in(&self, level: &Level, data: &Loaded) -> bool {
        let (Self::Theme(path) | Self::Placed(path, _) | Self::Listed(path)) = self else {
            return false;
        };
        let lists = [&level.rooms, &level.rules, &level.extras, &level.own_entities];
        let mut files =
            lists.into_iter().flat_map(|it| it.iter()).chain([&*level.theme, &*level.newcomer]);
        let own = data.get(path);
        own.is_some() && files.any(|file| *file == own)
    }

    /// What the panel has to add about it.
    pub fn remark(&self, survey: &Survey) -> Option<&'static str> {
        let is_missing = matches!(self, Self::Placed(path, _) if !survey.has(path));
        is_missing.then_some("It is not here, so it plays in the showroom.")
    }

    /// That of the selected node, or of the first level that has the selected palette.
    pub fn selected_level(&self, tab: Tab) -> Option<u32> {
        let selected = tab.selected().next().filter(|_| matches!(self, Self::Levels))?.handle();
        let is_it = |(_, (node, level)): &(u32, (&Node, &Level))| {
            [node.handle(), *level.palette].contains(&selected)
        };
        Some((1..).zip(levels(tab)).find(is_it)?.0)
    }

    /// Brings the Inspector along, and gives the nearest level that there is.
    pub fn select_level(&self, level: u32, editor: &Editor) -> u32 {
        let tab = Tab::of(editor).filter(|_| matches!(self, Self::Levels));
        let Some((level, (node, _))) = tab.and_then(|tab| (1..=level).zip(levels(tab)).last())
        else {
            return level;
        };
        editor.message_sender.send(Message::SelectObject { handle: node.handle().into() });
        level
    }

    /// Those that start the game there. With none, the file is tried alone.
    pub fn arguments(
        &self,
        choice: Choice,
        survey: &Survey,
        eye: Option<Eye>,
    ) -> Option<Vec<String>> {
        let mut flags = vec![
            ("override-scene", self.in_viewport().unwrap_or(LEVELS).into()),
            ("level", choice.level.to_string()),
            ("seed", choice.seed.to_string()),
        ];
        match self {
            Self::Levels | Self::Theme(_) => {
                let Eye { at, yaw, pitch } = eye?;
                let parts = [at.x, at.y, at.z, yaw.to_degrees(), pitch.to_degrees()];
                flags.push(("at", parts.map(|part| format!("{part:.2}")).join(",")));
            }
            Self::Placed(path, _) => {
                flags.push(("beside", survey.has(path).then(|| path.clone())?))
            }
            Self::Listed(_) | Self::Unrelated => {}
        }
        Some(flags.into_iter().map(|(flag, value)| format!("--{flag}={value}")).collect())
    }
}

fn levels(tab: Tab<'_>) -> impl Iterator<Item = (&Node, &Level)> {
    tab.nodes().filter_map(|node| Some((node, node.try_get_script()?)))
}
