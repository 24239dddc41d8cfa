use rules::player::inventory::{Inventory, Refusal, Stack, Supply, Supply::*};
use rules::player::vitals::{Limits, Vitals};

fn vitals() -> Vitals {
    Vitals::new(Limits {
        start_health: 100.0,
        max_health: 150.0,
        stamina: 100.0,
        drain: 25.0,
        refill: 10.0,
    })
}

fn holding(supplies: &[Supply]) -> Inventory {
    let mut inventory = Inventory::default();
    for (item, &supply) in supplies.iter().enumerate() {
        inventory.add(Stack { item, supply }).unwrap();
    }
    inventory
}

#[test]
fn a_held_sprint_runs_out_and_does_not_stutter() {
    let mut vitals = vitals();
    let sprints: Vec<bool> = (0..9).map(|_| vitals.advance(true, 1.0)).collect();
    assert_eq!(sprints, [true, true, true, true, false, false, false, true, true]);
    vitals.advance(false, 60.0);
    assert_eq!(vitals.stamina, 100.0);
}

#[test]
fn protection_stops_attacks_but_not_the_cost_of_a_wrong_answer() {
    let mut vitals = vitals();
    vitals.protect(5.0);
    vitals.protect(2.0);
    vitals.advance(false, 4.0);
    assert!(!vitals.suffer_attack(30.0));
    vitals.lose(15.0);
    vitals.advance(false, 1.0);
    assert!(vitals.suffer_attack(30.0));
    assert_eq!(vitals.health, 55.0);
}

#[test]
fn healing_goes_to_the_maximum_and_is_refused_there() {
    let mut vitals = vitals();
    assert!(vitals.heal() && vitals.health == 150.0 && !vitals.heal());
    vitals.lose(500.0);
    assert!(vitals.is_dead() && !vitals.heal());
}

#[test]
fn a_second_copy_adds_up_even_when_all_slots_are_full() {
    let mut inventory = holding(&[Ammo(12.0); 9]);
    assert_eq!(inventory.add(Stack { item: 0, supply: Ammo(5.0) }), Ok(()));
    assert_eq!(inventory.held().unwrap().supply, Ammo(17.0));
    let tenth = Stack { item: 9, supply: Count(1) };
    assert_eq!(inventory.add(tenth), Err(tenth));
}

#[test]
fn an_empty_weapon_stays_and_a_used_up_item_goes() {
    let mut inventory = holding(&[Endless, Ammo(1.0), Count(2)]);
    inventory.select(1);
    assert!(inventory.spend(1.0) && !inventory.spend(1.0) && inventory.held().is_some());
    inventory.select(2);
    assert!(inventory.spend(1.0) && inventory.spend(1.0));
    assert_eq!((inventory.slots()[2], inventory.active()), (None, 0));
}

#[test]
fn a_dropped_item_keeps_its_ammo_and_the_starter_stays() {
    let mut inventory = holding(&[Endless, Ammo(7.0)]);
    assert_eq!(inventory.drop_held(), Err(Refusal::Endless));
    inventory.select(5);
    assert_eq!(inventory.drop_held(), Err(Refusal::NothingHeld));
    inventory.select(1);
    assert_eq!(inventory.drop_held(), Ok(Stack { item: 1, supply: Ammo(7.0) }));
}

#[test]
fn the_wheel_skips_empty_slots_and_wraps() {
    let mut inventory = holding(&[Endless, Count(1), Count(1)]);
    inventory.scroll(-1);
    assert_eq!(inventory.active(), 2);
    inventory.scroll(2);
    assert_eq!(inventory.active(), 1);
}
