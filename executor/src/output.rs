//! What the program prints.

use fyrox::core::log::Log;
use std::fmt::Display;
use std::io::Write;
use std::process::exit;

/// A line for the user that names what is wrong.
pub type Mistake = String;

/// The engine logs to standard output, where JSON goes. `BACKROOMS_LOG=1` lets it.
pub fn quieten_engine() {
    Log::enable_writing_to_stdout(std::env::var_os("BACKROOMS_LOG").is_some());
}

pub fn say(line: impl Display) {
    match writeln!(std::io::stdout(), "{line}") {
        Ok(()) => {}
        // The reader has had enough, as `head` does.
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => exit(0),
        Err(error) => fail(&format!("cannot write the output: {error}")),
    }
}

/// One line, apart from the output.
pub fn note(line: &str) {
    let words: Vec<&str> = line.split_whitespace().collect();
    let _ = writeln!(std::io::stderr(), "backrooms: {}", words.join(" "));
}

pub fn fail(mistake: &str) -> ! {
    note(mistake);
    #[cfg(windows)]
    crate::windows::show_if_unseen(mistake);
    exit(2)
}
