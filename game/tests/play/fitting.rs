//! Every screen, at its fullest, in windows of every shape.

use crate::learning::pack;
use crate::rig::{files, launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::world::prelude::*;
use backrooms::{modes::ModeName, screens::Screen};
use fyrox::core::math::Rect;
use rules::player::reach::Kind;

const WINDOWS: [(f32, f32); 7] = [
    (640.0, 360.0),
    (360.0, 640.0),
    (420.0, 640.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (1280.0, 720.0),
    (3840.0, 2160.0),
];

/// What is read during play, which no control may cover either.
const READ: [&str; 8] = [
    "Vitals",
    "Whereabouts",
    "Toast1",
    "HomeworkPlate",
    "RacePlate",
    "Pocket",
    "Timer",
    "StatusPlate",
];

/// All is within the window, and no control covers another.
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
                && corner.x <= width.min(clip.x) * 1.003 + 1.0
                && corner.y <= height.min(clip.y) * 1.003 + 1.0;
            assert!(inside, "{name} on {screen:?} at {width}×{height}: {bounds:?}");
        }
        is_uncovered(rig);
    }
}

fn is_uncovered(rig: &mut Rig) {
    let (screen, [width, height]) = (rig.screen(), <[f32; 2]>::from(rig.ui().screen_size()));
    let controls: Vec<(String, [f32; 4])> =
        serde_json::from_value(rig.status()["controls"].take()).unwrap();
    let mut boxes = Vec::from_iter(
        controls.into_iter().map(|(name, [x, y, w, h])| (name, Rect::new(x, y, w, h))),
    );
    let count = boxes.len();
    for name in READ.into_iter().filter(|_| screen == Screen::Playing) {
        boxes.extend(rig.shows(name).then(|| (name.into(), rig.bounds(name))));
    }
    for (index, (name, bounds)) in boxes.iter().enumerate().take(count) {
        let covered =
            boxes[index + 1..].iter().find(|(_, other)| other.intersects(bounds.deflate(1.0, 1.0)));
        assert!(
            covered.is_none(),
            "{name} {bounds:?} and {covered:?} on {screen:?} at {width}×{height}"
        );
    }
}

fn visit(rig: &mut Rig, buttons: &str, check: fn(&mut Rig)) {
    for button in buttons.split(' ') {
        rig.click(button);
        check(rig);
    }
}

/// For the side modes, whose pictures are meant to run over the window's edge.
fn controls_fit(rig: &mut Rig) {
    for (width, height) in WINDOWS {
        rig.resize(width, height);
        is_uncovered(rig);
    }
}

#[test]
fn no_control_of_a_side_mode_covers_another() {
    let side = |mode| Rig::start(files(), Launch { mode, touch: true, ..Launch::default() });
    let mut rig = side(ModeName::KeyHunt);
    controls_fit(&mut rig);
    visit(&mut rig, "Start", controls_fit);
    rig.escape();
    visit(&mut rig, "ShowDebug DebugClose", controls_fit);
    rig.until(70.0, |rig| rig.screen() == Screen::GameOver).unwrap();
    controls_fit(&mut rig);

    let mut rig = side(ModeName::EmojiDash);
    controls_fit(&mut rig);
    visit(
        &mut rig,
        "Menu MenuBest CloseResults Edit SizesTab WallsTab BackgroundTab PlayerTab Defaults",
        controls_fit,
    );
}

#[test]
fn a_vault_s_clue_and_the_perks_names_are_clear_of_the_buttons_and_over_the_map() {
    let mut rig = Rig::start(files(), Launch { touch: true, ..launch(3, 2) });
    rig.clear();
    rig.play().run.perks = (0..5).collect();
    rig.wait(7.0);
    rig.play().toast("Vault clue: 12 × ▲ − 11 × ● = 100. Follow the violet beam", Tone::Plain);
    rig.tap(Intents { map: true, ..Intents::default() });
    fits(&mut rig);
    let latest = rig.play().content.perks[4].script.name.to_string();
    assert!(rig.text("Toast1").contains("clue") && rig.text("Perks").contains(&latest));
    let ui = rig.ui();
    let hud = ui.find_by_name_from_root("Hud").unwrap().1;
    let place = |name| hud.children().iter().position(|&it| ui[it].name() == name).unwrap();
    assert!(place("Map") < place("Toasts"));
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
    for tab in ["Controls", "Keys", "Display", "Sound", "Comfort", "Questions", "Topics"] {
        rig.click(tab);
        fits(&mut rig);
    }
    visit(&mut rig, "Choice2 Back Records Back Earlier Delete1", fits);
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
    let content = rig.play().content.clone();
    let wordiest = content.entities.iter().max_by_key(|it| it.script.counter.len()).unwrap();
    rig.play().world.caught_by.clone_from(&wordiest.prefab);
    visit(&mut rig, "Mistakes Close", fits);
    assert!(rig.shows("Caught"));
    rig.click("Mistakes");
    for _ in 0..15 {
        fits(&mut rig);
        rig.click("Next");
    }
}
