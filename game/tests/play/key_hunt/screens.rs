//! Key Hunt's screens and views, and the devices that work them.

use super::*;
use backrooms::input::Fingers;
use fyrox::event::TouchPhase;
use fyrox::scene::camera::Camera;
use gilrs::Button;

#[test]
fn fifteen_sheer_copies_of_the_form_bounce_over_it() {
    let mut rig = playing(7);
    open_twice(&mut rig);
    rig.wait(0.1);
    let is_sheer = |copy: &UiNode| matches!(copy.background(), Brush::Solid(c) if c.a == 200);
    assert_eq!(widgets(&mut rig, "Copy", is_sheer), [true; 15]);
    assert!(rig.shows("WideForm") && !rig.shows("TallForm"));
    let places = |rig: &mut Rig| widgets(rig, "Copy", |copy| copy.screen_bounds().center());
    let before = places(&mut rig);
    rig.wait(STEP);
    let moves: Vec<_> = places(&mut rig).iter().zip(&before).map(|(a, b)| (a - b).amax()).collect();
    assert!(moves.iter().all(|&pixels| pixels > 0.0 && pixels < 3.01), "{moves:?}");
    rig.ui().set_screen_size(Vector2::new(420.0, 800.0));
    rig.wait(0.2);
    assert!(rig.shows("TallForm") && !rig.shows("WideForm"));
}

#[test]
fn v_swaps_the_one_camera_for_one_over_the_maze() {
    let mut rig = playing(8);
    for above in [false, true, false] {
        let cameras = rig.scene().graph.linear_iter().filter_map(|node| node.cast::<Camera>());
        let live = cameras.filter(|camera| camera.is_enabled());
        assert_eq!(live.map(|c| c.global_position().y > 10.0).collect::<Vec<_>>(), [above]);
        assert_eq!((rig.shows("You"), rig.shows("Crosshair")), (above, !above));
        press(&mut rig, Control::Overview);
    }
}

#[test]
fn the_debug_panel_starts_restarts_and_draws_a_new_seed() {
    let mut rig = Rig::start(files(), hunt(u64::MAX, None));
    press(&mut rig, Control::Debug);
    assert!(rig.text("Seed").ends_with("551615") && rig.text("State").contains("ready"));
    rig.click("DebugStart");
    let first = arena(&mut rig).round;
    win(&mut rig);
    assert!(rig.text("State").contains("hunting\nRound  2"));
    rig.click("DebugRestart");
    assert_eq!(arena(&mut rig).round, first);
    rig.click("DebugRandomize");
    let seed = rig.status()["seed"].as_str().unwrap().to_owned();
    assert!(rig.text("Seed").ends_with(&seed) && arena(&mut rig).round != first);
    press(&mut rig, Control::Debug);
    assert!(!rig.shows("Debug") && rig.screen() == Screen::Playing);
}

#[test]
fn only_a_hidden_window_stops_the_clock() {
    let mut rig = playing(9);
    let spent = |rig: &mut Rig| {
        let before = mode(rig).run.seconds_left();
        rig.run(60);
        ((before - mode(rig).run.seconds_left()).round(), rig.screen())
    };
    press(&mut rig, Control::Back);
    assert_eq!(spent(&mut rig), (1.0, Screen::Released));
    rig.click("Resume");
    rig.game().devices.set_focus(false);
    assert_eq!(spent(&mut rig), (1.0, Screen::Released));
    rig.game().devices.set_covered(true);
    assert_eq!(spent(&mut rig), (0.0, Screen::Paused));
    rig.game().devices.set_covered(false);
    assert_eq!(spent(&mut rig), (1.0, Screen::Released));
}

#[test]
fn a_gamepad_alone_starts_opens_a_chest_and_leaves() {
    let mut rig = Rig::start(files(), hunt(10, None));
    let push = crate::gamepad::press;
    push(&mut rig, Button::DPadUp);
    push(&mut rig, Button::South);
    look_at_chest(&mut rig, 0);
    push(&mut rig, Button::RightTrigger2);
    push(&mut rig, Button::RightThumb);
    assert!(mode(&mut rig).run.is_opened(0) && rig.shows("You"));
    push(&mut rig, Button::Start);
    push(&mut rig, Button::East);
    assert_eq!(rig.screen(), Screen::Title);
}

#[test]
fn fingers_open_a_chest_see_from_above_and_reach_the_menu_upright_and_sideways() {
    for size in [[420.0, 640.0], [640.0, 360.0]] {
        let mut rig = Rig::start(files(), Launch { touch: true, ..hunt(10, Some(1)) });
        rig.ui().set_screen_size(size.into());
        look_at_chest(&mut rig, 0);
        for name in ["TouchOpen", "TouchView", "TouchMenu"] {
            let place = widgets(&mut rig, name, |button| button.screen_bounds())[0];
            assert!(place.size.min() >= 44.0 && place.position + place.size <= size.into());
            let (mut game, mut fingers) = (std::mem::take(rig.game()), Fingers::default());
            let layout = game.session().unwrap().touch_layout(rig.ui());
            for phase in [TouchPhase::Started, TouchPhase::Ended] {
                fingers.handle(0, phase, place.center(), &layout, &mut game.devices.keyboard);
            }
            *rig.game() = game;
            rig.run(3);
        }
        assert!(mode(&mut rig).run.is_opened(0) && rig.shows("You") && rig.shows("Menu"));
    }
}

#[test]
fn a_level_view_from_close_by_highlights_a_chest_and_from_above_it_is_large() {
    let mut rig = playing(8);
    let arena = mode(&mut rig).arena.clone().unwrap();
    let (chest, facing) = (arena.chests[0], arena.round.chests[0].facing.step());
    rig.move_to(at_height(chest.at + facing * 1.3, 0.0));
    rig.aim_at(at_height(chest.at, 1.62));
    rig.wait(0.1);
    assert_eq!(mode(&mut rig).highlighted, Some(0));
    rig.tap(Intents { overview: true, ..Intents::default() });
    let last = format!("Mark{}", arena.chests.len());
    assert!(rig.bounds(&last).w() >= 10.0 && rig.bounds("Mark1").intersects(rig.bounds("You")));
}

#[test]
fn a_chest_straight_ahead_opens_with_a_level_view_at_any_distance_in_reach() {
    let mut rig = playing(1);
    let (arena, reach) = (arena(&mut rig), *mode(&mut rig).hunt.chest_reach);
    for metres in [1.5, 2.5, reach - 0.1] {
        let facing = arena.round.chests[0].facing;
        rig.move_to(at_height(arena.chests[0].at + facing.step() * metres, 0.0));
        for (pitch, seen) in [(0.0, Some(0)), (-0.8, None)] {
            rig.aim_at(arena.middle_of(0));
            rig.play().world.player.pitch = pitch;
            rig.wait(0.1);
            assert_eq!(mode(&mut rig).highlighted, seen, "{metres} m");
        }
    }
}
