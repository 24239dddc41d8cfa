use crate::rig::{files, Rig};
use backrooms::host::launch::Launch;
use backrooms::screens::Screen;
use gilrs::{Axis, Button};
use rules::player::reach::Kind;

pub fn press(rig: &mut Rig, button: Button) {
    rig.until_ready();
    for down in [true, false] {
        let devices = &mut rig.game().devices;
        devices.gamepad.button(button, down, &mut devices.keyboard);
        rig.run(3);
    }
}

/// Steers the ring to a button, and presses it.
pub fn pick(rig: &mut Rig, name: &str) {
    for _ in 0..12 {
        let widgets = rig.status()["widgets"].clone();
        let edges =
            |name: &str| serde_json::from_value::<[f32; 4]>(widgets[name].clone()).expect(name);
        let ([x, y, width, height], [to_x, to_y, to_width, to_height]) =
            (edges("Ring"), edges(name));
        let (right, down) =
            (to_x - x + (to_width - width) / 2.0, to_y - y + (to_height - height) / 2.0);
        match (right, down) {
            (..-200.0, _) => press(rig, Button::DPadLeft),
            (_, 9.0..) => press(rig, Button::DPadDown),
            (_, ..-9.0) => press(rig, Button::DPadUp),
            (9.0.., _) => press(rig, Button::DPadRight),
            (..-9.0, _) => press(rig, Button::DPadLeft),
            _ => return press(rig, Button::South),
        }
    }
    panic!("the ring never reached {name}");
}

#[test]
fn a_gamepad_alone_sets_comfort_walks_looks_fires_and_answers() {
    let mut rig = Rig::start(files(), Launch { seed: Some(3), ..Launch::default() });
    press(&mut rig, Button::South);
    for button in ["Comfort", "Choice5"] {
        pick(&mut rig, button);
    }
    press(&mut rig, Button::East);
    pick(&mut rig, "Enter");
    assert!(rig.screen() == Screen::Playing && rig.play().settings.peaceful);

    let start = rig.play().world.player;
    let tilt = |rig: &mut Rig, by: f32| {
        for axis in [Axis::LeftStickY, Axis::RightStickX] {
            rig.game().devices.gamepad.axis(axis, by);
        }
        rig.run(20);
        let now = rig.play().world.player;
        (now.feet.at.distance(start.feet.at) > 0.3, now.heading != start.heading)
    };
    assert_eq!([0.1, 1.0].map(|by| tilt(&mut rig, by)), [(false, false), (true, true)]);
    tilt(&mut rig, 0.0);
    press(&mut rig, Button::RightTrigger2);
    press(&mut rig, Button::Select);
    assert!(rig.play().run.tally.shots == 1 && rig.shows("MapPicture"));

    let lock = rig.approach(Kind::Chest);
    assert_eq!(rig.text("Prompt"), "[X] Unlock the chest");
    press(&mut rig, Button::West);
    for digit in rig.play().question(lock).key.whole().unwrap().to_string().chars() {
        pick(&mut rig, &format!("Key{digit}").replace('-', "Minus"));
    }
    pick(&mut rig, "Unlock");
    rig.run(60);
    assert_eq!(rig.play().run.tally.chests, 1);
    press(&mut rig, Button::Start);
    assert_eq!(rig.screen(), Screen::Paused);
}
