//! `backrooms`: the desktop game and its subcommands.

#![windows_subsystem = "windows"]

mod arguments;
mod autoplay;
mod bench;
mod commands;
mod data;
mod map;
mod output;
mod preview;
mod questions;
mod replay;
mod window;
#[cfg(windows)]
mod windows;

use arguments::{Arguments, Command};
use output::Mistake;
use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(windows)]
    windows::find_terminal();
    output::quieten_engine();
    Arguments::read().and_then(run).unwrap_or_else(|mistake| output::fail(&mistake))
}

fn run(arguments: Arguments) -> Result<ExitCode, Mistake> {
    let source = data::Source(arguments.data);
    match arguments.command {
        None => window::play(&source, arguments.profile, arguments.play),
        Some(Command::Map(options)) => map::print(&source, options),
        Some(Command::Questions(options)) => questions::print(&source, options),
        Some(Command::Preview(options)) => preview::print(options),
        Some(Command::Topics { json }) => Ok(questions::list_topics(json)),
        Some(Command::Check { json }) => data::check(&source, json),
        Some(Command::Autoplay(options)) => autoplay::run(&source, arguments.profile, options),
        Some(Command::Replay { file, headless }) => replay::run(&source, &file, headless),
        Some(Command::Bench(options)) => bench::run(&source, options),
        Some(Command::Pack { file, binary }) => data::pack(&source, &file, binary),
    }
}
