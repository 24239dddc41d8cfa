//! The card after a wrong answer, the list of mistakes, the report, and teachers' packs.

use crate::rig::{files, launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::input::packs::PackFile;
use backrooms::input::Intents;
use backrooms::screens::Screen;
use backrooms::session::HostCommand;
use maths::question::Topic;
use rules::player::reach::Kind;

pub fn pack(text: &str) -> PackFile {
    PackFile { name: "week.csv".into(), bytes: Ok(text.into()) }
}

#[test]
fn a_wrong_answer_shows_the_working_of_that_question_and_names_the_slip() {
    let only = Some(vec!["order-of-operations".parse().unwrap()]);
    let mut rig = Rig::start(files(), Launch { topics: only, ..launch(3, 1) });
    rig.clear();
    let lock = rig.approach(Kind::Chest);
    let question = rig.play().question(lock).clone();
    let (slip, given) = question.slips[0].clone();
    rig.answer(Kind::Chest, given.whole().unwrap() - question.key.whole().unwrap());
    assert_eq!(rig.screen(), Screen::Lesson);
    assert_eq!(
        [rig.text("Asked"), rig.text("Steps")],
        [question.prompt.clone(), question.solution]
    );
    assert_eq!(rig.text("Slip"), slip);
    assert!(rig.text("Verdict").contains(&format!("is {}.", question.key.whole().unwrap())));
    rig.click("Close");

    rig.answer(Kind::Chest, 100_000);
    assert!(!rig.shows("Slip"));
    rig.click("Close");
    rig.tap(Intents { back: true, ..Intents::default() });
    rig.click("Mistakes");
    assert_eq!(rig.text("Heading"), "MISTAKE 2 OF 2 · LEVEL 1");
    rig.click("Next");
    assert_eq!(rig.text("Asked"), question.prompt);
    rig.tap(Intents { back: true, ..Intents::default() });
    assert_eq!(rig.screen(), Screen::Paused);
}

#[test]
fn an_ending_shows_accuracy_and_time_as_bars_and_saves_them() {
    let mut rig =
        Rig::start(files(), Launch { pack: Some(pack("=1+1,2\n-3+6,3")), ..launch(3, 1) });
    rig.clear();
    rig.answer(Kind::Chest, 0);
    rig.approach(Kind::Exit);
    rig.press_use();
    rig.wait(10.0);
    rig.play().run.vitals.health = 1.0;
    rig.type_text("99\n");
    rig.pass_the_lesson();
    rig.wait(1.1);
    assert_eq!(rig.text("Topic1"), Topic::PACK.name);
    assert_eq!([rig.text("Right1"), rig.text("Time1")], ["1 of 2", "5 s"]);
    let widgets = rig.status()["widgets"].clone();
    let share = |bar: &str, whole: &str| {
        widgets[bar][2].as_f64().unwrap() / widgets[whole][2].as_f64().unwrap()
    };
    assert!((share("RightBar1", "Right1") - 0.5).abs() < 0.03 && !rig.shows("Row2"));
    assert!((share("TimeBar1", "Time1") - 0.25).abs() < 0.03);
    rig.click("SaveReport");
    let [HostCommand::SaveReport(csv)] = &rig.session().host_commands[..] else {
        panic!("no report")
    };
    let csv = String::from_utf8_lossy(csv);
    assert!(csv.contains(",'=1+1,") && csv.contains(",'-3+6,"), "{csv}");
}

#[test]
fn a_dropped_pack_replaces_the_questions_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::empty(3, 1);
    rig.session().open_pack(pack("Legs on a spider?;8"));
    rig.session().open_pack(pack("question,answer\n1 + 1,2\n三 + 1,4"));
    rig.approach(Kind::Chest);
    let notice = rig.text("Notice");
    assert!(
        notice.contains("week.csv") && notice.contains("ow 3") && notice.contains("font"),
        "{notice}"
    );
    rig.press_use();
    assert_eq!(rig.text("Question"), "Legs on a spider?");
}

#[test]
fn a_pack_dropped_on_an_open_question_never_marks_one_that_was_not_shown() {
    let (mut rig, _) = crate::locks::asked(Kind::Chest);
    rig.session().open_pack(pack("Legs on a spider?;8"));
    rig.wait(0.1);
    assert_eq!(rig.text("Question"), "Legs on a spider?");
    rig.type_text("8\n");
    assert_eq!(rig.text("Feedback"), "✓ CORRECT");
}

#[test]
fn a_class_link_carries_its_pack_unchanged() {
    let awkward = "question;answer;solution\n\"a, \"\"b\"\"; c\nd\";-1000;12\n=1+1;2;\nanswer;0;'x";
    for text in [include_str!("../../../docs/sample-pack.csv"), awkward] {
        let pack = classroom::import::read(text.as_bytes(), &|_| true, 50).unwrap();
        assert_eq!(
            classroom::import::read(&classroom::import::to_csv(&pack), &|_| true, 50).unwrap(),
            pack
        );
    }
}
