//! Plays out deals from standard input, one JSON object a line, and prints each result.
//!
//! In: `{"player": [14, 3], "computer": [2, 2], "pickup": "player_first"}`
//! Out: `{"winner":"player","rounds":2}`

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use parlor_war::{Pickup, Rank, Sides, replay};
use serde::Deserialize;

#[derive(Deserialize)]
struct Deal {
    player: Vec<Rank>,
    computer: Vec<Rank>,
    pickup: Pickup,
}

fn main() -> ExitCode {
    for (number, line) in (1..).zip(io::stdin().lines()) {
        if let Err(error) = answer(line) {
            eprintln!("deal {number}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn answer(line: io::Result<String>) -> Result<(), Box<dyn Error>> {
    let line = line?;
    let line = line.trim_start_matches('\u{FEFF}');
    if line.trim().is_empty() {
        return Ok(());
    }
    let Deal { player, computer, pickup } = serde_json::from_str(line)?;
    let result = serde_json::to_string(&replay(&Sides { player, computer }, pickup))?;
    Ok(writeln!(io::stdout(), "{result}")?)
}
