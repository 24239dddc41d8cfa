use rules::ai::charge::{Charge, Progress};
use rules::ai::mind::{Act, Mind, Orders, Senses, State, Temper};
use rules::ai::perception::Latch;
use rules::ai::urges::Urges;
use rules::level::grid::{Cell, Grid};
use rules::level::outages::{Outages, MOST};
use rules::level::plan::{Lamp, Plan};
use rules::level::point::Point;
use rules::player::inventory::{Inventory, Stack, Supply};
use rules::seed::{stream, Concern};

const STEP: f32 = 0.1;

fn corridor() -> Grid {
    Grid::from_rows(&["##############", "#............#", "##############"], 5.5)
}

/// The orders of each of two seconds' updates, with the player in sight and in reach.
fn think(urges: Urges, sees: bool) -> (State, Vec<Orders>) {
    let temper = Temper { reach: 2.0, wind_up: 0.5, recovery: 5.0, ..Temper::default() };
    let (at, player) = (Point::new(8.0, 8.0), Point::new(9.5, 8.0).into());
    let (seen, known) = (sees.then_some(player), urges.rages.then_some(player));
    let senses = Senses { at, seen, known, urges, health_share: 1.0, ..Senses::default() };
    let (mut mind, mut rng) = (Mind::new(temper, at), stream(1, 1, Concern::Minds));
    let orders = (0..20).map(|_| mind.think(&senses, &corridor(), &mut rng, STEP)).collect();
    (mind.state(), orders)
}

#[test]
fn urges_overrule_a_temper() {
    let strike = |urges| think(urges, true).1.iter().position(|it| it.act == Some(Act::Strike));
    let plain = Urges::default();
    let (calm, rages) = (Urges { calm: true, ..plain }, Urges { rages: true, ..plain });
    assert!(strike(plain).is_some() && strike(calm.and(rages)).is_some());
    assert_eq!([calm, Urges { flees: true, ..plain }].map(strike), [None, None]);
    let mut slow = plain;
    slow.factors.wind_up = 2.0;
    assert!(strike(slow) >= strike(plain).map(|at| at + 4));

    let (state, orders) = think(Urges { frozen: true, ..plain }, true);
    assert_eq!(state, State::Chase);
    assert!(orders.iter().all(|it| it.go_to.is_none() && it.act != Some(Act::Warn)));
    assert_eq!([plain, rages].map(|it| think(it, false).0), [State::Patrol, State::Chase]);
}

#[test]
fn a_latch_waits_lingers_and_is_not_reset_by_a_blink() {
    let changes = |pattern: &str| {
        let mut latch = Latch::default();
        let moments = pattern.chars().map(|it| latch.update(it == '#', 3.0, 2.0, 1.0));
        String::from_iter(moments.map(|it| it.map_or('.', |on| if on { '+' } else { '-' })))
    };
    assert_eq!(changes("##...####.#..."), ".......+....-.");
    assert_eq!(changes("##.##"), "....+");
}

#[test]
fn a_charge_ends_at_the_player_at_a_wall_or_out_of_breath() {
    let end = |player: Point, wall: f32| {
        let mut charge = Charge::new(Point::default(), Point::new(1.0, 0.0));
        let places = (1..).map(|step| Point::new(wall.min(step as f32), 0.0));
        places.map(|at| charge.advance(at, player, 10.0, STEP)).find(|&it| it != Progress::Running)
    };
    assert_eq!(end(Point::new(8.0, 1.0), 12.0), Some(Progress::Tramples));
    assert_eq!(end(Point::new(8.0, 2.0), 12.0), Some(Progress::Crashed));
    assert_eq!(end(Point::new(8.0, 2.0), 99.0), Some(Progress::Spent));
}

#[test]
fn lamps_go_out_towards_the_player_and_come_back() {
    let cell = |column| Cell { column, row: 1 };
    let plan = Plan { grid: corridor(), lamps: vec![(cell(2), Lamp::Dead)], ..Plan::default() };
    let (mut outages, at) = (Outages::default(), |column| plan.grid.centre(cell(column)));
    let mut put_out = |from| {
        let out = outages.put_out(&plan, at(from), at(12), 30.0);
        outages.advance(1.0);
        out.map(|cell| cell.column)
    };
    assert_eq!([1, 1, 2, 3].map(&mut put_out), [Some(1), None, Some(3), Some(4)]);
    (4..12).for_each(|from| assert!(put_out(from).is_some()));
    assert_eq!(outages.darkness().count(), MOST);
    assert!(outages.is_lit(&plan, cell(1)) && !outages.is_lit(&plan, cell(12)));
    outages.advance(40.0);
    assert!(outages.is_lit(&plan, cell(12)));
}

#[test]
fn a_thief_never_gets_the_starter() {
    let stack = |item, supply| Stack { item, supply };
    let mut inventory = Inventory::default();
    inventory.add(stack(0, Supply::Endless)).unwrap();
    assert_eq!(inventory.surrender(), None);
    (1..=3).for_each(|item| inventory.add(stack(item, Supply::Count(2))).unwrap());
    inventory.select(1);
    let taken = [(); 4].map(|()| inventory.surrender().map(|stack| stack.item));
    assert_eq!(taken, [Some(1), Some(3), Some(2), None]);
}
