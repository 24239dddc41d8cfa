//! The questions that the teacher has chosen, and one as the page shows it.

use crate::sentence;
use maths::learning::{Course, Selection};
use maths::number::Currency;
use maths::question::{Question, Topic};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Questions {
    topics: Vec<Topic>,
    hardest: u32,
    currency: Currency,
    /// As [`crate::read`] gave it. It replaces the topics.
    pack: Option<String>,
}

impl Questions {
    pub fn programme(self) -> Result<Course, String> {
        // The font was asked when the teacher's file was read.
        let pack = self
            .pack
            .map(|pack| classroom::import::read(pack.as_bytes(), &|_| true, 0))
            .transpose();
        let selection = Selection::new(self.topics, self.hardest);
        let mut course = Course::new(selection, pack.map_err(sentence)?);
        course.currency = self.currency;
        Ok(course)
    }
}

#[derive(Serialize)]
pub struct Shown {
    prompt: String,
    choices: Vec<String>,
    answer: String,
    steps: Vec<String>,
    /// SVG.
    diagram: Option<String>,
}

impl From<Question> for Shown {
    fn from(Question { prompt, key, solution, diagram, .. }: Question) -> Self {
        Self {
            prompt,
            // A seal's step has its plates in its prompt, and only the right one in its key.
            choices: if key.choices().len() > 1 { key.choices().to_vec() } else { Vec::new() },
            answer: key.to_string(),
            steps: solution.lines().map(String::from).collect(),
            diagram: diagram.map(|diagram| diagram.svg()),
        }
    }
}
