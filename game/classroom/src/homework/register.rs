//! Which of the pasted codes count, and what to tell the teacher of the rest.

use super::finding::Found;
use super::work::Work;
use crate::code::Unread;
use serde::Serialize;

/// Something in the pasted text that the teacher should know of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Remark {
    pub kind: RemarkKind,
    /// Where the code begins, from 1.
    pub line: u32,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RemarkKind {
    Damaged,
    /// The very same code again.
    Repeated,
    /// An earlier code of a pupil who went on.
    Replaced,
    /// It is for another homework.
    Foreign,
    /// Two separate pieces of work have one name.
    SameName,
    /// One piece of work has two names.
    SameWork,
    OtherVersion,
}

/// One piece of work, however often it was handed in.
pub(super) struct Counted {
    /// Of its furthest code.
    pub line: u32,
    pub work: Work,
    /// Nothing in a code says whose the work really is, so it is listed under all its names.
    names: Vec<String>,
}

impl Counted {
    pub fn name(&self) -> String {
        self.names.join(" / ")
    }

    fn is_named(&self, name: &str) -> bool {
        self.names.iter().any(|own| own.to_lowercase() == name.to_lowercase())
    }
}

#[derive(Default)]
pub(super) struct Register {
    pub counted: Vec<Counted>,
    pub remarks: Vec<Remark>,
    seen: Vec<(u32, Work)>,
}

impl Register {
    pub fn note(&mut self, kind: RemarkKind, line: u32, message: impl Into<String>) {
        self.remarks.push(Remark { kind, line, message: message.into() });
    }

    /// `homework` is the id of the one that is being marked.
    pub fn take(&mut self, Found { line, work }: Found, homework: u32) {
        match work {
            Err(Unread::Damaged) => {
                let message = "This code is cut short or mistyped, and is left out. Ask the pupil to copy it again.";
                self.note(RemarkKind::Damaged, line, message);
            }
            Err(Unread::Newer) => {
                let message = "This code is from a newer version of the game, and is left out. Load this page again.";
                self.note(RemarkKind::OtherVersion, line, message);
            }
            Ok(Work { name, homework: own, .. }) if own != homework => {
                let message = format!(
                    "{name}'s code is for another homework, or an edited link, and is left out."
                );
                self.note(RemarkKind::Foreign, line, message);
            }
            Ok(work) => self.count(line, work),
        }
    }

    fn count(&mut self, line: u32, work: Work) {
        let name = work.name.clone();
        if let Some((first, _)) = self.seen.iter().find(|(_, seen)| *seen == work) {
            let message = format!("{name}'s code is also on line {first}. It counts once.");
            return self.note(RemarkKind::Repeated, line, message);
        }
        self.seen.push((line, work.clone()));
        let Some(kept) = self.counted.iter_mut().find(|it| it.work.id == work.id) else {
            if let Some(Counted { line: at, .. }) =
                self.counted.iter().find(|it| it.is_named(&name))
            {
                let message = format!("The code on line {at} is also from {name}, but from a separate piece of work. Both are listed.");
                self.note(RemarkKind::SameName, line, message);
            }
            return self.counted.push(Counted { line, work, names: vec![name] });
        };
        let (at, other) = (kept.line, kept.work.name.clone());
        if work.total().asked >= kept.work.total().asked {
            (kept.line, kept.work) = (line, work);
        }
        if kept.is_named(&name) {
            let earlier = if kept.line == line { at } else { line };
            let message =
                format!("{name} went on after this code. The one on line {} counts.", kept.line);
            self.note(RemarkKind::Replaced, earlier, message);
        } else {
            let message = format!("{name}'s code and {other}'s on line {at} come from one piece of work. It counts once, under both names.");
            kept.names.push(name);
            self.note(RemarkKind::SameWork, line, message);
        }
    }
}
