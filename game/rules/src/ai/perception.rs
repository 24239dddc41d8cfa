//! What an entity knows of the player and of itself, for the causes that are wired to it.

/// Radians to either side of the player's view within which something is looked at.
pub const IN_VIEW: f32 = 0.9;
/// Radians from the crosshair within which it is stared at.
pub const STARE: f32 = 0.24;
/// Below this share of walking speed the player is still.
pub const STILL: f32 = 0.1;

/// One moment. What happens at once, such as a hit, is true for one update.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Perception {
    /// Metres to the player.
    pub far: f32,
    /// Nothing stands between its eyes and the player.
    pub has_line: bool,
    /// Radians from the middle of the player's view: to the side, and in all.
    pub aside: f32,
    pub off_aim: f32,
    pub is_lit: bool,
    pub player_is_lit: bool,
    /// Standing or creeping.
    pub player_is_quiet: bool,
    pub player_is_hidden: bool,
    pub hears: bool,
    /// The flash of the player's shot.
    pub sees_flash: bool,
    pub is_at_a_fire: bool,
    pub is_hit: bool,
    pub is_hit_from_behind: bool,
    pub is_shielded: bool,
    pub hunts: bool,
    pub winds_up: bool,
    pub has_hurt: bool,
    pub has_hit_a_wall: bool,
}

impl Perception {
    pub fn is_looked_at(&self) -> bool {
        self.has_line && self.aside < IN_VIEW
    }

    pub fn is_stared_at(&self) -> bool {
        self.has_line && self.off_aim < STARE
    }
}

/// Goes on once something has held for a time, and off a time after it has stopped.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latch {
    held: f32,
    /// While it is on, the seconds since it last held.
    lapsed: Option<f32>,
}

impl Latch {
    /// Gives its new state, if that has changed. A glance away does not start the count afresh:
    /// the count runs down as fast as it ran up.
    pub fn update(&mut self, holds: bool, needs: f32, lasts: f32, dt: f32) -> Option<bool> {
        self.held = (self.held + if holds { dt } else { -dt }).clamp(0.0, needs);
        let was_on = self.lapsed.is_some();
        self.lapsed = match self.lapsed {
            _ if holds && (was_on || self.held >= needs) => Some(0.0),
            lapsed => lapsed.map(|seconds| seconds + dt).filter(|&seconds| seconds < lasts),
        };
        (was_on != self.lapsed.is_some()).then_some(!was_on)
    }
}
