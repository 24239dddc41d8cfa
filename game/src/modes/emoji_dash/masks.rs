//! The walls, the trail and the fog, each as one white picture that its widget tints.

use crate::screens::texture_of;
use crate::world::prelude::*;
use fyrox::resource::texture::TextureMagnificationFilter;
use rules::emoji_dash::{Maze, Run, Sight};
use rules::level::grid::Cell;

/// Pixels to a cell in the trail's picture. The trail is the middle one.
const TRAIL_GRAIN: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mask {
    size: [u32; 2],
    /// Each patch's first pixel, its last, and its opacity.
    patches: Vec<([u32; 2], [u32; 2], u8)>,
    /// Whether it is blurred when it is enlarged.
    soft: bool,
}

fn times(cell: Cell, pixels: u32, offset: u32) -> [u32; 2] {
    [cell.column, cell.row].map(|index| index as u32 * pixels + offset)
}

impl Mask {
    /// Pixel for pixel as on the screen, so that every wall is as thick as the next.
    pub fn walls(maze: &Maze, cell: u32, wall: u32) -> Self {
        let patch = |[from, to]: [Cell; 2]| (times(from, cell, 0), times(to, cell, wall - 1), 255);
        let size = [maze.shape.width, maze.shape.height].map(|cells| cells * cell + wall);
        Self { size, patches: maze.walls().into_iter().map(patch).collect(), soft: false }
    }

    /// It has one more column than the maze, for home.
    pub fn trail(run: &Run) -> Self {
        let patch = |pair: &[Cell]| {
            let [a, b] = [pair[0], pair[1]].map(|cell| times(cell, TRAIL_GRAIN, TRAIL_GRAIN / 2));
            (a.min(b), a.max(b), 255)
        };
        let size = [run.maze.shape.width + 1, run.maze.shape.height].map(|n| n * TRAIL_GRAIN);
        Self { size, patches: run.trail().windows(2).map(patch).collect(), soft: false }
    }

    /// Two pixels to a cell each way, which keeps the blur off the middle of the cells.
    pub fn fog(run: &Run) -> Self {
        let (width, height) = (run.maze.shape.width, run.maze.shape.height);
        let patch = |index: u32| {
            let cell = Cell::new((index % width) as i32, (index / width) as i32);
            let opacity = match run.sight(cell) {
                Sight::Hidden => 255,
                Sight::Remembered => 150,
                Sight::Clear => 0,
            };
            (times(cell, 2, 0), times(cell, 2, 1), opacity)
        };
        let patches = (0..width * height).map(patch).collect();
        Self { size: [width * 2, height * 2], patches, soft: true }
    }

    pub fn texture(&self) -> Option<TextureResource> {
        let [width, height] = self.size;
        let mut pixels = [255, 255, 255, 0].repeat((width * height) as usize);
        for &([left, top], [right, bottom], opacity) in &self.patches {
            for row in top..=bottom {
                for column in left..=right {
                    pixels[(row * width + column) as usize * 4 + 3] = opacity;
                }
            }
        }
        let resource = texture_of(width, height, pixels)?;
        if !self.soft {
            resource.data_ref().set_magnification_filter(TextureMagnificationFilter::Nearest);
        }
        Some(resource)
    }
}
