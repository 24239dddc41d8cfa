//! Buttons, sliders and swipes, under each finger and the mouse.
//!
//! The engine's widgets share one cursor among all fingers, so two thumbs would lose presses and
//! double others. Here the engine only draws, and any widget can be a control.

use super::show::solid;
use super::{Binder, Show, Widget};
use crate::input::{Contact, Intents, Press, Slide, Surroundings};
use crate::world::prelude::*;
use fyrox::gui::button::Button;
use fyrox::gui::decorator::Decorator;
use rules::emoji_dash::Swipe;
use std::hash::{DefaultHasher, Hash, Hasher};

/// How far the colour of a control with no decorator goes towards white: at rest, hovered, held.
const LIGHTER: [f32; 3] = [0.0, 0.12, 0.45];

/// When a control answers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Feel {
    /// When it is let go, unless the finger has slid off.
    Tap,
    /// Likewise, or as soon as another finger comes down, so that fast typing keeps its order.
    Key,
    /// As it is touched.
    Instant,
    /// For as long as it is held, with the finger's place along this track.
    Slider(Widget),
    /// Swipes that begin on it are steps.
    Swiped,
    /// As it is touched and as the finger moves, with the finger's place on it.
    Pointed,
}

#[derive(Clone, Copy)]
pub(super) struct Control {
    pub widget: Widget,
    pub feel: Feel,
    /// The widget whose background shows its state, and the colour of each state.
    face: Widget,
    colours: [Color; 3],
}

/// Controls, each with its layout and name, and what it asks for.
pub struct Buttons<C>(Vec<(Widget, String, C)>);

impl<C> Default for Buttons<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C: Copy> Buttons<C> {
    /// Finds a button in the layout that was opened last.
    pub fn add(&mut self, binder: &mut Binder, name: &str, command: C) -> Widget {
        self.add_within(binder, binder.root, name, command)
    }

    pub fn add_within(
        &mut self,
        binder: &mut Binder,
        within: Widget,
        name: &str,
        command: C,
    ) -> Widget {
        let button = binder.of_type::<Button>(within, name);
        self.adopt(binder, button, Feel::Tap, command)
    }

    /// Makes a control of any widget.
    pub(crate) fn add_any(
        &mut self,
        binder: &mut Binder,
        name: &str,
        feel: Feel,
        command: C,
    ) -> Widget {
        let widget = binder.any(name);
        self.adopt(binder, widget, feel, command)
    }

    fn adopt(&mut self, binder: &mut Binder, widget: Widget, feel: Feel, command: C) -> Widget {
        let Ok(node) = binder.ui.try_get_node_mut(widget) else { return widget };
        node.hit_test_visibility.set_value_silent(false);
        let name = format!("{}/{}", binder.layout, node.name());
        let control = Control::new(binder.ui, widget, feel);
        binder.layouts.controls.all.0.push((widget, name.clone(), control));
        self.0.push((widget, name, command));
        widget
    }

    /// What working one of its widgets makes, for a key that stands for it.
    pub(crate) fn press_of(&self, widget: Widget) -> Option<Press> {
        let (_, name, _) = self.0.iter().find(|(own, ..)| *own == widget)?;
        Some(Press { control: name.clone(), slide: None })
    }

    pub(crate) fn pressed(&self, press: &Press) -> Option<C> {
        self.0.iter().find(|(_, name, _)| *name == press.control).map(|&(.., command)| command)
    }
}

impl Control {
    fn new(ui: &UserInterface, widget: Widget, feel: Feel) -> Self {
        let decorated = ui[widget].children().iter().find_map(|&child| {
            let decorator = ui[child].cast::<Decorator>()?;
            let brushes =
                [&decorator.normal_brush, &decorator.hover_brush, &decorator.pressed_brush];
            Some((child, brushes.map(|brush| solid(&brush.property))))
        });
        let own = ui.tint_of(widget);
        let lighter = LIGHTER.map(|by| own.lerp(Color::WHITE.with_new_alpha(own.a), by));
        let (face, colours) = decorated.unwrap_or((widget, lighter));
        Self { widget, feel, face, colours }
    }

    fn is_under(&self, ui: &UserInterface, at: Vector2<f32>) -> bool {
        ui[self.widget].is_globally_visible() && ui[self.widget].screen_bounds().contains(at)
    }
}

/// What a finger took hold of when it came down, and where the finger is.
struct Grip {
    finger: u64,
    control: Control,
    at: Vector2<f32>,
    swipe: Swipe,
}

#[derive(Default)]
pub(crate) struct Controls {
    all: Buttons<Control>,
    grips: Vec<Grip>,
}

impl Controls {
    pub(super) fn shown<'a>(&'a self, ui: &'a UserInterface) -> impl Iterator<Item = Control> + 'a {
        let usable =
            |own: &Control| ui[own.widget].is_globally_visible() && ui[own.widget].enabled();
        self.all.0.iter().map(|&(.., control)| control).filter(usable)
    }

    /// The name and the box of each that is shown.
    pub fn boxes<'a>(
        &'a self,
        ui: &'a UserInterface,
    ) -> impl Iterator<Item = (&'a str, Rect<f32>)> {
        self.shown(ui)
            .map(|control| (ui[control.widget].name(), ui[control.widget].screen_bounds()))
    }

    /// Changes when a control comes or goes, and when a button's words or marks do.
    pub fn hash(&self, ui: &UserInterface) -> u64 {
        let mut hasher = DefaultHasher::new();
        for control in self.shown(ui) {
            let parts = if control.feel == Feel::Tap { usize::MAX } else { 1 };
            let parts = ui.traverse_iter(control.widget).take(parts);
            for (part, node) in parts.filter(|(_, node)| node.is_globally_visible()) {
                (part, node.cast().map(Text::text)).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    pub(super) fn press(&self, control: Control, slide: Option<Slide>) -> Option<Press> {
        let (_, name, _) = self.all.0.iter().find(|(own, ..)| *own == control.widget)?;
        Some(Press { control: name.clone(), slide })
    }

    pub fn let_go(&mut self) {
        self.grips.clear();
    }

    /// Adds what the fingers and the mouse have done to the controls that can be seen.
    pub fn read(&mut self, ui: &UserInterface, around: Surroundings, intents: &mut Intents) {
        for &contact in around.contacts {
            if contact.phase == TouchPhase::Started {
                self.take_hold(ui, contact, around.density, intents);
            } else {
                self.follow(ui, contact, around.density, intents);
            }
        }
        let sliding = self.grips.iter().filter(|grip| matches!(grip.control.feel, Feel::Slider(_)));
        intents.presses.extend(sliding.filter_map(|grip| self.release(ui, grip)));
    }

    fn take_hold(
        &mut self,
        ui: &UserInterface,
        contact: Contact,
        density: f32,
        intents: &mut Intents,
    ) {
        let Contact { id: finger, at, .. } = contact;
        self.grips.retain(|grip| grip.finger != finger);
        // Of two that overlap, the one that was bound later lies on top.
        let Some(control) = self.shown(ui).filter(|control| control.is_under(ui, at)).last() else {
            return;
        };
        let typed: Vec<_> =
            self.grips.extract_if(.., |grip| grip.control.feel == Feel::Key).collect();
        intents.presses.extend(typed.iter().filter_map(|grip| self.release(ui, grip)));
        intents.presses.extend(self.press(control, None).filter(|_| control.feel == Feel::Instant));
        intents.presses.extend(self.point(ui, control, contact));
        self.grips.push(Grip { finger, control, at, swipe: Swipe::begin((at / density).into()) });
    }

    fn follow(
        &mut self,
        ui: &UserInterface,
        contact: Contact,
        density: f32,
        intents: &mut Intents,
    ) {
        let Some(index) = self.grips.iter().position(|grip| grip.finger == contact.id) else {
            return;
        };
        if contact.phase == TouchPhase::Cancelled {
            return self.grips.retain(|grip| grip.finger != contact.id);
        }
        intents.presses.extend(self.point(ui, self.grips[index].control, contact));
        let grip = &mut self.grips[index];
        grip.at = contact.at;
        if grip.control.feel == Feel::Swiped {
            intents.steps.extend(grip.swipe.reach((grip.at / density).into()));
        }
        if contact.phase == TouchPhase::Ended {
            let grip = self.grips.remove(index);
            // A slow frame can hold both halves of a double tap.
            let is_new =
                |press: &Press| grip.control.feel != Feel::Tap || !intents.presses.contains(press);
            let press = self.release(ui, &grip).filter(is_new);
            intents.presses.extend(press);
        }
    }

    fn point(&self, ui: &UserInterface, control: Control, contact: Contact) -> Option<Press> {
        let bounds = ui[control.widget].screen_bounds();
        let shares =
            (contact.at - bounds.position).component_div(&bounds.size.map(|it| it.max(1.0)));
        let slide =
            Slide::At { shares: shares.into(), begins: contact.phase == TouchPhase::Started };
        (control.feel == Feel::Pointed).then(|| self.press(control, Some(slide)))?
    }

    fn release(&self, ui: &UserInterface, &Grip { control, at, .. }: &Grip) -> Option<Press> {
        match control.feel {
            Feel::Slider(track) => {
                let track = ui[track].screen_bounds();
                self.press(control, Some(Slide::To((at.x - track.x()) / track.w().max(1.0))))
            }
            Feel::Tap | Feel::Key if control.is_under(ui, at) => self.press(control, None),
            _ => None,
        }
    }

    /// Lights the controls that are held, and with a `mouse` the one under it.
    pub fn show(&self, ui: &UserInterface, mouse: bool) {
        let lights = |control: &Control| !matches!(control.feel, Feel::Swiped | Feel::Pointed);
        for control in self.shown(ui).filter(lights) {
            let held = self.grips.iter().any(|grip| grip.control.widget == control.widget);
            let hovered = mouse && control.is_under(ui, ui.cursor_position());
            ui.tint(control.face, control.colours[if held { 2 } else { usize::from(hovered) }]);
        }
    }
}
