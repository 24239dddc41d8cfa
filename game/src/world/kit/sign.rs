//! Text or a diagram in the world.

use super::canvas::paint;
use super::wiring::{listeners, Inbox};
use crate::base::painting::{Painting, Stroke};
use crate::base::typesetting::{Lettering, LINE};
use crate::world::prelude::*;
use fyrox::gui::font::{FontResource, BUILT_IN_FONT};
use fyrox::material::{Material, MaterialResource};
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::mesh::MeshBuilder;
use maths::diagram::Diagram;

/// Texels in an em, and the most that a picture has along a side.
const EM: f32 = 48.0;
const LARGEST: f32 = 1024.0;
/// How opaque a backing is, of 255.
const BACKING: u8 = 215;
/// How much larger than would fit its whole box a small diagram may be drawn.
const ENLARGED: f32 = 1.15;
/// Ems left at each end of a line.
const MARGIN: f32 = 0.1;
/// Fractions are stacked unless that leaves the letters less than this share of their size.
const STACKED: f32 = 0.6;
/// The shares of its Line Height at which a text that wraps is tried.
const WRAPPED: [f32; 6] = [1.0, 0.9, 0.8, 0.72, 0.65, 0.55];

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
        /// A text that is too wide at its Line Height goes on to more lines.
        pub wraps: Tunable<bool>,
        /// It turns to be read from anywhere.
        pub faces_player: Tunable<bool>,
        /// It stands on a dark card, to be read against any wall.
        pub has_backing: Tunable<bool>,
        /// Without one it has the engine's, which lacks most signs of maths.
        #[reflect(tag = "optional")]
        pub font: Tunable<Option<FontResource>>,
        unsaved {
            inbox: Inbox,
            shown: Option<(String, Handle<Node>)>,
            is_outdated: bool,
            /// A script has written it, so a slash may be a fraction's bar.
            is_maths: bool,
            /// Shown in place of the text, which holds its words.
            diagram: Option<Diagram>,
            /// Texels in a metre, where it is known how large it will look.
            pub(crate) sharpness: Option<f32>,
        }
    }
}

impl Sign {
    /// The name of the mesh that it adds below its node.
    pub(crate) const LETTERING: &str = "Lettering";

    pub(crate) fn font(&self) -> FontResource {
        (*self.font).clone().unwrap_or_else(|| BUILT_IN_FONT.resource())
    }

    /// Has it read its numbers again.
    pub(crate) fn refresh(&mut self) {
        self.is_outdated = true;
    }

    fn update(&mut self, tick: &mut Tick) {
        self.inbox.take();
        let text = if self.inbox.is_on { &*self.later_text } else { &*self.text };
        let is_outdated = std::mem::take(&mut self.is_outdated);
        if is_outdated || self.shown.as_ref().is_none_or(|(shown, _)| shown != text) {
            self.shown.take().inspect(|&(_, quad)| tick.remove(quad));
            self.shown = Some((text.clone(), self.write(tick, text).unwrap_or_default()));
        }
    }

    fn write(&self, tick: &mut Tick, text: &str) -> Option<Handle<Node>> {
        let (painting, metres) = self.compose(text)?;
        let texels = self.sharpness.map_or(1.0, |sharpness| sharpness * metres);
        let mut picture =
            paint(&painting, &self.font(), texels.min(LARGEST / painting.size.max()))?;
        if *self.has_backing {
            for texel in picture.modify().data_mut().chunks_exact_mut(4) {
                let ink = texel[3];
                texel.copy_from_slice(&[ink, ink, ink, ink.max(BACKING)]);
            }
        }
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
        let mesh = MeshBuilder::new(BaseBuilder::new().with_name(Self::LETTERING))
            .with_surfaces(vec![surface.build()])
            .build(graph);
        let place = graph[mesh].local_transform_mut();
        place
            .set_scale((painting.size * metres).push(1.0))
            .set_rotation(turned(std::f32::consts::PI));
        graph.link_nodes(mesh, tick.node);
        graph.update_hierarchical_data_for_descendants(mesh);
        Some(mesh.to_base())
    }

    /// What it shows, and the metres in each of that painting's units.
    fn compose(&self, text: &str) -> Option<(Painting, f32)> {
        let room = Vector2::new(*self.width, *self.height);
        let fitted = |painting: Painting, most: f32| {
            let metres = room.component_div(&painting.size).min().min(most);
            (painting, metres)
        };
        if let Some(diagram) = &self.diagram {
            return Some(fitted(Painting::of(diagram, 1.0), room.y / Diagram::HEIGHT * ENLARGED));
        }
        let text = Vec::from_iter(text.split(['\n', '|']).map(str::trim)).join("\n");
        let font = self.font();
        let most = Some(*self.line_height / LINE / EM).filter(|&most| most > 0.0);
        let set = |stacks: bool| {
            let lettering = Lettering { font: &font, size: EM, stacks, colour: Color::WHITE };
            let within = |width, most| fitted(with_margins(lettering.set(&text, width)), most);
            let Some(most) = most.filter(|_| *self.wraps) else {
                return within(f32::MAX, most.unwrap_or(f32::MAX));
            };
            let at = |share: f32| within(room.x / most / share - 2.0 * MARGIN * EM, most * share);
            // A line of maths is better a little smaller than broken.
            let whole = Some(within(f32::MAX, most)).filter(|it| it.1 >= most * WRAPPED[2]);
            let fits = |share: f32| Some(at(share)).filter(|it| it.1 >= most * share * 0.99);
            whole.or_else(|| WRAPPED.into_iter().find_map(fits)).unwrap_or_else(|| at(0.5))
        };
        let flat = set(false);
        let stacked = (self.is_maths && text.contains('/')).then(|| set(true));
        let best = stacked.filter(|it| it.1 >= flat.1 * STACKED).unwrap_or(flat);
        (!text.trim().is_empty()).then_some(best)
    }

    /// Makes it say `text`, or show a diagram.
    pub(crate) fn set(&mut self, text: &str, diagram: Option<&Diagram>) {
        if let Some((shown, _)) = self.shown.as_mut().filter(|_| self.diagram.as_ref() != diagram) {
            shown.clear();
        }
        diagram.map_or(text, Diagram::words).clone_into(&mut self.text);
        (self.is_maths, self.diagram) = (true, diagram.cloned());
    }

    /// The metres that its text takes.
    pub(crate) fn extent(&self) -> Vector2<f32> {
        self.compose(&self.text)
            .map(|(painting, metres)| painting.size * metres)
            .unwrap_or_default()
    }
}

impl Tick<'_> {
    /// Changes what the first sign at or below a node says.
    pub(crate) fn write(&mut self, node: Handle<Node>, text: &str) {
        if let Some(sign) = self.script_in::<Sign>(node) {
            sign.set(text, None);
        }
    }
}

fn with_margins(mut painting: Painting) -> Painting {
    painting.size.x += 2.0 * MARGIN * EM;
    for (stroke, _) in &mut painting.strokes {
        let places = match stroke {
            Stroke::Line { ends, .. } => &mut ends[..],
            Stroke::Fill { corners } => corners,
            Stroke::Words { centre, .. } => std::slice::from_mut(centre),
        };
        places.iter_mut().for_each(|place| place.x += MARGIN * EM);
    }
    painting
}

listeners!(Sign);
