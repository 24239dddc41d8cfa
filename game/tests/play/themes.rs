//! What a theme changes, and what it must leave alone.

use crate::editing::{edit, named, script, Editor};
use crate::faults::{after, names};
use crate::rig::{content, files, launch, Rig, SHIPPED_LEVELS};
use backrooms::world::content::NamedLevel;
use backrooms::world::level::{Level, Theme};
use backrooms::world::prelude::*;
use fyrox::scene::sound::Sound;

const HOTEL: &str = "data/themes/terror_hotel.rgs";

#[test]
fn levels_in_a_row_differ_in_their_surfaces_and_in_their_furniture() {
    let content = content();
    let surfaces = |NamedLevel { look, .. }: &NamedLevel| {
        [&look.wall, &look.floor, &look.ceiling, &look.lamp].map(|stamp| stamp.prefab.clone())
    };
    let furniture = |NamedLevel { look, .. }: &NamedLevel| {
        look.props.iter().map(|stamp| stamp.prefab.clone()).collect::<Vec<_>>()
    };

    for (before, level) in content.levels.iter().zip(&content.levels[1..SHIPPED_LEVELS]) {
        let pairs = surfaces(before).into_iter().zip(surfaces(level));
        assert!(pairs.filter(|(a, b)| a != b).count() >= 2, "{}", level.name);
        assert!(furniture(before) != furniture(level), "{}", level.name);
    }
}

#[test]
fn without_themes_every_level_keeps_its_maze_loot_and_entities_and_has_plain_walls_and_colours() {
    let bare = files();
    edit(&bare, "data/catalogues/levels.rgs", |graph| {
        let levels = graph.linear_iter_mut().filter_map(|node| node.try_get_script_mut::<Level>());
        levels.for_each(|level| *level.theme = None);
    });
    let [themed, bare] =
        [files(), bare].map(|files| Rig::start(files, launch(1, 8)).play().content.clone());
    for number in 1..=themed.last_level() {
        let [with, without] = [&themed, &bare].map(|content| {
            let plan = content.plan(1, number).unwrap();
            (plan.grid, plan.start, plan.exit, plan.chests, plan.platforms, plan.entities)
        });
        assert!(with == without, "level {number}");
        assert!(bare.level(number).unwrap().look.wall.prefab == *bare.maze.wall);
    }
    let hotel = &bare.level(8).unwrap().palette;
    assert_eq!(
        [*hotel.wall, *hotel.fog],
        [Color::opaque(198, 118, 104), Color::opaque(48, 12, 11)]
    );
}

#[test]
fn lights_out_is_dark_but_its_locks_are_lit() {
    let light = |level| {
        let mut rig = Rig::start(files(), launch(1, level));
        let world = &rig.play().world;
        let (grid, plan) = (&world.plan.grid, &world.plan);
        let at = |cell| world.light.brightness(grid.centre(cell));
        let locks = plan.chests.iter().map(|chest| chest.spot.cell).chain([plan.exit.cell]);
        let mean = grid.open_cells().map(at).sum::<f32>() / grid.open_cells().count() as f32;
        (mean, locks.map(at).fold(f32::MAX, f32::min))
    };
    let ((lobby, _), (dark, dimmest_lock)) = (light(1), light(9));
    assert!(dark < lobby / 3.0 && dimmest_lock > 0.1, "{lobby}, {dark}, {dimmest_lock}");
}

#[test]
fn an_ambience_fades_in_and_ends_with_its_level() {
    let gain = |rig: &mut Rig| {
        let (_, node) = rig.scene().graph.find_by_name_from_root("Ambience")?;
        node.cast::<Sound>().map(Sound::gain)
    };
    let mut rig = Rig::empty(1, 5);
    assert!(gain(&mut rig).is_some_and(|gain| gain < 0.5));
    rig.wait(1.5);
    assert_eq!(gain(&mut rig), Some(1.0));
    (rig.play().run.level, rig.play().needs_building) = (1, true);
    rig.wait(0.1);
    assert_eq!(gain(&mut rig), None);
}

#[test]
fn check_names_each_field_of_a_theme_that_would_spoil_a_level() {
    let editor = Editor::open(&files());
    let prefab = |name: &str| Some(editor.file(&format!("data/prefabs/{name}.rgs")));
    let faults = after(HOTEL, |graph| {
        let theme = script::<Theme>(graph);
        theme.on_walls.push(prefab("props/crate"));
        theme.props.push(prefab("world/wall"));
        theme.pillars.push(prefab("world/wall"));
        theme.trims.push(None);
        (*theme.floor, *theme.wall_share) = (prefab("dressing/papers"), 101);
    });
    for [field, problem] in [
        ["field on_walls", "crate.rgs has a collider"],
        ["field props", "wall.rgs would block the way"],
        ["field pillars", "wall.rgs would block the way"],
        ["field trims", "empty"],
        ["field floor", "needs a collider"],
        ["field wall_share", "100"],
    ] {
        names(faults.clone(), &[HOTEL, field, problem]);
    }
    let faults = after("data/catalogues/levels.rgs", |graph| {
        let lobby = named(graph, "The Lobby");
        *graph[lobby].try_get_script_mut::<Level>().unwrap().theme = prefab("props/crate");
    });
    names(faults, &["The Lobby", "field theme", "no Theme script"]);
}

#[test]
fn the_first_three_levels_have_yellow_walls_and_fog() {
    for NamedLevel { name, palette, .. } in &content().levels[..3] {
        for colour in [*palette.wall, *palette.fog] {
            let [red, green, blue] = [colour.r, colour.g, colour.b].map(f32::from);
            assert!(green > red * 0.7 && blue < red * 0.68, "{name}: {colour:?}");
        }
    }
}
