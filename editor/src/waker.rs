//! Wakes the editor from another thread. It sleeps until the mouse moves, and to keep it awake
//! would draw the viewport over and over.

use fyrox::core::parking_lot::Mutex;
use fyrox::event_loop::{EventLoop, EventLoopProxy};
use fyrox::fxhash::FxHashSet;
use fyroxed_base::Editor;
use std::{path::PathBuf, sync::Arc};

#[derive(Clone)]
pub struct Waker {
    /// With no window, the editor never sleeps.
    events: Option<EventLoopProxy<()>>,
    /// It is awake while any scene is listed here, so an empty path stands for the call.
    loading_scenes: Arc<Mutex<FxHashSet<PathBuf>>>,
}

impl Waker {
    pub fn new(editor: &Editor, events: Option<&EventLoop<()>>) -> Self {
        let loading_scenes = editor.loading_scenes.clone();
        Self { events: events.map(EventLoop::create_proxy), loading_scenes }
    }

    /// It stays awake until [`Waker::rest`].
    pub fn wake(&self) {
        self.loading_scenes.lock().insert(PathBuf::new());
        // It may have closed.
        let _ = self.events.as_ref().map(|events| events.send_event(()));
    }

    pub fn rest(&self) {
        self.loading_scenes.lock().remove(&PathBuf::new());
    }
}
