//! Tells a file's format from what is in it, and reads it.

use super::columns::Columns;
use super::draft::{Checker, Drafts};
use super::error::{quoted, Fault, PackError};
use super::numbers::Numbers;
use super::reading::{Doubt, FaultyRow, ReadColumn, ReadQuestion, Reading, Role, Say};
use super::table::{Source, Table};
use super::wording::{may_have_lost_a_sign, Pen};
use super::workbook::{self, Sheet};
use super::{anki, canonical, encoding, letters, moodle, Pack, DEEPEST_LEVEL};

/// How many cells of a column are shown, and how many characters of each.
const SAMPLES: usize = 3;
const SAMPLE_CHARACTERS: usize = 60;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    say: &'a Say,
    pen: Pen<'a>,
    last_level: u32,
}

impl<'a> Reader<'a> {
    pub fn new(say: &'a Say, can_draw: &'a dyn Fn(char) -> bool, last_level: u32) -> Self {
        let pen = Pen { can_draw, literal: false };
        Self { say, pen, last_level: last_level.max(DEEPEST_LEVEL) }
    }

    /// A workbook, or text.
    pub fn any(self, bytes: &[u8]) -> Result<Reading, PackError> {
        if bytes.len() > Reading::LARGEST {
            return Err(Fault::HugeFile.into());
        }
        let Some(sheets) = workbook::read(bytes)? else { return self.text(bytes) };
        let reading = self.workbook(&sheets)?;
        // It must fit in a link and a save, like any other.
        if canonical::write(&reading.entries).len() > Pack::LARGEST {
            return Err(Fault::TooLarge.into());
        }
        Ok(reading)
    }

    /// Anything but a workbook, so that the game's download can do without their code.
    pub fn text(self, bytes: &[u8]) -> Result<Reading, PackError> {
        let (text, note) = encoding::decode(bytes)?;
        let mut reading = if let Some(table) = canonical::read(&text) {
            let say = Say { roles: self.roles_or(canonical::roles()), ..self.say.clone() };
            Reader { say: &say, pen: Pen { literal: true, ..self.pen }, ..self }.table(&table)?
        } else if let Some(notes) = anki::read(&text) {
            self.anki(notes)?
        } else if let Some((format, drafts)) = moodle::read(&text) {
            let mut reading = Reading { format: format.into(), unit: "Line", ..Reading::default() };
            self.check(drafts, None, true, &mut reading);
            reading
        } else {
            self.table(&Table::read(&text)?)?
        };
        reading.notes.extend(note.map(String::from));
        with_something(reading)
    }

    fn roles_or(self, usual: Vec<Role>) -> Vec<Role> {
        Some(self.say.roles.clone()).filter(|said| !said.is_empty()).unwrap_or(usual)
    }

    fn anki(self, notes: anki::Notes) -> Result<Reading, PackError> {
        let roles = self.roles_or(notes.roles);
        let say = Say { roles, header: self.say.header.or(Some(false)), ..self.say.clone() };
        let mut reading = Reader { say: &say, ..self }.table(&notes.table)?;
        reading.format = "Anki notes".into();
        let note = "It was exported without HTML, which makes 52 of a raised 5². Check any powers.";
        reading.notes.extend((!notes.formatted).then(|| note.into()));
        Ok(reading)
    }

    /// The sheet that the teacher chose, or else the only one with questions.
    fn workbook(self, sheets: &[Sheet]) -> Result<Reading, PackError> {
        let unsaid = Say::default();
        let rank = |sheet: &Sheet| match (Reader { say: &unsaid, ..self }).table(&sheet.table) {
            Ok(it) if it.header && it.questions.len() + it.faults.len() + it.doubts.len() > 0 => 2,
            // Notes and marks have a number here and there, but not in most of their rows.
            Ok(it) if it.questions.len() > it.faults.len() => 2,
            Ok(it) => u8::from(!it.questions.is_empty() || !it.doubts.is_empty()),
            Err(_) => 2,
        };
        let best: Vec<usize> = match self.say.sheet {
            Some(chosen) => vec![chosen],
            None => {
                let ranks: Vec<u8> = sheets.iter().map(rank).collect();
                let highest = ranks.iter().max();
                (0..sheets.len()).filter(|&at| Some(&ranks[at]) == highest).collect()
            }
        };
        let &at = best.first().ok_or(Fault::NoQuestions)?;
        let sheet = sheets.get(at).ok_or(Fault::NoSuchSheet(sheets.len()))?;
        let mut reading = self.table(&sheet.table)?;
        (reading.sheets, reading.sheet) = (sheets.iter().map(|it| it.name.clone()).collect(), at);
        if let [_, second, ..] = best[..] {
            let message = format!(
                "Sheets {} and {} may both have questions. Which is it? A sheet can be saved by \
                 itself, as CSV.",
                quoted(&sheet.name),
                quoted(&sheets[second].name)
            );
            let reply = |&at: &usize| {
                (sheets[at].name.clone(), Say { sheet: Some(at), ..self.say.clone() })
            };
            reading.doubts = vec![Doubt::new(message, best.iter().map(reply))];
        }
        let note = "The sheet's pictures, text boxes and equation boxes are left out.";
        reading.notes.extend(sheet.has_pictures.then(|| note.into()));
        with_something(reading)
    }

    fn table(self, table: &Table) -> Result<Reading, PackError> {
        let columns = Columns::find(table, self.say)?;
        let short = |cell: &str| cell.chars().take(SAMPLE_CHARACTERS).collect::<String>();
        let column = |(at, &role): (usize, &Role)| ReadColumn {
            letter: letters(at),
            heading: short(columns.header.map_or("", |header| header.cell(at))).replace('\n', " "),
            samples: columns.cells(at).take(SAMPLES).map(short).collect(),
            role,
        };
        let mut reading = Reading {
            format: format(table, &columns),
            unit: "Row",
            header: columns.header.is_some(),
            columns: columns.roles.iter().enumerate().map(column).collect(),
            doubts: columns.doubt.iter().cloned().collect(),
            notes: columns.note.iter().cloned().collect(),
            ..Reading::default()
        };
        if reading.doubts.is_empty() {
            let separator = table.separator();
            self.check(columns.drafts(separator), separator, columns.named, &mut reading);
        }
        Ok(reading)
    }

    /// Sorts drafts into questions, faults and doubts.
    fn check(self, drafts: Drafts, separator: Option<u8>, named: bool, reading: &mut Reading) {
        let sound = drafts.iter().filter_map(|(_, draft)| draft.as_ref().ok());
        let typed = sound.filter(|draft| !draft.exact && super::answers::is_answer(&draft.answer));
        let answers: Vec<&str> = typed.map(|draft| draft.answer.as_str()).collect();
        let numbers = Numbers::new(&answers, separator, self.say.decimal_comma);
        let checker = Checker { pen: self.pen, numbers, last_level: self.last_level };
        let unit = reading.unit;
        for (row, draft) in drafts {
            let spares =
                draft.as_ref().is_ok_and(|it| !it.options.is_empty() && !it.others.is_empty());
            let fault = match draft.and_then(|draft| checker.entry(&draft)) {
                Ok(entry) => {
                    reading.questions.push(ReadQuestion {
                        row,
                        question: entry.prompt.clone(),
                        answer: entry.key.to_string(),
                        choices: entry.key.choices().into(),
                        solution: entry.solution.clone(),
                        level: entry.level,
                    });
                    let note =
                        "has a ? where a sign may have been lost. If so, save it as CSV UTF-8.";
                    let lost = may_have_lost_a_sign(&entry.prompt);
                    reading.notes.extend(lost.then(|| format!("{unit} {row} {note}")));
                    reading.entries.push(entry);
                    let note = "has several right options, and only the first of those is offered.";
                    reading.notes.extend(spares.then(|| format!("{unit} {row} {note}")));
                    continue;
                }
                Err(fault @ (Fault::NoAnswer | Fault::NotANumber(_)))
                    if !named && reading.entries.is_empty() && reading.faults.is_empty() =>
                {
                    Fault::MaybeTitle(Box::new(fault))
                }
                Err(fault) => fault,
            };
            let error = fault.clone().on(unit, row);
            let message = error.to_string();
            match fault {
                // One reply settles the whole file.
                Fault::TwoReadings { .. } if !reading.doubts.is_empty() => {}
                Fault::TwoReadings { readings, .. } => {
                    let reply = |(read, comma): (String, bool)| {
                        (
                            format!("It is {read}"),
                            Say { decimal_comma: Some(comma), ..self.say.clone() },
                        )
                    };
                    let replies = readings.into_iter().zip([true, false]).map(reply);
                    reading.doubts.push(Doubt::new(message, replies));
                }
                _ => reading.faults.push(FaultyRow { row, message, error }),
            }
        }
    }
}

fn with_something(reading: Reading) -> Result<Reading, PackError> {
    let nothing =
        reading.entries.is_empty() && reading.faults.is_empty() && reading.doubts.is_empty();
    // With other sheets to choose from, the teacher must not be left at a dead end.
    if nothing && reading.sheets.len() < 2 {
        return Err(Fault::NoQuestions.into());
    }
    Ok(reading)
}

fn format(table: &Table, columns: &Columns) -> String {
    let cards = columns.header.is_none() && columns.roles.len() == 2;
    let (name, short) = match table.source {
        Source::Xlsx => ("Excel workbook", ".xlsx"),
        Source::Ods => ("OpenDocument workbook", ".ods"),
        Source::Text(b'\t') if cards => ("Text with tabs, as from Quizlet", "tabs"),
        Source::Text(b'\t') => ("Text with tabs", "tabs"),
        Source::Text(_) => ("CSV", "CSV"),
    };
    columns.maker.map_or(name.into(), |maker| format!("{maker:?} sheet ({short})"))
}
