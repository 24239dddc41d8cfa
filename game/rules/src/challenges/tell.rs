//! Maths that gives an entity away: a statement that may be false, or a line that one of a pack fits.

use super::asking::{asked, one_line};
use super::lesson::Lesson;
use super::marking::Marker;
use crate::seed::{Choose, Concern, Stream};
use maths::learning::{Asker, Learner};
use maths::question::{Key, Offer, Question, Topic, Verdict, FACT_WIDTH};

/// The most characters in a label of a line-up.
const LABEL: usize = 12;

/// The choices of a statement.
const VERDICTS: [&str; 2] = ["True", "False"];

#[derive(Clone, Debug)]
pub struct Tell {
    marker: Marker,
    text: String,
    offer: Offer,
    /// The true statement, where its own is false.
    truth: Option<String>,
}

impl Tell {
    /// The level's `index`th statement, such as `7 × 8 = 54`. A false one is so by a known slip,
    /// where there is one.
    pub fn statement(lesson: Lesson, index: u32, is_true: bool) -> Option<Self> {
        let mut rng = lesson.stream(Concern::Tells, 2 * index);
        let make = |marker: &Marker, rng: &mut Stream| match marker.topic == Topic::PACK {
            true => marker.find_question(lesson.learner, rng, teachers_statement),
            false => marker.find_fact(rng, statement),
        };
        let (marker, (fact, [truth, lie], slip)) =
            lesson.choose(Asker::Tell, |_| true, &mut rng, make)?;
        let text = if is_true { truth.clone() } else { lie };
        let right = VERDICTS[usize::from(!is_true)];
        let asked =
            marker.question(format!("True or false?\n{text}"), Key::choice(right), truth.clone());
        let slips = Vec::from_iter(slip.filter(|_| !is_true).map(|it| (it, VERDICTS[0].into())));
        let mark = |it: &str| if it == right { Verdict::Right } else { Verdict::Wrong(it.into()) };
        let labels = VERDICTS.map(|it| (it.to_owned(), mark(it))).into();
        let offer = Offer { question: Question { tier: fact.tier, slips, ..asked }, labels };
        Some(Self { marker, text, offer, truth: (!is_true).then_some(truth) })
    }

    /// The level's `index`th line, such as `3/4 of 20`, with `count` labels of which one fits it.
    pub fn line_up(lesson: Lesson, index: u32, count: usize) -> Option<Self> {
        let mut rng = lesson.stream(Concern::Tells, 2 * index + 1);
        let make = |marker: &Marker, rng: &mut Stream| {
            marker.find_line((count.max(2), LABEL), lesson.learner, rng)
        };
        let (marker, offer) = lesson.choose(Asker::Tell, |_| true, &mut rng, make)?;
        Some(Self { marker, text: asked(&offer.question.prompt), offer, truth: None })
    }

    /// The statement, or the line. It has at most 28 characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What a false statement should have said.
    pub fn truth(&self) -> Option<&str> {
        self.truth.as_deref()
    }

    /// A line-up's, of at most 12 characters.
    pub fn labels(&self) -> Vec<&str> {
        self.offer.labels.iter().map(|(label, _)| label.as_str()).collect()
    }

    /// The label that fits.
    pub fn real(&self) -> usize {
        self.offer.right()
    }

    /// Records what the player made of a statement, and says whether they were right.
    pub fn judge(&self, said_false: bool, seconds: f32, learner: &mut Learner) -> bool {
        self.pick(said_false.into(), seconds, learner)
    }

    /// Records the label that the player picked, and says whether it is the one.
    pub fn pick(&self, label: usize, seconds: f32, learner: &mut Learner) -> bool {
        let Some((_, verdict)) = self.offer.labels.get(label) else { return false };
        let slip = self.offer.slip(label).map(Into::into);
        self.marker
            .record(self.marker.answer(&self.offer.question, verdict, slip, seconds), learner);
        label == self.real()
    }
}

/// What is stated, the true and the false way to state it, and the slip behind the false one.
type Statement = (Question, [String; 2], Option<String>);

fn statement(fact: Question, rng: &mut Stream) -> Option<Statement> {
    let wrong = fact.falsehood(rng)?;
    let (texts, slip) = ([fact.key.value(), &wrong].map(|it| fact.stating(it)), fact.slip(&wrong));
    Some((fact.clone(), texts, slip.map(Into::into)))
}

/// The teacher's question, with one of its choices after it.
fn teachers_statement(question: Question, rng: &mut Stream) -> Option<Statement> {
    let right = question.key.text();
    let wrong = Vec::from_iter(question.key.choices().iter().filter(|&it| *it != right));
    let join = if question.prompt.ends_with(['?', ':', '=']) { "" } else { " →" };
    let texts =
        [&right, *rng.pick(&wrong)?].map(|it| one_line(&format!("{}{join} {it}", question.prompt)));
    texts.iter().all(|it| it.chars().count() <= FACT_WIDTH).then_some((question, texts, None))
}
