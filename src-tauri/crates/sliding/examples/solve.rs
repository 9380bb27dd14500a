//! Solves the boards on standard input, one a line: the numbers by rows, with 0 for the gap.
//! Rows are parted by `/`, which a square board may leave out.
//!
//! Prints a line for each, tab-separated: the length, `optimal`, `best-known` or `coach`, the
//! milliseconds without table loading, and the tiles to move. Without a flag it spends the budget
//! for par; `--coach` follows the coach's moves.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use parlor_common::Cancel;
use parlor_sliding::{Board, BoardError, Solution, Tile, coach, solver};

type Solve = fn(&Board, &Cancel) -> Option<Solution>;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("solve: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let (solve, unproved): (Solve, _) = if arguments.contains("--optimal") {
        (solver::optimal, "best-known")
    } else if arguments.contains("--coach") {
        (|board, _| Some(Solution { moves: coach::solve(board), optimal: false }), "coach")
    } else {
        (solver::par, "best-known")
    };
    if let Some(unknown) = arguments.finish().first() {
        return Err(format!(
            "unknown argument {unknown:?}; usage: solve [--optimal | --coach] < BOARDS"
        )
        .into());
    }
    for (number, line) in (1..).zip(io::stdin().lines()) {
        let at_line = |error: &dyn Error| format!("line {number}: {error}");
        let line = line.map_err(|error| at_line(&error))?;
        let board = match line.parse::<Board>() {
            Err(BoardError::Empty) => continue,
            read => read.map_err(|error| at_line(&error))?,
        };
        solver::load(board.shape());
        let started = Instant::now();
        let solution = solve(&board, &Cancel::default()).ok_or("the search was cancelled")?;
        let millis = started.elapsed().as_secs_f64() * 1000.0;
        let claim = if solution.optimal { "optimal" } else { unproved };
        let tiles: Vec<_> = solution.moves.iter().map(Tile::to_string).collect();
        writeln!(io::stdout(), "{}\t{claim}\t{millis:.3}\t{}", tiles.len(), tiles.join(" "))?;
    }
    Ok(())
}
