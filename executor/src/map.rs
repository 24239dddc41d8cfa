//! `backrooms map`.

use crate::arguments::{checked, homework_launch, Map};
use crate::data::Source;
use crate::output::{say, Mistake};
use backrooms::data::{Files, Loaded, Loader};
use backrooms::host::{headless::Headless, launch::Launch};
use backrooms::modes::{campaign::Campaign, Chart};
use classroom::homework::Homework;
use maths::learning::Course;
use rules::level::grid::Cell;
use serde_json::json;
use std::{mem::ManuallyDrop, process::ExitCode};

/// `None` at any fault, which starting the whole game can name.
fn plans(files: Files, level: u32) -> Option<Loaded> {
    Headless::load(Loader::for_plans(files, level)?).ok()?.open(None).ok()
}

pub fn print(source: &Source, options: Map) -> Result<ExitCode, Mistake> {
    let Launch { mode, classic, .. } = checked(options.kind.launch(options.level))?;
    let (seed, level) = options.kind.place(options.level.unwrap_or(1))?;
    let (seed, classic, is_peaceful, course) = match options.homework.as_deref() {
        Some(link) => {
            checked(homework_launch(link)?)?;
            let set = Homework::from_link(link).map_err(|error| error.to_string())?;
            (set.id().into(), set.comfort.questions_only, set.comfort.no_entities, set.dealt())
        }
        None => (seed, classic, false, Course::default()),
    };
    let of_campaign = |data: &Loaded| -> Result<_, Mistake> {
        let mut chart = Campaign::chart_as(data, seed, level, classic)?;
        chart.entities.retain(|_| !is_peaceful);
        let features = data.content.features_of(&course, is_peaceful, seed, level)?;
        Ok((chart, if classic { Vec::new() } else { features }))
    };
    let (chart, features) = if mode != Default::default() {
        let mut game = source.start(Default::default())?;
        let session = game.session();
        (session.mode_named(mode).chart(&session.data, seed, level)?, Vec::new())
    } else if let Some(data) =
        options.homework.is_none().then_some(source.files()?).and_then(|files| plans(files, level))
    {
        // The program is about to end, and freeing all this takes time.
        of_campaign(&ManuallyDrop::new(data))?
    } else {
        of_campaign(&source.start(Default::default())?.session().data)?
    };
    let Chart { name, mut rows, start, exit, chests, platforms, entities } = chart;
    if options.json {
        let pair = |cell: &Cell| [cell.column, cell.row];
        let pairs = |cells: &[Cell]| cells.iter().map(pair).collect::<Vec<_>>();
        say(json!({
            "name": name,
            "rows": rows,
            "start": pair(&start),
            "exit": pair(&exit),
            "chests": pairs(&chests),
            "platforms": pairs(&platforms),
            "entities": pairs(&entities), "features": features,
        }));
        return Ok(ExitCode::SUCCESS);
    }
    let marks =
        [("!", entities), ("P", platforms), ("C", chests), ("E", vec![exit]), ("S", vec![start])];
    for (mark, cells) in marks {
        for Cell { column, row } in cells {
            rows[row as usize].replace_range(column as usize..=column as usize, mark);
        }
    }
    say(format!("Level {level}: {name} (seed {seed})\n{}", rows.join("\n")));
    say("S start, E exit, C chest, P platform, ! entity");
    if !features.is_empty() {
        say(format!("Also here: {}", features.join(", ")));
    }
    Ok(ExitCode::SUCCESS)
}
