use crate::PACE;
use rules::key_hunt::{Cause, Happening, Lid, Phase, Round, Run, Timing};

const LID: Lid = Lid { rise: 0.3, hold: 0.6, fall: 0.3, ajar: 0.05 };
const TIMING: Timing = Timing { round: 60.0, warning: 10.0, door: 1.0, lid: LID };

/// A first round, with the chest that has the key and the one that is empty.
fn begun() -> (Run, usize, usize) {
    let round = Round::new(1, 1, &PACE);
    (Run::begin(1, &round, TIMING), round.key, 1 - round.key)
}

fn wait(run: &mut Run, seconds: f32) -> Vec<Happening> {
    (0..(seconds * 60.0).round() as u32).flat_map(|_| run.advance(1.0 / 60.0)).collect()
}

#[test]
fn the_key_opens_the_door_and_the_clock_stops_there() {
    let (mut run, key, empty) = begun();
    assert_eq!(run.open(empty), Some(Happening::Opened { chest: empty, key: false }));
    assert!(!run.has_key());
    assert_eq!(run.open(key), Some(Happening::Opened { chest: key, key: true }));
    wait(&mut run, 59.9);
    assert_eq!(run.stand(true), Some(Happening::DoorOpened));
    assert_eq!((wait(&mut run, 0.9), run.phase()), (vec![], Phase::Leaving));
    assert_eq!(run.open(key), None);
    wait(&mut run, 0.2);
    assert_eq!(run.phase(), Phase::Won);
}

#[test]
fn the_locked_door_speaks_once_for_each_visit() {
    let (mut run, ..) = begun();
    let said = [false, true, true, false, true].map(|at_door| run.stand(at_door).is_some());
    assert_eq!(said, [false, true, false, false, true]);
    assert_eq!(run.phase(), Phase::Hunting);
}

#[test]
fn the_clock_warns_once_and_ends_the_run_after_a_minute_at_any_frame_rate() {
    for rate in [7.0, 30.0, 60.0, 144.0] {
        let (mut run, ..) = begun();
        let timed = |frame| run.advance(1.0 / rate).into_iter().map(move |h| (frame, h));
        let happened: Vec<_> = (1..70 * rate as u32).flat_map(timed).collect();
        let [(warned, Happening::TimeIsShort), (lost, Happening::Lost(Cause::Time))] = happened[..]
        else {
            panic!("{happened:?}");
        };
        assert!(warned.abs_diff(50 * rate as u32) <= 1 && lost.abs_diff(60 * rate as u32) <= 1);
        assert_eq!((run.phase(), run.seconds_left()), (Phase::Over(Cause::Time), 0.0));
    }
}

#[test]
fn opening_any_chest_again_ends_the_run() {
    let (run, key, empty) = begun();
    for chest in [key, empty] {
        let mut run = run.clone();
        run.open(chest);
        assert_eq!(wait(&mut run, 2.0), [Happening::LidFell { chest }]);
        assert_eq!(run.open(chest), Some(Happening::Lost(Cause::OpenedTwice)));
        assert_eq!((run.stand(true), wait(&mut run, 70.0)), (None, vec![]));
        assert_eq!(run.phase(), Phase::Over(Cause::OpenedTwice));
    }
}

#[test]
fn a_double_click_opens_a_chest_once() {
    let (mut run, key, _) = begun();
    run.open(key);
    wait(&mut run, 0.2);
    assert_eq!((run.open(key), run.open(99), run.phase()), (None, None, Phase::Hunting));
}

#[test]
fn a_lid_swings_wide_and_then_stays_ajar() {
    let (mut run, key, empty) = begun();
    run.open(empty);
    wait(&mut run, 0.5);
    assert_eq!(run.openness(empty), 1.0);
    for seconds in [1.0, 50.0] {
        wait(&mut run, seconds);
        assert!((run.openness(empty) - LID.ajar).abs() < 1e-6);
    }
    assert_eq!(run.openness(key), 0.0);
}
