//! The steps of a worked seal as questions, which is how a log and a teacher's table show them.

use crate::number::Value;
use crate::question::{Key, Question, Step, Topic};

impl Step {
    /// All that it shows of `topic`'s seal but the plates. Its question's prompt begins with this.
    pub fn asked(&self, topic: Topic) -> String {
        let goal = self.goal.as_deref().or(topic.seal.map(|maker| maker.goal)).unwrap_or_default();
        let picture = self.diagram.as_ref().map(|it| format!("{}\n", it.words()));
        format!("{goal}: {}\n{}", self.line, picture.unwrap_or_default())
    }

    /// A choice among its plates, whose wrong ones are the slips. The key is the plate that was
    /// `shot`, if that is valid, and else the first that is. A solved step asks nothing.
    pub fn question(&self, topic: Topic, tier: u32, shot: Option<usize>) -> Option<Question> {
        let shot = shot.and_then(|at| self.plates.get(at));
        let right = shot.into_iter().chain(&self.plates).find(|plate| plate.leads.is_ok())?;
        let labels = Vec::from_iter(self.plates.iter().map(|plate| plate.label.as_str()));
        let prompt = self.asked(topic) + &labels.join("   ");
        let slips = self.plates.iter().filter_map(|plate| {
            Some((plate.leads.as_ref().err()?.clone(), Value::from(plate.label.as_str())))
        });
        let asked = Question::new(topic, tier, prompt, Key::choice(&right.label), String::new());
        Some(Question { slips: slips.collect(), ..asked })
    }

    /// Its own question and those of every step that can follow, always in the same order.
    pub fn questions(&self, topic: Topic, tier: u32) -> Vec<Question> {
        let later = self.plates.iter().filter_map(|plate| plate.leads.as_ref().ok());
        let later = later.flat_map(|next| next.questions(topic, tier));
        self.question(topic, tier, None).into_iter().chain(later).collect()
    }
}
