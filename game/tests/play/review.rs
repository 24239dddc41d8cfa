//! Topics that come back by date, and the review that asks them.

use crate::fitting::fits;
use crate::foes::seals::{shoot, solve};
use crate::rig::{launch, Rig};
use crate::saving::{holding, opens_whole};
use backrooms::host::launch::Launch;
use backrooms::input::{settings::Settings, Intents};
use backrooms::screens::Screen;
use maths::learning::{Asker, Schedule};
use rules::player::reach::Kind;
use rules::profile::{Memory, Profile, Storage};
use rules::progress::{Date, Saves};

/// On 2027-03-09 powers, which was missed, and fractions are due. Arithmetic is due three days on.
const FIXTURE: &str = include_str!("../fixtures/review-1.json");

fn on(date: &str) -> Launch {
    Launch { today: date.parse().ok(), luck: Some(4), ..Launch::default() }
}

fn due(disk: &Memory, date: &str) -> Vec<&'static str> {
    let schedule: Schedule = Profile::new(disk.clone()).load();
    schedule.due(date.parse::<Date>().unwrap().day()).iter().map(|topic| topic.id).collect()
}

/// Stands still until a wearer has come, and faces it.
fn await_seal(rig: &mut Rig) {
    let faces_it = |rig: &mut Rig| {
        rig.play().run.vitals.protection = 1.0;
        let seen = rig.play().world.foes.iter().find(|foe| foe.exposed).map(|foe| foe.centre);
        seen.into_iter().for_each(|centre| rig.aim_at(centre));
        rig.play().open_seal().is_some()
    };
    rig.until(40.0, faces_it).expect("a wearer comes");
}

#[test]
fn answers_come_back_on_the_title_by_date_and_a_miss_sooner() {
    for (off, first_day) in [(0, "2027-03-11"), (1, "2027-03-10")] {
        let disk = Memory::default();
        let mut rig = Rig::stored(&disk, Launch { today: on("2027-03-09").today, ..launch(3, 1) });
        rig.clear();
        rig.answer(Kind::Chest, off);
        let topic = rig.play().run.learner.answers()[0].topic;
        for date in ["2027-03-09", "2027-03-10", "2027-03-11", "2028-01-01"] {
            let mut rig = Rig::stored(&disk, on(date));
            assert_eq!(rig.shows("Review"), date >= first_day, "{date}");
            assert_eq!(rig.text("Due").contains(topic.name), date >= first_day);
        }
    }
}

#[test]
fn a_review_sends_a_seal_on_each_topic_that_is_due_and_then_ends() {
    opens_whole::<Schedule>(FIXTURE);
    let disk = holding("review.json", FIXTURE);
    let mut rig = Rig::stored(&disk, on("2027-03-09"));
    assert!(rig.text("Due").starts_with("REVIEW · 2 due"));
    fits(&mut rig);
    rig.click("Review");
    rig.clear();
    assert!(rig.text("Banner") == "Review 1 / 2" && rig.has_toast("Review 1 / 2: Powers"));
    await_seal(&mut rig);
    solve(&mut rig);
    await_seal(&mut rig);
    shoot(&mut rig, false);
    solve(&mut rig);
    rig.until(3.0, |rig| rig.screen() == Screen::Escaped).expect("an end");
    rig.wait(1.1);
    let answers = rig.play().run.learner.answers().iter();
    let mut asked = Vec::from_iter(answers.map(|it| (it.topic.id, it.tier, it.asker)));
    asked.dedup();
    assert_eq!(asked, [("powers", 5, Asker::Seal), ("adding-fractions", 2, Asker::Seal)]);
    assert!(rig.shows("ReviewHeading") && !rig.shows("Heading") && !rig.shows("NewRun"));
    assert!(rig.text("ReviewMessage").ends_with("due tomorrow."));
    fits(&mut rig);

    rig.tap(Intents { confirm: true, ..Intents::default() });
    assert!(rig.screen() == Screen::Title && !rig.shows("Review"));
    assert_eq!(due(&disk, "2027-03-10"), ["adding-fractions"]);
    let mut profile = Profile::new(disk);
    assert!(Saves::load(&mut profile).0.is_empty());
    assert_eq!(profile.load::<Settings>().selection, Settings::default().selection);
    assert_eq!(rig.play().course, Default::default());
}

#[test]
fn with_no_entities_the_locks_ask_and_neither_a_death_nor_leaving_loses_what_was_done() {
    let disk = holding("review.json", FIXTURE);
    let mut rig = Rig::stored(&disk, on("2027-03-09"));
    rig.play().settings.peaceful = true;
    rig.click("Review");
    rig.answer(Kind::Chest, 0);
    rig.play().run.vitals.health = 0.0;
    rig.wait(1.2);
    rig.click("Retry");
    assert!(rig.text("Banner").starts_with("Review 2 / 2"));
    assert!(Rig::stored(&disk, on("2027-03-09")).text("Due").starts_with("REVIEW · 1 due"));
}

#[test]
fn a_homework_s_answers_stay_out_of_the_schedule() {
    let link = "?homework=5&categories=powers&goal=5";
    let (disk, set) = (Memory::default(), Launch::from_link(link).unwrap());
    let mut rig = Rig::stored(&disk, set);
    crate::homework::sign_in(&mut rig, "Ada", "owl");
    rig.click("HomeworkPlay");
    rig.clear();
    rig.answer(Kind::Exit, 0);
    assert_eq!(rig.play().run.learner.answers().len(), 1);
    assert!(!disk.names().contains(&"review.json".into()));
}

#[test]
fn a_profile_s_file_brings_its_dates_and_the_later_news_holds() {
    let disk = holding("review.json", FIXTURE);
    let mut rig = Rig::stored(&disk, on("2027-03-09"));
    rig.click("Review");
    rig.clear();
    rig.answer(Kind::Chest, 0);
    rig.session().import(vec![("review.json".into(), FIXTURE.into())]);
    assert_eq!(due(&disk, "2027-03-09"), ["adding-fractions"]);

    let mut rig = Rig::stored(&Memory::default(), on("2027-03-12"));
    rig.session().import(vec![("review.json".into(), FIXTURE.into())]);
    rig.wait(0.1);
    assert!(rig.text("Due").starts_with("REVIEW · 3 due"));
}
