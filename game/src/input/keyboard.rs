//! Keyboard and mouse.

use super::{Intents, Keys};
use fyrox::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};
use fyrox::keyboard::PhysicalKey;
use rules::level::grid::Side;
use rules::player::mouse::Steadier;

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
    Creep,
    Jump,
    Fire,
    Use,
    Drop,
    Slot(usize),
    Scroll(i32),
    Map,
    Restart,
    Overview,
    Debug,
    Back,
    /// Like `Back`, but it does not pause.
    Cancel,
    Confirm,
    Select,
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
    pub fn handle(&mut self, event: &WindowEvent, captured: bool, keys: &Keys) {
        match event {
            // Synthetic presses replay the keys that were down when the window regained focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let PhysicalKey::Code(key) = event.physical_key else { return };
                match (keys.control(key), event.state) {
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
        let step = |control: &Control| match control {
            Forward => Some(Side::North),
            Backward => Some(Side::South),
            Left => Some(Side::West),
            Right => Some(Side::East),
            _ => None,
        };
        Intents {
            forward: f32::from(down(Forward)) - f32::from(down(Backward)),
            sideways: f32::from(down(Right)) - f32::from(down(Left)),
            look: self.mouse.take(dt).map(|counts| counts * SENSITIVITY),
            sprint: down(Sprint),
            creep: down(Creep),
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
            scroll: notches as i32 + i32::from(pressed(Scroll(1))) - i32::from(pressed(Scroll(-1))),
            steps: presses.iter().filter_map(step).collect(),
            map: pressed(Map),
            restart: pressed(Restart),
            overview: pressed(Overview),
            debug: pressed(Debug),
            cancel: pressed(Cancel),
            select: pressed(Select),
            back: pressed(Back),
            confirm: pressed(Confirm),
            page: i32::from(pressed(Right)) - i32::from(pressed(Left)),
            ..Intents::default()
        }
    }
}
