//! What can be stored, and how two windows' changes to it are joined.

use serde::{de::DeserializeOwned, Serialize};
use serde_json::{json, Value};

/// Something that is stored whole.
pub trait Document: Serialize + DeserializeOwned + Default + Clone {
    /// Its file is this with `.json`. Where there are many of a kind, their names begin with it.
    const NAME: &'static str;
    /// What the player calls it: "your …".
    const TITLE: &'static str;
    const VERSION: u32;

    /// Takes the data of version `from` to the next. An older file goes through every step as it
    /// loads, and `None` has it kept aside as damaged.
    fn migrate(from: u32, data: Value) -> Option<Value> {
        let _ = from;
        Some(data)
    }

    /// Joins what two windows have each made of `base`. Where both changed a value, ours holds.
    fn merge(base: &Self, ours: Self, theirs: Self) -> Self {
        let merged = merge_values(&json!(base), json!(ours), json!(theirs));
        serde_json::from_value(merged).unwrap_or(ours)
    }
}

fn merge_values(base: &Value, ours: Value, theirs: Value) -> Value {
    match (ours, theirs) {
        (ours, theirs) if ours == *base => theirs,
        (Value::Object(ours), Value::Object(mut theirs)) => {
            theirs.retain(|name, _| ours.contains_key(name) || base.get(name).is_none());
            for (name, own) in ours {
                let merged = match theirs.remove(&name) {
                    Some(other) => merge_values(&base[&name], own, other),
                    None if base.get(&name) == Some(&own) => continue,
                    None => own,
                };
                theirs.insert(name, merged);
            }
            theirs.into()
        }
        (ours, _) => ours,
    }
}
