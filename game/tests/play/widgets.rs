//! Merging the UI's draw calls leaves its picture as it was.

use crate::rig::Rig;
use backrooms::drawing::Widgets;
use backrooms::input::Intents;
use backrooms::world::prelude::*;
use fyrox::gui::brush::Brush;
use fyrox::gui::draw::{Command, CommandTexture, RenderData};
use rules::player::reach::Kind;

/// What is painted at a point, from the bottom up: each colour, and whether it has a texture.
fn layers(data: &RenderData, at: Vector2<f32>, baked: bool) -> Vec<([u8; 4], bool)> {
    let layer = |command: &Command| {
        let local = command.transform.try_inverse()?.transform_point(&at.into()).coords;
        let mut triangles = data.triangle_buffer[command.triangles.clone()].iter();
        let corners = |index: &[u32; 3]| index.map(|i| data.vertex_buffer[i as usize].pos);
        let hit = triangles.by_ref().filter(|triangle| {
            let [a, b, c] = corners(&triangle.0);
            let sides =
                [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp(&(local - from)));
            sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
        });
        let Brush::Solid(brush) = command.brush else { return None };
        let colour =
            |index: u32| if baked { data.vertex_buffer[index as usize].color } else { brush };
        let colours = hit.map(|triangle| colour(triangle.0[0])).filter(|colour| colour.a > 0);
        let textured = !matches!(command.texture, CommandTexture::None);
        Some(colours.map(|c| ([c.r, c.g, c.b, c.a], textured)).collect::<Vec<_>>())
    };
    let unclipped = data.command_buffer.iter().filter(|command| command.clip_bounds.contains(at));
    unclipped.filter_map(layer).flatten().collect()
}

#[test]
fn the_hud_and_the_dialog_look_the_same_in_a_quarter_of_the_calls() {
    let mut rig = Rig::empty(3, 1);
    rig.game().devices.touch = true;
    rig.tap(Intents { map: true, ..Intents::default() });
    rig.approach(Kind::Chest);
    for _ in 0..2 {
        let before = rig.ui().drawing_context.render_data.clone();
        let mut after = before.clone();
        Widgets::default().lighten(&mut after, Vector2::new(1280.0, 720.0));
        assert!(after.command_buffer.len() * 4 < before.command_buffer.len());
        for point in 0..3000 {
            let at = Vector2::new(
                (point as f32 * 0.7549).fract() * 1280.0,
                (point as f32 * 0.5698).fract() * 720.0,
            );
            assert_eq!(layers(&after, at, true), layers(&before, at, false), "{at:?}");
        }
        rig.press_use();
    }
}
