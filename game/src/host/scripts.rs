//! Makes the game's scripts known to the engine and to the editor.

use crate::modes::key_hunt::Hunt;
use crate::world::ghost::Ghost;
use crate::world::{art::*, entities::*, foes::*, items::*, kit::*, level::*, puzzles::*};
use crate::world::{habits::*, no_guns::NoGuns, perks::*, player::Hands, player::Player, sound::*};
use fyrox::gui::inspector::editors::inherit::InheritablePropertyEditorDefinition;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::script::constructor::ScriptConstructorContainer;

pub fn register(scripts: &ScriptConstructorContainer) {
    macro_rules! add {
        ($($script:ident),+) => { $(scripts.add::<$script>(stringify!($script));)+ };
    }
    add!(Maze, Level, Catalogue, Theme, Palette, Sounds, NoGuns, Hunt);
    add!(Chest, Exit, Platform, Flicker, Room, Rule);
    add!(Player, Hands, Item, Pickup, Projectile, Burst, Puff, Perk);
    add!(Entity, Limb, Director, Seal, Wearer);
    add!(EntityClips, ScareFace, ItemClips, LockClips);
    add!(Counter, Guards, QuestionLock, RightAnswer, Switch, Timer, Zone);
    add!(Alarm, Cue, Door, Gift, Health, Lights, Sign, Spawner, Words);
    add!(Sense, Countdown, Disguise, LineUp, Habit, Steal, Hoard, Statement);
    add!(Footsteps, Ghost, HidingPlace);
    add!(PerkChoice, Puzzle, Vault);
}

pub fn register_field_editors(editors: &PropertyEditorDefinitionContainer) {
    macro_rules! add {
        ($($choice:ident),+) => { $(editors.register_inheritable_enum::<$choice, _>();)+ };
    }
    add!(Attack, Behaviour, Boon, Crown, Lair, Post, PuzzleKind, Repeat, Trigger);
    add!(Deed, Stimulus);
    editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
}
