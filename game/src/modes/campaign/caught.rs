//! What caught the player, and a hint at its counter, on the screen after a death.

use crate::screens::{Binder, Phrase, Show, Widget};
use crate::world::play::Play;
use fyrox::gui::UserInterface;

pub struct Caught {
    plate: Widget,
    portrait: Widget,
    catcher: Phrase,
    advice: Widget,
    /// Stands in the plate's place after a death by a trap or a wrong answer.
    message: Widget,
}

impl Caught {
    pub fn bind(binder: &mut Binder) -> Self {
        Self {
            plate: binder.any("Caught"),
            portrait: binder.image("Portrait"),
            catcher: Phrase::bind(binder, "Catcher"),
            advice: binder.text("Advice"),
            message: binder.any("Message"),
        }
    }

    pub fn write(&self, ui: &UserInterface, play: &Play) {
        let specimen = play.content.specimen(&play.world.caught_by);
        ui.show(self.plate, specimen.is_some());
        ui.show(self.message, specimen.is_none());
        let Some(it) = specimen else { return };
        ui.picture(self.portrait, &it.portrait);
        self.catcher.show(ui, &[("name", &it.name.to_uppercase())]);
        ui.write(self.advice, if it.counter.is_empty() { &it.description } else { &it.counter });
    }
}
