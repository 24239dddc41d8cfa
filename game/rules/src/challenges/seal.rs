//! A line of maths that an entity wears, solved by shooting the plates round it.

use super::lesson::Lesson;
use super::marking::{Marker, Move, MISSES};
use crate::seed::{Concern, Stream};
use maths::learning::{Asker, Learner};
use maths::question::{SealMaker, Step, Topic, Verdict};

#[derive(Clone, Debug)]
pub struct Seal {
    marker: Marker,
    rng: Stream,
    step: Step,
    misses: u32,
}

impl Seal {
    /// The level's `index`th seal. Make it when its wearer is first met, to suit the learner then.
    pub fn new(lesson: Lesson, index: u32) -> Self {
        let mut rng = lesson.stream(Concern::Seals, index);
        // The first that a player meets is the plainest, if the course has it.
        let mut marker = lesson.choose(Asker::Seal, |topic| topic.seal.is_some(), &mut rng);
        if lesson.level <= 1 && index == 0 && lesson.course.selection.includes(Topic::default()) {
            marker = lesson.choose(Asker::Seal, |_| false, &mut rng);
        }
        Self { step: (maker(&marker).make)(marker.tier, &mut rng), marker, rng, misses: 0 }
    }

    /// What to do, in at most 24 characters.
    pub fn goal(&self) -> &'static str {
        maker(&self.marker).goal
    }

    /// At most 16 characters. Once solved, it is the result.
    pub fn line(&self) -> &str {
        &self.step.line
    }

    /// Labels of at most 5 characters, which change with the line. A solved seal has none.
    pub fn plates(&self) -> Vec<&str> {
        self.step.plates.iter().map(|plate| plate.label.as_str()).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.step.plates.is_empty()
    }

    /// The plates that are valid now: one or two, until it is solved.
    pub fn right_plates(&self) -> Vec<usize> {
        (0..self.step.plates.len()).filter(|&i| self.step.plates[i].leads.is_ok()).collect()
    }

    /// Applies a plate, chosen after `seconds` of thought. A second wrong one brings a new line.
    pub fn shoot(&mut self, plate: usize, seconds: f32, learner: &mut Learner) -> Move {
        let Some(leads) = self.step.plates.get(plate).map(|plate| plate.leads.clone()) else {
            return Move::Nothing;
        };
        let right = if leads.is_ok() { plate } else { self.right_plates()[0] };
        let asked = format!("{}: {}", self.goal(), self.line());
        let question = self.marker.choice(&asked, &self.plates(), right);
        let verdict = match leads {
            Ok(_) => Verdict::Right,
            Err(_) => Verdict::Wrong(self.plates()[plate].into()),
        };
        self.marker.record(&question, &verdict, leads.as_ref().err().cloned(), seconds, learner);
        match leads {
            Ok(next) => {
                self.step = next;
                if self.is_solved() {
                    Move::Solved
                } else {
                    Move::Right
                }
            }
            Err(why) => {
                self.misses += 1;
                if self.misses.is_multiple_of(MISSES) {
                    self.step = (maker(&self.marker).make)(self.marker.tier, &mut self.rng);
                }
                Move::Wrong(why)
            }
        }
    }
}

fn maker(marker: &Marker) -> SealMaker {
    marker.topic.seal.expect("a topic is chosen for its seal, and arithmetic has one")
}
