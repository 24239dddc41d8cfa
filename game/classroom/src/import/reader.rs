//! Tells a file's format from what is in it, and reads it.

use super::error::{letters, quoted, Fault, PackError};
use super::formats::table::Table;
use super::formats::workbook::{self, Sheet};
use super::formats::{aiken, anki, canonical, encoding, gift};
use super::questions::check::Checker;
use super::reading::{ReadColumn, Reading, NO_QUESTIONS};
use super::rows::columns::Columns;
use super::rows::headings::known_header;
use super::rows::{doubts, separator};
use super::say::{Doubt, Reply, Role, Say};
use super::text::font;
use maths::learning::{Pack, DEEPEST_LEVEL};

/// How many cells of a column are shown, and how many characters of each.
const SAMPLES: usize = 3;
const SAMPLE_CHARACTERS: usize = 60;

/// Reads any file but a workbook, so that the game's download can do without their code, and
/// refuses it at its first fault. `can_draw` says whether the font has a character, and
/// `last_level` is the game's. [`Reading`] takes workbooks too, and lists every fault.
pub fn read(
    bytes: &[u8],
    can_draw: &dyn Fn(char) -> bool,
    last_level: u32,
) -> Result<Pack, PackError> {
    text(bytes, Checker { say: &Say::default(), can_draw, last_level }).map_err(PackError)?.whole()
}

impl Reading {
    /// Reads a file of any known format, for the game as it ships. The error is for a file of
    /// which nothing can be read.
    pub fn of(bytes: &[u8], say: &Say) -> Result<Self, PackError> {
        Self::for_game(bytes, say, &font::has, DEEPEST_LEVEL)
    }

    /// Like [`Reading::of`], for a game with another font or more levels.
    pub fn for_game(
        bytes: &[u8],
        say: &Say,
        can_draw: &dyn Fn(char) -> bool,
        last_level: u32,
    ) -> Result<Self, PackError> {
        any(bytes, Checker { say, can_draw, last_level }).map_err(PackError)
    }
}

fn any(bytes: &[u8], checker: Checker) -> Result<Reading, Fault> {
    let (most, pack) = (Reading::LARGEST >> 20, Pack::LARGEST >> 10);
    if bytes.len() > Reading::LARGEST {
        let limits = format!("a workbook may have {most} MB, and other files {pack} KB");
        return Err(format!("The file is too large: {limits}."));
    }
    let Some(sheets) = workbook::read(bytes)? else { return text(bytes, checker) };
    let reading = sheet(&sheets, checker)?;
    // It must fit in a link and a save, like any other.
    let size = reading.pack().map_or(0, |pack| canonical::to_csv(&pack).len()).div_ceil(1024);
    (size <= pack).then_some(reading).ok_or(format!(
        "The sheet has too many questions: unpacked, their text is {size} KB, and a pack holds \
         {pack} KB. Part them between two sheets."
    ))
}

fn text(bytes: &[u8], checker: Checker) -> Result<Reading, Fault> {
    let ((text, note), say) = (encoding::decode(bytes)?, checker.say);
    let saved = canonical::read(&text).filter(|_| say.roles.is_empty());
    let mut reading = if let Some((table, drafts)) = saved {
        Reading::new(drafts, Some(&table), checker).named("Saved questions")
    } else if let Some((notes, roles, note)) = anki::read(&text) {
        let roles = if say.roles.is_empty() { roles } else { say.roles.clone() };
        let say = &Say { roles, header: say.header.or(Some(false)), ..say.clone() };
        let mut reading = table(&notes, Checker { say, ..checker }).named("Anki notes");
        reading.notes.extend(note.map(String::from));
        reading
    } else {
        let cells = separator::table(&text);
        let has_header = cells.as_ref().ok().and_then(known_header).is_some();
        let listed = |format, drafts| Reading::new(drafts, None, checker).named(format);
        let gift = || Some(listed("Moodle GIFT", gift::read(&text)?));
        let moodle = || gift().or_else(|| Some(listed("Moodle Aiken", aiken::read(&text)?)));
        match (say.roles.is_empty() && !has_header).then(moodle).flatten() {
            Some(reading) => reading,
            None => table(&cells?, checker),
        }
    };
    reading.notes.extend(note.map(String::from));
    Some(reading).filter(|it| !it.is_empty()).ok_or(NO_QUESTIONS.into())
}

/// The sheet that the teacher chose, or else the only one with questions.
fn sheet(sheets: &[Sheet], checker: Checker) -> Result<Reading, Fault> {
    let rank = |sheet: &Sheet| {
        let it = table(&sheet.table, Checker { say: &Say::default(), ..checker });
        // Notes and marks have a number here and there, but not in most of their rows.
        let has_header = known_header(&sheet.table).is_some() && !it.is_empty();
        let likely = has_header || it.questions.len() > it.faults.len();
        (likely, likely || it.questions.len() + it.doubts.len() > 0)
    };
    let (count, said) = (sheets.len(), checker.say.sheet);
    let ranks: Vec<_> =
        sheets.iter().map(|it| (count > 1 && said.is_none()).then(|| rank(it))).collect();
    let highest = ranks.iter().max().ok_or(NO_QUESTIONS)?;
    let best: Vec<usize> = (0..count).filter(|&at| ranks[at] == *highest).collect();
    let at = said.unwrap_or(best[0]);
    let sheet = sheets.get(at).ok_or(format!("There is no such sheet: it has {count}."))?;
    let mut reading = table(&sheet.table, checker);
    (reading.sheets, reading.sheet) = (sheets.iter().map(|it| it.name.clone()).collect(), at);
    if let (None, [_, second, ..]) = (said, &best[..]) {
        let [one, other] = [at, *second].map(|at| quoted(&sheets[at].name));
        let advice = "Which is it? A sheet can be saved by itself, as CSV.";
        let message = format!("Sheets {one} and {other} may both have questions. {advice}");
        let say = |at| Say { sheet: Some(at), ..checker.say.clone() };
        let options = best.iter().map(|&at| Reply { label: sheets[at].name.clone(), say: say(at) });
        reading.doubts = vec![Doubt { message, options: options.collect() }];
    }
    let note = "The sheet's pictures, text boxes and equation boxes are left out.";
    reading.notes.extend(sheet.has_pictures.then(|| note.into()));
    // With other sheets to choose from, the teacher must not be left at a dead end.
    Some(reading).filter(|it| !it.is_empty() || count > 1).ok_or(NO_QUESTIONS.into())
}

fn table(table: &Table, checker: Checker) -> Reading {
    let found = Columns::find(table, checker.say);
    let settled = doubts::settle(&found, checker.say);
    let columns = settled.as_ref().unwrap_or(&found);
    let drafts = settled.iter().flat_map(Columns::drafts).collect();
    let mut reading = Reading::new(drafts, Some(table), checker);
    let short = |cell: &str| cell.chars().take(SAMPLE_CHARACTERS).collect::<String>();
    for (at, &role) in columns.roles.iter().enumerate() {
        let (letter, heading) = (letters(at), short(columns.heading(at)).replace('\n', " "));
        let is_news = settled.is_ok() && columns.site.is_none() && checker.say.roles.is_empty();
        if is_news && role == Role::Unused && columns.is_filled(at) {
            reading.notes.push(format!("Column {letter} ({heading:?}) is not used."));
        }
        let samples = columns.sample(at).take(SAMPLES).map(short).collect();
        reading.columns.push(ReadColumn { letter, heading, samples, role });
    }
    reading.header = columns.header.is_some();
    reading.doubts.extend(settled.as_ref().err().cloned());
    let (name, short) = table.format;
    reading.named(&columns.site.map_or(name.into(), |site| format!("{site} sheet ({short})")))
}
