use rules::key_hunt::{Flurry, Form, Motion};
use rules::seed::{stream, Concern};

const MOTION: Motion = Motion { gravity: 0.1, bounce: 0.8, top_speed: 3.0 };
const SCREEN: [f32; 2] = [1280.0, 720.0];

fn flurry() -> Flurry {
    Flurry::new(15, SCREEN, MOTION, stream(5, 1, Concern::Effects))
}

/// Each form before and after each frame of a minute.
fn steps() -> Vec<(Form, Form)> {
    let mut flurry = flurry();
    let frame = |_| {
        let before: Vec<Form> = flurry.forms().collect();
        flurry.advance(1.0 / 60.0, SCREEN);
        before.into_iter().zip(flurry.forms().collect::<Vec<_>>())
    };
    (0..3600).flat_map(frame).collect()
}

fn near(a: f32, b: f32) -> bool {
    (a - b).abs() < 0.01
}

#[test]
fn forms_spin_and_stay_on_the_screen_and_under_the_top_speed() {
    for (before, form) in steps() {
        assert_ne!(form.angle, before.angle);
        for (axis, side) in SCREEN.into_iter().enumerate() {
            assert!(form.velocity[axis].abs() <= 3.0);
            assert!((-0.01..side + 0.01).contains(&form.at[axis]), "{form:?}");
        }
    }
}

#[test]
fn forms_fall_bounce_and_now_and_then_swerve() {
    let steps = steps();
    let (bounces, flights): (Vec<_>, Vec<_>) = steps.iter().partition(|(_, form)| {
        (0..2).any(|i| near(form.at[i], 0.0) || near(form.at[i], SCREEN[i]))
    });
    let fallen = |form: &Form| [form.velocity[0], (form.velocity[1] + 0.1).min(3.0)];
    let share = |steps: &[&(Form, Form)], holds: &dyn Fn([f32; 2], [f32; 2]) -> bool| {
        let holding = steps.iter().filter(|(before, form)| holds(fallen(before), form.velocity));
        holding.count() as f32 / steps.len() as f32
    };
    let unswerved = share(&flights, &|due, is| near(due[0], is[0]) && near(due[1], is[1]));
    assert!((0.85..0.97).contains(&unswerved), "{unswerved}");
    let bounced = share(&bounces, &|due, is| (0..2).any(|i| near(due[i] * -0.8, is[i])));
    assert!(bounces.len() > 100 && bounced > 0.85, "{bounced} of {}", bounces.len());
}

#[test]
fn forms_keep_to_the_whole_screen_and_not_to_its_bottom_edge() {
    let late = &steps()[15 * 1800..];
    for third in 0..3 {
        let inside = late.iter().filter(|(_, form)| (form.at[1] / 240.0) as u32 == third).count();
        assert!(inside > late.len() / 5, "{inside} of {} in third {third}", late.len());
    }
}

#[test]
fn forms_move_the_same_at_any_frame_rate() {
    let after_ten_seconds = |rate: u32| {
        let mut flurry = flurry();
        (0..10 * rate).for_each(|_| flurry.advance(1.0 / rate as f32, SCREEN));
        flurry.forms().collect::<Vec<_>>()
    };
    for rate in [5, 24, 30, 75, 144, 240] {
        for (form, due) in after_ten_seconds(rate).into_iter().zip(after_ten_seconds(60)) {
            assert!(near(form.at[0], due.at[0]) && near(form.at[1], due.at[1]), "at {rate}");
            assert!(near(form.angle, due.angle), "at {rate}");
        }
    }
}

#[test]
fn forms_come_back_into_a_window_that_has_shrunk() {
    let mut flurry = flurry();
    flurry.advance(1.0 / 60.0, [100.0, 0.0]);
    assert!(flurry.forms().all(|form| form.at[0] < 100.01 && near(form.at[1], 0.0)));
}
