//! Scripts that only hold data: levels and catalogues.

use crate::world::prelude::*;

script! {
    /// One level. The node's name is the level's name, and its place in the tree is its number.
    #[type_uuid(id = "b665ddb8-3dab-4a34-90fa-8a6a0a338ac1")]
    #[visit(pre_visit_method = "before_reading", post_visit_method = "after_reading")]
    pub struct Level {
        /// The node whose Palette script colours this level.
        pub palette: Part,
        /// Gives it surfaces, furniture and dressing of its own. Without one it has the Maze's.
        #[reflect(tag = "optional needs Theme")]
        pub theme: Prefab,
        /// Cells along each side of the maze, walls included. An even number is rounded up.
        #[reflect(min_value = 9.0, max_value = 61.0, step = 2.0)]
        pub size: Tunable<u32>,
        /// Open halls with pillars. The player starts in the first.
        #[reflect(max_value = 200.0)]
        pub halls: Tunable<u32>,
        /// Walls knocked through to make loops.
        #[reflect(max_value = 200.0)]
        pub loops: Tunable<u32>,
        /// Number of chests.
        #[reflect(max_value = 30.0)]
        pub chests: Tunable<u32>,
        /// Number of raised platforms. They need halls to stand in.
        #[reflect(max_value = 12.0)]
        pub platforms: Tunable<u32>,
        /// Number of props.
        #[reflect(max_value = 400.0)]
        pub props: Tunable<u32>,
        /// Number of entities.
        #[reflect(max_value = 60.0)]
        pub entities: Tunable<u32>,
        /// Per cent of the lamps that are dead.
        #[reflect(max_value = 100.0)]
        pub dead_lamps: Tunable<u32>,
        /// Per cent of the lamps that flicker.
        #[reflect(max_value = 25.0)]
        pub flickering_lamps: Tunable<u32>,
        /// Each gets a spare dead end or a part of a hall, where the maze has one.
        #[reflect(tag = "optional needs Room")]
        pub rooms: Prefabs,
        /// They change how the level plays.
        #[reflect(tag = "optional needs Rule")]
        pub rules: Prefabs,
        /// One of each is added, on a free cell: entities, items, and a Director.
        #[reflect(tag = "optional")]
        pub extras: Prefabs,
        /// A homework has these as well as its Rooms.
        #[reflect(tag = "optional needs Room")]
        pub homework_rooms: Prefabs,
        /// A homework has these as well as its Extras.
        #[reflect(tag = "optional")]
        pub homework_extras: Prefabs,
        /// The type whose rule this level brings in. One waits on the way to the exit, where there
        /// is room, and no earlier level has it.
        #[reflect(tag = "optional needs Entity")]
        pub newcomer: Prefab,
        /// The level's entities are drawn from these, in place of the catalogue.
        #[reflect(tag = "optional needs Entity")]
        pub own_entities: Prefabs,
        /// Chests hold these items of the catalogue alone. One that is listed twice is twice as
        /// likely.
        #[reflect(tag = "optional needs Item")]
        pub own_loot: Prefabs,
        /// Takes the place of the Maze's chest.
        #[reflect(tag = "optional needs Chest")]
        pub own_chest: Prefab,
        /// Takes the place of the Maze's exit.
        #[reflect(tag = "optional needs Exit")]
        pub own_exit: Prefab,
        /// Takes the place of the Maze's platform.
        #[reflect(tag = "optional needs Platform")]
        pub own_platform: Prefab,
    }
}

script! {
    /// A list of prefabs: the items, the entities, the props or the pillars.
    #[type_uuid(id = "61ad3135-e5f6-403f-9ddf-8e668422d1c6")]
    #[visit(pre_visit_method = "before_reading", post_visit_method = "after_reading")]
    pub struct Catalogue {
        /// Add new prefabs at the end, so that seeds change as little as they can.
        pub prefabs: Prefabs,
    }
}

impl ScriptTrait for Level {}
impl ScriptTrait for Catalogue {}
