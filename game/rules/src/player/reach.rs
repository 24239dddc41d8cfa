//! Which thing the use key would act on.

use crate::level::grid::Grid;
use crate::level::point::Point;

/// Later kinds win when several are in reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Pickup,
    Chest,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usable {
    pub kind: Kind,
    pub at: Point,
    pub reach: f32,
}

/// The index of what someone at `from` would use: never through a wall, and the nearest of the
/// winning kind.
pub fn choose(grid: &Grid, from: Point, things: impl IntoIterator<Item = Usable>) -> Option<usize> {
    let far = |thing: &Usable| from.distance(thing.at);
    things
        .into_iter()
        .enumerate()
        .filter(|(_, thing)| far(thing) <= thing.reach && grid.sees(from, thing.at))
        .max_by(|(_, a), (_, b)| a.kind.cmp(&b.kind).then(far(b).total_cmp(&far(a))))
        .map(|(index, _)| index)
}
