//! What is where on a level, and where to stand to see it.

use super::{camera::Eye, subject::Choice};
use backrooms::data::Loaded;
use backrooms::modes::{campaign::Campaign, Chart};
use backrooms::world::{level::Site, prelude::*};
use rules::level::grid::{Cell, Grid};
use std::f32::consts::PI;

/// Metres.
const EYE_HEIGHT: f32 = 1.6;
/// Cells from what is looked at.
const STAND_BACK: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Start,
    Exit,
    Room,
    Entity,
    Chest,
}

pub struct Landmark {
    pub kind: Kind,
    pub name: String,
    pub at: Point,
    /// Those that a room covers.
    pub cells: Vec<Cell>,
    file: Option<String>,
}

pub struct Survey {
    pub name: String,
    pub grid: Grid,
    pub wall_height: f32,
    /// The start comes first, and the least worth naming last.
    pub landmarks: Vec<Landmark>,
}

impl Survey {
    pub fn new(data: &Loaded, Choice { level, seed }: Choice) -> Result<Self, String> {
        let Chart { name, rows, start, exit, chests, .. } =
            Campaign::chart_as(data, seed, level, false)?;
        let maze = &data.content.maze;
        let grid =
            Grid::from_rows(&Vec::from_iter(rows.iter().map(String::as_str)), *maze.cell_size);
        let plain = |kind, name: &str, cell| Landmark {
            kind,
            name: name.into(),
            at: grid.centre(cell),
            cells: Vec::new(),
            file: None,
        };
        let mut landmarks =
            vec![plain(Kind::Start, "Start", start), plain(Kind::Exit, "Exit", exit)];
        let sites = data.content.sites(&Default::default(), false, seed, level)?;
        let file = |prefab: Option<ModelResource>| {
            Some(data.path_of(prefab?.as_ref())?.to_string_lossy().into_owned())
        };
        landmarks.extend(sites.rooms.into_iter().map(|Site { name, prefab, place }| Landmark {
            kind: Kind::Room,
            name,
            at: place.middle,
            cells: place.cells,
            file: file(prefab),
        }));
        landmarks.extend(sites.entities.into_iter().map(|Site { name, prefab, place }| Landmark {
            file: file(prefab),
            ..plain(Kind::Entity, &name, place)
        }));
        landmarks.extend(chests.into_iter().map(|cell| plain(Kind::Chest, "Chest", cell)));
        Ok(Self { name, grid, wall_height: *maze.wall_height, landmarks })
    }

    pub fn has(&self, file: &str) -> bool {
        self.landmarks.iter().any(|it| it.file.as_deref() == Some(file))
    }

    /// At the start, looking down the longest way.
    pub fn start_view(&self) -> Eye {
        let at = self.landmarks[0].at;
        let open_for = |way: &Point| {
            let cell =
                |steps: u8| self.grid.cell_at(at + *way * (f32::from(steps) * self.grid.cell_size));
            (1..u8::MAX).take_while(|&steps| self.grid.is_open(cell(steps))).count()
        };
        let ways = self.grid.open_sides(self.grid.cell_at(at)).map(|side| side.step());
        let yaw = ways.max_by_key(open_for).map_or(0.0, Point::heading);
        Eye { at: at_height(at, EYE_HEIGHT), yaw, pitch: 0.0 }
    }

    /// All of it, the same way up as the plan.
    pub fn overview(&self) -> Eye {
        let side = self.grid.open.columns() as f32 * self.grid.cell_size;
        Eye { at: Vector3::new(0.5, 0.68, 0.8) * side, yaw: PI, pitch: 1.25 }
    }

    /// Facing the landmark that is by a place, or else standing there. `None` inside a wall.
    pub fn view_near(&self, place: Point, now: Eye) -> Option<Eye> {
        let (grid, cell) = (&self.grid, self.grid.cell_at(place));
        let is_by = |it: &&Landmark| {
            it.at.distance(place) < grid.cell_size * 0.7 || it.cells.contains(&cell)
        };
        let near = self.landmarks.iter().filter(is_by);
        let Some(landmark) =
            near.min_by(|a, b| a.at.distance(place).total_cmp(&b.at.distance(place)))
        else {
            let at = at_height(grid.centre(cell), EYE_HEIGHT);
            return grid.is_open(cell).then_some(Eye { at, pitch: 0.0, ..now });
        };
        let own = grid.cell_at(landmark.at);
        let mut outwards = [own]
            .into_iter()
            .chain(landmark.cells.iter().copied())
            .flat_map(|cell| grid.open_sides(cell).map(move |side| (cell, side)));
        let (cell, side) =
            outwards.find(|&(cell, side)| !landmark.cells.contains(&cell.beside(side)))?;
        let back = STAND_BACK + if landmark.cells.is_empty() { 0.0 } else { 0.5 };
        let at = grid.centre(cell) + side.step() * (back * grid.cell_size);
        Some(Eye { at: at_height(at, EYE_HEIGHT), yaw: (landmark.at - at).heading(), pitch: 0.0 })
    }
}
