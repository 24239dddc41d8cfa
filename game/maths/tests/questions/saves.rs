//! What goes into a save comes back, and a damaged save never panics.

use crate::player::Player;
use maths::learning::{Course, Learner, Quiz};
use serde_json::{from_value, json, to_value, Value};

fn played() -> Player {
    let mut player = Player::with_pack(&[("One", 1, 1), ("Two", 2, 3)], 30);
    player.answer(0, |_| false);
    let pack = player.course.pack.take();
    player.course.selection = "arithmetic,sine".parse().unwrap();
    for (lock, seconds) in [(1, f32::NAN), (2, f32::INFINITY), (3, -1.0)] {
        player.submit(lock, "123456", seconds);
    }
    player.course.pack = pack;
    player
}

fn save(player: &Player) -> Value {
    to_value((&player.learner, &player.course.selection, &player.course.pack)).unwrap()
}

fn load(save: Value) -> Option<Player> {
    let (learner, syllabus, pack) = from_value(save).ok()?;
    Some(Player { course: Course::new(syllabus, pack), learner, quiz: Quiz::new(1, 30) })
}

/// The JSON pointer of every value inside `value`.
fn places(value: &Value, at: String) -> Vec<String> {
    let inside = |key: &dyn ToString, inner| places(inner, format!("{at}/{}", key.to_string()));
    let mut found: Vec<String> = match value {
        Value::Array(list) => list.iter().enumerate().flat_map(|(i, v)| inside(&i, v)).collect(),
        Value::Object(map) => map.iter().flat_map(|(key, v)| inside(key, v)).collect(),
        _ => Vec::new(),
    };
    found.push(at);
    found
}

#[test]
fn a_save_comes_back_as_it_was() {
    let player = played();
    let loaded = load(serde_json::from_str(&save(&player).to_string()).unwrap()).unwrap();
    assert_eq!(loaded.learner, player.learner);
    assert_eq!(loaded.course.selection, player.course.selection);
    assert_eq!(loaded.course.pack, player.course.pack);
    assert_eq!(from_value::<Learner>(json!({})).unwrap(), Learner::default());
}

#[test]
fn a_damaged_save_is_refused_or_plays_on() {
    let sound = save(&played());
    let damage =
        json!([0, -1, u32::MAX, i64::MIN, i64::MAX, 1e300, "", "=é\n", null, true, [], {}]);
    let mut accepted = 0;
    for place in places(&sound, String::new()) {
        for value in damage.as_array().unwrap() {
            let mut damaged = sound.clone();
            *damaged.pointer_mut(&place).unwrap() = value.clone();
            let Some(mut player) = load(damaged) else { continue };
            accepted += 1;
            for lock in 0..8 {
                assert_eq!(player.course.sheet(1, lock, 2).len(), 2);
                player.answer(lock / 2, |_| lock % 2 == 1);
                player.course.pack.take_if(|_| lock == 3);
            }
            assert!(player.learner.scores().iter().all(|score| score.seconds.is_finite()));
            assert!(!maths::learning::report::csv(&player.learner).is_empty());
        }
    }
    assert!(accepted > 100, "{accepted}");
}
