//! The Wire tool: a click on a cause and a click on a target wire them, or cut the wire between.

use crate::guides::{lines::Lines, middle, WIRE};
use crate::tab::Tab;
use backrooms::world::kit::{is_listener, targets_of, Targets};
use backrooms::world::prelude::*;
use fyrox::engine::{ApplicationLoopController, Engine};
use fyrox::gui::border::{Border, BorderBuilder};
use fyrox::gui::button::{Button, ButtonBuilder};
use fyrox::gui::text::{Text, TextBuilder, TextMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{brush::Brush, formatted_text::WrapMode, utils::make_simple_tooltip};
use fyrox::gui::{BuildContext, Thickness, VerticalAlignment};
use fyrox::script::Script;
use fyroxed_base::camera::PickingOptions;
use fyroxed_base::command::{CommandContext, CommandTrait};
use fyroxed_base::interaction::InteractionMode;
use fyroxed_base::scene::{commands::GameSceneContext, controller::SceneController};
use fyroxed_base::scene::{GameScene, Selection};
use fyroxed_base::{plugin::EditorPlugin, settings::Settings, Editor, Message};

const ASK_FOR_CAUSE: &str = "Click a cause, here or in the World Viewer.";

/// The button in the viewport's toolbar. It only notes what is clicked.
#[derive(Default, TypeUuidProvider)]
#[type_uuid(id = "0f6b1c52-93d7-4a68-b1e4-5c27a8d90e13")]
struct WireTool {
    /// With no node, it was a click on nothing.
    clicked: Option<Handle<Node>>,
    /// What the mouse is over.
    aim: Option<Vector3<f32>>,
}

fn pick(
    controller: &mut dyn SceneController,
    engine: &Engine,
    cursor_pos: Vector2<f32>,
    settings: &Settings,
) -> Option<(Handle<Node>, Vector3<f32>)> {
    let scene = controller.downcast_mut::<GameScene>()?;
    let options = PickingOptions {
        cursor_pos,
        editor_only: false,
        filter: None,
        ignore_back_faces: true,
        use_picking_loop: false,
        method: Default::default(),
        settings: &settings.selection,
    };
    let hit = scene.camera_controller.pick(&engine.scenes[scene.scene].graph, options)?;
    Some((hit.node, hit.position))
}

impl InteractionMode for WireTool {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vector2<f32>,
        _: Vector2<f32>,
        _: &Settings,
    ) {
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        cursor: Vector2<f32>,
        _: Vector2<f32>,
        settings: &Settings,
    ) {
        self.clicked = Some(pick(controller, engine, cursor, settings).unwrap_or_default().0);
    }

    fn on_mouse_move(
        &mut self,
        _: Vector2<f32>,
        cursor: Vector2<f32>,
        _: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        _: Vector2<f32>,
        settings: &Settings,
    ) {
        self.aim = pick(controller, engine, cursor, settings).map(|(_, at)| at);
    }

    fn make_button(&mut self, ctx: &mut BuildContext, _: bool) -> Handle<Button> {
        let tooltip = make_simple_tooltip(ctx, "Click a cause, and then what it sets off.");
        let widget = WidgetBuilder::new().with_name("Wire").with_tooltip(tooltip).with_width(44.0);
        ButtonBuilder::new(widget.with_margin(Thickness::uniform(1.0))).with_text("Wire").build(ctx)
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}

/// Swaps one script of a node for another.
#[derive(Debug)]
struct Rewire {
    node: Handle<Node>,
    index: usize,
    script: Script,
}

impl Rewire {
    /// Adds the target to the node's first cause, or takes it out. True if it adds.
    fn toggling(node: &Node, target: Handle<Node>) -> Option<(Self, bool)> {
        let index =
            (0..node.script_count()).find(|&it| node.script(it).and_then(targets_of).is_some())?;
        let (mut script, mut adds) = (node.script(index)?.clone(), false);
        script.fields_mut(&mut |fields| {
            let named = fields.iter_mut().find(|field| field.name == "targets");
            let own =
                named.and_then(|it| it.value.field_value_as_any_mut().downcast_mut::<Targets>());
            if let Some(targets) = own {
                adds = !targets.contains(&target);
                targets.retain(|&it| it != target && it.is_some());
                targets.extend(adds.then_some(target));
            }
        });
        Some((Self { node: node.handle(), index, script }, adds))
    }
}

impl CommandTrait for Rewire {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Wire".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(script) = graph[self.node].script_mut(self.index) {
            std::mem::swap(script, &mut self.script);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// The node that a click means: itself, the part that it belongs to, or one inside it.
fn meant(
    graph: &Graph,
    top: Handle<Node>,
    clicked: Handle<Node>,
    suits: fn(&Script) -> bool,
) -> Option<&Node> {
    let fits = &mut |node: &Node| node.scripts().any(suits);
    let found = graph.find_up(clicked, fits).filter(|&(it, _)| it != top || clicked == top);
    Some(found.or_else(|| graph.find(clicked, fits))?.1)
}

pub struct Wiring {
    banner: Handle<Border>,
    hint: Handle<Text>,
    is_on: bool,
    cause: Handle<Node>,
}

impl Wiring {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let words = WidgetBuilder::new().with_name("WireHint").with_margin(Thickness::uniform(6.0));
        let hint = TextBuilder::new(words).with_wrap(WrapMode::Word).build(ctx);
        let banner = WidgetBuilder::new()
            .with_vertical_alignment(VerticalAlignment::Bottom)
            .with_height(44.0)
            .with_background(Brush::Solid(Color::from_rgba(0, 0, 0, 210)).into())
            .with_hit_test_visibility(false)
            .with_visibility(false)
            .with_child(hint);
        let banner = BorderBuilder::new(banner).build(ctx);
        ui.send(banner, WidgetMessage::link_with(editor.scene_viewer.frame()));
        Self { banner, hint, is_on: false, cause: Handle::NONE }
    }

    fn choose(&mut self, editor: &Editor, clicked: Handle<Node>) {
        let Some(tab) = Tab::of(editor) else { return };
        let (graph, top) = (tab.graph, tab.scene.scene_content_root);
        let cause = graph.try_get_node(std::mem::take(&mut self.cause));
        let hint = match (graph.try_get_node(clicked).map(|node| node.name()), cause) {
            (Err(_), _) => ASK_FOR_CAUSE.into(),
            (Ok(name), Err(_)) => match meant(graph, top, clicked, |it| targets_of(it).is_some()) {
                Some(cause) => {
                    self.cause = cause.handle();
                    format!("Now click what {} sets off.", cause.name())
                }
                None => format!("{name} sets nothing off. {ASK_FOR_CAUSE}"),
            },
            (Ok(name), Ok(cause)) => {
                let target = meant(graph, top, clicked, |it| is_listener(it).is_some());
                // A double click is no wire from a thing to itself.
                let target = target.filter(|it| it.handle() != cause.handle());
                match target.and_then(|it| Some((it, Rewire::toggling(cause, it.handle())?))) {
                    Some((target, (command, adds))) => {
                        editor.message_sender.do_command(command);
                        let does = if adds { "now sets" } else { "no longer sets" };
                        format!("{} {does} off {}. {ASK_FOR_CAUSE}", cause.name(), target.name())
                    }
                    None => {
                        self.cause = cause.handle();
                        format!("{} cannot set off {name}. Click a target, or on nothing to start again.", cause.name())
                    }
                }
            }
        };
        editor.engine.user_interfaces.first().send(self.hint, TextMessage::Text(hint));
    }
}

impl EditorPlugin for Wiring {
    fn on_scene_changed(&mut self, editor: &mut Editor) {
        let is_scene = Tab::of(editor).is_some();
        let tools = &mut editor.scenes.current_scene_entry_mut().interaction_modes;
        if is_scene && tools.of_type::<WireTool>().is_none() {
            tools.add(WireTool::default());
        }
        self.is_on = false;
        editor.engine.user_interfaces.first().send(self.banner, WidgetMessage::Visibility(false));
    }

    /// A node with no mesh is easier to click in the World Viewer.
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let is_undoing = editor.engine.user_interfaces.first().keyboard_modifiers().control;
        if self.is_on && !is_undoing && matches!(message, Message::SelectionChanged { .. }) {
            let selected = Tab::of(editor).and_then(|tab| Some(tab.selected().next()?.handle()));
            self.choose(editor, selected.unwrap_or_default());
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let entry = editor.scenes.current_scene_entry_mut();
        let is_on = entry.current_interaction_mode == Some(WireTool::type_uuid());
        let Some(tool) = entry.interaction_modes.of_type_mut::<WireTool>() else { return };
        let (mut clicked, aim) = (tool.clicked.take(), tool.aim);
        if std::mem::replace(&mut self.is_on, is_on) != is_on {
            editor
                .engine
                .user_interfaces
                .first()
                .send(self.banner, WidgetMessage::Visibility(is_on));
            clicked = Some(Handle::NONE);
        }
        clicked.into_iter().for_each(|node| self.choose(editor, node));
        let Some(tab) = Tab::of(editor) else { return };
        if let (Ok(cause), true) = (tab.graph.try_get_node(self.cause), is_on) {
            let (scene, mut lines) = (tab.scene.scene, Lines::default());
            lines.wire(cause.global_position(), aim.unwrap_or(middle(tab.graph, cause)), WIRE);
            editor.engine.scenes[scene].drawing_context.lines.extend(lines.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use backrooms::world::kit::{Door, Switch};
    use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

    #[test]
    fn a_click_on_a_leaf_wires_its_door_and_a_second_cuts_the_wire() {
        let graph = &mut Graph::new();
        let mut add = |base: BaseBuilder| PivotBuilder::new(base).build(graph).to_base();
        let leaf = add(BaseBuilder::new());
        let door = add(BaseBuilder::new().with_script(Door::default()).with_child(leaf));
        let switch = add(BaseBuilder::new().with_script(Switch::default()));
        let target = meant(graph, graph.root(), leaf, |it| is_listener(it).is_some());
        assert_eq!(target.map(|node| node.handle()), Some(door));
        assert!(Rewire::toggling(&graph[door], switch).is_none());
        for (adds, targets) in [(true, vec![door]), (false, vec![])] {
            let (command, added) = Rewire::toggling(&graph[switch], door).unwrap();
            assert_eq!((added, targets_of(&command.script)), (adds, Some(targets)));
            assert!(command.script.cast::<Switch>().unwrap().targets.is_modified());
            *graph[switch].script_mut(0).unwrap() = command.script;
        }
    }
}
