//! Draws the world in one pass, with one shader, straight to the window.
//!
//! The engine's own pipeline is many times too slow for a school laptop, and has no fog. It
//! still runs, but into a tiny target and with a camera that sees nothing.

mod backdrop;
mod batch;
mod full_screen;
mod gather;
mod gpu;
mod light;
mod light_map;
pub mod meter;
mod motion;
mod paint;
mod painter;
mod palette;
mod particles;
mod pass;
mod patches;
mod shaders;
mod shape;
mod sighting;
mod skin;
mod snapshot;
mod sprites;
mod textures;
mod tint;
mod variant;
mod view;
mod viewer;
mod widgets;

pub use backdrop::Backdrop;
pub use paint::Paint;
pub use palette::Palette;
pub use shape::Shape;
pub use sighting::Sighting;
pub(crate) use skin::placed_corners;
pub use tint::Tint;
pub use viewer::Viewer;
pub use widgets::Widgets;

use crate::base::prelude::*;
use fyrox::gui::draw::DrawingContext;
use fyrox::renderer::{QualitySettings, Renderer};
use fyrox::resource::texture::{Texture, TextureResourceExtension};
use fyrox::scene::light::point::PointLight;
use light_map::Outages;
use rules::display::auto_scale::AutoScale;
use rules::level::grid::{Grid, Table};
use rules::level::sight::any_seen;
use std::{cell::RefCell, rc::Rc};

/// What the game and the render pass hand to each other.
#[derive(Clone, Default)]
pub struct Stage(Rc<RefCell<Shared>>);

/// How the world is to be shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Framing {
    /// In pixels.
    pub window: Vector2<u32>,
    /// A screen covers the world.
    pub hidden: bool,
    /// Radians added to the camera's field of view.
    pub widening: f32,
    /// 1 is as the level was designed.
    pub brightness: f32,
    /// The share of the window's width and height that is drawn. With none, it adapts.
    pub scale: Option<f32>,
    /// False while a menu is over the world, whose frames say little about those of play.
    pub adapts: bool,
}

#[derive(Default)]
struct Shared {
    /// A new level that the pass has not taken yet.
    backdrop: Option<Backdrop>,
    framing: Framing,
    auto_scale: AutoScale,
    motion: motion::Motion,
    /// Materials that the pass has not taken yet.
    cold: Vec<Paint>,
    /// Asks for a picture of the next frame, with this UI on top.
    wanted_picture: Option<DrawingContext>,
    picture: Option<Texture>,
    spare_camera: snapshot::SpareCamera,
    lamps: Lamps,
    outages: Outages,
    changes: Vec<SceneChange>,
    /// The cells that were in sight in the last frame. With no window there are none.
    seen: Option<Table<bool>>,
    is_all_watched: bool,
    is_unseen: bool,
}

type SceneChange = Box<dyn FnOnce(&mut Graph)>;

/// The share of their light that the level's lamps give.
#[derive(Clone, Copy)]
struct Lamps {
    wanted: f32,
    shown: f32,
}

impl Default for Lamps {
    fn default() -> Self {
        Self { wanted: 1.0, shown: 1.0 }
    }
}

impl Stage {
    /// Adds the pass to a renderer.
    pub fn install(&self, renderer: &mut Renderer) -> Result<(), String> {
        let mut quality = QualitySettings::low();
        (quality.use_ssao, quality.fxaa) = (false, false);
        quality.hdr_settings.bloom_settings.use_bloom = false;
        renderer.set_quality_settings(&quality).map_err(|error| error.to_string())?;
        let refusal = |error| format!("the graphics driver refused the game's shader: {error}");
        let pass =
            pass::WorldPass::new(renderer.graphics_server(), self.clone()).map_err(refusal)?;
        // A browser's driver is in a process of its own, which can work while the data loads.
        if cfg!(target_arch = "wasm32") {
            pass.painter.shaders.prime(renderer).map_err(refusal)?;
        }
        renderer.add_render_pass(Rc::new(RefCell::new(pass)));
        Ok(())
    }

    pub fn show(&self, backdrop: Option<Backdrop>) {
        let shared = &mut *self.0.borrow_mut();
        (shared.backdrop, shared.lamps, shared.seen) = (backdrop, Lamps::default(), None);
        shared.outages = Outages::default();
    }

    /// Takes over the level that another has been shown, and leaves the lamps as they are.
    pub(crate) fn repaint(&self, from: &Self) {
        self.0.borrow_mut().backdrop = from.0.borrow_mut().backdrop.take();
    }

    /// Whether anything within `reach` metres of a place may be seen. Play must not depend on it.
    pub fn may_show(&self, grid: &Grid, at: Point, reach: f32) -> bool {
        let shared = self.0.borrow();
        let corner = |by: f32| grid.cell_at(on_floor(at_height(at, 0.0).add_scalar(by)));
        let is_seen = |seen: &Table<bool>| any_seen(seen, corner(-reach), corner(reach));
        shared.is_all_watched || shared.seen.as_ref().is_some_and(is_seen)
    }

    /// Has every body move as if it were in sight, for a test with no window.
    pub fn watch_all(&self) {
        self.0.borrow_mut().is_all_watched = true;
    }

    /// Says that nobody will ever look, at the world or at the HUD.
    pub(crate) fn go_unseen(&self) {
        self.0.borrow_mut().is_unseen = true;
    }

    /// If so, what is only for the eye may be left undone. Play must not depend on it.
    pub(crate) fn is_unseen(&self) -> bool {
        self.0.borrow().is_unseen
    }

    /// Dims the level's lamps to a share of their light, until the next level is shown.
    pub fn set_lamps(&self, share: f32) {
        self.0.borrow_mut().lamps.wanted = share.clamp(0.0, 1.0);
    }

    /// Darkens the cells round some places, each by a share.
    pub(crate) fn set_outages(&self, outages: impl Iterator<Item = (Point, f32)>) {
        let mut rows = Outages::default();
        for (row, (at, dark)) in rows.iter_mut().zip(outages) {
            *row = [at.x, at.z, dark, 0.0].into();
        }
        self.0.borrow_mut().outages = rows;
    }

    /// The share of their light that the lamps give now. The flash limit may be holding it back.
    pub fn lamps(&self) -> f32 {
        let lamps = self.0.borrow().lamps;
        lamps.shown.min(lamps.wanted)
    }

    /// `limit` takes the share that is wanted, and gives the share that may be shown.
    pub(crate) fn limit_lamps(&self, limit: impl FnOnce(f32) -> f32) {
        let lamps = &mut self.0.borrow_mut().lamps;
        lamps.shown = limit(lamps.wanted);
    }

    /// Starts or stills the ripples on water and skies.
    pub(crate) fn ripple(&self, ripples: bool) {
        self.0.borrow_mut().motion.ripples = ripples;
    }

    pub fn frame(&self, framing: Framing) {
        self.0.borrow_mut().framing = framing;
    }

    /// Pixels of the screen to one of a layout.
    pub fn set_density(&self, density: f32) {
        self.0.borrow_mut().auto_scale.set_density(density);
    }

    /// Has these made ready in the first frame of the world, so that no later frame waits for them.
    pub fn warm_up(&self, paints: Vec<Paint>) {
        self.0.borrow_mut().cold = paints;
    }

    pub fn before_update(&self, graph: &Graph) {
        self.0.borrow_mut().motion.remember(graph);
    }

    /// Has the scene changed after the next update, for a bench. No recording knows of it.
    pub fn rearrange(&self, change: impl FnOnce(&mut Graph) + 'static) {
        self.0.borrow_mut().changes.push(Box::new(change));
    }

    pub(crate) fn after_update(&self, graph: &mut Graph) {
        let changes = std::mem::take(&mut self.0.borrow_mut().changes);
        changes.into_iter().for_each(|change| change(graph));
        let shared = &mut *self.0.borrow_mut();
        shared.spare_camera.keep(graph, shared.wanted_picture.is_some() && shared.framing.hidden);
    }

    /// Takes the seconds of the last frame, and the share of an update that has passed unplayed.
    pub fn before_frame(&self, seconds: f32, unplayed: f32) {
        let shared = &mut *self.0.borrow_mut();
        shared.motion.pass(seconds, unplayed);
        if shared.framing.scale.is_none() && shared.framing.adapts {
            shared.auto_scale.record(seconds);
        }
    }

    pub fn framing(&self) -> Framing {
        self.0.borrow().framing
    }

    /// The texture of each draw call that a new level takes, until a frame has shown it.
    pub fn backdrop_calls(&self) -> Vec<Option<TextureResource>> {
        let shared = self.0.borrow();
        let batches = shared.backdrop.iter().flat_map(|backdrop| &backdrop.batches.0);
        batches.map(|batch| batch.texture.clone()).collect()
    }

    pub fn ask_for_picture(&self, ui: DrawingContext) {
        self.0.borrow_mut().wanted_picture = Some(ui);
    }

    pub fn take_picture(&self) -> Option<Texture> {
        self.0.borrow_mut().picture.take()
    }
}

/// An empty scene in which the engine's own passes cost almost nothing.
pub fn new_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(16, 9));
    scene
}

/// A light node's colour times its intensity, and its radius.
pub fn light_of(light: &PointLight) -> (Vector3<f32>, f32) {
    let base = light.base_light_ref();
    (base.color().as_frgb() * base.intensity(), light.radius())
}
