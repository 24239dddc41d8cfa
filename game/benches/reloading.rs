//! `cargo bench --bench reloading`: how soon a saved change shows, beside a cold start.

use backrooms::data::Files;
use backrooms::host::{headless::Headless, launch::Launch};
use backrooms::{input::Intents, Game};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;
const HOUND: &str = "data/prefabs/entities/hound.rgs";

/// What is changed: its name, its file, and the texts that lead up to the number, one after another.
const CHANGES: [(&str, &str, &[&str]); 5] = [
    ("The Hound's damage", HOUND, &["\tDamage[Value<f32:"]),
    ("Every entity's sight", "data/prefabs/entities/base.rgs", &["\tSight[Value<f32:"]),
    ("A palette's fog", "data/catalogues/levels.rgs", &["\tFog[", "R<u8:"]),
    ("The Hound's shape", HOUND, &["\"Collider\"", "Radius<f32:"]),
    (
        "The chest's shape",
        "data/prefabs/world/chest.rgs",
        &["\"Box\"", "LocalScale[Value<vec3f32:"],
    ),
];

/// A copy of the project's data, which can be written to.
fn copy_data() -> PathBuf {
    let top = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reloading-bench");
    let _ = std::fs::remove_dir_all(&top);
    let files =
        Files::read_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../data").as_ref()).unwrap();
    for path in files.paths() {
        std::fs::create_dir_all(top.join(&path).parent().unwrap()).unwrap();
        std::fs::write(top.join(&path), files.get(&path).unwrap()).unwrap();
    }
    top
}

fn start(data: &Path, launch: &Launch) -> Headless {
    let mut game = Game::new(Files::read_folder(data).unwrap(), launch.clone());
    game.watch(data).unwrap();
    Headless::of(game).expect("the data has no faults")
}

/// Changes the last digit of the number, to another in each round.
fn changed(text: &str, leads: &[&str]) -> String {
    let start =
        leads.iter().fold(0, |at, lead| at + text[at..].find(lead).expect(lead) + lead.len());
    let last = start + text[start..].find(['>', ';']).unwrap() - 1;
    let digit = text.as_bytes()[last] - b'0';
    format!("{}{}{}", &text[..last], if digit == 1 { 2 } else { 1 }, &text[last + 1..])
}

/// From the write until the end of the update that has shown it, with the level built if need be.
fn save(game: &mut Headless, file: &Path, text: &str) -> Duration {
    game.session().tell("");
    game.step(Intents::default());
    let start = Instant::now();
    std::fs::write(file, text).unwrap();
    loop {
        game.step(Intents::default());
        let notice = game.session().screens.notices.text;
        let notice = game.ui()[notice].cast::<fyrox::gui::text::Text>().unwrap().text();
        if !notice.is_empty() {
            assert!(notice.starts_with("✓ Reloaded"), "{notice}");
            return start.elapsed();
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

fn main() {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let top = copy_data();
    let level = Launch { seed: Some(1), level: Some(10), ..Launch::default() };
    let showroom = Launch { seed: Some(1), scene: Some(HOUND.into()), ..Launch::default() };
    for (place, launch) in [("On level 10", level), ("In the showroom", showroom)] {
        let (mut starts, mut saves) = (Vec::new(), CHANGES.map(|_| Vec::new()));
        for _ in 0..ROUNDS {
            let begun = Instant::now();
            let mut game = start(&top.join("data"), &launch);
            starts.push(begun.elapsed());
            for ((_, file, leads), times) in CHANGES.iter().zip(&mut saves) {
                let text = changed(&std::fs::read_to_string(top.join(file)).unwrap(), leads);
                times.push(save(&mut game, &top.join(file), &text));
            }
        }
        let cold = median(starts);
        println!("{place}\n  A cold start: {cold:.0} ms");
        for ((name, ..), times) in CHANGES.iter().zip(saves) {
            let time = median(times);
            println!("  {name}: {time:.0} ms, {:.1} % of the start", time / cold * 100.0);
        }
    }
}
