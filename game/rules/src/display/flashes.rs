//! Keeps all that flashes, taken together, to three flashes a second (WCAG 2.3.1).

/// Seconds from the start of one flash to the start of the next.
pub const GAP: f32 = 0.4;
/// Seconds within which a shot, its impact and its victim's flinch are seen as one flash.
const AS_ONE: f32 = 0.04;

#[derive(Clone, Copy, Debug, Default)]
pub struct Flashes {
    /// Seconds until the next may start.
    wait: f32,
    /// Something that matters more has been refused, and gets the next turn.
    promised: bool,
    off: bool,
}

impl Flashes {
    /// Lets time pass. Unless `allowed`, every flash is refused.
    pub fn advance(&mut self, allowed: bool, dt: f32) {
        self.promised &= self.wait > 0.0;
        (self.wait, self.off) = ((self.wait - dt).max(0.0), !allowed);
    }

    /// Whether something may flash now.
    pub fn ask(&mut self) -> bool {
        let starts = self.wait <= 0.0 && !self.promised && !self.off;
        if starts {
            self.wait = GAP;
        }
        self.wait > GAP - AS_ONE && !self.off
    }

    /// For a warning: asked in every update, it is granted before anything else is.
    pub fn insist(&mut self) -> bool {
        self.promised = false;
        self.promised = !self.ask();
        !self.promised
    }
}
