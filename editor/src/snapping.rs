//! A door, a wall or what hangs on one goes to its place in a room when it is dropped or dragged.
//! A part says which it is by its top node's tag.

use crate::{game_data::GameData, tab::Tab};
use backrooms::world::{kit::Room, prelude::*};
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::{message::UiMessage, widget::WidgetMessage};
use fyroxed_base::command::{Command, CommandGroup};
use fyroxed_base::scene::commands::graph::SetNodeTransformCommand;
use fyroxed_base::{plugin::EditorPlugin, Editor, Message};
use std::f32::consts::{FRAC_PI_2, PI};

const WALL: &str = "wall";
const DOOR: &str = "door";
const ON_WALL: &str = "on wall";
const PARTS: &str = "data/prefabs/parts";

/// Metres from a room's edge to the middle of a wall that stands inside it.
const INSET: f32 = 0.17;
/// Metres from the middle of a wall to what hangs on it.
const PROUD: f32 = 0.19;
/// Metres from the middle of a door to what hangs beside it, and the height above which it is clear.
const BESIDE_DOOR: f32 = 1.4;
const ABOVE_DOOR: f32 = 2.5;
/// Metres up for what was dropped on the floor.
const HAND_HEIGHT: f32 = 1.4;

/// A place, and a heading.
type Placing = (Vector3<f32>, f32);

/// What a part can snap to.
struct Site<'a> {
    room: &'a Room,
    cell_size: f32,
    ways_in: Vec<Point>,
    /// Walls and doors, and whether each is a door.
    walls: Vec<(Placing, bool)>,
}

impl Site<'_> {
    fn place_for(&self, tag: &str, at: Vector3<f32>) -> Option<Placing> {
        let is_near = |way: &&Point| way.distance(on_floor(at)) < self.cell_size * 0.6;
        let ways = self.ways_in.iter().filter(is_near);
        let ways = ways.map(|&way| (at_height(way, 0.0), self.room.side_at(way)));
        match tag {
            DOOR => nearest(at, ways).or_else(|| nearest(at, self.edges())),
            WALL => nearest(at, self.edges()),
            ON_WALL => nearest(at, self.walls.iter().map(|&wall| self.hung(at, wall))),
            _ => None,
        }
    }

    /// The middle of each side of each cell.
    fn edges(&self) -> impl Iterator<Item = Placing> + '_ {
        let cells = [*self.room.width, *self.room.depth];
        let [x, z] = cells.map(|cells| cells as f32 * self.cell_size / 2.0 - INSET);
        self.room.cells(self.cell_size).flat_map(move |cell| {
            [0.0, FRAC_PI_2, PI, -FRAC_PI_2].map(|heading| {
                let edge = cell + Point::from_heading(heading) * (self.cell_size / 2.0);
                (Vector3::new(edge.x.clamp(-x, x), 0.0, edge.z.clamp(-z, z)), heading)
            })
        })
    }

    /// On the face of a wall that is towards `at`.
    fn hung(&self, at: Vector3<f32>, ((middle, heading), is_door): (Placing, bool)) -> Placing {
        let mut own = turned(-heading) * (at - middle);
        let reach = self.cell_size / 2.0 - 0.6;
        own.x = own.x.clamp(-reach, reach);
        own.y = if own.y < 0.5 { HAND_HEIGHT } else { own.y };
        own.z = PROUD.copysign(own.z);
        if is_door && own.y < ABOVE_DOOR {
            own.x = own.x.abs().max(BESIDE_DOOR).copysign(own.x);
        }
        (middle + turned(heading) * own, if own.z > 0.0 { heading } else { heading + PI })
    }
}

fn nearest(at: Vector3<f32>, placings: impl Iterator<Item = Placing>) -> Option<Placing> {
    let distance = |(place, _): &Placing| on_floor(*place).distance(on_floor(at));
    placings.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

#[derive(Default)]
pub struct Snapping {
    /// The selected nodes as the mouse went down, and where they were.
    held: Vec<(Handle<Node>, Vector3<f32>)>,
    let_go: Option<LetGo>,
}

enum LetGo {
    Dropped,
    Dragged,
}

impl Snapping {
    fn commands(&self, editor: &Editor, let_go: LetGo) -> Option<Vec<Command>> {
        let tab = Tab::of(editor)?;
        let (_, room) = tab.script::<Room>()?;
        let ways = room.ways_in.iter().filter_map(|&way| tab.graph.try_get_node(way).ok());
        let walls = tab.nodes().filter(|node| [WALL, DOOR].contains(&node.tag()));
        let placing =
            |node: &Node| (node.global_position(), on_floor(node.look_vector()).heading());
        let site = Site {
            room,
            cell_size: *GameData::of(editor).campaign.as_ref()?.content.maze.cell_size,
            ways_in: ways.map(|way| on_floor(way.global_position())).collect(),
            walls: walls.map(|wall| (placing(wall), wall.tag() == DOOR)).collect(),
        };
        let has_moved = |node: &&Node| match let_go {
            LetGo::Dropped => true,
            LetGo::Dragged => {
                let now = **node.local_transform().position();
                self.held.iter().any(|&(held, was)| held == node.handle() && was != now)
            }
        };
        let snap = |node: &Node| {
            let (parent, old) = (&tab.graph[node.parent()], node.local_transform());
            let at = parent.global_transform().transform_point(&(**old.position()).into());
            let (at, heading) = site.place_for(node.tag(), at.coords)?;
            let at = parent.global_transform().try_inverse()?.transform_point(&at.into());
            let mut new = old.clone();
            new.set_position(at.coords.map(|metres| (metres * 1000.0).round() / 1000.0));
            new.set_rotation(turned(heading - placing(parent).1));
            Some(Command::new(SetNodeTransformCommand::new(node.handle(), old.clone(), new)))
        };
        Some(tab.selected().filter(has_moved).filter_map(snap).collect())
    }
}

impl EditorPlugin for Snapping {
    /// What a room is built from is then one drag away.
    fn on_scene_changed(&mut self, editor: &mut Editor) {
        if Tab::of(editor).is_some_and(|tab| tab.script::<Room>().is_some()) {
            editor.message_sender.send(Message::SetAssetBrowserCurrentDir(PARTS.into()));
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        match message.data_from(editor.scene_viewer.frame()) {
            Some(WidgetMessage::MouseDown { .. }) => {
                let selected = Tab::of(editor).into_iter().flat_map(Tab::selected);
                let place = |node: &Node| (node.handle(), **node.local_transform().position());
                self.held = selected.map(place).collect();
            }
            Some(WidgetMessage::MouseUp { .. }) => drop(self.let_go.get_or_insert(LetGo::Dragged)),
            Some(WidgetMessage::Drop(_)) => self.let_go = Some(LetGo::Dropped),
            _ => {}
        }
    }

    /// The editor's own command has been carried out by now.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(let_go) = self.let_go.take() else { return };
        if let Some(commands) = self.commands(editor, let_go).filter(|it| !it.is_empty()) {
            editor.message_sender.do_command(CommandGroup::from(commands).with_custom_name("Snap"));
        }
        self.held.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a room of one cell by two, with a door at its way in and a wall on its right.
    fn snapped(tag: &str, at: [f32; 3]) -> Option<([f32; 3], [f32; 2])> {
        let room = &Room { depth: 2.into(), ..Room::default() };
        let (door, wall) = (Vector3::new(0.0, 0.0, 5.25), Vector3::new(2.58, 0.0, 2.75));
        let walls = vec![((door, 0.0), true), ((wall, FRAC_PI_2), false)];
        let site = Site { room, cell_size: 5.5, ways_in: vec![on_floor(door)], walls };
        let (at, heading) = site.place_for(tag, at.into())?;
        let rounded = |metres: f32| (metres * 100.0).round() / 100.0;
        Some((at.map(rounded).into(), [heading.sin(), heading.cos()].map(rounded)))
    }

    #[test]
    fn a_door_takes_a_way_in_that_is_near_and_otherwise_the_side_of_a_cell() {
        assert_eq!(snapped(DOOR, [1.9, 2.0, 4.0]), Some(([0.0, 0.0, 5.25], [0.0, 1.0])));
        assert_eq!(snapped(DOOR, [0.4, 0.0, -0.7]), Some(([0.0, 0.0, 0.0], [0.0, 1.0])));
    }

    #[test]
    fn a_wall_stays_inside_the_room() {
        assert_eq!(snapped(WALL, [-9.0, 0.0, -2.0]), Some(([-2.58, 0.0, -2.75], [-1.0, 0.0])));
    }

    #[test]
    fn a_switch_faces_out_of_the_nearest_wall_and_keeps_clear_of_a_door() {
        assert_eq!(snapped(ON_WALL, [1.5, 0.0, 2.0]), Some(([2.39, 1.4, 2.0], [-1.0, 0.0])));
        assert_eq!(snapped(ON_WALL, [-0.2, 1.2, 5.3]), Some(([-1.4, 1.2, 5.44], [0.0, 1.0])));
        assert_eq!(snapped("", [1.5, 0.0, 2.0]), None);
    }
}
