//! Translations, reflections, rotations and enlargements of points on a grid.

use super::figures::*;
use super::grid::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Slide(Cell),
    /// In the line on which x (0) or y (1) has a value.
    Mirror(usize, i64),
    /// In y = x (1) or y = −x (−1).
    Diagonal(i64),
    /// Quarter turns anticlockwise about a centre.
    Turn(i64, Cell),
    Enlarge(i64, Cell),
}

pub const ORIGIN: Cell = [0, 0];
pub const AXES: [Move; 2] = [Move::Mirror(0, 0), Move::Mirror(1, 0)];

pub fn slide(rng: &mut Stream) -> Move {
    Move::Slide([rng.signed(1, 6), rng.signed(1, 6)])
}

pub fn mirror(rng: &mut Stream) -> Move {
    match rng.index(3) {
        2 => Move::Diagonal(rng.signed(1, 1)),
        axis => Move::Mirror(axis, rng.signed(1, 2)),
    }
}

pub fn centre(rng: &mut Stream) -> Cell {
    [rng.signed(1, 3), rng.signed(1, 3)]
}

impl Move {
    pub fn apply(self, point @ [x, y]: Cell) -> Cell {
        match self {
            Self::Slide(by) => plus(point, by),
            Self::Mirror(0, line) => [2 * line - x, y],
            Self::Mirror(_, line) => [x, 2 * line - y],
            Self::Diagonal(sign) => [sign * y, sign * x],
            Self::Turn(quarters, centre) => {
                plus(centre, (0..quarters).fold(minus(point, centre), |[x, y], _| [-y, x]))
            }
            Self::Enlarge(k, centre) => plus(centre, minus(point, centre).map(|far| far * k)),
        }
    }

    pub fn words(self) -> String {
        let place =
            |centre: Cell| if centre == ORIGIN { "the origin".into() } else { pair(centre) };
        match self {
            Self::Slide(by) => format!("translated {}", moves(by)),
            Self::Mirror(axis, 0) => format!("reflected in the {}-axis", ['y', 'x'][axis]),
            Self::Mirror(axis, line) => {
                format!("reflected in {} = {}", ['x', 'y'][axis], num(line))
            }
            Self::Diagonal(sign) => format!("reflected in y = {}", linear(sign, 0)),
            Self::Turn(quarters, centre) => {
                let turn = ["90° anticlockwise", "180°", "90° clockwise"][quarters as usize - 1];
                format!("rotated {turn} about {}", place(centre))
            }
            Self::Enlarge(k, centre) => {
                format!("enlarged by scale factor {k} from {}", place(centre))
            }
        }
    }

    /// Writes the steps that take `from` to its image.
    pub fn explain(self, from: Cell, work: &mut Work) {
        let to = self.apply(from);
        match self {
            Self::Slide(by) => {
                _ = work.shift("Right and up add, and left and down take away", from, by)
            }
            Self::Mirror(axis, line) => {
                let far = counted((from[axis] - line).abs(), "square");
                work.step(format!("It is {far} from the mirror line."));
                work.step(format!("Its image is as far on the other side, at {}", pair(to)));
            }
            Self::Diagonal(sign) => {
                let signs = if sign < 0 { " and changes their signs" } else { "" };
                work.step(format!("That mirror swaps x and y{signs}, which gives {}", pair(to)));
            }
            Self::Turn(_, centre) | Self::Enlarge(_, centre) => {
                let verb = if matches!(self, Self::Turn(..)) { "Turned" } else { "Enlarged" };
                work.step(format!("From the centre, it is {}.", moves(minus(from, centre))));
                work.step(format!("{verb}, that step is {}.", moves(minus(to, centre))));
                work.shift("Take it from the centre", centre, minus(to, centre));
            }
        }
    }

    /// What it is most often mistaken for.
    pub fn mistakes(self) -> [(Self, &'static str); 2] {
        const CENTRE: &str = "That uses the origin as the centre.";
        const LINE: &str = "That reflects in a different line.";
        match self {
            Self::Slide([x, y]) => [
                (Self::Slide([-x, -y]), "That moves the opposite way."),
                (Self::Slide([y, x]), "That swaps the move across with the move up or down."),
            ],
            Self::Mirror(axis, line) => [
                (Self::Mirror(1 - axis, line), "That mixes up the level and the upright line."),
                (Self::Mirror(axis, 0), "That reflects in the axis, not in the line given."),
            ],
            Self::Diagonal(sign) => [(Self::Diagonal(-sign), LINE), (AXES[1], LINE)],
            Self::Turn(2, _) => [
                (Self::Turn(2, ORIGIN), CENTRE),
                (AXES[0], "That is a reflection, but a half turn changes both coordinates."),
            ],
            Self::Turn(quarters, centre) => [
                (Self::Turn(4 - quarters, centre), "That turns the other way."),
                (Self::Turn(quarters, ORIGIN), CENTRE),
            ],
            Self::Enlarge(k, centre) => [
                (Self::Enlarge(k, ORIGIN), CENTRE),
                (Self::Enlarge(k + 1, centre), "That measures the new step from the old point."),
            ],
        }
    }
}
