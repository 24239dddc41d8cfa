//! `backrooms questions`.

use crate::arguments::Questions;
use crate::data::Source;
use crate::output::{say, Mistake};
use rules::maths::{for_level, read_answer, Question};
use rules::seed::{stream, Concern};
use serde_json::json;
use std::collections::HashSet;
use std::process::ExitCode;

/// Draws for each question in search of one that is not on the sheet yet.
const REDRAWS: usize = 20;

pub fn print(source: &Source, options: Questions) -> Result<ExitCode, Mistake> {
    if let Some(text) = options.trial {
        say(read_answer(&text).map_or("unreadable".into(), |answer| answer.to_string()));
        return Ok(ExitCode::SUCCESS);
    }
    let level = options.level.unwrap_or(1);
    if level > 1 {
        source.start(Default::default())?.play().content.level(level)?;
    }
    let seed = options.seed.unwrap_or_else(backrooms::launch::fresh_seed);
    let sheet = worksheet(seed, level, options.count);
    if options.json {
        for Question { category, prompt, answer, solution } in sheet {
            say(
                json!({ "category": <&str>::from(category), "prompt": prompt, "answer": answer, "solution": solution }),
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

fn worksheet(seed: u64, level: u32, count: u32) -> Vec<Question> {
    let (mut rng, mut asked) = (stream(seed, level, Concern::Questions), HashSet::new());
    let draw = |_| {
        let mut question = for_level(level, &mut rng);
        for _ in 0..REDRAWS {
            if asked.insert(question.prompt.clone()) {
                break;
            }
            question = for_level(level, &mut rng);
        }
        question
    };
    (0..count).map(draw).collect()
}
