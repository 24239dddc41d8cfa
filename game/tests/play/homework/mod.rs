//! Homework, from the link to the code, and what it leaves alone.

mod bot;
mod seals;

use crate::fitting::fits;
use crate::rig::{launch, Rig};
use crate::saving::holding;
use backrooms::host::launch::Launch;
use backrooms::input::Intents;
use backrooms::screens::Screen;
use backrooms::session::HostCommand;
use classroom::homework::{Class, Homework};
use rules::player::reach::Kind;
use rules::profile::{Memory, Storage};

const LINK: &str = "?homework=5&no-guns=1&no-jumpscares=1&no-entities=1&questions-only=1&title=Week+5&categories=percentages&hardest=2&goal=2";

fn open(storage: &Memory, link: &str) -> Rig {
    Rig::stored(storage, Launch { touch: true, ..Launch::from_link(link).unwrap() })
}

/// A pupil who is new here is asked for the word again.
pub fn sign_in(rig: &mut Rig, name: &str, secret: &str) {
    for text in [name, secret, secret] {
        if rig.status()["screen"] == "sign-in" {
            rig.until_ready();
            rig.type_text(&format!("{text}\n"));
        }
    }
    assert_eq!(rig.status()["screen"], "homework");
}

fn visit(storage: &Memory, link: &str) -> Rig {
    let mut rig = open(storage, link);
    sign_in(&mut rig, "Ada", "owl");
    rig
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

fn hand_in_early(rig: &mut Rig) {
    rig.escape();
    rig.click("HandIn");
}

fn own_files(storage: &Memory) -> Vec<Option<Vec<u8>>> {
    let names = storage.names().into_iter().filter(|name| !name.starts_with("homework"));
    names.map(|name| storage.read(&name).unwrap()).collect()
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

    let mut rig = open(&storage, LINK);
    rig.click("SignIn");
    assert_eq!(rig.text("NameNote"), "Type your name first.");
    for keys in [&["J", "O", "X", "Rub", "Space", "L", "I"][..], &["O", "W", "L"], &["O", "W", "L"]]
    {
        keys.iter().for_each(|key| rig.click(&format!("Letter{key}")));
        rig.click("SignIn");
    }
    assert_eq!(
        [rig.text("HomeworkTitle"), rig.text("Standing")],
        ["Jo Li: Week 5", "0 of 2 right"]
    );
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
    rig.until(3.0, |rig| rig.status()["screen"] == "homework").expect("the goal is noticed");

    let class = marked(LINK, &mut rig);
    let pupil = &class.pupils[0];
    assert_eq!((pupil.name.as_str(), pupil.right, pupil.asked), ("Jo Li", 2, 3));
    assert_eq!(class.missed[0].prompt, rig.play().run.learner.answers()[0].prompt);
    rig.click("CopyCode");
    let Some(HostCommand::CopyCode(code)) = rig.session().host_commands.pop() else {
        panic!("no copy")
    };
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
    sign_in(&mut later, "Jo Li", "owl");
    assert!(later.text("Code").replace('\n', "") == code && !later.shows("HomeworkPlay"));
}

#[test]
fn the_same_link_goes_on_and_the_code_keeps_up_with_the_work() {
    let (storage, link) = (Memory::default(), LINK.replace("goal=2", "goal=9"));
    let mut rig = begin(&storage, &link);
    rig.go_down_a_level();
    hand_in_early(&mut rig);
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
fn pupils_take_turns_and_each_sees_and_goes_on_with_their_own_work_alone() {
    let (storage, link) = (Memory::default(), LINK.replace("goal=2", "goal=9"));
    let mut rig = begin(&storage, &link);
    rig.answer(Kind::Chest, 0);
    hand_in_early(&mut rig);
    let first = rig.text("Code");
    // Neither her name with another word, nor her word with another name, finds her work.
    for (name, secret) in [("Ada", "cat"), ("Bo", "owl")] {
        rig.click("NextPupil");
        assert!(!rig.status().to_string().contains("Ada") && rig.session().mode_name().is_none());
        sign_in(&mut rig, name, secret);
        assert!(
            rig.text("Standing") == "0 of 9 right"
                && !rig.shows("Code")
                && !rig.shows("OtherCodes")
        );
    }
    rig.click("HomeworkPlay");
    rig.wait(0.5);
    rig.answer(Kind::Chest, 1);
    rig.pass_the_lesson();
    hand_in_early(&mut rig);
    let second = rig.text("Code");

    // Going to the title signs out too.
    rig.click("ToTitle");
    rig.click("OpenHomework");
    sign_in(&mut rig, " ada", "OWL");
    assert_eq!(rig.text("Standing"), "1 of 9 right");
    rig.click("HomeworkPlay");
    assert_eq!(rig.play().run.learner.mistakes().count(), 0);
    let class = Homework::from_link(&link).unwrap().mark(&format!("{first}\n{second}")).unwrap();
    let table: Vec<_> =
        class.pupils.iter().map(|it| (it.name.as_str(), it.right, it.asked)).collect();
    assert_eq!((table, class.problems), (vec![("Ada", 1, 1), ("Bo", 0, 1)], vec![]));

    hand_in_early(&mut rig);
    for (button, left) in [("KeepWork", 2), ("SureRemove", 1)] {
        rig.click("RemoveWork");
        rig.click(button);
        assert_eq!(storage.names().len(), left);
    }
    sign_in(&mut rig, "Bo", "owl");
    assert_eq!(rig.text("Code"), second);
}

#[test]
fn a_new_secret_word_is_typed_twice_and_must_not_be_short() {
    let mut rig = open(&Memory::default(), LINK);
    for (text, note) in
        [("Ada", "keeps others out"), ("ab", "at least 3"), ("cowl", "again"), ("bowl", "differ")]
    {
        let erased = rig.text("NameField").chars().count();
        (0..erased).for_each(|_| rig.click("LetterRub"));
        rig.until_ready();
        rig.type_text(&format!("{text}\n"));
        assert!(rig.text("NameNote").contains(note), "{}", rig.text("NameNote"));
    }
    rig.click("SignInBack");
    rig.click("SignInBack");
    assert!(rig.screen() == Screen::Title && rig.session().pupil().is_none());
}

#[test]
fn a_name_that_the_game_cannot_draw_is_not_echoed_and_reaches_the_teacher() {
    for name in ["李明", "مريم"] {
        let mut rig = open(&Memory::default(), LINK);
        rig.session().set_typed(name);
        rig.wait(0.1);
        assert!(rig.text("NameNote").contains("cannot draw"));
        rig.click("SignIn");
        for _ in 0..2 {
            rig.session().set_typed("owl");
            rig.wait(0.1);
            rig.click("SignIn");
        }
        rig.click("HomeworkPlay");
        hand_in_early(&mut rig);
        assert_eq!(
            (rig.text("CodeOf").as_str(), &*marked(LINK, &mut rig).pupils[0].name),
            ("Your code", name)
        );
    }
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
    hand_in_early(&mut rig);
    assert!(marked(&link, &mut rig).missed[0].prompt.starts_with("Double"));
    rig.click("ToTitle");
    rig.click("Enter");
    assert!(rig.play().course.pack.is_none() && !rig.shows("HomeworkProgress"));
}

#[test]
fn a_gamepad_can_type_a_name_and_a_page_can_give_one() {
    let mut rig = open(&Memory::default(), LINK);
    rig.click("NameField");
    assert_eq!(
        rig.session().host_commands,
        [HostCommand::Type { so_far: "".into(), is_secret: false }]
    );
    rig.session().set_typed("Ольга ");
    rig.wait(0.1);
    rig.game().devices.gamepad.in_use = true;
    rig.wait(0.1);
    rig.tap(Intents { steps: vec![rules::level::grid::Side::South], ..Intents::default() });
    rig.tap(Intents { select: true, ..Intents::default() });
    assert_eq!(rig.text("NameField"), "Ольга T");
    rig.tap(Intents { steps: vec![rules::level::grid::Side::South; 3], ..Intents::default() });
    rig.tap(Intents { select: true, ..Intents::default() });
    assert_eq!(rig.text("SignInHeading"), "YOUR SECRET WORD");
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
    hand_in_early(&mut rig);
    assert!(rig.shows("Code"));
    for button in ["RemoveWork", "KeepWork", "NextPupil"] {
        fits(&mut rig);
        rig.click(button);
    }
    fits(&mut rig);
}

#[test]
fn work_that_was_saved_with_no_secret_word_goes_to_its_name_or_to_whoever_claims_it() {
    let old = include_str!("../../fixtures/homework-1.json");
    let mut rig = visit(&holding("homework.json", old), LINK);
    assert_eq!([rig.text("Standing"), rig.text("CodeOf")], ["1 of 2 right", "The code for Ada"]);

    let mut rig = visit(&holding("homework.json", &old.replace("handed_in", "nothing")), LINK);
    assert_eq!(rig.text("Standing"), "0 of 2 right");
    rig.click("ClaimWork");
    assert!(rig.text("Standing") == "1 of 2 right" && !rig.shows("ClaimWork"));
}
