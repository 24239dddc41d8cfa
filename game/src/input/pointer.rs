//! Capturing the mouse pointer, and looking round by dragging where it cannot be captured.

use super::keyboard::{Control, Keyboard};
use fyrox::dpi::PhysicalPosition;
use fyrox::event::{MouseButton, WindowEvent};
use fyrox::window::{CursorGrabMode, Window};
use rules::player::mouse::Drag;

/// Updates after a capture in which motion is ignored: capturing can itself move the pointer.
const SETTLING: u32 = 4;
/// A browser may report that move late. For this many updates, a leap of this many counts is it.
const LATE_LEAP: (u32, f64) = (45, 100.0);
/// Counts of the mouse for a point of dragging, which the window's edge cuts short.
const DRAG_COUNTS: f32 = 2.0;
/// These systems hold the cursor where it is, even outside the window.
const PINS_THE_CURSOR: bool = cfg!(any(windows, target_os = "macos"));

#[derive(Debug, Default)]
pub struct Pointer {
    wanted: bool,
    captured: bool,
    /// Updates since the capture.
    age: u32,
    /// The last motion, until it has been reported a second time.
    unechoed: Option<(f64, f64)>,
    echoes: bool,
    /// It was freed without the focus, which Windows ignores.
    freed_unseen: bool,
    /// It has been captured before, so a refusal will pass.
    can_capture: bool,
    /// A whole press of the button has not captured it.
    refused: bool,
    drag: Drag,
    has_dragged: bool,
}

impl Pointer {
    pub fn is_captured(&self) -> bool {
        self.captured
    }

    /// True while the mouse should turn the view.
    pub fn steers(&self) -> bool {
        self.captured && self.age >= SETTLING
    }

    /// True while the player has to be told how to look round.
    pub fn needs_click(&self) -> bool {
        self.wanted && !self.captured && (self.can_capture || !self.has_dragged)
    }

    /// A motion in the mouse's own counts.
    pub fn counts(&self, (x, y): (f64, f64), window: &Window) -> (f64, f64) {
        let ratio = if motion_is_scaled() { window.scale_factor() } else { 1.0 };
        (x / ratio, y / ratio)
    }

    /// An iPad has no pointer lock, and a frame may be denied it. The button then looks and fires.
    pub fn drag(&mut self, event: &WindowEvent, window: &Window, keyboard: &mut Keyboard) {
        let loose = self.wanted && !self.can_capture;
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                let at = position.to_logical::<f32>(window.scale_factor());
                if let Some(step) = self.drag.move_to(at.into()).filter(|_| loose) {
                    self.has_dragged = true;
                    keyboard.move_mouse(step.map(|points| f64::from(points * DRAG_COUNTS)).into());
                }
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } if loose => {
                let down = state.is_pressed();
                let fires = if down { self.drag.press() } else { self.drag.release() };
                // The first click only asks for the capture.
                if fires && self.refused {
                    keyboard.press(Control::Fire);
                }
                if !down {
                    keyboard.release(Control::Fire);
                    self.refused = true;
                }
            }
            _ => {}
        }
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
        self.drag.pass(crate::base::STEP);
        let changed = wanted != std::mem::replace(&mut self.wanted, wanted);
        if !wanted && (changed || self.freed_unseen && window.has_focus()) {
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
            if PINS_THE_CURSOR {
                centre(window);
            }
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
            self.can_capture |= captured;
        }
    }

    fn free(&mut self, window: &Window) {
        // A refusal cannot be mended, and does not harm play.
        let _ = window.set_cursor_grab(CursorGrabMode::None);
        self.freed_unseen = cfg!(windows) && !window.has_focus();
        if self.captured {
            centre(window);
        }
        self.drag.release();
        self.set_captured(window, false);
    }
}

fn centre(window: &Window) {
    if window.has_focus() {
        let size = window.inner_size();
        // Wayland and browsers refuse, and have no need of it.
        let _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
    }
}

/// In every browser but Chromium, winit multiplies the mouse's motion by the pixel ratio.
#[cfg(target_arch = "wasm32")]
fn motion_is_scaled() -> bool {
    let agent = fyrox::core::web_sys::window().and_then(|page| page.navigator().user_agent().ok());
    agent.is_some_and(|agent| !agent.contains("Chrome/"))
}

#[cfg(not(target_arch = "wasm32"))]
fn motion_is_scaled() -> bool {
    false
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
