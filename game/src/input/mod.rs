//! Devices' events become one input an update. Scripts know only the intents in it.

mod creeping;
mod gamepad;
mod intents;
mod keyboard;
mod keys;
pub mod packs;
mod pointer;
pub mod settings;
mod touch;

pub use creeping::Creeping;
pub use gamepad::Gamepad;
pub(crate) use intents::Slide;
pub use intents::{Input, Intents, Press, Surroundings};
pub use keyboard::{Control, Keyboard};
pub use keys::{Key, Keys, REBINDABLE};
pub use pointer::Pointer;
pub use touch::{Contact, Fingers, TouchLayout};
