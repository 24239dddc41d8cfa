//! A loop behind everything else: a theme's, or a director's.

use crate::world::prelude::*;

use fyrox::scene::sound::{Sound, SoundBuilder, Status};

/// Seconds that it takes to fade in or out.
const FADE: f32 = 1.0;

/// Fades its sound out while the world stands still, and in a silence. It is never saved in a prefab.
#[derive(Visit, Reflect, Default, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c2a8e3b7-41d5-4f60-b7a9-0e6d58f2139c")]
pub(crate) struct Ambience {
    pub volume: f32,
}

/// It ends with the level.
pub(crate) fn start_loop(
    tick: &mut Tick,
    clip: &SoundBufferResource,
    bus: &str,
    volume: f32,
) -> Handle<Node> {
    let graph = &mut tick.scene.graph;
    let sound = SoundBuilder::new(
        BaseBuilder::new().with_name("Ambience").with_script(Ambience { volume }),
    )
    .with_audio_bus(bus.into())
    .with_buffer(Some(clip.clone()))
    .with_gain(0.0)
    .with_looping(true)
    .with_status(Status::Playing)
    .build(graph);
    graph[sound].set_spatial_blend(0.0);
    graph.link_nodes(sound, tick.play.world.root);
    sound.to_base()
}

impl ScriptTrait for Ambience {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let mut heard = 0.0;
        Tick::run(ctx, |tick| heard = 1.0 - tick.play.world.silence)?;
        if let Ok(sound) = ctx.scene.graph.try_get_mut_of_type::<Sound>(ctx.handle) {
            let gain = approach(sound.gain(), self.volume * heard, ctx.dt / FADE);
            if gain != sound.gain() {
                sound.set_gain(gain);
            }
        }
        Ok(())
    }
}
