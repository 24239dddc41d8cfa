//! Where a theme's dressing goes: what is only looked at, and never bumped into.

use super::contents::{Placed, Plan, Spot};
use super::recipe::Footprint;
use crate::level::grid::{Cell, Side};
use crate::level::point::Point;
use crate::seed::{substream, Choose, Concern, Stream};
use rand::Rng;

/// Ceiling tiles along a cell's side.
const TILES: f32 = 5.0;
/// The tiles, counted from a cell's middle, that hold neither its lamp nor a pillar's top.
const FREE_TILES: [(i32, i32); 8] =
    [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -2), (0, 2), (-2, 0), (2, 0)];

/// Things to choose from, and how often one is used.
#[derive(Clone, Debug, Default)]
pub struct Scatter {
    pub kinds: Vec<Footprint>,
    /// Of the wall faces, or of the cells.
    pub per_cent: u32,
}

/// What a theme has to dress a level in.
#[derive(Clone, Debug, Default)]
pub struct DressingKinds {
    pub walls: Scatter,
    pub floors: Scatter,
    pub ceilings: Scatter,
}

/// Each `kind` is an index into the theme's list of the same name, or else 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dressing {
    /// At the foot of a wall face that nothing else stands against, facing out.
    pub walls: Vec<Placed>,
    pub floors: Vec<Placed>,
    pub ceilings: Vec<Placed>,
    /// The middle of the foot of every wall face but the exit's.
    pub faces: Vec<Placed>,
    /// The middle of every open cell, facing along its corridor.
    pub cells: Vec<Placed>,
    /// The middle of each cell on the shortest way from the start to the exit, facing onwards.
    pub trail: Vec<Placed>,
}

impl Dressing {
    /// The same arguments give the same dressing on every platform.
    pub fn new(seed: u64, level: u32, plan: &Plan, dressing_kinds: &DressingKinds) -> Self {
        let rng = |index| substream(seed, level, Concern::Dressing, index);
        let grid = &plan.grid;
        let along = |cell: Cell| {
            let ways = |side: Side| {
                [side, side.opposite()].iter().filter(|&&s| grid.is_open(cell.beside(s))).count()
            };
            let facing =
                if ways(Side::East) > ways(Side::South) { Side::East } else { Side::South };
            in_middle(plan, Spot { cell, facing })
        };
        Self {
            walls: walls(plan, &dressing_kinds.walls, &mut rng(0)),
            floors: floors(plan, &dressing_kinds.floors, &mut rng(1)),
            ceilings: ceilings(plan, &dressing_kinds.ceilings, &mut rng(2)),
            faces: faces(plan).map(|spot| on_wall(plan, spot)).collect(),
            cells: grid.open_cells().map(along).collect(),
            trail: trail(plan),
        }
    }
}

impl Scatter {
    fn draw(&self, rng: &mut Stream) -> Option<(usize, Footprint)> {
        let used = !self.kinds.is_empty() && rng.gen_range(0..100) < self.per_cent;
        used.then(|| rng.index(self.kinds.len())).map(|kind| (kind, self.kinds[kind]))
    }
}

/// From −1 to 1.
fn share(rng: &mut Stream) -> f32 {
    rng.gen_range(-100..=100) as f32 / 100.0
}

fn in_middle(plan: &Plan, Spot { cell, facing }: Spot) -> Placed {
    Placed { kind: 0, at: plan.grid.centre(cell), facing, askew: 0.0 }
}

fn on_wall(plan: &Plan, spot: Spot) -> Placed {
    let middle = in_middle(plan, spot);
    Placed { at: middle.at - spot.facing.step() * (plan.grid.cell_size / 2.0), ..middle }
}

fn faces(plan: &Plan) -> impl Iterator<Item = Spot> + '_ {
    let of =
        |cell| plan.grid.walled_sides(cell).map(move |wall| Spot { cell, facing: wall.opposite() });
    plan.grid.open_cells().flat_map(of).filter(|&spot| spot != plan.exit)
}

fn walls(plan: &Plan, scatter: &Scatter, rng: &mut Stream) -> Vec<Placed> {
    let grid = &plan.grid;
    let props = plan.props.iter().map(|p| Spot { cell: grid.cell_at(p.at), facing: p.facing });
    let chests = plan.chests.iter().map(|chest| chest.spot);
    let backed: Vec<Spot> = props.chain(chests).chain(plan.platforms.iter().copied()).collect();
    let hang = |spot| {
        let (kind, size) = scatter.draw(rng)?;
        let slide = share(rng) * (grid.cell_size / 2.0 - size.half_width).max(0.0);
        let middle = on_wall(plan, spot);
        let at = middle.at + spot.facing.step().right() * slide;
        (!backed.contains(&spot)).then_some(Placed { kind, at, ..middle })
    };
    faces(plan).filter_map(hang).collect()
}

fn floors(plan: &Plan, scatter: &Scatter, rng: &mut Stream) -> Vec<Placed> {
    let grid = &plan.grid;
    let lay = |cell| {
        let (kind, size) = scatter.draw(rng)?;
        let room = grid.cell_size / 2.0 - Point::new(size.half_width, size.half_depth).length();
        let at = grid.centre(cell) + Point::new(share(rng), share(rng)) * room.max(0.0);
        // What is too large to turn within its cell lies square.
        let askew = if room > 0.0 { share(rng) * std::f32::consts::PI } else { 0.0 };
        (!plan.is_taken(cell)).then_some(Placed { kind, at, facing: Side::South, askew })
    };
    grid.open_cells().filter_map(lay).collect()
}

fn ceilings(plan: &Plan, scatter: &Scatter, rng: &mut Stream) -> Vec<Placed> {
    let grid = &plan.grid;
    let hang = |cell| {
        let (kind, _) = scatter.draw(rng)?;
        let &(across, down) = rng.pick(&FREE_TILES)?;
        let tile = Point::new(across as f32, down as f32) * (grid.cell_size / TILES);
        let facing = *rng.pick(&[Side::North, Side::East, Side::South, Side::West])?;
        // A head on a platform is close to the ceiling, and the exit's sign must stay in view.
        let clear = !plan.has_platform(cell) && cell != plan.exit.cell;
        clear.then_some(Placed { kind, at: grid.centre(cell) + tile, facing, askew: 0.0 })
    };
    grid.open_cells().filter_map(hang).collect()
}

fn trail(plan: &Plan) -> Vec<Placed> {
    let to_exit = plan.thoroughfares().distances(plan.exit.cell);
    let leave = |cell: Cell| {
        let next = to_exit.nearer(cell)?;
        let facing = plan.grid.open_sides(cell).find(|&side| cell.beside(side) == next)?;
        Some(Spot { cell, facing })
    };
    std::iter::successors(leave(plan.start.cell), |spot| leave(spot.cell.beside(spot.facing)))
        .map(|spot| in_middle(plan, spot))
        .collect()
}
