use crate::base::prelude::*;

script! {
    /// The colours of a level.
    #[type_uuid(id = "9c4665f6-a3c0-4f81-b799-424befef8158")]
    pub struct Palette {
        /// Multiplies materials that have paletteWall on.
        pub wall: Tunable<Color>,
        /// Multiplies materials that have paletteFloor on.
        pub floor: Tunable<Color>,
        /// Multiplies materials that have paletteCeiling on.
        pub ceiling: Tunable<Color>,
        /// Multiplies the lamps' light, and materials that have paletteLamp on.
        pub lamp: Tunable<Color>,
        /// The light that is everywhere, even far from a lamp.
        pub ambient: Tunable<Color>,
        /// Damp patches, laid over every material that has grime.
        #[reflect(tag = "optional")]
        pub stains: Picture,
        /// What distant things fade into.
        pub fog: Tunable<Color>,
        /// Metres at which the fog hides everything.
        #[reflect(min_value = 10.0, max_value = 120.0, step = 1.0)]
        pub fog_distance: Tunable<f32>,
        /// How dark the corners of the picture are, from 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        pub vignette: Tunable<f32>,
    }
}

impl ScriptTrait for Palette {}
