//! Text in the world.

use super::wiring::{listeners, Inbox};
use crate::world::prelude::*;
use fyrox::gui::font::{FontResource, BUILT_IN_FONT};
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind};
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::mesh::MeshBuilder;

/// Texels in an em, and the most that a picture has along a side.
const EM: f32 = 48.0;
const LARGEST: f32 = 1024.0;
/// From one line to the next, and from the foot of a line to its baseline, in ems.
const LEADING: f32 = 1.25;
const DESCENT: f32 = 0.3;

script! {
    /// Glowing text, centred on this node and facing +z. It is as large as fits, and shows in play
    /// only.
    #[type_uuid(id = "766336a4-8c49-4a8a-8a63-eb587be3a0cd")]
    pub struct Sign {
        /// What it says. A line break or a | starts a new line.
        #[reflect(tag = "optional")]
        pub text: Tunable<String>,
        /// What it says once it is set off.
        #[reflect(tag = "optional")]
        pub later_text: Tunable<String>,
        /// Of the letters.
        pub colour: Tunable<Color>,
        /// Metres that the text may take across.
        #[reflect(min_value = 0.05, max_value = 20.0, step = 0.05)]
        pub width: Tunable<f32> = 1.5,
        /// Metres that the text may take from top to bottom.
        #[reflect(min_value = 0.05, max_value = 10.0, step = 0.05)]
        pub height: Tunable<f32> = 0.5,
        /// Metres that one line may take, so that a short text is not huge. At 0 there is no limit.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01)]
        pub line_height: Tunable<f32>,
        /// It turns to be read from anywhere.
        pub faces_player: Tunable<bool>,
        /// Without one it has the engine's, which lacks most signs of maths.
        #[reflect(tag = "optional")]
        pub font: Tunable<Option<FontResource>>,
        unsaved { inbox: Inbox, shown: Option<(String, Handle<Node>)> }
    }
}

impl Sign {
    pub(crate) fn font(&self) -> FontResource {
        (*self.font).clone().unwrap_or_else(|| BUILT_IN_FONT.resource())
    }

    fn update(&mut self, tick: &mut Tick) {
        self.inbox.take();
        let text = if self.inbox.is_on { &*self.later_text } else { &*self.text };
        if self.shown.as_ref().is_none_or(|(shown, _)| shown != text) {
            self.shown.take().inspect(|&(_, quad)| tick.remove(quad));
            self.shown = Some((text.clone(), self.write(tick, text).unwrap_or_default()));
        }
    }

    fn write(&self, tick: &mut Tick, text: &str) -> Option<Handle<Node>> {
        let (size, picture) = lettering(&self.font(), text)?;
        let mut material = Material::standard();
        material.bind("diffuseTexture", TextureResource::new_embedded(picture));
        material.set_property("diffuseColor", *self.colour);
        material.set_property("glow", 1.0);
        material.set_property("transparent", true);
        material.set_property("billboard", *self.faces_player);
        let quad = SurfaceResource::new_embedded(SurfaceData::make_quad(&Matrix4::identity()));
        let surface =
            SurfaceBuilder::new(quad).with_material(MaterialResource::new_embedded(material));
        let graph = &mut tick.scene.graph;
        let mesh = MeshBuilder::new(BaseBuilder::new().with_name("Lettering"))
            .with_surfaces(vec![surface.build()])
            .build(graph);
        let lines = text.split(['\n', '|']).count() as f32;
        let height = if *self.line_height > 0.0 {
            self.height.min(*self.line_height * lines)
        } else {
            *self.height
        };
        let size = size * (*self.width / size.x).min(height / size.y);
        let place = graph[mesh].local_transform_mut();
        place.set_scale(size.push(1.0)).set_rotation(turned(std::f32::consts::PI));
        graph.link_nodes(mesh, tick.node);
        graph.update_hierarchical_data_for_descendants(mesh);
        Some(mesh.to_base())
    }
}

impl Tick<'_> {
    /// Changes what the first sign at or below a node says.
    pub(crate) fn write(&mut self, node: Handle<Node>, text: &str) {
        if let Some(sign) = self.script_in::<Sign>(node) {
            text.clone_into(&mut sign.text);
        }
    }
}

/// White letters on nothing, from the bottom row up as a quad has it, and the picture's size.
fn lettering(font: &FontResource, text: &str) -> Option<(Vector2<f32>, Texture)> {
    let state = font.state();
    let font = state.data_ref()?.inner.as_ref()?;
    let lines: Vec<&str> = text.split(['\n', '|']).map(str::trim).collect();
    let ems =
        |line: &str| line.chars().map(|c| font.metrics(c, EM).advance_width / EM).sum::<f32>();
    let widest = lines.iter().map(|line| ems(line)).fold(0.0, f32::max);
    let size = Vector2::new(widest + 0.2, lines.len() as f32 * LEADING);
    let em = EM.min(LARGEST / size.max());
    let (width, height) = ((size.x * em).ceil() as usize, (size.y * em).ceil() as usize);
    let mut texels = vec![[255, 255, 255, 0]; width * height];
    for (row, line) in lines.iter().rev().enumerate() {
        let (mut pen, baseline) =
            ((size.x - ems(line)) / 2.0 * em, (row as f32 * LEADING + DESCENT) * em);
        for (glyph, cover) in line.chars().map(|character| font.rasterize(character, em)) {
            for (index, &alpha) in cover.iter().enumerate() {
                let x = pen as i32 + glyph.xmin + (index % glyph.width) as i32;
                let y =
                    baseline as i32 + glyph.ymin + (glyph.height - 1 - index / glyph.width) as i32;
                if (0..width as i32).contains(&x) && (0..height as i32).contains(&y) {
                    let texel = &mut texels[y as usize * width + x as usize][3];
                    *texel = alpha.max(*texel);
                }
            }
            pen += glyph.advance_width;
        }
    }
    let kind = TextureKind::Rectangle { width: width as u32, height: height as u32 };
    let mut picture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, texels.concat())?;
    picture.set_minification_filter(TextureMinificationFilter::Linear);
    picture.set_anisotropy_level(1.0);
    (widest > 0.0).then_some((size, picture))
}

listeners!(Sign);
