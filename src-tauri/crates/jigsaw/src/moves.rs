//! What the player can do at the table, and the events that tell of it.

use parlor_common::{Effect, Position, Rng};
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    Camera, Event, Fit, Heap, Move, Outline, PieceId, Point, Puzzle, Rect, Screen, TrayId,
};

/// What concerns only the open puzzle. The methods of [`Table`](crate::Table) say what each does.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum TableAction {
    /// Asks for the pieces' outlines and places.
    Cut,
    /// Asks where every piece lies. From then on the ui is told only what changes.
    Survey,
    Look {
        camera: Option<Camera>,
    },
    Drop {
        step: Move,
        screen: Screen,
    },
    Turn {
        piece: PieceId,
        screen: Screen,
    },
    PutBack {
        pieces: Vec<PieceId>,
    },
    Tidy {
        order: Vec<PieceId>,
        everything: bool,
    },
    Gather {
        pieces: Vec<PieceId>,
        near: Point,
        spared: Option<Rect>,
    },
    MakeRoom,
    EdgesOnly {
        on: bool,
    },
    Stow {
        pieces: Vec<PieceId>,
        tray: TrayId,
    },
    SortIntoTrays {
        heaps: Vec<Heap>,
    },
    RenameTray {
        tray: TrayId,
        name: String,
    },
    RemoveTray {
        tray: TrayId,
    },
    Undo,
    Hint {
        piece: Option<PieceId>,
    },
    /// Asks for a dozen pieces, of which one fills this piece's place.
    Shortlist {
        hole: PieceId,
    },
}

impl TableAction {
    pub(crate) fn effect(&self) -> Effect {
        match self {
            Self::Cut | Self::Survey => Effect::Question,
            Self::Look { .. } => Effect::Viewpoint,
            _ => Effect::Move,
        }
    }
}

/// The events begin with the table's changes.
pub fn act(puzzle: &mut Puzzle, action: TableAction) -> Vec<Event> {
    let was_edges_only = puzzle.table.edges_only();
    let told = answer(puzzle, action);
    let news = puzzle.table.take_news();
    puzzle.moves = puzzle.moves.saturating_add(news.len() as u32);
    let mut events = Vec::from_iter(news.into_iter().map(|change| Event::Changed { change }));
    let is_drop = matches!(told, Some(Event::Dropped { .. }));
    events.extend(told);
    if is_drop && puzzle.table.is_finished() {
        events.push(Event::Finished);
    } else if is_drop && was_edges_only && !puzzle.table.edges_only() {
        events.push(Event::EdgesDone);
    }
    events
}

fn answer(puzzle: &mut Puzzle, action: TableAction) -> Option<Event> {
    let table = &mut puzzle.table;
    let dropped = |piece| move |fit: Fit| Event::Dropped { piece, fit };
    match action {
        TableAction::Cut => {
            let outlines = table.cut().outlines(puzzle.seed, puzzle.picture.built_in());
            let shapes = outlines.iter().map(Outline::shape).collect();
            return Some(Event::Cut { outlines, shapes, places: table.cut().places().to_vec() });
        }
        TableAction::Survey => return Some(Event::Surveyed { change: table.survey() }),
        TableAction::Look { camera } => puzzle.look_from(camera),
        TableAction::Drop { step, screen } => {
            return table.drop(&step, screen).map(dropped(step.piece));
        }
        TableAction::Turn { piece, screen } => {
            return table.turn(piece, screen).map(dropped(piece));
        }
        TableAction::PutBack { pieces } => table.put_back(&pieces),
        TableAction::Tidy { order, everything } => table.tidy(&order, everything),
        TableAction::Gather { pieces, near, spared } => table.gather(&pieces, near, spared),
        TableAction::MakeRoom => table.make_room(),
        TableAction::EdgesOnly { on } => table.show_edges_only(on),
        TableAction::Stow { pieces, tray } => table.stow(&pieces, tray),
        TableAction::SortIntoTrays { heaps } => table.sort_into_trays(&heaps),
        TableAction::RenameTray { tray, name } => table.rename_tray(tray, &name),
        TableAction::RemoveTray { tray } => table.remove_tray(tray),
        TableAction::Undo => table.undo(),
        TableAction::Hint { piece } => {
            let piece = table.hint(piece)?;
            puzzle.hints = puzzle.hints.saturating_add(1);
            return Some(Event::Hint { piece });
        }
        TableAction::Shortlist { hole } => {
            let rng = &mut Rng::new(puzzle.seed.rng().next_u64() ^ u64::from(hole.0) << 32);
            let pieces = table.shortlist(hole, rng)?;
            puzzle.hints = puzzle.hints.saturating_add(1);
            return Some(Event::Shortlist { hole, pieces });
        }
    }
    None
}
