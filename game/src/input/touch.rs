//! Fingers. The UI gives them all one cursor, so play reads the raw touches.

use super::{Control, Intents, Keyboard};
use fyrox::core::{algebra::Vector2, math::Rect};
use fyrox::event::TouchPhase;

/// Radians of turn for a drag as long as the joystick is wide.
const TURN: f32 = 0.75;
/// The share of the joystick's radius in which nothing happens.
const DEAD_ZONE: f32 = 0.15;

/// One report of a finger, or of the mouse with its left button down, in window pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub id: u64,
    pub phase: TouchPhase,
    pub at: Vector2<f32>,
}

/// Where the HUD has put its touch controls, in window pixels.
#[derive(Clone, Debug, Default)]
pub struct TouchLayout {
    pub stick: Rect<f32>,
    pub buttons: Vec<(Control, Rect<f32>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Stick,
    /// A finger on FIRE also aims, since one thumb cannot be in two places.
    Button(Control),
    Look,
}

#[derive(Debug, Default)]
pub struct Fingers {
    /// Each finger's id, what it is doing and where it is.
    down: Vec<(u64, Role, Vector2<f32>)>,
    /// From −1 to 1 each way, as on the screen.
    pub stick: Vector2<f32>,
    /// RUN stays on until the joystick is let go.
    pub running: bool,
    look: Vector2<f32>,
}

impl Fingers {
    /// Buttons press the same controls as keys do.
    pub fn handle(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: Vector2<f32>,
        layout: &TouchLayout,
        keys: &mut Keyboard,
    ) {
        if phase == TouchPhase::Started {
            let role = role_at(at, layout);
            match role {
                Role::Button(Control::Sprint) => self.running = !self.running,
                Role::Button(control) => keys.press(control),
                _ => {}
            }
            self.down.push((id, role, at));
        }
        let Some(index) = self.down.iter().position(|finger| finger.0 == id) else {
            return;
        };
        let (role, before) = (self.down[index].1, std::mem::replace(&mut self.down[index].2, at));
        let width = layout.stick.w().max(1.0);
        let lifted = matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled);
        match role {
            Role::Stick if lifted => (self.stick, self.running) = (Vector2::zeros(), false),
            Role::Stick => {
                self.stick = ((at - layout.stick.center()) * 2.0 / width).cap_magnitude(1.0)
            }
            Role::Button(control) if lifted => keys.release(control),
            Role::Look | Role::Button(Control::Fire) if !lifted => {
                self.look += (at - before) * TURN / width
            }
            _ => {}
        }
        if lifted {
            self.down.remove(index);
        }
    }

    pub fn add_to(&mut self, intents: &mut Intents) {
        if self.stick.norm() > DEAD_ZONE {
            (intents.sideways, intents.forward) = (self.stick.x, -self.stick.y);
        }
        intents.sprint |= self.running;
        let look = std::mem::take(&mut self.look);
        intents.look = [intents.look[0] + look.x, intents.look[1] + look.y];
    }
}

fn role_at(at: Vector2<f32>, layout: &TouchLayout) -> Role {
    match layout.buttons.iter().find(|(_, bounds)| bounds.contains(at)) {
        Some(&(control, _)) => Role::Button(control),
        None if at.metric_distance(&layout.stick.center()) < layout.stick.w() * 0.8 => Role::Stick,
        None => Role::Look,
    }
}
