//! What makes a level look like its name.

use super::Palette;
use crate::world::prelude::*;
use crate::world::sound::Reverb;

/// The engine's default colour is solid white, which would paint over the whole palette.
const CLEAR: Color = Color::from_rgba(255, 255, 255, 0);

script! {
    /// The surfaces, furniture, dressing and air of a level. What is left empty stays as the Maze
    /// and the palette have it. A prefab that is listed twice turns up twice as often.
    #[type_uuid(id = "5d0f6c1e-8a47-4b39-9e52-7c3b1a94d6f8")]
    pub struct Theme {
        /// Fills a wall cell.
        #[reflect(tag = "optional")]
        pub wall: Prefab,
        /// Lies under each cell.
        #[reflect(tag = "optional")]
        pub floor: Prefab,
        /// Hangs over each cell.
        #[reflect(tag = "optional")]
        pub ceiling: Prefab,
        /// A working lamp. With one here, none of the Maze's three lamps is used.
        #[reflect(tag = "optional")]
        pub lamp: Prefab,
        /// A failing lamp. If it is empty, the theme's working lamp takes its place.
        #[reflect(tag = "optional")]
        pub flickering_lamp: Prefab,
        /// A lamp that gives no light. If it is empty, the theme's working lamp leaves a gap.
        #[reflect(tag = "optional")]
        pub dead_lamp: Prefab,
        /// Stand against walls, in place of the Maze's catalogue.
        #[reflect(tag = "optional")]
        pub props: Prefabs,
        /// Stand in halls, on the corners of cells, in place of the Maze's catalogue.
        #[reflect(tag = "optional")]
        pub pillars: Prefabs,
        /// All of these go on every wall face, as pipes or panelling do. The wall is at z = 0.
        #[reflect(tag = "optional")]
        pub trims: Prefabs,
        /// All of these go in the middle of every open cell, with z along its corridor.
        #[reflect(tag = "optional")]
        pub fixtures: Prefabs,
        /// One of these goes on some of the wall faces. The wall is at z = 0.
        #[reflect(tag = "optional")]
        pub on_walls: Prefabs,
        /// Per cent of the wall faces that get one.
        #[reflect(max_value = 100.0)]
        pub wall_share: Tunable<u32>,
        /// One of these lies anywhere in some of the cells, turned any way.
        #[reflect(tag = "optional")]
        pub on_floors: Prefabs,
        /// Per cent of the cells that get one on the floor.
        #[reflect(max_value = 100.0)]
        pub floor_share: Tunable<u32>,
        /// One of these hangs from a ceiling tile in some of the cells. The floor is at y = 0.
        #[reflect(tag = "optional")]
        pub on_ceilings: Prefabs,
        /// Per cent of the cells that get one on the ceiling.
        #[reflect(max_value = 100.0)]
        pub ceiling_share: Tunable<u32>,
        /// Marks each cell of the shortest way to the exit, with +z pointing onwards.
        #[reflect(tag = "optional")]
        pub trail: Prefab,
        /// Stands round the exit, in the same place.
        #[reflect(tag = "optional")]
        pub exit_surround: Prefab,
        /// Takes the place of the Maze's hiding place.
        #[reflect(tag = "optional needs HidingPlace")]
        pub hiding_place: Prefab,
        /// Per cent of the cells that get one, as far as there is room.
        #[reflect(max_value = 20.0)]
        pub hiding_share: Tunable<u32> = 4_u32,
        /// Mixed into the palette's wall colour, as far as its alpha says.
        pub wall_colour: Tunable<Color> = CLEAR,
        /// Mixed into the palette's floor colour, as far as its alpha says.
        pub floor_colour: Tunable<Color> = CLEAR,
        /// Mixed into the palette's ceiling colour, as far as its alpha says.
        pub ceiling_colour: Tunable<Color> = CLEAR,
        /// Mixed into the palette's lamp colour, as far as its alpha says.
        pub lamp_colour: Tunable<Color> = CLEAR,
        /// Mixed into the palette's ambient light, as far as its alpha says.
        pub ambient: Tunable<Color> = CLEAR,
        /// Mixed into the palette's fog, as far as its alpha says.
        pub fog: Tunable<Color> = CLEAR,
        /// Metres by which the fog is nearer than the palette's. It stays at least 10 away.
        #[reflect(min_value = 0.0, max_value = 110.0, step = 1.0)]
        pub fog_nearer: Tunable<f32>,
        /// Loops while the level is played.
        #[reflect(tag = "optional")]
        pub ambience: Clip,
        /// Seconds in which a sound dies away: 0.6 among carpets, 3 among tiles. 0 is no reverb.
        #[reflect(min_value = 0.0, max_value = 6.0, step = 0.1)]
        pub reverb_time: Tunable<f32> = 0.8,
        /// How loud the reverb is beside the sound itself: 1 is faint.
        #[reflect(min_value = 1.0, max_value = 4.0, step = 0.1)]
        pub reverb_strength: Tunable<f32> = 1.5,
        /// From 0, where soft surfaces take the treble at once, to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub reverb_brightness: Tunable<f32> = 0.4,
    }
}

impl ScriptTrait for Theme {}

/// Metres.
const NEAREST_FOG: f32 = 10.0;

impl Theme {
    /// A level's palette with this theme's colours mixed in.
    pub fn recolour(&self, mut palette: Palette) -> Palette {
        for (under, over) in [
            (&mut palette.wall, &self.wall_colour),
            (&mut palette.floor, &self.floor_colour),
            (&mut palette.ceiling, &self.ceiling_colour),
            (&mut palette.lamp, &self.lamp_colour),
            (&mut palette.ambient, &self.ambient),
            (&mut palette.fog, &self.fog),
        ] {
            **under = under.lerp(over.with_new_alpha(under.a), f32::from(over.a) / 255.0);
        }
        *palette.fog_distance = (*palette.fog_distance - *self.fog_nearer).max(NEAREST_FOG);
        palette
    }

    pub fn reverb(&self) -> Option<Reverb> {
        let (time, strength) = (*self.reverb_time, *self.reverb_strength);
        (time > 0.0).then_some(Reverb { time, strength, brightness: *self.reverb_brightness })
    }

    /// The prefabs that are only looked at, by field.
    pub fn dressings(&self) -> [(&'static str, &[Option<ModelResource>]); 7] {
        [
            ("trims", &self.trims),
            ("fixtures", &self.fixtures),
            ("on_walls", &self.on_walls),
            ("on_floors", &self.on_floors),
            ("on_ceilings", &self.on_ceilings),
            ("trail", std::slice::from_ref(&*self.trail)),
            ("exit_surround", std::slice::from_ref(&*self.exit_surround)),
        ]
    }
}
