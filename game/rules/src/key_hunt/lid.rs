//! How a chest's lid swings open and falls back.

/// Seconds for each part of the swing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lid {
    pub rise: f32,
    pub hold: f32,
    pub fall: f32,
    /// The share of the full swing at which it comes to rest.
    pub ajar: f32,
}

impl Lid {
    /// Seconds from opening until it lies ajar.
    pub fn settles_after(&self) -> f32 {
        self.rise + self.hold + self.fall
    }

    /// From 0 (shut) to 1 (wide open), `age` seconds after the chest was opened.
    pub fn openness(&self, age: f32) -> f32 {
        let share = |seconds: f32, of: f32| (seconds / of.max(1e-6)).clamp(0.0, 1.0);
        let risen = 1.0 - (1.0 - share(age, self.rise)).powi(3);
        let fallen = share(age - self.rise - self.hold, self.fall).powi(2);
        risen - fallen * (1.0 - self.ajar)
    }
}
