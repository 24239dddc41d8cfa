//! A modal window of labelled fields, with a line for what is wrong with them.

use fyrox::core::pool::{Handle, ObjectOrVariant};
use fyrox::graph::SceneGraph;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::dropdown_list::{DropdownList, DropdownListBuilder};
use fyrox::gui::file_browser::{FileSelector, FileSelectorBuilder, FileSelectorMessage};
use fyrox::gui::file_browser::{FileType, PathFilter};
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::style::{resource::StyleResourceExt, Style};
use fyrox::gui::text::{Text, TextBuilder, TextMessage};
use fyrox::gui::text_box::{EmptyTextPlaceholder, TextBox, TextBoxBuilder};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{formatted_text::WrapMode, stack_panel::StackPanelBuilder};
use fyrox::gui::{utils::make_dropdown_list_option, BuildContext, UiNode, UserInterface};
use fyrox::gui::{HorizontalAlignment, Orientation, Thickness, VerticalAlignment};

const ROW: f32 = 30.0;
/// The height of the title, the line for mistakes and the buttons.
const REST: f32 = 130.0;

/// A path that is typed, or found with the button beside it.
#[derive(Clone, Copy)]
struct FileField {
    path: Handle<TextBox>,
    browse: Handle<Button>,
    folder: &'static str,
    extensions: &'static [&'static str],
}

/// Each field is named as it is labelled.
#[derive(Default)]
pub struct Fields {
    rows: Vec<Handle<UiNode>>,
    first: Handle<UiNode>,
    file: Option<FileField>,
}

impl Fields {
    fn widget(&self, name: &str) -> WidgetBuilder {
        let widget = WidgetBuilder::new().with_name(name).with_margin(Thickness::uniform(3.0));
        widget.on_column(1).with_tab_index(Some(self.rows.len())).with_tab_stop(true)
    }

    fn add(&mut self, label: &str, fields: &[Handle<UiNode>], ctx: &mut BuildContext) {
        let label = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::left(3.0)))
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .with_text(label)
            .build(ctx);
        let row = WidgetBuilder::new().with_child(label).with_children(fields.iter().copied());
        let row = GridBuilder::new(row)
            .add_row(Row::strict(ROW))
            .add_columns(vec![Column::strict(90.0), Column::stretch(), Column::auto()])
            .build(ctx);
        if self.rows.is_empty() {
            self.first = fields[0];
        }
        self.rows.push(row.to_base());
    }

    fn text_box(&self, label: &str, hint: &str, ctx: &mut BuildContext) -> Handle<TextBox> {
        TextBoxBuilder::new(self.widget(label))
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .with_empty_text_placeholder(EmptyTextPlaceholder::Text(hint))
            .build(ctx)
    }

    pub fn text(&mut self, label: &str, hint: &str, ctx: &mut BuildContext) -> Handle<TextBox> {
        let text = self.text_box(label, hint, ctx);
        self.add(label, &[text.to_base()], ctx);
        text
    }

    pub fn list(
        &mut self,
        label: &str,
        choices: impl IntoIterator<Item = impl AsRef<str>>,
        ctx: &mut BuildContext,
    ) -> Handle<DropdownList> {
        let items = choices.into_iter().map(|it| make_dropdown_list_option(ctx, it.as_ref()));
        let list = DropdownListBuilder::new(self.widget(label))
            .with_items(items.collect())
            .with_selected(0)
            .with_close_on_selection(true)
            .build(ctx);
        self.add(label, &[list.to_base()], ctx);
        list
    }

    pub fn file(
        &mut self,
        (label, hint): (&str, &str),
        folder: &'static str,
        extensions: &'static [&'static str],
        ctx: &mut BuildContext,
    ) -> Handle<TextBox> {
        let path = self.text_box(label, hint, ctx);
        let browse = WidgetBuilder::new().on_column(2).with_margin(Thickness::uniform(3.0));
        let browse = ButtonBuilder::new(browse.with_width(80.0)).with_text("Browse...").build(ctx);
        self.add(label, &[path.to_base(), browse.to_base()], ctx);
        self.file = Some(FileField { path, browse, folder, extensions });
        path
    }

    pub fn open(self, title: &str, verb: &str, ui: &mut UserInterface) -> Form {
        let ctx = &mut ui.build_ctx();
        let height = ROW * self.rows.len() as f32 + REST;
        let mistake = WidgetBuilder::new()
            .with_name("Mistake")
            .on_row(1)
            .with_margin(Thickness::uniform(3.0))
            .with_foreground(ctx.style.property(Style::BRUSH_WARNING));
        let mistake = TextBuilder::new(mistake).with_wrap(WrapMode::Word).build(ctx);
        let button = |name: &str, place: usize| {
            let widget = self.widget(name).with_tab_index(Some(self.rows.len() + place));
            ButtonBuilder::new(widget.with_width(100.0).with_height(26.0)).with_text(name)
        };
        let accept = button(verb, 0).with_ok_back(ctx).build(ctx);
        let cancel = button("Cancel", 1).build(ctx);
        let buttons = WidgetBuilder::new()
            .on_row(2)
            .with_horizontal_alignment(HorizontalAlignment::Right)
            .with_child(accept)
            .with_child(cancel);
        let buttons =
            StackPanelBuilder::new(buttons).with_orientation(Orientation::Horizontal).build(ctx);
        let rows = StackPanelBuilder::new(WidgetBuilder::new().with_children(self.rows)).build(ctx);
        let content = WidgetBuilder::new().with_margin(Thickness::uniform(8.0));
        let content =
            GridBuilder::new(content.with_child(rows).with_child(mistake).with_child(buttons))
                .add_rows(vec![Row::auto(), Row::stretch(), Row::auto()])
                .add_column(Column::stretch())
                .build(ctx);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(520.0).with_height(height))
            .with_title(WindowTitle::text(title))
            .with_content(content);
        let window = modal(window).build(ctx);
        show(window, ui);
        ui.send(self.first, WidgetMessage::Focus);
        Form { window, mistake, accept, cancel, file: self.file, selector: Handle::NONE }
    }
}

fn modal(window: WindowBuilder) -> WindowBuilder {
    window.open(false).can_minimize(false).can_maximize(false).with_remove_on_close(true)
}

fn show(window: Handle<impl ObjectOrVariant<UiNode>>, ui: &UserInterface) {
    let alignment = WindowAlignment::Center;
    ui.send(window, WindowMessage::Open { alignment, modal: true, focus_content: false });
}

pub enum Reply {
    Accepted,
    Closed,
}

pub struct Form {
    window: Handle<Window>,
    mistake: Handle<Text>,
    accept: Handle<Button>,
    cancel: Handle<Button>,
    file: Option<FileField>,
    selector: Handle<FileSelector>,
}

impl Form {
    pub fn hear(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<Reply> {
        let from = message.destination();
        if let Some(ButtonMessage::Click) = message.data() {
            if from == self.cancel {
                self.close(ui);
            } else if let Some(file) = self.file.filter(|file| from == file.browse) {
                self.browse(file, ui);
            }
            return (from == self.accept).then_some(Reply::Accepted);
        }
        if let Some(WidgetMessage::KeyDown(key)) = message.data() {
            // A button answers to Enter itself, and a text box keeps Escape from the window.
            let is_field = ui.has_descendant_or_equal(from, self.window) && !is_button(from, ui);
            match key {
                KeyCode::Enter | KeyCode::NumpadEnter if is_field => return Some(Reply::Accepted),
                KeyCode::Escape if is_field => self.close(ui),
                _ => {}
            }
        } else if let Some(FileSelectorMessage::Commit(path)) = message.data_for(self.selector) {
            let path = std::env::current_dir()
                .ok()
                .and_then(|top| path.strip_prefix(top).ok())
                .unwrap_or(path);
            ui.send(self.file?.path, TextMessage::Text(path.display().to_string()));
        } else if let Some(WindowMessage::Close) = message.data_for(self.selector) {
            ui.send(self.file?.path, WidgetMessage::Focus);
        } else if let Some(WindowMessage::Close) = message.data_for(self.window) {
            give_up_keys(ui);
            return Some(Reply::Closed);
        }
        None
    }

    fn browse(&mut self, file: FileField, ui: &mut UserInterface) {
        let types = file.extensions.iter().map(FileType::new_extension);
        let filter = types
            .fold(PathFilter::new(), |all, it| all.with_file_type(it.with_description("Model")));
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(460.0).with_height(520.0));
        self.selector = FileSelectorBuilder::new(modal(window))
            .with_filter(filter)
            .with_path(std::path::absolute(file.folder).unwrap_or_default())
            .build(&mut ui.build_ctx());
        show(self.selector, ui);
        ui.send(self.selector, FileSelectorMessage::FocusCurrentPath);
    }

    pub fn complain(&self, mistake: &str, ui: &UserInterface) {
        ui.send(self.mistake, TextMessage::Text(mistake.into()));
    }

    pub fn close(&self, ui: &UserInterface) {
        ui.send(self.window, WindowMessage::Close);
        give_up_keys(ui);
    }
}

/// Once the widget with the focus has gone, the editor would hear no key until the next click.
fn give_up_keys(ui: &UserInterface) {
    ui.send(ui.root(), WidgetMessage::Focus);
}

fn is_button(widget: Handle<UiNode>, ui: &UserInterface) -> bool {
    ui.find_up(widget, &mut |it| it.cast::<Button>().is_some()).is_some()
}
