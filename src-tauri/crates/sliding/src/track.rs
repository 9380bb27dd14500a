//! A board and the moves made on it.

use parlor_common::{Invalid, Validate, ensure};
use serde::{Deserialize, Serialize};

use crate::{Board, Tile};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Track {
    start: Board,
    board: Board,
    /// Every move, undos and redos included.
    moves: Vec<Tile>,
    undoable: Vec<Tile>,
    redoable: Vec<Tile>,
}

impl Track {
    pub fn new(start: Board) -> Self {
        Self { start, board: start, moves: Vec::new(), undoable: Vec::new(), redoable: Vec::new() }
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Tile] {
        &self.moves
    }

    pub fn count(&self) -> u32 {
        self.moves.len() as u32
    }

    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redoable.is_empty()
    }

    // Each kind of move returns the tile that slid, if one did.

    pub fn slide(&mut self, tile: Tile) -> Option<Tile> {
        self.undoable.push(self.board.slide(tile).then_some(tile)?);
        self.moves.push(tile);
        self.redoable.clear();
        Some(tile)
    }

    pub fn undo(&mut self) -> Option<Tile> {
        let tile = self.undoable.pop()?;
        self.redoable.push(tile);
        self.retrace(tile)
    }

    pub fn redo(&mut self) -> Option<Tile> {
        let tile = self.redoable.pop()?;
        self.undoable.push(tile);
        self.retrace(tile)
    }

    fn retrace(&mut self, tile: Tile) -> Option<Tile> {
        self.moves.push(tile);
        self.board.slide(tile).then_some(tile)
    }
}

impl Validate for Track {
    fn validate(&self) -> Result<(), Invalid> {
        let leads_here = |moves| self.start.after(moves) == Some(self.board);
        ensure(leads_here(&self.moves), "the moves do not lead to the board")?;
        ensure(leads_here(&self.undoable), "a move cannot be undone")?;
        let mut board = self.board;
        let can_redo = self.redoable.iter().rev().all(|&tile| board.slide(tile));
        ensure(can_redo, "a move cannot be redone")
    }
}
