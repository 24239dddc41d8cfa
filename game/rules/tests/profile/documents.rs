use rules::profile::{Document, Memory, Profile, Storage};
use serde::{Deserialize, Serialize};
use serde_json::{json, Value};

/// Version 1 was one time in seconds, and version 2 was one in milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Laps(Vec<u64>);

impl Document for Laps {
    const NAME: &'static str = "laps";
    const TITLE: &'static str = "laps";
    const VERSION: u32 = 3;

    fn migrate(from: u32, data: Value) -> Option<Value> {
        Some(if from == 1 { json!(data.as_u64()? * 1000) } else { json!([data]) })
    }
}

fn holding(version: u64, data: Value) -> Memory {
    let (mut files, file) =
        (Memory::default(), format!(r#"{{"version":{version},"data":{data}}}"#));
    files.write("laps.json", file.as_bytes()).unwrap();
    files
}

#[test]
fn each_older_version_is_migrated_and_saved_as_the_newest() {
    for (version, data) in [(1, json!(7)), (2, json!(7000)), (3, json!([7000]))] {
        let files = holding(version, data);
        Profile::new(files.clone()).update(|laps: &mut Laps| laps.0.push(1));
        assert_eq!(files.read("laps.json"), holding(3, json!([7000, 1])).read("laps.json"));
    }
}

#[test]
fn what_cannot_be_migrated_is_kept_aside() {
    let files = holding(1, json!("seven"));
    let before = files.read("laps.json");
    assert_eq!(Profile::new(files.clone()).load::<Laps>(), Laps::default());
    assert_eq!(files.read("laps.damaged-1.json"), before);
}

#[test]
fn a_newer_file_is_left_as_it_is_and_play_goes_on() {
    for version in [4, 1 << 32] {
        let files = holding(version, json!("seven"));
        let (before, mut profile) = (files.read("laps.json"), Profile::new(files.clone()));
        profile.update(|laps: &mut Laps| laps.0.push(1));
        assert_eq!((profile.load::<Laps>(), files.read("laps.json")), (Laps(vec![1]), before));
        assert!(profile.take_notices()[0].contains("newer version") && files.names().len() == 1);
    }
}

#[test]
fn a_wrapper_is_given_the_storage_and_takes_its_place() {
    let mut profile = Profile::new(holding(1, json!(7)));
    profile.wrap_storage(|old| {
        assert_eq!(old.read("laps.json"), holding(1, json!(7)).read("laps.json"));
        Box::new(holding(1, json!(8)))
    });
    assert_eq!(profile.load::<Laps>(), Laps(vec![8000]));
}
