//! What an entity's wiring makes it do, over and above its temper.

use crate::level::point::{turn, Point};

/// What its usual numbers are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Factors {
    pub speed: f32,
    pub harm: f32,
    /// The length of its warning.
    pub wind_up: f32,
    pub turning: f32,
    pub shot_speed: f32,
}

impl Default for Factors {
    fn default() -> Self {
        Self { speed: 1.0, harm: 1.0, wind_up: 1.0, turning: 1.0, shot_speed: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Urges {
    /// It neither moves nor attacks, but it still notices.
    pub frozen: bool,
    /// It pays the player no heed, unless it rages.
    pub calm: bool,
    /// It knows where the player is, and goes there.
    pub rages: bool,
    pub flees: bool,
    /// It takes the last noise for the player.
    pub blind: bool,
    /// It goes to a fire before all else, and to a lamp when it is calm.
    pub seeks_light: bool,
    /// Its shots hurt other entities.
    pub shoots_wild: bool,
    /// It charges in place of striking. A wall stuns it for these seconds.
    pub charges: Option<f32>,
    /// Radians across its front from which no shot hurts it.
    pub shield: f32,
    pub factors: Factors,
}

impl Urges {
    /// Both at once.
    pub fn and(self, other: Self) -> Self {
        let (own, more) = (self.factors, other.factors);
        Self {
            frozen: self.frozen || other.frozen,
            calm: self.calm || other.calm,
            rages: self.rages || other.rages,
            flees: self.flees || other.flees,
            blind: self.blind || other.blind,
            seeks_light: self.seeks_light || other.seeks_light,
            shoots_wild: self.shoots_wild || other.shoots_wild,
            charges: self.charges.or(other.charges),
            shield: self.shield.max(other.shield),
            factors: Factors {
                speed: own.speed * more.speed,
                harm: own.harm * more.harm,
                wind_up: own.wind_up * more.wind_up,
                turning: own.turning * more.turning,
                shot_speed: own.shot_speed * more.shot_speed,
            },
        }
    }

    pub fn is_calm(&self) -> bool {
        self.calm && !self.rages
    }

    /// Whether the shield of one that faces `heading` stops a shot that comes from `way`.
    pub fn blocks(&self, heading: f32, way: Point) -> bool {
        turn(heading, way.heading()).abs() < self.shield / 2.0
    }
}
