//! The ring with which a gamepad or the arrow keys pick a button.

use super::{Binder, Show, Widget};
use crate::prelude::*;
use fyrox::core::math::Rect;
use fyrox::gui::{
    button::{Button, ButtonMessage},
    check_box::{CheckBox, CheckBoxMessage},
    widget::WidgetMessage,
    Thickness, UiNode, UserInterface,
};
use rules::grid::Side;

/// How many times worse it is for a button to lie to the side than to lie further on.
const ASIDE: f32 = 4.0;

pub struct Ring {
    frame: Widget,
    on: Option<Widget>,
}

fn can_press(widget: &UiNode) -> bool {
    let pressable = widget.cast::<Button>().is_some() || widget.cast::<CheckBox>().is_some();
    pressable && widget.is_globally_visible() && widget.enabled()
}

/// Of things with bounds, the one that a step from `from` leads to.
pub fn next_towards<T>(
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

    pub fn is_shown(&self) -> bool {
        self.on.is_some()
    }

    /// Puts it on the screen's first button, unless it is on one.
    pub fn appear(&mut self, ui: &UserInterface) {
        let kept = self.on.filter(|&on| ui.try_get_node(on).is_ok_and(can_press));
        self.on = kept.or_else(|| Some(ui.find(ui.root(), &mut can_press)?.0));
    }

    pub fn step(&mut self, ui: &UserInterface, side: Side) {
        let Some(from) = self.on.and_then(|on| ui.try_get_node(on).ok()) else {
            return self.appear(ui);
        };
        let pressable = ui.pair_iter().filter(|(_, widget)| can_press(widget));
        let others = pressable.map(|(handle, widget)| (handle, widget.screen_bounds()));
        self.on = next_towards(from.screen_bounds(), side, others).or(self.on);
    }

    pub fn press(&self, ui: &UserInterface) {
        let Some(on) = self.on else { return };
        match ui.try_get_of_type::<CheckBox>(on) {
            Ok(check) => ui.send(on, CheckBoxMessage::Check(Some(*check.checked != Some(true)))),
            Err(_) => ui.post(on, ButtonMessage::Click),
        }
    }

    /// `scale` is the window's pixels for one unit of the ring's layout.
    pub fn update(&mut self, ui: &UserInterface, scale: f32) {
        let on = self.on.and_then(|on| ui.try_get_node(on).ok()).filter(|on| can_press(on));
        self.on = self.on.filter(|_| on.is_some());
        ui.show(self.frame, on.is_some());
        if let Some(bounds) = on.map(|on| on.screen_bounds().inflate(3.0 * scale, 3.0 * scale)) {
            let (corner, size) = (bounds.position / scale, bounds.size / scale);
            let margin = Thickness { left: corner.x, top: corner.y, right: 0.0, bottom: 0.0 };
            if ui[self.frame].margin() != margin || ui[self.frame].width() != size.x {
                ui.send(self.frame, WidgetMessage::Margin(margin));
                ui.send(self.frame, WidgetMessage::Width(size.x));
                ui.send(self.frame, WidgetMessage::Height(size.y));
            }
        }
    }
}
