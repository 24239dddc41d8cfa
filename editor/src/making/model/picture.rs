//! An entity's portrait and an item's icon, drawn by the editor's renderer.

use super::{Bounds, Studio};
use crate::making::names::{free_path, short, stem_of};
use crate::making::project::{Outcome, Project};
use backrooms::world::art::{play_clip, stop_clips, EntityClips};
use backrooms::world::prelude::*;
use fyrox::asset::ResourceData;
use fyrox::core::algebra::Vector4;
use fyrox::engine::{Engine, GraphicsContext};
use fyrox::graphics::framebuffer::ReadTarget;
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResourceExtension};
use fyrox::scene::camera::{CameraBuilder, OrthographicProjection, Projection};
use fyrox::scene::light::{directional::DirectionalLightBuilder, BaseLightBuilder};
use fyrox::scene::{base::BaseBuilder, EnvironmentLightingSource};

/// It is drawn this many times wider and higher, for smooth edges.
const FINENESS: usize = 3;
/// The lobby's wallpaper and carpet, which are behind the other portraits.
const BACKDROP: [[f32; 3]; 2] = [[0.80, 0.73, 0.42], [0.60, 0.51, 0.22]];
/// The other icons have a pale edge, which shows a dark weapon in a dark slot.
const OUTLINE: [f32; 3] = [0.98, 0.95, 0.80];

/// Red, green and blue, each multiplied by the alpha that follows them.
type Pixel = Vector4<f32>;

#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Portrait,
    Icon,
}

pub fn take(
    mut studio: Studio,
    framing: Framing,
    name: &str,
    project: &mut Project,
) -> Outcome<TextureResource> {
    let (folder, side) = match framing {
        Framing::Portrait => ("data/textures/portraits", 160),
        Framing::Icon => ("data/textures/icons", 96),
    };
    pose(&mut studio);
    aim(&mut studio, framing)?;
    let cut_out = cut_out(&mut studio.scene, side, &mut project.editor.engine)
        .ok_or("The editor's renderer cannot draw it.")?;
    let finished = cut_out.iter().enumerate().flat_map(|(index, pixel)| {
        let (x, y) = (index % side, index / side);
        let behind = match framing {
            Framing::Portrait => {
                let [top, bottom] = BACKDROP.map(Vector3::from);
                top.lerp(&bottom, y as f32 / side as f32).push(1.0)
            }
            Framing::Icon => Vector3::from(OUTLINE).push(1.0) * nearby(&cut_out, side, x, y),
        };
        let all = pixel + behind * (1.0 - pixel.w);
        let plain = (all.xyz() / all.w.max(0.001)).push(all.w);
        <[u8; 4]>::from(plain.map(|share| (share * 255.0).round() as u8))
    });
    let kind = TextureKind::Rectangle { width: side as u32, height: side as u32 };
    let mut picture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, finished.collect())
        .ok_or("The editor's renderer cannot draw it.")?;
    let stem = Some(stem_of(name)).filter(|it| !it.is_empty()).unwrap_or("picture".into());
    let path = free_path(folder.as_ref(), &stem, ".png");
    project.add_with(&path, |path| ResourceData::save(&mut picture, path))?;
    project.say(format!("Picture: {}", short(&path)));
    project.request(&path)
}

/// As it stands in play, which may be nothing like the pose that it was modelled in.
fn pose(Studio { scene, model }: &mut Studio) {
    stop_clips(&mut scene.graph, *model);
    let clips = scene.graph.linear_iter().find_map(|it| it.try_get_script::<EntityClips>());
    if let Some(stand) = clips.map(|clips| clips.stand.to_string()) {
        play_clip(&mut scene.graph, *model, &stand, true);
    }
    scene.update(Vector2::repeat(1.0), 0.01, Default::default());
}

/// Adds a camera and a light. A portrait of something tall shows its upper part.
fn aim(studio: &mut Studio, framing: Framing) -> Outcome {
    let view = match framing {
        Framing::Portrait => pointing(Vector3::new(-0.35, -0.12, -1.0)),
        Framing::Icon => {
            pointing(Vector3::new(1.0, -0.15, -0.12)) * UnitQuaternion::new(Vector3::z() * 0.4)
        }
    };
    let mut seen = Vec::from_iter(studio.corners().iter().map(|corner| view.inverse() * corner));
    if seen.is_empty() {
        return Err("It has no mesh to picture.".into());
    }
    let whole = Bounds::from_points(&seen);
    let size = whole.max - whole.min;
    if framing == Framing::Portrait && size.y > size.x {
        seen.retain(|corner| corner.y > whole.max.y - 0.5 * size.y);
    }
    let part = Bounds::from_points(&seen);
    let reach = 1.1 * part.half_extents().xy().max().max(0.001);
    let depth = size.norm();
    let lens = OrthographicProjection { z_near: 0.0, z_far: 3.0 * depth, vertical_size: reach };
    let graph = &mut studio.scene.graph;
    let camera = CameraBuilder::new(BaseBuilder::new())
        .with_projection(Projection::Orthographic(lens))
        .build(graph);
    graph[camera].set_position(view * (part.center() - Vector3::z() * 1.5 * depth));
    graph[camera].set_rotation(view);
    // It shines along its own -y.
    let light = BaseLightBuilder::new(BaseBuilder::new().with_cast_shadows(false));
    let light = DirectionalLightBuilder::new(light.with_scatter_enabled(false)).build(graph);
    graph[light].set_rotation(view * UnitQuaternion::new(Vector3::new(-0.9, 0.0, 0.4)));
    let options = &mut studio.scene.rendering_options;
    options.ambient_lighting_color = Color::repeat_opaque(170);
    options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    Ok(())
}

/// The renderer gives no alpha, so that is worked out from a picture on black and one on white.
fn cut_out(scene: &mut Scene, side: usize, engine: &mut Engine) -> Option<Vec<Pixel>> {
    let fine = side * FINENESS;
    let on_black = render(scene, Color::BLACK, fine, engine)?;
    let on_white = render(scene, Color::WHITE, fine, engine)?;
    let gaps = || on_black.iter().zip(&on_white).map(|(black, white)| (white - black).mean());
    let clear = gaps().fold(0.01, f32::max);
    let mut pixels = vec![Pixel::zeros(); side * side];
    for (index, (colour, gap)) in on_black.iter().zip(gaps()).enumerate() {
        // Its rows run from the bottom up.
        let (x, y) = (index % fine / FINENESS, side - 1 - index / fine / FINENESS);
        let alpha = (1.0 - gap / clear).clamp(0.0, 1.0);
        let colour = colour.map(|share| share.min(alpha));
        pixels[y * side + x] += colour.push(alpha) / (FINENESS * FINENESS) as f32;
    }
    Some(pixels)
}

fn render(
    scene: &mut Scene,
    behind: Color,
    side: usize,
    engine: &mut Engine,
) -> Option<Vec<Vector3<f32>>> {
    let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context else { return None };
    let target = TextureResource::new_render_target(side as u32, side as u32);
    scene.rendering_options.render_target = Some(target);
    scene.rendering_options.clear_color = Some(behind);
    scene.update(Vector2::repeat(side as f32), 0.0, Default::default());
    // The renderer keeps a scene's buffers by its handle, and this scene has none.
    let (renderer, spare) = (&mut graphics.renderer, Handle::new(u32::MAX, u32::MAX));
    let drawn = renderer.render_scene(spare, scene, 0.0, 0.0, &engine.resource_manager).ok();
    let bytes =
        drawn.and_then(|it| it.scene_data.ldr_scene_framebuffer.read_pixels(ReadTarget::Color(0)));
    renderer.scene_data_map.remove(&spare);
    let colour = |pixel: &[u8]| Vector3::from_fn(|channel, _| f32::from(pixel[channel]) / 255.0);
    Some(bytes.filter(|it| it.len() == 4 * side * side)?.chunks(4).map(colour).collect())
}

/// The greatest alpha within two pixels.
fn nearby(pixels: &[Pixel], side: usize, x: usize, y: usize) -> f32 {
    let around = |middle: usize| middle.saturating_sub(2)..(middle + 3).min(side);
    let all = around(y).flat_map(|row| around(x).map(move |column| (column, row)));
    let near = all.filter(|&(column, row)| column.abs_diff(x) + row.abs_diff(y) < 4);
    near.map(|(column, row)| pixels[row * side + column].w).fold(0.0, f32::max)
}
