//! One maze after another: levels, new mazes, and the results that they leave.

use super::maze::Maze;
use super::options::{Look, Options};
use super::results::{Finish, Results};
use super::run::{Happening, Run};
use super::shape::Shape;

#[derive(Clone, Debug)]
pub struct Journey {
    pub seed: u64,
    pub level: u32,
    pub options: Options,
    pub results: Results,
    pub run: Run,
    /// Once home: the result, and whether it is a new best.
    pub finish: Option<(Finish, bool)>,
    /// The shape of level 1, which the panel may have left since.
    first: Shape,
    variant: u32,
    always_foggy: bool,
}

impl Journey {
    pub fn new(seed: u64, level: u32, options: Options, results: Results) -> Self {
        let options = options.within_limits();
        let first = options.shape();
        let run = Run::new(Maze::new(seed, level, 0, first.on_level(level)));
        let (finish, variant, always_foggy) = (None, 0, true);
        Self { seed, level, options, results, run, finish, first, variant, always_foggy }
    }

    pub fn update(&mut self, dt: f32) -> Option<Happening> {
        let happening = self.run.update(dt);
        self.always_foggy &= self.options.fog || self.run.moves == 0;
        if happening == Some(Happening::CameHome) {
            let finish = Finish::of(&self.run, self.always_foggy);
            self.finish = Some((finish, self.results.add(finish)));
        }
        happening
    }

    pub fn look(&self) -> Look {
        self.options.look(self.run.maze.shape)
    }

    /// True if the panel asks for a layout that has not been generated yet.
    pub fn layout_waits(&self) -> bool {
        self.options.shape() != self.first
    }

    /// The same maze, from its start.
    pub fn restart(&mut self) {
        self.begin(self.run.maze.clone());
    }

    /// Another maze on this level or, from home, the next level's.
    pub fn new_maze(&mut self) {
        if self.run.is_home() {
            self.first = self.options.shape();
            self.carve(self.level.saturating_add(1), 0);
        } else if self.layout_waits() {
            self.generate();
        } else {
            self.carve(self.level, self.variant.wrapping_add(1));
        }
    }

    /// A maze just as the panel describes it, which is level 1 of a new climb.
    pub fn generate(&mut self) {
        self.first = self.options.shape();
        // A climb of its own, or the later levels would repeat those that were just played.
        self.seed = self.seed.wrapping_add(1);
        self.carve(1, 0);
    }

    /// Puts every option back, and the maze too if it was of another shape.
    pub fn reset_options(&mut self) {
        self.options = Options::default();
        if self.run.maze.shape != self.options.shape() || self.layout_waits() {
            self.generate();
        }
    }

    fn carve(&mut self, level: u32, variant: u32) {
        (self.level, self.variant) = (level, variant);
        self.begin(Maze::new(self.seed, level, variant, self.first.on_level(level)));
    }

    fn begin(&mut self, maze: Maze) {
        (self.run, self.finish, self.always_foggy) = (Run::new(maze), None, true);
    }
}
