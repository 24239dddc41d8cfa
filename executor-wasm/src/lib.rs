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

    /// The first screen is up.
    #[wasm_bindgen(method)]
    fn ready(this: &Page);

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
    Log::set_log_info(false);
    let mut launch = Launch { touch: page.is_touch(), ..Launch::default() };
    for name in ["mode", "seed", "level", "no-math"] {
        page.parameter(name).map_or(Ok(()), |value| launch.set(name, &value))?;
    }
    let mut game = Game::new(Files::unpack(pack).ok_or("the game's data is damaged")?, launch);
    let mut announced = false;
    game.companion = Some(Box::new(move |game, ui| {
        if !announced {
            announced = game.failure().is_some() || game.session().is_some();
            match game.failure() {
                Some(failure) => page.fail(&failure.to_string()),
                None if announced => page.ready(),
                None => {}
            }
        }
        if page.wants_status() {
            page.report(&status(game, ui).to_string());
        }
        None
    }));
    backrooms::launch::run(game, GraphicsContextParams::default())
}
