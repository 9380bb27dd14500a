//! Times the solver: `cargo bench -p parlor-sliding --bench solver -- [--optimal] [--first N] [FILE]`.
//!
//! A file has a board a line, and after a tab, if known, the length of a solution. Without one it
//! takes seeded random boards. `--optimal` adds searches with no budget, up to 16 cells.
//! With no file it also takes the first 25 boards of each one in the path list `SLIDING_BOARDS`.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

use parlor_common::{Cancel, Rng};
use parlor_sliding::coach::{self, Coach};
use parlor_sliding::{Board, Shape, Solution, solver};

type Outcome<T> = Result<T, Box<dyn Error>>;
type Search = fn(&Board, &Cancel) -> Option<Solution>;

struct Case {
    board: Board,
    known: Option<usize>,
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
    let first = arguments.opt_value_from_str("--first")?;
    if let Some(file) = arguments.opt_free_from_str::<PathBuf>()? {
        return report(&read(&file, first.unwrap_or(usize::MAX))?, unbounded);
    }
    report(&seeded(), unbounded)?;
    for file in env::var_os("SLIDING_BOARDS").iter().flat_map(env::split_paths) {
        println!("{}", file.display());
        report(&read(&file, first.unwrap_or(25))?, unbounded)?;
    }
    Ok(())
}

fn report(cases: &[Case], unbounded: bool) -> Outcome<()> {
    println!("shape  search   boards  mean moves  file's  proved  mean ms  worst ms");
    for shape in Shape::all() {
        let cases: Vec<_> = cases.iter().filter(|case| case.board.shape() == shape).collect();
        if cases.is_empty() {
            continue;
        }
        if shape.difficulty().is_some() {
            let (millis, ()) = timed(|| solver::load(shape));
            println!("{shape:7}load     {millis:43.2}");
        }
        measure("quick", |board, _| Some(solver::quick(board)), &cases)?;
        if shape.has_par() {
            measure("par", solver::par, &cases)?;
        }
        if unbounded && shape.cells() <= 16 {
            measure("optimal", solver::optimal, &cases)?;
        }
        measure_coach(&cases);
    }
    Ok(())
}

/// Times each move's advice, as a game asks for it.
fn measure_coach(cases: &[&Case]) {
    let mut steps = Vec::new();
    for &&Case { mut board, .. } in cases {
        let mut coach = Coach::default();
        for tile in coach::solve(&board) {
            board.slide(tile);
            let (millis, _) = timed(|| {
                coach.follow(tile, &board);
                coach.advice(&board)
            });
            steps.push(millis);
        }
    }
    let (shape, count) = (cases[0].board.shape(), cases.len());
    let (moves, mean) =
        (steps.len() as f64 / count as f64, steps.iter().sum::<f64>() / steps.len() as f64);
    let worst = steps.into_iter().fold(0.0, f64::max);
    println!("{shape:7}coach    {count:6}{moves:12.2}{mean:25.2}{worst:10.2}");
}

fn measure(name: &str, search: Search, cases: &[&Case]) -> Outcome<()> {
    let (mut moves, mut proved, mut total, mut worst) = (0, 0, 0.0, 0.0f64);
    for Case { board, known } in cases {
        let (millis, solution) = timed(|| search(board, &Cancel::default()));
        let solution =
            solution.filter(|it| it.solves(board)).ok_or(format!("{board}: unsolved"))?;
        let length = solution.moves.len();
        if solution.optimal && known.is_some_and(|known| length > known) {
            return Err(format!("{board}: {length} moves contradicts the file").into());
        }
        moves += length;
        proved += usize::from(solution.optimal);
        total += millis;
        worst = worst.max(millis);
    }
    let (shape, count) = (cases[0].board.shape(), cases.len());
    let (moves, mean) = (moves as f64 / count as f64, total / count as f64);
    let known: Option<usize> = cases.iter().map(|case| case.known).sum();
    let known = known.map_or(String::new(), |sum| format!("{:.2}", sum as f64 / count as f64));
    println!("{shape:7}{name:9}{count:6}{moves:12.2}{known:>8}{proved:8}{mean:9.2}{worst:10.2}");
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64() * 1000.0, result)
}

fn read(file: &PathBuf, most: usize) -> Outcome<Vec<Case>> {
    let parse = |line: &str| -> Outcome<Case> {
        let (board, known) = line.split_once('\t').map_or((line, None), |(a, b)| (a, Some(b)));
        Ok(Case { board: board.parse()?, known: known.map(str::parse).transpose()? })
    };
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    lines
        .take(most)
        .map(|(at, line)| Ok(parse(line).map_err(|error| format!("line {at}: {error}"))?))
        .collect()
}

fn seeded() -> Vec<Case> {
    let mut rng = Rng::new(1);
    let counts = [
        (3, 3, 100),
        (4, 4, 100),
        (5, 5, 25),
        (6, 6, 20),
        (7, 7, 10),
        (3, 5, 5),
        (2, 10, 3),
        (10, 10, 5),
    ];
    let shapes = |(width, height, count)| Shape::new(width, height).into_iter().cycle().take(count);
    let case = |shape| Case { board: Board::random(shape, &mut rng), known: None };
    counts.into_iter().flat_map(shapes).map(case).collect()
}
