//! Which column holds what: as the teacher says, or the header, or else in the usual order.

use super::headings::{heading, known_header, name, site, Heading};
use crate::import::formats::table::{Cell, Row, Table, MOST_COLUMNS};
use crate::import::say::{Role, Say};
use crate::import::text::cell::{is_answer, opposites, small};
use std::collections::BTreeMap;

/// How many cells show what a column is like.
const SAMPLE: usize = 40;

/// The roles that only one column can have, in their order where there is no header.
pub const USUAL: [Role; 4] = [Role::Question, Role::Answer, Role::Solution, Role::Level];

#[derive(Clone)]
pub struct Columns<'a> {
    pub table: &'a Table,
    pub header: Option<&'a Row>,
    /// What each heading says, and its label.
    pub headings: Vec<(Heading, Option<usize>)>,
    pub site: Option<&'static str>,
    pub roles: Vec<Role>,
    /// Whether the file or the teacher said what they hold.
    pub named: bool,
    /// Whether the first option's number is 0.
    pub from_zero: bool,
    /// The rows above the header, and those that are meant as questions.
    pub above: &'a [Row],
    pub rows: Vec<&'a Row>,
}

impl<'a> Columns<'a> {
    pub fn find(table: &'a Table, say: &Say) -> Self {
        let all = &table.rows;
        let known = known_header(table);
        let top = all.iter().position(|row| row.filled() > 1);
        let is_names = |&at: &usize| at + 1 < all.len() && all[at].cells.iter().all(is_name);
        let top = top.filter(|at| say.header.is_some() || is_names(at));
        let at = known.or(top).filter(|_| say.header != Some(false));
        let (header, below) = (at.map(|at| &all[at]), &all[at.map_or(0, |at| at + 1)..]);
        // Sheets that were joined repeat their header, and Quizizz explains its own in a row.
        let words = |row: &Row| row.texts().map(str::to_lowercase).collect::<String>();
        let repeated = header.map(words);
        let explains = |it: &str| it.contains("text of the question") && it.contains("(required)");
        let is_question = |words: String| !explains(&words) && Some(words) != repeated;
        let reach = |row: &Row| row.cells.iter().rposition(|cell| !cell.text.is_empty());
        let width = all.iter().filter_map(reach).max().map_or(0, |last| last + 1);
        let width = width.max(say.roles.len()).min(MOST_COLUMNS);
        // Two columns are the question and the answer in any language.
        let is_named = |it: &Row| known.is_some() || (it.filled() > 2 && say.header.is_none());
        let mut columns = Self {
            table,
            header,
            headings: (0..width).map(|at| heading(header.map_or("", |it| it.cell(at)))).collect(),
            site: header.and_then(site),
            roles: vec![Role::Unused; width],
            named: !say.roles.is_empty() || header.is_some_and(is_named),
            from_zero: false,
            above: &all[..at.unwrap_or(0)],
            rows: below.iter().filter(|it| is_question(words(it))).collect(),
        };
        if !say.roles.is_empty() {
            columns.roles.iter_mut().zip(&say.roles).for_each(|(role, said)| *role = *said);
        } else if columns.named {
            columns.read_header();
        } else {
            let start = (0..width).find(|&column| columns.is_filled(column)).unwrap_or(0);
            columns.roles.iter_mut().skip(start).zip(USUAL).for_each(|(role, is)| *role = is);
        }
        columns
    }

    fn read_header(&mut self) {
        use Heading::*;
        let count = |all: &[Heading]| self.headings.iter().filter(|it| all.contains(&it.0)).count();
        let keys = count(&[Answer, Number, Index]);
        let has_letter = |label| self.headings.contains(&(Letter, Some(label)));
        let role = |column: usize| match self.headings[column] {
            (Question, _) => Role::Question,
            (Answer, _) if keys > 1 && name(self.heading(column)) == "answers" => Role::Option,
            (Answer, _) => Role::Answer,
            (Number | Index, _) => Role::OptionNumber,
            (Choice, _) => Role::Option,
            (Letter, _) if has_letter(1) && has_letter(2) && count(&[Choice]) == 0 => Role::Option,
            (Letter, Some(1)) if keys == 0 => Role::Answer,
            (Wrong, _) => Role::WrongAnswer,
            (Solution, _) => Role::Solution,
            (Level, _) => Role::Level,
            _ => Role::Unused,
        };
        self.roles = (0..self.roles.len()).map(role).collect();
        // Beside a column with the usual name, one with another name is an extra. But "Question"
        // may head the questions' numbers.
        for role in USUAL {
            let rank = |at: usize| {
                let (name, usual) = (name(self.heading(at)), <&str>::from(role));
                let is_usual = name.trim_end_matches('s') == usual || name.contains("correct");
                (self.is_filled(at), role != Role::Question || !self.is_numbering(at), is_usual)
            };
            let best = self.all(role).map(rank).max();
            let extra: Vec<usize> = self.all(role).filter(|&it| Some(rank(it)) != best).collect();
            extra.into_iter().for_each(|column| self.roles[column] = Role::Unused);
        }
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = usize> + '_ {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    pub fn first(&self, role: Role) -> Option<usize> {
        self.all(role).next()
    }

    /// The column that gives the answer, in either way.
    pub fn key(&self) -> Option<usize> {
        self.first(Role::OptionNumber).or(self.first(Role::Answer))
    }

    pub fn heading(&self, column: usize) -> &'a str {
        self.header.map_or("", |header| header.cell(column))
    }

    /// The options' columns in the order of their headings' labels, which need not be that of the
    /// table. A label with no column gets one that is empty in every row.
    pub fn options(&self) -> Vec<usize> {
        let all: Vec<usize> = self.all(Role::Option).collect();
        let labelled = all.iter().filter_map(|&column| Some((self.headings[column].1?, column)));
        let labelled: BTreeMap<usize, usize> = labelled.collect();
        let first = usize::from(!labelled.contains_key(&0));
        let last = labelled.keys().last().filter(|_| labelled.len() == all.len());
        let column = |label| *labelled.get(&label).unwrap_or(&usize::MAX);
        last.map_or(all, |&last| (first..=last).map(column).collect())
    }

    /// The first filled cells of a column.
    pub fn sample(&self, column: usize) -> impl Iterator<Item = &'a str> + '_ {
        let cells = self.rows.iter().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty()).take(SAMPLE)
    }

    pub fn is_filled(&self, column: usize) -> bool {
        self.sample(column).next().is_some()
    }

    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let passing = self.sample(column).filter(|cell| test(cell)).count();
        passing > 0 && 2 * passing >= self.sample(column).count()
    }

    pub fn is_numbering(&self, column: usize) -> bool {
        self.mostly(column, |cell| {
            let label = cell.trim_start_matches(['Q', 'q', '#', ' ']);
            small(label.trim_end_matches([')', 'a', 'b', 'c', 'd'])).is_some()
        })
    }
}

/// Whether a cell could be a heading in a language that is not known here, and no question or
/// answer.
fn is_name(Cell { text, fault, .. }: &Cell) -> bool {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_words = stem.chars().all(|c| c.is_alphabetic() || " _-.:".contains(c) || c > '\u{2ff}');
    let is_short = is_words && text.split(' ').count() < 4 && !stem.contains(char::is_numeric);
    is_short && fault.is_none() && !is_answer(text) && opposites(text).is_none()
}
