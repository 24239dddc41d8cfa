//! Where each block of the screen goes, upright or sideways, and how large.
//!
//! One layout holds the blocks. Another holds two plans, with a frame for each block. The plan that
//! suits the window is stretched over it, and each block is centred in its frame.

use crate::screens::{filling, rounded_scale, Binder, Screen, Show, Widget};
use crate::world::prelude::*;
use rules::emoji_dash::Rgb;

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

pub fn centred(middle: Vector2<f32>, size: Vector2<f32>) -> Rect<f32> {
    Rect { position: middle - size / 2.0, size }
}

/// The colour that an image is tinted with.
pub fn tint_of(ui: &UserInterface, widget: Widget) -> Rgb {
    let colour = ui.tint_of(widget);
    Rgb([colour.r, colour.g, colour.b])
}

/// Keeps the opacity that the layout gives.
pub fn tint(ui: &UserInterface, widget: Widget, Rgb([red, green, blue]): Rgb) {
    ui.tint(widget, Color::from_rgba(red, green, blue, ui.tint_of(widget).a));
}

impl Places {
    /// Leaves the layout of the blocks open.
    pub fn bind(binder: &mut Binder) -> Self {
        binder.open_unscaled("emoji_dash_plans", &[]);
        let plans = ["Upright", "Sideways"].map(|name| {
            let plan = binder.placeable(binder.root, name);
            let size = binder.ui.designed(plan).size;
            let frame = |block: Block| {
                let frame = binder.placeable(plan, block.into());
                binder.ui.designed(frame)
            };
            Plan { size, frames: Block::iter().map(frame).collect() }
        });
        binder.open_unscaled("emoji_dash", &[Screen::Board]);
        Self {
            scale: 1.0,
            backdrop: binder.placeable(binder.root, "Backdrop"),
            blocks: Block::iter()
                .map(|block| binder.placeable(binder.root, block.into()))
                .collect(),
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
        self.scale = rounded_scale(filling(window, &[plan.size]), density);
        ui.place(self.backdrop, Rect { position: Vector2::zeros(), size: window });
        for (index, block) in Block::iter().enumerate() {
            let (widget, Rect { position, size }) = (self.blocks[index], plan.frames[index]);
            let room = Rect {
                position: position.component_mul(&stretch),
                size: size.component_mul(&stretch),
            };
            let own = centred(room.center(), ui.designed(widget).size * self.scale);
            let bounds = if block == Block::Field { room } else { own };
            ui.place(widget, Rect { position: bounds.position.map(f32::round), ..bounds });
            ui.show(widget, shown.contains(&block));
            self.rooms[index] = room;
        }
    }
}
