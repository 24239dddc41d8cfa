//! The player's health, stamina and moments of protection.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Limits {
    pub start_health: f32,
    pub max_health: f32,
    pub stamina: f32,
    /// Stamina lost in a second of sprinting.
    pub drain: f32,
    /// Stamina regained in a second of not sprinting.
    pub refill: f32,
}

/// The share of stamina that must come back after running out, or a held key would stutter.
const SECOND_WIND: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vitals {
    pub limits: Limits,
    pub health: f32,
    pub stamina: f32,
    /// Seconds for which no attack can hurt.
    pub protection: f32,
    winded: bool,
}

impl Vitals {
    pub fn new(limits: Limits) -> Self {
        let health = limits.start_health.min(limits.max_health);
        Self { limits, health, stamina: limits.stamina, protection: 0.0, winded: false }
    }

    /// Lets time pass, and says whether the player does sprint.
    pub fn advance(&mut self, wants_to_sprint: bool, dt: f32) -> bool {
        self.protection = (self.protection - dt).max(0.0);
        let sprints = wants_to_sprint && !self.winded;
        let change = if sprints { -self.limits.drain } else { self.limits.refill };
        self.stamina = (self.stamina + change * dt).min(self.limits.stamina).max(0.0);
        let needed = if self.winded { self.limits.stamina * SECOND_WIND } else { 0.0 };
        self.winded = self.stamina <= needed;
        sprints
    }

    /// Never shortens protection that is already running.
    pub fn protect(&mut self, seconds: f32) {
        self.protection = self.protection.max(seconds);
    }

    /// Damage that protection turns aside. True if it landed.
    pub fn suffer_attack(&mut self, damage: f32) -> bool {
        let lands = self.protection <= 0.0 && !self.is_dead();
        if lands {
            self.lose(damage);
        }
        lands
    }

    /// Damage that nothing turns aside.
    pub fn lose(&mut self, health: f32) {
        self.health = (self.health - health).max(0.0);
    }

    /// A wrong answer has its `cost` even under protection. Any answer protects for `seconds`.
    pub fn answered(&mut self, right: bool, cost: f32, seconds: f32) {
        self.lose(if right { 0.0 } else { cost });
        self.protect(seconds);
    }

    /// Heals to the maximum. False if there was nothing to heal.
    pub fn heal(&mut self) -> bool {
        let hurt = self.health < self.limits.max_health && !self.is_dead();
        if hurt {
            self.health = self.limits.max_health;
        }
        hurt
    }

    /// Heals by an amount, up to the maximum.
    pub fn gain(&mut self, health: f32) {
        if !self.is_dead() {
            self.health = (self.health + health).min(self.limits.max_health);
        }
    }

    pub fn is_dead(&self) -> bool {
        self.health <= 0.0
    }
}
