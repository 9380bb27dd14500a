//! What the player does at the table, and the events that tell of it.

use parlor_common::Position;

use crate::{Event, Fit, PieceId, Puzzle, Table, TableAction};

pub fn act(puzzle: &mut Puzzle, action: TableAction) -> Vec<Event> {
    match action {
        TableAction::Cut => {
            let outlines = puzzle.table.cut().outlines(puzzle.seed, puzzle.picture.built_in());
            return vec![Event::Cut { outlines }];
        }
        TableAction::Look { camera } => puzzle.look_from(camera),
        TableAction::Drop { step, screen } => {
            return make_move(puzzle, step.piece, |table| table.drop(&step, screen));
        }
        TableAction::Turn { piece, screen } => {
            return make_move(puzzle, piece, |table| table.turn(piece, screen));
        }
        TableAction::PutBack { piece } => {
            return make_move(puzzle, piece, |table| table.put_back(piece).then_some(Fit::Loose));
        }
        TableAction::Tidy { order } => {
            puzzle.table.tidy(&order);
            puzzle.moves = puzzle.moves.saturating_add(1);
        }
        TableAction::Gather { pieces } => {
            puzzle.moves = puzzle.moves.saturating_add(puzzle.table.gather(&pieces).into());
        }
        TableAction::EdgesOnly { on } => puzzle.table.show_edges_only(on),
        TableAction::Undo => _ = puzzle.table.undo(),
        TableAction::Hint { piece } => {
            if let Some(piece) = puzzle.table.hint(piece) {
                puzzle.table.uncover(piece);
                puzzle.hints = puzzle.hints.saturating_add(1);
                return vec![Event::Hint { piece }];
            }
        }
    }
    Vec::new()
}

fn make_move(
    puzzle: &mut Puzzle,
    piece: PieceId,
    change: impl FnOnce(&mut Table) -> Option<Fit>,
) -> Vec<Event> {
    let was_edges_only = puzzle.table.edges_only();
    let Some(fit) = change(&mut puzzle.table) else { return Vec::new() };
    puzzle.moves = puzzle.moves.saturating_add(1);
    let mut events = vec![Event::Dropped { piece, fit }];
    if puzzle.table.is_finished() {
        events.push(Event::Finished);
    } else if was_edges_only && !puzzle.table.edges_only() {
        events.push(Event::EdgesDone);
    }
    events
}
