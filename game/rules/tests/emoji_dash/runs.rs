use crate::mazes::usual;
use rules::emoji_dash::{Character, Confetti, Happening, Mood, Run, Sight, Swipe};
use rules::level::grid::{Cell, Side};
use rules::seed::{stream, Choose, Concern};
use strum::IntoEnumIterator;

pub const TICK: f32 = 1.0 / 60.0;

fn settle(run: &mut Run) -> Vec<Happening> {
    let mut happenings = vec![];
    while !run.is_at_rest() {
        happenings.extend(run.update(TICK));
    }
    happenings
}

fn go(run: &mut Run, side: Side) -> Mood {
    run.press(side);
    settle(run);
    run.mood()
}

pub fn way(run: &Run) -> Vec<Side> {
    run.maze.way_home(run.cell).map(|(side, _)| side).collect()
}

#[test]
fn every_press_counts_once_and_in_order_however_fast_they_come() {
    let sides: Vec<Side> = Side::iter().collect();
    for seed in 0..20 {
        let (mut run, mut rng) = (Run::new(usual(seed)), stream(seed, 1, Concern::Effects));
        let (mut cell, mut expected, mut happened) = (run.cell, vec![], vec![]);
        for _ in 0..60 {
            let side = sides[rng.index(4)];
            let next = run.maze.through(cell, side);
            expected.push(if next.is_some() { Happening::Stepped } else { Happening::Bumped });
            cell = next.unwrap_or(cell);
            run.press(side);
            (0..rng.index(4)).for_each(|_| happened.extend(run.update(TICK)));
        }
        happened.extend(settle(&mut run));
        assert_eq!((run.cell, &happened), (cell, &expected));
        assert_eq!(
            run.moves as usize,
            expected.iter().filter(|&&h| h == Happening::Stepped).count()
        );
        assert_eq!(run.trail().last(), Some(&cell));
    }
}

#[test]
fn a_step_is_eased_along_one_axis_over_a_tenth_of_a_second() {
    let mut run = Run::new(usual(1));
    way(&run).into_iter().take(2).for_each(|side| run.press(side));
    let mut places = vec![];
    while !run.is_at_rest() {
        run.update(TICK);
        places.push(run.place());
    }
    assert_eq!(places.len(), 13);
    let strides: Vec<[f32; 2]> =
        places.windows(2).map(|p| [0, 1].map(|axis| (p[1][axis] - p[0][axis]).abs())).collect();
    assert!(strides.iter().all(|[x, y]| x.min(*y) < 1e-4));
    let lengths: Vec<f32> = strides.iter().map(|[x, y]| x + y).collect();
    assert!((lengths[..6].iter().sum::<f32>() - 1.0).abs() < 1e-3);
    assert!(lengths[0] < lengths[2] && lengths[5] < lengths[3]);
}

#[test]
fn the_true_path_leads_through_every_happy_face_and_the_clock_stops_at_home() {
    let mut run = Run::new(usual(1));
    run.update(60.0);
    assert_eq!((run.mood(), run.seconds), (Mood::Hopeful, 0.0));
    let mut moods: Vec<Mood> = way(&run).into_iter().map(|side| go(&mut run, side)).collect();
    moods.dedup();
    assert_eq!(moods, [Mood::Pleased, Mood::Delighted, Mood::NearHome, Mood::Home]);
    let seconds = run.seconds;
    go(&mut run, Side::West);
    run.update(60.0);
    assert_eq!((run.mood(), run.seconds, run.moves), (Mood::Home, seconds, run.shortest()));
}

#[test]
fn going_astray_or_standing_still_sours_the_mood_and_a_right_step_mends_it() {
    let mut run = Run::new(usual(1));
    let out = way(&run)[..8].to_vec();
    out.iter().for_each(|&side| _ = go(&mut run, side));
    let mut moods: Vec<Mood> = out.iter().rev().map(|side| go(&mut run, side.opposite())).collect();
    moods.dedup();
    assert_eq!(moods, [Mood::Doubtful, Mood::Frustrated, Mood::Furious]);
    assert_eq!(run.trail(), [run.maze.start]);
    assert_eq!(go(&mut run, out[0]), Mood::Pleased);
    for mood in moods {
        run.update(8.0);
        assert_eq!(run.mood(), mood);
    }
    assert_eq!(Character::Smiling.shows(Mood::Hopeful), Mood::Pleased);
}

#[test]
fn a_wall_shakes_the_player_and_spoils_the_mood_for_a_moment() {
    let mut run = Run::new(usual(1));
    assert_eq!(go(&mut run, Side::West), Mood::Frustrated);
    run.update(TICK);
    assert!(matches!(run.shake(), [x, 0.0] if (-0.2..0.0).contains(&x)));
    go(&mut run, Side::West);
    assert_eq!(go(&mut run, Side::West), Mood::Furious);
    run.update(1.0);
    assert_eq!((run.mood(), run.shake(), run.moves), (Mood::Hopeful, [0.0; 2], 0));
}

#[test]
fn a_hint_marks_the_next_steps_for_a_while_and_lifts_the_fog_from_them() {
    let mut run = Run::new(usual(1));
    let path: Vec<Cell> = run.maze.way_home(run.cell).map(|(_, cell)| cell).collect();
    assert!(run.ask_for_hint());
    assert_eq!(run.hint(), &path[..5]);
    assert!(run.hint().iter().all(|&cell| run.sight(cell) == Sight::Clear));
    let first = way(&run)[0];
    go(&mut run, first);
    assert_eq!(run.hint(), &path[1..5]);
    run.update(5.0);
    assert_eq!((run.hint(), run.hints), (&[][..], 1));
}

#[test]
fn fog_hides_what_is_far_remembers_what_was_near_and_lifts_at_home() {
    let mut run = Run::new(usual(1));
    let (start, far) = (run.cell, run.maze.home.offset(-1, 0));
    assert_eq!([run.sight(start), run.sight(far)], [Sight::Clear, Sight::Hidden]);
    way(&run).into_iter().take(run.shortest() as usize - 1).for_each(|side| run.press(side));
    settle(&mut run);
    assert_eq!([run.sight(start), run.sight(far)], [Sight::Remembered, Sight::Clear]);
    go(&mut run, Side::East);
    assert_eq!(run.sight(start), Sight::Clear);
}

#[test]
fn a_swipe_needs_fifteen_pixels_follows_its_longer_axis_and_counts_once() {
    for (to, side) in [
        ([15.0, 0.0], Side::East),
        ([-30.0, 29.0], Side::West),
        ([9.0, 12.0], Side::South),
        ([3.0, -200.0], Side::North),
    ] {
        let mut swipe = Swipe::begin([0.0; 2]);
        assert_eq!(swipe.reach([14.9, 0.0]), None);
        assert_eq!(swipe.reach(to), Some(side));
        assert_eq!(swipe.reach([500.0, 500.0]), None);
    }
}

#[test]
fn confetti_rises_falls_and_is_gone() {
    let confetti = Confetti::new(&mut stream(1, 1, Concern::Effects));
    let height = |seconds| confetti.after(seconds).map(|scrap| -scrap.at[1]).sum::<f32>();
    assert!(height(0.0) == 0.0 && height(0.5) > 0.0 && height(3.0) < 0.0);
    assert!(confetti.after(4.0).all(|scrap| scrap.size == 0.0));
}
