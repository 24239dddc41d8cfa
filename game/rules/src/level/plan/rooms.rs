//! Where a level's rooms and extras go. They are added to a finished plan, from streams of their
//! own, and the way to everything else is left open without them.

use super::contents::{Lamp, Placed, Plan, Spot};
use super::dressing::Dressing;
use crate::level::grid::{Cell, Grid, Side};
use crate::level::point::Point;
use crate::level::solid::Solid;
use crate::seed::{substream, Choose, Concern};
use strum::IntoEnumIterator;

/// Steps from the start that a room keeps, where it has the choice.
const FROM_START: u32 = 4;
/// Metres from the edge of a room within which a way in must be.
const AT_THE_EDGE: f32 = 1.5;
/// The extras' substreams come after those of any number of rooms.
const EXTRAS: u32 = 1 << 16;

/// What placing needs to know of a room. Places are in metres from the middle of its floor.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// Cells along x, and along z.
    pub cells: (i32, i32),
    pub ways_in: Vec<Point>,
    /// It has no walls of its own, so only a dead end will do.
    pub dead_end_only: bool,
}

/// The cells that a room has been given.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// Its place in the list of outlines.
    pub kind: usize,
    pub middle: Point,
    /// Where the room's +z points.
    pub facing: Side,
    pub cells: Vec<Cell>,
    /// Each is a cell of the room, facing out.
    pub ways_in: Vec<Spot>,
}

impl Outline {
    fn half(&self, cell_size: f32) -> Point {
        Point::new(self.cells.0 as f32, self.cells.1 as f32) * (cell_size / 2.0)
    }

    /// The side of the room that a place is at, if it is near enough to one.
    pub fn side_at(&self, place: Point, cell_size: f32) -> Option<Side> {
        let half = self.half(cell_size);
        let depth = |side: &Side| half.dot(side.step()).abs() - place.dot(side.step());
        let nearest = Side::iter().min_by(|a, b| depth(a).total_cmp(&depth(b)));
        nearest.filter(|side| depth(side).abs() <= AT_THE_EDGE)
    }

    /// Whether something solid keeps to the room's own cells, where it is in nobody's way.
    pub fn holds(&self, solid: &Solid, cell_size: f32) -> bool {
        let half = self.half(cell_size);
        [(0, half.x), (2, half.z)]
            .iter()
            .all(|&(axis, half)| solid.centre[axis].abs() + solid.reach(axis) <= half + 0.1)
    }

    /// The room with its north-west corner in `corner`.
    pub fn plot(&self, grid: &Grid, corner: Cell, facing: Side) -> Plot {
        let ahead = facing.step();
        let turn = |own| turned(own, facing);
        let (width, depth) = self.cells;
        let (columns, rows) = if ahead.x == 0.0 { (width, depth) } else { (depth, width) };
        let last = corner.offset(columns - 1, rows - 1);
        let middle = (grid.centre(corner) + grid.centre(last)) * 0.5;
        let inner = self.half(grid.cell_size) - Point::new(0.5, 0.5);
        let way = |&at: &Point| {
            let out = turn(self.side_at(at, grid.cell_size)?.step());
            let inside = Point::new(at.x.clamp(-inner.x, inner.x), at.z.clamp(-inner.z, inner.z));
            let facing = Side::iter().find(|side| side.step() == out)?;
            Some(Spot { cell: grid.cell_at(middle + turn(inside)), facing })
        };
        Plot {
            kind: 0,
            middle,
            facing,
            cells: (0..rows).flat_map(|r| (0..columns).map(move |c| corner.offset(c, r))).collect(),
            ways_in: self.ways_in.iter().filter_map(way).collect(),
        }
    }
}

fn turned(own: Point, facing: Side) -> Point {
    facing.step() * own.z - facing.step().right() * own.x
}

impl Spot {
    pub(crate) fn ahead(self) -> Cell {
        self.cell.beside(self.facing)
    }
}

impl Plot {
    /// Where in the level a place of the room's own is.
    pub fn place(&self, own: Point) -> Point {
        self.middle + turned(own, self.facing)
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.cells.contains(&cell)
    }

    fn is_dead_end(&self, grid: &Grid) -> bool {
        let beside = |&cell: &Cell| grid.open_sides(cell).map(move |side| cell.beside(side));
        self.cells.iter().flat_map(beside).filter(|&next| !self.covers(next)).count() == 1
    }

    fn is_in_hall(&self, grid: &Grid) -> bool {
        self.cells.iter().all(|cell| {
            [(-1, -1), (-1, 1), (1, -1), (1, 1)].iter().any(|&(c, r)| {
                [(c, 0), (0, r), (c, r)].iter().all(|&(c, r)| grid.is_open(cell.offset(c, r)))
            })
        })
    }
}

impl Plan {
    /// Finds each room a spare dead end, or else a place in a hall. One with neither is left out.
    pub fn plots(&self, seed: u64, level: u32, rooms: &[Outline]) -> Vec<Plot> {
        let (grid, mut plots) = (&self.grid, Vec::new());
        let from_start = grid.distances(self.start.cell);
        for (kind, room) in rooms.iter().enumerate() {
            let at = |corner| Side::iter().map(move |facing| room.plot(grid, corner, facing));
            let mut sites: Vec<Plot> = (grid.open_cells().flat_map(at))
                .filter(|plot| plot.cells.iter().all(|&cell| self.is_spare(cell, &plots)))
                .filter(|plot| {
                    plot.is_dead_end(grid) || !room.dead_end_only && plot.is_in_hall(grid)
                })
                .collect();
            substream(seed, level, Concern::Rooms, kind as u32).shuffle(&mut sites);
            sites.sort_by_cached_key(|plot| {
                let near = plot.cells.iter().any(|&cell| from_start.to(cell) < Some(FROM_START));
                (near, !plot.is_dead_end(grid))
            });
            let found = sites.into_iter().find(|plot| self.is_passable_with(plot, &plots));
            plots.extend(found.map(|plot| Plot { kind, ..plot }));
        }
        plots
    }

    pub(super) fn is_spare(&self, cell: Cell, plots: &[Plot]) -> bool {
        let mut approaches = self.platforms.iter().chain([&self.start, &self.exit]);
        self.grid.is_open(cell)
            && !self.is_taken(cell)
            && approaches.all(|spot| spot.ahead() != cell)
            && self.entities.iter().all(|entity| self.grid.cell_at(entity.at) != cell)
            && !plots.iter().any(|plot| plot.covers(cell))
    }

    /// With every room taken as solid, all other cells and every way in can still be reached.
    fn is_passable_with(&self, plot: &Plot, others: &[Plot]) -> bool {
        let plots = [others, std::slice::from_ref(plot)].concat();
        let ways = self.thoroughfares_round(&plots);
        let steps = ways.distances(self.start.cell);
        let doorsteps = plots.iter().flat_map(|plot| &plot.ways_in).map(|way| way.ahead());
        let reached = ways.open_cells().chain(doorsteps).all(|cell| steps.to(cell).is_some());
        reached
    }

    /// Like [`Plan::thoroughfares`], without the cells of these rooms.
    pub fn thoroughfares_round(&self, plots: &[Plot]) -> Grid {
        let mut grid = self.thoroughfares();
        plots.iter().flat_map(|plot| &plot.cells).for_each(|&cell| grid.open.set(cell, false));
        grid
    }

    /// Takes the furniture out of a room's cells, and mends its lamps or removes them.
    pub fn clear(&mut self, plot: &Plot, is_lit: bool) {
        let grid = &self.grid;
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
        let inside = |at| plot.covers(grid.cell_at(at));
        self.props.retain(|prop| !inside(prop.at));
        self.pillars.retain(|it| !corners.iter().any(|&(x, z)| inside(it.at + Point::new(x, z))));
        self.lamps.retain(|&(cell, _)| !plot.covers(cell));
        self.lamps.extend(plot.cells.iter().filter(|_| is_lit).map(|&cell| (cell, Lamp::Steady)));
    }

    /// A cell of its own for each extra, as far as there are any. One that is `hostile` keeps an
    /// entity's distance from the start and the exit.
    pub fn extras(&self, seed: u64, level: u32, plots: &[Plot], hostile: &[bool]) -> Vec<Placed> {
        let (grid, mut placed) = (&self.grid, Vec::<Placed>::new());
        for (kind, &hostile) in hostile.iter().enumerate() {
            let mut cells = if hostile { self.entity_cells() } else { grid.open_cells().collect() };
            cells.retain(|&cell| {
                self.is_spare(cell, plots) && placed.iter().all(|it| grid.cell_at(it.at) != cell)
            });
            let mut rng = substream(seed, level, Concern::Rooms, EXTRAS + kind as u32);
            placed.extend(rng.pick(&cells).map(|&cell| Placed {
                kind,
                at: grid.centre(cell),
                facing: grid.open_sides(cell).next().unwrap_or_default(),
                askew: 0.0,
            }));
        }
        placed
    }

    /// So many steps along the shortest way to the exit, facing the start, or further until no way
    /// that is as short goes round it. It stops a cell short.
    pub fn on_the_way(&self, plots: &[Plot], steps: u32) -> Option<Placed> {
        let lanes = self.thoroughfares_round(plots);
        let [from_start, to_exit] = [self.start.cell, self.exit.cell].map(|it| lanes.distances(it));
        let place = |cell: Cell| (from_start.to(cell), to_exit.to(cell));
        let is_alone = |cell| lanes.open_cells().all(|it| it == cell || place(it) != place(cell));
        let way = std::iter::successors(Some(self.start.cell), |&cell| to_exit.nearer(cell));
        let way: Vec<Cell> = way.take_while(|&cell| cell != self.exit.cell).collect();
        let mut far_enough = way.windows(2).skip(steps.saturating_sub(1) as usize);
        let pair = far_enough.find(|pair| is_alone(pair[1])).or(way.windows(2).next_back())?;
        let facing = Side::iter().find(|&side| pair[1].beside(side) == pair[0])?;
        Some(Placed { kind: 0, at: self.grid.centre(pair[1]), facing, askew: 0.0 })
    }
}

impl Dressing {
    /// Leaves a room's cells bare.
    pub fn clear(&mut self, grid: &Grid, plot: &Plot) {
        let Self { walls, floors, ceilings, faces, cells, trail } = self;
        for list in [walls, floors, ceilings, faces, cells, trail] {
            list.retain(|it| !plot.covers(grid.cell_at(it.at + it.facing.step() * 0.01)));
        }
    }
}
