//! No screen takes a tap, click or key that was meant for the last.

use crate::rig::{files, launch, Rig};
use crate::topics::{ask, CHOICES};
use backrooms::host::launch::Launch;
use backrooms::input::{Control, Key};
use backrooms::{modes::ModeName, screens::Screen, world::prelude::*};
use fyrox::event::TouchPhase::{Ended, Started};
use fyrox::keyboard::KeyCode;
use rules::player::reach::Kind;

/// Taps that begin 0.2 s apart, in one place.
fn taps(rig: &mut Rig, at: Vector2<f32>, count: u32) {
    for _ in 0..count {
        [Started, Ended].into_iter().for_each(|phase| rig.finger(1, phase, at));
        rig.run(6);
    }
}

fn phone(launch: Launch, (width, height): (f32, f32)) -> Rig {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch });
    rig.clear();
    rig.resize(width, height);
    rig
}

const PHONES: [(f32, f32); 2] = [(640.0, 360.0), (390.0, 844.0)];

#[test]
fn use_tapped_up_to_four_times_types_picks_and_cancels_nothing() {
    for (size, count) in PHONES.into_iter().flat_map(|size| [(size, 2), (size, 4)]) {
        let mut rig = phone(launch(3, 1), size);
        for choices in [false, true] {
            if choices {
                ask(&mut rig, &format!("{CHOICES}Which is the largest?,9,1,2,3,4,5"));
                rig.escape();
            }
            rig.approach(Kind::Chest);
            rig.wait(1.0);
            let button = rig.middle_of("TouchUse");
            taps(&mut rig, button, count);
            assert_eq!((rig.screen(), rig.text("Answer")), (Screen::Question, "".into()));
            assert!((1..=6).all(|place| !rig.shows(&format!("Picked{place}"))));
            assert!(rig.text("Feedback").trim().is_empty());
            rig.escape();
        }
    }
}

#[test]
fn a_double_tap_picks_a_choice_and_does_not_confirm_it_but_types_two_digits() {
    let mut rig = phone(launch(3, 1), PHONES[0]);
    rig.approach(Kind::Chest);
    rig.press_use();
    let key = rig.middle_of("Key7");
    taps(&mut rig, key, 2);
    assert_eq!(rig.text("Answer"), "77");
    rig.escape();
    ask(&mut rig, &format!("{CHOICES}Which is the largest?,9,1,2,3,4,5"));
    rig.until_ready();
    let choice = rig.middle_of("Pick2");
    taps(&mut rig, choice, 2);
    assert!(rig.shows("Picked2") && rig.play().run.learner.answers().is_empty());
    rig.click("Pick2");
    assert_eq!(rig.play().run.learner.answers().len(), 1);
}

/// The buttons before the last lead to it.
#[test]
fn a_double_tap_on_a_button_that_opens_something_does_what_one_tap_does() {
    let side = |mode| Launch { mode, seed: Some(3), ..Launch::default() };
    let paths = [
        (launch(3, 1), "TouchPause Settings Topics Choice1"),
        (launch(3, 1), "TouchPause Mistakes Close Resume"),
        (launch(3, 1), "TouchPause ToTitle Tutorial Close Records Back Earlier Delete1 Sure1"),
        (side(ModeName::Backrooms), "KeyHunt Start TouchMenu ToTitle"),
        (side(ModeName::EmojiDash), "Menu MenuEdit Done Best CloseResults Menu ToTitle"),
    ];
    for ((launch, path), size) in paths.iter().flat_map(|path| PHONES.map(|size| (path, size))) {
        let [mut once, mut twice] = [(); 2].map(|()| phone(launch.clone(), size));
        for button in path.split(' ') {
            let [after_one, after_two] = [(&mut once, 1), (&mut twice, 2)].map(|(rig, count)| {
                let at = rig.middle_of(button);
                taps(rig, at, count);
                rig.wait(1.0);
                let status = rig.status();
                let shown = status["widgets"].as_object().unwrap().keys();
                let shown = Vec::from_iter(shown.filter(|it| !it.starts_with("Toast")).cloned());
                (rig.screen(), shown, status["shots"].clone(), rig.play().course.clone())
            });
            assert_eq!(after_one, after_two, "{button} of {path} at {size:?}");
        }
    }
}

#[test]
fn a_player_who_never_stops_tapping_gets_through() {
    let mut rig = phone(launch(3, 1), PHONES[0]);
    rig.escape();
    rig.click("Settings");
    let back = rig.middle_of("Back");
    taps(&mut rig, back, 2);
    assert_eq!(rig.screen(), Screen::Settings);
    taps(&mut rig, back, 5);
    assert_eq!(rig.screen(), Screen::Paused);
}

fn key(rig: &mut Rig, code: KeyCode, typed: &str, control: Control) {
    rig.with_devices(|devices, session, ui| {
        devices.keyboard.press(control);
        devices.keyboard.release(control);
        devices.key_down(Some(Key::new(code, Some(typed))), session, ui);
    });
    rig.repeat_key(fyrox::gui::message::KeyCode::Unknown, typed);
    rig.run(6);
}

#[test]
fn a_key_pressed_twice_works_one_screen_and_a_quick_digit_is_still_typed() {
    let mut rig = Rig::empty(3, 1);
    rig.approach(Kind::Chest);
    key(&mut rig, KeyCode::KeyE, "e", Control::Use);
    key(&mut rig, KeyCode::KeyE, "e", Control::Use);
    key(&mut rig, KeyCode::Digit4, "4", Control::Slot(3));
    assert_eq!(rig.text("Answer"), "4");
    rig.until_ready();
    (0..2).for_each(|_| key(&mut rig, KeyCode::Escape, "", Control::Back));
    assert_eq!(rig.screen(), Screen::Playing);
}

#[test]
fn a_double_tap_goes_back_one_step_of_signing_in() {
    let mut rig =
        phone(Launch::from_link("?homework=5&categories=arithmetic&goal=2").unwrap(), PHONES[0]);
    let first = rig.text("NameNote");
    rig.type_text("Ada\n");
    assert_ne!(rig.text("NameNote"), first);
    let back = rig.middle_of("SignInBack");
    taps(&mut rig, back, 2);
    assert_eq!(rig.text("NameNote"), first);
}
