//! Keyboard and mouse.

use super::Intents;
use fyrox::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use fyrox::keyboard::{KeyCode, PhysicalKey};
use rules::mouse::Steadier;

/// Radians of turn for one count of the mouse.
const SENSITIVITY: f32 = 0.0022;
/// Pixels of smooth scrolling that count as one notch of a wheel.
const NOTCH: f32 = 90.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Forward,
    Backward,
    Left,
    Right,
    Sprint,
    Jump,
    Fire,
    Use,
    Drop,
    Slot(usize),
    Back,
    Confirm,
}

impl Control {
    /// Keys are bound by where they are, not by what is printed on them. Ctrl is left alone:
    /// with W it closes a browser's tab.
    pub fn of_key(key: KeyCode) -> Option<Self> {
        use KeyCode::*;
        let slots = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        Some(match key {
            KeyW | ArrowUp => Self::Forward,
            KeyS | ArrowDown => Self::Backward,
            KeyA | ArrowLeft => Self::Left,
            KeyD | ArrowRight => Self::Right,
            ShiftLeft | ShiftRight => Self::Sprint,
            Space => Self::Jump,
            KeyE => Self::Use,
            KeyQ => Self::Drop,
            Escape => Self::Back,
            Enter | NumpadEnter => Self::Confirm,
            _ => Self::Slot(slots.iter().position(|&digit| digit == key)?),
        })
    }
}

#[derive(Debug, Default)]
pub struct Keyboard {
    held: Vec<Control>,
    /// Since the last update, so that a tap shorter than a frame still counts.
    pressed: Vec<Control>,
    mouse: Steadier,
    wheel: f32,
}

impl Keyboard {
    /// The left button fires only while the pointer is captured: otherwise it is asking for that.
    pub fn handle(&mut self, event: &WindowEvent, captured: bool) {
        match event {
            // Synthetic presses replay the keys that were down when the window regained focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let PhysicalKey::Code(key) = event.physical_key else { return };
                match (Control::of_key(key), event.state) {
                    (Some(control), ElementState::Pressed) if !event.repeat => self.press(control),
                    (Some(control), ElementState::Released) => self.release(control),
                    _ => {}
                }
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => match state {
                ElementState::Pressed if captured => self.press(Control::Fire),
                _ => self.release(Control::Fire),
            },
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => *lines,
                    MouseScrollDelta::PixelDelta(pixels) => {
                        (pixels.y as f32 / NOTCH).clamp(-1.0, 1.0)
                    }
                };
            }
            _ => {}
        }
    }

    pub fn press(&mut self, control: Control) {
        self.pressed.push(control);
        self.release(control);
        self.held.push(control);
    }

    pub fn release(&mut self, control: Control) {
        self.held.retain(|&held| held != control);
    }

    pub fn release_all(&mut self) {
        *self = Self::default();
    }

    pub fn move_mouse(&mut self, delta: (f64, f64)) {
        self.mouse.push([delta.0 as f32, delta.1 as f32]);
    }

    pub fn take_intents(&mut self, dt: f32) -> Intents {
        use Control::*;
        let presses = std::mem::take(&mut self.pressed);
        let pressed = |control| presses.contains(&control);
        let down = |control| pressed(control) || self.held.contains(&control);
        let notches = self.wheel.trunc();
        self.wheel -= notches;
        Intents {
            forward: f32::from(down(Forward)) - f32::from(down(Backward)),
            sideways: f32::from(down(Right)) - f32::from(down(Left)),
            look: self.mouse.take(dt).map(|counts| counts * SENSITIVITY),
            sprint: down(Sprint),
            jump: pressed(Jump),
            fire_pressed: pressed(Fire),
            fire_held: down(Fire),
            use_pressed: pressed(Use),
            use_held: down(Use),
            drop: pressed(Drop),
            slot: presses.iter().rev().find_map(|c| {
                if let Slot(slot) = c {
                    Some(*slot)
                } else {
                    None
                }
            }),
            scroll: notches as i32,
            back: pressed(Back),
            confirm: pressed(Confirm),
            page: i32::from(pressed(Right)) - i32::from(pressed(Left)),
            answer: None,
        }
    }
}
