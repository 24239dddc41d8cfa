//! Chooses the render scale that holds the frame rate.
//!
//! A display's refresh hides how much time is to spare, so a larger scale has to be tried to be
//! known. Each try that fails doubles the wait for the next.

/// Shares of the window's width and height. Those above 1 smooth the edges.
const SCALES: [f32; 7] = [0.5, 0.6, 0.7, 0.85, 1.0, 1.5, 2.0];
const FULL: usize = 4;
/// Pixels across one point of the screen, past which no eye sees smoother edges.
const FINEST: f32 = 2.0;
/// Seconds a frame. A little sharpness is given up for 45 frames a second, and more for 28.
const SMOOTH: f32 = 1.0 / 45.0;
const PLAYABLE: f32 = 1.0 / 28.0;
/// A frame time this many times another is a real difference.
const MARKED: f32 = 1.2;
/// Seconds and frames that each verdict rests on, at least.
const WINDOW: (f32, usize) = (0.5, 7);
/// Verdicts before a larger scale is tried: at first, and at most.
const PATIENCE: (u32, u32) = (4, 256);

#[derive(Clone, Debug)]
pub struct AutoScale {
    step: usize,
    /// The largest step that is worth drawing on this screen.
    top: usize,
    frames: Vec<f32>,
    /// The shortest frame time so far, which is about the display's own.
    best: f32,
    /// The step at which the frames became too slow, and their time there.
    fall: Option<(usize, f32)>,
    /// A frame time that no smaller scale improves on: the processor or the display sets it.
    floor: f32,
    calm: u32,
    patience: u32,
    /// Verdicts that a larger scale has yet to pass.
    trying: u32,
}

impl Default for AutoScale {
    fn default() -> Self {
        let (frames, fall, floor, calm, trying) = Default::default();
        let (top, patience) = (SCALES.len() - 1, PATIENCE.0);
        Self { step: FULL, top, frames, best: f32::MAX, fall, floor, calm, patience, trying }
    }
}

impl AutoScale {
    pub fn scale(&self) -> f32 {
        SCALES[self.step]
    }

    /// Takes the screen's pixel ratio. A dense screen's edges are smooth already.
    pub fn set_density(&mut self, density: f32) {
        self.top =
            SCALES.iter().rposition(|scale| scale * density <= FINEST).unwrap_or(0).max(FULL);
        self.step = self.step.min(self.top);
    }

    /// Takes the seconds that a frame took. One long frame, such as a stall, changes nothing.
    pub fn record(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.len() >= WINDOW.1 && self.frames.iter().sum::<f32>() >= WINDOW.0 {
            self.frames.sort_by(f32::total_cmp);
            let typical = self.frames[self.frames.len() * 3 / 4];
            self.frames.clear();
            self.judge(typical);
        }
    }

    /// The slowest frame that a step is kept for.
    fn limit(&self, step: usize) -> f32 {
        match step {
            _ if step > FULL => SMOOTH.min(self.best * MARKED),
            _ if step + 1 >= FULL => SMOOTH.max(self.floor),
            _ => PLAYABLE.max(self.floor),
        }
    }

    fn judge(&mut self, typical: f32) {
        self.best = self.best.min(typical);
        let tried = self.trying > 0;
        self.trying = self.trying.saturating_sub(1);
        if typical <= self.limit(self.step) {
            self.patience = if tried && self.trying == 0 { PATIENCE.0 } else { self.patience };
        } else {
            (self.calm, self.trying) = (0, 0);
            self.patience = if tried { PATIENCE.1.min(self.patience * 2) } else { self.patience };
            self.fall.get_or_insert((self.step.min(FULL), typical));
            if self.step > 0 {
                self.step -= 1;
                return;
            }
        }
        match self.fall.take() {
            // The picture has been blurred for nothing.
            Some((from, before)) if self.step < from && typical * MARKED > before => {
                (self.step, self.floor) = (from, before * MARKED);
            }
            _ if self.step < self.top && typical <= self.limit(self.step + 1) => {
                self.calm += 1;
                if self.calm >= self.patience {
                    (self.step, self.calm, self.trying) = (self.step + 1, 0, PATIENCE.0);
                }
            }
            _ => self.calm = 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fast_machine_draws_no_finer_than_its_screen_shows() {
        let mut auto_scale = AutoScale::default();
        // In turn, as when the window is moved from screen to screen.
        for (density, scale) in [(1.0, 2.0), (1.25, 1.5), (2.0, 1.0), (3.0, 1.0), (1.0, 2.0)] {
            auto_scale.set_density(density);
            (0..2000).for_each(|_| auto_scale.record(1.0 / 60.0));
            assert_eq!(auto_scale.scale(), scale, "at a pixel ratio of {density}");
        }
    }
}
