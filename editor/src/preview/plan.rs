//! A level from above, with what is on it named.

use super::camera::Eye;
use super::landmarks::{Kind, Landmark, Survey};
use backrooms::world::prelude::*;
use fyrox::core::math::Rect;
use fyrox::gui::border::{Border, BorderBuilder};
use fyrox::gui::canvas::{Canvas, CanvasBuilder};
use fyrox::gui::vector_image::{Primitive, VectorImage, VectorImageBuilder};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{brush::Brush, message::UiMessage, text::TextBuilder, utils::make_simple_tooltip};
use fyrox::gui::{BuildContext, Thickness, UserInterface};

const GROUND: Color = Color::opaque(18, 18, 20);
const FLOOR: Color = Color::opaque(74, 72, 64);
const ROOM: Color = Color::opaque(40, 86, 120);
/// In points.
const FONT: f32 = 11.0;
const LETTER: Vector2<f32> = Vector2::new(5.6, 12.0);
const MARK: f32 = 7.0;

pub struct Plan {
    pub frame: Handle<Border>,
    drawn: Option<Drawn>,
    is_stale: bool,
}

struct Drawn {
    canvas: Handle<Canvas>,
    /// Of the frame.
    size: Vector2<f32>,
    /// Points to a metre.
    scale: f32,
    camera: Option<(Eye, Handle<VectorImage>)>,
}

fn colour(kind: Kind) -> Color {
    match kind {
        Kind::Start => Color::WHITE,
        Kind::Exit => Color::opaque(110, 255, 140),
        Kind::Room => Color::opaque(130, 210, 255),
        Kind::Entity => Color::opaque(255, 130, 120),
        Kind::Chest => Color::opaque(255, 215, 90),
    }
}

fn shapes(
    primitives: Vec<Primitive>,
    colour: Color,
    ctx: &mut BuildContext,
) -> Handle<VectorImage> {
    // The engine moves a picture's shapes up to its corner, unless one is there already.
    let corner = Primitive::RectangleFilled { rect: Rect::new(0.0, 0.0, 0.0, 0.0) };
    let widget = WidgetBuilder::new().with_foreground(Brush::Solid(colour).into());
    VectorImageBuilder::new(widget.with_hit_test_visibility(false).with_clip_to_bounds(false))
        .with_primitives(primitives.into_iter().chain([corner]).collect())
        .build(ctx)
}

/// Beside its mark, where it covers nothing. One with no room is named by its tooltip alone.
fn place_label(
    mark: Vector2<f32>,
    letters: usize,
    taken: &[Rect<f32>],
    within: Vector2<f32>,
) -> Option<Rect<f32>> {
    let size = Vector2::new(LETTER.x * letters as f32, LETTER.y);
    let gap = size / 2.0 + Vector2::repeat(MARK / 2.0 + 1.0);
    let ways = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)];
    let mut places = ways.into_iter().map(|(x, y)| {
        let corner = mark + gap.component_mul(&Vector2::new(x, y).cast()) - size / 2.0;
        let corner = corner.inf(&(within - size)).sup(&Vector2::zeros());
        Rect::new(corner.x, corner.y, size.x, size.y)
    });
    places.find(|&place| !taken.iter().any(|other| other.intersects(place)))
}

impl Plan {
    pub fn new(place: WidgetBuilder, ctx: &mut BuildContext) -> Self {
        let frame = place.with_name("Plan").with_margin(Thickness::uniform(2.0));
        let frame = BorderBuilder::new(frame.with_background(Brush::Solid(GROUND).into()));
        Self { frame: frame.build(ctx), drawn: None, is_stale: false }
    }

    pub fn forget(&mut self) {
        self.is_stale = true;
    }

    /// The place in the level.
    pub fn clicked(&self, message: &UiMessage, ui: &UserInterface) -> Option<Point> {
        let (drawn, WidgetMessage::MouseDown { pos, .. }) = (self.drawn.as_ref()?, message.data()?)
        else {
            return None;
        };
        let on = message.destination();
        let at = ui[drawn.canvas].screen_to_local(*pos) / drawn.scale;
        (on == self.frame || ui.is_node_child_of(on, self.frame)).then_some(Point::new(at.x, at.y))
    }

    pub fn update(&mut self, survey: Option<&Survey>, eye: Option<Eye>, ui: &mut UserInterface) {
        let size = ui[self.frame].actual_local_size();
        let is_stale = std::mem::take(&mut self.is_stale);
        if let Some(old) = self.drawn.take_if(|drawn| is_stale || drawn.size != size) {
            ui.send(old.canvas, WidgetMessage::Remove);
        }
        let Some(survey) = survey else { return };
        let drawn = self.drawn.get_or_insert_with(|| {
            let drawn = Drawn::new(survey, size, &mut ui.build_ctx());
            ui.send(drawn.canvas, WidgetMessage::link_with(self.frame));
            drawn
        });
        if let Some((_, old)) = drawn.camera.take_if(|(shown, _)| Some(*shown) != eye) {
            ui.send(old, WidgetMessage::Remove);
        }
        let Some(eye) = eye.filter(|eye| eye.at.y < survey.wall_height && drawn.camera.is_none())
        else {
            return;
        };
        let at = eye.at.xz().sup(&Vector2::repeat(survey.grid.cell_size)) * drawn.scale;
        let edge =
            |turn: f32| at + Vector2::new((eye.yaw + turn).sin(), (eye.yaw + turn).cos()) * 22.0;
        let view = vec![Primitive::Triangle { points: [at, edge(0.5), edge(-0.5)] }];
        let view = shapes(view, Color::from_rgba(255, 255, 255, 130), &mut ui.build_ctx());
        ui.send(view, WidgetMessage::link_with(drawn.canvas));
        drawn.camera = Some((eye, view));
    }
}

impl Drawn {
    fn new(survey: &Survey, size: Vector2<f32>, ctx: &mut BuildContext) -> Self {
        let grid = &survey.grid;
        let side = (size.min() / grid.open.columns() as f32).floor().max(1.0);
        let scale = side / grid.cell_size;
        let square = |column: i32, row: i32| Primitive::RectangleFilled {
            rect: Rect::new(column as f32 * side, row as f32 * side, side, side),
        };
        let floor = grid.open_cells().map(|it| square(it.column, it.row)).collect();
        let rooms = survey.landmarks.iter().flat_map(|it| &it.cells);
        let rooms = rooms.map(|it| square(it.column, it.row)).collect();
        let mut canvas = WidgetBuilder::new().with_child(shapes(floor, FLOOR, ctx));
        canvas = canvas.with_child(shapes(rooms, ROOM, ctx));

        let on_plan = |it: &Landmark| Vector2::new(it.at.x, it.at.z) * scale;
        let mark = |at: Vector2<f32>| Rect::new(at.x - MARK / 2.0, at.y - MARK / 2.0, MARK, MARK);
        let mut taken = Vec::from_iter(survey.landmarks.iter().map(|it| mark(on_plan(it))));
        for landmark in &survey.landmarks {
            let (at, brush) = (on_plan(landmark), Brush::Solid(colour(landmark.kind)));
            let dot = WidgetBuilder::new()
                .with_desired_position(mark(at).position)
                .with_width(MARK)
                .with_height(MARK)
                .with_background(brush.clone().into())
                .with_tooltip(make_simple_tooltip(ctx, &landmark.name));
            canvas = canvas.with_child(BorderBuilder::new(dot).build(ctx));
            let Some(place) = place_label(at, landmark.name.chars().count(), &taken, size) else {
                continue;
            };
            let label = WidgetBuilder::new()
                .with_desired_position(place.position)
                .with_foreground(brush.into())
                .with_hit_test_visibility(false);
            let label = TextBuilder::new(label).with_text(&landmark.name).with_shadow(true);
            canvas = canvas.with_child(label.with_font_size(FONT.into()).build(ctx));
            taken.push(place);
        }
        Self { canvas: CanvasBuilder::new(canvas).build(ctx), size, scale, camera: None }
    }
}
