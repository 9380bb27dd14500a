//! The fewest moves that take a few tiles somewhere, whatever becomes of the other loose ones.

use std::collections::VecDeque;

use crate::{Board, Shape, Tile};

/// The cells of the tiles that matter, and of the gap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spots<const TILES: usize> {
    pub tiles: [usize; TILES],
    pub gap: usize,
}

impl<const TILES: usize> Spots<TILES> {
    fn after_gap_goes_to(self, cell: usize) -> Self {
        Self { tiles: self.tiles.map(|it| if it == cell { self.gap } else { it }), gap: cell }
    }
}

/// Searches breadth first, with the gap kept to the `loose` cells, where it and the tiles must be.
pub fn shortest<const TILES: usize>(
    board: &Board,
    loose: &[usize],
    tiles: [Tile; TILES],
    is_goal: impl Fn(Spots<TILES>) -> bool,
) -> Option<Vec<Tile>> {
    let mut ranks = [None; Shape::MOST_CELLS];
    for (rank, &cell) in loose.iter().enumerate() {
        ranks[cell] = Some(rank);
    }
    let index = |spots: Spots<TILES>| {
        let mut cells = spots.tiles.into_iter().chain([spots.gap]);
        cells.try_fold(0, |index, cell| Some(index * loose.len() + ranks[cell]?))
    };
    let cells = tiles.map(|tile| board.cell_of(tile).unwrap_or_default());
    let start = Spots { tiles: cells, gap: board.gap() };

    let mut gap_before: Vec<Option<u8>> = vec![None; loose.len().pow(TILES as u32 + 1)];
    gap_before[index(start)?] = Some(start.gap as u8);
    let mut queue = VecDeque::from([start]);
    let mut spots = loop {
        let spots = queue.pop_front()?;
        if is_goal(spots) {
            break spots;
        }
        for next in board.shape().neighbours(spots.gap).map(|it| spots.after_gap_goes_to(it)) {
            if let Some(index) = index(next).filter(|&index| gap_before[index].is_none()) {
                gap_before[index] = Some(spots.gap as u8);
                queue.push_back(next);
            }
        }
    };

    let mut gaps = Vec::new();
    while spots != start {
        gaps.push(spots.gap);
        spots = spots.after_gap_goes_to(gap_before[index(spots)?]?.into());
    }
    let mut board = *board;
    gaps.iter().rev().map(|&cell| board.tile_at(cell).filter(|&tile| board.slide(tile))).collect()
}
