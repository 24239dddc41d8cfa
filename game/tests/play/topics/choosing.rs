//! Choosing topics and a currency in the settings, and what follows from the choice.

use super::only;
use crate::fitting::fits;
use crate::rig::{files, launch, Rig};
use crate::settings::choose;
use backrooms::host::launch::Launch;
use maths::question::Topic;
use rules::player::reach::Kind;
use rules::profile::{Memory, Storage};

fn chosen(rig: &mut Rig) -> String {
    rig.play().course.clone().selection.list()
}

#[test]
fn the_groups_list_every_topic_once_and_fit_every_window() {
    let mut rig = Rig::start(files(), Launch { touch: true, ..Launch::default() });
    rig.click("Settings");
    let mut listed = Vec::new();
    for group in 1..=6 {
        rig.click("Topics");
        rig.click(&format!("Choice{group}"));
        loop {
            fits(&mut rig);
            let labels = (3..20).map(|row| rig.text(&format!("Label{row}")));
            listed.extend(labels.filter(|it| !it.is_empty() && !it.ends_with(" topics")));
            if rig.text("Label12") != "More topics" {
                break;
            }
            rig.click("Choice12");
        }
    }
    assert_eq!(listed, Topic::all().map(|topic| topic.name).collect::<Vec<_>>());
}

#[test]
fn one_topic_is_chosen_asked_at_once_and_kept_and_the_last_stays_on() {
    let disk = Memory::default();
    let mut rig = Rig::stored(&disk, launch(3, 1));
    // Geometry's sixth topic on, and then the nine off.
    choose(&mut rig, "Topics", &["Choice5", "Choice8", "Choice1", "Choice1", "Choice2"]);
    let lock = rig.approach(Kind::Chest);
    assert_eq!(rig.play().question(lock).clone().topic.id, "pythagoras");

    let mut rig = Rig::stored(&disk, Launch::default());
    for button in ["Settings", "Topics", "Choice5", "Choice8"] {
        rig.click(button);
    }
    assert!(rig.text("Note").starts_with("At least one") && chosen(&mut rig) == "pythagoras");
    rig.click("Questions");
    assert_eq!(rig.text("Choice1"), "OFF");
    rig.click("Choice1");
    assert_eq!(chosen(&mut rig), "arithmetic,pythagoras");
}

#[test]
fn the_chosen_currency_prices_the_questions_and_is_kept() {
    let disk = Memory::default();
    choose(&mut Rig::stored(&disk, launch(3, 1)), "Topics", &["More7"]);
    let mut rig = Rig::stored(&disk, launch(3, 1));
    only(&mut rig, "interest", 1);
    rig.approach(Kind::Chest);
    rig.press_use();
    assert!(rig.text("Question").contains('£'), "{}", rig.text("Question"));
}

#[test]
fn the_records_turn_through_every_mastered_topic() {
    let mut disk = Memory::default();
    let mastery: serde_json::Map<_, _> = Topic::all().map(|it| (it.id.into(), 2.into())).collect();
    let records = serde_json::json!({ "version": 1, "data": { "mastery": mastery } });
    disk.write("records.json", records.to_string().as_bytes()).unwrap();
    let mut rig = Rig::stored(&disk, Launch::default());
    rig.click("Records");
    for page in Topic::all().collect::<Vec<_>>().chunks(9) {
        fits(&mut rig);
        for (row, topic) in (1..).zip(page) {
            assert_eq!(rig.text(&format!("Name{row}")), topic.name);
            assert_eq!(rig.text(&format!("Mastery{row}")), "●●○○○");
        }
        rig.click("More");
    }
}

#[test]
fn with_only_other_topics_chosen_seals_vaults_and_puzzles_keep_to_them() {
    use backrooms::autoplay::{Autoplayer, Bot, BotSkill, Habits, Style};
    let mut chosen = launch(3, 20);
    chosen.set("categories", "pythagoras").unwrap();
    let mut rig = Rig::start(files(), chosen);
    rig.ui_interval = 60;
    let bot_skill = BotSkill::new(Some(Style::Scholar), 100, 0.0, 3);
    let mut bot = Autoplayer::with_skill(Habits::default(), bot_skill, rig.play());
    while bot.review(rig.session()).is_none() {
        rig.play().run.vitals.health = 100.0;
        let intents = bot.intents(rig.session());
        rig.step(intents);
    }
    let topics: Vec<_> = rig.play().run.learner.scores().iter().map(|it| it.topic).collect();
    assert_eq!(topics, ["pythagoras".parse().unwrap()]);
    let answers = rig.play().run.learner.answers();
    assert!(answers.iter().any(|it| it.asker == maths::learning::Asker::Seal));
}
