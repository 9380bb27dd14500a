//! Reads Tactics positions from standard input, one JSON object a line, and prints the rank that the
//! computer plays in each.
//!
//! In: `{"hand": [3, 9, 14], "led": 8, "played": [], "pot": 0, "won": 0, "lost": 0}`
//! Out: `9`

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use parlor_war::Level;

const USAGE: &str = "tactics --level easy|medium|hard";

fn main() -> ExitCode {
    let level = match level() {
        Ok(level) => level,
        Err(error) => {
            eprintln!("{error}\nusage: {USAGE}");
            return ExitCode::FAILURE;
        }
    };
    for (number, line) in (1..).zip(io::stdin().lines()) {
        if let Err(error) = answer(level, line) {
            eprintln!("position {number}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn level() -> Result<Level, Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let level = arguments
        .value_from_fn("--level", |name| serde_json::from_value(name.to_lowercase().into()))?;
    match arguments.finish().first() {
        Some(extra) => Err(format!("unexpected argument {}", extra.display()).into()),
        None => Ok(level),
    }
}

fn answer(level: Level, line: io::Result<String>) -> Result<(), Box<dyn Error>> {
    let line = line?;
    let line = line.trim_start_matches('\u{FEFF}');
    if line.trim().is_empty() {
        return Ok(());
    }
    let rank = level.choose(&serde_json::from_str(line)?)?;
    let mut out = io::stdout();
    writeln!(out, "{}", u8::from(rank))?;
    Ok(out.flush()?)
}
