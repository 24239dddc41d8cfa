//! Each setting has its effect, and is kept.

use crate::rig::{launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::input::{Control, Intents, Key, Keys};
use backrooms::screens::Screen;
use fyrox::keyboard::KeyCode;
use rules::player::reach::Kind;
use rules::profile::Memory;

/// Opens a tab from play, presses these buttons, and goes back to play.
pub fn choose(rig: &mut Rig, tab: &str, buttons: &[&str]) {
    rig.tap(Intents { back: true, ..Intents::default() });
    for button in ["Settings", tab].iter().chain(buttons).chain(&["Back", "Resume"]) {
        rig.click(button);
    }
}

#[test]
fn sensitivity_and_invert_y_change_the_look_and_are_kept() {
    let disk = Memory::default();
    let turned = |rig: &mut Rig| {
        let before = rig.play().world.player;
        rig.game().devices.keyboard.move_mouse((0.0, 20.0));
        rig.run(5);
        rig.play().world.player.pitch - before.pitch
    };
    let mut rig = Rig::stored(&disk, launch(3, 1));
    let usual = turned(&mut rig);
    choose(&mut rig, "Controls", &["More1", "More1", "Choice2"]);
    let mut rig = Rig::stored(&disk, launch(3, 1));
    assert!(usual > 0.0 && (turned(&mut rig) / usual + 1.2).abs() < 1e-3);
}

#[test]
fn the_display_and_sound_tabs_reach_the_pass_the_layouts_and_the_buses() {
    let mut rig = Rig::start(crate::rig::files(), Launch { scale: Some(0.5), ..launch(3, 1) });
    let slot = |rig: &mut Rig| rig.status()["widgets"]["Slot1"][2].as_f64().unwrap();
    let gains = |rig: &mut Rig| -> Vec<f32> {
        let state = rig.scene().graph.sound_context.state();
        state.bus_graph_ref().buses_iter().map(|bus| bus.gain()).collect()
    };
    let (small, loud) = (slot(&mut rig), gains(&mut rig));
    assert_eq!(rig.play().stage.framing().scale, Some(0.5));
    choose(&mut rig, "Controls", &["More3"]);
    choose(&mut rig, "Display", &["More1", "More3", "More3", "Less4", "Less4"]);
    choose(&mut rig, "Sound", &["Less1", "Less2", "Less2", "More3"]);
    let framing = rig.play().stage.framing();
    assert_eq!((framing.brightness, framing.scale), (1.1, Some(0.85)));
    assert!(framing.widening == 5f32.to_radians() && slot(&mut rig) > small * 1.15);
    let shares =
        gains(&mut rig).into_iter().zip(loud).map(|(now, was)| (now / was * 100.0).round());
    assert_eq!(shares.collect::<Vec<_>>(), [81.0, 64.0, 100.0, 100.0]);
}

#[test]
fn a_rebound_key_swaps_with_its_rival_and_shows_in_the_hints() {
    let mut rig = Rig::empty(3, 1);
    rig.tap(Intents { back: true, ..Intents::default() });
    for button in ["Settings", "Keys", "Choice8"] {
        rig.click(button);
    }
    for (code, typed) in [(KeyCode::ControlLeft, None), (KeyCode::KeyQ, Some("a"))] {
        assert_eq!(rig.text("Choice8"), "PRESS A KEY");
        rig.game().devices.news.key = Some(Key::new(code, typed));
        rig.run(3);
    }
    let keys = rig.play().settings.keys.clone();
    let controls = [KeyCode::KeyQ, KeyCode::KeyE].map(|code| keys.control(code));
    assert_eq!(controls, [Some(Control::Use), Some(Control::Drop)]);
    rig.click("Back");
    assert!(rig.text("Message").contains("A use") && rig.text("Message").contains("E drop"));
    rig.click("Resume");
    rig.approach(Kind::Chest);
    assert_eq!(rig.text("Prompt"), "[A] Unlock the chest");
    choose(&mut rig, "Keys", &["Choice12"]);
    assert_eq!(rig.play().settings.keys, Keys::default());
}

#[test]
fn the_chosen_categories_and_tier_take_effect_at_once_and_one_always_stays() {
    let mut rig = Rig::empty(3, 45);
    let lock = rig.approach(Kind::Chest);
    assert!(rig.play().question(lock).tier > 2);
    let all: Vec<String> = (1..=9).rev().map(|n| format!("Choice{n}")).collect();
    let presses: Vec<&str> = all.iter().map(String::as_str).chain(["Less10"; 3]).collect();
    choose(&mut rig, "Questions", &presses);
    let question = rig.play().question(lock);
    assert_eq!((question.topic, question.tier), ("arithmetic".parse().unwrap(), 2));
}

#[test]
fn arrows_and_enter_work_the_menus() {
    let mut rig = Rig::start(crate::rig::files(), Launch::default());
    use Control::*;
    for control in [Backward, Backward, Backward, Right, Right, Right, Right, Left, Confirm] {
        rig.arm();
        rig.game().devices.keyboard.press(control);
        rig.run(3);
    }
    assert!(matches!(rig.screen(), Screen::Settings));
}

#[test]
fn math_mode_stays_off_over_a_reload_but_not_in_a_link_to_a_level() {
    let storage = rules::profile::Memory::default();
    Rig::stored(&storage, Launch::default()).click("MathMode");
    assert!(Rig::stored(&storage, launch(3, 1)).play().run.maths);
    let mut rig = Rig::stored(&storage, Launch::default());
    assert!(rig.shows("LabelOff"));
    rig.click("Enter");
    assert!(!rig.play().run.maths);
}
