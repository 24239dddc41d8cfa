//! `backrooms preview`.

use crate::output::{say, Mistake};
use clap::Args;
use classroom::import::{Reading, Role, Say};
use std::io::Read;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Args)]
pub struct Preview {
    /// A spreadsheet, a quiz site's sheet or export, or Moodle's GIFT or Aiken
    file: PathBuf,
    /// What each column holds, from the left, such as unused,question,answer
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_role)]
    columns: Vec<Role>,
    /// Whether a row names the columns
    #[arg(long, value_name = "true|false")]
    header: Option<bool>,
    /// Which of a workbook's sheets to read, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    sheet: Option<u16>,
    /// Whether 2,5 is two and a half, and 1.000 a thousand
    #[arg(long, value_name = "true|false")]
    decimal_comma: Option<bool>,
    /// Whether the first option's number is 0
    #[arg(long, value_name = "true|false")]
    from_zero: Option<bool>,
    /// Whether the order of an answer such as 15, 6 matters, where its question does not tell
    #[arg(long, value_name = "true|false")]
    ordered: Option<bool>,
    /// Save the good rows in this new file, for --pack
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_role(name: &str) -> Result<Role, String> {
    let known = "unused, question, answer, option, option-number, wrong-answer, solution or level";
    name.trim().parse().map_err(|_| format!("a column is {known}"))
}

/// Exits with 1 if a row is faulty or something must be asked.
pub fn print(options: Preview) -> Result<ExitCode, Mistake> {
    let (name, mut bytes) = (options.file.display(), Vec::new());
    std::fs::File::open(&options.file)
        .and_then(|file| file.take(Reading::LARGEST as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {name}: {error}"))?;
    let said = Say {
        roles: options.columns,
        header: options.header,
        sheet: options.sheet.map(|number| usize::from(number) - 1),
        decimal_comma: options.decimal_comma,
        from_zero: options.from_zero,
        ordered: options.ordered,
    };
    let reading = Reading::of(&bytes, &said).map_err(|error| format!("{name}: {error}"))?;
    if options.json {
        say(serde_json::json!(reading));
    } else {
        describe(&reading);
    }
    if let Some(path) = options.save {
        let pack = reading.pack().ok_or("nothing is saved: no row can be used yet")?;
        // A new file, so that a slip cannot replace the teacher's own.
        std::fs::File::create_new(&path)
            .and_then(|mut file| {
                std::io::Write::write_all(&mut file, &classroom::import::to_csv(&pack))
            })
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(ExitCode::from(u8::from(reading.whole().is_err())))
}

fn describe(reading: &Reading) {
    let sheet = reading.sheets.get(reading.sheet).map(|name| format!(", sheet {name:?}"));
    say(format!("{}{}", reading.format, sheet.unwrap_or_default()));
    for column in &reading.columns {
        let example = column.samples.first().map_or("", String::as_str);
        let shown = if column.heading.is_empty() { example } else { &column.heading };
        say(format!("  {}: {} ({shown:?})", column.letter, column.role.label()));
    }
    for read in &reading.questions {
        let mut lines = vec![read.question.clone()];
        lines.extend((!read.choices.is_empty()).then(|| read.choices.join(" | ")));
        lines.push(format!("Answer: {}", read.answer));
        lines.extend((!read.solution.is_empty()).then(|| read.solution.clone()));
        say(format!("\n{} {}: {}", reading.unit, read.row, lines.join("\n").replace('\n', "\n  ")));
    }
    say(format!("\nGood: {}. Faulty: {}.", reading.questions.len(), reading.faults.len()));
    reading.faults.iter().map(|fault| &fault.message).chain(&reading.notes).for_each(say);
    for doubt in &reading.doubts {
        say(&doubt.message);
        doubt.options.iter().for_each(|it| say(format!("  {}: {}", it.label, flags(&it.say))));
    }
}

/// The flags that say the same.
fn flags(said: &Say) -> String {
    let roles: Vec<&str> = said.roles.iter().map(|&role| role.into()).collect();
    let flags = [
        (!roles.is_empty()).then(|| format!("--columns {}", roles.join(","))),
        said.header.map(|header| format!("--header {header}")),
        said.sheet.map(|sheet| format!("--sheet {}", sheet + 1)),
        said.decimal_comma.map(|comma| format!("--decimal-comma {comma}")),
        said.from_zero.map(|from_zero| format!("--from-zero {from_zero}")),
        said.ordered.map(|ordered| format!("--ordered {ordered}")),
    ];
    flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
