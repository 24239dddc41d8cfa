//! Classic, perks, stars, records and the daily descent.

use crate::rig::{content, files, launch, Rig};
use crate::saving::{holding, opens_whole, SAVES};
use backrooms::autoplay::{Autoplayer, Bot, BotSkill, Habits, LevelEnd, Style};
use backrooms::{
    host::launch::Launch, input::Intents, screens::Screen, world::perks::Boon, world::prelude::*,
};
use maths::learning::Course;
use rules::player::reach::Kind;
use rules::profile::Memory;
use rules::progress::{Daily, Date, Records};
use strum::VariantNames;

const RECORDS: &str = include_str!("../fixtures/records-1.json");

fn grant(rig: &mut Rig, boon: Boon) {
    let perk = rig.play().content.perks.iter().position(|perk| *perk.script.boon == boon);
    rig.play().grant_perk(perk.unwrap());
    rig.wait(0.1);
}

#[test]
fn classic_comes_from_the_link_the_setting_or_a_version_1_save_and_stays_with_its_run() {
    let is_classic = |rig: &mut Rig| (rig.play().run.classic, rig.play().world.maths.offered == 0);
    let disk = Memory::default();
    assert_eq!(is_classic(&mut Rig::stored(&disk, launch(3, 5))), (false, false));
    let mut link = launch(4, 5);
    link.set("classic", "").unwrap();
    let mut rig = Rig::stored(&disk, link);
    assert_eq!(rig.play().world.foes.len(), rig.play().world.plan.entities.len());
    rig.clear();
    rig.go_down_a_level();
    assert!(is_classic(&mut rig) == (true, true) && !rig.shows("Stars"));

    for disk in [disk, holding("saves.json", SAVES)] {
        let mut rig = Rig::stored(&disk, Launch::default());
        rig.click("Continue");
        assert_eq!(is_classic(&mut rig), (true, true));
    }
    let mut rig = Rig::start(files(), Launch::default());
    for button in ["Comfort", "Choice7", "Back", "Enter"] {
        rig.click(button);
    }
    assert_eq!(is_classic(&mut rig), (true, true));
}

#[test]
fn every_boon_has_a_perk_with_an_emblem_of_its_own() {
    let content = content();
    let emblems: std::collections::BTreeSet<_> =
        content.perks.iter().map(|it| &*it.script.emblem).collect();
    assert!(Boon::VARIANTS
        .iter()
        .all(|name| content.perks.iter().any(|it| (*it.script.boon).as_ref() == *name)));
    assert_eq!(emblems.len(), content.perks.len());
}

#[test]
fn perks_work_show_and_are_saved() {
    let disk = Memory::default();
    let mut rig = Rig::stored(&disk, launch(3, 1));
    rig.clear();
    for boon in [Boon::ChestCompass, Boon::ForgivenAnswer, Boon::DamageTaken, Boon::SprintNoise] {
        grant(&mut rig, boon);
    }
    let chest = rig.approach(Kind::Chest);
    rig.aim_at(at_height(chest.usable.at, 1.0));
    rig.wait(0.1);
    assert_eq!(
        (rig.text("Compass").as_str(), rig.text("Perks").lines().count()),
        ("Chest ↑ 2 m", 4)
    );
    for left in [100.0, 85.0] {
        rig.answer(Kind::Chest, 1);
        rig.pass_the_lesson();
        assert_eq!(rig.health(), left);
    }
    rig.clear();
    rig.play().attack_player(20.0, Point::default());
    assert!((81.0..95.0).contains(&rig.health()));
    for _ in 0..90 {
        rig.step(Intents { forward: -1.0, sprint: true, ..Intents::default() });
        assert!(rig.play().world.noises.iter().all(|noise| noise.carries == 0.0));
    }
    rig.go_down_a_level();
    let held = rig.play().run.perks.clone();
    let mut rig = Rig::stored(&disk, Launch::default());
    rig.click("Continue");
    assert_eq!(rig.play().run.perks, held);
    assert!(rig.play().offer_perks(0).iter().all(|perk| !held.contains(perk)));
}

#[test]
fn stars_are_for_maths_and_outlast_the_run() {
    let disk = Memory::default();
    for (chests, stars) in [(4, "★★★"), (0, "★☆☆")] {
        let mut rig = Rig::stored(&disk, launch(3, 1));
        rig.clear();
        rig.play().world.maths.offered = 0;
        (0..chests).for_each(|_| rig.answer(Kind::Chest, 0));
        rig.go_down_a_level();
        assert_eq!(rig.text("Stars"), stars);
    }
    let mut rig = Rig::stored(&disk, Launch::default());
    rig.click("Records");
    assert!(
        rig.text("Stars1") == "★★★" && rig.text("Summary").starts_with("Deepest level 1 · 3 of")
    );
    crate::fitting::fits(&mut rig);
    rig.escape();
    assert_eq!(rig.screen(), Screen::Title);
}

#[test]
fn a_new_run_starts_from_what_was_mastered_unless_it_is_classic_or_seeded() {
    let records: Records = opens_whole(RECORDS);
    assert_eq!(records.mastery("arithmetic".parse().unwrap()), 3);
    let tier = |launch: Launch| {
        let launch =
            Launch { level: Some(1), topics: Some(vec!["arithmetic".parse().unwrap()]), ..launch };
        let mut rig = Rig::stored(&holding("records.json", RECORDS), launch);
        let exit = rig.play().world.exit().unwrap();
        rig.play().question(exit).tier
    };
    let plain = Launch::default;
    assert_eq!([plain(), Launch { classic: true, ..plain() }, launch(3, 1)].map(tier), [3, 1, 1]);
}

#[test]
fn the_daily_descent_is_the_same_for_everyone_and_ends_in_a_result_to_copy() {
    let date = "2027-03-10".parse().unwrap();
    let (daily, disk) = (Daily::new(date), holding("records.json", RECORDS));
    let today =
        || Launch { today: Some(date), hardest: Some(1), classic: true, ..Launch::default() };
    let mut rig = Rig::stored(&disk, today());
    for (place, level) in (1..).zip(daily.levels) {
        if place <= 2 {
            rig = Rig::stored(&disk, today());
            rig.click("Daily");
            rig.session().open_pack(crate::learning::pack("1 + 1,2"));
            rig.wait(0.1);
        }
        assert_eq!(rig.text("Level"), format!("DAILY {place} / 5"));
        let play = rig.play();
        assert_eq!((play.run.seed, play.run.level, play.run.classic), (daily.seed, level, false));
        assert_eq!(play.course, Course::default());
        rig.clear();
        rig.go_down_a_level();
    }
    rig.wait(1.1);
    crate::fitting::fits(&mut rig);
    rig.tap(Intents { confirm: true, ..Intents::default() });
    let text = copied(&mut rig);
    assert!(text.contains("■■■■■") && text.contains("5/5 right") && !text.contains("practice"));
    let record = rig.session().profile.load::<Records>().daily(date).unwrap();
    assert_eq!(record.cleared, 5);

    // A second try is practice, however well it goes, and no descent is the title's CONTINUE.
    let mut rig = Rig::stored(&disk, today());
    rig.click("Daily");
    rig.clear();
    (0..4).for_each(|_| rig.answer(Kind::Chest, 0));
    (0..4).for_each(|_| {
        rig.clear();
        rig.go_down_a_level();
    });
    rig.escape();
    assert!(
        rig.text("Summary").starts_with("Daily 5 / 5") && rig.text("Summary").contains("Practice")
    );
    rig.click("ToTitle");
    assert!(!rig.shows("Continue"));
    assert_eq!(rig.session().profile.load::<Records>().daily(date), Some(record));
    assert!(Launch::default().set("daily", "2027-02-30").unwrap_err().contains("no day"));
}

fn copied(rig: &mut Rig) -> String {
    match rig.session().host_commands.pop() {
        Some(backrooms::session::HostCommand::CopyResult(text, _)) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_link_that_skips_levels_claims_only_those_that_were_played() {
    let (date, disk) = ("2027-03-10".parse().unwrap(), Memory::default());
    let last = || Launch { daily: Some(date), level: Some(5), ..Launch::default() };
    for launch in [last(), launch(3, 12)] {
        let mut rig = Rig::stored(&disk, launch.clone());
        rig.clear();
        rig.go_down_a_level();
        if launch.daily.is_some() {
            rig.click("Share");
            assert!(copied(&mut rig).contains("(practice)\n□□□□■"));
        }
    }
    Rig::stored(&disk, last());
    let mut rig = Rig::stored(&disk, Launch { today: Some(date), ..Launch::default() });
    let records: Records = rig.session().profile.load();
    assert_eq!((records.best_depth(), records.daily(date), records.stars(12)), (0, None, Some(1)));
    rig.click("Daily");
    assert_eq!(rig.text("Level"), "DAILY 1 / 5");
}

#[test]
fn the_bot_clears_the_first_level_of_a_year_of_daily_descents() {
    let mut rig = Rig::start(files(), launch(1, 1));
    rig.ui_interval = 30;
    for day in 20_800..20_800 + 365 {
        let daily = Daily::new(Date::from_unix(day * 86_400));
        rig.play().begin_run(daily.seed, daily.levels[0], true);
        let bot_skill = BotSkill::new(Some(Style::Runner), 100, 0.0, daily.seed);
        let mut bot = Autoplayer::with_skill(Habits::default(), bot_skill, rig.play());
        let mut deaths = 0;
        loop {
            let intents = bot.intents(rig.session());
            rig.step(intents);
            match bot.review(rig.session()).map(|report| report.outcome) {
                None => continue,
                Some(LevelEnd::Escaped) => break,
                Some(LevelEnd::Died) if deaths < 3 => deaths += 1,
                Some(outcome) => panic!("{}: {outcome}", daily.date),
            }
            while rig.screen() == Screen::GameOver {
                rig.step(Intents { confirm: true, ..Intents::default() });
            }
            // A retry goes back to the level that the campaign saved, which is not this day's.
            rig.play().begin_run(daily.seed, daily.levels[0], true);
            bot.try_again(rig.session(), deaths);
        }
    }
}

#[test]
fn emoji_dash_goes_on_from_its_level_unless_a_link_names_another() {
    use backrooms::modes::{emoji_dash::EmojiDash, ModeName};
    let storage = Memory::default();
    let open = |seed, level| {
        Rig::stored(
            &storage,
            Launch { mode: ModeName::EmojiDash, seed, level, ..Launch::default() },
        )
    };
    let go_home = |rig: &mut Rig| {
        let run = &rig.session().mode::<EmojiDash>().unwrap().journey.run;
        for (side, _) in Vec::from_iter(run.maze.way_home(run.cell)) {
            rig.step(backrooms::input::Intents { steps: vec![side], ..Default::default() });
            rig.wait(0.3);
        }
    };
    go_home(&mut open(Some(7), None));
    for (seed, level, reached) in [(Some(8), None, 1), (None, Some(5), 5)] {
        let mut linked = open(seed, level);
        assert_eq!(linked.status()["level"], reached);
        go_home(&mut linked);
    }
    for seed in [None, Some(7)] {
        let status = open(seed, None).status();
        assert!(status["level"] == 2 && status["seed"] == "7", "{seed:?}");
    }
}
