//! A widget that paints lines, shapes and words, for diagrams and stacked fractions.
//!
//! The engine's vector image has one colour, no words and jagged edges. This is in no layout:
//! the game puts one inside a layout's text, which gives it its place and its font.

use crate::base::painting::{Painting, Stroke};
use crate::base::prelude::*;
use fyrox::gui::draw::{CommandTexture, Draw, DrawingContext};
use fyrox::gui::formatted_text::FormattedTextBuilder;
use fyrox::gui::widget::{Widget, WidgetBuilder};
use fyrox::gui::{font::FontResource, message::MessageData, Control};

impl MessageData for Painting {}

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0c7a3e-8f41-4b6a-9d27-3e1b6c94a7f2")]
#[reflect(derived_type = "UiNode")]
pub(super) struct PaintArea {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    painting: Painting,
    #[visit(skip)]
    #[reflect(hidden)]
    font: FontResource,
}

fyrox::gui::define_widget_deref!(PaintArea);

impl PaintArea {
    pub fn add(
        ui: &mut UserInterface,
        within: Handle<UiNode>,
        font: FontResource,
    ) -> Handle<UiNode> {
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).build(&ui.build_ctx());
        let paint_area =
            ui.add_node(UiNode::new(Self { widget, painting: Painting::default(), font }));
        ui.link_nodes(paint_area, within, false);
        paint_area
    }

    fn write(
        &self,
        context: &mut DrawingContext,
        centre: Vector2<f32>,
        text: FormattedTextBuilder,
    ) {
        let mut text = text.with_constraint(Vector2::repeat(f32::INFINITY)).build();
        let corner = (centre - text.measure_and_arrange() / 2.0).map(f32::round);
        context.draw_text(self.clip_bounds(), corner, &self.material, &text);
    }

    fn commit(&self, context: &mut DrawingContext, colour: Color) {
        let brush = Brush::Solid(colour);
        context.commit(self.clip_bounds(), brush, CommandTexture::None, &self.material, None);
    }
}

impl Control for PaintArea {
    /// It draws in the window's own pixels, so that thin lines and small words are sharp.
    fn draw(&self, context: &mut DrawingContext) {
        let corner = (self.actual_local_size() - self.painting.size) / 2.0;
        let (to_window, scale) = (self.visual_transform(), self.visual_max_scaling());
        let place = |at: &Vector2<f32>| to_window.transform_point(&(corner + at).into()).coords;
        context.transform_stack.push(Matrix3::identity());
        let mut strokes = self.painting.strokes.iter().peekable();
        while let Some((stroke, colour)) = strokes.next() {
            match stroke {
                Stroke::Line { ends, width } => {
                    line(context, ends.each_ref().map(place), (width * scale).round().max(1.0))
                }
                Stroke::Fill { corners } => {
                    for pair in corners.windows(2).skip(1) {
                        context.push_triangle_filled([&corners[0], &pair[0], &pair[1]].map(place));
                    }
                }
                Stroke::Words { centre, text, size } => {
                    let text = FormattedTextBuilder::new(self.font.clone())
                        .with_text(text.clone())
                        .with_font_size((size * scale).into())
                        .with_brush(Brush::Solid(*colour));
                    self.write(context, place(centre), text);
                }
            }
            let goes_on = |(next, ink): &&(Stroke, Color)| {
                ink == colour && !matches!(next, Stroke::Words { .. })
            };
            if !strokes.peek().is_some_and(goes_on) {
                self.commit(context, *colour);
            }
        }
        context.transform_stack.pop();
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        if let Some(painting) = message.data_for::<Painting>(self.handle()) {
            self.painting = painting.clone();
            self.invalidate_visual();
        }
    }
}

/// A line whose sides fade over one pixel. A level or upright one lies on whole pixels.
fn line(context: &mut DrawingContext, [mut from, mut to]: [Vector2<f32>; 2], width: f32) {
    let half = width / 2.0;
    for axis in 0..2 {
        if (from[axis] - to[axis]).abs() < 0.01 {
            from[axis] = (from[axis] - half).round() + half;
            to[axis] = from[axis];
        }
    }
    let Some(along) = (to - from).try_normalize(f32::EPSILON) else { return };
    // A little longer, to close the corner with the next piece.
    let (from, to) = (from - along * half * 0.6, to + along * half * 0.6);
    let (across, clear) = (Vector2::new(along.y, -along.x), Color::WHITE.with_new_alpha(0));
    let edges = [
        (-half - 0.5, clear),
        (-half + 0.5, Color::WHITE),
        (half - 0.5, Color::WHITE),
        (half + 0.5, clear),
    ];
    for band in edges.windows(2) {
        let corner = |end: Vector2<f32>, side: usize| (end + across * band[side].0, band[side].1);
        context.push_triangle_multicolor([corner(from, 0), corner(to, 0), corner(to, 1)]);
        context.push_triangle_multicolor([corner(from, 0), corner(to, 1), corner(from, 1)]);
    }
}
