//! Creeping, hiding, and what sound tells.

mod creeping;
mod hiding;
mod sound;

use crate::rig::Rig;
use backrooms::world::kit::Hideout;
use backrooms::world::prelude::*;

/// Stands before the level's first hiding place, and looks at it.
pub fn face_hideout(rig: &mut Rig) -> Hideout {
    let place = rig.play().world.hiding.places[0].clone();
    rig.move_to(at_height(place.front + Point::from_heading(place.heading) * 0.5, 0.0));
    rig.aim_at(place.eye);
    rig.wait(0.1);
    place
}

pub fn hide(rig: &mut Rig) -> Hideout {
    let place = face_hideout(rig);
    rig.press_use();
    rig.wait(0.6);
    assert!(rig.play().world.player.is_hidden);
    place
}
