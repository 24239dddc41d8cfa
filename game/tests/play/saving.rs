//! Progress and settings outlast the program, and whatever happens to it.

use crate::learning::pack;
use crate::rig::{launch, Rig};
use backrooms::host::launch::Launch;
use backrooms::input::settings::Settings;
use backrooms::input::{Control, Intents};
use backrooms::screens::Screen;
use rules::player::reach::Kind;
use rules::profile::{Document, Memory, Profile, Storage};
use rules::progress::{Checkpoint, Saves};

pub const SAVES: &str = include_str!("../fixtures/saves-1.json");
pub const SETTINGS: &str = include_str!("../fixtures/settings-1.json");

pub fn holding(name: &str, text: &str) -> Memory {
    let mut memory = Memory::default();
    memory.write(name, text.as_bytes()).unwrap();
    memory
}

#[test]
fn continue_starts_the_level_as_it_was_begun() {
    let disk = Memory::default();
    let mut rig =
        Rig::stored(&disk, Launch { pack: Some(pack("1 + 1,2\n2 + 2,4")), ..launch(3, 7) });
    rig.clear();
    rig.answer(Kind::Chest, 0);
    rig.equip("Sniper");
    rig.fire();
    rig.play().run.vitals.heal();
    rig.go_down_a_level();
    let (run, plan) = (rig.play().run.clone(), rig.play().world.plan.grid.clone());
    rig.fire();

    let mut rig = Rig::stored(&disk, Launch::default());
    assert_eq!(rig.text("Continue"), "CONTINUE\nLevel 8");
    rig.click("Continue");
    let play = rig.play();
    assert_eq!((&play.run.inventory, &play.run.learner), (&run.inventory, &run.learner));
    assert_eq!((play.run.vitals.health, play.run.tally.chests), (150.0, 1));
    assert!(
        play.world.plan.grid == plan && play.course.pack.as_ref().unwrap().entries().len() == 2
    );
}

#[test]
fn game_over_offers_the_level_again_and_keeps_what_was_learned() {
    let mut rig = Rig::stored(&Memory::default(), launch(3, 7));
    rig.clear();
    rig.play().run.vitals.health = 5.0;
    rig.go_down_a_level();
    let items = rig.play().run.inventory.clone();
    rig.equip("Sniper");
    rig.answer(Kind::Chest, 1);
    rig.pass_the_lesson();
    rig.wait(1.1);
    rig.click("Retry");
    assert_eq!((rig.screen(), rig.health()), (Screen::Playing, 100.0));
    let run = &rig.play().run;
    assert_eq!((run.level, &run.inventory, run.learner.mistakes().count()), (8, &items, 1));
}

/// The latest first.
pub fn saved_runs(storage: &(impl Storage + Clone + 'static)) -> Vec<Checkpoint> {
    let mut profile = Profile::new(storage.clone());
    Saves::load(&mut profile).0.iter().filter_map(|run| Saves::open(&mut profile, run.id)).collect()
}

/// Opens a fixture, and checks that saving it again loses nothing.
pub fn opens_whole<D: Document>(fixture: &str) -> D {
    let name = format!("{}.json", D::NAME);
    let disk = holding(&name, fixture);
    let mut profile = Profile::new(disk.clone());
    let document = profile.update(|document: &mut D| document.clone());
    let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    assert_eq!(json(&disk.read(&name).unwrap().unwrap()), json(fixture.as_bytes()));
    assert!(profile.take_notices().is_empty());
    document
}

#[test]
fn settings_of_each_version_open_whole() {
    let settings: Settings = opens_whole(include_str!("../fixtures/settings-2.json"));
    assert!(settings.invert_y && !settings.jumpscares && settings.keys.name(Control::Use) == "G");
    let load = |text: &str| Profile::new(holding("settings.json", text)).load::<Settings>();
    assert_eq!(load(SETTINGS), settings);
    let with_topics =
        load(&SETTINGS.replace("\"syllabus\"", "\"topics\": [\"volume\"], \"syllabus\""));
    assert_eq!(with_topics.selection.list(), settings.selection.list() + ",volume");
}

#[test]
fn a_save_of_the_first_version_is_played_on() {
    let mut rig = Rig::stored(&holding("saves.json", SAVES), Launch::default());
    rig.click("Continue");
    assert_eq!((rig.text("Item"), rig.health()), ("Sniper  3".into(), 120.0));
    let run = &rig.play().run;
    assert_eq!((run.seed, run.level, run.learner.answers().len()), (u64::MAX, 12, 2));
}

#[test]
fn a_damaged_file_is_kept_aside_with_a_message() {
    let mut disk = Memory::default();
    for (text, aside) in [
        (&SAVES[..200], "saves.damaged-1.json"),
        ("", "saves.damaged-2.json"),
        ("{\"version\": 1, \"data\": {\"runs\": 7}}", "saves.damaged-3.json"),
    ] {
        disk.write("saves.json", text.as_bytes()).unwrap();
        let mut rig = Rig::stored(&disk, launch(1, 1));
        assert!(rig.text("Notice").contains(aside) && rig.screen() == Screen::Playing);
        assert_eq!(disk.read(aside).unwrap().unwrap(), text.as_bytes());
    }
}

#[test]
fn numbers_edited_by_hand_cause_no_panic() {
    for number in ["0", "4294967295", "2147483647", "-2147483648", "1e38"] {
        let edited = |text: &str, fields: &[&str]| {
            let edit = |line: &str| match line.split_once(": ") {
                Some((name, _)) if fields.contains(&name.trim().trim_matches('"')) => {
                    format!("{name}: {number}{}", if line.ends_with(',') { "," } else { "" })
                }
                _ => line.into(),
            };
            text.lines().map(edit).collect::<String>()
        };
        let numbers = ["sensitivity", "widening", "text_size", "volume", "render_scale"];
        let mut disk = holding("settings.json", &edited(SETTINGS, &numbers));
        let saves = edited(SAVES, &["level", "health", "active_slot", "ammo", "hardest_tier"]);
        disk.write("saves.json", saves.as_bytes()).unwrap();
        let mut rig = Rig::stored(&disk, Launch::default());
        let button = if rig.shows("Continue") { "Continue" } else { "Enter" };
        rig.click(button);
        rig.fire();
        assert!(rig.screen() == Screen::Playing && (100.0..=150.0).contains(&rig.health()));
    }
}

/// Refuses every write, and perhaps every read.
#[derive(Clone)]
struct Failing(Memory, bool);

impl Storage for Failing {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.0.read(name).ok().filter(|_| !self.1).ok_or("it is blocked".into())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        // If it can be written but not read, it must still be left alone.
        if self.1 {
            self.0.write(name, bytes)
        } else {
            Err("it is full".into())
        }
    }

    fn names(&self) -> Vec<String> {
        self.0.names()
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.remove(name)
    }
}

#[test]
fn full_or_blocked_storage_keeps_the_old_save_says_so_and_play_goes_on() {
    for (blocked, cause) in [(false, "it is full"), (true, "it is blocked")] {
        let disk = holding("saves.json", SAVES);
        let mut rig = Rig::stored(&Failing(disk.clone(), blocked), launch(3, 1));
        rig.clear();
        let said = format!("Did not save your progress: {cause}");
        rig.until(20.0, |rig| rig.text("Notice").contains(&said)).expect(&said);
        rig.go_down_a_level();
        rig.tap(Intents { back: true, ..Intents::default() });
        rig.click("ToTitle");
        assert_eq!(rig.text("Continue"), "CONTINUE\nLevel 2");
        assert_eq!(disk.read("saves.json").unwrap().unwrap(), SAVES.as_bytes());
    }
}
