//! What a pasted text comes to: a board to play, or a solution to watch.

use parlor_common::{Refusal, Step, plain_text};

use crate::{Board, Event, Phase, Puzzle, notation};

/// In bytes. Nobody's solution of the largest board is so long.
const LONGEST_TEXT: usize = 50_000;

pub(crate) fn read(text: &str, open: &mut Puzzle) -> Result<Step<Puzzle>, Refusal> {
    if text.len() > LONGEST_TEXT {
        return Err(Refusal::BoardTooLong);
    }
    let text = plain_text(text);
    let (board, moves) = notation::split(&text);
    let board = match board.trim() {
        "" if !moves.is_empty() => board_for(moves, open)?,
        _ => board.parse()?,
    };
    if board.is_solved() {
        return Err(Refusal::BoardInOrder);
    }
    let moves = notation::read_moves(&board, moves)?;
    let is_open_board = [open.track.start(), open.track.board()].contains(&&board);
    // A game whose solution has been watched, or that has been practised, is no longer a fair try.
    open.rehearsed |= is_open_board && open.phase == Phase::Playing;
    if moves.is_empty() {
        let shuffled = Event::Shuffled { walk: Vec::new() };
        return Ok(Step::StartKnown((Puzzle::pasted(board), vec![shuffled])));
    }
    open.guest = Some(Box::new(Puzzle::replayed(board, &moves)));
    Ok(Step::default())
}

/// A solution names its own board, once the shape is known: that of the board on the table.
fn board_for(moves: &str, open: &Puzzle) -> Result<Board, Refusal> {
    notation::solved_by(open.level().shape, moves)?.ok_or(Refusal::MovesNeedBoard)
}
