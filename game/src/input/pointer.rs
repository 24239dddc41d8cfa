//! Capturing the mouse pointer.

use fyrox::dpi::PhysicalPosition;
use fyrox::window::{CursorGrabMode, Window};

/// Updates after a capture in which motion is ignored: capturing can itself move the pointer.
const SETTLING: u32 = 4;
/// A browser may report that move late. For this many updates, a leap of this many counts is it.
const LATE_LEAP: (u32, f64) = (45, 100.0);

#[derive(Debug, Default)]
pub struct Pointer {
    wanted: bool,
    captured: bool,
    /// Updates since the capture.
    age: u32,
    /// The last motion, until it has been reported a second time.
    unechoed: Option<(f64, f64)>,
    echoes: bool,
}

impl Pointer {
    pub fn is_captured(&self) -> bool {
        self.captured
    }

    /// True while the mouse should turn the view.
    pub fn steers(&self) -> bool {
        self.captured && self.age >= SETTLING
    }

    /// False for a motion that the capture caused, and the mouse did not.
    pub fn is_real(&mut self, motion: (f64, f64)) -> bool {
        let leap = self.age < LATE_LEAP.0 && motion.0.hypot(motion.1) > LATE_LEAP.1;
        !(self.is_echo(motion) || leap && cfg!(target_arch = "wasm32"))
    }

    /// While X11 confines the pointer, it reports every motion twice. True for the second report.
    fn is_echo(&mut self, motion: (f64, f64)) -> bool {
        let echo = self.echoes && self.unechoed == Some(motion);
        self.unechoed = (!echo).then_some(motion);
        echo
    }

    /// Captures or frees the pointer. True if something else has taken it away.
    pub fn update(&mut self, window: &Window, wanted: bool) -> bool {
        self.age = self.age.saturating_add(1);
        let changed = wanted != std::mem::replace(&mut self.wanted, wanted);
        if changed && !wanted {
            self.free(window);
        } else if changed || cfg!(not(target_arch = "wasm32")) {
            // A desktop refuses while another program has the pointer, so keep asking there.
            self.ask(window);
        }
        let Some(locked) = browser_has_lock().filter(|_| wanted) else {
            return false;
        };
        let lost = self.captured && !locked;
        self.set_captured(window, locked);
        lost
    }

    /// A browser grants a capture only on a click or a key, and not just after Esc.
    pub fn ask(&mut self, window: &Window) {
        if self.wanted && !self.captured {
            // X11 can only confine the pointer, and browsers and macOS can only lock it.
            let locked = window.set_cursor_grab(CursorGrabMode::Locked).is_ok();
            let confined = !locked && window.set_cursor_grab(CursorGrabMode::Confined).is_ok();
            self.echoes = confined && cfg!(unix);
            self.set_captured(window, browser_has_lock().unwrap_or(locked || confined));
        }
    }

    fn set_captured(&mut self, window: &Window, captured: bool) {
        if captured != self.captured {
            window.set_cursor_visible(!captured);
            (self.captured, self.age) = (captured, 0);
        }
    }

    fn free(&mut self, window: &Window) {
        // Neither call can be mended if the platform refuses it, and neither harms play.
        let _ = window.set_cursor_grab(CursorGrabMode::None);
        if self.captured && window.has_focus() {
            let size = window.inner_size();
            let _ =
                window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
        }
        self.set_captured(window, false);
    }
}

/// In a browser, asking always seems to succeed. Only the document knows.
#[cfg(target_arch = "wasm32")]
fn browser_has_lock() -> Option<bool> {
    Some(fyrox::core::web_sys::window()?.document()?.pointer_lock_element().is_some())
}

#[cfg(not(target_arch = "wasm32"))]
fn browser_has_lock() -> Option<bool> {
    None
}
