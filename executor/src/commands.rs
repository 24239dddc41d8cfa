//! What the game asks of the desktop.

use backrooms::session::{HostCommand, Session};
use fyrox::gui::{copypasta::ClipboardProvider, UserInterface};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// `reports` is the folder that reports are saved in.
pub fn run(session: &mut Session, ui: &UserInterface, reports: &Path) {
    let copy = |what: &str, text: String| match ui
        .clipboard_mut()
        .is_some_and(|mut it| it.set_contents(text.clone()).is_ok())
    {
        true => format!("✓ Your {what} is copied."),
        false => format!("There is no clipboard.\n{text}"),
    };
    for command in std::mem::take(&mut session.host_commands) {
        session.tell(match command {
            HostCommand::SaveReport(csv) => match save_report(reports, &csv) {
                Ok(path) => format!("✓ Saved {}", path.display()),
                Err(error) => format!("✗ Could not save in {}: {error}", reports.display()),
            },
            HostCommand::ChoosePack => {
                "Drop a question file on this window, or start with --pack FILE.".into()
            }
            HostCommand::CopyLink => "Class links are made in the web version.".into(),
            HostCommand::CopyCode(code) => copy("code", code),
            HostCommand::CopyChallenge(link) => copy("link", link),
            HostCommand::CopyResult(text, day) => {
                copy("result", format!("{text}backrooms --daily {day}"))
            }
            HostCommand::Type { .. } => continue,
            HostCommand::Quit => std::process::exit(0),
        });
    }
}

/// Never replaces an earlier report, and leaves no file if it cannot write the whole of it.
fn save_report(folder: &Path, csv: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("backrooms-report-{number}.csv"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => {
                let written =
                    file.and_then(|mut file| file.write_all(csv).and_then(|()| file.sync_all()));
                return written.inspect_err(|_| drop(fs::remove_file(&path))).map(|()| path);
            }
        }
    }
}
