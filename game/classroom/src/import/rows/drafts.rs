//! From the rows of a table to drafts.

use super::columns::Columns;
use super::headings::Heading;
use super::options::{by_number, by_value, listed, wrong};
use crate::import::error::{quoted, Fault};
use crate::import::formats::draft::{
    no_such_option, unaskable, Draft, Drafts, NO_ANSWER, SEVERAL_RIGHT,
};
use crate::import::formats::table::Row;
use crate::import::say::Role;
use crate::import::text::cell::{is_answer, mentions, small};
use crate::import::text::notation::PICTURE;

const TOO_WIDE: &str = "it has more cells than the header. Put quotes round a cell with a comma.";
const NO_HEADER: &str = "it has more than four cells. Add a header row that names the columns.";
const TITLE: &str =
    "the answer is missing. If this is a title, head the columns: question, answer.";
const ABOVE: &str = "this looks like a question, but it is above the header. Move or delete it.";

impl Columns<'_> {
    pub fn drafts(&self) -> Drafts {
        let asks = |row: &&Row| {
            let (question, answer) = (self.cell(row, Role::Question), self.cell(row, Role::Answer));
            !question.is_empty() && !question.ends_with(':') && is_answer(answer)
        };
        let above = self.above.iter().filter(asks).map(|row| (row.number, Err(ABOVE.into())));
        let rows = self.rows.iter().filter(|row| row.fault.is_some() || !self.is_spare(row));
        let options = self.options();
        above.chain(rows.map(|row| (row.number, self.draft(row, &options)))).collect()
    }

    fn cell<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.first(role).map_or("", |column| row.cell(column))
    }

    /// The first filled cell under a heading that gives no role.
    fn aside<'r>(&self, row: &'r Row, heading: Heading) -> &'r str {
        let headed = self.all(Role::Unused).filter(|&column| self.headings[column].0 == heading);
        headed.map(|column| row.cell(column)).find(|cell| !cell.is_empty()).unwrap_or("")
    }

    fn parts<'r>(&self, row: &'r Row, role: Role) -> Result<Vec<&'r str>, Fault> {
        self.all(role).map(|column| row.part(column, &role.label().to_lowercase())).collect()
    }

    /// A row that was numbered, or given a level or a time limit, and never filled in.
    fn is_spare(&self, row: &Row) -> bool {
        let used = |column: &usize| !matches!(self.roles[*column], Role::Unused | Role::Level);
        self.named
            && (0..self.roles.len()).filter(used).all(|column| row.cell(column).is_empty())
            && (self.site.is_some() || row.texts().all(|cell| cell.is_empty() || is_answer(cell)))
    }

    fn draft(&self, row: &Row, options: &[usize]) -> Result<Draft, Fault> {
        row.fault.clone().map_or(Ok(()), Err)?;
        let used = self.roles.iter().rposition(|&it| it != Role::Unused).map_or(0, |last| last + 1);
        let overflows = |width: usize| row.texts().skip(width.max(used)).any(|it| !it.is_empty());
        // A workbook's cells cannot have slipped, and notes beside its table do no harm.
        let header = self.header.filter(|_| self.table.separator.is_some() && self.site.is_none());
        if !self.named && overflows(0) {
            return Err(NO_HEADER.into());
        } else if header.is_some_and(|header| overflows(header.cells.len())) {
            return Err(TOO_WIDE.into());
        } else if !self.named && row.filled() == 1 && row.number == self.table.rows[0].number {
            return Err(TITLE.into());
        } else if self.aside(row, Heading::Picture).contains(['.', '/']) {
            return Err(format!("the question {PICTURE}"));
        }
        let options: Result<Vec<&str>, _> =
            options.iter().map(|&it| row.part(it, "option")).collect();
        let draft = Draft {
            solution: self.parts(row, Role::Solution)?.concat(),
            level: self.cell(row, Role::Level).into(),
            margins: vec![self.aside(row, Heading::Margin).into()],
            ..self.answer(row, &self.parts(row, Role::Question)?.concat(), listed(&options?)?)?
        };
        // It may be a level or an option in the wrong column, or the end of 1,000 with no quotes.
        let Draft { answer, solution, .. } = &draft;
        let digits = solution.starts_with(|c: char| c.is_ascii_digit()) && !solution.contains('/');
        let may_have_slipped = !self.named || (self.table.separator == Some(b',') && digits);
        let repeats = by_value(answer, std::slice::from_ref(solution)).is_some();
        if may_have_slipped && is_answer(solution) && !repeats {
            let advice = "A level goes in a column headed level, and an answer needs no comma.";
            return Err(format!("the solution is just {}. {advice}", quoted(solution)));
        }
        Ok(draft)
    }

    fn answer(&self, row: &Row, question: &str, options: Vec<String>) -> Result<Draft, Fault> {
        let kind = self.aside(row, Heading::Kind);
        let unmarked = mentions(kind, "open poll draw essay match reorder slide");
        let answer = self.parts(row, Role::Answer)?.concat();
        if unmarked && answer.is_empty() {
            return Err(unaskable(&quoted(kind)));
        }
        let count = options.iter().filter(|option| !option.is_empty()).count();
        if let Some(column) = self.first(Role::OptionNumber) {
            let cell = row.part(column, "answer")?;
            // Blooket and Quizizz give what may be typed in the options' columns.
            let typing = row.texts().any(|cell| cell.eq_ignore_ascii_case("typing"));
            if typing || mentions(kind, "fill") || (count == 1 && small(cell).unwrap_or(1) == 1) {
                return Draft::accepting(question, options);
            }
            // Blooket and Kahoot take any one of several right options.
            let any_one = matches!(self.site, Some("Blooket" | "Kahoot"));
            return match by_number(cell, &options, self.from_zero) {
                Some(right) if right.len() > 1 && !any_one => Err(SEVERAL_RIGHT.into()),
                Some(right) => Draft::among(question, options, &right),
                None => Err(no_such_option(cell)),
            };
        }
        let wrong = wrong(&self.parts(row, Role::WrongAnswer)?, &answer)?;
        if answer.is_empty() {
            Err(NO_ANSWER.into())
        } else if let Some(right) = by_value(&answer, &options).filter(|_| count > 1) {
            Draft::among(question, [options, wrong].concat(), &[right])
        } else if count > 0 && by_value(&answer, &options).is_none() {
            Err(format!("the answer {} is none of the options.", quoted(&answer)))
        } else if wrong.iter().any(|option| !option.is_empty()) {
            let draft = Draft::among(question, [vec![answer], wrong].concat(), &[0])?;
            Ok(Draft { answer_first: true, ..draft })
        } else {
            let stored = self.first(Role::Answer).and_then(|column| row.cells.get(column));
            let exact = stored.is_some_and(|cell| cell.exact);
            let others = listed(&[self.aside(row, Heading::Also)])?;
            Ok(Draft { exact, others, ..Draft::typed(question, &answer) })
        }
    }
}
