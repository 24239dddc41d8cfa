//! Gives a long drop-down list a search box and a scroll bar. Fyrox lets one run off the screen,
//! and has the scripts in the order of their ids.

use fyrox::core::{pool::Handle, Uuid};
use fyrox::graph::SceneGraph;
use fyrox::gui::dropdown_list::{DropdownList, DropdownListMessage};
use fyrox::gui::list_view::ListViewMessage;
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::scroll_viewer::ScrollViewerMessage;
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::text_box::{EmptyTextPlaceholder, TextBox, TextBoxBuilder, TextCommitMode};
use fyrox::gui::widget::{SortingPredicate, WidgetBuilder, WidgetMessage};
use fyrox::gui::{stack_panel::StackPanelBuilder, Thickness, VerticalAlignment};
use fyrox::gui::{UiNode, UserInterface};
use fyroxed_base::{plugin::EditorPlugin, Editor};

/// A list of more items than this is given a height, in points, that fits a laptop's screen.
/// A greatest height would only cut it off.
const MOST_ITEMS: usize = 15;
const HEIGHT: f32 = 300.0;

#[derive(Default)]
pub struct LongLists {
    open: Option<(Handle<DropdownList>, Handle<TextBox>)>,
}

impl EditorPlugin for LongLists {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.hear(message, editor.engine.user_interfaces.first_mut());
    }
}

impl LongLists {
    fn hear(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        if let Some(DropdownListMessage::Open) = message.data() {
            let list = message.destination().to_variant::<DropdownList>();
            let is_long = ui.try_get(list).is_ok_and(|list| list.items.len() > MOST_ITEMS);
            // This comes twice: before the list is placed, and once it has taken the focus.
            if is_long {
                self.open = Some((list, prepare(list, ui)));
            }
        }
        let Some((list, search)) = self.open.filter(|it| message.destination() == it.1) else {
            return;
        };
        let Ok(list) = ui.try_get(list) else { return };
        if let Some(TextMessage::Text(sought)) = message.data() {
            let view = &ui[*list.list_view];
            for &row in view.item_containers.iter() {
                ui.send(row, WidgetMessage::Visibility(rank(row.to_base(), sought, ui).is_some()));
            }
            ui.send(*view.scroll_viewer, ScrollViewerMessage::VerticalScroll(0.0));
        } else if let Some(WidgetMessage::KeyDown(key)) = message.data() {
            let (sought, items) = (ui[search].text(), list.items.iter().enumerate());
            let ranks = items.filter_map(|(index, &item)| Some((rank(item, &sought, ui)?, index)));
            match (key, ranks.min()) {
                (KeyCode::Enter | KeyCode::NumpadEnter, Some((_, best))) if !sought.is_empty() => {
                    ui.send(*list.list_view, ListViewMessage::Selection(vec![best]))
                }
                (KeyCode::Enter | KeyCode::NumpadEnter, None) => return,
                (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape, _) => {}
                _ => return,
            }
            ui.send(list.handle, DropdownListMessage::Close);
        }
    }
}

pub fn text_of(item: Handle<UiNode>, ui: &UserInterface) -> String {
    let text = ui.traverse_iter(item).find_map(|(_, it)| it.cast::<Text>());
    text.map(Text::text).unwrap_or_default()
}

/// `None` if an item does not match. The least is that in which the words come soonest, and then
/// the shortest up to any colon, so that "2" finds "Level 2: Pipe Dreams" before level 20.
fn rank(item: Handle<UiNode>, sought: &str, ui: &UserInterface) -> Option<(usize, usize)> {
    let text = text_of(item, ui).to_lowercase();
    Some((text.find(&sought.trim().to_lowercase())?, text.find(':').unwrap_or(text.len())))
}

/// Gives its search box, empty and with the focus.
fn prepare(handle: Handle<DropdownList>, ui: &mut UserInterface) -> Handle<TextBox> {
    ui[handle].close_on_selection.set_value_silent(true);
    let (view, popup) = (*ui[handle].list_view, *ui[handle].popup);
    // A click finds its row wherever that is shown, so the items themselves can stay in order.
    if ui[ui[handle].items[0]].user_data_cloned::<(Uuid, Option<String>)>().is_some() {
        let by_name = SortingPredicate::new(|a, b, ui| text_of(a, ui).cmp(&text_of(b, ui)));
        ui.send(*ui[view].panel, WidgetMessage::SortChildren(by_name));
    }
    let old = ui.find(popup, &mut |it| it.name() == "Search").map(|(it, _)| it);
    let search = old.map(Handle::to_variant).unwrap_or_else(|| {
        let (body, ctx) = (*ui[popup].body, &mut ui.build_ctx());
        let search = WidgetBuilder::new().with_name("Search").with_margin(Thickness::uniform(2.0));
        let search = TextBoxBuilder::new(search.with_height(24.0))
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .with_empty_text_placeholder(EmptyTextPlaceholder::Text("Type to search"))
            .build(ctx);
        let both = StackPanelBuilder::new(WidgetBuilder::new().with_child(search)).build(ctx);
        ui.send(both, WidgetMessage::LinkWith(body));
        ui.send_many(view, [WidgetMessage::link_with(both), WidgetMessage::Height(HEIGHT)]);
        search
    });
    ui.send(search, TextMessage::Text(String::new()));
    ui.send(search, WidgetMessage::Focus);
    search
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::{algebra::Vector2, parking_lot::Mutex};
    use fyrox::gui::{dropdown_list::DropdownListBuilder, utils::make_dropdown_list_option};
    use std::sync::Arc;

    const SCREEN: Vector2<f32> = Vector2::new(1366.0, 700.0);

    struct Opened(UserInterface, LongLists, Handle<DropdownList>);

    impl Opened {
        fn new(names: impl Iterator<Item = String>, are_scripts: bool) -> Self {
            let mut ui = UserInterface::new(SCREEN);
            let ctx = &mut ui.build_ctx();
            let items = Vec::from_iter(names.map(|name| make_dropdown_list_option(ctx, &name)));
            for &item in items.iter().filter(|_| are_scripts) {
                ctx[item].user_data = Some(Arc::new(Mutex::new((Uuid::nil(), None::<String>))));
            }
            let place = WidgetBuilder::new().with_desired_position(Vector2::new(900.0, 600.0));
            let list =
                DropdownListBuilder::new(place.with_height(22.0)).with_items(items).build(ctx);
            ui.update(SCREEN, 0.1, &Default::default());
            let mut opened = Self(ui, LongLists::default(), list);
            opened.send(UiMessage::for_widget(list, DropdownListMessage::Open));
            opened
        }

        fn send(&mut self, message: UiMessage) {
            self.0.send_message(message);
            for _ in 0..3 {
                while let Some(message) = self.0.poll_message() {
                    self.1.hear(&message, &mut self.0);
                }
                self.0.update(SCREEN, 0.1, &Default::default());
            }
        }

        /// The items that can be seen, from the top.
        fn shown(&self) -> Vec<usize> {
            let (ui, list) = (&self.0, &self.0[self.2]);
            let view = ui[*list.list_view].screen_bounds();
            assert!(view.y() >= 0.0 && view.y() + view.h() <= SCREEN.y);
            let middle = |index: usize| ui[list.items[index]].screen_bounds().center();
            let shows =
                |&it: &usize| ui[list.items[it]].is_globally_visible() && view.contains(middle(it));
            let mut shown = Vec::from_iter((0..list.items.len()).filter(shows));
            shown.sort_by(|&a, &b| middle(a).y.total_cmp(&middle(b).y));
            shown
        }
    }

    #[test]
    fn a_list_of_a_hundred_scrolls_from_its_first_item_to_its_last() {
        let mut list = Opened::new((1..=100).map(|it| format!("Level {it}")), false);
        assert!(list.shown().starts_with(&[0, 1, 2]) && !list.shown().contains(&99));
        let wheel = WidgetMessage::MouseWheel { pos: Vector2::zeros(), amount: -1000.0 };
        list.send(UiMessage::from_widget(list.0[list.2].items[0], wheel));
        assert_eq!(list.shown().last(), Some(&99));
    }

    #[test]
    fn scripts_are_in_order_and_typing_narrows_them_and_enter_takes_the_best() {
        let names = ["Zone", "ItemClips", "Item", "Alarm"].map(String::from).into_iter();
        let mut list = Opened::new(names.chain((0..20).map(|it| format!("Zz{it}"))), true);
        assert!(list.shown().starts_with(&[3, 2, 1, 0]));
        let search = list.1.open.unwrap().1;
        list.send(UiMessage::from_widget(search, WidgetMessage::Text("ite".into())));
        assert_eq!(list.shown(), [2, 1]);
        list.send(UiMessage::from_widget(search, WidgetMessage::KeyDown(KeyCode::Enter)));
        let (ui, chosen) = (&list.0, &list.0[list.2]);
        assert_eq!((*chosen.selection, *ui[*chosen.popup].is_open), (Some(2), false));
    }
}
