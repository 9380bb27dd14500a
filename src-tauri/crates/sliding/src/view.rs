//! All that the ui may know.

use parlor_common::{Listing, Millis, Overview, PlayId, PlayView};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::records::{Solves, pace};
use crate::{
    Advice, Best, Board, Label, Level, Mode, Options, Par, Phase, Puzzle, Review, Shape, Sliding,
    Statistics, Tile, Time, Win, errands,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct View {
    #[serde(flatten)]
    pub play: PlayView,
    pub level: Level,
    pub phase: Phase,
    /// The numbers by rows, with 0 for the gap.
    #[serde(serialize_with = "as_numbers")]
    #[ts(type = "number[]")]
    pub board: Board,
    /// The board as it stands, or as it was dealt once the game is over.
    pub notation: String,
    /// The tiles that a click would move.
    pub movable: Vec<Tile>,
    pub in_place: u32,
    pub moves: u32,
    pub time_limit: Option<Millis>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint: Option<Tile>,
    pub hints_left: u8,
    /// While the coach is on.
    pub advice: Option<Advice>,
    pub coached: bool,
    pub has_par: bool,
    pub par: Option<Par>,
    /// Whether a search is under way that will change the view.
    pub solving: bool,
    /// Of a game that is won.
    pub moves_a_second: Option<f32>,
    pub review: Option<Review>,
    /// The latest first.
    pub set_aside: Vec<Listing<Label>>,
    /// The latest finished play, once it has left the table.
    pub last_game: Option<PlayId>,
    pub options: Options,
    /// A row for each named shape in the mode being played, and then for the other shapes that
    /// have a record or are being played.
    pub records: Vec<RecordRow>,
    pub history: Vec<HistoryRow>,
    /// This level's solves since the session began, while speed-solving.
    pub session: Option<Statistics>,
}

pub(crate) fn as_numbers<S: Serializer>(board: &Board, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(board.numbers())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct HistoryRow {
    #[serde(flatten)]
    pub win: Win,
    pub sets_records: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct RecordRow {
    pub level: Level,
    pub best: Option<Best>,
    /// Of the last five solves.
    pub average: Option<Time>,
}

impl View {
    pub(crate) fn of(game: &Sliding, overview: Overview<'_, Puzzle>) -> Self {
        let undealt = Puzzle::free(Level::default());
        let (puzzle, play) = overview.open.unwrap_or((&undealt, PlayView::default()));
        let last_game = overview.last.map(|(_, last)| last.id).filter(|&id| id != play.id);
        let (level, track, board) = (puzzle.level(), &puzzle.track, *puzzle.track.board());
        let takes_moves = !play.paused && !puzzle.phase.is_over() && puzzle.guest.is_none();
        let is_movable = |&tile: &Tile| takes_moves && !game.pushed_by(&board, tile).is_empty();
        let is_won = matches!(puzzle.phase, Phase::Won { .. });
        let history_row = |&win: &Win| HistoryRow { win, sets_records: win.origin.sets_records() };
        Self {
            level,
            last_game,
            phase: puzzle.phase,
            board,
            notation: if puzzle.phase.is_over() { track.start() } else { &board }.to_string(),
            movable: board.tiles().map(|(_, tile)| tile).filter(is_movable).collect(),
            in_place: board.tiles_in_place(),
            moves: track.count(),
            time_limit: level.time_limit(),
            can_undo: takes_moves && track.can_undo(),
            can_redo: takes_moves && track.can_redo(),
            hint: puzzle.hinted().filter(|_| takes_moves),
            hints_left: puzzle.hints.left(),
            advice: puzzle.advice(),
            coached: puzzle.coached,
            has_par: level.shape.has_par(),
            solving: errands::is_awaited(puzzle),
            moves_a_second: pace(is_won.then(|| Best { moves: track.count(), time: play.elapsed })),
            par: puzzle.par.as_ref().map(Par::from),
            review: Review::of(puzzle),
            set_aside: overview.under_way.into_iter().filter(|it| it.id != play.id).collect(),
            options: game.options.clone(),
            records: RecordRow::all(game, level),
            history: game.records.history.iter().map(history_row).collect(),
            session: game.options.speed.then(|| game.records.session(level)),
            play,
        }
    }
}

impl RecordRow {
    fn all(game: &Sliding, playing: Level) -> Vec<Self> {
        let row = |level| {
            let solves = game.records.of(level);
            let (best, average) =
                (solves.and_then(Solves::best), solves.and_then(Solves::average_of_five));
            Self { level, best, average }
        };
        let is_named = |shape: &Shape| shape.difficulty().is_some();
        let mode = if is_named(&playing.shape) { playing.mode } else { game.options.mode() };
        let named = Shape::NAMED.map(|shape| row(Level { shape, mode }));
        let others = Level::all().filter(|it| !is_named(&it.shape) && mode != Mode::TimeAttack);
        let others = others.map(row).filter(|row| row.best.is_some() || row.level == playing);
        named.into_iter().chain(others).collect()
    }
}
