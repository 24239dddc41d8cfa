//! The window's events, sorted out to the keyboard, the fingers, the pointer and the gamepad.

use crate::base::ModeName;
use crate::input::settings::{share, Settings};
pub use crate::input::Surroundings;
use crate::input::{Contact, Control, Creeping, Fingers, Gamepad, Intents, Key, Keyboard, Pointer};
use crate::screens::{PressGuard, Screen};
use crate::session::Session;
use fyrox::core::algebra::Vector2;
use fyrox::event::{DeviceEvent, Event, KeyEvent, MouseButton, TouchPhase, WindowEvent};
use fyrox::gui::UserInterface;
use fyrox::keyboard::{self, KeyCode, PhysicalKey};
use fyrox::window::{Fullscreen, Window};

/// The id of the mouse's contacts.
const MOUSE: u64 = u64::MAX;

#[derive(Debug, Default)]
pub struct Devices {
    pub keyboard: Keyboard,
    pub pointer: Pointer,
    pub gamepad: Gamepad,
    /// The touch controls are in use, and the pointer is left alone.
    pub touch: bool,
    /// What has happened since the last update.
    pub news: News,
    pub guard: PressGuard,
    /// What the last update was told.
    told: News,
    fingers: Fingers,
    creeping: Creeping,
    dragging: bool,
    in_background: bool,
    covered: bool,
    full_screen: bool,
}

#[derive(Debug, Default)]
pub struct News {
    pub contacts: Vec<Contact>,
    pub key: Option<Key>,
    /// Focus was lost at some moment, even if it is back.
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
                    self.keyboard.move_mouse(self.pointer.counts(*delta, window));
                }
                return;
            }
            Event::WindowEvent { event, .. } => event,
            _ => return,
        };
        self.keyboard.handle(event, self.pointer.is_captured(), &session.play.settings.keys);
        self.pointer.drag(event, window, &mut self.keyboard);
        match event {
            WindowEvent::Focused(focused) => self.set_focus(*focused),
            WindowEvent::Occluded(covered) => self.set_covered(*covered),
            WindowEvent::DroppedFile(path) => {
                session.open_pack(crate::input::packs::PackFile::read(path))
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && !event.repeat =>
            {
                self.key_down(key_of(event), session, ui);
                if event.physical_key != KeyCode::Escape {
                    self.pointer.ask(window);
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                if state.is_pressed() {
                    (self.touch, self.in_background, self.gamepad.in_use) = (false, false, false);
                    session.pressed(ui);
                    self.pointer.ask(window);
                }
                if *button == MouseButton::Left && self.dragging != state.is_pressed() {
                    self.dragging = state.is_pressed();
                    let phase = if self.dragging { TouchPhase::Started } else { TouchPhase::Ended };
                    self.news.contacts.push(Contact { id: MOUSE, phase, at: ui.cursor_position() });
                }
            }
            WindowEvent::CursorMoved { position, .. } if self.dragging => {
                let at = Vector2::new(position.x as f32, position.y as f32);
                self.news.contacts.push(Contact { id: MOUSE, phase: TouchPhase::Moved, at });
            }
            WindowEvent::Touch(touch) => {
                let at = Vector2::new(touch.location.x as f32, touch.location.y as f32);
                self.feel(Contact { id: touch.id, phase: touch.phase, at }, session, ui);
            }
            _ => {}
        }
    }

    /// Typing begins with the first key that is not left over from play.
    pub fn key_down(&mut self, key: Option<Key>, session: &mut Session, ui: &UserInterface) {
        let control = key.as_ref().and_then(|key| session.play.settings.keys.control(key.code));
        if !self.guard.refuses_all() || matches!(control, None | Some(Control::Slot(_))) {
            session.pressed(ui);
        }
        (self.news.key, self.gamepad.in_use) = (key, false);
    }

    /// One report of a finger.
    pub fn feel(&mut self, contact: Contact, session: &mut Session, ui: &UserInterface) {
        let Contact { id, phase, at } = contact;
        if phase == TouchPhase::Started {
            (self.touch, self.in_background, self.gamepad.in_use) = (true, false, false);
            session.pressed(ui);
        }
        self.news.contacts.push(contact);
        self.fingers.handle(id, phase, at, &session.touch_layout(ui), &mut self.keyboard);
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.in_background = !focused;
        if !focused {
            self.interrupt();
        }
    }

    pub fn set_covered(&mut self, covered: bool) {
        self.covered = covered;
        if covered {
            self.interrupt();
        }
    }

    /// Keys that are let go elsewhere are never reported, so all are let go now.
    fn interrupt(&mut self) {
        self.news.interrupted = true;
        self.keyboard.release_all();
        self.fingers = Fingers::default();
    }

    pub fn read(
        &mut self,
        window: Option<&Window>,
        session: &mut Session,
        ui: &UserInterface,
        dt: f32,
    ) -> (Intents, Surroundings<'_>) {
        let mouse = !self.touch && !self.gamepad.in_use;
        let wanted = session.screen() == Screen::Playing && mouse && !self.in_background;
        if let Some(window) = window {
            if self.pointer.update(window, wanted) {
                self.interrupt();
            }
            self.gamepad.poll(&mut self.keyboard, !self.in_background);
            self.follow_full_screen(window, &session.play.settings);
        }
        if std::mem::take(&mut self.gamepad.pressed) {
            session.pressed(ui);
        }
        if self.fingers.any_down() {
            self.fingers.follow(&session.touch_layout(ui), &mut self.keyboard);
        }
        let mut intents = self.keyboard.take_intents(dt);
        self.fingers.add_to(&mut intents);
        self.gamepad.add_to(&mut intents, dt);
        let settings = &session.play.settings;
        intents.look = intents.look.map(|angle| angle * share(settings.sensitivity));
        intents.look[1] *= if settings.invert_y { -1.0 } else { 1.0 };

        self.told = std::mem::take(&mut self.news);
        let density = window.map_or(1.0, |window| window.scale_factor() as f32);
        if !session.play.stage.is_unseen() {
            self.guard.watch(session.offer(ui), dt);
        }
        if self.guard.sift(&mut intents, &mut self.told.contacts, density) {
            self.told.key = None;
        }
        let (mode, screen) = session.up();
        if matches!(screen, Screen::Title | Screen::GameOver) {
            self.creeping.stop();
        }
        let is_in_play = (mode, screen) == (Some(ModeName::Backrooms), Screen::Playing);
        self.creeping.apply(&mut intents, is_in_play, dt);
        // Asking the window is slow, and only one in the background can be minimised.
        let minimised = self.in_background && window.and_then(Window::is_minimized) == Some(true);
        let surroundings = Surroundings {
            fingers: (self.touch && !self.gamepad.in_use).then_some(&self.fingers),
            gamepad: self.gamepad.in_use,
            contacts: &self.told.contacts,
            key: self.told.key.as_ref(),
            interrupted: self.told.interrupted || self.in_background,
            hidden: self.covered || minimised,
            needs_click: self.pointer.needs_click(),
            density,
        };
        (intents, surroundings)
    }

    /// On the web, the page does this.
    fn follow_full_screen(&mut self, window: &Window, settings: &Settings) {
        if cfg!(not(target_arch = "wasm32")) && self.full_screen != settings.full_screen {
            self.full_screen = settings.full_screen;
            window.set_fullscreen(self.full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let typed = match &event.logical_key {
        keyboard::Key::Character(typed) => Some(typed.as_str()),
        _ => None,
    };
    Some(Key::new(code, typed))
}
