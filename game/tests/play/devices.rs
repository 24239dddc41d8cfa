use crate::rig::Rig;
use backrooms::host::launch::Launch;
use backrooms::input::{Control, Fingers, Intents, Keyboard, Keys, TouchLayout};
use backrooms::screens::Screen;
use backrooms::world::prelude::*;
use fyrox::core::math::Rect;
use fyrox::event::TouchPhase;
use fyrox::keyboard::KeyCode;

#[test]
fn losing_focus_pauses_and_lets_go_of_held_keys() {
    let mut rig = Rig::empty(1, 1);
    let start = rig.position();
    rig.game().devices.keyboard.press(Control::Forward);
    rig.run(30);
    assert!(rig.position().distance(start) > 1.5);
    rig.game().devices.set_focus(false);
    rig.game().devices.set_focus(true);
    rig.run(2);
    assert_eq!(rig.screen(), Screen::Paused);
    rig.game().devices.keyboard.press(Control::Back);
    rig.run(20);
    let rested = rig.position();
    rig.run(60);
    assert!(rig.screen() == Screen::Playing && rig.position().distance(rested) < 0.001);
}

#[test]
fn no_binding_uses_ctrl() {
    let keys = Keys::default();
    assert_eq!([KeyCode::ControlLeft, KeyCode::ControlRight].map(|k| keys.control(k)), [None; 2]);
    assert_eq!(keys.control(KeyCode::Digit9), Some(Control::Slot(8)));
}

#[test]
fn sprinting_is_faster_and_drains_stamina_and_a_jump_comes_down() {
    let mut rig = Rig::empty(2, 50);
    let (from, way) = rig.lane();
    let mut covered = |sprint| {
        rig.move_to(at_height(from, 0.0));
        rig.aim_at(at_height(from + way, 1.6));
        rig.hold(Intents { forward: 1.0, sprint, ..Intents::default() }, 2.0);
        (rig.position().distance(from), rig.play().run.vitals.stamina)
    };
    let (walked, sprinted) = (covered(false), covered(true));
    assert!(walked.1 == 100.0 && sprinted.1 < 70.0 && sprinted.0 > walked.0 * 1.4);
    rig.tap(Intents { jump: true, ..Intents::default() });
    rig.hold(Intents { jump: true, ..Intents::default() }, 0.25);
    assert!((0.7..1.1).contains(&rig.play().world.player.feet.height));
    rig.wait(0.6);
    assert!(
        rig.play().world.player.feet.height.abs() < 0.03
            && rig.play().run.vitals.stamina > sprinted.1
    );
}

#[test]
fn sprinting_and_jumping_at_walls_never_leaves_the_maze() {
    let mut rig = Rig::empty(6, 12);
    for update in 0..60 * 60 {
        let look = [(update as f32 * 0.013).sin() * 0.03, 0.0];
        rig.step(Intents { forward: 1.0, sprint: true, jump: true, look, ..Intents::default() });
        let world = &rig.play().world;
        assert!(world.plan.grid.is_open(world.plan.grid.cell_at(world.player.feet.at)));
        assert!((-0.2..1.6).contains(&world.player.feet.height));
    }
}

#[test]
fn three_fingers_move_look_and_fire_at_once() {
    let layout = TouchLayout {
        stick: Rect::new(0.0, 300.0, 100.0, 100.0),
        buttons: vec![(Control::Fire, Rect::new(700.0, 300.0, 80.0, 80.0))],
    };
    let (mut fingers, mut keys) = (Fingers::default(), Keyboard::default());
    let mut touch = |touches: &[(u64, TouchPhase, f32, f32)]| {
        for &(id, phase, x, y) in touches {
            fingers.handle(id, phase, Vector2::new(x, y), &layout, &mut keys);
        }
        let mut intents = keys.take_intents(0.016);
        fingers.add_to(&mut intents);
        intents
    };
    use TouchPhase::*;
    touch(&[(1, Started, 50.0, 350.0), (2, Started, 400.0, 100.0), (3, Started, 740.0, 340.0)]);
    let all = touch(&[(1, Moved, 50.0, 200.0), (2, Moved, 500.0, 100.0)]);
    assert!(all.forward == 1.0 && all.look[0] > 0.5 && all.fire_held);
    let none =
        touch(&[(1, Ended, 50.0, 200.0), (2, Ended, 500.0, 100.0), (3, Cancelled, 0.0, 0.0)]);
    assert_eq!(none, Intents::default());
}

#[test]
fn url_parameters_are_read_like_flags() {
    let mut launch = Launch::default();
    for (name, value) in
        [("seed", "18446744073709551615"), ("level", "7"), ("no-math", ""), ("utm", "x")]
    {
        launch.set(name, value).unwrap();
    }
    assert_eq!((launch.seed, launch.level, !launch.no_maths), (Some(u64::MAX), Some(7), false));
    for (name, value) in [
        ("seed", "-1"),
        ("level", "0"),
        ("mode", "chess"),
        ("scale", "0"),
        ("scale", "NaN"),
        ("hardest", "6"),
        ("categories", "chess"),
    ] {
        let problem = launch.set(name, value).unwrap_err();
        assert!(problem.contains(name) && problem.contains(value), "{problem}");
    }
}
