use crate::rig::{files, Rig};
use backrooms::input::{Contact, Intents};
use backrooms::launch::Launch;
use backrooms::prelude::*;
use backrooms::screens::Screen;
use fyrox::event::TouchPhase;

/// Emoji Dash reads fingers itself, and not the UI's clicks.
fn touch(rig: &mut Rig, name: &str) {
    let is_it = |w: &&fyrox::gui::UiNode| w.name() == name && w.is_globally_visible();
    let at = rig.ui().linear_iter().find(is_it).expect(name).screen_bounds().center();
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        rig.game().devices.news.contacts.push(Contact { id: 0, phase, at });
    }
    rig.run(3);
}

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
            ["Menu", "ToTitle"].into_iter().for_each(|name| touch(&mut rig, name));
        } else {
            assert!(counts(&mut rig).2 > first.2);
            rig.tap(back.clone());
            rig.click("ToTitle");
        }
        assert_eq!((rig.screen(), counts(&mut rig)), (Screen::Title, first.clone()), "{game}");
    }
}
