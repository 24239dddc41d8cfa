//! Starting the game, on an engine that reads its data from memory.

pub use crate::base::{fresh_seed, hash};
pub use crate::session::launch::*;

use super::Game;
use crate::data::Loader;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::task::TaskPool;
use fyrox::dpi::{PhysicalPosition, PhysicalSize};
use fyrox::engine::{executor::Executor, Engine, EngineInitParams, GraphicsContextParams};
use fyrox::event_loop::EventLoop;
use fyrox::gui::constructor::new_widget_constructor_container;
use fyrox::window::Window;
use std::sync::Arc;

pub(super) fn new_engine(
    loader: &Loader,
    graphics: GraphicsContextParams,
) -> Result<Engine, String> {
    let task_pool = Arc::new(TaskPool::new());
    let fresh = || ResourceManager::new(loader.files.clone(), task_pool.clone());
    let resource_manager = loader.manager().unwrap_or_else(fresh);
    // The engine panics if a manager knows its kinds of resource already.
    resource_manager.state().constructors_container = Default::default();
    Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        resource_manager,
        serialization_context: Default::default(),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Default::default(),
        task_pool,
    })
    .map_err(|error| format!("the engine did not start: {error}"))
}

/// Opens a window and plays. On the desktop this returns when the window closes.
pub fn run(game: Game, graphics: GraphicsContextParams) -> Result<(), String> {
    let event_loop = EventLoop::new().map_err(|_| {
        "cannot open a window: there is no display (are DISPLAY and WAYLAND_DISPLAY right?)"
    })?;
    let mut executor = Executor::new(Some(event_loop));
    *executor = new_engine(&game.loader, graphics)?;
    executor.set_resource_hot_reloading_enabled(false);
    // Or a slow frame becomes one huge step, which takes bodies through walls.
    executor.set_throttle_threshold(f32::MAX);
    executor.add_plugin(game);
    executor.run();
    Ok(())
}

/// Shrinks a new window that would not fit the screen, which is known only once it is open.
pub(super) fn fit_to_screen(window: &Window) {
    /// The rest is for the title bar and the task bar.
    const SHARE: [f64; 2] = [0.96, 0.85];
    // A page sizes its own canvas, and the bench's window keeps its size on any screen.
    let is_free = cfg!(not(target_arch = "wasm32")) && window.is_resizable();
    let Some(screen) = window.current_monitor().filter(|_| is_free) else { return };
    let (room, size) = (screen.size().cast::<f64>(), window.inner_size().cast::<f64>());
    let scale = (room.width * SHARE[0] / size.width).min(room.height * SHARE[1] / size.height);
    if scale > 0.0 && scale < 1.0 {
        let size = PhysicalSize::new(size.width * scale, size.height * scale);
        let _ = window.request_inner_size(size);
        let corner = screen.position().cast::<f64>();
        // A little above the middle, since the title bar adds to its height.
        let (left, top) = ((room.width - size.width) / 2.0, (room.height - size.height) / 3.0);
        window.set_outer_position(PhysicalPosition::new(corner.x + left, corner.y + top));
    }
}
