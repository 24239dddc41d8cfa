//! Joining the files of another profile to this one's. Nothing here is lost.

use crate::input::settings::Settings;
use crate::modes::{emoji_dash, key_hunt};
use maths::learning::Schedule;
use rules::profile::Profile;
use rules::progress::{FieldGuide, Pupil, Records, Saves};
use rules::race::{Rivals, Runner};

/// Each file comes with its name. The result is a line for the player.
pub(super) fn import(profile: &mut Profile, mut files: Vec<(String, Vec<u8>)>) -> String {
    let imports = [
        Saves::import,
        Pupil::import,
        Profile::import::<Settings>,
        Profile::import::<Records>,
        Profile::import::<FieldGuide>,
        Profile::import::<Schedule>,
        Profile::import::<Runner>,
        Profile::import::<Rivals>,
        Profile::import::<key_hunt::Record>,
        Profile::import::<emoji_dash::Record>,
    ];
    // The list of runs has their order.
    files.sort_by_key(|(name, _)| name != "runs.json");
    let refused = files.iter().filter(|(file, bytes)| {
        let name = file.strip_suffix(".json").unwrap_or_default();
        !imports.iter().any(|import| import(profile, name, bytes))
    });
    match &Vec::from_iter(refused.map(|(name, _)| name.as_str()))[..] {
        all if all.len() == files.len() => {
            "✗ Not loaded: that file holds no progress that this game can read.".into()
        }
        [] => "✓ That file's runs, records and settings have joined those that were here.".into(),
        some => format!("Loaded all but {}, which this game cannot read.", some.join(", ")),
    }
}
