//! Solves the boards on standard input, one a line: the numbers by rows, with 0 for the gap.
//!
//! Prints a line for each, tab-separated: the length, `optimal` or `best-known`, the milliseconds
//! without table loading, and the tiles to move. Without `--optimal` it spends the budget for par.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use parlor_common::Cancel;
use parlor_sliding::{Board, Tile, solver};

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
    let solve = if arguments.contains("--optimal") { solver::optimal } else { solver::par };
    if let Some(unknown) = arguments.finish().first() {
        return Err(
            format!("unknown argument {unknown:?}; usage: solve [--optimal] < BOARDS").into()
        );
    }
    for (number, line) in (1..).zip(io::stdin().lines()) {
        let at_line = |error: &dyn Error| format!("line {number}: {error}");
        let line = line.map_err(|error| at_line(&error))?;
        // Some editors on Windows start a file with a byte order mark.
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        let board = line.parse::<Board>().map_err(|error| at_line(&error))?;
        solver::load(board.size());
        let started = Instant::now();
        let solution = solve(&board, &Cancel::default()).ok_or("the search was cancelled")?;
        let millis = started.elapsed().as_secs_f64() * 1000.0;
        let claim = if solution.optimal { "optimal" } else { "best-known" };
        let tiles: Vec<_> = solution.moves.iter().map(Tile::to_string).collect();
        writeln!(io::stdout(), "{}\t{claim}\t{millis:.3}\t{}", tiles.len(), tiles.join(" "))?;
    }
    Ok(())
}
