//! Buttons, sliders and swipes, under fingers, the mouse and a ring.
//!
//! The engine's own widgets share one cursor among all fingers, so two thumbs would lose presses,
//! and its sliders ignore touch. Here any widget can be a control.

use super::actions::Action;
use super::places::{tint, tint_of};
use super::View;
use crate::input::Contact;
use crate::modes::Request;
use crate::prelude::*;
use crate::screens::{next_towards, Binder, Show, Widget};
use fyrox::core::math::Rect;
use fyrox::event::TouchPhase;
use fyrox::gui::{widget::WidgetMessage, UserInterface};
use rules::emoji_dash::{Rgb, Swipe};
use rules::grid::Side;
use strum::IntoEnumIterator;

/// How far a control's colour goes towards white.
const PRESSED: f32 = 0.45;
const HOVERED: f32 = 0.12;

const BUTTONS: [(&str, Action); 16] = [
    ("Menu", Action::TurnTo(View::Menu)),
    ("Edit", Action::TurnTo(View::Panel)),
    ("Hint", Action::Hint),
    ("Restart", Action::Restart),
    ("Best", Action::TurnTo(View::Results)),
    ("NewMaze", Action::NewMaze),
    ("NextLevel", Action::NewMaze),
    ("Again", Action::Restart),
    ("Resume", Action::TurnTo(View::Maze)),
    ("MenuRestart", Action::Restart),
    ("MenuEdit", Action::TurnTo(View::Panel)),
    ("MenuBest", Action::TurnTo(View::Results)),
    ("Settings", Action::Ask(Request::Settings)),
    ("ToTitle", Action::Ask(Request::Title)),
    ("CloseResults", Action::TurnTo(View::Maze)),
    ("MoreResults", Action::MoreResults),
];

pub fn key_name(side: Side) -> &'static str {
    match side {
        Side::North => "Up",
        Side::East => "Right",
        Side::South => "Down",
        Side::West => "Left",
    }
}

#[derive(Clone, Copy)]
struct Control {
    widget: Widget,
    action: Action,
    colour: Rgb,
}

/// What a finger took hold of when it came down.
enum Grip {
    Control(Control),
    Maze(Swipe),
}

pub struct Controls {
    all: Vec<Control>,
    grips: Vec<(u64, Grip)>,
    ring: Widget,
    focus: Option<Control>,
}

impl Controls {
    pub fn bind(binder: &mut Binder) -> Self {
        let mut controls =
            Self { all: vec![], grips: vec![], ring: binder.any("Focus"), focus: None };
        let keys = Side::iter().map(|side| (key_name(side), Action::Step(side)));
        for (name, action) in keys.chain(BUTTONS) {
            controls.add(binder, name, action);
        }
        controls
    }

    pub fn add(&mut self, binder: &mut Binder, name: &str, action: Action) -> Widget {
        let widget = binder.any(name);
        self.all.push(Control { widget, action, colour: tint_of(binder.ui, widget) });
        widget
    }

    pub fn is_held(&self) -> bool {
        !self.grips.is_empty()
    }

    pub fn let_go(&mut self) {
        self.grips.clear();
    }

    fn shown<'a>(&'a self, ui: &'a UserInterface) -> impl Iterator<Item = Control> + 'a {
        self.all.iter().copied().filter(|control| ui[control.widget].is_globally_visible())
    }

    /// Swipes may begin within `field`. They are measured in units of so many window pixels.
    pub fn touch(
        &mut self,
        ui: &UserInterface,
        Contact { id, phase, at }: Contact,
        field: Option<Rect<f32>>,
        unit: f32,
    ) -> Option<Action> {
        let (point, began) = ((at / unit).into(), phase == TouchPhase::Started);
        let under = |control: &Control| ui[control.widget].screen_bounds().contains(at);
        if began {
            let swipe = field.filter(|field| field.contains(at)).map(|_| Swipe::begin(point));
            let grip = self.shown(ui).find(under).map(Grip::Control).or(swipe.map(Grip::Maze));
            self.grips.retain(|&(finger, _)| finger != id);
            self.grips.extend(grip.map(|grip| (id, grip)));
            self.focus = None;
        }
        let index = self.grips.iter().position(|&(finger, _)| finger == id)?;
        let action = match &mut self.grips[index].1 {
            _ if phase == TouchPhase::Cancelled => None,
            Grip::Maze(swipe) => swipe.reach(point).map(Action::Step),
            Grip::Control(control) => match control.action {
                Action::Step(_) => began.then_some(control.action),
                Action::Slide(slider, _) => Some(Action::Slide(slider, at.x)),
                action => (phase == TouchPhase::Ended && under(control)).then_some(action),
            },
        };
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.grips.remove(index);
        }
        action
    }

    /// The control that the ring is on. It goes to the first if it is on none that can be seen.
    fn focused(&mut self, ui: &UserInterface) -> Option<Control> {
        let kept = self.focus.filter(|control| ui[control.widget].is_globally_visible());
        self.focus = kept.or_else(|| self.shown(ui).next());
        kept
    }

    pub fn raise_ring(&mut self, ui: &UserInterface) {
        self.focused(ui);
    }

    pub fn hide_ring(&mut self) {
        self.focus = None;
    }

    /// Moves the ring, or the slider that it is on.
    pub fn steer(&mut self, ui: &UserInterface, side: Side) -> Option<Action> {
        let from = self.focused(ui)?;
        if let (Action::Slide(slider, _), Side::East | Side::West) = (from.action, side) {
            return Some(Action::Nudge(slider, if side == Side::East { 1 } else { -1 }));
        }
        let others = self.shown(ui).map(|control| (control, ui[control.widget].screen_bounds()));
        self.focus = next_towards(ui[from.widget].screen_bounds(), side, others).or(self.focus);
        None
    }

    /// The press that brings the ring up presses nothing yet.
    pub fn select(&mut self, ui: &UserInterface) -> Option<Action> {
        let action = self.focused(ui)?.action;
        (!matches!(action, Action::Slide(..))).then_some(action)
    }

    pub fn show(&self, ui: &UserInterface, mouse: bool) {
        for Control { widget, colour, .. } in self.shown(ui) {
            let holds = |(_, grip): &(u64, Grip)| match grip {
                Grip::Control(held) => held.widget == widget,
                Grip::Maze(_) => false,
            };
            let hovered = mouse && ui[widget].screen_bounds().contains(ui.cursor_position());
            let held = self.grips.iter().any(holds);
            let light = if held { PRESSED } else { HOVERED * f32::from(hovered) };
            tint(ui, widget, colour.towards(Rgb::WHITE, light));
        }
        ui.show(self.ring, self.focus.is_some());
        let Some(focus) = self.focus else { return };
        let (bounds, ring) = (ui[focus.widget].screen_bounds().inflate(3.0, 3.0), &ui[self.ring]);
        if ring.desired_local_position() != bounds.position
            || Vector2::new(ring.width(), ring.height()) != bounds.size
        {
            ui.send(self.ring, WidgetMessage::DesiredPosition(bounds.position));
            ui.send(self.ring, WidgetMessage::Width(bounds.w()));
            ui.send(self.ring, WidgetMessage::Height(bounds.h()));
        }
    }
}
