//! The web entry point. The page in `page/` downloads the data and calls [`start`].
// Clippy reads it for any target, which saves checking the whole engine a second time for the web.
#![cfg(any(target_arch = "wasm32", clippy))]

mod page;
mod storage;

use backrooms::session::{HostCommand, Session};
use backrooms::{data::Files, host::launch::Launch, host::status::status, Game};
use fyrox::core::log::Log;
use fyrox::engine::GraphicsContextParams;
use maths::learning::Course;
use maths::number::Currency;
use page::Page;
use rules::profile::Profile;
use wasm_bindgen::prelude::*;

/// The page writes its own panels in it too.
const FONT: &str = "data/fonts/DejaVuSansMono.ttf";
/// Bytes that loading takes, near enough.
const MEMORY: usize = 128 << 20;

const DAMAGED: &str = "the game's data is damaged";

/// Plays. The page brings the pictures and sounds after the `data`, and then what level 1 does not
/// need. An error is a line for the player.
#[wasm_bindgen]
pub fn start(data: &[u8], page: Page) -> Result<(), String> {
    // Or the memory would grow in thousands of steps, each of which costs the browser time.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(MEMORY)));
    // The engine warns of every file that has no import options.
    Log::set_log_info(false);
    Log::set_log_warning(false);
    let mut launch = Launch { touch: page.is_touch(), ..Launch::from_link(&page.link())? };
    launch.pack = launch.pack.or(page.offered_pack());
    launch.address = page.address();
    let mut notes = launch.check(true)?;
    let files = Files::unpack(data).ok_or(DAMAGED)?;
    files.expect_more();
    files.get(FONT).into_iter().for_each(|font| page.use_font(font));
    let mut game = Game::exported(files, launch);
    let mut has_media = take_files(&mut game, &page, page.take_media());
    game.profile = Profile::new(storage::Browser(page.clone()));
    let (mut shown, mut failed, mut full_screen) = (None, false, None);
    let address = page.address();
    game.companion = Some(Box::new(move |game, ui| {
        if let Some(failure) = game.failure().filter(|_| !failed) {
            failed = true;
            page.fail(&failure.to_string());
        }
        if !has_media {
            has_media = take_files(game, &page, page.take_media());
        } else if game.loader.files.are_awaited() {
            take_files(game, &page, page.take_later());
        }
        if game.is_waiting() {
            return None;
        }
        if let Some(session) = game.session() {
            let screen = session.page().map_or(<&str>::from(session.screen()), Into::into);
            if shown.replace(screen) != Some(screen) {
                page.screen_changed(screen);
                page.set_pupil(session.pupil().map(|pupil| pupil.key.clone()));
            }
            notes.drain(..).for_each(|note| session.tell(format!("In this link, {note}.")));
            run_commands(session, &page, address.as_deref());
            // The browser has the last word: it grants full screen only on a press, and Esc ends it.
            let chosen = &mut session.play.settings.full_screen;
            if full_screen.is_some_and(|was| was != *chosen) {
                page.set_full_screen(*chosen);
            }
            *chosen = *full_screen.insert(page.is_full_screen());
        }
        if page.wants_status() {
            page.report(&status(game, ui).to_string());
        }
        None
    }));
    backrooms::host::launch::run(game, GraphicsContextParams::default())
}

/// False if there is no pack yet.
fn take_files(game: &mut Game, page: &Page, pack: Option<Vec<u8>>) -> bool {
    match pack.as_deref().map(Files::unpack) {
        Some(Some(files)) => game.loader.add_files(files, !page.has_later()),
        Some(None) => page.fail(DAMAGED),
        None => {}
    }
    pack.is_some()
}

fn run_commands(session: &mut Session, page: &Page, address: Option<&str>) {
    if let Some(file) = page.offered_pack() {
        session.open_pack(file);
    }
    if let Some(files) = page.offered_profile() {
        session.import(files);
    }
    if let Some(notice) = page.take_notice() {
        session.tell(notice);
    }
    if let Some(text) = page.take_typed() {
        session.set_typed(&text);
    }
    for command in std::mem::take(&mut session.host_commands) {
        match command {
            HostCommand::SaveReport(csv) => page.save_report(&csv),
            HostCommand::ChoosePack => page.choose_pack(),
            HostCommand::CopyLink => copy_link(&session.play.course, session.play.prices(), page),
            HostCommand::CopyCode(code) => page.copy_text("code", &code, ""),
            HostCommand::CopyChallenge(link) => {
                page.copy_text("link", &link, "Send it to a friend.")
            }
            HostCommand::CopyResult(text, day) => {
                let way = address.map_or("backrooms --daily ".into(), |it| format!("{it}?daily="));
                page.copy_text("result", &format!("{text}{way}{day}"), "")
            }
            HostCommand::Type { so_far, is_secret } => page.ask_text(&so_far, is_secret),
            HostCommand::Quit => {}
        }
    }
}

/// The link names the whole selection, so that a pupil's own settings do not change it.
fn copy_link(course: &Course, currency: Currency, page: &Page) {
    let (ids, hardest) = (course.selection.list(), course.selection.hardest_tier);
    let mut query = format!("categories={ids}&hardest={hardest}");
    if currency != Currency::default() {
        // It comes first, since HTML reads `&curren` as ¤.
        query = format!("currency={}&{query}", currency.code());
    }
    match &course.pack {
        Some(pack) => {
            page.copy_link("", Some(classroom::import::to_csv(pack)), pack.entries().len())
        }
        None => page.copy_link(&query, None, 0),
    }
}
