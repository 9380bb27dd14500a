//! Times the solver: `cargo bench -p parlor-sliding --bench solver -- [--optimal] [FILE]`.
//!
//! A file has a board a line, and after a tab, if known, its optimal length. Without one it takes
//! seeded random boards of each size. `--optimal` adds searches with no budget, but for 5×5.

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use parlor_common::{Cancel, Rng};
use parlor_sliding::{Board, Size, Solution, solver};

#[path = "../tests/boards/mod.rs"]
mod boards;

type Outcome<T> = Result<T, Box<dyn Error>>;
type Search = fn(&Board, &Cancel) -> Option<Solution>;

struct Case {
    board: Board,
    optimal: Option<usize>,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("solver: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Outcome<()> {
    let mut arguments = pico_args::Arguments::from_env();
    // Cargo passes this to every benchmark.
    arguments.contains("--bench");
    let unbounded = arguments.contains("--optimal");
    let cases = match arguments.opt_free_from_str::<PathBuf>()? {
        Some(file) => read(&file).map_err(|error| format!("{}: {error}", file.display()))?,
        None => seeded(),
    };

    println!("size  search   boards  mean moves  proved  mean ms  worst ms");
    for size in Size::ALL {
        let cases: Vec<_> = cases.iter().filter(|case| case.board.size() == size).collect();
        if cases.is_empty() {
            continue;
        }
        let (millis, ()) = timed(|| solver::load(size));
        println!("{size}   load     {millis:35.2}");
        measure("quick", |board, _| Some(solver::quick(board)), &cases)?;
        measure("par", solver::par, &cases)?;
        if unbounded && size != Size::Hard {
            measure("optimal", solver::optimal, &cases)?;
        }
    }
    Ok(())
}

fn measure(name: &str, search: Search, cases: &[&Case]) -> Outcome<()> {
    let (mut moves, mut proved, mut total, mut worst) = (0, 0, 0.0, 0.0f64);
    for Case { board, optimal } in cases {
        let (millis, solution) = timed(|| search(board, &Cancel::default()));
        let solution =
            solution.filter(|it| it.solves(board)).ok_or(format!("{board}: unsolved"))?;
        let length = solution.moves.len();
        if optimal.is_some_and(|known| length < known || (solution.optimal && length > known)) {
            return Err(format!("{board}: {length} moves contradicts the file").into());
        }
        moves += length;
        proved += usize::from(solution.optimal);
        total += millis;
        worst = worst.max(millis);
    }
    let (size, count) = (cases[0].board.size(), cases.len());
    let (moves, mean) = (moves as f64 / count as f64, total / count as f64);
    println!("{size}   {name:9}{count:6}{moves:12.2}{proved:8}{mean:9.2}{worst:10.2}");
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64() * 1000.0, result)
}

fn read(file: &PathBuf) -> Outcome<Vec<Case>> {
    let parse = |line: &str| -> Outcome<Case> {
        let (board, optimal) = line.split_once('\t').map_or((line, None), |(a, b)| (a, Some(b)));
        Ok(Case { board: board.parse()?, optimal: optimal.map(str::parse).transpose()? })
    };
    let text = fs::read_to_string(file)?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    lines
        .map(|(at, line)| Ok(parse(line).map_err(|error| format!("line {at}: {error}"))?))
        .collect()
}

fn seeded() -> Vec<Case> {
    let mut rng = Rng::new(1);
    let sizes = [[Size::Easy; 100].as_slice(), &[Size::Medium; 100], &[Size::Hard; 25]].concat();
    let case = |size| Case { board: boards::random(size, &mut rng), optimal: None };
    sizes.into_iter().map(case).collect()
}
