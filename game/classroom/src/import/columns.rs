//! Which column holds what. Where that is open, the teacher is asked.

use super::answers::is_answer;
use super::error::{quoted, Fault, PackError};
use super::headings::{heading, is_header, is_usual, option_place, Heading, Maker};
use super::letters;
use super::numbers::small;
use super::options::{self, Evidence};
use super::reading::{Doubt, Role, Say};
use super::table::{Row, Table};
use std::collections::BTreeMap;

/// The most columns that can have a use, and the most answers to a doubt about them.
const MOST_COLUMNS: usize = 64;
const MOST_OFFERS: usize = 6;

pub struct Columns<'a> {
    pub header: Option<&'a Row>,
    pub maker: Option<Maker>,
    pub roles: Vec<Role>,
    /// Whether the file or the teacher said what they hold.
    pub named: bool,
    /// The rows above the header, and those that are meant as questions.
    pub above: &'a [Row],
    pub rows: Vec<&'a Row>,
    pub doubt: Option<Doubt>,
    pub note: Option<String>,
}

impl<'a> Columns<'a> {
    pub fn find(table: &'a Table, say: &Say) -> Result<Self, PackError> {
        let all = &table.rows;
        let found = all.iter().position(is_header);
        let at = match say.header {
            None => found,
            Some(true) => found.or_else(|| all.iter().position(|row| filled(row) > 1)),
            Some(false) => None,
        };
        let header = at.map(|at| &all[at]);
        // Sheets that were joined repeat their header, and Quizizz explains its own in a row.
        let is_question = |row: &&Row| {
            let same = |a: &str, b: &str| a.to_lowercase() == b.to_lowercase();
            let repeats = |header: &Row| {
                filled(header) == filled(row)
                    && row.texts().zip(header.texts()).all(|(a, b)| same(a, b))
            };
            !header.is_some_and(repeats)
                && !row
                    .texts()
                    .any(|it| it.starts_with("Text of the question") && it.ends_with("(required)"))
        };
        let rows: Vec<&Row> = all[at.map_or(0, |at| at + 1)..].iter().filter(is_question).collect();
        let reach = |row: &Row| row.cells.iter().rposition(|cell| !cell.text.is_empty());
        let width = all.iter().filter_map(reach).max().map_or(0, |last| last + 1);
        let mut columns = Self {
            header,
            maker: header.and_then(Maker::of),
            roles: vec![Role::Unused; width.min(MOST_COLUMNS)],
            named: true,
            above: &all[..at.unwrap_or(0)],
            rows,
            doubt: None,
            note: None,
        };
        if !say.roles.is_empty() {
            columns.roles.iter_mut().zip(&say.roles).for_each(|(role, said)| *role = *said);
            columns.check(say);
        } else if let Some(header) = header.filter(|header| is_header(header)) {
            columns.read_header(header, say)?;
        } else {
            columns.by_place(say);
        }
        Ok(columns)
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = usize> + '_ {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    pub fn first(&self, role: Role) -> Option<usize> {
        self.all(role).next()
    }

    /// The options' columns in the order of their headings' numbers, which need not be that of the
    /// table. A number with no column gets one that is empty in every row.
    pub fn options(&self) -> Vec<usize> {
        let all: Vec<usize> = self.all(Role::Option).collect();
        let place = |&column: &usize| Some((option_place(self.header?.cell(column))?, column));
        let placed: BTreeMap<usize, usize> = all.iter().filter_map(place).collect();
        match placed.last_key_value().filter(|_| placed.len() == all.len()) {
            Some((&last, _)) => {
                (0..=last).map(|at| *placed.get(&at).unwrap_or(&usize::MAX)).collect()
            }
            None => all,
        }
    }

    /// The column with this heading, which has no role of its own.
    pub fn headed(&self, wanted: Heading) -> Option<usize> {
        self.header?.texts().position(|cell| heading(cell) == wanted)
    }

    fn read_header(&mut self, header: &Row, say: &Say) -> Result<(), PackError> {
        let headings: Vec<Heading> = header.texts().map(heading).collect();
        let lettered = ['a', 'b'].iter().all(|&it| headings.contains(&Heading::Letter(it)))
            && !headings.contains(&Heading::Option);
        let unanswered = !headings.contains(&Heading::Answer);
        for (role, heading) in self.roles.iter_mut().zip(&headings) {
            *role = match heading {
                Heading::Question => Role::Question,
                Heading::Answer => Role::Answer,
                Heading::OptionNumber if unanswered => Role::OptionNumber,
                Heading::Option => Role::Option,
                Heading::Letter(_) if lettered => Role::Option,
                Heading::Letter('a') if unanswered => Role::Answer,
                Heading::Wrong => Role::WrongAnswer,
                Heading::Solution => Role::Solution,
                Heading::Level => Role::Level,
                _ => Role::Unused,
            };
        }
        for role in [Role::Question, Role::Answer, Role::Solution, Role::Level] {
            let all: Vec<usize> = self.all(role).collect();
            // "Question" may head the questions' numbers, beside their text.
            let numbering = |column| role == Role::Question && self.is_numbering(column);
            let rank = |column| (!numbering(column), is_usual(header.cell(column)));
            let best = all.iter().map(|&column| rank(column)).max();
            let extra: Vec<usize> = all.into_iter().filter(|&it| Some(rank(it)) != best).collect();
            extra.into_iter().for_each(|column| self.roles[column] = Role::Unused);
        }
        self.check(say);
        if self.doubt.is_none() {
            self.check_numbering(say);
        }
        if let Some(answer) = self.first(Role::Answer).filter(|_| self.doubt.is_none()) {
            self.weigh_options(answer, lettered, say)?;
        }
        Ok(())
    }

    /// Decides whether `answer` holds the answers themselves, or says which option is right.
    fn weigh_options(&mut self, answer: usize, lettered: bool, say: &Say) -> Result<(), PackError> {
        let options = self.options();
        if options.is_empty() {
            return Ok(());
        }
        let column = letters(answer);
        let mut numbered = self.roles.clone();
        numbered[answer] = Role::OptionNumber;
        let mut beside = self.roles.clone();
        let instead = if lettered { Role::Unused } else { Role::WrongAnswer };
        self.all(Role::Option).for_each(|option| beside[option] = instead);
        match options::weigh(&self.rows, answer, &options) {
            Evidence::FromZero(row) => return Err(Fault::CountedFromZero.at(row)),
            Evidence::Answers => {}
            _ if self.maker.is_some_and(|maker| maker != Maker::Gimkit) => self.roles = numbered,
            Evidence::Numbers => {
                self.roles = numbered;
                self.note = Some(format!("Column {column} says which option is right."));
            }
            Evidence::Apart => self.roles = beside,
            Evidence::Unclear { among } => {
                let message = format!(
                    "Column {column} may hold the answers themselves, or the numbers of the right \
                     options. Which is it? If they are numbers, head it \"correct option\"."
                );
                let itself = if among { self.roles.clone() } else { beside };
                let offers = [("The answers themselves", itself), ("Option numbers", numbered)];
                self.ask(message, offers.map(|(label, roles)| (label.into(), roles)).into(), say);
            }
        }
        Ok(())
    }

    /// With no header, the columns come in their usual order, from the first that has anything.
    fn by_place(&mut self, say: &Say) {
        self.named = false;
        let start = (0..self.roles.len()).find(|&column| self.cells(column).next().is_some());
        let usual = [Role::Question, Role::Answer, Role::Solution, Role::Level];
        self.roles.iter_mut().skip(start.unwrap_or(0)).zip(usual).for_each(|(role, is)| *role = is);
        self.check_numbering(say);
    }

    /// Asks if a column is missing, or there are two of one kind.
    fn check(&mut self, say: &Say) {
        let answers = [Role::Answer, Role::OptionNumber];
        let kinds: [&[Role]; 4] = [&[Role::Question], &answers, &[Role::Solution], &[Role::Level]];
        for (kind, name) in kinds.into_iter().zip(["question", "answer", "solution", "level"]) {
            let all: Vec<usize> = kind.iter().flat_map(|&role| self.all(role)).collect();
            let spare = |&column: &usize| {
                matches!(self.roles[column], Role::Unused | Role::Solution)
                    && self.cells(column).next().is_some()
            };
            let (problem, candidates) = match all.len() {
                0 if matches!(kind[0], Role::Question | Role::Answer) => (
                    format!("no column called {name}"),
                    (0..self.roles.len()).filter(spare).collect(),
                ),
                0 | 1 => continue,
                _ => (format!("two {name} columns"), all.clone()),
            };
            let message = match self.header.filter(|_| say.roles.is_empty()) {
                Some(header) => format!("Row {}: the header has {problem}.", header.number),
                None => format!("One column must hold the {name}s, and only one."),
            };
            let offers = candidates.into_iter().map(|column: usize| {
                let mut roles = self.roles.clone();
                all.iter().filter(|&&it| it != column).for_each(|&it| roles[it] = Role::Unused);
                roles[column] = if all.is_empty() { kind[0] } else { roles[column] };
                (format!("The {name}s are in {}", self.describe(column)), roles)
            });
            return self.ask(message, offers.collect(), say);
        }
    }

    /// Asks if the questions are bare numbers, while another column reads like questions.
    fn check_numbering(&mut self, say: &Say) {
        let Some(question) = self.first(Role::Question) else { return };
        let wordy = |&column: &usize| {
            (!self.named || self.roles[column] == Role::Unused)
                && self.mostly(column, |cell| cell.len() > 2 && !is_answer(cell))
        };
        let bare = self.is_numbering(question)
            || (!self.named && self.mostly(question, is_answer) && wordy(&(question + 1)));
        let Some(text) = (0..self.roles.len()).filter(|_| bare).find(wordy) else { return };
        let mut roles = self.roles.clone();
        if self.named {
            roles[question] = Role::Unused;
        } else {
            roles.fill(Role::Unused);
            let mut later = text + 1..roles.len();
            let answer = later.clone().find(|&column| self.mostly(column, is_answer));
            let answer =
                answer.or_else(|| later.find(|&it| self.cells(it).take(40).any(is_answer)));
            roles[answer.unwrap_or(question)] = Role::Answer;
        }
        roles[text] = Role::Question;
        let message = format!(
            "Column {} has only numbers, and column {} reads like the questions. Which is it? A \
             header row can say: question, answer.",
            letters(question),
            letters(text)
        );
        let offer =
            |column, roles| (format!("The questions are in {}", self.describe(column)), roles);
        self.ask(message, vec![offer(text, roles), offer(question, self.roles.clone())], say);
    }

    fn ask(&mut self, message: String, offers: Vec<(String, Vec<Role>)>, say: &Say) {
        let offer = |(label, roles)| (label, Say { roles, ..say.clone() });
        self.doubt = Some(Doubt::new(message, offers.into_iter().take(MOST_OFFERS).map(offer)));
    }

    /// The filled cells of a column.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> + '_ {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let (sample, count) = (self.cells(column).take(40), self.cells(column).take(40).count());
        count > 0 && 2 * sample.filter(|cell| test(cell)).count() >= count
    }

    fn is_numbering(&self, column: usize) -> bool {
        self.mostly(column, |cell| {
            let label = cell.trim_start_matches(['Q', 'q', '#', ' ']);
            small(label.trim_end_matches([')', 'a', 'b', 'c', 'd'])).is_some()
        })
    }

    fn describe(&self, column: usize) -> String {
        format!("column {}: {}", letters(column), quoted(self.cells(column).next().unwrap_or("")))
    }
}

fn filled(row: &Row) -> usize {
    row.texts().filter(|cell| !cell.is_empty()).count()
}
