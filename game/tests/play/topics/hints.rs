//! HINT, by keyboard, finger and gamepad.

use super::{ask, only};
use crate::fitting::fits;
use crate::gamepad::{pick, press};
use crate::rig::{files, launch, Rig};
use backrooms::host::launch::Launch;
use gilrs::Button;
use rules::player::reach::Kind;

const FILE: &str = "question,answer,solution\nWhat is 6 × 7?,42,\"Start from 6 × 5.\nAdd 12.\"";

#[test]
fn its_key_shows_the_first_step_and_leaves_what_was_typed() {
    let mut rig = Rig::empty(3, 1);
    ask(&mut rig, FILE);
    assert!(rig.shows("Hint") && !rig.shows("Help"));
    rig.type_text("4?");
    rig.wait(0.1);
    assert_eq!([rig.text("Help"), rig.text("Answer")], ["Start from 6 × 5.", "4"]);
    // Closing the dialog does not take the hint back.
    rig.escape();
    rig.press_use();
    assert!(rig.shows("Help"));
    rig.type_text("42\n");
    rig.wait(1.0);
    let run = &rig.play().run;
    assert!(run.tally.chests == 1 && run.learner.answers()[0].helped);
}

#[test]
fn a_gamepad_reaches_it_and_a_question_with_no_working_has_none() {
    let mut rig = Rig::empty(3, 1);
    ask(&mut rig, FILE);
    press(&mut rig, Button::DPadDown);
    pick(&mut rig, "Hint");
    assert!(rig.shows("Help"));
    rig.escape();
    ask(&mut rig, "question,answer\nWhat is 6 × 8?,48");
    rig.type_text("?48\n");
    assert!(!rig.shows("Hint") && !rig.shows("Help"));
}

#[test]
fn it_fits_every_window_beside_a_keypad_choices_or_a_diagram() {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch(3, 1) });
    rig.clear();
    for topic in ["linear-equation", "pythagoras", "simultaneous-equations"] {
        only(&mut rig, topic, 5);
        rig.approach(Kind::Chest);
        rig.press_use();
        rig.click("Hint");
        assert!(rig.shows("Help"), "{topic}");
        fits(&mut rig);
        rig.click("Cancel");
    }
}
