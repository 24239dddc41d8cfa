use crate::rig::{content, files, launch, Rig, SHIPPED_LEVELS};
use backrooms::autoplay::{Autoplayer, Bot, Habits, LevelEnd, LevelReport};
use backrooms::host::launch::Launch;
use backrooms::screens::Screen;
use backrooms::world::prelude::*;
use maths::question::Topic;
use std::collections::HashSet;

fn autoplay(
    rig: &mut Rig,
    habits: Habits,
    last: u32,
    each_update: impl Fn(&mut Rig),
) -> Vec<LevelReport> {
    rig.ui_interval = 30;
    let (mut bot, mut reports) = (Autoplayer::new(habits, rig.play()), Vec::new());
    while reports
        .last()
        .is_none_or(|r: &LevelReport| r.outcome == LevelEnd::Escaped && r.level < last)
    {
        each_update(rig);
        let intents = bot.intents(rig.session());
        rig.step(intents);
        reports.extend(bot.review(rig.session()));
    }
    reports
}

#[test]
fn every_chest_and_exit_of_a_campaign_is_reached_on_foot_and_a_new_run_follows() {
    let mut rig = Rig::start(files(), launch(11, 1));
    let last = rig.last_level();
    let reports = autoplay(&mut rig, Habits { thorough: true, pacifist: false }, last, Rig::clear);
    let content = rig.play().content.clone();
    for (report, level) in reports.iter().zip(&content.levels) {
        assert_eq!(
            (report.outcome, report.chests),
            (LevelEnd::Escaped, *level.level.chests),
            "{report:?}"
        );
    }
    assert_eq!((reports.len() as u32, rig.screen()), (last, Screen::Escaped));
    rig.wait(2.0);
    rig.click("NewRun");
    assert_eq!((rig.screen(), rig.play().run.level), (Screen::Playing, 1));
}

#[test]
fn the_same_seed_plays_the_same_way_seen_or_unseen() {
    let [mut seen, mut unseen] = [(); 2].map(|()| Rig::start(files(), launch(8, 20)));
    unseen.go_unseen();
    let play = |rig| autoplay(rig, Habits::default(), 22, |_| {});
    assert_eq!(play(&mut seen), play(&mut unseen));
}

#[test]
fn the_level_table_is_the_campaign() {
    let content = content();
    let names: Vec<&str> =
        content.levels[..SHIPPED_LEVELS].iter().map(|level| level.name.as_str()).collect();
    assert_eq!(
        (names.iter().collect::<HashSet<_>>().len(), names[0], names[49]),
        (SHIPPED_LEVELS, "The Lobby", "The Final End")
    );
    let famous = "Habitable Zone, The Hub, Electrical Station, Abandoned Office, Terror Hotel, Lights Out, \
        Thalassophobia, Cave System, The Suburbs, The Poolrooms, The Library, The Hospital, The Maze";
    assert!(famous.split(", ").all(|name| names.contains(&name)));
    let counts =
        |n: usize| [&content.levels[n].level].map(|l| (*l.size, *l.chests, *l.platforms > 0))[0];
    assert_eq!([counts(0), counts(1), counts(49)], [(15, 4, false), (15, 4, true), (31, 7, true)]);
    let palettes: HashSet<_> =
        content.levels[..SHIPPED_LEVELS].iter().map(|level| *level.level.palette).collect();
    assert_eq!(palettes.len(), 8);
}

#[test]
fn the_shipped_levels_always_have_room_for_what_they_ask() {
    let content = content();
    let mut kinds = HashSet::new();
    for (seed, number) in
        (0..60).flat_map(|seed| (1..=SHIPPED_LEVELS as u32).map(move |number| (seed, number)))
    {
        let (plan, level) =
            (content.plan(seed, number).unwrap(), &content.level(number).unwrap().level);
        let counts =
            [plan.chests.len(), plan.platforms.len(), plan.entities.len()].map(|n| n as u32);
        assert_eq!(counts, [*level.chests, *level.platforms, *level.entities], "{seed}, {number}");
        for chest in &plan.chests {
            assert!(plan.grid.is_dead_end(chest.spot.cell) || plan.has_platform(chest.spot.cell));
            assert!(!*content.items[chest.loot.unwrap()].script.starter);
        }
        kinds.extend(plan.entities.iter().map(|entity| entity.kind));
    }
    let due =
        content.entities.iter().filter(|it| *it.script.first_level as usize <= SHIPPED_LEVELS);
    assert_eq!(kinds.len(), due.count());
}

#[test]
fn building_levels_and_fighting_leave_no_nodes_behind() {
    let mut rig = Rig::start(files(), launch(8, 30));
    // Time for its entities to take up their disguises, before the player has control.
    let count = |rig: &mut Rig| {
        rig.play().begin_run(8, 30, true);
        rig.wait(1.2);
        Vec::from_iter(rig.scene().graph.linear_iter().map(|node| node.name_owned()))
    };
    let first = count(&mut rig);
    let played =
        autoplay(&mut rig, Habits::default(), 32, |it| it.play().run.vitals.health = 100.0);
    assert_eq!(played.len(), 3, "{played:?}");
    let mut left = count(&mut rig);
    let gone =
        |name: &&String| left.iter().position(|it| it == *name).map(|at| left.remove(at)).is_none();
    let missing = Vec::from_iter(first.iter().filter(gone));
    assert!(missing.is_empty() && left.is_empty(), "missing {missing:?}, left {left:?}");
}

#[test]
fn the_title_leads_through_the_whole_tutorial_and_into_a_run() {
    let mut rig = Rig::start(files(), Launch::default());
    assert_eq!(rig.text("Heading"), "BACKROOMS");
    rig.click("Tutorial");
    let (mut titles, content) = (HashSet::new(), rig.play().content.clone());
    let cards = content.items.len() + content.entities.len() + Topic::categories().count();
    for _ in 0..cards {
        rig.click("Next");
        let shown =
            rig.ui().linear_iter().filter(|w| w.name() == "Title" && w.is_globally_visible());
        titles.extend(shown.map(|w| w.cast::<fyrox::gui::text::Text>().unwrap().text()));
    }
    let names = content
        .items
        .iter()
        .map(|item| &item.script.name)
        .chain(content.entities.iter().map(|entity| &entity.script.name));
    for name in names.map(|name| name.as_str()).chain(Topic::categories().map(|it| it.name)) {
        assert!(titles.contains(&name.to_uppercase()), "{name}");
    }
    rig.click("Close");
    rig.click("Enter");
    assert!(rig.screen() == Screen::Playing && rig.play().run.maths);
}
