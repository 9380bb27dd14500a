//! What the player's moves cost at 1,000 pieces and at 10,000: from the action to the reply's text.

use std::error::Error;
use std::time::Instant;

use parlor_common::testing::{context, game_events, written};
use parlor_common::{BuiltIn, Picture, Plays};
use parlor_jigsaw::{
    Action, Grid, Heap, Jigsaw, Move, PieceId, Point, Screen, Size, Sort, TableAction, Turn,
};

type Measured = fn(Grid) -> TableAction;
type Outcome<T> = Result<T, Box<dyn Error>>;

const TURNS: usize = 40;
/// How many times a drop's cost at 1,000 pieces its cost at 10,000 may be.
const MOST_GROWTH: f64 = 1.5;
const ASIDE: Point = Point::new(2000, 2000);

fn main() -> Outcome<()> {
    let tables = [table(1000)?, table(10_000)?];
    println!(
        "{:<26}{:>10}{:>10}{:>8}{:>12}{:>10}{:>8}",
        "", "µs 1,000", "10,000", "ratio", "bytes 1,000", "10,000", "ratio"
    );
    let moves: [(&str, Measured); 5] = [
        ("drop a piece", |grid| drop(grid, grid.columns() * 15 + 5, Point::new(700, 0))),
        ("lock a piece", |grid| drop(grid, grid.columns() * 15 + 5, Point::ORIGIN)),
        ("drop a group of 200", |grid| drop(grid, 0, Point::new(900, 900))),
        ("sort into trays", sort),
        ("tidy", |_| TableAction::Tidy { order: Vec::new(), everything: true }),
    ];
    let mut missed = false;
    for (name, action) in moves {
        let mut games = tables.clone();
        let mut least = [(f64::MAX, 0.0); 2];
        // The sizes take turns, so that a slow spell of the machine does not fall on one alone.
        for turn in 0..2 * TURNS {
            let (game, grid) = &mut games[turn % 2];
            let (micros, bytes) = cost(game, action(*grid))?;
            least[turn % 2] = (least[turn % 2].0.min(micros), bytes);
            game.act(Action::from(TableAction::Undo), &context(0))?;
        }
        let [(few, few_bytes), (many, many_bytes)] = least;
        let (slower, longer) = (many / few, many_bytes / few_bytes);
        let misses = matches!(action(tables[0].1), TableAction::Drop { .. })
            && slower.max(longer) > MOST_GROWTH;
        let mark = if misses { " MISSED" } else { "" };
        println!(
            "{name:<26}{few:>10.0}{many:>10.0}{slower:>8.2}{few_bytes:>12}{many_bytes:>10}{longer:>8.2}{mark}"
        );
        missed |= misses;
    }
    let start = Instant::now();
    let bytes = written(&tables[1].0)?.len();
    println!(
        "a save of 10,000 pieces, off the move's path: {bytes} bytes in {:.0?}",
        start.elapsed()
    );
    if missed { Err("a drop's cost grows with the puzzle".into()) } else { Ok(()) }
}

/// A puzzle with a block of 200 pieces joined.
fn table(pieces: u32) -> Outcome<(Plays<Jigsaw>, Grid)> {
    let mut game = Plays::<Jigsaw>::default();
    let picture = Picture::BuiltIn { name: BuiltIn::Harbour, framing: None };
    game.act(Action::SetSize { size: Size::about(pieces) }, &context(0))?;
    game.act(Action::ChoosePicture { picture, width: 0, height: 0 }, &context(7))?;
    let grid = game.view().open.ok_or("no puzzle started")?.grid;
    for piece in (0..10).flat_map(|row| (0..20).map(move |at| row * grid.columns() + at)) {
        game.act(Action::from(drop(grid, piece, ASIDE)), &context(0))?;
    }
    Ok((game, grid))
}

fn drop(grid: Grid, piece: u16, shift: Point) -> TableAction {
    let piece = PieceId(piece);
    let step = Move { piece, to: grid.home(piece) + shift, turn: Turn::UPRIGHT, with: Vec::new() };
    TableAction::Drop { step, screen: Screen::default() }
}

fn sort(grid: Grid) -> TableAction {
    TableAction::SortIntoTrays {
        heaps: vec![Heap { sort: Sort::Blue, pieces: grid.pieces().collect() }],
    }
}

/// In microseconds, and the bytes of the events and of the whole view.
fn cost(game: &mut Plays<Jigsaw>, action: TableAction) -> Outcome<(f64, f64)> {
    let start = Instant::now();
    let events = game_events(game.act(Action::from(action), &context(0))?);
    let reply = serde_json::to_string(&(events, game.view()))?;
    Ok((start.elapsed().as_secs_f64() * 1e6, reply.len() as f64))
}
