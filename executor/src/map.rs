//! `backrooms map`.

use crate::arguments::Map;
use crate::data::Source;
use crate::output::{say, Mistake};
use rules::grid::Cell;
use serde_json::json;
use std::process::ExitCode;

pub fn print(source: &Source, options: Map) -> Result<ExitCode, Mistake> {
    let content = source.start(Default::default())?.play().content.clone();
    let (plan, name) =
        (content.plan(options.seed, options.level)?, &content.level(options.level)?.name);
    let chests: Vec<Cell> = plan.chests.iter().map(|chest| chest.spot.cell).collect();
    let platforms: Vec<Cell> = plan.platforms.iter().map(|spot| spot.cell).collect();
    let entities: Vec<Cell> =
        plan.entities.iter().map(|entity| plan.grid.cell_at(entity.at)).collect();
    let mut rows = plan.grid.to_rows();

    if options.json {
        let pair = |cell: &Cell| [cell.column, cell.row];
        let pairs = |cells: &[Cell]| cells.iter().map(pair).collect::<Vec<_>>();
        say(json!({
            "name": name,
            "rows": rows,
            "start": pair(&plan.start.cell),
            "exit": pair(&plan.exit.cell),
            "chests": pairs(&chests),
            "platforms": pairs(&platforms),
            "entities": pairs(&entities),
        }));
        return Ok(ExitCode::SUCCESS);
    }
    let marks = [
        ("!", entities),
        ("P", platforms),
        ("C", chests),
        ("E", vec![plan.exit.cell]),
        ("S", vec![plan.start.cell]),
    ];
    for (mark, cells) in marks {
        for Cell { column, row } in cells {
            rows[row as usize].replace_range(column as usize..=column as usize, mark);
        }
    }
    say(format!("Level {}: {name} (seed {})\n{}", options.level, options.seed, rows.join("\n")));
    say("S start, E exit, C chest, P platform, ! entity");
    Ok(ExitCode::SUCCESS)
}
