//! The keys with which a finger or a gamepad types an answer.

use crate::base::prelude::*;
use crate::input::Press;
use crate::screens::{Binder, Buttons, Feel, Show, Widget};
use maths::number::{algebra, Form, Value};
use maths::question::Question;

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

/// The letters and signs of algebra fill columns to the right of the digits.
const DIGIT_COLUMNS: usize = 3;
const ROWS: usize = 4;
const MOST_SYMBOLS: usize = 5 * ROWS;
/// The width that a column would like, and what the margins of its keys take of it.
const COLUMN: f32 = 48.0;
const MARGINS: f32 = 3.0;

#[derive(Clone, Copy)]
pub(super) enum Key {
    Digit(char),
    Sign(&'static str),
    /// One of the question's letters and signs, by its place.
    Symbol(usize),
    /// Changes the sign of the last number, whenever it is pressed. In algebra it is typed.
    Minus,
    Erase,
    Unlock,
}

pub(super) struct Keypad {
    keys: Buttons<Key>,
    signs: Vec<(Widget, &'static str)>,
    /// Each key for algebra, and its label.
    symbol_keys: Vec<[Widget; 2]>,
    symbols: Vec<String>,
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
        let symbol_keys = binder.list("Symbol", MOST_SYMBOLS, |binder, number| {
            let name = format!("Symbol{number}");
            let key = keys.add_any(binder, &name, Feel::Key, Key::Symbol(number - 1));
            [key, binder.text(&format!("SymbolLabel{number}"))]
        });
        Self { keys, signs, symbol_keys, symbols: Vec::new(), longest: LONGEST[0] }
    }

    /// Shows the signs for the form that is asked for. Where any will do they are the same for every
    /// number, so they give nothing away.
    pub fn offer(&mut self, ui: &UserInterface, question: &Question) {
        let needed: &[&str] = match (question.key.value(), question.key.form()) {
            (Value::Algebra(_), _) => &[],
            (Value::Ratio(_), _) => &[".", "/", " ", COLON],
            (Value::Pair(_) | Value::Set(_), _) => &[".", "/", " ", COMMA],
            (_, Form::Whole | Form::Bearing) => &[],
            (_, Form::Decimal | Form::Places(_)) => &["."],
            (_, Form::Improper) => &["/"],
            (_, Form::Simplest | Form::Fraction | Form::Mixed) => &["/", " "],
            (_, Form::Standard | Form::Figures(_)) => &[".", POWER],
            _ => &[".", "/", " ", POWER],
        };
        self.signs.iter().for_each(|(key, sign)| ui.show(*key, needed.contains(sign)));
        self.longest = LONGEST[usize::from(!needed.is_empty())];
        self.symbols = question.symbols();
        self.symbols.truncate(MOST_SYMBOLS);
        for (place, &[key, label]) in self.symbol_keys.iter().enumerate() {
            ui.show(key, place < self.symbols.len());
            let Some(symbol) = self.symbols.get(place) else { continue };
            ui.send(key, WidgetMessage::Row(place % ROWS));
            ui.send(key, WidgetMessage::Column(DIGIT_COLUMNS + place / ROWS));
            ui.write(
                label,
                match symbol.trim() {
                    "²" => "□²",
                    "^" => "□ⁿ",
                    symbol => symbol,
                },
            );
        }
    }

    fn columns(&self) -> f32 {
        (DIGIT_COLUMNS + self.symbols.len().div_ceil(ROWS)) as f32
    }

    /// The width that it would like.
    pub fn width(&self) -> f32 {
        self.columns() * COLUMN
    }

    /// Makes the keys for algebra as wide as the digits are, within `width`.
    pub fn arrange(&self, ui: &UserInterface, width: f32) {
        let each = (width / self.columns()).floor() - MARGINS;
        self.symbol_keys.iter().for_each(|&[key, _]| ui.set_width(key, each));
    }

    pub fn pressed(&self, press: &Press) -> Option<Key> {
        self.keys.pressed(press)
    }

    pub fn edit(&self, text: &mut String, key: Key) {
        if !self.symbols.is_empty() {
            return self.edit_algebra(text, key);
        }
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

    fn edit_algebra(&self, text: &mut String, key: Key) {
        match key {
            Key::Erase => {
                let word = self.symbols.iter().find_map(|it| text.strip_suffix(it.as_str()));
                match word.map(str::len) {
                    Some(length) => text.truncate(length),
                    None => drop(text.pop()),
                }
            }
            _ if text.chars().count() >= algebra::LONGEST => {}
            Key::Digit(digit) => text.push(digit),
            Key::Minus => text.push('−'),
            Key::Symbol(place) => text.extend(self.symbols.get(place).map(String::as_str)),
            Key::Sign(_) | Key::Unlock => {}
        }
    }
}
