//! A program that is killed while it saves leaves the old save or the new.

use rand::Rng;
use rules::profile::{Folder, Profile};
use rules::progress::{Checkpoint, Saves};
use rules::seed::{stream, Concern};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// The test runs itself again as the process to be killed, with this variable naming the folder.
const VICTIM: &str = "BACKROOMS_TEST_SAVES";

fn latest(profile: &mut Profile) -> Checkpoint {
    let id = Saves::load(profile).0[0].id;
    Saves::open(profile, id).unwrap()
}

#[test]
fn two_hundred_kills_while_saving_never_lose_the_last_good_save() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        let mut profile = Profile::new(Folder(folder.into()));
        loop {
            let base = latest(&mut profile);
            Saves::save(
                &mut profile,
                Some(&base),
                &mut Checkpoint { level: base.level + 1, ..base.clone() },
            );
            println!("saved {}", base.level + 1);
        }
    }
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("kills");
    let _ = std::fs::remove_dir_all(&folder);
    let mut profile = Profile::new(Folder(folder.clone()));
    Saves::save(&mut profile, None, &mut Checkpoint { id: 1, level: 1, ..Checkpoint::default() });
    let (mut rng, mut mid_write) = (stream(1, 1, Concern::Effects), 0);
    for _ in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim.args(["two_hundred_kills", "--nocapture"]).env(VICTIM, &folder);
        let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.split("saved ").nth(1)?.parse::<u32>().ok());
        let first = saved.next().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(rng.gen_range(0..5000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        mid_write += u32::from(folder.join(".run-0-1.json.draft").exists());
        let (last, found) = (saved.last().unwrap_or(first), latest(&mut profile));
        assert_eq!(profile.take_notices(), [""; 0]);
        assert!((last..=last + 1).contains(&found.level));
    }
    println!("{mid_write} of 200 kills fell in the middle of a write");
    assert!(mid_write > 0);
}
