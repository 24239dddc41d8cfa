//! The keys with which a finger or a gamepad types an answer.

use crate::base::prelude::*;
use crate::input::Press;
use crate::screens::{Binder, Buttons, Feel, Show, Widget};
use maths::number::{Form, Value};

/// Characters that the keypad can put in the field: for an integer, and for any other answer.
const LONGEST: [usize; 2] = [12, 40];

/// Each sign's key in the layout, and what it types.
const SIGNS: [(&str, &str); 6] = [
    ("KeyPoint", "."),
    ("KeyOver", "/"),
    ("KeySpace", " "),
    ("KeyPower", POWER),
    ("KeyColon", COLON),
    ("KeyComma", COMMA),
];
const POWER: &str = "×10^";
const COLON: &str = " : ";
const COMMA: &str = ", ";
/// A number begins after each of these.
const JOINS: [&str; 3] = [POWER, COLON, COMMA];

#[derive(Clone, Copy)]
pub(super) enum Key {
    Digit(char),
    Sign(&'static str),
    /// Changes the sign of the last number, whenever it is pressed.
    Minus,
    Erase,
    Unlock,
}

pub(super) struct Keypad {
    keys: Buttons<Key>,
    signs: Vec<(Widget, &'static str)>,
    longest: usize,
}

impl Keypad {
    pub fn bind(binder: &mut Binder) -> Self {
        let mut keys = Buttons::default();
        keys.add(binder, "Unlock", Key::Unlock);
        keys.add_any(binder, "KeyMinus", Feel::Key, Key::Minus);
        keys.add_any(binder, "KeyErase", Feel::Key, Key::Erase);
        for digit in '0'..='9' {
            keys.add_any(binder, &format!("Key{digit}"), Feel::Key, Key::Digit(digit));
        }
        let add = |&(name, sign): &(&str, &'static str)| {
            (keys.add_any(binder, name, Feel::Key, Key::Sign(sign)), sign)
        };
        let signs = SIGNS.iter().map(add).collect();
        Self { keys, signs, longest: LONGEST[0] }
    }

    /// Shows the signs for the form that is asked for. Where any will do they are the same for every
    /// number, so they give nothing away.
    pub fn offer(&mut self, ui: &UserInterface, key: &maths::question::Key) {
        let needed: &[&str] = match (key.value(), key.form()) {
            (Value::Ratio(_), _) => &[".", "/", " ", COLON],
            (Value::Pair(_) | Value::Set(_), _) => &[".", "/", " ", COMMA],
            (_, Form::Whole) => &[],
            (_, Form::Decimal | Form::Places(_)) => &["."],
            (_, Form::Improper) => &["/"],
            (_, Form::Simplest | Form::Fraction | Form::Mixed) => &["/", " "],
            (_, Form::Standard | Form::Figures(_)) => &[".", POWER],
            _ => &[".", "/", " ", POWER],
        };
        self.signs.iter().for_each(|(key, sign)| ui.show(*key, needed.contains(sign)));
        self.longest = LONGEST[usize::from(!needed.is_empty())];
    }

    pub fn pressed(&self, press: &Press) -> Option<Key> {
        self.keys.pressed(press)
    }

    pub fn edit(&self, text: &mut String, key: Key) {
        let has_room = text.chars().count() < self.longest;
        let last = JOINS.iter().filter_map(|join| Some((text.rfind(join)?, join.len()))).max();
        let (join, number) = last.map_or((0, 0), |(at, length)| (at, at + length));
        match key {
            Key::Digit(digit) if has_room => text.push(digit),
            Key::Sign(sign) if has_room => text.push_str(sign),
            Key::Minus if text[number..].starts_with(['−', '-']) => drop(text.remove(number)),
            Key::Minus => text.insert(number, '−'),
            Key::Erase if number == text.len() => text.truncate(join),
            Key::Erase => drop(text.pop()),
            _ => {}
        }
    }
}
