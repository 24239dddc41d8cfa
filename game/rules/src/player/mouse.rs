//! Steadies mouse motion. Under pointer lock some systems report one huge false step in the
//! middle of small true ones. With no lock to be had, [`Drag`] tells looking from firing.

type Delta = [f32; 2];

/// Counts. A step below this is always believed.
const LARGE: f32 = 120.0;
/// A step is suspect when it is this many times the one before it.
const SUDDEN: f32 = 10.0;
/// Seconds without motion after which the mouse is at rest.
const REST: f32 = 0.1;

#[derive(Clone, Debug, Default)]
pub struct Steadier {
    believed: Delta,
    /// The last believed step, while the mouse is moving.
    last: Option<Delta>,
    /// A step that waits for the next one to bear it out.
    suspect: Option<Delta>,
    quiet_for: f32,
}

fn dot(a: Delta, b: Delta) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

fn size(step: Delta) -> f32 {
    dot(step, step).sqrt()
}

impl Steadier {
    pub fn push(&mut self, step: Delta) {
        self.quiet_for = 0.0;
        // A real flick goes on in the same direction.
        let goes_on = |suspect: &Delta| dot(*suspect, step) * SUDDEN > dot(*suspect, *suspect);
        if let Some(suspect) = self.suspect.take().filter(goes_on) {
            self.believe(suspect);
        }
        if size(step) > LARGE && self.last.is_some_and(|last| size(step) > size(last) * SUDDEN) {
            self.suspect = Some(step);
        } else {
            self.believe(step);
        }
    }

    fn believe(&mut self, step: Delta) {
        self.believed = [self.believed[0] + step[0], self.believed[1] + step[1]];
        self.last = Some(step);
    }

    /// The motion since the last call, which was `dt` seconds ago.
    pub fn take(&mut self, dt: f32) -> Delta {
        self.quiet_for += dt;
        if self.quiet_for > REST {
            // Nothing followed it, so it counts only if it went the way the mouse was going.
            let last = self.last.unwrap_or_default();
            if let Some(suspect) = self.suspect.take().filter(|&step| dot(step, last) > 0.0) {
                self.believe(suspect);
            }
            self.last = None;
        }
        std::mem::take(&mut self.believed)
    }
}

/// Points that a click may stray before it is a drag.
const SLOP: f32 = 4.0;
/// Seconds after a click in which the next press holds the trigger.
const DOUBLE: f32 = 0.3;

/// One button that both looks and fires: a drag looks, a click fires, and a press that follows a
/// click at once holds the trigger.
#[derive(Clone, Debug, Default)]
pub struct Drag {
    at: Delta,
    /// Points travelled since the button went down, while it is down.
    travelled: Option<f32>,
    /// Seconds left in which a press holds the trigger.
    primed: f32,
    holds: bool,
}

impl Drag {
    pub fn pass(&mut self, dt: f32) {
        self.primed = (self.primed - dt).max(0.0);
    }

    /// True if the press holds the trigger.
    pub fn press(&mut self) -> bool {
        (self.travelled, self.holds) = (Some(0.0), self.primed > 0.0);
        self.holds
    }

    /// Takes the cursor's place, in points, and gives how far that turns the view.
    pub fn move_to(&mut self, at: Delta) -> Option<Delta> {
        let from = std::mem::replace(&mut self.at, at);
        let step = [at[0] - from[0], at[1] - from[1]];
        let travelled = self.travelled.as_mut()?;
        *travelled += size(step);
        (*travelled > SLOP).then_some(step)
    }

    /// True if this was a click, which fires once.
    pub fn release(&mut self) -> bool {
        let still = self.travelled.take().is_some_and(|travelled| travelled <= SLOP);
        self.primed = if still { DOUBLE } else { 0.0 };
        still && !self.holds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drag_looks_a_click_fires_and_a_second_press_holds() {
        let mut drag = Drag::default();
        assert_eq!(drag.move_to([100.0, 50.0]), None);
        assert!(!drag.press());
        assert_eq!(drag.move_to([130.0, 45.0]), Some([30.0, -5.0]));
        assert!(!drag.release());

        assert!(!drag.press());
        assert_eq!(drag.move_to([131.0, 46.0]), None);
        assert!(drag.release());

        drag.pass(0.1);
        assert!(drag.press());
        assert!(!drag.release());
        drag.pass(0.5);
        assert!(!drag.press());
    }
}
