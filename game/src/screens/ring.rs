//! The ring with which a gamepad or the arrow keys pick a button.

use super::controls::{Control, Controls, Feel};
use super::{Binder, Show, Widget};
use crate::input::{Intents, Slide};
use crate::world::prelude::*;
use rules::level::grid::Side;

/// How many times worse it is for a button to lie to the side than to lie further on.
const ASIDE: f32 = 4.0;

pub struct Ring {
    frame: Widget,
    on: Option<Control>,
}

/// Of things with bounds, the one that a step from `from` leads to.
fn next_towards<T>(
    from: Rect<f32>,
    side: Side,
    others: impl Iterator<Item = (T, Rect<f32>)>,
) -> Option<T> {
    let way = Vector2::new(side.step().x, side.step().z);
    let cost = |bounds: Rect<f32>| {
        let offset = bounds.center() - from.center();
        let gap = offset.abs() - (bounds.size + from.size) / 2.0;
        let across = way.yx().abs();
        let aside = gap.dot(&across).max(0.0) * ASIDE + offset.dot(&across).abs() * 0.01;
        let ahead = gap.dot(&way.abs());
        (offset.dot(&way) > 0.0 && ahead > -2.0).then_some(ahead + aside)
    };
    let costs = others.filter_map(|(other, bounds)| Some((cost(bounds)?, other)));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
}

impl Ring {
    pub(super) fn bind(binder: &mut Binder) -> Self {
        Self { frame: binder.any("Ring"), on: None }
    }

    pub fn hide(&mut self) {
        self.on = None;
    }

    /// Turns steps into moves of the ring, and `chooses` into a press. With `stays`, it is always up.
    pub(crate) fn read(
        &mut self,
        ui: &UserInterface,
        controls: &Controls,
        intents: &mut Intents,
        chooses: bool,
        stays: bool,
    ) {
        let reachable = || controls.shown(ui).filter(|control| control.feel != Feel::Swiped);
        let control = |widget: &UiNode| reachable().find(|own| own.widget == widget.handle());
        let first = || control(ui.find(ui.root(), &mut |widget| control(widget).is_some())?.1);
        // The press that brings the ring up presses nothing yet.
        let Some(mut on) = self.on else {
            self.on = (stays || chooses || !intents.steps.is_empty()).then(first).flatten();
            return intents.steps.clear();
        };
        if chooses && !matches!(on.feel, Feel::Slider(_)) {
            intents.presses.extend(controls.press(on, None));
        }
        for side in intents.steps.drain(..) {
            if let (Feel::Slider(_), Side::East | Side::West) = (on.feel, side) {
                intents.presses.extend(controls.press(on, Some(Slide::By(side.step().x as i32))));
            } else {
                let others =
                    reachable().map(|control| (control, ui[control.widget].screen_bounds()));
                on = next_towards(ui[on.widget].screen_bounds(), side, others).unwrap_or(on);
            }
        }
        self.on = Some(on);
    }

    pub fn is_shown(&self) -> bool {
        self.on.is_some()
    }

    /// `scale` is the window's pixels for one unit of the ring's layout.
    pub fn update(&mut self, ui: &UserInterface, scale: f32) {
        self.on = self.on.filter(|on| ui[on.widget].is_globally_visible());
        let on = self.on.map(|on| &ui[on.widget]);
        ui.show(self.frame, on.is_some());
        if let Some(bounds) = on.map(|on| on.screen_bounds().inflate(3.0 * scale, 3.0 * scale)) {
            ui.shift(self.frame, bounds.position / scale);
            ui.set_width(self.frame, bounds.w() / scale);
            ui.set_height(self.frame, bounds.h() / scale);
        }
    }
}
