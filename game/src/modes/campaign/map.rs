//! The map of what has been explored.

use crate::screens::{texture_of, Binder, Show, Widget};
use crate::world::play::{Lock, Play};
use crate::world::prelude::*;
use rules::level::explored::{Explored, MapSign, CELL};
use rules::level::grid::Cell;
use rules::player::reach::Kind;

pub struct Map {
    panel: Widget,
    picture: Widget,
    arrow: Widget,
    open: bool,
    explored: Explored,
    /// The marks in the picture. With none, the picture is out of date.
    drawn: Option<Vec<(Cell, MapSign)>>,
}

impl Map {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        Self {
            panel: binder.any("Map"),
            picture: binder.image("MapPicture"),
            arrow: binder.any("MapArrow"),
            open: false,
            explored: Explored::default(),
            drawn: None,
        }
    }

    pub fn forget(&mut self) {
        (self.explored, self.drawn, self.open) = Default::default();
    }

    /// `toggled` is present during play. The world does not wait while the map is read.
    pub fn update(&mut self, ui: &UserInterface, play: &Play, toggled: Option<bool>) {
        self.open ^= toggled == Some(true);
        let (grid, pose) = (&play.world.plan.grid, &play.world.player);
        let playing = toggled.is_some() && !play.needs_building;
        if playing && self.explored.look(grid, pose.feet.at) {
            self.drawn = None;
        }
        ui.show(self.panel, self.open && playing);
        if !self.open || !playing {
            return;
        }
        let is_vault =
            |lock: &Lock| play.world.parts.puzzles.codes.iter().any(|it| it.node == lock.node);
        let marks = play.world.locks.iter().filter_map(|lock| match lock.usable.kind {
            _ if is_vault(lock) => Some((grid.cell_at(lock.usable.at), MapSign::Vault)),
            _ if play.world.label(*lock).is_some() => None,
            Kind::Chest => Some((grid.cell_at(lock.usable.at), MapSign::Chest)),
            Kind::Exit => Some((grid.cell_at(lock.usable.at), MapSign::Exit)),
            Kind::Pickup => None,
        });
        let marks: Vec<_> = marks.collect();
        let cells = Vector2::new(grid.open.columns(), grid.open.rows());
        if self.drawn.as_ref() != Some(&marks) {
            let (size, pixels) = (cells * CELL, self.explored.paint(grid, &marks));
            ui.picture(self.picture, &texture_of(size.x as u32, size.y as u32, pixels));
            self.drawn = Some(marks);
        }
        // The arrow rests in the middle of the picture, and points up.
        let at = Vector2::new(pose.feet.at.x, pose.feet.at.z) / grid.cell_size;
        let share = at.component_div(&cells.cast()).add_scalar(-0.5);
        let moved = share.component_mul(&ui[self.picture].actual_local_size());
        let turned = Matrix3::new_rotation(std::f32::consts::PI - pose.heading);
        ui.transform(self.arrow, Matrix3::new_translation(&moved) * turned);
    }
}
