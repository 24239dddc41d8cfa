//! A line that is typed into, by keyboard or by keys on the screen.

use super::{Binder, Widget};
use crate::base::prelude::*;
use fyrox::core::parking_lot::Mutex;
use fyrox::gui::message::{KeyCode, MessageDirection};
use fyrox::gui::text::TextMessage;
use fyrox::gui::text_box::{TextBox, TextBoxMessage};
use std::sync::Arc;

/// What is kept between the caret and the edge of the field.
const CARET_ROOM: f32 = 8.0;

pub(crate) struct Field {
    pub widget: Widget,
    /// The text as it was at Enter, until the next input takes it.
    entered: Option<String>,
    /// A text that was turned down. While it stands it is selected, and typing replaces it.
    refused: Option<String>,
}

impl Field {
    pub fn bind(binder: &mut Binder, name: &str) -> Self {
        Self { widget: binder.named::<TextBox>(name), entered: None, refused: None }
    }

    /// Makes it pass over a character that is typed for another purpose.
    pub fn without(self, binder: &mut Binder, unwanted: char) -> Self {
        if let Ok(field) = binder.ui.try_get_mut_of_type::<TextBox>(self.widget) {
            field.filter = Some(Arc::new(Mutex::new(move |typed| typed != unwanted)));
        }
        self
    }

    pub fn text(&self, ui: &UserInterface) -> String {
        ui.try_get_of_type::<TextBox>(self.widget).map(TextBox::text).unwrap_or_default()
    }

    pub fn set_text(&mut self, ui: &UserInterface, text: &str) {
        self.refused = None;
        ui.send(self.widget, TextMessage::Text(text.into()));
        ui.send(self.widget, WidgetMessage::Focus);
        self.go_to_end(ui);
    }

    /// What a key on the screen adds to.
    pub fn unselected(&self, ui: &UserInterface) -> String {
        Some(self.text(ui)).filter(|text| self.refused.as_ref() != Some(text)).unwrap_or_default()
    }

    pub fn refuse(&mut self, ui: &UserInterface, text: &str) {
        self.refused = Some(text.into());
        // The engine selects it all as the focus comes back.
        ui.send(ui.root(), WidgetMessage::Focus);
        ui.send(self.widget, WidgetMessage::Focus);
    }

    /// Keep it shut until a key goes down, or one that is still held from play repeats into it.
    pub fn take_typing(&self, ui: &UserInterface, takes: bool) {
        ui.send(self.widget, TextBoxMessage::Editable(takes));
    }

    /// As Enter does, and after any typing that is still on its way.
    pub fn submit(&self, ui: &UserInterface) {
        ui.send(self.widget, WidgetMessage::KeyDown(KeyCode::Enter));
    }

    pub fn take_entered(&mut self) -> Option<String> {
        self.entered.take()
    }

    pub fn hear(&mut self, ui: &UserInterface, message: &UiMessage) {
        match message.data().filter(|_| message.destination() == self.widget) {
            Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) => {
                self.entered = self.entered.take().or_else(|| Some(self.text(ui)))
            }
            Some(WidgetMessage::Focus)
                if message.direction() == MessageDirection::FromWidget
                    && !self.unselected(ui).is_empty() =>
            {
                self.go_to_end(ui)
            }
            _ => {}
        }
    }

    /// It also ends a selection. The engine leaves the caret even past the end of a shorter text.
    fn go_to_end(&self, ui: &UserInterface) {
        for key in [KeyCode::Home, KeyCode::End] {
            ui.send(self.widget, WidgetMessage::KeyDown(key));
        }
    }

    /// A click anywhere else would take the focus.
    pub fn keep_focus(&self, ui: &UserInterface) {
        if ui[self.widget].cast::<TextBox>().is_some_and(|field| !field.has_focus) {
            ui.send(self.widget, WidgetMessage::Focus);
        }
    }

    /// The engine's field does not scroll to a caret that has gone past its edge.
    pub fn follow_caret(&self, ui: &mut UserInterface) {
        let Ok(field) = ui.try_get_mut_of_type::<TextBox>(self.widget) else { return };
        let beyond = field.caret_local_position().x + CARET_ROOM - field.actual_local_size().x;
        if field.view_position.x != beyond.max(0.0) {
            field.view_position.x = beyond.max(0.0);
            field.invalidate_visual();
        }
    }
}
