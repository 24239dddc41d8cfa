//! Each run is stored by itself and each pack once, and older files open whole.

use maths::learning::{Entry, Pack};
use rules::profile::{Memory, Profile, Storage};
use rules::progress::{Checkpoint, Pupil, Saves};
use serde_json::{json, Value};
use std::{cell::RefCell, rc::Rc};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../tests/fixtures/", $name, ".json"))
    };
}

/// As a browser's storage is limited, in characters. It notes which files are read.
#[derive(Clone, Default)]
struct Browser(Memory, Rc<RefCell<Vec<String>>>);

const ROOM: usize = 5 << 20;

impl Storage for Browser {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.1.borrow_mut().push(name.into());
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let others = self.names().into_iter().filter(|other| other != name);
        let used: usize = others.map(|other| self.0.read(&other).unwrap().unwrap().len()).sum();
        if used + bytes.len() > ROOM {
            return Err("it is full".into());
        }
        self.0.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.remove(name)
    }

    fn names(&self) -> Vec<String> {
        self.0.names()
    }
}

fn holding(files: &[(&str, &str)]) -> Browser {
    let mut browser = Browser::default();
    files.iter().for_each(|(name, text)| browser.write(name, text.as_bytes()).unwrap());
    browser
}

/// The runs as the game finds them when it starts, and what it says.
fn runs(browser: &Browser) -> (Vec<Checkpoint>, Vec<String>) {
    let mut profile = Profile::new(browser.clone());
    Saves::upgrade(&mut profile);
    let list = Saves::load(&mut profile).0;
    (
        list.iter().filter_map(|run| Saves::open(&mut profile, run.id)).collect(),
        profile.take_notices(),
    )
}

/// Version 2, with its run as often as there are `ids`.
fn old_runs(ids: std::ops::Range<u32>, change: impl Fn(u32, &mut Value)) -> String {
    let whole: Value = serde_json::from_str(fixture!("saves-2")).unwrap();
    let runs = ids.map(|id| {
        let mut run = whole["data"]["runs"][0].clone();
        run["id"] = id.into();
        change(id, &mut run);
        run
    });
    format!(r#"{{"version":2,"data":{}}}"#, json!({ "runs": Vec::from_iter(runs) }))
}

/// What a file of 450 KB holds.
fn large_pack() -> Pack {
    let entry =
        |n: u32| Entry::new(format!("{n:100} + 1"), (n + 1).to_string(), vec![], "".into(), 1);
    Vec::from_iter((0..4100).filter_map(entry)).try_into().unwrap()
}

#[test]
fn each_version_opens_as_the_same_run() {
    let name = "run-18446744073709551615-71.json";
    let now = holding(&[(name, fixture!("run-1")), ("runs.json", fixture!("runs-1"))]);
    let pack_name = runs(&now).0[0].pack_name.clone().unwrap() + ".json";
    now.clone().write(&pack_name, fixture!("pack-1").as_bytes()).unwrap();
    let (run, notices) = runs(&now);
    assert!(
        notices.is_empty() && run[0].pack.as_ref().unwrap().entries()[1].key.whole() == Some(56)
    );
    let [missed, right] = run[0].learner.answers() else { panic!("{run:?}") };
    assert_eq!(
        (&*missed.answer, &*missed.given, missed.right, right.right),
        ("14", "20", false, true)
    );
    assert_eq!(run[0].selection.as_ref().unwrap().list(), "arithmetic,surds");

    let second = holding(&[("saves.json", fixture!("saves-2"))]);
    assert_eq!((runs(&second), second.names()), ((run.clone(), vec![]), now.names()));
    let first = Checkpoint {
        classic: true,
        class: false,
        escaped: false,
        selection: None,
        ..run[0].clone()
    };
    assert_eq!(runs(&holding(&[("saves.json", fixture!("saves-1"))])), (vec![first], vec![]));
}

#[test]
fn answers_of_both_old_kinds_keep_their_order_and_their_diagrams() {
    let (runs, notices) = runs(&holding(&[("saves.json", fixture!("saves-2-topics"))]));
    let old: Value = serde_json::from_str(fixture!("saves-2-topics")).unwrap();
    let (old, answers) = (&old["data"]["runs"][0]["learner"], runs[0].learner.answers());
    assert!(notices.is_empty() && answers.len() == runs[0].tally.asked() as usize);
    for (index, other) in old["others"].as_array().unwrap().iter().enumerate() {
        let answer = &answers[index + other["after"].as_u64().unwrap() as usize];
        assert_eq!(json!(answer.prompt), other["answer"]["prompt"]);
    }
    assert!(answers.iter().any(|answer| answer.diagram().is_some()));
    assert_eq!(
        runs[0].selection.as_ref().unwrap().list(),
        "arithmetic,adding-fractions,pythagoras"
    );
}

#[test]
fn a_pupil_s_work_opens_in_each_version() {
    let ada = Pupil::new("Ada", "owl");
    let mut old = Profile::new(holding(&[("homework.json", fixture!("homework-1"))]));
    Pupil::upgrade(&mut old);
    ada.adopt_unlocked_work(&mut old);
    let name = "homework-8d708768b7fbfa59-924651227.json";
    let work = ada.work(&mut Profile::new(holding(&[(name, fixture!("pupil-1"))])));
    assert_eq!((ada.work(&mut old), old.names("").len()), (work.clone(), 1));
    assert!(work[0].run.learner.answers().len() == 1 && work[0].code.as_ref().unwrap().right == 1);
}

#[test]
fn a_hundred_runs_on_one_large_pack_fit_in_a_browser_and_an_answer_reads_only_its_own() {
    let (browser, pack) = (Browser::default(), Some(large_pack()));
    let mut profile = Profile::new(browser.clone());
    let run = Checkpoint {
        pack,
        ..runs(&holding(&[("saves.json", fixture!("saves-2-topics"))])).0.remove(0)
    };
    let mut all = Vec::from_iter((0..100).map(|id| Checkpoint { id, ..run.clone() }));
    all.iter_mut().for_each(|run| Saves::save(&mut profile, None, run));
    assert_eq!((profile.take_notices(), browser.names().len()), (vec![], 102));

    browser.1.take();
    Saves::save(&mut profile, Some(&all[7]), &mut Checkpoint { level: 9, ..all[7].clone() });
    assert_eq!(browser.1.take(), ["run-5-7.json", "runs.json"]);
    for run in Saves::load(&mut profile).0 {
        assert_eq!(profile.names("pack-").len(), 1);
        Saves::delete(&mut profile, run.id);
    }
    assert_eq!(browser.names(), ["runs.json"]);
}

#[test]
fn a_browser_that_old_runs_have_filled_takes_them_in_their_new_form() {
    let pack = json!({ "entries": large_pack() });
    let browser = holding(&[("saves.json", &old_runs(0..8, |_, run| run["pack"] = pack.clone()))]);
    assert_eq!(runs(&browser).0.len(), 8);
    let (again, notices) = runs(&browser);
    assert!(notices.is_empty() && again.iter().all(|run| run.pack == Some(large_pack())));
    assert!(again.len() == 8 && !browser.names().contains(&"saves.json".into()));
}

#[test]
fn any_number_of_odd_values_costs_only_those_values() {
    let text = old_runs(0..2, |id, run| {
        let mut attempt = run["learner"]["attempts"][0].clone();
        attempt["seconds"] = if id == 1 { json!("6") } else { json!(6) };
        run["learner"]["attempts"] = vec![attempt; 300].into();
    });
    let (runs, notices) = runs(&holding(&[("saves.json", &text)]));
    let seconds =
        |run: &Checkpoint| Vec::from_iter(run.learner.answers().iter().map(|it| it.seconds));
    assert_eq!(Vec::from_iter(runs.iter().map(seconds)), [[6.0; 300], [0.0; 300]]);
    assert!(runs[1].pack.is_some() && notices[0].contains("saves.damaged-1.json"));
}

#[test]
fn a_file_that_is_cut_anywhere_keeps_all_that_lies_before_the_cut() {
    let text = old_runs(0..3, |_, _| ());
    let (whole, mut most) = (runs(&holding(&[("saves.json", &text)])).0, 0);
    for cut in (0..text.len()).filter(|&at| text.is_char_boundary(at)).step_by(7) {
        let (found, notices) = runs(&holding(&[("saves.json", &text[..cut])]));
        let complete = text[..cut].matches("}},{\"active_slot\"").count();
        assert!(found.starts_with(&whole[..complete]) && !notices.is_empty(), "{cut}");
        most = most.max(found.len());
    }
    assert_eq!(most, 3);
}

#[test]
fn a_damaged_run_or_list_costs_no_other_run() {
    let mut browser = holding(&[("saves.json", &old_runs(0..3, |_, _| ()))]);
    let whole = runs(&browser).0;
    browser.write("runs.json", b"\0\0").unwrap();
    assert_eq!(runs(&browser).0, whole);
    browser.write("run-18446744073709551615-0.json", b"\0\0").unwrap();
    assert_eq!(runs(&browser).0, whole[1..]);
}

#[test]
fn another_profile_s_files_join_in_their_order() {
    let theirs = holding(&[("saves.json", &old_runs(0..3, |id, run| run["id"] = (9 - id).into()))]);
    let (whole, ours) = (runs(&theirs).0, Browser::default());
    let mut profile = Profile::new(ours.clone());
    for file in theirs.names().iter().rev() {
        let bytes = theirs.read(file).unwrap().unwrap();
        assert!(Saves::import(&mut profile, file.trim_end_matches(".json"), &bytes));
    }
    assert!(!Saves::import(&mut profile, "pack-../../x", fixture!("pack-1").as_bytes()));
    assert_eq!(runs(&ours).0, whole);
}
