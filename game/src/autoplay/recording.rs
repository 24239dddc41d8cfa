//! Recording a game's inputs, and playing them again.
//!
//! A recording is lines of JSON: a header, then a line for each update with a hash of the state
//! that the update found, and its input where that differs from the one before.

use crate::files::Files;
use crate::input::Input;
use crate::session::{Launch, Session};
use rules::profile::{Memory, Profile, Storage};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::io::{BufRead, Read, Write};
use std::{cell::RefCell, rc::Rc};

/// Bytes in one line. The longest holds the saves.
const LONGEST_LINE: u64 = 64 << 20;

/// Files of the profile, by name.
type Stored = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct Header {
    build: String,
    data: String,
    launch: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    state: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<Value>,
    /// What the game read from the profile, and had not put there itself.
    #[serde(default, skip_serializing_if = "Stored::is_empty")]
    stored: Stored,
}

/// How a replay has ended, or why a recording could not go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordingEnd {
    /// The state was as recorded through so many updates, which is all of them.
    Matched(u64),
    /// This update, counted from 1, left another state than it did when it was recorded.
    Differs(u64),
    /// A line for the user.
    Broken(String),
}

enum Direction {
    Recording(Box<dyn Write>, Rc<RefCell<Seen>>),
    Replaying(Box<dyn BufRead>, Memory, Option<Line>),
}

pub struct Recording {
    direction: Direction,
    updates: u64,
    input: Input,
    pub ending: Option<RecordingEnd>,
}

impl Recording {
    /// `build` tells this program from any other. The launch is given its luck.
    pub fn record(
        mut out: Box<dyn Write>,
        build: String,
        (files, launch, profile): (&Files, &mut Launch, &mut Profile),
    ) -> Result<Self, String> {
        launch.luck.get_or_insert_with(rand::random);
        launch.today.get_or_insert_with(crate::session::launch::today);
        let header = Header { build, data: hash(files.pack()), launch: serde_json::json!(launch) };
        write_line(&mut out, &header)?;
        let seen = Rc::<RefCell<Seen>>::default();
        profile.wrap_storage(|storage| Box::new(RecordedStorage(storage, seen.clone())));
        Ok(Self {
            direction: Direction::Recording(out, seen),
            updates: 0,
            input: Input::default(),
            ending: None,
        })
    }

    /// Gives what the game has to start with. The profile is one that is kept nowhere.
    pub fn replay(
        mut lines: Box<dyn BufRead>,
        build: &str,
        files: &Files,
    ) -> Result<(Self, Launch, Profile), String> {
        let header: Header = read_line(&mut lines).ok().flatten().ok_or("it is not a recording")?;
        if header.data != hash(files.pack()) {
            return Err("it was recorded with other data, and plays only with that".into());
        }
        if header.build != build {
            return Err("it was recorded by another build, and plays only on that".into());
        }
        let launch = serde_json::from_value(header.launch).map_err(|e| format!("line 1: {e}"))?;
        let direction = Direction::Replaying(lines, Memory::default(), None);
        let mut recording = Self { direction, updates: 0, input: Input::default(), ending: None };
        let profile = recording.read_next().map(Profile::new).unwrap_or_default();
        Ok((recording, launch, profile))
    }

    pub(crate) fn plays(&self) -> bool {
        matches!(self.direction, Direction::Replaying(..))
    }

    /// Reads the next update's line, and gives the profile what that update is going to read.
    fn read_next(&mut self) -> Option<Memory> {
        let Direction::Replaying(lines, memory, next) = &mut self.direction else { return None };
        match read_line::<Line>(lines) {
            Ok(Some(line)) => {
                line.stored
                    .iter()
                    .for_each(|(name, text)| drop(memory.write(name, text.as_bytes())));
                self.input = match line.input.clone().map(serde_json::from_value) {
                    Some(Ok(input)) => input,
                    Some(Err(error)) => return self.break_off(error.to_string()),
                    None => std::mem::take(&mut self.input),
                };
                *next = Some(line);
                return Some(memory.clone());
            }
            Ok(None) => self.ending = Some(RecordingEnd::Matched(self.updates)),
            Err(cause) => return self.break_off(cause),
        }
        None
    }

    fn break_off(&mut self, cause: String) -> Option<Memory> {
        self.ending = Some(RecordingEnd::Broken(format!("line {}: {cause}", self.updates + 2)));
        None
    }

    /// Runs one update, with `input` or with the recorded one in its place.
    pub fn pass(
        &mut self,
        session: &mut Session,
        input: Input,
        update: impl FnOnce(&mut Session, Input),
    ) {
        let state = state_of(session);
        match &mut self.direction {
            _ if self.ending.is_some() => update(session, input),
            Direction::Recording(out, seen) => {
                let changed = std::mem::replace(&mut self.input, input.clone()) != input;
                update(session, input);
                let usual = || serde_json::json!(Input::default());
                let input = changed.then(|| without(serde_json::json!(self.input), &usual()));
                let line =
                    Line { state, input, stored: std::mem::take(&mut seen.borrow_mut().news) };
                if let Err(cause) = write_line(out, &line) {
                    session.tell(format!("✗ The recording has stopped: {cause}."));
                    self.ending = Some(RecordingEnd::Broken(cause));
                }
            }
            Direction::Replaying(.., Some(line)) if line.state == state => {
                update(session, self.input.clone());
                self.updates += 1;
                self.read_next();
            }
            Direction::Replaying(..) => self.ending = Some(RecordingEnd::Differs(self.updates)),
        }
    }
}

/// Leaves out the fields that have their `usual` value.
fn without(value: Value, usual: &Value) -> Value {
    let Value::Object(fields) = value else { return value };
    let own = fields.into_iter().filter(|(name, value)| usual.get(name) != Some(value));
    own.map(|(name, value)| (name.clone(), without(value, &usual[name]))).collect()
}

/// In one write, so that a game that is killed leaves whole lines.
fn write_line(out: &mut dyn Write, line: &impl Serialize) -> Result<(), String> {
    let text = serde_json::to_string(line).map_err(|error| error.to_string())? + "\n";
    out.write_all(text.as_bytes()).map_err(|error| error.to_string())
}

fn read_line<T: serde::de::DeserializeOwned>(lines: &mut dyn BufRead) -> Result<Option<T>, String> {
    let mut text = String::new();
    let length =
        lines.take(LONGEST_LINE).read_line(&mut text).map_err(|error| error.to_string())?;
    (length > 0).then(|| serde_json::from_str(&text).map_err(|error| error.to_string())).transpose()
}

fn hash(value: impl std::hash::Hash) -> String {
    format!("{:016x}", crate::base::hash(value))
}

fn state_of(session: &Session) -> String {
    let (play, run, world) = (&session.play, &session.play.run, &session.play.world);
    let foes: Vec<_> = world.foes.iter().map(|foe| (foe.centre, foe.health, foe.state)).collect();
    let (pose, answers) = (world.player, run.learner.answers());
    let last = answers.last().map(|it| (&it.prompt, &it.given, it.seconds));
    hash(format!(
        "{:?}",
        (
            (
                session.mode_name(),
                session.screen(),
                session.current().map(|mode| mode.status(play))
            ),
            (run.seed, run.level, run.maths, &run.perks, run.vitals, &run.inventory, run.tally),
            (answers.len(), last, play.course.pack.as_ref().map(|pack| pack.entries().len())),
            (
                pose.feet,
                pose.heading,
                pose.pitch,
                foes,
                world.locks.len(),
                world.minds.get_word_pos()
            ),
            (&play.settings, &play.course.selection),
        )
    ))
}

#[derive(Default)]
struct Seen {
    /// Each file as the game last read or wrote it, and those that it has found changed.
    known: Stored,
    news: Stored,
}

/// A profile is input too: it is there before the game starts, and another window may change it.
struct RecordedStorage(Box<dyn Storage>, Rc<RefCell<Seen>>);

impl Storage for RecordedStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let (bytes, mut seen) = (self.0.read(name)?, self.1.borrow_mut());
        if let Some(text) = bytes.as_deref().map(String::from_utf8_lossy) {
            if seen.known.insert(name.into(), text.to_string()).is_none_or(|old| old != text) {
                seen.news.insert(name.into(), text.into());
            }
        }
        Ok(bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.write(name, bytes)?;
        self.1.borrow_mut().known.insert(name.into(), String::from_utf8_lossy(bytes).into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.1.borrow_mut().known.remove(name);
        self.0.remove(name)
    }

    /// Until a file is read, a replay needs only to know that it is there.
    fn names(&self) -> Vec<String> {
        let (names, Seen { known, news }) = (self.0.names(), &mut *self.1.borrow_mut());
        for name in names.iter().filter(|&name| !known.contains_key(name)).collect::<Vec<_>>() {
            known.insert(name.clone(), String::new());
            news.insert(name.clone(), String::new());
        }
        names
    }

    fn hold(&self) -> Option<std::fs::File> {
        self.0.hold()
    }
}
