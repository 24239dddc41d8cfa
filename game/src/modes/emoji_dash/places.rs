//! Where each block of the screen goes, upright or sideways, and how large.
//!
//! One layout holds the blocks. Another holds two plans, with a frame for each block. The plan that
//! suits the window is stretched over it, and each block is centred in its frame.

use super::masks::flatten;
use crate::data::Fault;
use crate::prelude::*;
use crate::screens::{Binder, Screen, Show, Widget};
use fyrox::core::{algebra::Matrix3, math::Rect};
use fyrox::gui::{
    border::Border, brush::Brush, image::Image, widget::WidgetMessage, UserInterface,
};
use rules::emoji_dash::Rgb;
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

/// The scale that makes the smallest control, of 52 units, a little over 44 points.
const FINGER_SCALE: f32 = 0.85;

/// Each is named so in both layouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Block {
    Bar,
    /// The room for the maze in play.
    Field,
    Feeling,
    Cross,
    Hint,
    Restart,
    Best,
    NewMaze,
    HomeCard,
    /// The room for the maze beside the panel.
    Preview,
    Note,
    Panel,
    MenuCard,
    ResultsCard,
}

struct Plan {
    size: Vector2<f32>,
    frames: Vec<Rect<f32>>,
}

pub struct Places {
    /// Window pixels for one unit of the layouts.
    pub scale: f32,
    plans: [Plan; 2],
    backdrop: Widget,
    blocks: Vec<Widget>,
    /// The frames, in window pixels.
    rooms: Vec<Rect<f32>>,
}

/// A widget's place and size as its layout gives them.
fn designed(ui: &UserInterface, widget: Widget) -> Rect<f32> {
    ui.try_get_node(widget).map_or(Rect::new(0.0, 0.0, 1.0, 1.0), |widget| Rect {
        position: widget.desired_local_position(),
        size: Vector2::new(widget.width(), widget.height()),
    })
}

fn check_size(binder: &mut Binder, layout: &str, widget: Widget) -> Rect<f32> {
    let bounds = designed(binder.ui, widget);
    if !bounds.size.iter().all(|&side| side >= 1.0 && side.is_finite()) {
        let fault = Fault::in_file(format!("data/ui/{layout}.ui"), "needs a width and a height");
        binder.faults.push(fault.at_node(binder.ui[widget].name()));
    }
    bounds
}

/// Finds a widget that [`place`] can move.
pub fn placeable(binder: &mut Binder, name: &str) -> Widget {
    let widget = binder.any(name);
    check_size(binder, "emoji_dash", widget);
    widget
}

/// Stretches a widget, and all that is in it, over a part of the window.
pub fn place(ui: &UserInterface, widget: Widget, over: Rect<f32>) {
    let own = designed(ui, widget);
    let stretch = Matrix3::new_nonuniform_scaling(&over.size.component_div(&own.size));
    let transform = stretch.append_translation(&(over.position - own.position));
    if *ui[widget].render_transform() != transform {
        ui.send(widget, WidgetMessage::RenderTransform(transform));
    }
}

pub fn centred(middle: Vector2<f32>, size: Vector2<f32>) -> Rect<f32> {
    Rect { position: middle - size / 2.0, size }
}

/// The colour that an image is tinted with.
pub fn tint_of(ui: &UserInterface, widget: Widget) -> Rgb {
    match ui.try_get_node(widget).map(|widget| widget.background()) {
        Ok(Brush::Solid(colour)) => Rgb([colour.r, colour.g, colour.b]),
        _ => Rgb::WHITE,
    }
}

/// Keeps the opacity that the layout gives.
pub fn tint(ui: &UserInterface, widget: Widget, colour: Rgb) {
    let Rgb([red, green, blue]) = colour;
    match ui[widget].background() {
        Brush::Solid(old) if tint_of(ui, widget) != colour => {
            let brush = Brush::Solid(Color::from_rgba(red, green, blue, old.a));
            ui.send(widget, WidgetMessage::Background(brush.into()));
        }
        _ => {}
    }
}

impl Places {
    /// Leaves the layout of the blocks open.
    pub fn bind(binder: &mut Binder) -> Self {
        const PLANS: &str = "emoji_dash_plans";
        binder.open_unscaled(PLANS, &[]);
        let plans = ["Upright", "Sideways"].map(|name| {
            let plan = binder.any(name);
            let size = check_size(binder, PLANS, plan).size;
            let frame = |block: Block| {
                let frame = binder.of_type::<Border>(plan, block.into());
                check_size(binder, PLANS, frame)
            };
            Plan { size, frames: Block::iter().map(frame).collect() }
        });
        let root = binder.open_unscaled("emoji_dash", &[Screen::Board]);
        if root.is_some() {
            let images = binder.ui.traverse_iter(root).filter_map(|(_, it)| it.cast::<Image>());
            images.filter_map(|image| image.texture.as_ref()).for_each(flatten);
        }
        Self {
            scale: 1.0,
            backdrop: placeable(binder, "Backdrop"),
            blocks: Block::iter().map(|block| placeable(binder, block.into())).collect(),
            rooms: plans[0].frames.clone(),
            plans,
        }
    }

    pub fn room(&self, block: Block) -> Rect<f32> {
        self.rooms[block as usize]
    }

    /// `density` is the display's pixels for one point.
    pub fn arrange(&mut self, ui: &UserInterface, shown: &[Block], density: f32) {
        let window = ui.screen_size().sup(&Vector2::new(1.0, 1.0));
        let plan = &self.plans[usize::from(window.x > window.y)];
        let stretch = window.component_div(&plan.size);
        // Each scale costs a glyph atlas, so a window being dragged gets few of them.
        let rounded = |steps: f32| (stretch.min() * steps).floor() / steps;
        self.scale = rounded(16.0).max(rounded(64.0).min(FINGER_SCALE * density)).max(0.25);
        place(ui, self.backdrop, Rect { position: Vector2::zeros(), size: window });
        for (index, block) in Block::iter().enumerate() {
            let (widget, Rect { position, size }) = (self.blocks[index], plan.frames[index]);
            let room = Rect {
                position: position.component_mul(&stretch),
                size: size.component_mul(&stretch),
            };
            let bounds = centred(room.center(), designed(ui, widget).size * self.scale);
            place(ui, widget, Rect { position: bounds.position.map(f32::round), ..bounds });
            ui.show(widget, shown.contains(&block));
            self.rooms[index] = room;
        }
    }
}
