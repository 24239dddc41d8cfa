//! Maths that an entity or a door wears, solved by shooting the plates round it.
//!
//! A worked seal takes a plate for each step. A plain one is a question, and takes its answer.

use super::asking::one_line;
use super::lesson::Lesson;
use super::marking::{Marker, Move, MISSES};
use crate::seed::{Concern, Stream};
use maths::diagram::Diagram;
use maths::learning::deck::{self, Met};
use maths::learning::{Answer, Asker, Learner};
use maths::question::{Offer, Plate, Question, Step, Verdict, PLATES};

#[derive(Clone, Debug)]
pub struct Seal {
    marker: Marker,
    rng: Stream,
    step: Step,
    /// What a plain one asks.
    offer: Option<Offer>,
    misses: u32,
    /// How long the log was when it was made, until a plate is shot.
    untouched_since: Option<usize>,
}

impl Lesson<'_> {
    pub fn has_seals(self) -> bool {
        Seal::new(self, 0).is_some()
    }
}

impl Seal {
    /// The most characters in a plain seal's question, in a label, and in why a plate is wrong.
    pub const LONGEST_PROMPT: usize = 140;
    pub const LONGEST_LABEL: usize = 24;
    pub const LONGEST_REASON: usize = 100;

    /// The level's `index`th seal. Make it when its wearer is first met, to suit the learner then.
    pub fn new(lesson: Lesson, index: u32) -> Option<Self> {
        let mut rng = lesson.stream(Concern::Seals, index);
        let deal = |marker: &Marker, rng: &mut Stream| deal(marker, lesson.learner, rng);
        // The first that a player meets is the plainest, if the course has it.
        let is_first = lesson.level <= 1 && index == 0;
        let (marker, (step, offer)) = match lesson.arithmetic(Asker::Seal).filter(|_| is_first) {
            Some(marker) => deal(&marker, &mut rng).map(|dealt| (marker, dealt))?,
            None => lesson.choose(Asker::Seal, |_| true, &mut rng, deal)?,
        };
        let untouched_since = Some(lesson.learner.answers().len());
        Some(Self { marker, rng, step, offer, misses: 0, untouched_since })
    }

    /// What to do, in at most 30 characters. A plain seal's question says that itself.
    pub fn goal(&self) -> &str {
        let usual = self.marker.topic.seal.map(|maker| maker.goal);
        self.step.goal.as_deref().or(usual).unwrap_or_default()
    }

    /// The maths as it stands, or the question. Once solved, it is the result.
    pub fn line(&self) -> &str {
        &self.step.line
    }

    pub fn diagram(&self) -> Option<&Diagram> {
        self.step.diagram.as_ref()
    }

    /// Up to four labels, which change with the line. A solved seal has none.
    pub fn plates(&self) -> Vec<&str> {
        self.step.plates.iter().map(|plate| plate.label.as_str()).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.step.plates.is_empty()
    }

    pub fn has_missed(&self) -> bool {
        self.misses > 0
    }

    /// In a homework, two seals that wait at one time may have been dealt the same question. This is
    /// true of the second, once the first has been answered.
    pub fn is_stale(&self, learner: &Learner) -> bool {
        let since = self.untouched_since.filter(|_| self.marker.is_homework());
        let later = since.and_then(|since| learner.answers().get(since..)).unwrap_or_default();
        later.iter().any(|answer| match &self.offer {
            Some(offer) => answer.is_to(&offer.question),
            None => answer.prompt.starts_with(&self.step.asked(self.marker.topic)),
        })
    }

    /// The plates that are valid now: one or two, until it is solved.
    pub fn right_plates(&self) -> Vec<usize> {
        (0..self.step.plates.len()).filter(|&i| self.step.plates[i].leads.is_ok()).collect()
    }

    /// Applies a plate, chosen after `seconds` of thought. A second wrong one brings a new line.
    /// On a plain seal the first does, as its answer has been told.
    pub fn shoot(&mut self, plate: usize, seconds: f32, learner: &mut Learner) -> Move {
        let Some(leads) = self.step.plates.get(plate).map(|plate| plate.leads.clone()) else {
            return Move::Nothing;
        };
        self.untouched_since = None;
        let is_last = leads.as_ref().is_ok_and(|next| next.plates.is_empty());
        self.marker.record_move(self.answer(plate, seconds), is_last, learner);
        match leads {
            Ok(next) => {
                self.step = next;
                if is_last {
                    Move::Solved
                } else {
                    Move::Right
                }
            }
            Err(why) => {
                self.misses += 1;
                if self.offer.is_some() || self.misses.is_multiple_of(MISSES) {
                    if let Some(dealt) = deal(&self.marker, learner, &mut self.rng) {
                        (self.step, self.offer) = dealt;
                    }
                }
                Move::Wrong(why)
            }
        }
    }

    fn answer(&self, plate: usize, seconds: f32) -> Option<Answer> {
        if let Some(offer) = &self.offer {
            let slip = offer.slip(plate).map(Into::into);
            return self.marker.answer(&offer.question, &offer.labels[plate].1, slip, seconds);
        }
        let Plate { label, leads } = &self.step.plates[plate];
        let verdict = match leads {
            Ok(_) => Verdict::Right,
            Err(_) => Verdict::Wrong(label.as_str().into()),
        };
        let question = self.step.question(self.marker.topic, self.marker.tier, Some(plate))?;
        self.marker.answer(&question, &verdict, leads.as_ref().err().cloned(), seconds)
    }
}

fn deal(marker: &Marker, learner: &Learner, rng: &mut Stream) -> Option<(Step, Option<Offer>)> {
    let Marker { topic, tier, course, .. } = marker;
    if let Some(maker) = topic.seal {
        let Some(number) = course.deck else {
            return Some(((maker.make)(*tier, rng).priced(course.currency), None));
        };
        let seals = (0..deck::SIZE).filter_map(|place| deck::seal(number, *topic, *tier, place));
        let met = |step: &Step| {
            let asked = step.asked(*topic);
            let turn = learner.answers().iter().rposition(|it| it.prompt.starts_with(&asked));
            turn.map_or(Met::Never, Met::Answered)
        };
        return Some((deck::deal(seals.map(|it| it.priced(course.currency)), met)?, None));
    }
    let offer = marker.find_question(learner, rng, |question: Question, rng| {
        let prompt = &question.prompt;
        let fits = prompt.chars().count() <= Seal::LONGEST_PROMPT && prompt.lines().count() <= 4;
        Offer::new(Some(question).filter(|_| fits)?, PLATES, Seal::LONGEST_LABEL, rng)
    })?;
    Some((plain(&offer), Some(offer)))
}

fn plain(offer: &Offer) -> Step {
    let Question { prompt, key, diagram, .. } = &offer.question;
    let told = format!("The answer was {}.", one_line(&key.to_string()).trim_end_matches('.'));
    let plate = |(at, (label, verdict)): (usize, &(String, Verdict))| {
        let why = offer.slip(at).map(|slip| format!("{slip} {told}"));
        let why = why.filter(|it| it.chars().count() <= Seal::LONGEST_REASON);
        let leads = match verdict {
            Verdict::Right => Ok(Step::solved(key.to_string())),
            _ => Err(why.unwrap_or_else(|| told.clone())),
        };
        Plate { label: label.clone(), leads }
    };
    let plates = offer.labels.iter().enumerate().map(plate).collect();
    Step { goal: None, line: prompt.clone(), diagram: diagram.clone(), plates }
}
