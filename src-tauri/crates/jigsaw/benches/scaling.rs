//! How the cost of a cut, a drop and serialising grows from 1,000 pieces to 10,000.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use parlor_common::{Rng, Seed};
use parlor_jigsaw::{Cut, Grid, Move, PieceId, Point, Screen, Style, Table, Turn};

const TURNS: usize = 20;
const RUNS: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let (small, large) = (Grid::new(4, 3, 1000)?, Grid::new(4, 3, 10_000)?);
    let more_pieces = large.count() as f64 / small.count() as f64;
    println!("{:<18}{:>12}{:>12}{:>22}", "µs", small.count(), large.count(), "cost a piece, ratio");
    // The sizes take turns, so that a slow spell of the machine does not fall on one alone.
    let turns: Vec<_> = (0..TURNS).map(|_| [costs(small), costs(large)]).collect();
    for (row, (name, _)) in turns[0][0].into_iter().enumerate() {
        let least = |size: usize| turns.iter().map(|it| it[size][row].1).fold(f64::MAX, f64::min);
        let (few, many) = (least(0), least(1));
        println!("{name:<18}{few:>12.0}{many:>12.0}{:>22.2}", many / few / more_pieces);
    }
    Ok(())
}

fn costs(grid: Grid) -> [(&'static str, f64); 4] {
    let step = |piece, shift| Move {
        piece,
        to: grid.home(piece) + shift,
        turn: Turn::UPRIGHT,
        with: Vec::new(),
    };
    let cut = Cut::new(Style::Classic, grid, Seed::from(1), None);
    let fresh = Table::new(cut.clone(), false, &mut Rng::new(1));
    let mut joined = fresh.clone();
    for piece in grid.pieces().take(grid.count() / 5) {
        joined.drop(&step(piece, Point::new(2000, 2000)), Screen::default());
    }
    let home = step(PieceId(0), Point::ORIGIN);
    [
        ("cut", fastest(&fresh, |_| cut.outlines(Seed::from(1), None))),
        ("drop a piece", fastest(&fresh, |table| table.drop(&home, Screen::default()))),
        ("drop a fifth", fastest(&joined, |table| table.drop(&home, Screen::default()))),
        ("serialise", fastest(&joined, |table| serde_json::to_string(table))),
    ]
}

/// In microseconds. The fastest run is the one that other programs disturbed least.
fn fastest<T>(table: &Table, work: impl Fn(&mut Table) -> T) -> f64 {
    let run = |_| {
        let mut table = table.clone();
        let start = Instant::now();
        black_box(work(&mut table));
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}
