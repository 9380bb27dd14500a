//! The way that people solve the puzzle: row by row, and the last two rows column by column.
//!
//! A row's last two tiles cannot go in one at a time, and nor can a column's two. Both are a
//! [`Pair`]: the first is parked in the second's home, the second is brought up behind it, and they
//! turn in together.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::route::{Spots, shortest};
use crate::{Board, Shape, Tile};

/// What one step sets out to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Aim {
    Place,
    Park,
    Bring,
    TurnIn,
    /// The second of a pair is shut in behind the parked first, and must be taken well away.
    Free,
    /// Parks the first without shutting the second in again.
    ParkAgain,
    /// Turns the last three tiles round their square.
    Rotate,
}

/// The tiles that go home together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Single(Tile),
    Pair(Pair),
    Square([Tile; 3]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub first: Tile,
    pub second: Tile,
    pub is_column: bool,
    /// Added to a cell, leads away from the finished part of the board.
    inward: usize,
}

impl Pair {
    fn corner(self) -> usize {
        self.second.home()
    }

    fn behind_corner(self) -> usize {
        self.corner() + self.inward
    }

    fn well_away(self) -> usize {
        self.first.home() + 2 * self.inward
    }

    /// Parking the first makes a dead end of its home. This is whether the second is in that dead
    /// end, or must enter it to let the gap out.
    fn shuts_in(self, second: usize, gap: usize) -> bool {
        let dead_end = self.first.home();
        second == dead_end || (gap == dead_end && second == dead_end + self.inward)
    }

    /// `before` is the aim until now. Freeing a tile unparks the other, which is no reason to stop.
    fn aim(self, board: &Board, before: Option<Aim>) -> Option<Aim> {
        let (first, second) = (board.cell_of(self.first)?, board.cell_of(self.second)?);
        let is_parked = first == self.corner();
        let is_half_in = first == self.first.home() && board.gap() == self.corner();
        let slides_home = board.gap() == self.first.home() && board.way_of(self.first).is_some();
        let is_near = board.shape().steps(first, self.corner()) <= 4;
        Some(match before {
            _ if second == self.corner() && slides_home => Aim::Place,
            _ if second == self.behind_corner() && (is_parked || is_half_in) => Aim::TurnIn,
            _ if is_parked && self.shuts_in(second, board.gap()) => Aim::Free,
            _ if is_parked => Aim::Bring,
            Some(Aim::Free) if is_near && second != self.well_away() => Aim::Free,
            Some(Aim::Free | Aim::ParkAgain) if is_near => Aim::ParkAgain,
            _ => Aim::Park,
        })
    }
}

impl Group {
    pub fn tiles(self) -> Vec<Tile> {
        match self {
            Self::Single(tile) => vec![tile],
            Self::Pair(pair) => vec![pair.first, pair.second],
            Self::Square(tiles) => tiles.into(),
        }
    }

    /// In the order that they are solved.
    fn all(shape: Shape) -> Option<Vec<Self>> {
        let (width, height) = (shape.width(), shape.height());
        let tile = |row: usize, column: usize| Tile::new((row * width + column + 1) as u8);
        let mut groups = Vec::new();
        for row in 0..height - 2 {
            for column in 0..width - 2 {
                groups.push(Self::Single(tile(row, column)?));
            }
            let (first, second) = (tile(row, width - 2)?, tile(row, width - 1)?);
            groups.push(Self::Pair(Pair { first, second, is_column: false, inward: width }));
        }
        let (upper, lower) = (height - 2, height - 1);
        for column in 0..width - 2 {
            let (first, second) = (tile(lower, column)?, tile(upper, column)?);
            groups.push(Self::Pair(Pair { first, second, is_column: true, inward: 1 }));
        }
        let (left, right) = (width - 2, width - 1);
        groups.push(Self::Square([tile(upper, left)?, tile(upper, right)?, tile(lower, left)?]));
        Some(groups)
    }
}

/// What to do next on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub aim: Aim,
    pub group: Group,
    /// The tile to watch, and the cell that it is bound for.
    pub tile: Tile,
    pub target: usize,
    /// The tiles that are home for good. No move of the step touches them.
    pub finished: Vec<Tile>,
    /// The fewest that reach the aim. There is at least one.
    pub moves: Vec<Tile>,
}

impl Step {
    /// `None` at the goal.
    pub fn on(board: &Board, before: Option<Aim>) -> Option<Self> {
        let is_home = |tile: &Tile| board.tile_at(tile.home()) == Some(*tile);
        let groups = Group::all(board.shape())?;
        let done = groups.iter().position(|group| !group.tiles().iter().all(is_home))?;
        let finished = Vec::from_iter(groups[..done].iter().flat_map(|group| group.tiles()));
        let is_loose = |&cell: &usize| finished.iter().all(|tile| tile.home() != cell);
        let loose = Vec::from_iter((0..board.shape().cells()).filter(is_loose));
        let take = |tile: Tile, target: usize, held: &[usize]| {
            let loose = Vec::from_iter(loose.iter().copied().filter(|it| !held.contains(it)));
            Some((tile, target, shortest(board, &loose, [tile], |it| it.tiles == [target])?))
        };

        let group = groups[done];
        let (aim, (tile, target, moves)) = match group {
            Group::Single(tile) => (Aim::Place, take(tile, tile.home(), &[])?),
            Group::Square(tiles) => {
                let moves = shortest(board, &loose, tiles, |it| it.tiles == tiles.map(Tile::home))?;
                let tile = tiles.into_iter().find(|tile| !is_home(tile))?;
                (Aim::Rotate, (tile, tile.home(), moves))
            }
            Group::Pair(pair @ Pair { first, second, .. }) => {
                let aim = pair.aim(board, before)?;
                let task = match aim {
                    Aim::Place | Aim::Rotate => take(first, first.home(), &[])?,
                    Aim::Park => take(first, pair.corner(), &[])?,
                    Aim::Bring => take(second, pair.behind_corner(), &[pair.corner()])?,
                    Aim::Free => take(second, pair.well_away(), &[])?,
                    Aim::ParkAgain => {
                        let is_goal = |Spots { tiles: [first, second], gap }: Spots<2>| {
                            first == pair.corner() && !pair.shuts_in(second, gap)
                        };
                        (first, pair.corner(), shortest(board, &loose, [first, second], is_goal)?)
                    }
                    Aim::TurnIn if is_home(&first) => take(second, second.home(), &[])?,
                    Aim::TurnIn => {
                        let (.., mut moves) = take(first, first.home(), &[pair.behind_corner()])?;
                        moves.push(second);
                        (first, first.home(), moves)
                    }
                };
                (aim, task)
            }
        };
        Some(Self { aim, group, tile, target, finished, moves })
    }
}
