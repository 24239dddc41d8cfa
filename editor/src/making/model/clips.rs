//! Guesses from their names which of a model's clips is which.

use backrooms::world::art::clip_names;
use backrooms::world::prelude::*;

/// A field of a script, and the words that animators use for it, the likeliest first.
pub type Role = (&'static str, &'static [&'static str]);

pub const ENTITY: [Role; 8] = [
    ("Stand", &["stand", "idle", "rest", "breath", "hover"]),
    ("Walk", &["walk", "crawl", "move", "fly", "swim", "shamble"]),
    ("Run", &["run", "sprint", "chase", "gallop", "charge"]),
    ("Warn", &["warn", "wind", "roar", "scream", "growl", "aim"]),
    ("Strike", &["strike", "attack", "bite", "punch", "slash", "swipe", "shoot", "kick"]),
    ("Hit", &["hit", "hurt", "flinch", "damage", "pain"]),
    ("Die", &["die", "death", "dying", "dead"]),
    ("Appear", &["appear", "spawn", "emerge", "rise"]),
];

pub const ITEM: [Role; 3] = [
    ("Idle", &["idle", "hold", "rest"]),
    ("Raise", &["raise", "draw", "equip"]),
    ("Fire", &["fire", "firing", "shoot", "shot", "attack", "throw", "use"]),
];

/// "Armature|ZombieWalk_02" has armature, zombie and walk.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The clip for each role, or an empty name. If nothing matches, the first clip has the role
/// `spare`: a model with no clip named would play them all at once.
fn assign<const N: usize>(clips: &[String], roles: [Role; N], spare: usize) -> [String; N] {
    let mut chosen = roles.map(|(_, known)| {
        let best = |known: &&str| {
            let matches = |clip: &&String| words(clip).iter().any(|it| it.starts_with(known));
            clips.iter().filter(matches).min_by_key(|clip| clip.len())
        };
        known.iter().find_map(best).cloned().unwrap_or_default()
    });
    if let Some(first) = clips.first().filter(|_| chosen.iter().all(String::is_empty)) {
        chosen[spare] = first.clone();
    }
    chosen
}

/// Also gives a line that says what was matched.
pub fn matched<const N: usize>(
    graph: &Graph,
    model: Handle<Node>,
    roles: [Role; N],
    spare: usize,
) -> ([String; N], String) {
    let clips = clip_names(graph, model);
    let chosen = assign(&clips, roles, spare);
    let found = roles.iter().zip(&chosen).filter(|(_, clip)| !clip.is_empty());
    let found = found.map(|((role, _), clip)| match role == clip {
        true => clip.clone(),
        false => format!("{role} is {clip}"),
    });
    let left = clips.iter().filter(|clip| !chosen.contains(clip)).cloned();
    let line = match (Vec::from_iter(found).join(", "), Vec::from_iter(left).join(", ")) {
        (found, _) if found.is_empty() => "It has no clips.".into(),
        (found, left) if left.is_empty() => format!("Clips: {found}."),
        (found, left) => format!("Clips: {found}. Not used: {left}."),
    };
    (chosen, line)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assigned(clips: &str) -> String {
        assign(&Vec::from_iter(clips.split(',').map(String::from)), ENTITY, 1).join(",")
    }

    #[test]
    fn clips_are_matched_by_the_words_in_their_names() {
        assert_eq!(
            assigned(
                "Rig|Death,Rig|Idle_2,Rig|Idle,ZombieWalking,RUN,HitReact,attack01,White,Soldier"
            ),
            "Rig|Idle,ZombieWalking,RUN,,attack01,HitReact,Rig|Death,"
        );
        assert_eq!(assigned("ArmatureAction,Other"), ",ArmatureAction,,,,,,");
    }
}
