//! The maze, and the things that stand in it.

mod ambience;
mod building;
mod chest;
mod exit;
mod features;
mod flicker;
mod folding;
mod look;
mod maze;
mod population;
mod postponing;
mod prefab_cache;
mod repainting;
mod scenery;
mod sealed_locks;
mod site;
mod sites;
mod stamp;
mod tables;
mod theme;

pub use crate::drawing::Palette;
pub(crate) use ambience::{start_loop, Ambience};
pub use building::LockStamps;
pub use chest::Chest;
pub use exit::Exit;
pub use flicker::Flicker;
pub(crate) use folding::fold;
pub use look::{Look, Stamps};
pub(crate) use maze::hiding_places;
pub use maze::{Maze, Platform};
pub use population::spawn_entity;
pub use postponing::each_file;
pub(crate) use repainting::repaint;
pub use scenery::Scenery;
pub(crate) use scenery::SettlingBody;
pub(crate) use site::{backed, clear_site, spawn_player, CHEST_GAP, GRAVITY};
pub use sites::{Site, Sites};
pub use stamp::Stamp;
pub use tables::{Catalogue, Level};
pub use theme::Theme;
pub(crate) use {
    features::Features, features::Pieces, postponing::Postponing, postponing::PutOff,
    stamp::is_fixed,
};
