//! Homework, from the link to the code, and what it leaves alone.

use crate::fitting::fits;
use crate::rig::{launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::screens::Screen;
use classroom::homework::{Class, Homework};
use rules::player::reach::Kind;
use rules::profile::{Memory, Storage};

const LINK: &str = "?homework=5&no-guns=1&no-jumpscares=1&no-entities=1&title=Week+5&categories=percentages&hardest=2&goal=2";

fn visit(storage: &Memory, link: &str) -> Rig {
    Rig::stored(storage, Launch { touch: true, ..Launch::from_link(link).unwrap() })
}

fn begin(storage: &Memory, link: &str) -> Rig {
    let mut rig = visit(storage, link);
    rig.click("HomeworkPlay");
    rig.wait(0.5);
    rig
}

fn marked(link: &str, rig: &mut Rig) -> Class {
    Homework::from_link(link).unwrap().mark(&rig.text("Code")).unwrap()
}

fn hand_in_early(rig: &mut Rig, name: &str) {
    rig.escape();
    rig.click("HandIn");
    rig.type_text(&format!("{name}\n"));
    rig.wait(0.1);
}

fn own_files(storage: &Memory) -> [Option<Vec<u8>>; 3] {
    ["saves.json", "settings.json", "records.json"].map(|name| storage.read(name).unwrap())
}

#[test]
fn a_pupil_does_it_by_touch_with_one_mistake_and_their_own_files_are_untouched() {
    let storage = Memory::default();
    let mut own = Rig::stored(&storage, launch(3, 4));
    own.clear();
    own.answer(Kind::Chest, 0);
    own.play().settings.volume = 50;
    own.escape();
    own.click("ToTitle");
    drop(own);
    let before = own_files(&storage);

    let mut rig = visit(&storage, LINK);
    assert_eq!(rig.status()["screen"], "homework");
    assert_eq!([rig.text("HomeworkTitle"), rig.text("Standing")], ["Week 5", "0 of 2 right"]);
    rig.click("HomeworkPlay");
    rig.wait(0.5);
    assert!(rig.play().world.foes.is_empty() && rig.text("Item").contains("Wand"));
    rig.answer(Kind::Chest, 1);
    rig.pass_the_lesson();
    rig.answer(Kind::Chest, 0);
    assert_eq!(rig.text("HomeworkProgress"), "Homework 1 / 2");
    let lock = rig.approach(Kind::Exit);
    rig.press_use();
    let answer = rig.play().question(lock).clone().key.text();
    rig.type_text(&format!("{answer}\n"));
    rig.until(3.0, |rig| rig.status()["screen"] == "hand-in").expect("the goal is noticed");

    rig.click("GetCode");
    assert_eq!(rig.text("NameNote"), "Type your name first.");
    for key in ["J", "O", "X", "Rub", "Space", "L", "I"] {
        rig.click(&format!("Letter{key}"));
    }
    rig.click("GetCode");
    let class = marked(LINK, &mut rig);
    let pupil = &class.pupils[0];
    assert_eq!((pupil.name.as_str(), pupil.right, pupil.asked), ("Jo Li", 2, 3));
    assert_eq!(class.missed[0].prompt, rig.play().run.learner.answers()[0].prompt);
    rig.click("CopyCode");
    let code = rig.session().take_code().unwrap();
    assert_eq!(code, rig.text("Code").replace('\n', ""));
    rig.click("ToTitle");
    assert!(rig.text("Continue").contains("Level 4"));
    assert_eq!(own_files(&storage), before);

    // With no link, the pupil's own settings are back, and the code can still be seen.
    let mut later = Rig::stored(&storage, Launch::default());
    let status = later.status();
    assert_eq!(
        [&status["no_guns"], &status["peaceful"], &status["jumpscares"]],
        [false, false, true]
    );
    later.click("OpenHomework");
    assert!(later.text("Code").replace('\n', "") == code && !later.shows("HomeworkPlay"));
}

#[test]
fn the_same_link_goes_on_and_the_code_keeps_up_with_the_work() {
    let (storage, link) = (Memory::default(), LINK.replace("goal=2", "goal=9"));
    let mut rig = begin(&storage, &link);
    rig.go_down_a_level();
    hand_in_early(&mut rig, "Zoë");
    assert!(!marked(&link, &mut rig).pupils[0].reached_goal);
    drop(rig);

    let mut rig = begin(&storage, &link);
    assert_eq!((rig.play().run.level, rig.text("HomeworkProgress")), (2, "Homework 1 / 9".into()));
    rig.answer(Kind::Chest, 0);
    drop(rig);
    let mut rig = visit(&storage, &link);
    assert_eq!(marked(&link, &mut rig).pupils[0].right, 2);
    assert_eq!(visit(&storage, LINK).text("Standing"), "0 of 2 right");
}

#[test]
fn a_death_loses_no_answer() {
    let mut rig = begin(&Memory::default(), LINK);
    rig.answer(Kind::Chest, 0);
    rig.play().run.vitals.health = 0.0;
    rig.wait(1.2);
    assert!(rig.screen() == Screen::GameOver && rig.shows("HandIn"));
    rig.click("NewRun");
    assert_eq!(rig.text("HomeworkProgress"), "Homework 1 / 2");
}

#[test]
fn a_second_pupil_at_one_device_starts_afresh_and_the_first_code_is_kept() {
    let mut rig = begin(&Memory::default(), LINK);
    rig.answer(Kind::Chest, 0);
    hand_in_early(&mut rig, "Ada");
    rig.click("NewPupil");
    assert_eq!(rig.status()["screen"], "homework");
    rig.click("NewPupil");
    assert_eq!(rig.text("HomeworkProgress"), "Homework 0 / 2");
    hand_in_early(&mut rig, "Bo");
    let second = rig.text("Code");
    rig.click("OtherCodes");
    let class = Homework::from_link(LINK).unwrap().mark(&(rig.text("Code") + &second)).unwrap();
    let table: Vec<_> = class.pupils.iter().map(|it| (it.name.as_str(), it.right)).collect();
    assert_eq!((table, class.problems), (vec![("Ada", 1), ("Bo", 0)], vec![]));
}

#[test]
fn the_settings_can_undo_neither_the_link_s_choices_nor_its_questions() {
    let storage = Memory::default();
    let mut rig = begin(&storage, LINK);
    let course = rig.play().course.clone();
    rig.escape();
    rig.click("Settings");
    rig.click("Comfort");
    rig.click("Choice1");
    assert!(!rig.play().settings.jumpscares && rig.text("Note").contains("teacher's link"));
    rig.click("Choice3");
    rig.session().open_pack(crate::learning::pack("One and one,2"));
    rig.wait(0.1);
    assert_eq!(rig.play().course.clone(), course);

    let own = Rig::stored(&storage, Launch::default()).play().settings.clone();
    assert_eq!(
        [own.head_bob, own.jumpscares, own.peaceful, own.no_guns],
        [false, true, false, false]
    );
}

#[test]
fn a_pack_is_asked_and_the_pupil_s_own_game_is_still_their_own() {
    let pack = classroom::import::read(b"Double 4,8\nDouble 9,18", &|_| true, 50).unwrap();
    let course = maths::learning::Course::new(Default::default(), Some(pack));
    let (storage, link) = (Memory::default(), Homework::new(course, 5, 1).unwrap().link(""));
    let mut rig = begin(&storage, &link);
    rig.clear();
    rig.answer(Kind::Chest, 1);
    rig.pass_the_lesson();
    hand_in_early(&mut rig, "Cy");
    assert!(marked(&link, &mut rig).missed[0].prompt.starts_with("Double"));
    rig.click("ToTitle");
    rig.click("Enter");
    assert!(rig.play().course.pack.is_none() && !rig.shows("HomeworkProgress"));
}

#[test]
fn a_gamepad_can_type_a_name_and_a_page_can_give_one() {
    let mut rig = begin(&Memory::default(), LINK);
    rig.escape();
    rig.click("HandIn");
    rig.click("NameField");
    assert_eq!(rig.session().take_name_request().as_deref(), Some(""));
    rig.session().set_name("Ольга ");
    rig.wait(0.1);
    rig.game().devices.gamepad.in_use = true;
    rig.wait(0.1);
    rig.tap(Intents { steps: vec![rules::level::grid::Side::South], ..Intents::default() });
    rig.tap(Intents { select: true, ..Intents::default() });
    assert_eq!(rig.text("NameField"), "Ольга T");
    rig.tap(Intents { steps: vec![rules::level::grid::Side::South; 3], ..Intents::default() });
    rig.tap(Intents { select: true, ..Intents::default() });
    assert_eq!(rig.status()["homework"]["name"], "Ольга T");
}

#[test]
fn its_screens_fit_every_window() {
    let link = LINK.replace("Week+5", &"W+wwwwwwww".repeat(4));
    let mut rig = begin(&Memory::default(), &link);
    let lock = rig.approach(Kind::Chest);
    for _ in 0..30 {
        let (course, play) = (rig.play().course.clone(), rig.play());
        play.world.quiz.answer(lock.number, "98765", 1.0, &course, &mut play.run.learner);
    }
    fits(&mut rig);
    rig.escape();
    rig.click("HandIn");
    fits(&mut rig);
    rig.type_text(&format!("{}\n", "Wwwwwwwww ".repeat(3)));
    rig.click("NewPupil");
    assert!(rig.shows("Code"));
    fits(&mut rig);
}

#[test]
fn a_save_of_the_first_version_opens() {
    let mut storage = Memory::default();
    storage.write("homework.json", include_bytes!("../fixtures/homework-1.json")).unwrap();
    let mut rig = visit(&storage, LINK);
    assert_eq!([rig.text("Standing"), rig.text("CodeOf")], ["1 of 2 right", "The code for Ada"]);
}
