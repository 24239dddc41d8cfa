//! Homework, from the teacher's link to the class's table.

mod codes;
mod links;
mod marking;
mod pupil;
mod seals;

use classroom::homework::Homework;
use maths::learning::Course;

fn on_topics(topics: &str, goal: u32) -> Homework {
    Homework::new(Course::new(topics.parse().unwrap(), None), goal, 7).unwrap()
}

fn on_pack(file: &str, goal: u32) -> Homework {
    let pack = classroom::import::read(file.as_bytes(), &|_| true, 50).unwrap();
    Homework::new(Course::new(Default::default(), Some(pack)), goal, 7).unwrap()
}

fn code(homework: &Homework, name: &str, work: u32, right: u32, wrong: u32) -> String {
    homework.code(name, work, &pupil::does(homework, work, right, wrong), 600.0).unwrap()
}
