use crate::rig::{files, Rig};
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::screens::Screen;
use backrooms::world::prelude::*;

#[test]
fn switching_between_the_games_a_hundred_times_leaks_no_scene_widget_or_sound() {
    let mut rig = Rig::start(files(), Launch::default());
    let counts = |rig: &mut Rig| {
        rig.wait(0.1);
        let (scenes, widgets) = (rig.engine.scenes.iter().count(), rig.ui().linear_iter().count());
        let graph = &rig.scene().graph;
        let sounds =
            graph.linear_iter().filter_map(|node| node.cast::<fyrox::scene::sound::Sound>());
        let loops: Vec<_> = sounds.filter(|s| s.is_looping()).map(|sound| sound.buffer()).collect();
        (
            scenes,
            widgets,
            graph.node_count(),
            graph.sound_context.state().bus_graph_ref().len(),
            loops,
        )
    };
    let first = counts(&mut rig);
    let back = Intents { back: true, ..Intents::default() };
    for game in ["Enter", "KeyHunt", "EmojiDash"].into_iter().cycle().take(100) {
        rig.click(game);
        rig.tap(Intents { restart: true, ..Intents::default() });
        assert!(matches!(rig.screen(), Screen::Playing | Screen::Board), "{game}");
        rig.hold(Intents { forward: 1.0, fire_pressed: true, ..Intents::default() }, 0.5);
        if game == "EmojiDash" {
            ["Menu", "ToTitle"].into_iter().for_each(|name| rig.click(name));
        } else {
            assert!(counts(&mut rig).2 > first.2);
            rig.tap(back.clone());
            rig.click("ToTitle");
        }
        assert_eq!((rig.screen(), counts(&mut rig)), (Screen::Title, first.clone()), "{game}");
    }
}
