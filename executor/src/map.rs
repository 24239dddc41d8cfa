//! `backrooms map`.

use crate::arguments::{checked, homework_launch, Map};
use crate::data::Source;
use crate::output::{say, Mistake};
use backrooms::data::{Files, Loaded, Loader};
use backrooms::host::{headless::Headless, launch::Launch};
use backrooms::modes::{campaign::Campaign, Chart};
use backrooms::world::level::{Site, Sites};
use classroom::homework::Homework;
use maths::learning::Course;
use rules::level::{grid::Cell, plan::Plot};
use serde_json::json;
use std::{mem::ManuallyDrop, path::PathBuf, process::ExitCode};

/// `None` at any fault, which starting the whole game can name.
fn plans(files: Files, level: u32) -> Option<Loaded> {
    Headless::load(Loader::for_plans(files, level)?).ok()?.open(Default::default()).ok()
}

/// A level's rooms and entities, each after its name and its file.
#[derive(Default)]
struct Named {
    rooms: Vec<(String, Option<PathBuf>, Plot)>,
    roster: Vec<(String, Option<PathBuf>, Cell)>,
}

impl Named {
    fn of(data: &Loaded, Sites { rooms, entities }: Sites) -> Self {
        fn all<T>(data: &Loaded, sites: Vec<Site<T>>) -> Vec<(String, Option<PathBuf>, T)> {
            let named = |Site { name, prefab, place }| {
                (name, prefab.and_then(|it| data.path_of(it.as_ref())).map(PathBuf::from), place)
            };
            sites.into_iter().map(named).collect()
        }
        Self { rooms: all(data, rooms), roster: all(data, entities) }
    }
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
        let mut sites = data.content.sites(&course, classic, seed, level)?;
        sites.entities.retain(|_| !is_peaceful);
        Ok((chart, if classic { Vec::new() } else { features }, Named::of(data, sites)))
    };
    let (chart, features, Named { rooms, roster }) = if mode != Default::default() {
        let game = source.game(Launch { mode, ..Launch::default() }, Default::default(), None)?;
        let mut game = Headless::of(game).map_err(|failure| failure.to_string())?;
        let session = game.session();
        (session.mode_named(mode).chart(&session.data, seed, level)?, Vec::new(), Named::default())
    } else if let Some(data) = plans(source.files()?, level) {
        // The program is about to end, and freeing all this takes time.
        of_campaign(&ManuallyDrop::new(data))?
    } else {
        of_campaign(&source.start(Default::default())?.session().data)?
    };
    let Chart { name, mut rows, start, exit, chests, platforms, entities } = chart;
    if options.json {
        let pair = |cell: &Cell| [cell.column, cell.row];
        let pairs = |cells: &[Cell]| cells.iter().map(pair).collect::<Vec<_>>();
        let room = |(name, file, plot): &(_, _, Plot)| {
            let ways_in = Vec::from_iter(plot.ways_in.iter().map(|way| pair(&way.cell)));
            json!({ "name": name, "file": file, "cells": pairs(&plot.cells), "ways_in": ways_in })
        };
        let entity = |(name, file, cell): &(_, _, _)| json!({ "name": name, "file": file, "cell": pair(cell) });
        say(json!({
            "name": name,
            "rows": rows,
            "start": pair(&start),
            "exit": pair(&exit),
            "chests": pairs(&chests),
            "platforms": pairs(&platforms),
            "entities": pairs(&entities),
            "features": features,
            "rooms": Vec::from_iter(rooms.iter().map(room)),
            "roster": Vec::from_iter(roster.iter().map(entity)),
        }));
        return Ok(ExitCode::SUCCESS);
    }
    let entities = roster.iter().map(|it| it.2).chain(entities).collect();
    let marks =
        [("!", entities), ("P", platforms), ("C", chests), ("E", vec![exit]), ("S", vec![start])];
    let room_marks = rooms.iter().map(|(.., plot)| ("R", plot.cells.clone()));
    for (mark, cells) in room_marks.chain(marks) {
        for Cell { column, row } in cells {
            rows[row as usize].replace_range(column as usize..=column as usize, mark);
        }
    }
    say(format!("Level {level}: {name} (seed {seed})\n{}", rows.join("\n")));
    say("S start, E exit, C chest, P platform, R room, ! entity");
    let at = |cell: &Cell| format!("column {}, row {}", cell.column, cell.row);
    for (name, _, plot) in &rooms {
        let entered = plot.ways_in.first().map_or(plot.cells[0], |way| way.cell);
        say(format!("R {name}: {}", at(&entered)));
    }
    for pack in roster.chunk_by(|a, b| a == b) {
        let count = if pack.len() > 1 { format!(" × {}", pack.len()) } else { String::new() };
        say(format!("! {}{count}: {}", pack[0].0, at(&pack[0].2)));
    }
    if !features.is_empty() {
        say(format!("Also here: {}", features.join(", ")));
    }
    Ok(ExitCode::SUCCESS)
}
