//! Which key works which control.
//!
//! Keys are bound by where they are, not by what is printed on them, so the defaults suit any
//! layout.

use super::Control;
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Characters of a key's name that are shown.
const LONGEST_NAME: usize = 10;

/// The controls that can be rebound: the id in the settings file and in layouts, and the first key.
pub const REBINDABLE: [(Control, &str, KeyCode); 11] = [
    (Control::Forward, "forward", KeyCode::KeyW),
    (Control::Backward, "backward", KeyCode::KeyS),
    (Control::Left, "left", KeyCode::KeyA),
    (Control::Right, "right", KeyCode::KeyD),
    (Control::Sprint, "sprint", KeyCode::ShiftLeft),
    (Control::Jump, "jump", KeyCode::Space),
    (Control::Fire, "fire", KeyCode::KeyF),
    (Control::Use, "use", KeyCode::KeyE),
    (Control::Drop, "drop", KeyCode::KeyQ),
    (Control::Map, "map", KeyCode::Tab),
    (Control::Creep, "creep", KeyCode::KeyC),
];

/// For a control whose first key is taken. There are as many as there are other controls.
const RESERVES: [KeyCode; REBINDABLE.len() - 1] = {
    use KeyCode::*;
    [KeyX, KeyZ, KeyG, KeyT, KeyH, KeyN, KeyM, KeyJ, KeyK, KeyL]
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub code: KeyCode,
    pub name: String,
}

impl Key {
    /// `typed` is what the player's layout makes of the key, if that is a character.
    pub fn new(code: KeyCode, typed: Option<&str>) -> Self {
        let place = format!("{code:?}");
        let printed = typed.filter(|typed| !place.starts_with("Numpad") && typed.trim() != "");
        let name = match (printed, code) {
            (Some(printed), _) if printed.chars().all(|c| c < '\u{250}') => printed.to_uppercase(),
            (_, KeyCode::ShiftLeft) => "Shift".into(),
            _ => place.replace("Key", "").replace("Arrow", "").replace("Numpad", "Num"),
        };
        Self { code, name }
    }
}

/// The bindings that differ from the first ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys(BTreeMap<String, Key>);

impl Keys {
    /// Stored settings may be older than a control, and have given its first key to another.
    fn key(&self, id: &str, first: KeyCode) -> Key {
        let is_free = |code: &KeyCode| self.0.values().all(|key| key.code != *code);
        let free = || std::iter::once(first).chain(RESERVES).find(is_free).unwrap_or(first);
        self.0.get(id).cloned().unwrap_or_else(|| Key::new(free(), None))
    }

    pub fn control(&self, code: KeyCode) -> Option<Control> {
        let bound = REBINDABLE.iter().find(|(_, id, first)| self.key(id, *first).code == code);
        fixed(code).or(bound.map(|&(control, ..)| control)).or(spare(code))
    }

    /// Empty for a control that cannot be rebound.
    pub fn name(&self, control: Control) -> String {
        let found = REBINDABLE.iter().find(|(own, ..)| *own == control);
        let name = found.map(|(_, id, first)| self.key(id, *first).name).unwrap_or_default();
        name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect()
    }

    /// A control that had the key gets this one's old key, so that none is left without.
    /// The error is a line for the player.
    pub fn bind(&mut self, control: Control, key: Key) -> Result<(), &'static str> {
        use KeyCode::*;
        if matches!(key.code, ControlLeft | ControlRight | SuperLeft | SuperRight | AltLeft) {
            return Err("With other keys, that one closes tabs and windows. Choose another.");
        }
        if fixed(key.code).is_some() {
            return Err("Enter, Esc and 1–9 keep their jobs. Choose another key.");
        }
        let Some(&(_, id, first)) = REBINDABLE.iter().find(|(own, ..)| *own == control) else {
            return Ok(());
        };
        let old = self.key(id, first);
        let rival = REBINDABLE.iter().find(|(_, id, first)| self.key(id, *first).code == key.code);
        self.0.extend(rival.map(|(_, id, _)| (id.to_string(), old)));
        self.0.insert(id.into(), key);
        Ok(())
    }
}

fn fixed(code: KeyCode) -> Option<Control> {
    use KeyCode::*;
    let slots = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    match code {
        Escape => Some(Control::Back),
        Enter | NumpadEnter => Some(Control::Confirm),
        _ => slots.iter().position(|&digit| digit == code).map(Control::Slot),
    }
}

/// What a key does unless the player has given it another job.
fn spare(code: KeyCode) -> Option<Control> {
    Some(match code {
        KeyCode::ArrowUp => Control::Forward,
        KeyCode::ArrowDown => Control::Backward,
        KeyCode::ArrowLeft => Control::Left,
        KeyCode::ArrowRight => Control::Right,
        KeyCode::ShiftRight => Control::Sprint,
        KeyCode::KeyR => Control::Restart,
        KeyCode::KeyV => Control::Overview,
        KeyCode::KeyB => Control::Debug,
        _ => return None,
    })
}
