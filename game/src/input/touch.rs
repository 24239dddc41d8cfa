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
    /// It is down while there are no controls to work.
    Idle,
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
        let is_new = self.down.iter().all(|finger| finger.0 != id);
        if phase == TouchPhase::Moved && is_new {
            self.down.push((id, Role::Idle, at));
        } else if phase == TouchPhase::Started {
            self.down.retain(|finger| finger.0 != id);
            let role = role_at(at, layout);
            match role {
                Role::Button(Control::Sprint) => self.running = !self.running,
                Role::Button(control) => {
                    self.running &= control != Control::Creep;
                    keys.press(control);
                }
                _ => {}
            }
            self.down.push((id, role, at));
        }
        let Some(index) = self.down.iter().position(|finger| finger.0 == id) else {
            return;
        };
        let (role, before) = (self.down[index].1, std::mem::replace(&mut self.down[index].2, at));
        let width = layout.stick.w();
        let lifted = matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled);
        match role {
            Role::Stick if lifted => (self.stick, self.running) = (Vector2::zeros(), false),
            _ if width <= 0.0 && !lifted => {}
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

    pub(crate) fn any_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// Fingers stop when the controls go. When they are back, one on the stick's place takes it up.
    pub(crate) fn follow(&mut self, layout: &TouchLayout, keys: &mut Keyboard) {
        for (id, role, at) in self.down.clone() {
            let fresh = match (role, role_at(at, layout)) {
                (Role::Idle, Role::Idle) => continue,
                (_, Role::Idle) => Role::Idle,
                (Role::Idle, Role::Stick) => Role::Stick,
                (Role::Idle, _) => Role::Look,
                _ => continue,
            };
            self.handle(id, TouchPhase::Cancelled, at, layout, keys);
            self.down.push((id, fresh, at));
            self.handle(id, TouchPhase::Moved, at, layout, keys);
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
        _ if layout.stick.w() <= 0.0 => Role::Idle,
        Some(&(control, _)) => Role::Button(control),
        None if at.metric_distance(&layout.stick.center()) < layout.stick.w() * 0.8 => Role::Stick,
        None => Role::Look,
    }
}
