//! Every screen, at its fullest, in windows of every shape.

use crate::learning::pack;
use crate::rig::{files, launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::world::prelude::*;
use rules::player::reach::Kind;

const WINDOWS: [(f32, f32); 6] = [
    (640.0, 360.0),
    (360.0, 640.0),
    (420.0, 640.0),
    (844.0, 390.0),
    (1280.0, 720.0),
    (3840.0, 2160.0),
];

pub fn fits(rig: &mut Rig) {
    for (width, height) in WINDOWS {
        rig.ui().set_screen_size(Vector2::new(width, height));
        rig.wait(0.1);
        let screen = rig.screen();
        let shown = rig.ui().linear_iter().filter(|w| w.is_globally_visible());
        for widget in shown.filter(|widget| !["", "Glow"].contains(&widget.name())) {
            let (bounds, name) = (widget.screen_bounds(), widget.name());
            let (corner, clip) =
                (bounds.right_bottom_corner(), widget.clip_bounds().right_bottom_corner());
            let inside = bounds.x() >= -1.0
                && bounds.y() >= -1.0
                && corner.x <= width.min(clip.x) * 1.003
                && corner.y <= height.min(clip.y) * 1.003;
            assert!(inside, "{name} on {screen:?} at {width}×{height}: {bounds:?}");
        }
    }
}

#[test]
fn the_title_tutorial_and_settings_fit_every_window() {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch(3, 1) });
    rig.play().settings.text_size = 150;
    rig.tap(Intents { back: true, ..Intents::default() });
    fits(&mut rig);
    rig.click("ToTitle");
    assert!(rig.shows("Continue"));
    fits(&mut rig);
    rig.click("Tutorial");
    for _ in 0..10 {
        fits(&mut rig);
        rig.click("Next");
    }
    rig.click("Close");
    rig.click("Settings");
    for tab in ["Controls", "Keys", "Display", "Sound", "Comfort", "Questions"] {
        rig.click(tab);
        fits(&mut rig);
    }
}

#[test]
fn the_longest_question_and_the_fullest_report_fit_every_window() {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch(3, 40) });
    rig.clear();
    rig.tap(Intents { map: true, ..Intents::default() });
    fits(&mut rig);
    let lock = rig.approach(Kind::Chest);
    for _ in 0..60 {
        let play = rig.play();
        let answer = play.question(lock).key.whole().unwrap() + 1;
        play.world.quiz.answer(
            lock.number,
            &answer.to_string(),
            9.0,
            &play.course,
            &mut play.run.learner,
        );
    }
    let lines = |count: usize, each: usize| vec![&"a wordy ".repeat(9)[..each]; count].join("\n");
    let text =
        format!("question,answer,solution\n\"{}\",-1000000,\"{}\"", lines(4, 39), lines(8, 49));
    rig.session().open_pack(pack(&text));
    rig.press_use();
    fits(&mut rig);
    rig.play().run.vitals.health = 1.0;
    rig.type_text("1000000\n");
    rig.wait(2.2);
    assert!(rig.shows("Steps") && rig.shows("Slip"));
    fits(&mut rig);
    rig.click("Close");
    rig.wait(1.1);
    assert!(rig.shows("Row10"));
    fits(&mut rig);
    rig.click("Mistakes");
    for _ in 0..15 {
        fits(&mut rig);
        rig.click("Next");
    }
}
