//! The three games, and which of them is being played.

use crate::data::Need;
use crate::modes::{Mode, ModeName, Start};
use crate::screens::Binder;
use strum::IntoEnumIterator;

pub(super) struct Modes {
    /// In the order of [`ModeName`]. An export lacks a side mode until it is chosen.
    all: Vec<Option<Box<dyn Mode>>>,
    /// `None` at the title.
    pub active: Option<ModeName>,
    /// The mode to enter once its files have loaded.
    pub postponed: Option<(ModeName, Start)>,
}

impl Modes {
    pub fn bind(binder: &mut Binder) -> Self {
        let mut modes =
            Self { all: ModeName::iter().map(|_| None).collect(), active: None, postponed: None };
        let data = binder.data;
        ModeName::iter()
            .filter(|&name| !data.lacks(Need::Mode(name)))
            .for_each(|name| modes.add(name, binder));
        modes
    }

    pub fn add(&mut self, name: ModeName, binder: &mut Binder) {
        binder.owner = Some(name);
        self.all[name as usize] = Some(name.bind(binder));
        binder.owner = None;
    }

    pub fn named(&self, name: ModeName) -> Option<&(dyn Mode + 'static)> {
        self.all[name as usize].as_deref()
    }

    pub fn current(&self) -> Option<&(dyn Mode + 'static)> {
        self.named(self.active?)
    }

    pub fn current_mut(&mut self) -> Option<&mut (dyn Mode + 'static)> {
        self.all[self.active? as usize].as_deref_mut()
    }
}
