//! A vault, from its first clue to its perk.

use super::*;
use backrooms::{input::Intents, world::kit::Door};
use rules::player::reach::Kind;

fn open_a_chest(rig: &mut Rig) {
    let keypad = node(rig, "Clues");
    let at = on_floor(rig.scene().graph[keypad].global_position());
    let world = &mut rig.play().world;
    let mut chests = world.locks.iter().filter(|lock| lock.usable.kind == Kind::Chest);
    let chest = chests.find(|lock| lock.usable.at.distance(at) > 2.0).unwrap().node;
    world.unlock(chest);
    rig.wait(0.1);
}

fn face_the_keypad(rig: &mut Rig) {
    face(rig, "Vault lock", 1.5);
}

/// Works the code out from the board alone, by trying every one.
fn code(rig: &mut Rig) -> i64 {
    let board = sign(rig, "Clues");
    let fits = |code: &i64| {
        board.lines().all(|clue| {
            let clue =
                clue.replace('▲', &(code / 10).to_string()).replace('●', &(code % 10).to_string());
            let (left, total) = clue.split_once(" = ").unwrap();
            let product =
                |term: &str| term.split(" × ").map(|n| n.parse::<i64>().unwrap()).product::<i64>();
            left.replace("− ", "+ -").split(" + ").map(product).sum::<i64>().to_string() == total
        })
    };
    let [code] = (0..100).filter(fits).collect::<Vec<_>>()[..] else { panic!("{board}") };
    code
}

fn type_code(rig: &mut Rig, code: i64) {
    rig.press_use();
    rig.type_text(&format!("{code}\n"));
}

/// Whether walking at the door leads inside.
fn is_open(rig: &mut Rig) -> bool {
    face(rig, "Way in", 1.0);
    let from = rig.position();
    rig.hold(Intents { forward: 1.0, ..Intents::default() }, 0.8);
    rig.position().distance(from) > 2.5
}

#[test]
fn two_chests_give_the_code_and_the_vault_gives_one_perk_of_three() {
    let mut rig = peaceful(1, 2);
    for found in 0..2 {
        face_the_keypad(&mut rig);
        assert_eq!(rig.text("Prompt"), format!("[E] Open the vault ({found} of 2 clues)"));
        rig.press_use();
        assert!(!rig.play().frozen && rig.has_toast("Each chest holds a clue"));
        open_a_chest(&mut rig);
        let board = sign(&mut rig, "Clues");
        assert!(rig.has_toast(board.lines().nth(found).unwrap()));
    }
    let first = code(&mut rig);
    type_code(&mut rig, first + 1);
    rig.pass_the_lesson();
    rig.wait(0.1);
    let second = code(&mut rig);
    assert!(second != first && !is_open(&mut rig));
    face_the_keypad(&mut rig);
    type_code(&mut rig, second);
    rig.wait(3.0);
    assert!(is_open(&mut rig));
    let offered = rig.play().offer_perks(0);
    let content = rig.play().content.clone();
    let stand = node(&mut rig, "Stand 2");
    let graph = &rig.scene().graph;
    let signs = graph.traverse_iter(stand).filter_map(|it| it.1.try_get_script::<Sign>());
    let shown: Vec<_> = signs.map(|sign| sign.text.replace('\n', " ")).collect();
    let perk = &content.perks[offered[1]].script;
    assert!(shown.contains(&perk.name) && shown.contains(&perk.description), "{shown:?}");
    for stand in ["Stand 2", "Stand 1"] {
        face(&mut rig, stand, 2.0);
        rig.press_use();
        rig.wait(0.1);
    }
    assert_eq!(rig.play().run.perks, [offered[1]]);
}

#[test]
fn with_maths_off_it_is_held_open_and_with_every_perk_held_it_offers_items() {
    let mut rig = peaceful(2, 2);
    rig.play().run.perks = (0..rig.play().content.perks.len()).collect();
    rebuild(&mut rig, false, false);
    face_the_keypad(&mut rig);
    rig.hold(Intents { use_held: true, ..Intents::default() }, 5.0);
    face(&mut rig, "Stand 3", 2.0);
    rig.press_use();
    rig.wait(0.1);
    assert!(rig.has_toast("Got Sniper"));

    rebuild(&mut rig, true, false);
    assert_eq!(sign(&mut rig, "Clues").matches('=').count(), 1, "a perk gives the first clue");
    rebuild(&mut rig, true, true);
    assert!(!has(&mut rig, "Vault lock"));
}

#[test]
fn its_door_hangs_straight_whichever_way_the_room_is_turned() {
    let (mut rig, mut ways) = (peaceful(1, 2), std::collections::BTreeSet::new());
    for seed in 1..=20 {
        rig.play().run.seed = seed;
        rebuild(&mut rig, true, false);
        let graph = &rig.scene().graph;
        let Some((_, door)) = graph.find_map(graph.root(), &mut |it| it.try_get_script::<Door>())
        else {
            continue;
        };
        let leaf = &graph[*door.leaf];
        assert!(leaf.local_transform().rotation().angle() < 0.001, "seed {seed}");
        let way = leaf.look_vector();
        ways.insert([way.x, way.z].map(|it| it.round() as i32));
    }
    assert_eq!(ways.len(), 4);
}

#[test]
fn the_stand_that_is_aimed_at_is_taken_and_not_a_nearer_one() {
    let mut rig = peaceful(2, 2);
    rebuild(&mut rig, false, false);
    face_the_keypad(&mut rig);
    rig.hold(Intents { use_held: true, ..Intents::default() }, 5.0);
    face(&mut rig, "Stand 3", 2.0);
    let (middle, offered) = (node(&mut rig, "Stand 2"), rig.play().offer_perks(0));
    let middle = rig.scene().graph[middle].global_position();
    rig.aim_at(middle);
    rig.wait(0.1);
    rig.press_use();
    rig.wait(0.1);
    assert_eq!(rig.play().run.perks, [offered[1]]);
}

#[test]
fn the_map_has_a_sign_for_it() {
    let mut rig = peaceful(1, 2);
    face_the_keypad(&mut rig);
    rig.tap(Intents { map: true, ..Intents::default() });
    let (_, picture) = rig.ui().find_by_name_from_root("MapPicture").unwrap();
    let texture =
        picture.cast::<fyrox::gui::image::Image>().unwrap().texture.as_ref().unwrap().data_ref();
    assert!(texture.data().chunks(4).any(|pixel| pixel == [190, 90, 255, 255]));
}
