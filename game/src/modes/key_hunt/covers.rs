//! The two pictures that fill the window: the start, and the game over with its bouncing forms.

use super::{Command, Request};
use crate::screens::{Binder, Buttons, Screen, Show, Widget};
use crate::world::prelude::*;
use rules::key_hunt::{Cause, Flurry, Motion};
use rules::seed::Stream;

/// The share of its height by which the start picture is raised, where there is that much to
/// spare, so that its subject clears the buttons.
const RAISED: f32 = 0.085;
/// The share of its height by which the top of the key is above its middle.
const KEY_TOP: f32 = 0.085;

pub struct Opening {
    picture: Widget,
    banner: Widget,
    best: Widget,
}

impl Opening {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("key_hunt_start", &[Screen::Start]);
        buttons.add(binder, "Start", Command::Start);
        add_ways_out(binder, buttons);
        Self {
            picture: binder.placeable(binder.root, "Picture"),
            banner: binder.any("Banner"),
            best: binder.text("Best"),
        }
    }

    pub fn update(&self, ui: &UserInterface, space: Vector2<f32>, best: u32) {
        let size = ui.designed(self.picture).size;
        let size = size * space.component_div(&size).max();
        let below_banner = space.y / 2.0 - ui[self.banner].desired_size().y - size.y * KEY_TOP;
        let spare = (size - space) / 2.0;
        let raised = (size.y * RAISED).min(below_banner).min(spare.y).max(-spare.y);
        ui.place(self.picture, Rect { position: -spare - Vector2::y() * raised, size });
        ui.show(self.best, best > 0);
        ui.write(self.best, &format!("Your best: round {best}"));
    }
}

pub struct Ending {
    /// The room that the form fills, and the form for a wide and for a tall one.
    desk: Widget,
    forms: [Widget; 2],
    copies: Vec<Widget>,
    cause: Widget,
    result: Widget,
    flurry: Option<Flurry>,
}

impl Ending {
    pub(super) fn bind(binder: &mut Binder, buttons: &mut Buttons<Command>) -> Self {
        binder.open("key_hunt_over", &[Screen::GameOver]);
        buttons.add(binder, "Restart", Command::Start);
        add_ways_out(binder, buttons);
        let copies = binder.any("Copies");
        Self {
            desk: binder.any("Desk"),
            forms: ["WideForm", "TallForm"].map(|name| binder.placeable(binder.root, name)),
            copies: binder.children(copies),
            cause: binder.text("Cause"),
            result: binder.text("Result"),
            flurry: None,
        }
    }

    pub fn open(&mut self, ui: &UserInterface, cause: Cause, result: &str) {
        let cause = match cause {
            Cause::Time => "GAME OVER: time ran out",
            Cause::OpenedTwice => "GAME OVER: you opened a chest twice",
        };
        ui.write(self.cause, cause);
        ui.write(self.result, result);
        self.flurry = None;
    }

    /// The forms move in points, so that they are as lively on a dense display as on any other.
    pub fn update(
        &mut self,
        ui: &UserInterface,
        (space, density): (Vector2<f32>, f32),
        (motion, rng): (Motion, &Stream),
        dt: f32,
    ) {
        let room = ui[self.desk].actual_local_size();
        let fit = |form: Widget| room.component_div(&ui.designed(form).size).min();
        let covered = |form: Widget| (ui.designed(form).size * fit(form)).product();
        let [wide, tall] = self.forms;
        let chosen = if covered(wide) >= covered(tall) { wide } else { tall };
        self.forms.iter().for_each(|&form| ui.show(form, form == chosen));
        ui.transform(chosen, Matrix3::new_scaling(fit(chosen).max(0.01)));

        // The screen has not been laid out yet.
        if room.min() <= 0.0 {
            return;
        }
        let units_a_point = space.x * density / ui.screen_size().x;
        let (points, count) = (room / units_a_point, self.copies.len() as u32);
        let scatter = || Flurry::new(count, points.into(), motion, rng.clone());
        let flurry = self.flurry.get_or_insert_with(scatter);
        flurry.advance(dt, points.into());
        for (form, &copy) in flurry.forms().zip(&self.copies) {
            let corner = Vector2::from(form.at) * units_a_point - ui.designed(copy).size / 2.0;
            let place = Matrix3::new_translation(&corner);
            ui.transform(copy, place * Matrix3::new_rotation(form.angle));
        }
    }
}

fn add_ways_out(binder: &mut Binder, buttons: &mut Buttons<Command>) {
    buttons.add(binder, "Settings", Command::Ask(Request::Settings));
    buttons.add(binder, "ToTitle", Command::Ask(Request::Title));
}
