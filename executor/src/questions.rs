//! `backrooms questions`.

use crate::arguments::Questions;
use crate::data::Source;
use crate::output::{say, Mistake};
use rules::maths::{read_answer, Question};
use serde_json::json;
use std::process::ExitCode;

pub fn print(source: &Source, options: Questions) -> Result<ExitCode, Mistake> {
    if let Some(text) = options.trial {
        say(read_answer(&text).map_or("unreadable".into(), |answer| answer.to_string()));
        return Ok(ExitCode::SUCCESS);
    }
    let level = options.level.unwrap_or(1);
    let mut game = source.start(options.course.into_launch())?;
    game.play().content.level(level)?;
    let seed = options.seed.unwrap_or_else(backrooms::launch::fresh_seed);
    let sheet = game.play().course.worksheet(seed, level, options.count);
    if options.json {
        for Question { topic, prompt, answer, solution, .. } in sheet {
            say(
                json!({ "category": topic.id(), "prompt": prompt, "answer": answer, "solution": solution }),
            );
        }
        return Ok(ExitCode::SUCCESS);
    }
    let indented = |text: &str| text.replace('\n', "\n     ");
    say(format!("Worksheet for level {level} (seed {seed})\n"));
    for (number, question) in (1..).zip(&sheet) {
        say(format!("{number:3}. {}\n", indented(&question.prompt)));
    }
    say("Key\n");
    for (number, question) in (1..).zip(&sheet) {
        let answer = question.answer.to_string().replace('-', "−");
        say(format!("{number:3}. {answer}\n     {}\n", indented(&question.solution)));
    }
    Ok(ExitCode::SUCCESS)
}
