//! What the estimate charges for each thing that it sees. A step from home costs 20.
//!
//! The weights were tuned together by simultaneous perturbation, for the shortest solutions of
//! generated 6×6 and 7×7 boards. They are whole numbers, so that every device finds the same way.

use crate::{Direction, Shape};

/// A board's stage is its tiles' mean distance from home, rounded down, and at most the last.
pub const STAGES: usize = 4;

/// A weight in sixteenths: at the goal, and at the furthest stage.
#[derive(Clone, Copy)]
struct Term(i32, i32);

const STEP: i32 = 20;

// For one tile that is not home.
const SQUARED_DISTANCE: Term = Term(243, 224);
const ROWS_TIMES_COLUMNS: Term = Term(143, 0);
const AWAY: Term = Term(-780, -335);
const ONE_STEP_AWAY: Term = Term(420, 334);
const IN_NEITHER_LINE: Term = Term(182, -97);
/// For each step, and once, as its home is further from the gap's.
const FAR_HOME: [Term; 2] = [Term(216, 179), Term(56, 118)];
/// For each step, and once, as its home is further from the middle.
const OUTER_HOME: [Term; 2] = [Term(711, 1164), Term(805, 1104)];
const CORNER_HOME: Term = Term(607, 184);
const ALONG_HOME_EDGE: Term = Term(-647, -412);

const GAP_FROM_HOME: Term = Term(-108, 25);
/// For two tiles that are the wrong way round in their home line, and the extra on an edge.
const CONFLICT: [Term; 2] = [Term(1480, 332), Term(1486, 1553)];
/// For having a next move that takes a tile nearer, for each other such move, and for a second one.
const GOOD_MOVE: [Term; 3] = [Term(-275, -745), Term(-211, -326), Term(-560, -560)];

// For two neighbours, by how far the second's home is ahead of the first's, and to its side.
const IN_LINE: [Term; 4] = [Term(343, 150), Term(349, -44), Term(-369, 117), Term(59, -150)];
const ONE_ASIDE: [Term; 5] =
    [Term(200, 53), Term(64, -14), Term(46, -185), Term(-110, -86), Term(95, -165)];
const TWO_ASIDE: [Term; 3] = [Term(19, -143), Term(-25, 75), Term(256, -187)];
const APART: Term = Term(15, 23);
const REVERSED: Term = Term(215, 221);

/// For two neighbours, by the way home of the first and of the second: back, neither or ahead, and
/// within each of those to one side, neither or the other.
const PASSING: [[i16; 9]; 9] = [
    [2, -13, -7, -8, -5, -8, 2, 9, -4],
    [3, -8, 3, 0, -3, 0, 9, 0, 9],
    [-7, -13, 2, -8, -5, -8, -4, 9, 2],
    [-4, -6, 1, 22, -4, -12, -8, 0, -8],
    [26, -14, 26, -4, -7, -4, -5, -3, -5],
    [1, -6, -4, -12, -4, 22, -8, 0, -8],
    [-10, 13, 5, -4, 26, 1, 2, 3, -7],
    [13, 12, 13, -6, -14, -6, -13, -8, -13],
    [5, 13, -10, 1, 26, -4, -7, 3, 2],
];

/// For a tile at home beside one that is not, by how many edges each one's cell is on.
const FRONTIER: [[i16; 3]; 3] = [[-6, 7, 33], [-17, 6, 33], [6, 6, 6]];
const FRONTIER_AT_GAPS_HOME: i16 = 3;
/// Added when the tile at home is the nearer to the gap's home, and otherwise taken away.
const FRONTIER_BACKWARDS: i16 = -4;

/// Of sixteenths, at thirds of the way between two ends.
const PARTS: i32 = 16 * (STAGES as i32 - 1);

pub struct Weights {
    stage: i32,
    pub gap_from_home: i32,
    /// In an inner line, and on an edge.
    pub conflict: [i32; 2],
    pub good_move: [i32; 3],
}

impl Term {
    /// In [`PARTS`].
    fn at(self, stage: i32) -> i32 {
        self.0 * (STAGES as i32 - 1 - stage) + self.1 * stage
    }
}

fn rounded(parts: i32) -> i32 {
    (parts + PARTS / 2).div_euclid(PARTS)
}

fn place(shape: Shape, cell: usize) -> [i32; 2] {
    <[usize; 2]>::from(shape.row_and_column(cell)).map(|it| it as i32)
}

/// Whether a cell is in an outer row, and in an outer column.
fn edges(shape: Shape, cell: usize) -> [bool; 2] {
    let (here, last) = (place(shape, cell), place(shape, shape.cells() - 1));
    [0, 1].map(|axis| here[axis] == 0 || here[axis] == last[axis])
}

impl Weights {
    pub fn at_stage(stage: usize) -> Self {
        let stage = stage as i32;
        let whole = |term: Term| rounded(term.at(stage));
        let [inner, extra] = CONFLICT.map(whole);
        let (conflict, good_move) = ([inner, inner + extra], GOOD_MOVE.map(whole));
        Self { stage, gap_from_home: whole(GAP_FROM_HOME), conflict, good_move }
    }

    pub fn alone(&self, shape: Shape, home: usize, cell: usize) -> i16 {
        let [to, here, last] = [home, cell, shape.cells() - 1].map(|it| place(shape, it));
        let [rows, columns] = [0, 1].map(|axis| (to[axis] - here[axis]).abs());
        let (steps, edges) = (rows + columns, edges(shape, home));
        if steps == 0 {
            return 0;
        }
        let counted = [
            (SQUARED_DISTANCE, rows * rows + columns * columns),
            (ROWS_TIMES_COLUMNS, rows * columns),
            (AWAY, 1),
            (ONE_STEP_AWAY, (steps == 1).into()),
            (IN_NEITHER_LINE, (rows > 0 && columns > 0).into()),
            (CORNER_HOME, (edges[0] && edges[1]).into()),
            (ALONG_HOME_EDGE, (edges[0] && rows == 0 || edges[1] && columns == 0).into()),
        ];
        let counted: i32 = counted.iter().map(|(term, count)| term.at(self.stage) * count).sum();
        // Each runs from minus a half to a half, as `reach` runs over the span.
        let span = last[0] + last[1];
        let by_home = |[each, once]: [Term; 2], reach: i32| {
            (each.at(self.stage) * steps + once.at(self.stage)) * (2 * reach - span) / (2 * span)
        };
        let far = by_home(FAR_HOME, span - to[0] - to[1]);
        let outer = by_home(OUTER_HOME, (2 * to[0] - last[0]).abs() + (2 * to[1] - last[1]).abs());
        (STEP * steps + rounded(counted + far + outer)) as i16
    }

    /// For the tiles of these two homes, when the second is just below or just right of the first.
    pub fn together(&self, shape: Shape, first: usize, second: usize, is_below: bool) -> i16 {
        let (first, second) = (place(shape, first), place(shape, second));
        let [ahead, aside] =
            [!is_below, is_below].map(usize::from).map(|it| second[it] - first[it]);
        let near = match (aside.abs(), ahead) {
            (0, -2 | -1) => IN_LINE[(ahead + 2) as usize],
            (0, 1 | 2) => IN_LINE[(ahead + 1) as usize],
            (1, -2..=2) => ONE_ASIDE[(ahead + 2) as usize],
            (2, -1..=1) => TWO_ASIDE[(ahead + 1) as usize],
            _ => Term(0, 0),
        };
        let apart = APART.at(self.stage) * ((ahead - 1).abs() + aside.abs());
        let reversed = REVERSED.at(self.stage) * i32::from(ahead < 0);
        rounded(near.at(self.stage) + apart + reversed) as i16
    }
}

/// For a tile and its neighbour this way, by their wishes: a bit for each direction that leads home.
pub fn passing(wishes: usize, others: usize, way: Direction) -> i16 {
    let kind = |wishes: usize| {
        let sign =
            |back: Direction| match [back, back.opposite()].map(|it| wishes >> it as usize & 1) {
                [1, 1] => None,
                [back, ahead] => Some(1 + ahead - back),
            };
        let (down, across) = (sign(Direction::Up)?, sign(Direction::Left)?);
        Some(if matches!(way, Direction::Up | Direction::Down) {
            3 * down + across
        } else {
            3 * across + down
        })
    };
    match (kind(wishes), kind(others), way) {
        (Some(this), Some(other), Direction::Right | Direction::Down) => PASSING[this][other],
        (Some(this), Some(other), _) => PASSING[other][this],
        _ => 0,
    }
}

/// For a tile at home beside a cell whose tile is not.
pub fn frontier(shape: Shape, home: usize, other: usize) -> i16 {
    let count = |cell| edges(shape, cell).into_iter().map(usize::from).sum::<usize>();
    let is_gaps_home = other + 1 == shape.cells();
    let by_place =
        if is_gaps_home { FRONTIER_AT_GAPS_HOME } else { FRONTIER[count(home)][count(other)] };
    by_place + if home > other { FRONTIER_BACKWARDS } else { -FRONTIER_BACKWARDS }
}
