//! The web entry point. The page in `page/` downloads the data and calls [`start`].
#![cfg(target_arch = "wasm32")]

use backrooms::{data::Files, launch::Launch, status::status, Game};
use fyrox::core::log::Log;
use fyrox::engine::GraphicsContextParams;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What the game asks of its page.
    pub type Page;

    /// The value of a URL parameter.
    #[wasm_bindgen(method)]
    fn parameter(this: &Page, name: &str) -> Option<String>;

    /// True on a device whose main pointer is a finger.
    #[wasm_bindgen(method, js_name = isTouch)]
    fn is_touch(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = screenChanged)]
    fn screen_changed(this: &Page, screen: &str);

    #[wasm_bindgen(method)]
    fn fail(this: &Page, problem: &str);

    /// True while a script on the page waits for the status.
    #[wasm_bindgen(method, js_name = wantsStatus)]
    fn wants_status(this: &Page) -> bool;

    #[wasm_bindgen(method)]
    fn report(this: &Page, json: &str);
}

/// Plays. An error is a line for the player.
#[wasm_bindgen]
pub fn start(pack: &[u8], page: Page) -> Result<(), String> {
    // The engine warns of every file that has no import options.
    Log::set_log_info(false);
    Log::set_log_warning(false);
    let mut launch = Launch { touch: page.is_touch(), ..Launch::default() };
    for name in ["mode", "seed", "level", "no-math"] {
        page.parameter(name).map_or(Ok(()), |value| launch.set(name, &value))?;
    }
    let mut game = Game::new(Files::unpack(pack).ok_or("the game's data is damaged")?, launch);
    let (mut shown, mut failed) = (None, false);
    game.companion = Some(Box::new(move |game, ui| {
        if let Some(failure) = game.failure().filter(|_| !failed) {
            failed = true;
            page.fail(&failure.to_string());
        }
        let screen = game.session().map(|session| session.screen());
        if let Some(screen) = screen.filter(|&screen| shown.replace(screen) != Some(screen)) {
            page.screen_changed(screen.into());
        }
        if page.wants_status() {
            page.report(&status(game, ui).to_string());
        }
        None
    }));
    backrooms::launch::run(game, GraphicsContextParams::default())
}
