//! From the rows of a table to drafts.

use super::answers::is_answer;
use super::columns::Columns;
use super::draft::{Draft, Drafts};
use super::error::Fault;
use super::headings::Heading;
use super::markup::Unshown;
use super::numbers::small;
use super::options::{by_number, by_value, listed, wrong};
use super::reading::Role;
use super::table::{Kind, Row};
use super::wording::mentions;

/// What is the same for every row of a table, beside its columns' roles.
struct Extras {
    separator: Option<u8>,
    options: Vec<usize>,
    /// The columns of a question's kind, and of a link to its picture.
    kind: Option<usize>,
    picture: Option<usize>,
}

impl Columns<'_> {
    pub fn drafts(&self, separator: Option<u8>) -> Drafts {
        let asks = |row: &&Row| {
            let (question, answer) = (self.cell(row, Role::Question), self.cell(row, Role::Answer));
            !question.is_empty() && !question.ends_with(':') && is_answer(answer)
        };
        let above = self.above.iter().filter(asks).map(|row| (row.number, Err(Fault::AboveHeader)));
        let extras = Extras {
            separator,
            options: self.options(),
            kind: self.headed(Heading::Kind),
            picture: self.headed(Heading::Picture),
        };
        let rows = self.rows.iter().filter(|row| row.fault.is_some() || !self.is_spare(row));
        above.chain(rows.map(|row| (row.number, self.draft(row, &extras)))).collect()
    }

    fn cell<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.first(role).map_or("", |column| row.cell(column))
    }

    fn parts<'r>(
        &self,
        row: &'r Row,
        role: Role,
        part: &'static str,
    ) -> Result<Vec<&'r str>, Fault> {
        self.all(role).map(|column| row.part(column, part)).collect()
    }

    /// A row that was numbered, or given a level or a time limit, and never filled in.
    fn is_spare(&self, row: &Row) -> bool {
        let used = |column: &usize| !matches!(self.roles[*column], Role::Unused | Role::Level);
        self.named
            && (0..self.roles.len()).filter(used).all(|column| row.cell(column).is_empty())
            && (self.maker.is_some() || row.texts().all(|cell| cell.is_empty() || is_answer(cell)))
    }

    fn draft(&self, row: &Row, extras: &Extras) -> Result<Draft, Fault> {
        let separator = extras.separator;
        self.check_cells(row, separator)?;
        if extras.picture.is_some_and(|column| !row.cell(column).is_empty()) {
            return Err(Fault::Unshown { part: "question", what: Unshown::Picture });
        }
        let question = self.parts(row, Role::Question, "question")?.concat();
        let mut draft = self.answer(row, &question, extras)?;
        draft.solution = self.parts(row, Role::Solution, "solution")?.concat();
        draft.level = self.cell(row, Role::Level).into();
        // It may be a level or an option in the wrong column, or the end of 1,000 with no quotes.
        let digits = draft.solution.starts_with(|c: char| c.is_ascii_digit());
        let stray = is_answer(&draft.solution)
            && by_value(&draft.answer, std::slice::from_ref(&draft.solution)).is_none()
            && (!self.named
                || (separator == Some(b',') && digits && !draft.solution.contains('/')));
        if stray {
            return Err(Fault::BareSolution(draft.solution));
        }
        Ok(draft)
    }

    /// Whether the row has the cells that it should.
    fn check_cells(&self, row: &Row, separator: Option<u8>) -> Result<(), Fault> {
        let width = match self.header {
            _ if !self.named => self.first(Role::Question).unwrap_or(0) + 4,
            // A workbook's cells cannot have slipped, and notes beside its table do no harm.
            Some(header) if separator.is_some() && self.maker.is_none() => header.cells.len(),
            _ => usize::MAX,
        };
        match &row.fault {
            Some(fault) => Err(fault.clone()),
            None if row.texts().skip(width).all(str::is_empty) => Ok(()),
            None => Err(Fault::ExtraCells { named: self.named }),
        }
    }

    fn answer(&self, row: &Row, question: &str, extras: &Extras) -> Result<Draft, Fault> {
        let kind = extras.kind.map_or("", |column| row.cell(column));
        let unmarked =
            mentions(kind, &["open", "poll", "draw", "essay", "match", "reorder", "slide"]);
        if unmarked && self.cell(row, Role::Answer).is_empty() {
            return Err(Fault::Unaskable(kind.into()));
        }
        let options = extras.options.iter().map(|&column| row.part(column, "option"));
        let mut options = listed(options.collect::<Result<_, _>>()?);
        let count = options.iter().filter(|option| !option.is_empty()).count();
        if let Some(column) = self.first(Role::OptionNumber) {
            let cell = row.part(column, "answer")?;
            // Blooket and Quizizz give what may be typed in the options' columns.
            let typing = row.texts().any(|cell| cell.eq_ignore_ascii_case("typing"));
            if typing || mentions(kind, &["fill"]) || (count == 1 && small(cell).unwrap_or(1) == 1)
            {
                return Draft::accepting(question, options);
            }
            return match by_number(cell, &options) {
                Some(right) if right.len() > 1 && mentions(kind, &["check"]) => {
                    Err(Fault::SeveralRight)
                }
                Some(right) => Draft::among(question, options, &right),
                None if cell.is_empty() => Err(Fault::NoAnswer),
                None => Err(Fault::NoSuchOption(cell.into())),
            };
        }
        let answer = self.parts(row, Role::Answer, "answer")?.concat();
        let wrong = wrong(self.parts(row, Role::WrongAnswer, "wrong answer")?);
        let right = if answer.is_empty() {
            None
        } else if count > 1 {
            Some(by_value(&answer, &options).ok_or_else(|| Fault::NotAnOption(answer.clone()))?)
        } else {
            options = vec![answer.clone()];
            wrong.iter().any(|option| !option.is_empty()).then_some(0)
        };
        let stored = self.first(Role::Answer).and_then(|column| row.cells.get(column));
        let exact = stored.is_some_and(|cell| cell.kind == Kind::Number);
        match right {
            Some(right) => Draft::among(question, [options, wrong].concat(), &[right]),
            None => Ok(Draft { exact, ..Draft::typed(question, &answer) }),
        }
    }
}
