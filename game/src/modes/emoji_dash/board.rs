//! The maze, and whoever is in it.

use super::hud::Face;
use super::masks::Mask;
use super::places::{centred, tint, tint_of};
use crate::screens::{Binder, Show, Widget};
use crate::world::prelude::*;
use rules::emoji_dash::{Journey, Rgb, HINT_STEPS};
use rules::level::grid::Cell;
use std::f32::consts::TAU;

/// Pulses a second at home, and how many times larger the player is at the height of one.
const PULSE_RATE: f32 = 1.4;
const PULSE_SIZE: f32 = 1.6;
/// Cells by which the floor is wider and taller than the maze: as a rule, and at the least.
const RIM: Vector2<f32> = Vector2::new(2.5, 1.0);
const LEAST_RIM: Vector2<f32> = Vector2::new(1.35, 0.6);
/// How much of the walls' colour the fog has.
const HAZE: f32 = 0.14;

/// An image that shows a mask, and makes a new texture only for a new one.
struct Layer {
    widget: Widget,
    shown: Mask,
}

impl Layer {
    fn show(&mut self, ui: &UserInterface, mask: Mask, over: Rect<f32>, colour: Rgb) {
        if mask != self.shown {
            ui.picture(self.widget, &mask.texture());
            self.shown = mask;
        }
        ui.place(self.widget, over);
        tint(ui, self.widget, colour);
    }
}

pub struct Board {
    root: Widget,
    floor: Widget,
    walls: Layer,
    trail: Layer,
    fog: Layer,
    /// The colours that the layout gives, before they are made to show on the floor.
    trail_colour: Rgb,
    hint_colour: Rgb,
    hints: [Widget; HINT_STEPS],
    house: Widget,
    player: Widget,
    bubble: Widget,
    bubble_face: Widget,
    /// The middle of the first cell, and the size of a cell, in window pixels.
    origin: Vector2<f32>,
    cell: f32,
}

impl Board {
    pub fn bind(binder: &mut Binder) -> Self {
        let [walls, trail, fog] = ["Maze", "Trail", "Mist"].map(|name| Layer {
            widget: binder.placeable(binder.root, name),
            shown: Mask::default(),
        });
        let hints = std::array::from_fn(|index| {
            binder.placeable(binder.root, &format!("Step{}", index + 1))
        });
        let [floor, house, player, bubble] =
            ["Floor", "House", "Emoji", "Bubble"].map(|name| binder.placeable(binder.root, name));
        Self {
            root: binder.any("Board"),
            bubble_face: binder.image("BubbleFace"),
            trail_colour: tint_of(binder.ui, trail.widget),
            hint_colour: tint_of(binder.ui, hints[0]),
            origin: Vector2::zeros(),
            cell: 1.0,
            floor,
            walls,
            trail,
            fog,
            hints,
            house,
            player,
            bubble,
        }
    }

    fn middle(&self, cell: Cell) -> Vector2<f32> {
        self.origin + Vector2::new(cell.column as f32, cell.row as f32) * self.cell
    }

    /// Where home is in the window, once the player is there.
    pub fn home(&self, journey: &Journey) -> Option<Vector2<f32>> {
        journey.run.is_home().then(|| self.middle(journey.run.maze.home))
    }

    /// The maze is centred in `room`, and made smaller than `scale` if it would not fit.
    pub fn show(
        &mut self,
        ui: &UserInterface,
        journey: &Journey,
        face: &Face,
        room: Option<Rect<f32>>,
        scale: f32,
    ) {
        ui.show(self.root, room.is_some());
        let Some(room) = room else { return };
        let (run, look) = (&journey.run, journey.look());
        let cells = Vector2::new(run.maze.shape.width as f32, run.maze.shape.height as f32);
        let fitting = room.size.component_div(&(cells + LEAST_RIM)).min().floor();
        self.cell = (look.cell_size as f32 * scale).round().min(fitting).max(2.0);
        let scale = self.cell / look.cell_size as f32;
        let wall = (look.wall_thickness as f32 * scale).round().max(1.0);
        let floor = centred(room.center(), ((cells + RIM) * self.cell).inf(&room.size));
        let mut walls = centred(room.center(), (cells * self.cell).add_scalar(wall));
        // A maze that nearly fills its room moves over for the house.
        walls.position.x = walls.x().min(floor.x() + floor.w() - self.cell - walls.w());
        walls.position = walls.position.map(f32::round);
        let corner = walls.position.add_scalar(wall / 2.0);
        self.origin = corner.add_scalar(self.cell / 2.0);

        ui.place(self.floor, floor);
        tint(ui, self.floor, look.background);
        let mask = Mask::walls(&run.maze, self.cell as u32, wall as u32);
        self.walls.show(ui, mask, walls, look.wall_colour);
        let trail = Rect { position: corner, size: (cells + Vector2::x()) * self.cell };
        self.trail.show(ui, Mask::trail(run), trail, self.trail_colour.visible_on(look.background));
        if journey.options.fog {
            let haze = look.background.towards(look.wall_colour, HAZE);
            let within_outer_walls = walls.deflate(wall, wall);
            self.fog.show(ui, Mask::fog(run), within_outer_walls, haze);
        }
        ui.show(self.fog.widget, journey.options.fog);

        for (index, &dot) in self.hints.iter().enumerate() {
            let cell = run.hint().get(index);
            ui.show(dot, cell.is_some());
            if let Some(&cell) = cell {
                let size = self.cell * (0.55 - 0.06 * index as f32);
                ui.place(dot, centred(self.middle(cell), Vector2::repeat(size)));
                tint(ui, dot, self.hint_colour.visible_on(look.background));
            }
        }
        let size = (look.emoji_size as f32 * scale).min(self.cell - wall);
        self.show_player(ui, journey, face, size);
    }

    fn show_player(&self, ui: &UserInterface, journey: &Journey, face: &Face, size: f32) {
        let run = &journey.run;
        let square = |middle, side| centred(middle, Vector2::repeat(side));
        let cells = Vector2::from(run.place()) + Vector2::from(run.shake());
        let at = self.origin + cells * self.cell;
        let wave = |seconds: f32| (1.0 - (seconds * PULSE_RATE * TAU).cos()) / 2.0;
        let size = size * (1.0 + (PULSE_SIZE - 1.0) * run.at_home_for().map_or(0.0, wave));
        ui.place(self.house, square(self.middle(run.maze.home), self.cell));
        ui.place(self.player, square(at, size));
        ui.picture(self.player, &face.head);
        ui.show(self.bubble, face.bubble.is_some());
        ui.picture(self.bubble_face, &face.bubble);
        ui.place(self.bubble, square(at + Vector2::new(0.5, -0.55) * size, size * 0.7));
    }
}
