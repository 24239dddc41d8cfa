//! What a recording holds besides keys: chance, the profile, packs and presses.

use crate::learning::pack;
use crate::rig::{files, Rig};
use backrooms::{
    autoplay::RecordingEnd, host::headless::Headless, host::launch::Launch, input::Intents, Game,
};
use rules::profile::{Memory, Profile, Storage};
use std::{fs::File, io::Cursor, path::Path};

pub fn replay(text: &str) -> Headless {
    let game = Game::replay(files(), Cursor::new(text.to_owned()), "this").unwrap();
    let mut game = Headless::of(game).unwrap();
    // The replay owes nothing to the window.
    game.ui().set_screen_size([300.0, 900.0].into());
    while game.game().recording_end().is_none() {
        game.step(Intents { forward: 1.0, ..Intents::default() });
    }
    game
}

#[test]
fn a_drawn_seed_a_dropped_pack_and_another_window_s_save_are_all_repeated() {
    let (file, mut disk) =
        (Path::new(env!("CARGO_TARGET_TMPDIR")).join("recording"), Memory::default());
    disk.write("settings.json", include_bytes!("../fixtures/settings-1.json")).unwrap();
    let mut game = Game::new(files(), Launch::default());
    game.profile = Profile::new(disk.clone());
    game.record(File::create(&file).unwrap(), "this".into()).unwrap();
    let mut rig = Rig::of(Headless::of(game).unwrap());
    rig.session().open_pack(pack("1 + 1,2"));
    rig.click("Enter");
    rig.hold(Intents { forward: 1.0, look: [0.013, 0.0], ..Intents::default() }, 1.0);
    rig.tap(Intents { back: true, ..Intents::default() });
    let run =
        include_str!("../fixtures/run-1.json").replace("\"escaped\": true", "\"escaped\": false");
    disk.write("run-18446744073709551615-71.json", run.as_bytes()).unwrap();
    for button in ["Settings", "More1", "Back", "ToTitle", "Earlier", "Play2"] {
        rig.click(button);
    }
    rig.hold(Intents { sideways: 1.0, ..Intents::default() }, 1.0);
    assert_eq!(rig.play().run.level, 12);

    let text = std::fs::read_to_string(file).unwrap();
    let mut again = replay(&text);
    let updates = text.lines().count() as u64 - 1;
    assert_eq!(again.game().recording_end(), Some(&RecordingEnd::Matched(updates)));
    assert_eq!(again.play().world.player.feet.at, rig.position());

    let pressed = text.lines().position(|line| line.contains("settings/More1")).unwrap() as u64;
    let mut changed = replay(&text.replace("settings/More1", "settings/Less1"));
    assert_eq!(changed.game().recording_end(), Some(&RecordingEnd::Differs(pressed)));
    let mut misspelt = replay(&text.replacen("sideways", "sidewise", 1));
    assert!(
        matches!(misspelt.game().recording_end(), Some(RecordingEnd::Broken(why)) if why.contains("sidewise"))
    );

    let refusal = |files, build| Game::replay(files, Cursor::new(text.clone()), build).unwrap_err();
    let other = files();
    other.insert("data/new.png", "");
    assert!(refusal(other, "this").contains("other data"));
    assert!(refusal(files(), "that").contains("another build"));
}
