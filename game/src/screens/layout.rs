//! Opening a layout file, finding its widgets by name, and changing them cheaply.

use super::{Command, Screen};
use crate::data::{Fault, Loaded};
use crate::prelude::*;
use fyrox::gui::{
    brush::Brush,
    button::Button,
    image::{Image, ImageMessage},
    text::{Text, TextMessage},
    widget::WidgetMessage,
    UiNode, UserInterface,
};

pub type Widget = Handle<UiNode>;
type Bound = (Vec<(Screen, Widget)>, Vec<(Widget, Command)>);

pub const GOOD: Color = Color::opaque(110, 225, 120);
pub const BAD: Color = Color::opaque(255, 85, 70);
pub const PLAIN: Color = Color::opaque(226, 210, 140);

pub struct Binder<'a> {
    pub ui: &'a mut UserInterface,
    data: &'a Loaded,
    /// The layout that was opened last.
    file: String,
    root: Widget,
    roots: Vec<(Screen, Widget)>,
    buttons: Vec<(Widget, Command)>,
    faults: Vec<Fault>,
}

impl<'a> Binder<'a> {
    pub fn new(ui: &'a mut UserInterface, data: &'a Loaded) -> Self {
        let (file, root) = Default::default();
        Self { ui, data, file, root, roots: vec![], buttons: vec![], faults: vec![] }
    }

    /// Copies a layout into the game's UI, over those opened before it.
    pub fn open(&mut self, screen: Screen, name: &str) {
        self.file = format!("data/ui/{name}.ui");
        self.root = Handle::NONE;
        let Some(layout) = self.data.layout(&self.file) else {
            return self.faults.push(Fault::in_file(&self.file, "is missing"));
        };
        let layout = layout.data_ref();
        self.root = layout.copy_node_to(layout.root(), self.ui, &mut |_, _, _| {}).0;
        self.ui[self.root].clip_to_bounds.set_value_silent(false);
        self.roots.push((screen, self.root));
        for (_, widget) in self.ui.traverse_iter(self.root) {
            let text = widget.cast::<Text>();
            let problem = text.and_then(|text| missing_glyph(text, &text.text()));
            self.faults
                .extend(problem.map(|p| Fault::in_file(&self.file, p).at_node(widget.name())));
        }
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

    pub fn button(&mut self, name: &str, command: Command) -> Widget {
        let button = self.named::<Button>(name);
        self.buttons.push((button, command));
        button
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

    /// Also checks that the font of `sample` can draw the names and descriptions in the prefabs.
    pub fn finish(mut self, sample: Widget) -> Result<Bound, Vec<Fault>> {
        let content = &self.data.content;
        let items =
            content.items.iter().map(|e| (&e.prefab, &*e.script.name, &*e.script.description));
        let entities =
            content.entities.iter().map(|e| (&e.prefab, &*e.script.name, &*e.script.description));
        let levels =
            content.levels.iter().map(|level| (&*content.maze.levels, &level.name, &level.name));
        if let Ok(sample) = self.ui.try_get_of_type::<Text>(sample) {
            for (prefab, name, description) in items.chain(entities).chain(levels) {
                let file = prefab.as_ref().and_then(|prefab| self.data.path_of(prefab.as_ref()));
                let file = file.map(|path| path.display().to_string()).unwrap_or_default();
                let problem = missing_glyph(sample, &format!("{name}{description}"));
                self.faults
                    .extend(problem.map(|problem| Fault::in_file(file, problem).at_node(name)));
            }
        }
        if self.faults.is_empty() {
            Ok((self.roots, self.buttons))
        } else {
            Err(self.faults)
        }
    }
}

fn missing_glyph(widget: &Text, text: &str) -> Option<String> {
    let font = widget.font();
    let font = font.state();
    let glyphs = font.data_ref()?.inner.as_ref()?;
    let missing = text.chars().find(|&c| !c.is_control() && !glyphs.has_glyph(c))?;
    Some(format!("the font cannot draw {missing:?}"))
}

/// Each of these sends its message only if something changes, since a change costs a new layout.
pub trait Show {
    fn show(&self, widget: Widget, shown: bool);
    fn write(&self, widget: Widget, text: &str);
    fn ink(&self, widget: Widget, colour: Color);
    fn picture(&self, widget: Widget, texture: &Option<TextureResource>);
    /// Shows an image at an opacity from 0 to 1, or hides it at 0.
    fn fade(&self, widget: Widget, opacity: f32);
    /// Makes a widget this share of its parent's width.
    fn fill(&self, widget: Widget, share: f32);
}

impl Show for UserInterface {
    fn show(&self, widget: Widget, shown: bool) {
        if self[widget].visibility() != shown {
            self.send(widget, WidgetMessage::Visibility(shown));
        }
    }

    fn write(&self, widget: Widget, text: &str) {
        if self[widget].cast::<Text>().is_some_and(|shown| shown.text() != text) {
            self.send(widget, TextMessage::Text(text.into()));
        }
    }

    fn ink(&self, widget: Widget, colour: Color) {
        if self[widget].foreground() != Brush::Solid(colour) {
            self.send(widget, WidgetMessage::Foreground(Brush::Solid(colour).into()));
        }
    }

    fn picture(&self, widget: Widget, texture: &Option<TextureResource>) {
        self.show(widget, texture.is_some());
        if self[widget].cast::<Image>().is_some_and(|image| *image.texture != *texture) {
            self.send(widget, ImageMessage::Texture(texture.clone()));
        }
    }

    fn fade(&self, widget: Widget, opacity: f32) {
        self.show(widget, opacity > 0.0);
        let alpha = (opacity * 255.0) as u8;
        match self[widget].background() {
            Brush::Solid(colour) if colour.a != alpha => {
                self.send(
                    widget,
                    WidgetMessage::Background(Brush::Solid(colour.with_new_alpha(alpha)).into()),
                );
            }
            _ => {}
        }
    }

    fn fill(&self, widget: Widget, share: f32) {
        let width =
            (self[self[widget].parent()].actual_local_size().x * share.clamp(0.0, 1.0)).ceil();
        if self[widget].width() != width {
            self.send(widget, WidgetMessage::Width(width));
        }
    }
}
