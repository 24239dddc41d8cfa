//! `--record` and `backrooms replay`.

use crate::data::Source;
use crate::output::{fail, say, Mistake};
use crate::window;
use backrooms::{autoplay::RecordingEnd, input::Intents, Game};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::process::ExitCode;

/// Any change to the program may change what an input does.
fn build() -> Result<String, Mistake> {
    let program = std::env::current_exe().and_then(std::fs::read);
    let program = program.map_err(|error| format!("cannot read the program itself: {error}"))?;
    Ok(format!("{:016x}", backrooms::host::launch::hash(program)))
}

pub fn record(game: &mut Game, file: &Path) -> Result<(), Mistake> {
    let out = File::create(file).map_err(|error| error.to_string());
    out.and_then(|out| game.record(out, build()?))
        .map_err(|cause| format!("--record: cannot write {}: {cause}", file.display()))
}

pub fn run(source: &Source, file: &Path, headless: bool) -> Result<ExitCode, Mistake> {
    let refusal = format!("cannot replay {}", file.display());
    let recording = File::open(file).map_err(|error| format!("{refusal}: {error}"))?;
    let game = Game::replay(source.files()?, BufReader::new(recording), &build()?)
        .map_err(|cause| format!("{refusal}: {cause}"))?;
    let turn = move |game: &mut Game, _: &_| {
        match game.recording_end() {
            Some(RecordingEnd::Matched(updates)) => say(format!("All {updates} updates match")),
            Some(RecordingEnd::Differs(update)) => {
                say(format!("Update {update} differs from the recording (line {})", update + 1));
                std::process::exit(1)
            }
            Some(RecordingEnd::Broken(cause)) => fail(&format!("{refusal}: {cause}")),
            _ => return Some(Intents::default()),
        }
        std::process::exit(0)
    };
    window::drive(game, headless, Box::new(turn))
}
