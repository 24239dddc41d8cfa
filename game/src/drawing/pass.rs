//! The render pass: chooses what is in view, and draws it.

use super::batch::{Layer, MeshKind};
use super::full_screen::FullScreen;
use super::gather::{Gathering, MeshCache};
use super::gpu::{self, Drawn};
use super::light::MovingLight;
use super::light_map::{LightMap, Outages};
use super::motion::Motion;
use super::painter::{Call, Canvas, Painter};
use super::patches::Patches;
use super::view::{distance_to, View};
use super::{snapshot, Backdrop, Paint, Shared, Stage};
use crate::base::prelude::*;
use fyrox::graphics::{
    framebuffer::GpuFrameBuffer, geometry_buffer::GpuGeometryBuffer, server::GraphicsServer,
    ElementRange,
};
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::camera::Camera;
use rules::level::grid::Table;
use std::any::TypeId;

pub struct WorldPass {
    stage: Stage,
    pub painter: Painter,
    /// For a world drawn at another size than the window's. The UI goes on after, and stays sharp.
    stretch: FullScreen,
    scaled: Option<(Rect<i32>, GpuFrameBuffer)>,
    level: Option<Level>,
    /// Refilled in each frame with what moves.
    streams: Vec<GpuGeometryBuffer>,
    /// Materials that have not been drawn with yet.
    cold: Vec<Paint>,
    /// Those that have, but never under a spot light. Most levels have none, and are spared the wait.
    unspotted: Vec<Paint>,
    /// Lies round a level that is seen from above, in place of its fog.
    pub surround: Option<Color>,
}

struct Level {
    backdrop: Backdrop,
    light_map: LightMap,
    fixed: Vec<Patches>,
    known: MeshCache,
    is_new: bool,
}

impl WorldPass {
    pub fn new(server: &dyn GraphicsServer, stage: Stage) -> Drawn<Self> {
        let painter = Painter::new(server)?;
        let stretch = FullScreen::new(server, include_str!("stretch.shader"))?;
        let (scaled, level, streams, cold, unspotted, surround) = Default::default();
        Ok(Self { stage, painter, stretch, scaled, level, streams, cold, unspotted, surround })
    }

    /// Takes over a level that has just been built, and finds the cells that are in sight.
    pub fn look(
        &mut self,
        ctx: &SceneRenderPassContext,
        shared: &mut Shared,
        view: &View,
    ) -> Drawn<()> {
        if let Some(backdrop) = shared.backdrop.take() {
            self.level = Some(Level::new(ctx.server, backdrop)?);
        }
        shared.seen = self.level.as_ref().map(|level| level.backdrop.seen_by(view));
        Ok(())
    }

    pub fn draw(
        &mut self,
        ctx: &mut SceneRenderPassContext,
        target: &GpuFrameBuffer,
        view: &View,
        seen: Option<&Table<bool>>,
        motion: &Motion,
        (lamps, outages): (f32, Outages),
    ) -> Drawn<RenderPassStatistics> {
        let (Some(Level { backdrop, light_map, fixed, known, is_new }), Some(seen)) =
            (&mut self.level, seen)
        else {
            return Ok(RenderPassStatistics::default());
        };
        let (graph, eye) = (&ctx.scene.graph, view.eye);
        known.tidy();
        self.painter.tidy();
        let (batches, lights, clouds) = Default::default();
        let moving =
            Gathering { graph, backdrop, seen, view, motion, known, batches, lights, clouds };
        let (batches, mut lights) = moving.take(&graph[graph.root()]);
        MovingLight::keep_nearest(&mut lights, eye);

        while self.streams.len() < batches.0.len() {
            self.streams.push(gpu::upload(ctx.server, &[], &[])?);
        }
        let mut calls = Vec::new();
        for (batch, stream) in batches.0.iter().zip(&self.streams) {
            stream.set_buffer_data_of_type(0, &batch.vertices);
            stream.set_triangles(&batch.triangles);
            calls.push(Call {
                batch,
                buffer: stream,
                range: ElementRange::Full,
                distance: distance_to(&batch.bounds, eye),
                is_flat: false,
                lights: lights
                    .iter()
                    .filter(|light| light.reaches(&batch.bounds))
                    .copied()
                    .collect(),
            });
        }
        calls.extend(fixed.iter_mut().flat_map(|patches| patches.calls(seen, view, &lights)));
        // Solids go from front to back, and what hides nothing goes after what hides it.
        calls.sort_by_key(|&Call { batch, is_flat, distance, .. }| match batch.layer {
            Layer::Solid if batch.in_front => (batch.layer, false, -1),
            Layer::Solid if batch.mesh_kind == MeshKind::Skin => (batch.layer, false, 0),
            Layer::Solid => (batch.layer, is_flat, (distance * 4.0) as i32),
            _ => (batch.layer, !is_flat, i32::from(batch.in_front)),
        });

        light_map.darken(&backdrop.grid, outages)?;
        let light_map = &light_map.texture;
        let canvas =
            Canvas { backdrop, light_map, target, view, swell: motion.swell, lamps, outages };
        if !self.cold.is_empty() {
            self.painter.warm_up(ctx, &canvas, &self.cold, false)?;
            self.unspotted = std::mem::take(&mut self.cold);
        }
        if std::mem::take(is_new) && graph.linear_iter().any(|node| node.is_spot_light()) {
            self.painter.warm_up(ctx, &canvas, &std::mem::take(&mut self.unspotted), true)?;
        }
        let surround = self.surround.filter(|_| backdrop.is_below(eye));
        target.clear(view.viewport, surround.or(Some(*backdrop.palette.fog)), Some(1.0), Some(0));
        let mut statistics = RenderPassStatistics::default();
        for call in calls {
            statistics += self.painter.paint(ctx, &canvas, &call)?;
        }
        Ok(statistics)
    }
}

impl SceneRenderPass for WorldPass {
    fn on_ldr_render(&mut self, mut ctx: SceneRenderPassContext) -> Drawn<RenderPassStatistics> {
        let (stage, lamps) = (self.stage.clone(), self.stage.lamps());
        let shared = &mut *stage.0.borrow_mut();
        let lamps = (lamps, shared.outages);
        self.cold.append(&mut shared.cold);
        let (graph, framing) = (&ctx.scene.graph, shared.framing);
        let Ok(camera) = graph.try_get_of_type::<Camera>(ctx.observer.handle) else {
            return Ok(RenderPassStatistics::default());
        };
        let place = shared.motion.place(graph, &graph[ctx.observer.handle]);
        let view = View::new(camera.projection(), place, &framing);
        self.look(&ctx, shared, &view)?;
        let (window, seen, motion) = (view.viewport, shared.seen.as_ref(), &shared.motion);
        if let Some(ui) = shared.wanted_picture.take() {
            let target = gpu::target(ctx.server, window)?;
            target.clear(window, Some(Color::BLACK), None, None);
            if !framing.hidden {
                self.draw(&mut ctx, &target, &view, seen, motion, lamps)?;
            }
            shared.picture = snapshot::finish(&mut ctx, &target, window, &ui)?;
        }
        if framing.hidden {
            return Ok(RenderPassStatistics::default());
        }
        let view = view.scaled(framing.scale.unwrap_or(shared.auto_scale.scale()));
        let screen = ctx.server.back_buffer();
        if view.viewport == window {
            return self.draw(&mut ctx, &screen, &view, seen, motion, lamps);
        }
        let kept = self.scaled.take().filter(|(size, _)| *size == view.viewport);
        let target = kept.map_or_else(|| gpu::target(ctx.server, view.viewport), |it| Ok(it.1))?;
        self.scaled = Some((view.viewport, target.clone()));
        let mut statistics = self.draw(&mut ctx, &target, &view, seen, motion, lamps)?;
        let picture = &target.color_attachments()[0].texture;
        statistics += self.stretch.draw(&mut ctx, picture, &screen, window)?;
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

impl Level {
    fn new(server: &dyn GraphicsServer, mut backdrop: Backdrop) -> Drawn<Self> {
        let light_map = LightMap::new(server, std::mem::take(&mut backdrop.light))?;
        let batches = std::mem::take(&mut backdrop.batches.0).into_iter();
        let fixed = batches.map(|batch| Patches::new(server, batch, &backdrop.grid));
        Ok(Self {
            fixed: fixed.collect::<Drawn<_>>()?,
            backdrop,
            light_map,
            known: MeshCache::default(),
            is_new: true,
        })
    }
}
