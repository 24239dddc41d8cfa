//! The window's events, sorted out to the keyboard, the fingers and the pointer.

use crate::input::{Fingers, Intents, Keyboard, Pointer};
use crate::screens::Screen;
use crate::session::{Session, Surroundings};
use fyrox::core::algebra::Vector2;
use fyrox::event::{DeviceEvent, ElementState, Event, TouchPhase, WindowEvent};
use fyrox::gui::UserInterface;
use fyrox::window::Window;

#[derive(Debug, Default)]
pub struct Devices {
    pub keyboard: Keyboard,
    pub pointer: Pointer,
    /// The touch controls are in use, and the pointer is left alone.
    pub touch: bool,
    fingers: Fingers,
    in_background: bool,
    /// Focus was lost at some moment since the last update, even if it is back.
    interrupted: bool,
}

impl Devices {
    pub fn handle(
        &mut self,
        event: &Event<()>,
        window: &Window,
        session: &mut Session,
        ui: &UserInterface,
    ) {
        let event = match event {
            Event::DeviceEvent { event: DeviceEvent::MouseMotion { delta }, .. }
                if self.pointer.steers() =>
            {
                if self.pointer.is_real(*delta) {
                    self.keyboard.move_mouse(*delta);
                }
                return;
            }
            Event::WindowEvent { event, .. } => event,
            _ => return,
        };
        self.keyboard.handle(event, self.pointer.is_captured());
        match event {
            WindowEvent::Focused(focused) => self.set_focus(*focused),
            WindowEvent::Occluded(true) => self.interrupt(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && !event.repeat =>
            {
                session.pressed(ui);
                if event.physical_key != fyrox::keyboard::KeyCode::Escape {
                    self.pointer.ask(window);
                }
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } => {
                (self.touch, self.in_background) = (false, false);
                session.pressed(ui);
                self.pointer.ask(window);
            }
            WindowEvent::Touch(touch) => {
                if touch.phase == TouchPhase::Started {
                    (self.touch, self.in_background) = (true, false);
                    session.pressed(ui);
                }
                if touch.phase != TouchPhase::Started || session.screen() == Screen::Playing {
                    let at = Vector2::new(touch.location.x as f32, touch.location.y as f32);
                    let layout = session.screens.thumbs.layout(ui);
                    self.fingers.handle(touch.id, touch.phase, at, &layout, &mut self.keyboard);
                }
            }
            _ => {}
        }
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.in_background = !focused;
        if !focused {
            self.interrupt();
        }
    }

    /// Keys that are let go elsewhere are never reported, so all are let go now.
    fn interrupt(&mut self) {
        self.interrupted = true;
        self.keyboard.release_all();
        self.fingers = Fingers::default();
    }

    pub fn read(
        &mut self,
        window: Option<&Window>,
        screen: Screen,
        dt: f32,
    ) -> (Intents, Surroundings<'_>) {
        let wanted = screen == Screen::Playing && !self.touch && !self.in_background;
        if window.is_some_and(|window| self.pointer.update(window, wanted)) {
            self.interrupt();
        }
        let mut intents = self.keyboard.take_intents(dt);
        self.fingers.add_to(&mut intents);
        let surroundings = Surroundings {
            interrupted: std::mem::take(&mut self.interrupted) || self.in_background,
            needs_click: window.is_some() && wanted && !self.pointer.is_captured(),
            density: window.map_or(1.0, |window| window.scale_factor() as f32),
            fingers: self.touch.then_some(&self.fingers),
        };
        (intents, surroundings)
    }
}
