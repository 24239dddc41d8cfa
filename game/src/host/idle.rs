//! Stops drawing while a menu stands still.
//!
//! The engine's loop draws a frame for as long as it has a graphics context, and waits for events
//! when it has none. So the context is taken from it between updates, and handed back for each
//! update and at any event of the window.

use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyrox::event::{Event, WindowEvent};
use fyrox::event_loop::ControlFlow;
use fyrox::fxhash::FxHasher;
use fyrox::gui::draw::{CommandTexture, RenderData};
use fyrox::gui::{brush::Brush, UserInterface};
use std::hash::{Hash, Hasher};
use std::time::Duration;

/// Frames of an unchanged picture before it is idle: enough for the window to have shown it.
const FRAMES: u32 = 3;
/// And updates, so that what moves in fits and starts keeps its pace.
const UPDATES: u32 = 45;
/// Between updates while idle. Gamepads, files and the page raise no event, and have to be asked.
const INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Idle {
    /// What the engine has been relieved of.
    graphics: Option<GraphicsContext>,
    /// A digest of the UI, and the frames and updates since it changed or was touched.
    picture: u64,
    frames: u32,
    updates: u32,
}

impl Idle {
    pub fn is_on(&self) -> bool {
        self.frames >= FRAMES && self.updates >= UPDATES
    }

    /// Call this first at each event.
    pub fn hear(
        &mut self,
        event: &Event<()>,
        graphics: &mut GraphicsContext,
        controller: ApplicationLoopController,
    ) {
        match event {
            Event::WindowEvent { event: WindowEvent::RedrawRequested, .. } => {
                self.frames = self.frames.saturating_add(1);
                self.hand_back(graphics);
            }
            Event::WindowEvent { .. } | Event::Suspended | Event::Resumed => {
                self.wake();
                self.hand_back(graphics);
            }
            // The engine has just set the loop to wait for ever.
            Event::AboutToWait if self.graphics.is_some() => set_alarm(controller),
            _ => {}
        }
    }

    /// Something may have changed that the UI does not show.
    pub fn wake(&mut self) {
        (self.frames, self.updates) = (0, 0);
    }

    /// Call this before each update.
    pub fn hand_back(&mut self, graphics: &mut GraphicsContext) {
        if let Some(own) = self.graphics.take() {
            *graphics = own;
        }
    }

    /// Call this after each update in which nothing but the UI can have changed.
    pub fn settle(
        &mut self,
        ui: &UserInterface,
        graphics: &mut GraphicsContext,
        controller: ApplicationLoopController,
    ) {
        let picture = digest(&ui.drawing_context.render_data);
        if std::mem::replace(&mut self.picture, picture) != picture {
            self.wake();
        }
        self.updates = self.updates.saturating_add(1);
        if self.is_on() {
            let none = GraphicsContext::Uninitialized(Default::default());
            self.graphics = Some(std::mem::replace(graphics, none));
            set_alarm(controller);
        }
    }
}

fn set_alarm(controller: ApplicationLoopController) {
    if let ApplicationLoopController::ActiveEventLoop(event_loop) = controller {
        event_loop.set_control_flow(ControlFlow::wait_duration(INTERVAL));
    }
}

fn digest(data: &RenderData) -> u64 {
    let mut hasher = FxHasher::default();
    let mut numbers = |numbers: &[f32]| numbers.iter().for_each(|n| hasher.write_u32(n.to_bits()));
    for vertex in &data.vertex_buffer {
        numbers(vertex.pos.as_slice());
        numbers(vertex.tex_coord.as_slice());
        numbers(vertex.color.as_frgba().as_slice());
    }
    for command in &data.command_buffer {
        numbers(command.transform.as_slice());
        numbers(command.clip_bounds.position.as_slice());
        numbers(command.clip_bounds.size.as_slice());
        numbers(&[command.opacity]);
        if let Brush::Solid(colour) = command.brush {
            numbers(colour.as_frgba().as_slice());
        }
    }
    for command in &data.command_buffer {
        if let CommandTexture::Texture(texture) = &command.texture {
            texture.key().hash(&mut hasher);
        }
    }
    hasher.finish()
}
