use crate::answer;
use maths::learning::{Course, Learner};
use rules::ai::director::{Director, Examiner, Pacing, Phase, Struggle};

const STEP: f32 = 0.125;

/// Seconds until the Examiner is doing something else.
fn wait(director: &mut Director, struggle: Struggle) -> f32 {
    let (before, mut seconds) = (director.examiner(), 0.0);
    while director.examiner() == before {
        director.tick(STEP, struggle);
        seconds += STEP;
    }
    seconds
}

fn hunting(seed: u64) -> Director {
    let mut director = Director::new(Pacing::default(), seed, 3);
    director.see();
    wait(&mut director, Struggle::default());
    director
}

#[test]
fn the_phases_go_round_and_the_tension_never_jumps() {
    let mut director = Director::new(Pacing::default(), 1, 3);
    let mut phases = Vec::new();
    for _ in 0..1000 {
        let before = director.tension();
        director.tick(STEP, Struggle::default());
        assert!((director.tension() - before).abs() < 0.02);
        assert_eq!(director.phase() == Phase::Peak, director.examiner() == Examiner::Hunting);
        phases.push(director.phase());
    }
    phases.dedup();
    assert_eq!(
        phases[..5],
        [Phase::Quiet, Phase::BuildUp, Phase::Peak, Phase::Relief, Phase::Quiet]
    );
}

#[test]
fn a_shot_buys_ten_seconds_and_a_second_shot_no_more() {
    let mut director = hunting(1);
    director.shot();
    director.tick(4.0, Struggle::default());
    director.shot();
    assert_eq!(director.examiner(), Examiner::Stunned);
    assert_eq!(wait(&mut director, Struggle::default()), 6.0);
    assert_eq!(director.examiner(), Examiner::Hunting);
}

#[test]
fn a_right_answer_buys_forty_seconds_whenever_it_comes() {
    for seed in 0..20 {
        let mut director = hunting(seed);
        director.banish();
        assert_eq!((director.examiner(), director.phase()), (Examiner::Away, Phase::Relief));
        director.tick(seed as f32 * 2.0, Struggle::default());
        director.banish();
        assert!((40.0..=44.0).contains(&wait(&mut director, Struggle::default())));
    }
}

#[test]
fn right_answers_do_not_put_off_the_first_meeting() {
    let mut director = Director::new(Pacing::default(), 1, 3);
    director.see();
    director.tick(30.0, Struggle::default());
    director.banish();
    assert!(wait(&mut director, Struggle::default()) <= 14.0);
}

#[test]
fn no_answer_banishes_it_unseen_and_one_waits_while_its_coming_is_news() {
    let mut director = Director::new(Pacing::default(), 1, 3);
    wait(&mut director, Struggle::default());
    director.banish();
    assert!(director.examiner() == Examiner::Hunting && !director.wants_answer());
    director.see();
    director.announce();
    assert!(director.wants_answer());
    director.banish();
    assert!(!director.wants_answer());
    assert_eq!(wait(&mut director, Struggle::default()), 3.5);
    assert!(wait(&mut director, Struggle::default()) >= 40.0);
}

#[test]
fn every_sign_of_struggle_eases_it() {
    let (fresh, mut lost) = (Learner::default(), Learner::default());
    answer(&mut lost, &Course::default(), 3, &[false; 6]);
    assert_eq!(Struggle::new(1.0, 0, &fresh), Struggle::default());
    for struggle in [(0.1, 0, &fresh), (1.0, 3, &fresh), (1.0, 0, &lost)] {
        let struggle = Struggle::new(struggle.0, struggle.1, struggle.2);
        let mut director = hunting(1);
        assert_eq!(wait(&mut director, struggle), 17.5);
        assert!(wait(&mut director, struggle) >= 72.0 && struggle.speed() == 0.75);
    }
}
