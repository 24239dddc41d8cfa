//! What makes a jumpscare's face one entity's.

use super::Entity;
use crate::world::prelude::*;
use rules::display::face::{self, Likeness};

choice! {
    /// What is on or round the head.
    #[type_uuid(id = "3b0c6f0e-7d55-4a0b-9a57-0f5c1e6d8a21")]
    pub enum Crown {
        #[default]
        Bare,
        Hair,
        Horns,
        Feelers,
        Hands,
        Cone,
        Hood,
        Board,
        Case,
    }
}

script! {
    /// The traits of the face in an entity's jumpscare. Put it anywhere on the entity. The eyes
    /// have the entity's Eye Colour, and the details are made up each time.
    #[type_uuid(id = "b5a7d1c4-62e9-4f38-8c1d-94e0a3f7b652")]
    pub struct ScareFace {
        /// The colour of the skin.
        pub skin: Tunable<Color> = Color::opaque(184, 180, 176),
        /// From a narrow skull at 0 to a round one at 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
        pub width: Tunable<f32> = 0.5f32,
        /// How many eyes it has. With none, skin covers the sockets.
        #[reflect(max_value = 8.0)]
        pub eyes: Tunable<u32> = 2u32,
        /// Multiplies the size of the eyes.
        #[reflect(min_value = 0.3, max_value = 1.6, step = 0.1)]
        pub eye_size: Tunable<f32> = 1.0f32,
        /// How far the mouth is open. At 0 it has no mouth and no nose.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
        pub gape: Tunable<f32> = 1.0f32,
        /// From a long scream at 0 to a grin that splits the face at 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
        pub grin: Tunable<f32> = 0.5f32,
        /// From no teeth at 0, through slabs, to needles at 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
        pub teeth: Tunable<f32> = 0.5f32,
        /// The teeth shine as the eyes do.
        pub teeth_glow: Tunable<bool>,
        /// What is on or round the head.
        pub crown: Tunable<Crown>,
        /// The colour of that.
        pub crown_colour: Tunable<Color> = Color::opaque(60, 55, 50),
    }
}

impl ScriptTrait for ScareFace {}

impl ScareFace {
    /// An entity with no such script has the face of a new one.
    pub fn likeness(entity: &Entity, graph: &Graph, body: Handle<Node>) -> Likeness {
        let own = graph.traverse_iter(body).find_map(|(_, node)| node.try_get_script::<Self>());
        let own = own.cloned().unwrap_or_default();
        let rgb = |colour: Color| [colour.r, colour.g, colour.b];
        Likeness {
            skin: rgb(*own.skin),
            width: *own.width,
            eyes: *own.eyes,
            eye_size: *own.eye_size,
            eye_colour: rgb(*entity.eye_colour),
            gape: *own.gape,
            grin: *own.grin,
            teeth: *own.teeth,
            teeth_glow: *own.teeth_glow,
            crown: match *own.crown {
                Crown::Bare => face::Crown::Bare,
                Crown::Hair => face::Crown::Hair,
                Crown::Horns => face::Crown::Horns,
                Crown::Feelers => face::Crown::Feelers,
                Crown::Hands => face::Crown::Hands,
                Crown::Cone => face::Crown::Cone,
                Crown::Hood => face::Crown::Hood,
                Crown::Board => face::Crown::Board,
                Crown::Case => face::Crown::Case,
            },
            crown_colour: rgb(*own.crown_colour),
        }
    }
}
