//! Steadies mouse motion. Under pointer lock some systems report one huge false step in the
//! middle of small true ones.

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
