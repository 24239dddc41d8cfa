//! The topics beyond the nine categories, and answers that are not integers.

mod algebra;
mod answering;
mod choosing;
mod hints;
mod pointing;
mod showing;

use crate::learning::pack;
use crate::rig::Rig;
use backrooms::world::play::Lock;
use maths::learning::{Course, Selection};
use maths::question::Question;
use rules::player::reach::Kind;

pub const CHOICES: &str = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2,\
    Incorrect Answer 3,Incorrect Answer 4,Incorrect Answer 5\n";

/// Opens a chest's dialog on the one question of a teacher's file.
pub fn ask(rig: &mut Rig, file: &str) -> (Lock, Question) {
    rig.session().open_pack(pack(file));
    let lock = rig.approach(Kind::Chest);
    rig.press_use();
    let question = rig.play().question(lock).clone();
    assert_eq!(question.topic.id, "pack", "{}", rig.text("Notice"));
    (lock, question)
}

fn only(rig: &mut Rig, topics: &str, hardest: u32) {
    let selection = Selection::new(Selection::read_topics(topics).unwrap(), hardest);
    rig.play().course = Course::new(selection, None);
}

/// Where the right choice is, from 0.
fn right_place(question: &Question) -> usize {
    question.key.choices().iter().position(|choice| *choice == question.key.text()).unwrap()
}
