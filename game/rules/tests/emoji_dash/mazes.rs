use rules::emoji_dash::{Dial, Maze, Options, Shape};
use rules::level::grid::{Cell, Side};
use std::collections::HashSet;

pub fn sizes() -> impl Iterator<Item = (u32, u32)> {
    Dial::Width.range().flat_map(|width| Dial::Height.range().map(move |height| (width, height)))
}

pub fn usual(seed: u64) -> Maze {
    Maze::new(seed, 1, 0, Options::default().shape())
}

#[test]
fn every_size_and_complexity_gives_a_perfect_maze_with_one_gap_in_each_side() {
    let shapes = sizes().flat_map(|(width, height)| {
        Dial::Complexity.range().map(move |complexity| Shape { width, height, complexity })
    });
    for (seed, shape) in (0..).zip(shapes) {
        let maze = Maze::new(seed, 1, 0, shape);
        let (grid, which) = (&maze.grid, format!("seed {seed}, {shape:?}"));
        let (right, bottom) = (shape.width as i32 * 2, shape.height as i32 * 2);
        assert_eq!((grid.open.columns(), grid.open.rows()), (right + 1, bottom + 1));

        let mut rooms = grid.open.cells().filter(|cell| cell.column % 2 == 1 && cell.row % 2 == 1);
        assert!(rooms.all(|room| grid.is_open(room)), "{which}");
        let distances = grid.distances(Maze::in_grid(maze.start));
        assert!(grid.open_cells().all(|cell| distances.to(cell).is_some()), "{which}");
        let ends: usize = grid.open_cells().map(|cell| grid.open_sides(cell).count()).sum();
        assert_eq!(ends / 2, grid.open_cells().count() - 1, "a loop: {which}");

        let on_edge = |cell: &Cell| cell.column % right == 0 || cell.row % bottom == 0;
        let gaps: HashSet<Cell> = grid.open_cells().filter(on_edge).collect();
        let expected =
            [Cell::new(0, maze.start.row * 2 + 1), Cell::new(right, maze.home.row * 2 + 1)];
        assert_eq!(gaps, expected.into(), "{which}");
        let way: Vec<_> = maze.way_home(maze.start).collect();
        assert_eq!(way.last(), Some(&(Side::East, maze.home)), "{which}");
        assert_eq!(way.len() as u32, maze.steps_home(maze.start), "{which}");
    }
}

#[test]
fn a_seed_fixes_the_maze_and_the_gaps_fall_on_every_row() {
    assert_eq!(usual(7).grid, usual(7).grid);
    let mazes: Vec<Maze> = (0..80).map(usual).collect();
    assert_eq!(mazes.iter().map(|maze| maze.grid.to_rows()).collect::<HashSet<_>>().len(), 80);
    assert_eq!(mazes.iter().map(|maze| maze.start.row).collect::<HashSet<_>>().len(), 10);
    assert_eq!(mazes.iter().map(|maze| maze.home.row).collect::<HashSet<_>>().len(), 10);
}

#[test]
fn more_complexity_never_gives_an_easier_maze_and_the_most_doubles_the_way() {
    let mut steps = [0, 0];
    for seed in 0..12 {
        let shape = |complexity| Shape { complexity, ..Options::default().shape() };
        let mazes: Vec<_> =
            Dial::Complexity.range().map(|c| Maze::new(seed, 1, 0, shape(c))).collect();
        assert!(mazes.is_sorted_by_key(Maze::difficulty));
        steps[0] += mazes[0].steps_home(mazes[0].start);
        steps[1] += mazes[8].steps_home(mazes[8].start);
    }
    assert!(steps[1] > steps[0] * 2, "{steps:?}");
}

#[test]
fn the_walls_that_are_drawn_are_those_that_stop_the_player() {
    for maze in (0..10).map(usual) {
        let mut drawn = maze.grid.table(false);
        for [from, to] in maze.walls() {
            assert!(from.column == to.column || from.row == to.row);
            for row in from.row * 2..=to.row * 2 {
                (from.column * 2..=to.column * 2).for_each(|c| drawn.set(Cell::new(c, row), true));
            }
        }
        // A corner with a gap on each side is left out: it would be a lone dot.
        let mut pieces = drawn.cells().filter(|cell| (cell.column + cell.row) % 2 == 1);
        assert!(pieces.all(|piece| drawn.get(piece) != Some(maze.grid.is_open(piece))));
        assert_eq!(maze.through(maze.start, Side::West), None);
    }
}
