//! Changing widgets cheaply.

use super::Binder;
use crate::world::prelude::*;
use fyrox::gui::{image::ImageMessage, text::TextMessage};
use fyrox::resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind};

pub type Widget = Handle<UiNode>;

pub const GOOD: Color = Color::opaque(110, 225, 120);
pub const BAD: Color = Color::opaque(255, 85, 70);
pub const PLAIN: Color = Color::opaque(226, 210, 140);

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
    /// Turns or scales a widget of fixed size about its middle.
    fn transform(&self, widget: Widget, about_middle: Matrix3<f32>);
    /// A widget's place and size as its layout gives them.
    fn designed(&self, widget: Widget) -> Rect<f32>;
    /// Stretches a widget of fixed size, and all that is in it, over a part of the window.
    fn place(&self, widget: Widget, over: Rect<f32>);
    /// Sets its background, which for an image is what the picture is multiplied by.
    fn tint(&self, widget: Widget, colour: Color);
    fn tint_of(&self, widget: Widget) -> Color;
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
        self.tint(widget, self.tint_of(widget).with_new_alpha((opacity * 255.0) as u8));
    }

    fn fill(&self, widget: Widget, share: f32) {
        let width =
            (self[self[widget].parent()].actual_local_size().x * share.clamp(0.0, 1.0)).ceil();
        if self[widget].width() != width {
            self.send(widget, WidgetMessage::Width(width));
        }
    }

    fn transform(&self, widget: Widget, about_middle: Matrix3<f32>) {
        let middle = Vector2::new(self[widget].width(), self[widget].height()) / 2.0;
        let whole =
            Matrix3::new_translation(&middle) * about_middle * Matrix3::new_translation(&-middle);
        set_transform(self, widget, whole);
    }

    fn designed(&self, widget: Widget) -> Rect<f32> {
        self.try_get_node(widget).map_or(Rect::new(0.0, 0.0, 1.0, 1.0), |widget| Rect {
            position: widget.desired_local_position(),
            size: Vector2::new(widget.width(), widget.height()),
        })
    }

    fn place(&self, widget: Widget, over: Rect<f32>) {
        let own = self.designed(widget);
        let stretch = Matrix3::new_nonuniform_scaling(&over.size.component_div(&own.size));
        set_transform(self, widget, stretch.append_translation(&(over.position - own.position)));
    }

    fn tint(&self, widget: Widget, colour: Color) {
        if matches!(self[widget].background(), Brush::Solid(old) if old != colour) {
            self.send(widget, WidgetMessage::Background(Brush::Solid(colour).into()));
        }
    }

    fn tint_of(&self, widget: Widget) -> Color {
        match self.try_get_node(widget).map(|widget| widget.background()) {
            Ok(Brush::Solid(colour)) => colour,
            _ => Color::WHITE,
        }
    }
}

pub(super) fn set_transform(ui: &UserInterface, widget: Widget, transform: Matrix3<f32>) {
    if *ui[widget].render_transform() != transform {
        ui.send(widget, WidgetMessage::RenderTransform(transform));
    }
}

/// A text that is set smaller when it is long.
pub struct Fitted {
    pub widget: Widget,
    /// Its font size in the layout.
    usual: f32,
    growth: std::rc::Rc<std::cell::Cell<f32>>,
}

impl Fitted {
    /// A monospace glyph's width, and a line's height, as shares of the font size.
    const GLYPH: Vector2<f32> = Vector2::new(0.63, 1.35);
    const SMALLEST: f32 = 9.0;

    pub fn bind(binder: &mut Binder, name: &str) -> Self {
        let widget = binder.text(name);
        let text = binder.ui.try_get_of_type::<Text>(widget);
        Self {
            widget,
            usual: text.map_or(0.0, font_size),
            growth: binder.layouts.text_size.growth.clone(),
        }
    }

    /// Its size in the layout, grown by the player's text size.
    pub(crate) fn largest(&self) -> f32 {
        self.usual + (self.usual * (self.growth.get() - 1.0).max(0.0) / 2.0).floor() * 2.0
    }

    /// `room` is the width and height that it may take.
    pub fn write(&self, ui: &UserInterface, text: &str, room: Vector2<f32>) {
        let fits = |&size: &f32| {
            let cells = room.component_div(&(Self::GLYPH * size)).map(|cells| cells as usize);
            text.lines().map(|line| lines_for(line, cells.x.max(1))).sum::<usize>() <= cells.y
        };
        // Each size costs a glyph atlas, so there are few.
        let sizes = std::iter::successors(Some(self.largest()), |size| Some(size - 2.0));
        let size = sizes.take_while(|&size| size > Self::SMALLEST).find(fits);
        let size = size.unwrap_or(Self::SMALLEST);
        if ui[self.widget].cast::<Text>().is_some_and(|text| font_size(text) != size) {
            ui.send(self.widget, TextMessage::FontSize(size.into()));
        }
        ui.write(self.widget, text);
    }
}

pub(super) fn font_size(text: &Text) -> f32 {
    **text.formatted_text.borrow().font_size()
}

/// The lines that a paragraph takes when it is wrapped at spaces.
fn lines_for(paragraph: &str, columns: usize) -> usize {
    let (mut lines, mut used) = (1, 0);
    for letters in paragraph.split(' ').map(|word| word.chars().count()) {
        if used > 0 && used + letters > columns {
            (lines, used) = (lines + 1, 0);
        }
        lines += letters.saturating_sub(1) / columns;
        used += letters.saturating_sub(1) % columns + 2;
    }
    lines
}

/// A picture for an image widget, from RGBA pixels.
pub fn texture_of(width: u32, height: u32, pixels: Vec<u8>) -> Option<TextureResource> {
    let kind = TextureKind::Rectangle { width, height };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, pixels)?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    Some(TextureResource::new_embedded(texture))
}
