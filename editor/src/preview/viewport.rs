//! The game itself builds the level, with no window, and its own pass draws it over the viewport.
//! Nothing of it is in the tab's scene, so nothing of it can be saved.

use super::{landmarks::Survey, subject::Choice};
use crate::tab::Tab;
use backrooms::data::Loader;
use backrooms::drawing::Viewer;
use backrooms::host::{headless::Headless, launch::Launch, Game};
use backrooms::world::prelude::*;
use fyrox::engine::GraphicsContext;
use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyroxed_base::Editor;
use std::{any::TypeId, cell::RefCell, rc::Rc};

/// Updates in which entities take up their poses and signs their words.
const SETTLING: usize = 4;

#[derive(Default)]
pub struct Viewport {
    pass: Rc<RefCell<Pass>>,
    is_installed: bool,
}

#[derive(Default)]
struct Pass {
    viewer: Viewer,
    /// With the tab's path, and its scene.
    game: Option<(Headless, String, Handle<Scene>)>,
}

impl Viewport {
    /// Gives back the data that it was showing, with its tab's path.
    pub fn clear(&mut self) -> Option<(Loader, Option<String>)> {
        let (mut game, path, _) = self.pass.borrow_mut().game.take()?;
        Some((std::mem::take(&mut game.game().loader), Some(path)))
    }

    pub fn show(
        &mut self,
        editor: &mut Editor,
        loader: Loader,
        path: &str,
        choice: Choice,
    ) -> Result<Survey, String> {
        let (level, seed) = (Some(choice.level), Some(choice.seed));
        let launch = Launch { scene: Some(path.into()), level, seed, ..Launch::default() };
        let mut game =
            Headless::of(Game::of(loader, launch)).map_err(|failure| failure.to_string())?;
        game.play().stage.watch_all();
        (0..SETTLING).for_each(|_| game.step(Default::default()));
        let player = game.play().world.player.body;
        if let Ok(player) = game.scene().graph.try_get_node_mut(player) {
            player.set_visibility(false);
        }
        let survey = Survey::new(&game.session().data, choice);
        let scene = Tab::of(editor).map(|tab| tab.scene.scene).unwrap_or_default();
        self.pass.borrow_mut().game = Some((game, path.into(), scene));
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context {
            if !std::mem::replace(&mut self.is_installed, true) {
                graphics.renderer.add_render_pass(self.pass.clone());
            }
        }
        survey
    }
}

impl SceneRenderPass for Pass {
    fn on_ldr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        match &mut self.game {
            Some((game, _, scene)) if *scene == ctx.scene_handle => {
                let stage = game.play().stage.clone();
                self.viewer.draw(ctx, &stage, game.scene())
            }
            _ => Ok(RenderPassStatistics::default()),
        }
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
