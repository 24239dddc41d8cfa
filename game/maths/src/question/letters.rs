//! Answers in letters: the form that a prompt asks for, their marking, and the keys that type them.

use super::key::{Key, Style};
use crate::number::algebra::{has_word, letters_in, quoted_in, Advice, Algebra, Kind, LINE_FORMS};
use crate::number::{Form, Value};

/// The most letters that an answer may have, and that a keypad offers.
const MOST_LETTERS: usize = 6;

/// The words that ask for each form. The first form that the key itself has is the one.
const ASKED: [(&[&str], Form); 8] = [
    (&LINE_FORMS, Form::Line),
    (&["subject", "rearrange", "in terms of", "solve for", "formula for"], Form::Subject),
    (&["solve"], Form::Solved),
    (&["factoris", "factoriz", "factor ", "factor:", "factored"], Form::Factorised),
    (&["single fraction", "one fraction"], Form::Fraction),
    (
        &["expand", "multiply out", "collect", "like terms", "out brackets", "the brackets"],
        Form::Expanded,
    ),
    (&["simplif", "simplest"], Form::Expanded),
    (&["simplif", "simplest", "lowest terms"], Form::Simplest),
];

/// Words that ask for letters in any form.
const ANY_FORM: [&str; 5] = ["expression", "nth term", "formula", "equation of", "equation for"];

impl Key {
    /// A topic's answer, which must be readable. Its slips may then be given as text.
    pub(crate) fn algebra(text: &str, form: Form) -> Self {
        let algebra = Algebra::read(text).expect("a topic writes algebra that can be read");
        Self::of(algebra, Style::Decimal).asking(form)
    }

    /// A teacher's answer, if it is algebra and not words, or a number with a unit.
    pub fn read_letters(text: &str) -> Result<Algebra, Advice> {
        let (number, unit) = text.trim().split_once(' ').unwrap_or_default();
        let is_amount = !number.contains(char::is_alphabetic)
            && number.ends_with(char::is_numeric)
            && unit.starts_with(char::is_alphabetic);
        if is_amount && !unit.contains(' ') || has_word(text) {
            return Err(Advice::Unreadable);
        }
        let algebra = Algebra::read(text)?;
        match algebra.letters() {
            [] | ['π'] => Err(Advice::Unreadable),
            letters if letters.len() > MOST_LETTERS => Err(Advice::TooLarge),
            _ => Algebra::read(algebra.text())?.equals(&algebra).map(|_| algebra),
        }
    }

    /// Whether `prompt` leaves no doubt that this key is meant as algebra. `12N` might be a force,
    /// and `B` the name of an option.
    pub fn is_algebra_for(&self, prompt: &str) -> bool {
        let lower = prompt.to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        let (algebra, is_number_too) = match (&self.value, &self.in_letters) {
            (Value::Algebra(algebra), _) => (algebra, false),
            (_, Some(algebra)) => (algebra, true),
            _ => return false,
        };
        let mut given = letters_in(prompt);
        given.push('π');
        given.extend(says(&["term", "sequence"]).then_some('n'));
        let is_given = algebra.letters().iter().all(|letter| given.contains(letter));
        let asks = ASKED.iter().any(|(words, form)| *form != Form::Solved && says(words));
        match algebra.kind() {
            // `y = 4` is a line only where one is asked for. Elsewhere it is the number 4.
            Kind::Equation if is_number_too && algebra.letters().len() == 1 => {
                let is_axis = matches!(algebra.letters(), ['x' | 'y']);
                is_axis
                    && says(&["the equation of", "an equation of"])
                    && !says(&["value", "solve", "when"])
            }
            _ if is_number_too => {
                is_given && (asks || says(&ANY_FORM[..1])) && !says(&["value", "when"])
            }
            Kind::Equation | Kind::Inequality => true,
            Kind::Expression => {
                let has_sign =
                    |text: &str| text.contains(['+', '−', '×', '÷', '=', '(', '²', '³', '^']);
                let is_small = !algebra.letters().iter().any(char::is_ascii_uppercase);
                let is_sum =
                    has_sign(algebra.text()) || is_small && has_sign(&prompt.replace(" - ", "−"));
                is_given && (asks || says(&ANY_FORM) || is_sum)
            }
        }
    }

    /// With the form that a teacher's `prompt` asks for. If its words name none, but it holds the
    /// answer in another form, the key's own form is what is asked.
    pub(super) fn in_form_for(key: &Algebra, prompt: &str) -> Self {
        let lower = prompt.to_lowercase();
        let named = ASKED.iter().filter(|(words, _)| words.iter().any(|it| lower.contains(it)));
        let quoted = quoted_in(prompt);
        let start = quoted.iter().find(|it| {
            it.equals(key) == Ok(true) || it.kind() == Kind::Equation && key.implies(it) == Ok(true)
        });
        let rewritten =
            [Form::Subject, Form::Solved, Form::Expanded, Form::Factorised, Form::Simplest]
                .into_iter()
                .filter(|&form| start.is_some_and(|start| check_form(start, key, form).is_err()));
        let suits = |form: &Form| match key.kind() {
            Kind::Expression => !matches!(form, Form::Line | Form::Subject | Form::Solved),
            Kind::Equation => key.subject().is_some() && *form != Form::Solved,
            Kind::Inequality => key.subject().is_some() && *form == Form::Solved,
        };
        let mut forms = named.map(|(_, form)| *form).chain(rewritten).filter(suits);
        let form = forms.find(|&form| check_form(key, key, form).is_ok());
        Self::of(key.clone(), Style::Decimal).asking(form.unwrap_or_default())
    }

    /// What `text` is read as, unless it gets a hint.
    pub(super) fn in_form(
        &self,
        key: &Algebra,
        text: &str,
        prompt: &str,
    ) -> Result<Algebra, Advice> {
        let given = Algebra::typed(text, &letters(key, prompt), key.kind() == Kind::Expression)?;
        let subject = key.subject();
        if given.kind() != key.kind() {
            return Err(match (key.kind(), subject) {
                (Kind::Expression, _) => Advice::Expression,
                (Kind::Inequality, _) => Advice::Inequality,
                (_, Some(letter)) if self.form != Form::Any => Advice::Unnamed(letter),
                _ => Advice::Equation,
            });
        } else if given.has_two_signs() && !key.has_two_signs() {
            return Err(Advice::OneSign);
        }
        let is_copied = || {
            !given.is_written_as(key) && quoted_in(prompt).iter().any(|it| it.is_written_as(&given))
        };
        if key.equals(&given)? {
            check_form(&given, key, self.form)?;
            return if is_copied() { Err(Advice::Copied) } else { Ok(given) };
        } else if key.has_two_signs() && !given.has_two_signs() && key.includes(&given)? {
            return Err(Advice::BothSigns);
        }
        // On the way to the answer, `x² = y` and `x² < 9` are not wrong.
        let may_be_a_step = |letter: &char| match key.kind() {
            _ if given.has_subject(*letter) => false,
            Kind::Inequality => !given.is_linear(),
            _ => key.implies(&given).unwrap_or(true),
        };
        match subject.filter(may_be_a_step) {
            Some(letter) => Err(Advice::Subject(letter)),
            None => Ok(given),
        }
    }

    /// How an answer in letters is to be given, to show where it will be written.
    pub fn instruction(&self) -> Option<String> {
        let Value::Algebra(key) = &self.value else { return None };
        Some(match (self.form, key.kind(), key.subject()) {
            (Form::Line, ..) => "Answer as y = mx + c".into(),
            (Form::Expanded, Kind::Expression, _) => "Simplify, with no brackets".into(),
            (Form::Factorised, Kind::Expression, _) => "Answer as a product".into(),
            (_, Kind::Expression, _) => "Answer as an expression".into(),
            (_, Kind::Inequality, _) => "Answer as an inequality".into(),
            (Form::Any, ..) | (.., None) => "Answer as an equation".into(),
            (.., Some(letter)) => format!("Answer as {letter} = …"),
        })
    }

    /// The letters and signs that a keypad needs beside its digits and its minus. Each kind of
    /// answer always has the usual ones, so they give little away.
    pub(super) fn symbols(&self, key: &Algebra, prompt: &str) -> Vec<String> {
        let usual = match (key.kind(), self.form) {
            (Kind::Expression, _) => "+()²^/.",
            (Kind::Equation, Form::Subject) => "=+()²√/",
            (Kind::Equation, _) => "=+()/.",
            (Kind::Inequality, _) => "<≤>≥+/.",
        };
        let text = key.text().replace(['⁰', '¹', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻'], "^");
        let text = text.replace("²²", "^");
        let signs = "=<≤>≥+()²^√/.±×".chars().filter(|&c| usual.contains(c) || text.contains(c));
        let mut letters = letters(key, prompt);
        while letters.len() > MOST_LETTERS {
            let Some(spare) = letters.iter().rposition(|it| !key.letters().contains(it)) else {
                break;
            };
            letters.remove(spare);
        }
        let words = [" or ", " and "].into_iter().filter(|word| text.contains(word));
        letters.into_iter().chain(signs).map(String::from).chain(words.map(String::from)).collect()
    }
}

/// The question's own letters, in the order of the alphabet.
fn letters(key: &Algebra, prompt: &str) -> Vec<char> {
    let mut letters = [key.letters(), &letters_in(prompt)].concat();
    let is_line = key.kind() == Kind::Equation && key.letters().iter().all(|it| "xy".contains(*it));
    if is_line {
        // The P of "through P" is no number.
        letters.retain(|letter| !letter.is_ascii_uppercase());
        letters.extend(['x', 'y']);
    }
    letters.sort_by_key(|letter| (letter.to_ascii_lowercase(), *letter));
    letters.dedup();
    letters
}

/// Whether `given`, which is equal to `key`, is in this `form`.
fn check_form(given: &Algebra, key: &Algebra, form: Form) -> Result<(), Advice> {
    let subject = key.subject().filter(|_| form != Form::Any);
    match (form, subject.filter(|&letter| !given.has_subject(letter))) {
        (Form::Line, _) if !given.has_subject('y') => Err(Advice::Line),
        (Form::Line, _) => given.check_expanded().map_err(|_| Advice::Line),
        (_, Some(letter)) => Err(Advice::Subject(letter)),
        (Form::Solved, _) => given.check_simplest().map_err(|_| Advice::Term),
        (Form::Expanded, _) => given.check_expanded(),
        (Form::Factorised, _) => given.check_factorised(key),
        (Form::Simplest, _) => given.check_simplest(),
        (Form::Fraction, _) => given.check_one_fraction(),
        _ => Ok(()),
    }
}
