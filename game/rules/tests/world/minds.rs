use rules::ai::mind::{Act, Mind, Orders, Senses, State, State::*, Temper};
use rules::ai::walking::Footing;
use rules::level::grid::Grid;
use rules::level::point::Point;
use rules::seed::{stream, Concern, Stream};

const HOME: Point = Point::new(25.0, 7.5);
const TEMPER: Temper = Temper {
    sight: 20.0,
    view_angle: 2.0,
    reaction: 0.5,
    memory: 4.0,
    reach: 2.0,
    wind_up: 0.5,
    recovery: 0.5,
    flees_below: 0.25,
    flee_time: 2.0,
    hides: false,
    strikes_and_runs: false,
};

fn east(metres: f32) -> Option<Footing> {
    Some((HOME + Point::new(metres, 0.0)).into())
}

struct Scenario {
    mind: Mind,
    senses: Senses,
    grid: Grid,
    rng: Stream,
    acts: Vec<Act>,
    orders: Orders,
}

impl Scenario {
    fn new(temper: Temper) -> Self {
        Self {
            mind: Mind::new(temper, HOME),
            senses: Senses { at: HOME, health_share: 1.0, ..Senses::default() },
            grid: Grid::from_rows(&["##########", "#........#", "##########", "#........#"], 5.0),
            rng: stream(1, 1, Concern::Minds),
            acts: vec![],
            orders: Orders::default(),
        }
    }

    fn chasing(temper: Temper) -> Self {
        let mut scenario = Self::new(temper);
        scenario.senses.seen = east(8.0);
        assert_eq!(scenario.wait(0.7), Chase);
        scenario
    }

    fn searching(temper: Temper) -> Self {
        let mut scenario = Self::chasing(temper);
        (scenario.senses.seen, scenario.senses.at) = (None, east(8.0).unwrap().at);
        assert_eq!(scenario.wait(0.1), Search);
        scenario
    }

    fn wait(&mut self, seconds: f32) -> State {
        for _ in 0..(seconds * 10.0).round() as u32 {
            self.orders = self.mind.think(&self.senses, &self.grid, &mut self.rng, 0.1);
            self.acts.extend(self.orders.act);
            (self.senses.heard, self.senses.hit_from) = (None, None);
        }
        self.mind.state()
    }
}

#[test]
fn left_alone_it_patrols_open_cells() {
    let mut s = Scenario::new(TEMPER);
    for _ in 0..20 {
        assert_eq!(s.wait(1.0), Patrol);
        s.senses.at = s.orders.go_to.unwrap().at;
        assert!(s.grid.sees(HOME, s.senses.at) && !s.orders.hurry);
    }
}

#[test]
fn it_gives_chase_only_after_its_reaction_time_and_cries_once() {
    let mut s = Scenario::new(TEMPER);
    s.senses.seen = east(8.0);
    assert_eq!(s.wait(0.3), Patrol);
    assert_eq!((s.orders.go_to, s.orders.face), (None, Some(east(8.0).unwrap().at)));
    assert_eq!(s.wait(2.0), Chase);
    assert_eq!((s.orders.go_to, s.orders.hurry, s.acts), (east(8.0), true, vec![Act::Cry]));
}

#[test]
fn it_investigates_a_noise_then_searches_there() {
    let mut s = Scenario::new(TEMPER);
    s.senses.heard = east(10.0);
    assert_eq!((s.wait(1.0), s.orders.go_to), (Investigate, east(10.0)));
    s.senses.at = east(10.0).unwrap().at;
    assert_eq!(s.wait(0.1), Search);
}

#[test]
fn a_noise_or_a_sighting_breaks_off_a_search_or_the_way_home() {
    for (wait, state) in [(1.0, Search), (4.5, Return)] {
        for (seen, heard, next) in [(east(0.0), None, Chase), (None, east(-9.0), Investigate)] {
            let mut s = Scenario::searching(TEMPER);
            assert_eq!(s.wait(wait), state);
            (s.senses.seen, s.senses.heard) = (seen, heard);
            assert_eq!(s.wait(0.7), next);
        }
    }
}

#[test]
fn a_sighting_breaks_off_an_investigation() {
    let mut s = Scenario::new(TEMPER);
    s.senses.heard = east(-10.0);
    assert_eq!(s.wait(0.1), Investigate);
    s.senses.seen = east(9.0);
    assert_eq!(s.wait(0.7), Chase);
}

#[test]
fn out_of_sight_it_goes_only_to_where_it_last_saw_the_player() {
    let mut s = Scenario::chasing(TEMPER);
    s.senses.seen = None;
    assert_eq!((s.wait(3.0), s.orders.go_to), (Chase, east(8.0)));
    assert_eq!(s.wait(23.0), Search, "a place that cannot be reached is given up");
}

#[test]
fn after_a_search_it_goes_home_to_its_old_life() {
    for (hides, life) in [(false, Patrol), (true, Hide)] {
        let mut s = Scenario::searching(Temper { hides, ..TEMPER });
        assert_eq!(s.wait(3.5), Search);
        assert_eq!((s.wait(1.0), s.orders.go_to), (Return, east(0.0)));
        s.senses.at = HOME;
        assert_eq!(s.wait(0.1), life);
    }
}

#[test]
fn it_warns_then_strikes_once_where_the_player_was() {
    let mut s = Scenario::chasing(TEMPER);
    s.senses.seen = east(1.5);
    assert_eq!((s.wait(0.3), &s.acts[1..]), (Attack, &[Act::Warn][..]));
    s.senses.seen = east(-6.0);
    assert_eq!((s.wait(0.5), &s.acts[1..]), (Attack, &[Act::Warn, Act::Strike][..]));
    assert_eq!((s.orders.go_to, s.orders.face), (None, Some(east(1.5).unwrap().at)));
    assert_eq!((s.wait(0.5), s.acts.len()), (Chase, 3));
}

#[test]
fn one_that_strikes_and_runs_does() {
    let mut s = Scenario::chasing(Temper { strikes_and_runs: true, ..TEMPER });
    s.senses.seen = east(1.5);
    assert_eq!(s.wait(1.4), Flee);
}

#[test]
fn at_low_health_it_flees_away_briefly_and_once() {
    let mut s = Scenario::chasing(TEMPER);
    s.senses.health_share = 0.2;
    assert_eq!(s.wait(1.5), Flee);
    assert!(s.orders.go_to.unwrap().at.x < HOME.x - 5.0);
    assert_eq!(s.wait(1.0), Chase);
    assert_eq!(s.wait(5.0), Chase);
}

#[test]
fn an_ambusher_ignores_noise_but_not_a_hit() {
    let mut s = Scenario::new(Temper { hides: true, ..TEMPER });
    s.senses.heard = east(5.0);
    assert_eq!((s.wait(1.0), s.orders.go_to), (Hide, None));
    s.senses.hit_from = east(15.0);
    assert_eq!((s.wait(0.1), s.orders.go_to), (Chase, east(15.0)));
}

#[test]
fn it_sees_neither_through_walls_nor_behind_nor_too_far() {
    let s = Scenario::new(TEMPER);
    let facing_east = std::f32::consts::FRAC_PI_2;
    let sees = |x, z| s.mind.could_see(&s.grid, HOME, facing_east, HOME + Point::new(x, z));
    assert!(sees(10.0, 0.0) && sees(-1.0, 0.0));
    assert!(!sees(-10.0, 0.0) && !sees(10.0, 10.0));
    assert!(!s.mind.could_see(&s.grid, Point::new(6.0, 7.5), facing_east, Point::new(40.0, 7.5)));
}
