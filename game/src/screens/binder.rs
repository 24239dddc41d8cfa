//! Opening a layout file, and finding its widgets by name.

use super::layouts::{Layout, Layouts};
use super::{can_draw, Screen, Widget};
use crate::data::{Fault, Loaded};
use crate::modes::ModeName;
use crate::prelude::*;
use fyrox::gui::{
    button::{Button, ButtonMessage},
    image::Image,
    message::UiMessage,
    text::Text,
    UiNode, UserInterface,
};

pub struct Binder<'a> {
    pub ui: &'a mut UserInterface,
    pub data: &'a Loaded,
    /// The mode whose layouts are being opened.
    pub(crate) owner: Option<ModeName>,
    /// The layout that was opened last.
    file: String,
    root: Widget,
    layouts: Layouts,
    /// Any of these stops the game from starting, and is printed by `backrooms check`.
    pub faults: Vec<Fault>,
}

impl<'a> Binder<'a> {
    pub fn new(ui: &'a mut UserInterface, data: &'a Loaded) -> Self {
        let (owner, file, root, layouts, faults) = Default::default();
        Self { ui, data, owner, file, root, layouts, faults }
    }

    /// Copies `data/ui/<name>.ui` into the game's UI, over those opened before it. It is scaled to
    /// the window, and shown while one of `screens` is up.
    pub fn open(&mut self, name: &str, screens: &'static [Screen]) -> Widget {
        self.add(name, Some(screens), true)
    }

    /// Like [`Binder::open`], for a layout that its mode scales.
    pub fn open_unscaled(&mut self, name: &str, screens: &'static [Screen]) -> Widget {
        self.add(name, Some(screens), false)
    }

    /// Like [`Binder::open`], for a layout that is always shown.
    pub(super) fn open_over_all(&mut self, name: &str) {
        self.add(name, None, true);
    }

    fn add(&mut self, name: &str, screens: Option<&'static [Screen]>, scaled: bool) -> Widget {
        self.file = format!("data/ui/{name}.ui");
        self.root = Handle::NONE;
        let Some(layout) = self.data.get::<UserInterface>(&self.file) else {
            self.faults.push(Fault::in_file(&self.file, "is missing"));
            return Handle::NONE;
        };
        let layout = layout.data_ref();
        let root = layout.copy_node_to(layout.root(), self.ui, &mut |_, _, _| {}).0;
        self.ui[root].clip_to_bounds.set_value_silent(false);
        self.layouts.all.push(Layout { root, owner: self.owner, screens, scaled });
        for (handle, widget) in self.ui.traverse_iter(root) {
            let Some(text) = widget.cast::<Text>() else { continue };
            let problem = missing_glyph(text, &text.text());
            self.faults
                .extend(problem.map(|p| Fault::in_file(&self.file, p).at_node(widget.name())));
            self.layouts.hints.extend(text.text().contains('{').then(|| (handle, text.text())));
        }
        self.root = root;
        root
    }

    pub fn any(&mut self, name: &str) -> Widget {
        self.find(self.root, name, "widget", |_| true)
    }

    pub fn text(&mut self, name: &str) -> Widget {
        self.of_type::<Text>(self.root, name)
    }

    pub fn image(&mut self, name: &str) -> Widget {
        self.of_type::<Image>(self.root, name)
    }

    pub fn named<T: fyrox::gui::Control>(&mut self, name: &str) -> Widget {
        self.of_type::<T>(self.root, name)
    }

    pub fn of_type<T: fyrox::gui::Control>(&mut self, within: Widget, name: &str) -> Widget {
        let kind = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
        self.find(within, name, kind, |widget| widget.cast::<T>().is_some())
    }

    fn find(
        &mut self,
        within: Widget,
        name: &str,
        kind: &str,
        fits: impl Fn(&UiNode) -> bool,
    ) -> Widget {
        let found = self.ui.find(within, &mut |widget| widget.name() == name && fits(widget));
        // If `within` is missing too, that has been reported already.
        if found.is_none() && within.is_some() {
            let problem = format!("the game needs a {kind} of this name");
            self.faults.push(Fault::in_file(&self.file, problem).at_node(name));
        }
        found.map_or(Handle::NONE, |(widget, _)| widget)
    }

    /// Checks that the font of `sample` can draw the names and descriptions in the prefabs.
    pub fn check_names(&mut self, sample: Widget) {
        let content = &self.data.content;
        let items =
            content.items.iter().map(|e| (&e.prefab, &*e.script.name, &*e.script.description));
        let entities =
            content.entities.iter().map(|e| (&e.prefab, &*e.script.name, &*e.script.description));
        let levels =
            content.levels.iter().map(|level| (&*content.maze.levels, &level.name, &level.name));
        let Ok(sample) = self.ui.try_get_of_type::<Text>(sample) else { return };
        for (prefab, name, description) in items.chain(entities).chain(levels) {
            let file = prefab.as_ref().and_then(|prefab| self.data.path_of(prefab.as_ref()));
            let file = file.map(|path| path.display().to_string()).unwrap_or_default();
            let problem = missing_glyph(sample, &format!("{name}{description}"));
            self.faults.extend(problem.map(|problem| Fault::in_file(file, problem).at_node(name)));
        }
    }

    pub fn finish(mut self) -> Result<Layouts, Vec<Fault>> {
        self.faults.sort();
        self.faults.dedup();
        if self.faults.is_empty() {
            Ok(self.layouts)
        } else {
            Err(self.faults)
        }
    }
}

fn missing_glyph(widget: &Text, text: &str) -> Option<String> {
    let missing = text.chars().find(|&character| !can_draw(&widget.font(), character))?;
    Some(format!("the font cannot draw {missing:?}"))
}

/// Buttons, each with what it asks for.
pub struct Buttons<C>(Vec<(Widget, C)>);

impl<C> Default for Buttons<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C: Copy> Buttons<C> {
    /// Finds a button in the layout that was opened last.
    pub fn add(&mut self, binder: &mut Binder, name: &str, command: C) -> Widget {
        self.add_within(binder, binder.root, name, command)
    }

    pub fn add_within(
        &mut self,
        binder: &mut Binder,
        within: Widget,
        name: &str,
        command: C,
    ) -> Widget {
        let button = binder.of_type::<Button>(within, name);
        self.0.push((button, command));
        button
    }

    pub fn clicked(&self, message: &UiMessage) -> Option<C> {
        let found = self.0.iter().find(|(own, _)| *own == message.destination());
        found.filter(|_| matches!(message.data(), Some(ButtonMessage::Click))).map(|&(_, c)| c)
    }
}
