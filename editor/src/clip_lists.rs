//! A script's field with the tag `clip` is a list of the clips at or below its node.

use backrooms::world::art::clip_names;
use fyrox::core::{parking_lot::Mutex, pool::Handle, reflect::FieldRef};
use fyrox::gui::dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage};
use fyrox::gui::inspector::editors::{
    string::StringPropertyEditorDefinition, PropertyEditorBuildContext, PropertyEditorDefinition,
    PropertyEditorInstance, PropertyEditorMessageContext, PropertyEditorTranslationContext,
};
use fyrox::gui::inspector::{FieldAction, InspectorError, PropertyChanged};
use fyrox::gui::message::{MessageDirection, UiMessage};
use fyrox::gui::{utils::make_dropdown_list_option, widget::WidgetBuilder};
use fyrox::gui::{BuildContext, Thickness, UiNode};
use fyroxed_base::{plugin::EditorPlugin, scene::GameScene, Editor};
use std::{any::TypeId, sync::Arc};

/// The clips of the node that is selected. The plugin finds them, and the fields list them.
#[derive(Clone, Debug, Default)]
struct ClipLists(Arc<Mutex<Vec<String>>>);

pub fn add(editor: &mut Editor) {
    let lists = ClipLists::default();
    editor.property_editors.insert(lists.clone());
    // Before the inspector.
    editor.plugins.0.insert(0, Some(Box::new(lists)));
}

impl EditorPlugin for ClipLists {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let tab = editor.scenes.current_scene_entry_ref();
        let node = tab.selection.as_graph().and_then(|selection| selection.nodes().first());
        let clips = |(scene, &node): (&GameScene, _)| {
            clip_names(&editor.engine.scenes[scene.scene].graph, node)
        };
        *self.0.lock() = tab.controller.downcast_ref().zip(node).map(clips).unwrap_or_default();
    }
}

fn is_clip(field: &FieldRef) -> bool {
    field.tag.split(' ').any(|word| word == "clip")
}

impl ClipLists {
    /// The rows, and which is chosen. A name that the model lacks comes last, so that it is kept.
    fn rows(&self, chosen: &str) -> (Vec<String>, usize) {
        let clips = self.0.lock();
        let mut rows = [&["None".to_owned()], &clips[..]].concat();
        let place = clips.iter().position(|clip| clip == chosen).map(|index| index + 1);
        let place = place.or(chosen.is_empty().then_some(0)).unwrap_or_else(|| {
            rows.push(format!("{chosen} (missing)"));
            rows.len() - 1
        });
        (rows, place)
    }
}

fn items(rows: &[String], ctx: &mut BuildContext) -> Vec<Handle<UiNode>> {
    rows.iter().map(|row| make_dropdown_list_option(ctx, row)).collect()
}

/// It takes the place of the editor of every text, and hands on those that are no clips.
impl PropertyEditorDefinition for ClipLists {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<String>()
    }

    fn create_instance(
        &self,
        ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        if !is_clip(ctx.property_info) {
            return StringPropertyEditorDefinition.create_instance(ctx);
        }
        let (rows, chosen) = self.rows(ctx.property_info.cast_value::<String>()?);
        let widget =
            WidgetBuilder::new().with_name(&format!("{} clip", ctx.property_info.display_name));
        let list = DropdownListBuilder::new(widget.with_margin(Thickness::uniform(1.0)))
            .with_items(items(&rows, ctx.build_context))
            .with_selected(chosen)
            .with_close_on_selection(true);
        Ok(PropertyEditorInstance::simple(list.build(ctx.build_context)))
    }

    fn create_message(
        &self,
        ctx: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        if !is_clip(ctx.property_info) {
            return StringPropertyEditorDefinition.create_message(ctx);
        }
        let (rows, chosen) = self.rows(ctx.property_info.cast_value::<String>()?);
        let list = ctx.instance.to_variant::<DropdownList>();
        let shown = ctx.ui[list].items.iter().map(|&item| crate::long_lists::text_of(item, ctx.ui));
        if !shown.eq(rows.iter().cloned()) {
            let items = items(&rows, &mut ctx.ui.build_ctx());
            // A list whose chosen row goes would choose another itself, as if the designer had.
            ctx.ui.send_sync(list, DropdownListMessage::Selection(None));
            ctx.ui.send_sync(list, DropdownListMessage::Items(items));
        }
        Ok(Some(UiMessage::for_widget(list, DropdownListMessage::Selection(Some(chosen)))))
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        let Some(&DropdownListMessage::Selection(row)) = ctx.message.data() else {
            return StringPropertyEditorDefinition.translate_message(ctx);
        };
        let clip = match row.filter(|_| ctx.message.direction() == MessageDirection::FromWidget)? {
            0 => String::new(),
            row => self.0.lock().get(row - 1)?.clone(),
        };
        Some(PropertyChanged { name: ctx.name.into(), action: FieldAction::object(clip) })
    }
}
