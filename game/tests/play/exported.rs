//! The data as the web export has it: in the engine's binary form, with each level and side mode
//! loaded when play comes to it, and its sounds decoded late.

use crate::rig::{files, launch, Rig};
use backrooms::data::{Files, Loader};
use backrooms::host::export::{prepare_for_web, PARTS};
use backrooms::{host::headless::Headless, host::launch::Launch, modes::ModeName, Game};
use fyrox::graph::SceneGraph;
use fyrox::gui::UserInterface;
use fyrox::resource::model::Model;
use fyrox_sound::buffer::{DataSource, SoundBuffer};
use std::sync::LazyLock;

static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut game = Rig::start(files(), Launch::default());
    let packed = game.game().loader.files.used();
    prepare_for_web(&packed, &game.session().data.content).unwrap();
    assert!(packed.get(backrooms::data::CAMPAIGN).unwrap().starts_with(b"FBAF"));
    packed.pack()
});

/// The game with all its data loaded, and the export.
fn both(launch: Launch) -> [Rig; 2] {
    let launch = Launch { luck: Some(1), ..launch };
    let exported = Game::exported(Files::unpack(&PACK).unwrap(), launch.clone());
    [Rig::start(files(), launch), Rig::of(Headless::of(exported).unwrap())]
}

/// The status, which has every widget that is shown, and how much there is in the world.
fn state(game: &mut Rig) -> (serde_json::Value, u32, Vec<Option<String>>) {
    let calls = game.play().stage.backdrop_calls();
    let data = &game.session().data;
    let pictures = calls.iter().map(|picture| {
        let picture = picture.as_ref()?;
        assert!(picture.is_ok());
        Some(data.path_of(picture.as_ref())?.display().to_string())
    });
    let mut pictures: Vec<_> = pictures.collect();
    pictures.sort();
    (game.status(), game.scene().graph.node_count(), pictures)
}

fn assert_same(games: &mut [Rig; 2], when: &str, step: impl Fn(&mut Rig)) {
    let [plain, exported] = games.each_mut().map(|game| {
        step(game);
        state(game)
    });
    assert_eq!(plain, exported, "{when}");
}

fn sound(game: &mut Rig, name: &str) -> (usize, Vec<f32>) {
    let path = format!("data/sounds/{name}.ogg");
    let clip = game.session().data.get::<SoundBuffer>(&path).unwrap();
    let buffer = clip.data_ref();
    (buffer.sample_rate(), buffer.samples().to_vec())
}

#[test]
fn each_sound_is_whole_once_it_is_played() {
    let [music, hit] = ["music", "hit"].map(|name| {
        let file = files().get(&format!("data/sounds/{name}.ogg")).unwrap();
        let buffer = SoundBuffer::raw_generic(DataSource::from_memory(file)).unwrap();
        (buffer.sample_rate(), buffer.samples().to_vec())
    });
    for game in [Game::new, Game::exported].map(|game| game(files(), launch(5, 1))) {
        let mut game = Rig::of(Headless::of(game).unwrap());
        assert!(sound(&mut game, "music") == music);
        let waiting = sound(&mut game, "hit");
        assert!(waiting.0 == hit.0 && waiting.1.len() < hit.1.len());
        game.play().events.push(backrooms::world::events::Event::HitLanded);
        game.run(1);
        assert!(sound(&mut game, "hit") == hit);
    }
}

#[test]
fn an_export_opens_a_challenge_on_any_level() {
    for link in include_str!("../fixtures/challenge-1.txt").lines() {
        let mut games = both(Launch::from_link(link).unwrap());
        assert_same(&mut games, "the table", |game| game.run(5));
        assert_same(&mut games, "the race", |game| {
            game.play().has_control = true;
            game.click("StartRace");
        });
        assert_eq!(games[1].screen(), backrooms::screens::Screen::Playing);
    }
}

#[test]
fn an_export_loads_each_level_as_play_comes_to_it_and_plays_it_the_same() {
    let mut games = both(launch(5, 1));
    let exported = games[1].session();
    assert!(exported.data.get::<Model>("data/scenes/showroom.rgs").is_none());
    assert!(exported.data.get::<UserInterface>("data/ui/emoji_dash.ui").is_none());
    assert_eq!(exported.play.content.plan(5, 8), Err("level 8 has not been loaded yet".into()));

    assert_same(&mut games, "through the exit", Rig::go_down_a_level);
    for level in 3..=games[0].last_level() {
        assert_same(&mut games, &format!("level {level}"), |game| {
            (game.play().run.level, game.play().needs_building) = (level, true);
            game.run(10);
        });
        let [plain, exported] = games.each_mut().map(|game| game.play().content.clone());
        assert!(plain.plan(5, level) == exported.plan(5, level), "level {level}");
        assert_eq!(plain.features(5, level), exported.features(5, level));
    }
}

#[test]
fn level_1_plays_the_same_with_no_later_part_and_level_2_with_none_of_the_last() {
    for (level, no_guns, first_lacking) in [(1, "0", "1"), (1, "1", "1"), (2, "1", "3")] {
        let (mut launch, some) = (launch(5, level), Files::unpack(&PACK).unwrap());
        let parts = String::from_utf8(some.remove(PARTS).unwrap()).unwrap();
        // The desktop lists the files that there are, so each leaves one that cannot be read.
        let parts = parts.lines().filter_map(|line| line.split_once(' '));
        parts.filter(|it| it.0 >= first_lacking).for_each(|(_, path)| some.insert(path, []));
        let is_here = |path: &str| !some.get(&format!("data/{path}")).unwrap().is_empty();
        assert!(!is_here("prefabs/entities/gunner.rgs") && !is_here("textures/themes/aurora.png"));
        assert_eq!(is_here("ui/emoji_dash.ui"), level > 1);

        launch.set("no-guns", no_guns).unwrap();
        launch.luck = Some(1);
        let exported = Headless::of(Game::exported(some, launch.clone())).unwrap();
        let mut games = [Rig::start(files(), launch), Rig::of(exported)];
        assert_same(&mut games, &format!("level {level}"), |game| game.run(5));
    }
}

#[test]
fn only_a_homework_loads_what_it_adds_to_a_level() {
    let launch = Launch::from_link("?homework=5&categories=arithmetic&goal=9").unwrap();
    let mut games = both(launch);
    assert!(games[1].session().data.get::<Model>("data/prefabs/rooms/vault.rgs").is_none());
    assert_same(&mut games, "the homework", |game| {
        crate::homework::sign_in(game, "Ada", "owl");
        game.click("HomeworkPlay");
        game.run(5);
    });
    assert!(games[1].session().data.get::<Model>("data/prefabs/rooms/vault.rgs").is_some());
}

#[test]
fn an_export_starts_on_any_level_mode_or_day() {
    let daily = Launch { daily: "2026-03-14".parse().ok(), ..launch(5, 4) };
    let of = |mode| Launch { mode, seed: Some(5), ..Launch::default() };
    for launch in [launch(5, 37), daily, of(ModeName::KeyHunt), of(ModeName::EmojiDash)] {
        assert_same(&mut both(launch.clone()), &format!("{launch:?}"), |game| game.run(5));
    }
}

#[test]
fn an_export_has_the_whole_tutorial_and_both_side_modes_behind_the_title() {
    let mut launch = Launch { seed: Some(5), ..Launch::default() };
    launch.set("no-guns", "1").unwrap();
    let mut games = both(launch.clone());
    assert_same(&mut games, "the tutorial", |game| game.click("Tutorial"));
    for page in 2..6 {
        assert_same(&mut games, &format!("page {page}"), |game| game.click("Next"));
    }
    let mut games = both(launch.clone());
    assert_same(&mut games, "the field guide", |game| game.click("Guide"));
    let names = |game: &mut Rig| {
        Vec::from_iter(game.play().content.bestiary().into_iter().map(|it| it.name))
    };
    assert_eq!(names(&mut games[0]), names(&mut games[1]));
    for (button, mode) in [("KeyHunt", ModeName::KeyHunt), ("EmojiDash", ModeName::EmojiDash)] {
        let mut games = both(launch.clone());
        assert_same(&mut games, button, |game| game.click(button));
        assert_eq!(games[1].session().mode_name(), Some(mode));
        // The notices, and the settings, are still drawn over the mode's screens.
        let ui = games[1].ui();
        let topmost = *ui[ui.root()].children().last().unwrap();
        assert!(ui.find_by_name(topmost, "NoticePlate").is_some());
    }
}

#[test]
fn the_plans_of_one_level_are_those_of_the_game() {
    let content = crate::rig::content();
    for level in [1, 4, 50] {
        let lean = Headless::load(Loader::for_plans(files(), level).unwrap()).unwrap();
        let lean = lean.open(Default::default()).unwrap().content;
        assert!(lean.plan(5, level) == content.plan(5, level), "level {level}");
        assert_eq!(lean.features(5, level), content.features(5, level));
    }
}

/// An export puts off a level's files by this search, so one that it missed would never load.
#[test]
fn a_file_of_any_kind_is_found_in_any_field_that_a_level_may_be_given() {
    use backrooms::world::prelude::*;
    use fyrox::asset::{untyped::UntypedResource, Resource};

    #[derive(Reflect, Clone, Debug)]
    struct Fields {
        clip: Clip,
        pictures: Tunable<Vec<Option<TextureResource>>>,
        inner: Vec<Option<Box<Prefab>>>,
    }
    let file = |id| UntypedResource::new_unloaded(Uuid::from_u128(id));
    let mut fields = Fields {
        clip: Tunable::new_non_modified(Some(Resource::from(file(1)))),
        pictures: Tunable::new_non_modified(vec![None, Some(file(2).into())]),
        inner: vec![Some(Box::new(Some(file(3).into()).into()))],
    };
    let mut found = Vec::new();
    backrooms::world::level::each_file(&mut fields, &mut |file| {
        found.push(file.resource_uuid().as_u128())
    });
    assert_eq!(found, [1, 2, 3]);
    assert!(!fields.clip.is_modified() && !fields.pictures.is_modified());
}
