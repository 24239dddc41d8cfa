//! A homework on its way to the class: its link, and that as a QR code.

use classroom::homework::{Homework, HomeworkError};
use maths::learning::Course;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::Deserialize;
use serde_json::{json, Value};

/// Past about this many characters, some mail and chat programs cut a link short.
const LONG_LINK: usize = 2000;

/// A code with more squares a side than this has to be shown large.
const DENSE: i32 = 77;

/// The squares of white that a reader needs round a code.
const QUIET: i32 = 4;

/// All that a homework has but its questions.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    goal: u32,
    title: String,
    serial: u32,
    no_guns: bool,
    no_jumpscares: bool,
    no_entities: bool,
    questions_only: bool,
}

impl Terms {
    pub fn homework(self, course: Course) -> Result<Homework, HomeworkError> {
        let mut homework =
            Homework::new(course, self.goal, self.serial)?.with_title(&self.title)?;
        homework.comfort.no_guns = self.no_guns;
        homework.comfort.no_jumpscares = self.no_jumpscares;
        homework.comfort.no_entities = self.no_entities;
        homework.comfort.questions_only = self.questions_only;
        Ok(homework)
    }
}

/// `qr` is null if the link does not fit in one.
pub fn of(homework: &Homework, game: &str) -> Value {
    let link = homework.link(game);
    // A screen is not smudged, so the least correction gives the largest squares.
    let code = QrCode::encode_text(&link, QrCodeEcc::Low).ok();
    let qr = code.map(|code| json!({ "svg": svg(&code), "isDense": code.size() > DENSE }));
    json!({ "name": homework.name(), "isLong": link.len() > LONG_LINK, "link": link, "qr": qr })
}

fn svg(code: &QrCode) -> String {
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect();
    let side = code.size() + 2 * QUIET;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' width='{side}' \
         height='{side}' shape-rendering='crispEdges' role='img' aria-label='QR code of the link'>\
         <rect width='{side}' height='{side}' fill='#fff'/><path d='{path}'/></svg>"
    )
}
