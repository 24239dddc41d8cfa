//! Opening a stored document, and saving all that can be saved of one that has odd values.

use super::document::Document;
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use serde_json::Value;
use serde_path_to_error::Segment;

#[derive(Serialize, Deserialize)]
pub struct Envelope<T> {
    pub version: u64,
    #[serde(default)]
    pub data: T,
}

pub enum Unfit {
    Damaged,
    Newer,
}

/// The document, and where the values were that had to be left out.
pub fn decode<D: Document>(bytes: &[u8]) -> Result<(D, Vec<String>), Unfit> {
    let text = String::from_utf8_lossy(bytes);
    // Some text editors put a byte-order mark first.
    let (text, mut lost) = (text.trim_start_matches('\u{feff}'), Vec::new());
    let Envelope { version, data } = serde_json::from_str(text).or_else(|error| {
        lost.push("its end".into());
        serde_json::from_str(&sound_start(text, &error)).map_err(|_| Unfit::Damaged)
    })?;
    let version = u32::try_from(version).ok().filter(|&v| v <= D::VERSION).ok_or(Unfit::Newer)?;
    // Versions start at 1, so there is no step from 0.
    let data = (version.max(1)..D::VERSION).try_fold(data, |data, from| D::migrate(from, data));
    Ok((data.and_then(|data| repair(data, &mut lost)).ok_or(Unfit::Damaged)?, lost))
}

/// Leaves odd values out, one by one, and adds their places to those that are `lost`.
fn repair<T: DeserializeOwned>(mut data: Value, lost: &mut Vec<String>) -> Option<T> {
    tidy_numbers(&mut data);
    loop {
        let error = match serde_path_to_error::deserialize(&data) {
            Ok(sound) => return Some(sound),
            Err(error) => error,
        };
        leave_out(&mut data, &error.path().iter().collect::<Vec<_>>())?;
        // Something that cannot do without the last value goes too, and is the same loss.
        let place = error.path().to_string();
        if !lost.last().is_some_and(|last| last.starts_with(&place)) {
            lost.push(place);
        }
    }
}

/// The whole values of `text` that lie before its `error`, with their brackets closed.
fn sound_start(text: &str, error: &serde_json::Error) -> String {
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let end = lines.map(str::len).sum::<usize>() + error.column();
    let end = if error.is_eof() { text.len() } else { end.saturating_sub(1) };
    let (mut open, mut sound, mut quoted, mut escaped) =
        (Vec::new(), (0, Vec::new()), false, false);
    for (at, c) in text.char_indices().take_while(|&(at, _)| at < end) {
        match c {
            _ if std::mem::take(&mut escaped) => {}
            '\\' => escaped = true,
            '"' => quoted = !quoted,
            _ if quoted => {}
            '{' => open.push('}'),
            '[' => open.push(']'),
            '}' | ']' if open.pop().is_some() => sound = (at + 1, open.clone()),
            ',' => sound = (at, open.clone()),
            _ => {}
        }
    }
    text[..sound.0].chars().chain(sound.1.into_iter().rev()).collect()
}

/// 80.0 is as good as 80. What an `f32` would hold as infinity could never be written again, so
/// it becomes something that no field takes.
fn tidy_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(tidy_numbers),
        Value::Object(fields) => fields.values_mut().for_each(tidy_numbers),
        Value::Number(number) if number.is_f64() => match number.as_f64().unwrap_or_default() {
            huge if huge.abs() > f32::MAX.into() => *value = serde_json::json!([[null]]),
            whole if whole.fract() == 0.0 && whole.abs() < 1e15 => *value = (whole as i64).into(),
            _ => {}
        },
        _ => {}
    }
}

/// Removes the value at the end of `path`, or the last on the way to it that there is.
fn leave_out(value: &mut Value, path: &[&Segment]) -> Option<()> {
    let (first, rest) = path.split_first()?;
    match (value, first) {
        (Value::Object(fields), Segment::Map { key } | Segment::Enum { variant: key }) => {
            leave_out(fields.get_mut(key)?, rest).or_else(|| fields.remove(key).map(drop))
        }
        (Value::Array(items), &&Segment::Seq { index }) => {
            let item = items.get_mut(index)?;
            // A gap is tried first, which keeps the items after it in their slots.
            if leave_out(item, rest).is_none() && item.take().is_null() {
                items.remove(index);
            }
            Some(())
        }
        _ => None,
    }
}
