//! Whether what a maze or a theme builds with leaves the player a floor and a way through.

use super::{Checker, Finding};
use crate::world::level::{Stamp, Theme};
use crate::world::prelude::*;
use rules::level::plan::Footprint;

impl Checker<'_> {
    pub(super) fn check_theme(&self, theme: &Theme) -> Vec<Finding> {
        let shell = [("wall", &theme.wall), ("floor", &theme.floor)];
        let fit = |&size: &f32| self.check_fit(size, shell, &theme.props, &theme.pillars);
        let mut findings: Vec<Finding> = self.cell_sizes().iter().flat_map(fit).collect();
        for (field, prefabs) in theme.dressings() {
            let solid = |stamp: &Stamp| stamp.footprint() != Footprint::default();
            let advice = "has a collider, which dressing may not: make it a prop or a pillar";
            findings.extend(self.blame(field, prefabs, solid, advice));
        }
        findings
    }

    /// Whether prefabs suit the size of a cell.
    pub(super) fn check_fit(
        &self,
        cell_size: f32,
        shell: [(&str, &Prefab); 2],
        props: &[Option<ModelResource>],
        pillars: &[Option<ModelResource>],
    ) -> Vec<Finding> {
        let within = |half_width: f32, half_depth: f32| {
            let (width, depth) = (half_width * 2.0, half_depth * 2.0);
            format!("would block the way: keep it within {width:.1} by {depth:.1} m")
        };
        let (largest, reach) = (Footprint::largest(cell_size), Footprint::pillar_reach(cell_size));
        let bulky = |stamp: &Stamp| !stamp.footprint().fits(cell_size);
        let wide = |stamp: &Stamp| {
            let Footprint { half_width, half_depth } = stamp.footprint();
            half_width.max(half_depth) > reach
        };
        let short = |stamp: &Stamp| stamp.footprint().half_width < cell_size / 2.0 - 0.01;

        let mut findings =
            self.blame("props", props, bulky, &within(largest.half_width, largest.half_depth));
        findings.extend(self.blame("pillars", pillars, wide, &within(reach, reach)));
        for (field, prefab) in shell {
            let prefab = std::slice::from_ref(&**prefab);
            findings.extend(self.blame(field, prefab, short, "needs a collider as wide as a cell"));
        }
        findings
    }

    /// Names each prefab of a field that has loaded and has a fault.
    fn blame(
        &self,
        field: &str,
        prefabs: &[Option<ModelResource>],
        is_faulty: impl Fn(&Stamp) -> bool,
        problem: &str,
    ) -> Vec<Finding> {
        let loaded = prefabs.iter().flatten().filter(|prefab| prefab.is_ok());
        loaded
            .filter(|&prefab| is_faulty(&Stamp::new(&Some(prefab.clone()))))
            .map(|prefab| {
                (Some(field.into()), format!("{} {problem}", self.name_of(prefab.as_ref())))
            })
            .collect()
    }
}
