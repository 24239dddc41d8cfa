//! A hand-built room that a level lists.

use super::Piece;
use crate::world::prelude::*;
use crate::world::puzzles::{Puzzle, Vault};
use rules::challenges::Lesson;
use rules::level::plan::Outline;
use std::{f32::consts::FRAC_PI_2, rc::Rc};

script! {
    /// A room, with the middle of its floor at the origin. It gets a spare dead end or a part of a
    /// hall.
    #[type_uuid(id = "38d70e57-4db6-4b62-b1a5-b785de8f4552")]
    pub struct Room {
        /// What `backrooms map` calls it.
        pub name: Tunable<String>,
        /// A sentence or two. With a portrait as well, the tutorial has a card for it.
        #[reflect(tag = "optional")]
        pub description: Tunable<String>,
        /// Shown in the tutorial.
        #[reflect(tag = "optional")]
        pub portrait: Picture,
        /// Cells along x.
        #[reflect(min_value = 1.0, max_value = 3.0)]
        pub width: Tunable<u32> = 1,
        /// Cells along z.
        #[reflect(min_value = 1.0, max_value = 3.0)]
        pub depth: Tunable<u32> = 1,
        /// A node at the edge of the room for each way in, such as its door.
        pub ways_in: Tunable<Vec<Handle<Node>>>,
        /// It has no walls of its own, so it needs the maze's.
        pub dead_end_only: Tunable<bool>,
        /// The level's lamps are left out of its cells.
        pub dark: Tunable<bool>,
    }
}

impl ScriptTrait for Room {}

impl Room {
    /// The middle of each of its cells.
    pub fn cells(&self, cell_size: f32) -> impl Iterator<Item = Point> {
        let along = move |cells: u32| {
            let cells = cells.clamp(1, 3);
            (0..cells).map(move |cell| (cell as f32 - (cells - 1) as f32 / 2.0) * cell_size)
        };
        let depth = *self.depth;
        along(*self.width).flat_map(move |x| along(depth).map(move |z| Point::new(x, z)))
    }

    /// The heading of the side that a place is towards.
    pub fn side_at(&self, at: Point) -> f32 {
        let way = Point::new(at.x / *self.width as f32, at.z / *self.depth as f32);
        (way.heading() / FRAC_PI_2).round() * FRAC_PI_2
    }
}

/// A room's prefab, taken apart.
#[derive(Clone, Debug)]
pub(crate) struct RoomPiece {
    pub piece: Rc<Piece>,
    pub script: Room,
    pub outline: Outline,
}

impl RoomPiece {
    /// A room with a puzzle in it is left out with maths off.
    pub fn needs_maths(&self) -> bool {
        self.piece.graph().linear_iter().any(|node| node.has_script::<Puzzle>())
    }

    /// Whether the lesson has something for each of its puzzles and vaults to ask.
    pub fn suits(&self, lesson: Lesson) -> bool {
        self.piece.graph().linear_iter().all(|node| {
            node.try_get_script::<Puzzle>().is_none_or(|it| lesson.has_puzzle((*it.kind).into()))
                && (!node.has_script::<Vault>() || lesson.has_vault())
        })
    }

    pub fn of(piece: Rc<Piece>) -> Option<Self> {
        let graph = piece.graph();
        let script = graph.linear_iter().find_map(|node| node.try_get_script::<Room>())?.clone();
        let ways = script.ways_in.iter().filter_map(|&way| graph.try_get_node(way).ok());
        // Whole centimetres: the last digit of a place may differ between platforms.
        let rounded =
            |way: &Node| on_floor(way.global_position().map(|m| (m * 100.0).round() / 100.0));
        let cells = [*script.width, *script.depth].map(|cells| cells.clamp(1, 3) as i32).into();
        let outline = Outline {
            cells,
            ways_in: ways.map(rounded).collect(),
            dead_end_only: *script.dead_end_only,
        };
        Some(Self { piece, script, outline })
    }
}
