//! What the game does at each of the engine's calls.

use super::{launch, scripts, Game, Host, Phase};
use crate::autoplay::Recording;
use crate::session::Failure;
use crate::world::prelude::*;
use fyrox::engine::GraphicsContext;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::plugin::{Plugin, PluginContext, PluginRegistrationContext};
use fyrox::window::Window;
use std::sync::Arc;

/// Seconds of play that one frame may catch up on. The rest of a stall is dropped.
const LONGEST_CATCH_UP: f32 = 0.25;

fn window_of(graphics: &GraphicsContext) -> Option<&Window> {
    let GraphicsContext::Initialized(graphics) = graphics else { return None };
    Some(&graphics.window)
}

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        scripts::register(&ctx.serialization_context.script_constructors);
        crate::world::art::read_models(ctx.resource_manager);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_field_editors(&editors);
    }

    fn init(&mut self, _: Option<&str>, ctx: PluginContext) -> GameResult {
        ctx.user_interfaces.add(UserInterface::new(Vector2::new(1280.0, 720.0)));
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, ctx: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            launch::fit_to_screen(&graphics.window);
            // Or the renderer would upload every picture, and compile every shader, as it loads.
            ctx.resource_manager.state().event_broadcaster = Default::default();
            if let Err(problem) = self.stage.install(&mut graphics.renderer) {
                self.phase = Phase::Failed(Failure::Other(problem));
            }
        }
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        // Idle time is not caught up on.
        *ctx.lag = ctx.lag.min(if self.idle.is_on() { 0.0 } else { LONGEST_CATCH_UP });
        self.idle.hand_back(ctx.graphics_context);
        self.meter.begin_update();
        let loading = self.session().is_none() || self.is_waiting();
        let mut companion = self.companion.take();
        let piloted = companion.as_mut().and_then(|call| call(self, ctx.user_interfaces.first()));
        self.companion = companion;
        if piloted.is_some() {
            self.idle.wake();
        }
        let (scenes, uis, resources) =
            (&mut *ctx.scenes, &mut *ctx.user_interfaces, ctx.resource_manager);
        self.advance(
            Host {
                scenes,
                uis,
                resources,
                scripts: ctx.script_processor,
                window: window_of(ctx.graphics_context),
                dt: ctx.dt,
            },
            piloted,
        );
        // The engine runs a new scene's scripts only after its next event, so that comes first.
        if loading {
            *ctx.lag = 0.0;
        }
        Ok(())
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.decode_sounds(ctx.scenes);
        self.meter.end_update();
        let is_timed =
            self.meter.readings.is_some() || self.recording.as_ref().is_some_and(Recording::plays);
        let is_busy = is_timed || self.is_waiting();
        if !is_busy && self.session().is_some_and(|session| session.is_still()) {
            let ui = ctx.user_interfaces.first();
            self.idle.settle(ui, ctx.graphics_context, ctx.loop_controller);
        } else {
            self.idle.wake();
        }
        if self.idle.is_on() {
            self.meter.skip_frames();
        }
        Ok(())
    }

    fn before_rendering(&mut self, ctx: PluginContext) -> GameResult {
        self.waiting.note_frame();
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            let ui = ctx.user_interfaces.first_mut();
            if !self.has_updated {
                ui.drawing_context.render_data.clear();
            }
            let (window, widgets) = (ui.screen_size(), self.widgets.get_or_insert_default());
            widgets.lighten(&mut ui.drawing_context.render_data, window);
            let drawn = graphics.renderer.get_statistics().geometry;
            if let Some(seconds) =
                self.meter.begin_frame(drawn.draw_calls, drawn.triangles_rendered)
            {
                self.stage.before_frame(seconds, *ctx.lag / ctx.dt);
            }
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &fyrox::event::Event<()>, ctx: PluginContext) -> GameResult {
        self.idle.hear(event, ctx.graphics_context, ctx.loop_controller);
        if let (Phase::Ready(session, _), Some(window)) =
            (&mut self.phase, window_of(ctx.graphics_context))
        {
            self.devices.handle(event, window, session, ctx.user_interfaces.first());
        }
        Ok(())
    }

    fn on_ui_message(
        &mut self,
        ctx: &mut PluginContext,
        message: &UiMessage,
        _: Handle<UserInterface>,
    ) -> GameResult {
        self.handle_message(ctx.scenes, ctx.user_interfaces, message);
        Ok(())
    }
}
