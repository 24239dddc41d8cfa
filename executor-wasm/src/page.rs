//! What the game asks of its page. `page/page.js` has the other side.

use backrooms::input::packs::PackFile;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    /// The address that the page was opened at, less any `pack`, which the page fetches itself.
    #[wasm_bindgen(method)]
    pub fn link(this: &Page) -> String;

    /// True on a device whose main pointer is a finger.
    #[wasm_bindgen(method, js_name = isTouch)]
    pub fn is_touch(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = screenChanged)]
    pub fn screen_changed(this: &Page, screen: &str);

    #[wasm_bindgen(method)]
    pub fn fail(this: &Page, problem: &str);

    #[wasm_bindgen(method, js_name = useFont)]
    pub fn use_font(this: &Page, font: Vec<u8>);

    /// The pack of pictures and sounds, once it has arrived.
    #[wasm_bindgen(method, js_name = takeMedia)]
    pub fn take_media(this: &Page) -> Option<Vec<u8>>;

    /// The next of the packs that level 1 does not need. Asking tells the page that play waits.
    #[wasm_bindgen(method, js_name = takeLater)]
    pub fn take_later(this: &Page) -> Option<Vec<u8>>;

    /// False once all of those have been taken.
    #[wasm_bindgen(method, js_name = hasLater)]
    pub fn has_later(this: &Page) -> bool;

    /// True while a script on the page waits for the status.
    #[wasm_bindgen(method, js_name = wantsStatus)]
    pub fn wants_status(this: &Page) -> bool;

    #[wasm_bindgen(method)]
    pub fn report(this: &Page, json: &str);

    #[wasm_bindgen(method, js_name = isFullScreen)]
    pub fn is_full_screen(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = setFullScreen)]
    pub fn set_full_screen(this: &Page, on: bool);

    /// These three throw the cause as a string.
    #[wasm_bindgen(method, catch)]
    pub fn read(this: &Page, name: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn write(this: &Page, name: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn remove(this: &Page, name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method)]
    pub fn names(this: &Page) -> Vec<String>;

    /// What the files of the pupil who has signed in begin with.
    #[wasm_bindgen(method, js_name = setPupil)]
    pub fn set_pupil(this: &Page, key: Option<String>);

    /// How something that the game asked for has turned out.
    #[wasm_bindgen(method, js_name = takeNotice)]
    pub fn take_notice(this: &Page) -> Option<String>;

    #[wasm_bindgen(method, js_name = saveReport)]
    pub fn save_report(this: &Page, csv: &[u8]);

    #[wasm_bindgen(method, js_name = choosePack)]
    pub fn choose_pack(this: &Page);

    #[wasm_bindgen(method, js_name = copyLink)]
    pub fn copy_link(this: &Page, query: &str, pack: Option<Vec<u8>>, questions: usize);

    /// `what` is the player's word for the text, and `about` says more of it.
    #[wasm_bindgen(method, js_name = copyText)]
    pub fn copy_text(this: &Page, what: &str, text: &str, about: &str);

    /// Brings up the device's own keyboard. What is typed comes back through `take_typed`.
    #[wasm_bindgen(method, js_name = askText)]
    pub fn ask_text(this: &Page, so_far: &str, is_secret: bool);

    #[wasm_bindgen(method, js_name = takeTyped)]
    pub fn take_typed(this: &Page) -> Option<String>;

    /// The game's address with no query, if it has one that can be shared.
    #[wasm_bindgen(method)]
    pub fn address(this: &Page) -> Option<String>;

    /// A file that the address named, or that was dropped or chosen.
    #[wasm_bindgen(method, js_name = takeFile)]
    fn take_file(this: &Page) -> Option<OfferedFile>;

    /// The stored files of a profile that the player has loaded.
    #[wasm_bindgen(method, js_name = takeProfile)]
    fn take_profile(this: &Page) -> Option<Vec<OfferedFile>>;

    type OfferedFile;

    #[wasm_bindgen(method, getter)]
    fn name(this: &OfferedFile) -> String;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &OfferedFile) -> Vec<u8>;
}

impl Page {
    pub fn offered_profile(&self) -> Option<Vec<(String, Vec<u8>)>> {
        Some(self.take_profile()?.iter().map(|file| (file.name(), file.bytes())).collect())
    }

    pub fn offered_pack(&self) -> Option<PackFile> {
        self.take_file().map(|file| PackFile { name: file.name(), bytes: Ok(file.bytes()) })
    }
}
