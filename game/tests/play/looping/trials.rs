//! Play starts at what is open.

use super::HOUND;
use crate::editing::{save, script, Editor};
use crate::rig::{files, launch, Rig};
use backrooms::data::Files;
use backrooms::host::launch::Launch;
use backrooms::screens::Screen;
use backrooms::world::items::Item;
use backrooms::world::level::Theme;
use backrooms::world::prelude::*;
use rules::player::reach::Kind;

const HOTEL: &str = "data/themes/terror_hotel.rgs";

fn open(files: Files, path: &str) -> Rig {
    let mut rig = Rig::start(files, Launch { scene: Some(path.into()), ..Launch::default() });
    assert!(rig.screen() == Screen::Playing && !rig.session().data.is_campaign(), "{path}");
    rig
}

fn is_just_ahead(rig: &mut Rig, place: Point) -> bool {
    let heading = rig.play().world.player.heading;
    let ahead = rig.position() + on_floor(turned(heading) * Vector3::z()) * 3.5;
    (place - ahead).length() < 0.5
}

#[test]
fn an_entity_and_an_unlisted_item_are_in_front_of_the_player() {
    let mut rig = open(files(), HOUND);
    let foes = rig.play().world.foes.clone();
    assert!(foes.iter().any(|foe| is_just_ahead(&mut rig, on_floor(foe.centre))));

    let (files, draft) = (files(), "data/prefabs/items/test_draft.rgs");
    let mut scene = Editor::open(&files).load("data/prefabs/items/sniper.rgs");
    *script::<Item>(&mut scene.graph).name = "Draft".into();
    save(&files, draft, scene);
    let mut rig = open(files, draft);
    let locks = rig.play().world.locks.clone();
    let mut pickups = locks.iter().filter(|lock| lock.usable.kind == Kind::Pickup);
    assert!(pickups.any(|lock| is_just_ahead(&mut rig, lock.usable.at)));
    assert!(rig.play().content.items.iter().any(|item| *item.script.name == "Draft"));
}

#[test]
fn a_prop_or_a_room_stands_in_the_showroom() {
    let count = |rig: &mut Rig| rig.play().content.exhibits.len();
    let usual = count(&mut open(files(), "data/scenes/showroom.rgs"));
    assert_eq!(count(&mut open(files(), "data/prefabs/props/desk.rgs")), usual + 1);
    let is_room = |path: &String| path.starts_with("data/prefabs/rooms/") && path.ends_with(".rgs");
    for room in files().paths().into_iter().filter(is_room).take(1) {
        assert_eq!(count(&mut open(files(), &room)), 2);
    }
}

#[test]
fn a_theme_is_played_on_its_level_and_a_new_one_on_the_first() {
    let mut rig = open(files(), HOTEL);
    let (number, content) = (rig.play().run.level, rig.play().content.clone());
    let theme = (*content.level(number).unwrap().level.theme).clone().unwrap();
    assert_eq!(rig.session().data.path_of(theme.as_ref()), Some(HOTEL.as_ref()));

    let (files, draft) = (files(), "data/themes/test_draft.rgs");
    let mut scene = Editor::open(&files).load(HOTEL);
    *script::<Theme>(&mut scene.graph).fog = Color::RED;
    save(&files, draft, scene);
    let mut rig = open(files, draft);
    assert_eq!(rig.play().run.level, 1);
    assert_eq!(*rig.play().content.levels[0].palette.fog, Color::RED);
}

#[test]
fn a_theme_is_lent_the_level_that_is_asked_for_whose_maze_stays_the_same() {
    let content = crate::rig::content();
    let mut rig = Rig::start(files(), Launch { scene: Some(HOTEL.into()), ..launch(7, 3) });
    let lent = rig.play().content.level(3).unwrap().clone();
    let theme = (*lent.level.theme).clone().unwrap();
    assert_eq!(rig.session().data.path_of(theme.as_ref()), Some(HOTEL.as_ref()));
    assert_ne!(*lent.palette.wall, *content.level(3).unwrap().palette.wall);
    let (own, played) = (content.plan(7, 3).unwrap(), rig.play().world.plan.clone());
    assert_eq!((own.grid, own.chests, own.entities), (played.grid, played.chests, played.entities));
}

#[test]
fn a_catalogue_or_a_layout_starts_the_campaign() {
    for path in ["data/catalogues/items.rgs", "data/ui/hud.ui", "data/prefabs/player.rgs"] {
        let mut rig = Rig::start(files(), Launch { scene: Some(path.into()), ..Launch::default() });
        assert!(rig.screen() == Screen::Title && rig.session().data.is_campaign(), "{path}");
    }
}

#[test]
fn an_entity_that_is_placed_half_way_round_faces_that_way() {
    let scene = Some("data/prefabs/wearers/monitor.rgs".into());
    let mut rig = Rig::start(files(), Launch { scene, ..Launch::default() });
    rig.wait(0.5);
    let (player, body) = (rig.position(), rig.play().open_seal().unwrap().wearer);
    let graph = &rig.scene().graph;
    let (_, figure) = graph.find_by_name(body, "Figure").unwrap();
    let to_player = (player - on_floor(figure.global_position())).unit();
    assert!(on_floor(figure.look_vector()).unit().dot(to_player) > 0.99);
}
