//! Numbers and colours that a designer has changed, carried into a level while it is played.

mod content;
mod difference;
mod origin;
mod tweak;

pub(crate) use difference::tweaks_between;
pub(crate) use origin::mark_origin;
pub(crate) use tweak::tune_below;
pub use tweak::Tweak;

/// All that differs, where no shape does.
#[derive(Clone, Debug, Default)]
pub struct Tuning {
    /// Those of the saved prefabs, and then of each prefab that inherits them.
    pub tweaks: Vec<Tweak>,
    /// A material's own file has changed.
    pub has_materials: bool,
}

impl Tuning {
    /// Whether it changes the meshes and lights that prefabs are taken apart into.
    fn restamps(&self) -> bool {
        self.has_materials || self.tweaks.iter().any(|tweak| !tweak.is_a_scripts())
    }

    /// Whether it changes what is merged and baked as a level is built.
    pub(crate) fn repaints(&self) -> bool {
        use crate::world::level::{Palette, Theme};
        self.restamps() || self.tweaks.iter().any(|it| it.is_of::<Palette>() || it.is_of::<Theme>())
    }
}
