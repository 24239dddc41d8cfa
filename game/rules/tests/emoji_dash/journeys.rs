use crate::runs::{way, TICK};
use rules::emoji_dash::{Character, Dial, Finish, Journey, Options, Results};
use rules::level::grid::Side;

fn begin() -> Journey {
    Journey::new(3, 1, Options::default(), Results::default())
}

fn walk(journey: &mut Journey, sides: impl IntoIterator<Item = Side>) {
    sides.into_iter().for_each(|side| journey.run.press(side));
    while !journey.run.is_at_rest() {
        journey.update(TICK);
    }
}

/// Goes home after stepping out and back so many times.
fn finish(journey: &mut Journey, dithering: u32) -> (Finish, bool) {
    let way = way(&journey.run);
    walk(journey, (0..dithering).flat_map(|_| [way[0], way[0].opposite()]));
    walk(journey, way);
    journey.finish.unwrap()
}

fn size(journey: &Journey) -> (u32, u32) {
    (journey.run.maze.shape.width, journey.run.maze.shape.height)
}

#[test]
fn levels_grow_up_to_the_limits_and_are_those_that_the_seed_names() {
    let mut journey = begin();
    let mut sizes = vec![];
    for level in 1..=13 {
        let named = Journey::new(3, level, Options::default(), Results::default());
        assert_eq!((journey.level, &journey.run.maze.grid), (level, &named.run.maze.grid));
        sizes.push(size(&journey));
        finish(&mut journey, 0);
        journey.new_maze();
    }
    assert_eq!(sizes[..3], [(15, 10), (16, 10), (17, 11)]);
    assert_eq!(sizes[10..], [(20, 15); 3]);
    assert_eq!(size(&Journey::new(3, u32::MAX, Options::default(), Results::default())), (20, 15));
}

#[test]
fn a_restart_keeps_the_maze_and_a_new_maze_keeps_the_level() {
    let mut journey = begin();
    let first = journey.run.maze.grid.clone();
    let some = way(&journey.run)[..5].to_vec();
    walk(&mut journey, some);
    journey.restart();
    assert_eq!((&journey.run.maze.grid, journey.run.cell), (&first, journey.run.maze.start));
    assert_eq!((journey.run.moves, journey.run.seconds), (0, 0.0));
    journey.new_maze();
    assert!(journey.run.maze.grid != first && journey.level == 1);
}

#[test]
fn looks_change_at_once_the_layout_when_generated_and_a_reset_restores_both() {
    let mut journey = begin();
    journey.options.set(Dial::Width, 12);
    journey.options.set(Dial::WallThickness, 4);
    journey.options.character = Character::Fox;
    assert_eq!((size(&journey), journey.look().wall_thickness), ((15, 10), 4));
    assert!(journey.layout_waits());
    journey.generate();
    assert_eq!((size(&journey), journey.layout_waits()), ((12, 10), false));
    journey.reset_options();
    assert_eq!((size(&journey), journey.options), ((15, 10), Options::default()));
}

#[test]
fn stars_go_for_detours_and_hints_and_only_a_better_result_replaces_the_best() {
    let mut journey = begin();
    let shortest = journey.run.shortest();
    let mut attempt = |dithering, hint: bool| {
        journey.restart();
        if hint {
            journey.run.ask_for_hint();
        }
        let (result, best) = finish(&mut journey, dithering);
        (result.stars, best)
    };
    assert_eq!(attempt(shortest, false), (1, true));
    assert_eq!(attempt(shortest / 2, false), (2, true));
    assert_eq!(attempt(1, false), (3, true));
    assert_eq!(attempt(0, true), (2, false));
    assert_eq!(attempt(0, false), (3, true));
    assert_eq!(attempt(0, false), (3, false));
    assert!(matches!(journey.results.rows(), [best] if best.moves == shortest));
}

#[test]
fn sizes_and_fog_have_results_of_their_own_and_a_peek_forfeits_the_fog() {
    let mut journey = begin();
    journey.options.fog = true;
    assert!(finish(&mut journey, 0).0.fog);
    journey.restart();
    let first = way(&journey.run)[0];
    walk(&mut journey, [first]);
    journey.options.fog = false;
    journey.update(0.0);
    journey.options.fog = true;
    assert!(!finish(&mut journey, 0).0.fog);
    journey.new_maze();
    finish(&mut journey, 0);
    let kinds: Vec<_> = journey.results.rows().iter().map(|best| (best.width, best.fog)).collect();
    assert_eq!(kinds, [(16, true), (15, true), (15, false)]);
}
