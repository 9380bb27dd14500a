//! Guesses which boards are nearest the goal, from [`Weights`] laid out in tables for one shape.
//!
//! Every term is about one tile, two neighbours or one line, so a move's change is a few look-ups.

use std::array::from_fn;

use super::weights::{STAGES, Weights, frontier, passing};
use crate::{Direction, Shape};

/// Room for any cell or number.
const ANY: usize = 128;

/// By a tile's number, and then by a cell or another tile's number.
pub type Table<T> = Box<[[T; ANY]; ANY]>;

pub fn table<T>(mut entry: impl FnMut(usize, usize) -> T) -> Table<T> {
    Box::new(from_fn(|row| from_fn(|column| entry(row, column))))
}

/// An index that needs no check.
#[inline(always)]
fn at(byte: u8) -> usize {
    usize::from(byte) % ANY
}

/// A tile's wishes are a bit for each [`Direction`] that leads it nearer home. It has none at home,
/// and the gap has this.
const NO_TILE: u8 = 16;

pub struct Estimate<const ROOM: usize> {
    shape: Shape,
    stage: usize,
    weights: Weights,
    /// By cell and direction. The last place of a node stands for what is off the board.
    beside: [[u8; 4]; ANY],
    /// By cell, its row and column.
    lines: [[u8; 2]; ANY],
    /// By number, its home's row and column.
    home_lines: [[u8; 2]; ANY],
    wishes: Table<u8>,
    alone: Table<i16>,
    /// For a tile above another, and for one left of another.
    together: [Table<i16>; 2],
    /// By a tile's cell, the direction of its neighbour, and the wishes of the two.
    meeting: Vec<[[[i16; 17]; 16]; 4]>,
}

impl<const ROOM: usize> Estimate<ROOM> {
    const OUTSIDE: u8 = ROOM as u8 - 1;

    /// It scores nothing until a stage is entered.
    pub fn new(shape: Shape) -> Self {
        let line = |cell| <[usize; 2]>::from(shape.row_and_column(cell)).map(|it| it as u8);
        let beside = |cell, way| {
            shape
                .beside(cell, way)
                .filter(|_| cell < shape.cells())
                .map_or(Self::OUTSIDE, |it| it as u8)
        };
        let wishes = |number: usize, cell: usize| {
            if !(1..shape.cells()).contains(&number) || cell >= shape.cells() {
                return NO_TILE;
            }
            let (home, here) = (line(number - 1), line(cell));
            let wished =
                [home[0] < here[0], home[1] < here[1], home[1] > here[1], home[0] > here[0]];
            (0..).zip(wished).map(|(bit, is_wished)| u8::from(is_wished) << bit).sum()
        };
        Self {
            shape,
            stage: STAGES,
            weights: Weights::at_stage(0),
            beside: from_fn(|cell| Direction::ALL.map(|way| beside(cell, way))),
            lines: from_fn(line),
            home_lines: from_fn(|number| number.checked_sub(1).map_or([u8::MAX; 2], line)),
            wishes: table(wishes),
            alone: table(|_, _| 0),
            together: from_fn(|_| table(|_, _| 0)),
            meeting: vec![[[[0; 17]; 16]; 4]; shape.cells()],
        }
    }

    /// What makes a board promising changes as it nears the goal. Returns whether scores must be
    /// taken afresh.
    pub fn enter_stage(&mut self, manhattan: usize) -> bool {
        let (shape, cells) = (self.shape, self.shape.cells());
        let stage = (manhattan.saturating_sub(1) / cells).min(STAGES - 1);
        if stage >= self.stage {
            return false;
        }
        let weights = Weights::at_stage(stage);
        for home in 0..cells - 1 {
            for other in 0..cells {
                self.alone[home + 1][other] = weights.alone(shape, home, other);
                for (axis, together) in self.together.iter_mut().enumerate() {
                    together[home + 1][other + 1] = weights.together(shape, home, other, axis == 0);
                }
            }
        }
        let passing = Direction::ALL.map(|way| {
            from_fn(|a| from_fn(|b| if b < NO_TILE.into() { passing(a, b, way) } else { 0 }))
        });
        for (cell, meeting) in self.meeting.iter_mut().enumerate() {
            *meeting = passing;
            for (way, by_wishes) in Direction::ALL.into_iter().zip(meeting) {
                let Some(other) = shape.beside(cell, way) else { continue };
                let (home_here, home_there) =
                    (frontier(shape, cell, other), frontier(shape, other, cell));
                let [at_home, away @ ..] = by_wishes;
                at_home[1..NO_TILE.into()].iter_mut().for_each(|cost| *cost += home_here);
                away.iter_mut().for_each(|by_others| by_others[0] += home_there);
            }
        }
        (self.stage, self.weights) = (stage, weights);
        true
    }

    /// The cell on each side, and whether it is on the board.
    #[inline(always)]
    pub fn beside(&self, cell: u8) -> [(u8, bool); 4] {
        self.beside[at(cell)].map(|cell| (cell, cell != Self::OUTSIDE))
    }

    fn tiles(&self, numbers: &[u8; ROOM]) -> impl Iterator<Item = (u8, u8)> + use<ROOM> {
        (0..).zip(*numbers).filter(|&(_, number)| number > 0)
    }

    pub fn manhattan(&self, numbers: &[u8; ROOM]) -> usize {
        self.tiles(numbers).map(|(cell, tile)| self.shape.steps(at(cell), at(tile) - 1)).sum()
    }

    /// Lower is more promising.
    pub fn score(&self, numbers: &[u8; ROOM], gap: u8) -> i32 {
        // Each pair is met from both of its tiles.
        let twice = |(cell, tile)| {
            let conflicts = [0, 1].map(|axis| self.conflicts(numbers, tile, cell, axis));
            let alone = i32::from(self.alone[at(tile)][at(cell)]);
            2 * alone + self.among(numbers, tile, cell) + conflicts[0] + conflicts[1]
        };
        self.tiles(numbers).map(twice).sum::<i32>() / 2 + self.gap(gap)
    }

    /// The change in score if the tile at `from` slides into the gap, and the outlook then. The
    /// numbers are left as they were.
    #[inline(always)]
    pub fn slide(&self, numbers: &mut [u8; ROOM], from: u8, gap: u8) -> (i32, i32) {
        let tile = std::mem::take(&mut numbers[usize::from(from)]);
        let axis = usize::from(from.abs_diff(gap) == 1);
        let change = self.cost(numbers, tile, gap, axis) - self.cost(numbers, tile, from, axis);
        let outlook = self.outlook(numbers, from);
        numbers[usize::from(from)] = tile;
        (change, outlook)
    }

    /// All that changes when a tile comes to this cell across a line of this axis, and the gap leaves it.
    #[inline(always)]
    fn cost(&self, numbers: &[u8; ROOM], tile: u8, cell: u8, axis: usize) -> i32 {
        let alone = i32::from(self.alone[at(tile)][at(cell)]) - self.gap(cell);
        alone + self.among(numbers, tile, cell) + self.conflicts(numbers, tile, cell, axis)
    }

    #[inline(always)]
    fn gap(&self, cell: u8) -> i32 {
        let [row, column] = self.lines[at(cell)];
        -self.weights.gap_from_home * i32::from(row + column)
    }

    /// What a tile on this cell makes of its four neighbours.
    #[inline(always)]
    fn among(&self, numbers: &[u8; ROOM], tile: u8, cell: u8) -> i32 {
        let cells = self.beside[at(cell)];
        let other = |way: usize| at(numbers[usize::from(cells[way]).min(ROOM - 1)]);
        let others = [other(0), other(1), other(2), other(3)];
        let (meeting, tile) = (&self.meeting[at(cell)], at(tile));
        let wishes = usize::from(self.wishes[tile][at(cell)] % 16);
        let meet = |way: usize| {
            meeting[way][wishes][usize::from(self.wishes[others[way]][at(cells[way])].min(NO_TILE))]
        };
        let [above, left] = &self.together;
        let together = above[others[0]][tile]
            + left[others[1]][tile]
            + left[tile][others[2]]
            + above[tile][others[3]];
        i32::from(together + meet(0) + meet(1) + meet(2) + meet(3))
    }

    /// For a tile in its home row (axis 0) or column: the others of that line that it must pass.
    #[inline(always)]
    fn conflicts(&self, numbers: &[u8; ROOM], tile: u8, cell: u8, axis: usize) -> i32 {
        let line = self.lines[at(cell)][axis];
        if self.home_lines[at(tile)][axis] != line {
            return 0;
        }
        let (width, height, place) = (self.shape.width(), self.shape.height(), usize::from(line));
        let (first, stride, length, lines) = if axis == 0 {
            (place * width, 1, width, height)
        } else {
            (place, width, height, width)
        };
        let is_crossed = |other_cell: usize| {
            let other = numbers[other_cell.min(ROOM - 1)];
            let shares_line = (self.home_lines[at(other)][axis] == line) & (other != tile);
            i32::from(shares_line & ((other_cell < at(cell)) != (other < tile)))
        };
        let count: i32 = (0..length).map(|step| is_crossed(first + step * stride)).sum();
        count * self.weights.conflict[usize::from(place == 0 || place + 1 == lines)]
    }

    /// Whether the next move, and the one after, can take a tile nearer home. The tile that has
    /// just moved is not in the numbers, so taking its move back does not count.
    #[inline(always)]
    fn outlook(&self, numbers: &[u8; ROOM], gap: u8) -> i32 {
        let comes = |cell: u8, way: usize| {
            let other = self.beside[at(cell)][way];
            self.wishes[at(numbers[usize::from(other).min(ROOM - 1)])][at(other)] >> (3 - way) & 1
        };
        // Looking everywhere is quicker than guessing wrongly where to look.
        let (mut choices, mut goes_on) = (0, 0);
        for (way, &next) in self.beside[at(gap)].iter().enumerate() {
            let onward =
                (0..4).filter(|&on| on != 3 - way).fold(0, |any, on| any | comes(next, on));
            choices += i32::from(comes(gap, way));
            goes_on |= comes(gap, way) & onward;
        }
        let [first, another, second] = self.weights.good_move;
        i32::from(choices > 0) * (first + another * (choices - 1)) + i32::from(goes_on) * second
    }
}
