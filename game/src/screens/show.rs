//! Changing widgets cheaply.

use crate::world::prelude::*;
use fyrox::gui::{image::ImageMessage, text::TextMessage};
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureWrapMode,
};

pub type Widget = Handle<UiNode>;

/// Each of these sends its message only if something changes, since a change costs a new layout.
pub trait Show {
    fn show(&self, widget: Widget, shown: bool);
    fn write(&self, widget: Widget, text: &str);
    fn ink(&self, widget: Widget, colour: Color);
    fn ink_of(&self, widget: Widget) -> Color;
    fn picture(&self, widget: Widget, texture: &Option<TextureResource>);
    /// Shows an image at an opacity from 0 to 1, or hides it at 0.
    fn fade(&self, widget: Widget, opacity: f32);
    /// Makes a widget this share of its parent's width.
    fn fill(&self, widget: Widget, share: f32);
    /// With NaN, it takes the width of what is in it.
    fn set_width(&self, widget: Widget, width: f32);
    fn set_height(&self, widget: Widget, height: f32);
    /// Moves it from where its layout has it.
    fn shift(&self, widget: Widget, by: Vector2<f32>);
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

    fn ink_of(&self, widget: Widget) -> Color {
        self.try_get_node(widget).map_or(Color::WHITE, |widget| solid(&widget.foreground()))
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
        let whole = self[self[widget].parent()].actual_local_size().x;
        self.set_width(widget, (whole * share.clamp(0.0, 1.0)).ceil());
    }

    fn set_width(&self, widget: Widget, width: f32) {
        if self[widget].width().to_bits() != width.to_bits() {
            self.send(widget, WidgetMessage::Width(width));
        }
    }

    fn set_height(&self, widget: Widget, height: f32) {
        if self[widget].height().to_bits() != height.to_bits() {
            self.send(widget, WidgetMessage::Height(height));
        }
    }

    fn shift(&self, widget: Widget, by: Vector2<f32>) {
        set_transform(self, widget, Matrix3::new_translation(&by));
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
        self.try_get_node(widget).map_or(Color::WHITE, |widget| solid(&widget.background()))
    }
}

/// The engine draws gradients wrongly, so no layout has one.
pub(super) fn solid(brush: &Brush) -> Color {
    match brush {
        Brush::Solid(colour) => *colour,
        _ => Color::WHITE,
    }
}

fn set_transform(ui: &UserInterface, widget: Widget, transform: Matrix3<f32>) {
    if *ui[widget].render_transform() != transform {
        ui.send(widget, WidgetMessage::RenderTransform(transform));
    }
}

pub(crate) fn font_size(text: &Text) -> f32 {
    **text.formatted_text.borrow().font_size()
}

/// A picture for an image widget, from RGBA pixels.
pub fn texture_of(width: u32, height: u32, pixels: Vec<u8>) -> Option<TextureResource> {
    let kind = TextureKind::Rectangle { width, height };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, pixels)?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    Some(TextureResource::new_embedded(texture)).inspect(flatten)
}

/// Textures start out made for walls in 3D: one edge bleeds into the other, and anisotropy makes
/// them slow on weak devices.
pub(super) fn flatten(texture: &TextureResource) {
    if let Some(texture) = texture.state().data() {
        texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
        texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
        texture.set_anisotropy_level(1.0);
    }
}
