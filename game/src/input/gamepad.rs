//! Gamepads. Any that is plugged in plays.

use super::{Control, Intents, Keyboard};
use fyrox::core::algebra::Vector2;
use gilrs::{Axis, Button, EventType, Gilrs};
use rules::level::grid::Side;

/// The share of a stick's travel in which nothing happens.
const DEAD_ZONE: f32 = 0.18;
/// Radians a second at full tilt, sideways and up or down.
const TURN: [f32; 2] = [3.2, 2.2];
/// The tilt at which a stick counts as a press of the direction pad.
const FLICK: f32 = 0.6;
/// Seconds until a held stick steps again: the first time, and after that.
const REPEAT: [f32; 2] = [0.4, 0.14];

#[derive(Debug, Default)]
pub struct Gamepad {
    /// Opened at the first poll. Without gamepad support in the system it stays empty.
    driver: Option<Option<Gilrs>>,
    left: Vector2<f32>,
    right: Vector2<f32>,
    /// The way that the left stick is flicked, and the seconds until it steps again.
    flick: Option<(Side, f32)>,
    /// A button has gone down since this was last taken.
    pub pressed: bool,
    /// It was touched more recently than the keyboard, the mouse and the screen.
    pub in_use: bool,
}

fn controls(button: Button) -> &'static [Control] {
    match button {
        Button::South => &[Control::Jump, Control::Select],
        Button::East => &[Control::Cancel, Control::Creep],
        Button::West => &[Control::Use],
        Button::North => &[Control::Drop],
        Button::RightTrigger2 => &[Control::Fire],
        Button::LeftTrigger2 | Button::LeftThumb => &[Control::Sprint],
        Button::LeftTrigger => &[Control::Scroll(-1)],
        Button::RightTrigger => &[Control::Scroll(1)],
        Button::Start => &[Control::Back],
        Button::Select => &[Control::Map],
        Button::RightThumb => &[Control::Overview],
        Button::DPadUp => &[Control::Forward],
        Button::DPadDown => &[Control::Backward],
        Button::DPadLeft => &[Control::Left],
        Button::DPadRight => &[Control::Right],
        _ => &[],
    }
}

impl Gamepad {
    /// Reads the real gamepads. They report to a window in the background too: `listen` is false.
    pub fn poll(&mut self, keys: &mut Keyboard, listen: bool) {
        let driver = self.driver.get_or_insert_with(|| Gilrs::new().ok());
        let events: Vec<_> = std::iter::from_fn(|| driver.as_mut()?.next_event()).collect();
        for event in events {
            match event.event {
                EventType::ButtonPressed(button, _) if listen => self.button(button, true, keys),
                EventType::ButtonReleased(button, _) => self.button(button, false, keys),
                EventType::AxisChanged(axis, value, _) => {
                    self.axis(axis, if listen { value } else { 0.0 })
                }
                EventType::Disconnected => {
                    (self.left, self.right, self.in_use) = Default::default();
                    keys.release_all();
                }
                _ => {}
            }
        }
    }

    /// Buttons press the same controls as keys do.
    pub fn button(&mut self, button: Button, down: bool, keys: &mut Keyboard) {
        (self.pressed, self.in_use) = (self.pressed || down, self.in_use || down);
        for &control in controls(button) {
            if down {
                keys.press(control);
            } else {
                keys.release(control);
            }
        }
    }

    /// `value` is from −1 to 1, right and up.
    pub fn axis(&mut self, axis: Axis, value: f32) {
        match axis {
            Axis::LeftStickX => self.left.x = value,
            Axis::LeftStickY => self.left.y = value,
            Axis::RightStickX => self.right.x = value,
            Axis::RightStickY => self.right.y = value,
            _ => return,
        }
        self.in_use |= value.abs() > FLICK;
    }

    pub fn add_to(&mut self, intents: &mut Intents, dt: f32) {
        let (walk, look) = (live(self.left), live(self.right));
        if walk != Vector2::zeros() {
            (intents.sideways, intents.forward) = (walk.x, walk.y);
        }
        // Squared, so that a small tilt aims finely.
        intents.look[0] += look.x * look.norm() * TURN[0] * dt;
        intents.look[1] -= look.y * look.norm() * TURN[1] * dt;

        let way = (self.left.norm() > FLICK).then(|| match self.left.iamax() {
            0 if self.left.x > 0.0 => Side::East,
            0 => Side::West,
            _ if self.left.y > 0.0 => Side::North,
            _ => Side::South,
        });
        self.flick = way.map(|way| match self.flick.filter(|&(held, _)| held == way) {
            Some((_, left)) if left > dt => (way, left - dt),
            held => {
                intents.steps.push(way);
                (way, REPEAT[usize::from(held.is_some())])
            }
        });
    }
}

/// A stick's tilt, counted from the edge of the dead zone.
fn live(stick: Vector2<f32>) -> Vector2<f32> {
    let beyond = ((stick.norm() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    stick * beyond / stick.norm().max(DEAD_ZONE)
}
