//! What New and Set Model ask.

use super::form::{Fields, Form, Reply};
use super::kinds::{Kind, Source};
use super::levels::{self, Place};
use super::model::{self, Front, ModelFile};
use super::new_thing::{self, Order};
use super::project::{Done, Outcome, Project};
use fyrox::core::pool::Handle;
use fyrox::gui::{dropdown_list::DropdownList, message::UiMessage, text_box::TextBox};
use fyrox::gui::{BuildContext, UserInterface};
use fyroxed_base::Editor;

/// A list on the form, and what each of its rows stands for.
struct Choice<T>(Handle<DropdownList>, Vec<T>);

impl<T: ToString + Clone> Choice<T> {
    fn new(label: &str, all: Vec<T>, fields: &mut Fields, ctx: &mut BuildContext) -> Self {
        Self(fields.list(label, all.iter().map(T::to_string), ctx), all)
    }

    fn read(&self, ui: &UserInterface) -> T {
        self.1[ui[self.0].selection.unwrap_or_default()].clone()
    }
}

struct ModelFields {
    path: Handle<TextBox>,
    front: Choice<Front>,
}

impl ModelFields {
    fn new(hint: &str, fields: &mut Fields, ctx: &mut BuildContext) -> Self {
        let path = fields.file(("Model", hint), model::FOLDER, model::EXTENSIONS, ctx);
        Self { path, front: Choice::new("Its front", Front::ALL.into(), fields, ctx) }
    }

    fn read(&self, ui: &UserInterface) -> Option<ModelFile> {
        ModelFile::typed(&ui[self.path].text(), self.front.read(ui))
    }
}

enum Asks {
    New {
        kind: Kind,
        name: Handle<TextBox>,
        source: Choice<Source>,
        model: Option<ModelFields>,
        place: Option<Choice<Place>>,
    },
    Model(ModelFields),
}

pub struct Dialog {
    form: Form,
    asks: Asks,
}

impl Dialog {
    pub fn new_thing(kind: Kind, editor: &mut Editor) -> Outcome<Self> {
        let needs_levels = kind == Kind::Level || kind.place_label().is_some();
        let levels = if needs_levels { levels::names(editor)? } else { Vec::new() };
        let sources = kind.sources(&levels)?;
        let ui = editor.engine.user_interfaces.first_mut();
        let (ctx, mut fields) = (&mut ui.build_ctx(), Fields::default());
        let name = fields.text("Name", "What players will see", ctx);
        let source = Choice::new("Start from", sources, &mut fields, ctx);
        let model = matches!(kind, Kind::Entity | Kind::Weapon)
            .then(|| ModelFields::new("Optional: a .glb, .gltf or .fbx file", &mut fields, ctx));
        let place = kind
            .place_label()
            .map(|label| Choice::new(label, Place::all(kind, &levels), &mut fields, ctx));
        let form = fields.open(&format!("New {kind:?}"), "Create", ui);
        Ok(Self { form, asks: Asks::New { kind, name, source, model, place } })
    }

    pub fn set_model(editor: &mut Editor) -> Outcome<Self> {
        let name = model::name_in_front(editor)?;
        let (ui, mut fields) = (editor.engine.user_interfaces.first_mut(), Fields::default());
        let model =
            ModelFields::new("A .glb, .gltf or .fbx file", &mut fields, &mut ui.build_ctx());
        let form = fields.open(&format!("A Model for {name}"), "Fit", ui);
        Ok(Self { form, asks: Asks::Model(model) })
    }

    /// Gives what was done once it has closed. After a mistake it stays, as it was filled in.
    pub fn hear(&mut self, message: &UiMessage, editor: &mut Editor) -> Option<Done> {
        if let Reply::Closed = self.form.hear(message, editor.engine.user_interfaces.first_mut())? {
            return Some(Done::default());
        }
        let outcome = Project::change(editor, |project| self.carry_out(project));
        let ui = editor.engine.user_interfaces.first();
        match &outcome {
            Ok(_) => self.form.close(ui),
            Err(mistake) => self.form.complain(mistake, ui),
        }
        outcome.ok()
    }

    fn carry_out(&self, project: &mut Project) -> Outcome {
        let ui = project.editor.engine.user_interfaces.first();
        match &self.asks {
            Asks::New { kind, name, source, model, place } => {
                let order = Order {
                    kind: *kind,
                    name: ui[*name].text(),
                    source: source.read(ui),
                    model: model.as_ref().and_then(|model| model.read(ui)),
                    place: place.as_ref().map_or(Place::Nowhere, |place| place.read(ui)),
                };
                new_thing::make(&order, project)
            }
            Asks::Model(model) => {
                let file = model.read(ui).ok_or("Type the model's path, or press Browse.")?;
                model::set_in_front(&file, project)
            }
        }
    }
}
