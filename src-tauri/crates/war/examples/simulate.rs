//! Plays many games and prints their figures as one JSON object.

use std::error::Error;
use std::io::{self, Write};
use std::num::NonZeroU32;
use std::process::ExitCode;

use parlor_war::{Difficulty, Length, Setup, simulate};

const USAGE: &str = "simulate --games N --seed S --difficulty fair|lucky|unlucky [--quick]";

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}\nusage: {USAGE}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    let games: NonZeroU32 = arguments.value_from_str("--games")?;
    let seed = arguments.value_from_str("--seed")?;
    let difficulty = arguments.value_from_fn("--difficulty", difficulty)?;
    let length = if arguments.contains("--quick") { Length::Quick } else { Length::Full };
    let rules = Setup { difficulty, length, ..Setup::default() };
    if let Some(extra) = arguments.finish().first() {
        return Err(format!("unexpected argument {}", extra.display()).into());
    }
    let figures = serde_json::to_string(&simulate(rules, games, seed))?;
    Ok(writeln!(io::stdout(), "{figures}")?)
}

fn difficulty(name: &str) -> serde_json::Result<Difficulty> {
    serde_json::from_value(name.into())
}
