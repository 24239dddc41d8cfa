//! What the game asks of the desktop.

use backrooms::session::{Chore, Session};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// `reports` is the folder that reports are saved in.
pub fn run(session: &mut Session, reports: &Path) {
    for chore in std::mem::take(&mut session.chores) {
        session.tell(match chore {
            Chore::SaveReport(csv) => match save_report(reports, &csv) {
                Ok(path) => format!("✓ Saved {}", path.display()),
                Err(error) => format!("✗ Could not save in {}: {error}", reports.display()),
            },
            Chore::ChoosePack => {
                "Drop a CSV file on this window, or start with --pack FILE.".into()
            }
            Chore::CopyLink => "Class links are made in the web version.".into(),
        });
    }
}

/// Never replaces an earlier report.
fn save_report(folder: &Path, csv: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("backrooms-report-{number}.csv"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(csv).map(|()| path),
        }
    }
}
