//! Keeping the field guide up with what happens in play.

use super::Session;
use crate::screens::Screen;
use crate::world::prelude::*;
use rules::profile::Document;
use rules::progress::{Acquaintance, FieldGuide};

impl Session {
    pub(super) fn open_guide(&mut self, ui: &UserInterface) {
        self.covering = Some(Screen::Guide);
        let known = self.field_guide();
        self.screens.guide.open(ui, self.play.content.bestiary(), &known);
    }

    fn field_guide(&mut self) -> FieldGuide {
        let unsaved = self.screens.guide.unsaved.clone();
        FieldGuide::merge(&FieldGuide::default(), unsaved, self.profile.load())
    }

    pub(super) fn note_in_guide(&mut self, event: &Event) {
        let (prefab, known) = match event {
            Event::Met(prefab) => (Some(prefab.clone()), Acquaintance::Met),
            Event::Outwitted(prefab) => (Some(prefab.clone()), Acquaintance::Outwitted),
            // Even what strikes from behind has been met.
            Event::Hurt { .. } => (self.play.world.caught_by.clone(), Acquaintance::Met),
            _ => return,
        };
        // A designer's trial of another scene is not the player's progress.
        let specimen = self.play.content.specimen(&prefab).filter(|_| self.data.is_campaign());
        let Some(specimen) = specimen else { return };
        let (id, guide) = (specimen.ids[0].clone(), self.field_guide());
        self.screens.guide.latest = Some(id.clone());
        if guide.knows(&specimen.ids) >= Some(known) {
            return;
        }
        let note = |guide: &mut FieldGuide| guide.note(id.clone(), known);
        match self.play.homework {
            Some(_) => note(&mut self.screens.guide.unsaved),
            None => self.profile.update(note),
        }
        let entry = self.play.content.bestiary().into_iter().find(|it| it.ids.contains(&id));
        // A variant of a type that is known already is no news.
        if let Some(new) = entry.filter(|entry| guide.knows(&entry.ids) < Some(known)) {
            let (news, tone) = match known {
                Acquaintance::Met => ("added", Tone::Plain),
                Acquaintance::Outwitted => ("outwitted", Tone::Good),
            };
            self.play.toast(format!("Field guide: {} {news}", new.name), tone);
        }
    }
}
