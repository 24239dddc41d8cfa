//! What the fingers typed is what is marked, however many are on the glass.

use crate::locks::asked;
use crate::rig::{files, launch, Rig};
use backrooms::{host::launch::Launch, modes::ModeName, screens::Screen, world::prelude::*};
use fyrox::event::TouchPhase::{self, Cancelled, Ended, Moved, Started};
use fyrox::gui::{message::*, text::Text};
use rules::player::reach::Kind;

fn work(rig: &mut Rig, touches: &[(u64, TouchPhase, &str)]) {
    for &(id, phase, name) in touches {
        let at = rig.middle_of(name);
        rig.finger(id, phase, at);
    }
}

fn phone(launch: Launch) -> Rig {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch });
    rig.clear();
    rig.resize(640.0, 360.0);
    rig
}

#[test]
fn a_resting_moving_overlapping_or_cancelled_finger_changes_no_digit() {
    let mut rig = phone(launch(3, 1));
    rig.approach(Kind::Chest);
    let (stick, button) = (rig.middle_of("TouchStick"), rig.middle_of("TouchUse"));
    rig.finger(1, Started, stick);
    rig.finger(2, Started, button);
    rig.run(3);
    rig.finger(2, Ended, button);
    rig.until_ready();
    work(&mut rig, &[(2, Started, "Key2"), (1, Moved, "Key9"), (2, Ended, "Key2")]);
    work(&mut rig, &[(2, Started, "Key5"), (2, Ended, "Key5"), (1, Ended, "Key5")]);
    assert_eq!(rig.text("Answer"), "25");
    work(
        &mut rig,
        &[(1, Started, "Key1"), (2, Started, "Key3"), (2, Ended, "Key3"), (1, Ended, "Key1")],
    );
    work(
        &mut rig,
        &[(1, Started, "Key8"), (1, Cancelled, "Key8"), (2, Started, "Key7"), (2, Ended, "Key7")],
    );
    assert_eq!(rig.text("Answer"), "25137");
    // All within one frame.
    for name in ["KeyErase", "Key4", "KeyMinus", "Unlock"] {
        [Started, Ended].into_iter().for_each(|phase| rig.touch(3, phase, name));
    }
    rig.run(4);
    assert_eq!(rig.play().run.learner.answers()[0].given, "−25134");
}

#[test]
fn a_switch_flips_once_under_two_fingers() {
    let mut rig = phone(Launch::default());
    work(
        &mut rig,
        &[
            (1, Started, "Premise"),
            (2, Started, "MathMode"),
            (2, Ended, "MathMode"),
            (1, Ended, "MathMode"),
        ],
    );
    assert!(rig.text("LabelOff") == "MATH MODE OFF" && !rig.shows("Label") && !rig.shows("Tick"));
}

#[test]
fn the_field_keeps_the_focus_and_its_digits() {
    let (mut rig, _) = asked(Kind::Chest);
    let position = rig.middle_of("Question");
    rig.ui().process_os_event(&OsEvent::CursorMoved { position });
    for state in [ButtonState::Pressed, ButtonState::Released] {
        rig.ui().process_os_event(&OsEvent::MouseInput { button: MouseButton::Left, state });
    }
    rig.wait(0.1);
    rig.type_text(&"7".repeat(45));
    let field = rig.ui().find_by_name_from_root("Answer").unwrap().1.clip_bounds();
    assert!(rig.text("Answer").len() == 45 && field.w() <= rig.bounds("Answer").w() + 1.0);
}

#[test]
fn a_finger_does_nothing_behind_a_menu_and_takes_up_the_stick_after_it() {
    for (mode, menu) in [(ModeName::KeyHunt, "TouchMenu"), (ModeName::Backrooms, "TouchPause")] {
        let mut rig = phone(Launch { mode, ..launch(3, 1) });
        let (stick, air, menu) =
            (rig.middle_of("TouchStick"), Vector2::new(320.0, 90.0), rig.middle_of(menu));
        let (start, nudge) = (rig.play().world.player, Vector2::new(2.0, 0.0));
        for (id, phase, at) in [
            (1, Started, air),
            (2, Started, stick),
            (3, Started, menu),
            (3, Ended, menu),
            (1, Moved, air + nudge),
            (2, Moved, stick + nudge),
        ] {
            rig.finger(id, phase, at);
        }
        rig.run(30);
        assert!(
            rig.screen() != Screen::Playing && rig.play().world.player.heading == start.heading
        );
        assert!(rig.position().distance(start.feet.at) < 0.01);

        rig.until_ready();
        rig.finger(2, Ended, stick);
        rig.finger(4, Started, stick);
        if rig.screen() != Screen::Playing {
            rig.click("Resume");
        }
        rig.finger(4, Moved, stick - Vector2::y() * 50.0);
        rig.run(20);
        assert!(rig.position().distance(start.feet.at) > 0.3, "{mode:?}");
    }
}

#[test]
fn key_hunt_s_debug_panel_is_clear_of_the_stick_and_closes() {
    let mut rig = phone(Launch { mode: ModeName::KeyHunt, ..launch(3, 1) });
    let stick = rig.bounds("TouchStick");
    rig.escape();
    rig.click("ShowDebug");
    assert!(
        !rig.bounds("Debug").intersects(stick)
            && !rig.bounds("Debug").intersects(rig.bounds("Resume"))
    );
    rig.click("DebugClose");
    assert!(!rig.shows("Debug"));
}

#[test]
fn on_any_phone_the_keys_are_44_points_and_clear_of_unlock_and_the_health_shows() {
    let mut rig = phone(launch(3, 1));
    rig.approach(Kind::Chest);
    rig.press_use();
    for (width, height) in [(640, 360), (360, 640), (568, 320), (320, 568), (844, 390), (390, 844)]
    {
        rig.resize(width as f32, height as f32);
        let [key, keypad, unlock, cancel] =
            ["Key0", "Keypad", "Unlock", "Cancel"].map(|name| rig.bounds(name));
        assert!(key.size.min() >= 44.0, "{key:?} at {width}×{height}");
        assert!([unlock, cancel].iter().all(|button| !button.inflate(6.0, 6.0).intersects(keypad)));
        assert!(!rig.bounds("Dialog").intersects(rig.bounds("HealthBar")), "{width}×{height}");
    }
}

/// The height of the letters in a widget, in the layout's units.
fn letters(rig: &mut Rig, name: &str) -> f32 {
    let shown = |it: &&fyrox::gui::UiNode| it.name() == name && it.is_globally_visible();
    let widget = rig.ui().linear_iter().find(shown).expect(name).handle();
    let text = rig.ui().traverse_iter(widget).find_map(|(_, it)| it.cast::<Text>()).unwrap();
    // One that is typeset is as high as its painting.
    match text.children() {
        [] => **text.formatted_text.borrow().font_size(),
        _ => text.height(),
    }
}

#[test]
fn on_a_phone_a_larger_text_size_reaches_the_smallest_texts_but_no_heading() {
    let grows = |rig: &mut Rig, names: &str| {
        Vec::from_iter(names.split(' ').map(|name| {
            let [usual, larger, again] = [100, 150, 100].map(|chosen| {
                rig.play().settings.text_size = chosen;
                rig.wait(0.1);
                letters(rig, name)
            });
            assert_eq!(usual, again, "{name}");
            larger >= usual * 1.1
        }))
    };
    assert_eq!(
        grows(&mut phone(Launch { mode: ModeName::EmojiDash, ..launch(3, 1) }), "Words"),
        [true]
    );
    let mut rig = phone(launch(3, 1));
    rig.resize(390.0, 844.0);
    assert_eq!(grows(&mut rig, "HealthValue LevelName Item"), [true; 3]);
    rig.approach(Kind::Chest);
    rig.press_use();
    assert_eq!(grows(&mut rig, "Question"), [true]);
    (0..2).for_each(|_| rig.escape());
    rig.click("ToTitle");
    assert_eq!(grows(&mut rig, "Premise TouchControls Heading"), [true, true, false]);
    rig.click("Tutorial");
    for (width, height) in [(640.0, 360.0), (390.0, 844.0)] {
        rig.resize(width, height);
        assert_eq!(grows(&mut rig, "Body"), [true]);
    }
    ["Close", "Settings"].iter().for_each(|button| rig.click(button));
    assert_eq!(grows(&mut rig, "Note"), [true]);
}

#[test]
fn upright_the_settings_fill_the_phone_name_no_other_device_and_keep_their_outlines() {
    let mut rig = phone(Launch::default());
    rig.resize(390.0, 844.0);
    rig.click("Settings");
    for tab in ["Controls", "Keys", "Display", "Sound", "Comfort", "Questions", "Topics"] {
        rig.click(tab);
        let (cell, texts) = (rig.bounds("Cell1"), rig.status()["texts"].to_string().to_lowercase());
        assert!(
            cell.h() >= 44.0 && cell.w() > 370.0 && rig.bounds(tab).h() > 40.0,
            "{tab}: {cell:?}"
        );
        assert!(
            ["click", "esc", "gamepad", "mouse"].iter().all(|it| !texts.contains(it)),
            "{texts}"
        );
    }
    let shown = rig.ui().linear_iter().filter(|it| it.is_globally_visible());
    let outlined = shown.filter_map(|it| it.query_component::<fyrox::gui::border::Border>());
    let pixels =
        Vec::from_iter(outlined.map(|it| it.stroke_thickness.left * it.visual_max_scaling()));
    assert!(pixels.iter().any(|&it| it > 0.0) && pixels.iter().all(|&it| it == 0.0 || it > 0.999));
}

#[test]
fn hints_name_the_device_in_use_and_a_notice_leaves_the_tabs_clear() {
    let mut rig = phone(launch(3, 1));
    rig.escape();
    assert!(rig.text("Message").starts_with("Left stick") && !rig.text("Message").contains("WASD"));
    rig.click("Settings");
    rig.resize(800.0, 450.0);
    rig.session().tell("A notice that runs to some length. ".repeat(4));
    rig.wait(0.1);
    assert!(["Tabs", "Back"].iter().all(|name| !rig.bounds(name).intersects(rig.bounds("Notice"))));
    rig.session().tell("Not saved: It is full.. Wait... Why?.");
    rig.wait(0.1);
    assert_eq!(rig.text("Notice"), "Not saved: It is full. Wait... Why?");
    for button in ["Back", "ToTitle", "Tutorial"] {
        rig.click(button);
    }
    let all: String = rig.ui().linear_iter().filter_map(|it| it.cast().map(Text::text)).collect();
    assert!(all.contains("Tap USE and answer") && !all.contains("WASD") && !all.contains("(R)"));
    rig.game().devices.touch = false;
    rig.click("Close");
    rig.click("KeyHunt");
    assert_eq!(rig.text("Start"), "START (R)");
}
