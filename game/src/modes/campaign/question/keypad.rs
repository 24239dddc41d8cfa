//! The keys with which a finger or a gamepad types an answer.

use crate::base::prelude::*;
use crate::input::Press;
use crate::screens::{Binder, Buttons, Feel, Show, Widget};
use fyrox::gui::grid::{Grid, GridDimension};
use maths::number::Value;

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
    pub frame: Widget,
    keys: Buttons<Key>,
    signs: Vec<(Widget, &'static str)>,
    longest: usize,
}

impl Keypad {
    pub fn bind(binder: &mut Binder, with_signs: bool) -> Self {
        let (mut keys, frame) = (Buttons::default(), binder.any("Keypad"));
        keys.add(binder, "Unlock", Key::Unlock);
        keys.add_any(binder, "KeyMinus", Feel::Key, Key::Minus);
        keys.add_any(binder, "KeyErase", Feel::Key, Key::Erase);
        for digit in '0'..='9' {
            keys.add_any(binder, &format!("Key{digit}"), Feel::Key, Key::Digit(digit));
        }
        let add = |&(name, sign): &(&str, &'static str)| {
            (keys.add_any(binder, name, Feel::Key, Key::Sign(sign)), sign)
        };
        let signs = SIGNS.iter().filter(|_| with_signs).map(add).collect();
        Self { frame, keys, signs, longest: LONGEST[0] }
    }

    /// Gives the first release's keypad a row of signs, as copies of its minus key. False if a
    /// designer has made it something other than a grid.
    pub fn add_signs(binder: &mut Binder) -> bool {
        let Some(minus) = binder.optional("KeyMinus") else { return false };
        let (frame, ui) = (binder.ui[minus].parent(), &mut *binder.ui);
        let Ok(grid) = ui.try_get_of_type::<Grid>(frame) else { return false };
        let (row, columns) = (grid.rows.borrow().len(), grid.columns.borrow().len().max(1));
        let rows = std::iter::repeat_n(GridDimension::auto(), SIGNS.len().div_ceil(columns));
        grid.rows.borrow_mut().extend(rows);
        for (index, (name, sign)) in SIGNS.into_iter().enumerate() {
            let key = ui.copy_node(minus);
            ui.link_nodes(key, frame, false);
            ui[key].set_name(name).set_row(row + index / columns).set_column(index % columns);
            for text in ui.traverse_iter(key).filter_map(|(_, part)| part.cast::<Text>()) {
                text.formatted_text.borrow_mut().set_text(if sign == " " {
                    "␣"
                } else {
                    sign.trim()
                });
            }
        }
        true
    }

    /// Shows the signs for this kind of answer, or none for an integer. They are the same for
    /// every one number, so they give nothing away.
    pub fn offer(&mut self, ui: &UserInterface, answer: Option<&Value>) {
        let join = match answer {
            None | Some(Value::Choice(_)) => None,
            Some(Value::Ratio(_)) => Some(COLON),
            Some(Value::Pair(_) | Value::Set(_)) => Some(COMMA),
            Some(_) => Some(POWER),
        };
        for &(key, sign) in &self.signs {
            ui.show(key, join.is_some_and(|join| sign == join || !JOINS.contains(&sign)));
        }
        self.longest = LONGEST[usize::from(join.is_some())];
    }

    pub fn pressed(&self, press: &Press) -> Option<Key> {
        self.keys.pressed(press)
    }

    pub fn edit(&self, text: &mut String, key: Key) {
        let has_room = text.chars().count() < self.longest;
        let joins = JOINS.iter().filter(|_| self.longest > LONGEST[0]);
        let last = joins.filter_map(|join| Some((text.rfind(join)?, join.len()))).max();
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
