//! A seal's prefab, and the one that is open.

use crate::world::play::Play;
use crate::world::prelude::*;

script! {
    /// The look of a seal, facing +z, as it is seen from 4 m. A Wearer names its prefab. Its
    /// panels are drawn at their smallest: they grow round their text, and make way for the wearer.
    #[type_uuid(id = "8d1f5a3c-72e4-4b90-a6c8-39e0b47d215f")]
    pub struct Seal {
        /// The Sign that says what to do, in up to 30 characters.
        pub goal: Part,
        /// The Sign for the maths, or for a question of up to 140 characters.
        pub line: Part,
        /// The panel that holds those two.
        #[reflect(tag = "optional")]
        pub head: Part,
        /// A panel with a Sign below it, for a diagram. With none, the diagram is told in words.
        #[reflect(tag = "optional")]
        pub figure: Part,
        /// Is shown only with a hint or a reason. A Sign at or below it takes 100 characters.
        pub remark: Part,
        /// Four nodes, each with a Sign at or below it.
        pub plates: Tunable<Vec<Handle<Node>>>,
        /// The rim of each plate, in the same order.
        pub rims: Tunable<Vec<Handle<Node>>>,
        /// Degrees from the middle of a plate within which it is aimed at.
        #[reflect(min_value = 1.0, max_value = 15.0, step = 0.5)]
        pub aim_help: Tunable<f32>,
        /// The rim of the plate that is aimed at.
        pub aimed_colour: Tunable<Color>,
        /// The rim of a right plate.
        pub right_colour: Tunable<Color>,
        /// The rim of a wrong plate.
        pub wrong_colour: Tunable<Color>,
    }
}

impl ScriptTrait for Seal {}

/// The seal that is before the player's eyes.
#[derive(Clone, Debug, Default)]
pub struct OpenSeal {
    /// An entity's body, or else the node that it hangs on.
    pub wearer: Handle<Node>,
    pub(crate) is_on_a_foe: bool,
    /// The middle of each plate.
    pub plates: Vec<Vector3<f32>>,
    /// The plates that are valid. There are none while the last shot is being shown.
    pub right: Vec<usize>,
    /// The plate that a shot would apply.
    pub aimed: Option<usize>,
    /// An entity is under the crosshair, in front of a plate.
    pub(crate) is_hidden: bool,
    /// A hint, a reason or a wide plate stands where the held item would cover it.
    pub(crate) is_behind_hand: bool,
    /// The plate that the aim is on, and for how many seconds it has been.
    pub(super) dwelt: (Option<usize>, f32),
    /// One pull of the trigger is one answer, however long it is held.
    pub(super) is_pulled: bool,
    pub(super) shot: Option<usize>,
}

impl OpenSeal {
    pub(super) fn new(wearer: Handle<Node>, is_on_a_foe: bool) -> Self {
        Self { wearer, is_on_a_foe, is_pulled: true, ..Self::default() }
    }
}

impl Play {
    pub fn open_seal(&self) -> Option<&OpenSeal> {
        let is_there =
            |open: &&OpenSeal| !open.is_on_a_foe || self.world.foe(open.wearer).is_some();
        self.world.parts.foes.open.as_ref().filter(is_there)
    }

    /// Gives a shot to the plate that is aimed at. False if there is none.
    pub(crate) fn shoot_plate(&mut self) -> bool {
        let aimed = self.open_seal().and_then(|open| open.aimed);
        if let Some(open) = self.world.parts.foes.open.as_mut().filter(|_| aimed.is_some()) {
            let is_fresh = !std::mem::replace(&mut open.is_pulled, true);
            open.shot = aimed.filter(|_| is_fresh && !open.right.is_empty());
        }
        aimed.is_some()
    }
}
