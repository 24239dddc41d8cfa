use crate::gamepad::press;
use crate::rig::{files, launch, Rig};
use backrooms::host::{headless::STEP, launch::Launch};
use backrooms::input::{Control, Intents, Key, Keys};
use backrooms::screens::Screen;
use backrooms::world::prelude::*;
use fyrox::event::TouchPhase::{Ended, Started};
use fyrox::keyboard::KeyCode;
use gilrs::Button;
use rules::player::reach::Kind;

fn creeps(rig: &mut Rig) -> bool {
    rig.play().world.player.is_creeping
}

fn hold(rig: &mut Rig, control: Control, updates: u32) {
    rig.game().devices.keyboard.press(control);
    rig.run(updates);
    rig.game().devices.keyboard.release(control);
    rig.run(2);
}

#[test]
fn creeping_is_slow_low_and_unheard() {
    let mut rig = Rig::empty(2, 4);
    let (from, way) = rig.lane();
    let mut go = |creep| {
        rig.move_to(at_height(from, 0.0));
        rig.aim_at(at_height(from + way, 1.6));
        let mut noises = 0;
        for _ in 0..(2.5 / STEP) as u32 {
            rig.step(Intents { forward: 1.0, creep, sprint: creep, ..Intents::default() });
            noises += rig.play().world.noises.len();
        }
        (rig.position().distance(from), rig.play().world.player.eye.y, noises)
    };
    let (crept, walked) = (go(true), go(false));
    assert!((4.5..5.1).contains(&crept.0) && walked.0 > 11.0, "{crept:?} {walked:?}");
    assert!((walked.1 - crept.1 - 0.5).abs() < 0.03);
    assert!(crept.2 == 0 && walked.2 >= 5);
}

#[test]
fn a_tap_switches_it_a_long_press_holds_it_and_a_sprint_or_a_jump_ends_it() {
    let mut rig = Rig::empty(2, 1);
    rig.until_ready();
    for ending in [Control::Creep, Control::Sprint, Control::Jump] {
        hold(&mut rig, Control::Creep, 4);
        rig.run(40);
        assert!(creeps(&mut rig) && rig.shows("Creeping"));
        hold(&mut rig, ending, 4);
        assert!(!creeps(&mut rig) && !rig.shows("Creeping"), "{ending:?}");
    }
    rig.game().devices.keyboard.press(Control::Creep);
    rig.run(40);
    assert!(creeps(&mut rig));
    rig.game().devices.keyboard.release(Control::Creep);
    rig.run(2);
    assert!(!creeps(&mut rig));
}

#[test]
fn the_gamepad_s_b_creeps_in_play_and_only_goes_back_in_a_dialog() {
    let mut rig = Rig::empty(3, 1);
    rig.approach(Kind::Chest);
    for is_creeping in [false, true] {
        press(&mut rig, Button::West);
        assert_eq!(rig.screen(), Screen::Question);
        press(&mut rig, Button::East);
        assert_eq!((rig.screen(), creeps(&mut rig)), (Screen::Playing, is_creeping));
        press(&mut rig, Button::East);
        assert_eq!(creeps(&mut rig), !is_creeping);
    }
}

#[test]
fn the_touch_button_creeps_and_is_clear_of_the_others_both_ways_up() {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch(3, 1) });
    for (width, height, is_on) in [(640.0, 360.0, true), (360.0, 640.0, false)] {
        rig.resize(width, height);
        rig.until_ready();
        let own = rig.bounds("TouchCreep");
        for other in ["TouchUse", "TouchRun", "TouchFire", "TouchStick", "Crosshair"] {
            assert!(!own.intersects(rig.bounds(other)), "{other}");
        }
        [Started, Ended].into_iter().for_each(|phase| rig.finger(1, phase, own.center()));
        assert_eq!((creeps(&mut rig), rig.shows("TouchCreeping")), (is_on, is_on));
    }
}

#[test]
fn stored_keys_that_gave_c_another_job_keep_it_and_creeping_gets_a_free_key() {
    let stored = r#"{"use": {"code": "KeyC", "name": "C"}, "drop": {"code": "KeyX", "name": "X"}}"#;
    let mut keys: Keys = serde_json::from_str(stored).unwrap();
    assert_eq!(keys.control(KeyCode::KeyC), Some(Control::Use));
    assert_eq!(keys.control(KeyCode::KeyZ), Some(Control::Creep));
    assert_eq!(keys.name(Control::Creep), "Z");
    keys.bind(Control::Creep, Key::new(KeyCode::KeyC, None)).unwrap();
    assert_eq!([keys.name(Control::Creep), keys.name(Control::Use)], ["C", "Z"]);
}
