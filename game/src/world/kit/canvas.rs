//! A painting as a texture, for a sign.

use crate::base::painting::{Painting, Stroke};
use crate::world::prelude::*;
use fyrox::gui::font::FontResource;
use fyrox::resource::texture::{Texture, TextureKind, TextureMinificationFilter, TexturePixelKind};

/// From the middle of a line of words down to their baseline, in ems.
const BASELINE: f32 = 0.325;

/// Texels, from the top row down.
struct Canvas {
    size: Vector2<i32>,
    texels: Vec<[u8; 4]>,
}

/// `painting` on nothing, with `scale` texels to each of its units.
pub(super) fn paint(painting: &Painting, font: &FontResource, scale: f32) -> Option<Texture> {
    let state = font.state();
    let font = state.data_ref()?.inner.as_ref()?;
    let size = painting.size.map(|side| (side * scale).ceil().max(1.0) as i32);
    let mut canvas = Canvas { size, texels: vec![[255, 255, 255, 0]; size.product() as usize] };
    for (stroke, colour) in &painting.strokes {
        match stroke {
            Stroke::Line { ends, width } => {
                let ([from, to], half) =
                    (ends.map(|end| end * scale), (width * scale).max(1.2) / 2.0);
                let way = to - from;
                canvas.cover(&[from, to], half + 1.0, *colour, |at| {
                    let along = (at - from).dot(&way) / way.norm_squared().max(f32::EPSILON);
                    half + 0.5 - (from + way * along.clamp(0.0, 1.0) - at).norm()
                });
            }
            Stroke::Fill { corners } => {
                let corners = Vec::from_iter(corners.iter().map(|corner| corner * scale));
                let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
                canvas.cover(&corners, 0.0, *colour, |at| {
                    let turns = || sides().map(move |(from, to)| (to - from).perp(&(at - from)));
                    f32::from(turns().all(|turn| turn >= 0.0) || turns().all(|turn| turn <= 0.0))
                });
            }
            Stroke::Words { centre, text, size } => {
                let em = size * scale;
                let length: f32 = text.chars().map(|c| font.metrics(c, em).advance_width).sum();
                let mut pen = centre.x * scale - length / 2.0;
                let baseline = (centre.y * scale + BASELINE * em).round() as i32;
                for (glyph, cover) in text.chars().map(|character| font.rasterize(character, em)) {
                    let left = pen.round() as i32 + glyph.xmin;
                    let top = baseline - glyph.ymin - glyph.height as i32;
                    for (index, &alpha) in cover.iter().enumerate() {
                        let (x, y) = ((index % glyph.width) as i32, (index / glyph.width) as i32);
                        canvas.blend(left + x, top + y, *colour, f32::from(alpha) / 255.0);
                    }
                    pen += glyph.advance_width;
                }
            }
        }
    }
    // A quad has its bottom row first.
    let rows = canvas.texels.chunks(size.x as usize).rev();
    let kind = TextureKind::Rectangle { width: size.x as u32, height: size.y as u32 };
    let bytes = rows.flatten().flatten().copied().collect();
    let mut picture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes)?;
    picture.set_minification_filter(TextureMinificationFilter::Linear);
    picture.set_anisotropy_level(1.0);
    Some(picture)
}

impl Canvas {
    /// Paints the texels within `reach` of the box round `points`, each by its `share`.
    fn cover(
        &mut self,
        points: &[Vector2<f32>],
        reach: f32,
        colour: Color,
        share: impl Fn(Vector2<f32>) -> f32,
    ) {
        let [across, down] = [0, 1].map(|axis| {
            let all = points.iter().map(|point| point[axis]);
            let (low, high) = (all.clone().fold(f32::MAX, f32::min), all.fold(0.0, f32::max));
            (low - reach).max(0.0) as i32..self.size[axis].min((high + reach) as i32 + 1)
        });
        for y in down {
            for x in across.clone() {
                self.blend(x, y, colour, share(Vector2::new(x as f32 + 0.5, y as f32 + 0.5)));
            }
        }
    }

    fn blend(&mut self, x: i32, y: i32, colour: Color, share: f32) {
        if share <= 0.0 || !(0..self.size.x).contains(&x) || !(0..self.size.y).contains(&y) {
            return;
        }
        let texel = &mut self.texels[(y * self.size.x + x) as usize];
        let over = share.min(1.0);
        let under = f32::from(texel[3]) / 255.0 * (1.0 - over);
        for (old, new) in texel.iter_mut().zip([colour.r, colour.g, colour.b]) {
            *old =
                ((f32::from(new) * over + f32::from(*old) * under) / (over + under)).round() as u8;
        }
        texel[3] = ((over + under) * 255.0).round() as u8;
    }
}
