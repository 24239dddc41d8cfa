//! What an entity decides to do. A mind is told only what its body sees and hears.

use crate::ai::charge;
use crate::ai::urges::Urges;
use crate::ai::walking::Footing;
use crate::level::grid::{Cell, Grid};
use crate::level::point::Point;
use crate::seed::{Choose, Stream};

/// Metres from a goal that count as being there.
const THERE: f32 = 1.2;
/// Seconds after which a walk that leads nowhere is given up.
const GIVE_UP: f32 = 25.0;
/// Within this many metres, the player is noticed even from behind.
const BREATH: f32 = 2.5;
/// An ambusher springs when the player is within this share of its sight.
const AMBUSH: f32 = 0.6;

/// The numbers and habits of one type of entity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Temper {
    pub sight: f32,
    /// Radians from one edge of its view to the other.
    pub view_angle: f32,
    /// Seconds that it must see the player before it gives chase.
    pub reaction: f32,
    /// Seconds that it searches after losing the player.
    pub memory: f32,
    /// Metres from which it attacks.
    pub reach: f32,
    /// Seconds between the warning and the strike.
    pub wind_up: f32,
    /// Seconds after a strike before it moves again.
    pub recovery: f32,
    /// The share of its health below which it flees, once.
    pub flees_below: f32,
    pub flee_time: f32,
    /// Waits at home instead of patrolling.
    pub hides: bool,
    pub strikes_and_runs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Patrol,
    Investigate,
    Chase,
    Search,
    Attack,
    Hide,
    Flee,
    Return,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Senses {
    pub at: Point,
    /// Where the player is, while in sight.
    pub seen: Option<Footing>,
    /// Where a noise came from.
    pub heard: Option<Footing>,
    /// Where a hit came from.
    pub hit_from: Option<Footing>,
    pub health_share: f32,
    pub urges: Urges,
    /// Where the player is, for one that rages.
    pub known: Option<Footing>,
    /// Somewhere that it must go, whatever else it senses.
    pub errand: Option<Footing>,
}

/// Something that the body does once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// It has found the player.
    Cry,
    /// It begins an attack.
    Warn,
    Strike,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orders {
    pub go_to: Option<Footing>,
    pub hurry: bool,
    /// Where to look while standing.
    pub face: Option<Point>,
    pub act: Option<Act>,
}

#[derive(Clone, Debug)]
pub struct Mind {
    temper: Temper,
    home: Point,
    state: State,
    /// Seconds in this state.
    time: f32,
    goal: Footing,
    last_seen: Footing,
    watched_for: f32,
    has_struck: bool,
    has_fled: bool,
    /// The seconds of the warning that it is giving, or gave last.
    warning: f32,
}

impl Mind {
    pub fn new(temper: Temper, home: Point) -> Self {
        Self {
            temper,
            home,
            state: if temper.hides { State::Hide } else { State::Patrol },
            time: 0.0,
            goal: home.into(),
            last_seen: home.into(),
            watched_for: 0.0,
            has_struck: false,
            has_fled: false,
            warning: temper.wind_up,
        }
    }

    pub fn set_temper(&mut self, temper: Temper) {
        self.temper = temper;
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// Gives up an attack, so that the next has its whole warning.
    pub fn break_off(&mut self) {
        if self.state == State::Attack {
            (self.state, self.time) = (State::Chase, 0.0);
        }
    }

    /// How far through its wind-up an attack is, from 0 to 1.
    pub fn wind_up(&self) -> Option<f32> {
        (self.state == State::Attack && !self.has_struck)
            .then(|| (self.time / self.warning.max(0.01)).min(1.0))
    }

    /// True if `target` is in this mind's field of view with no wall between. An alert entity
    /// looks all round. The caller still has to rule out furniture.
    pub fn could_see(&self, grid: &Grid, at: Point, heading: f32, target: Point) -> bool {
        let far = at.distance(target);
        let alert = matches!(self.state, State::Chase | State::Attack | State::Search);
        let range = self.temper.sight * if self.state == State::Hide { AMBUSH } else { 1.0 };
        let ahead = || {
            Point::from_heading(heading).dot((target - at).unit())
                >= (self.temper.view_angle / 2.0).cos()
        };
        far <= range && (alert || far < BREATH || ahead()) && grid.sees(at, target)
    }

    /// `ways` holds the cells that it may choose to wander to.
    pub fn think(&mut self, senses: &Senses, ways: &Grid, rng: &mut Stream, dt: f32) -> Orders {
        let senses = &match senses.urges.is_calm() || senses.errand.is_some() {
            true => Senses { seen: None, heard: None, hit_from: None, ..*senses },
            false => *senses,
        };
        self.time += dt;
        self.watched_for = if senses.seen.is_some() { self.watched_for + dt } else { 0.0 };
        if let Some(player) = senses.seen.or(senses.hit_from).or(senses.known) {
            self.last_seen = player;
        }
        let before = self.state;
        if let Some(next) = self.urged_state(senses).unwrap_or_else(|| self.next_state(senses)) {
            (self.state, self.time, self.has_struck) = (next, 0.0, false);
            self.warning = self.temper.wind_up * senses.urges.factors.wind_up;
            self.goal = self.first_goal(senses, ways);
        }
        let mut orders = self.orders(senses, ways, rng);
        match (before, self.state) {
            (State::Attack | State::Chase | State::Search, State::Chase) => {}
            (_, State::Chase) => orders.act = Some(Act::Cry),
            (State::Chase, State::Attack) => orders.act = Some(Act::Warn),
            _ => {}
        }
        match senses.errand {
            _ if senses.urges.frozen => Orders { act: orders.act, ..Orders::default() },
            Some(goal) => Orders { go_to: Some(goal), hurry: true, ..Orders::default() },
            None => orders,
        }
    }

    /// `None` where its wiring leaves the choice to its temper, and `Some(None)` to stay as it is.
    fn urged_state(&self, senses: &Senses) -> Option<Option<State>> {
        use State::*;
        let urges = senses.urges;
        let is_heedless = urges.is_calm() || senses.errand.is_some();
        let next = match self.state {
            _ if urges.flees => Flee,
            Attack if urges.frozen => Chase,
            Chase if urges.frozen && !is_heedless && senses.seen.is_some() => Chase,
            Chase | Search | Investigate if is_heedless => Return,
            Attack if is_heedless && !self.has_struck => Return,
            Attack | Flee => return None,
            Chase if senses.seen.is_some() => return None,
            _ if senses.known.is_some() && !is_heedless => Chase,
            _ => return None,
        };
        Some((next != self.state).then_some(next))
    }

    fn next_state(&mut self, senses: &Senses) -> Option<State> {
        use State::*;
        let temper = self.temper;
        if senses.health_share < temper.flees_below && !self.has_fled && !senses.urges.rages {
            self.has_fled = true;
            return Some(Flee);
        }
        let there = senses.at.distance(self.goal.at) < THERE || self.time > GIVE_UP;
        let noticed = senses.seen.is_some() && self.watched_for >= temper.reaction;
        match self.state {
            Flee => (self.time >= temper.flee_time).then_some(Search),
            Attack => (self.has_struck && self.time >= self.warning + temper.recovery)
                .then_some(if temper.strikes_and_runs { Flee } else { Chase }),
            Chase => match senses.seen {
                Some(player) => {
                    self.time = 0.0;
                    let reach = senses.urges.charges.map_or(temper.reach, |_| charge::RANGE);
                    (senses.at.distance(player.at) <= reach).then_some(Attack)
                }
                None => there.then_some(Search),
            },
            Search if senses.seen.is_some() => Some(Chase),
            _ if noticed || senses.hit_from.is_some() => Some(Chase),
            // An ambusher is not drawn out by noise.
            Hide | Patrol if senses.heard.is_none() || temper.hides => None,
            _ if senses.heard.is_some() => Some(Investigate),
            Investigate => there.then_some(Search),
            Search => (self.time >= temper.memory).then_some(Return),
            Return => there.then_some(if temper.hides { Hide } else { Patrol }),
            Hide | Patrol => None,
        }
    }

    fn first_goal(&mut self, senses: &Senses, ways: &Grid) -> Footing {
        match self.state {
            State::Investigate => {
                self.last_seen = senses.heard.unwrap_or(self.last_seen);
                self.last_seen
            }
            State::Chase | State::Search | State::Attack => self.last_seen,
            State::Flee => {
                let far = |&cell: &Cell| ways.centre(cell).distance(self.last_seen.at);
                let refuge =
                    cells_near(ways, senses.at, 3).max_by(|a, b| far(a).total_cmp(&far(b)));
                refuge.map_or(self.home, |cell| ways.centre(cell)).into()
            }
            State::Patrol | State::Hide | State::Return => self.home.into(),
        }
    }

    fn orders(&mut self, senses: &Senses, ways: &Grid, rng: &mut Stream) -> Orders {
        let there = senses.at.distance(self.goal.at) < THERE;
        let mut wander = |around: Point, steps| {
            let cells: Vec<Cell> = cells_near(ways, around, steps).collect();
            Footing::from(rng.pick(&cells).map_or(around, |&cell| ways.centre(cell)))
        };
        match self.state {
            State::Hide => return Orders::default(),
            // It stops and stares while it makes up its mind.
            State::Patrol | State::Investigate | State::Return if senses.seen.is_some() => {
                return Orders { face: Some(self.last_seen.at), ..Orders::default() };
            }
            State::Attack => {
                let strikes = !self.has_struck && self.time >= self.warning;
                self.has_struck |= strikes;
                // It strikes where the player was at the warning: that is what makes a dodge.
                let (face, act) = (Some(self.goal.at), strikes.then_some(Act::Strike));
                return Orders { face, act, ..Orders::default() };
            }
            State::Patrol if there || self.time > GIVE_UP => {
                (self.goal, self.time) = (wander(self.home, 6), 0.0);
            }
            State::Search if there => self.goal = wander(self.last_seen.at, 3),
            State::Chase => {
                self.goal = senses.seen.or(senses.known).or(senses.heard).unwrap_or(self.goal)
            }
            _ => {}
        }
        let hurry = matches!(self.state, State::Chase | State::Flee | State::Investigate);
        Orders { go_to: Some(self.goal), hurry, ..Orders::default() }
    }
}

fn cells_near(grid: &Grid, around: Point, steps: u32) -> impl Iterator<Item = Cell> + '_ {
    let middle = grid.cell_at(around);
    let distances = grid.distances_within(middle, steps);
    middle
        .around(steps as i32)
        .filter(move |&cell| grid.is_open(cell) && distances.to(cell).is_some())
}
