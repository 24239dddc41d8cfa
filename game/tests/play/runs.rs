//! Runs are kept until the player deletes them, each with its own questions.

use crate::learning::pack;
use crate::rig::{content, launch, Rig};
use crate::saving::{holding, saved_runs, SAVES, SETTINGS};
use backrooms::{
    host::launch::Launch, input::settings::Settings, input::Intents, screens::Screen,
    session::HostCommand,
};
use rules::player::reach::Kind;
use rules::profile::{Memory, Profile, Storage};
use rules::progress::Checkpoint;
use serde_json::{json, Value};

fn levels(disk: &Memory) -> Vec<u32> {
    saved_runs(disk).iter().map(|run| run.level).collect()
}

#[test]
fn enter_continues_and_only_a_confirmed_delete_drops_a_run() {
    let disk = holding("saves.json", SAVES);
    for level in [30, 3, 3, 4, 5, 1] {
        Rig::stored(&disk, launch(5, level));
    }
    let mut rig = Rig::stored(&disk, Launch::default());
    rig.tap(Intents { confirm: true, ..Intents::default() });
    assert_eq!((rig.play().run.seed, levels(&disk)), (5, vec![1, 5, 4, 3, 30, 12]));
    rig.escape();
    for button in ["ToTitle", "Earlier", "Next", "Delete1", "Keep1", "Delete1"] {
        rig.click(button);
    }
    assert_eq!(levels(&disk).len(), 6);
    assert!(!rig.bounds("Sure1").intersects(rig.bounds("Keep1")));
    rig.click("Sure1");
    assert_eq!(levels(&disk), [1, 5, 4, 3, 12]);
    rig.click("Play1");
    assert_eq!((rig.screen(), rig.play().run.level), (Screen::Playing, 12));
}

#[test]
fn the_report_of_an_escape_can_be_reached_later() {
    let disk = Memory::default();
    let mut rig = Rig::stored(&disk, launch(5, content().last_level()));
    rig.clear();
    rig.go_down_a_level();
    let report = maths::learning::report::csv(&rig.play().run.learner);

    let mut rig = Rig::stored(&disk, Launch::default());
    assert!(!rig.shows("Continue"));
    rig.click("Earlier");
    rig.click("Report1");
    rig.wait(1.1);
    rig.click("SaveReport");
    assert_eq!(rig.session().host_commands, [HostCommand::SaveReport(report)]);
}

#[test]
fn a_pack_that_is_removed_from_a_run_stays_out_even_if_the_window_is_closed_at_once() {
    let disk = Memory::default();
    let mut rig = Rig::stored(&disk, launch(3, 1));
    rig.session().open_pack(pack("1 + 1,2"));
    rig.escape();
    for button in ["Settings", "Questions", "Choice11"] {
        rig.click(button);
    }
    let mut rig = Rig::stored(&disk, Launch::default());
    rig.click("Continue");
    assert_eq!((rig.screen(), &rig.play().course.pack), (Screen::Playing, &None));
}

#[test]
fn a_link_s_questions_are_asked_over_a_run_with_maths_off() {
    let disk = Memory::default();
    Rig::stored(&disk, Launch { no_maths: true, ..launch(3, 1) });
    let mut rig = Rig::stored(&disk, Launch { pack: Some(pack("1 + 1,2")), ..Launch::default() });
    rig.tap(Intents { confirm: true, ..Intents::default() });
    rig.approach(Kind::Exit);
    rig.press_use();
    assert_eq!((rig.text("Question").as_str(), levels(&disk).len()), ("1 + 1", 2));
}

#[test]
fn the_time_on_a_question_adds_up_across_a_cancel() {
    let (mut rig, answer) = crate::locks::asked(Kind::Chest);
    rig.wait(8.0);
    rig.escape();
    rig.wait(3.0);
    rig.press_use();
    rig.wait(0.5);
    rig.type_text(&format!("{answer}\n"));
    assert!((8.5..8.7).contains(&rig.play().run.learner.answers()[0].seconds));
}

/// Each place in a document that holds a value.
fn pointers(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, it)| pointers(it, format!("{at}/{name}"), found))
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, it)| pointers(it, format!("{at}/{index}"), found)),
        _ => found.push(at),
    }
}

/// Makes each value odd in turn. `check` is given what was read, and what is read of the fixture.
fn with_each_value_odd<D: rules::profile::Document>(fixture: &str, check: impl Fn(&D, &D, &str)) {
    let (name, whole) =
        (format!("{}.json", D::NAME), serde_json::from_str::<Value>(fixture).unwrap());
    let good: D = Profile::new(holding(&name, fixture)).load();
    let mut places = Vec::new();
    pointers(&whole["data"], "/data".into(), &mut places);
    for (place, odd) in places.iter().flat_map(|place| [(place, json!(1e39)), (place, json!([{}]))])
    {
        let mut edited = whole.clone();
        *edited.pointer_mut(place).unwrap() = odd;
        let disk = holding(&name, &edited.to_string());
        let mut profile = Profile::new(disk.clone());
        let found: D = profile.load();
        check(&found, &good, place);
        profile.update(|_: &mut D| ());
        let notices = profile.take_notices();
        assert!(notices.len() == 1 && notices[0].contains("odd values"), "{place}: {notices:?}");
        let aside = disk.read(&format!("{}.damaged-1.json", D::NAME)).unwrap();
        assert_eq!(aside.unwrap(), edited.to_string().as_bytes());
    }
}

#[test]
fn one_odd_value_costs_only_itself_with_a_notice() {
    let differences = |found: Value, good: Value| {
        good.as_object().unwrap().iter().filter(|&(name, value)| found[name] != *value).count()
    };
    with_each_value_odd::<Settings>(
        include_str!("../fixtures/settings-2.json"),
        |found, good, place| {
            assert!(differences(json!(found), json!(good)) <= 1, "{place}");
        },
    );
    with_each_value_odd::<Checkpoint>(
        include_str!("../fixtures/run-1.json"),
        |found, good, place| {
            assert!(
                differences(json!(found), json!(good)) <= 1 && found.slots.len() == 9,
                "{place}"
            );
            assert!(!found.learner.answers().is_empty(), "{place}");
            assert!(
                found.tally.kills == good.tally.kills || found.tally.chests == good.tally.chests,
                "{place}"
            );
        },
    );
    let mut profile = Profile::new(holding("settings.json", &SETTINGS.replace(": 80,", ": 80.0,")));
    assert!(profile.load::<Settings>().volume == 80 && profile.take_notices().is_empty());
}

#[test]
fn a_profile_from_a_file_joins_this_one_and_does_so_once() {
    let disk = Memory::default();
    Rig::stored(&disk, launch(5, 20));
    let mut rig = Rig::stored(&disk, Launch::default());
    rig.play().settings.volume = 10;
    rig.wait(0.1);
    for _ in 0..2 {
        rig.session().import(vec![
            ("saves.json".into(), SAVES.into()),
            ("settings.json".into(), SETTINGS.into()),
        ]);
        rig.wait(0.1);
    }
    assert_eq!((levels(&disk), saved_runs(&disk)[1].learner.answers().len()), (vec![20, 12], 2));
    assert!(rig.play().settings.volume == 10 && rig.play().settings.invert_y);
    assert_eq!(rig.text("Earlier"), "ALL RUNS\n2 saved");
    rig.session().import(vec![("saves.json".into(), "<html>".into())]);
    rig.wait(0.1);
    assert!(rig.text("Notice").starts_with("✗ Not loaded") && levels(&disk).len() == 2);
}
