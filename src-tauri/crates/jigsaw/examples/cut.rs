//! Prints a cut as JSON: `cut --width W --height H --pieces N --seed S`.

use std::error::Error;
use std::io::{BufWriter, Write};
use std::process::ExitCode;

use parlor_common::Seed;
use parlor_jigsaw::{Cut, Grid, Style};
use serde::Serialize;

const USAGE: &str = "usage: cut --width W --height H --pieces N --seed S";
const STEPS_PER_CURVE: u8 = 8;

#[derive(Serialize)]
struct Printed {
    width: u32,
    height: u32,
    rows: u16,
    columns: u16,
    pieces: Vec<Vec<[f64; 2]>>,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}\n{USAGE}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let mut flags = pico_args::Arguments::from_env();
    let width = flags.value_from_str("--width")?;
    let height = flags.value_from_str("--height")?;
    let pieces = flags.value_from_str("--pieces")?;
    let seed: u64 = flags.value_from_str("--seed")?;
    if let Some(extra) = flags.finish().first() {
        return Err(format!("unexpected argument {}", extra.display()).into());
    }

    let grid = Grid::new(width, height, pieces)?;
    let (width, height) = Grid::crop(width, height, pieces)?;
    let (width, height) = (width.floor(), height.floor());
    let board = grid.board();
    let in_pixels =
        |[x, y]: [f64; 2]| [x * width / f64::from(board.x), y * height / f64::from(board.y)];
    let seed = Seed::from(seed as u32);
    let outlines = Cut::new(Style::Classic, grid, seed, None).outlines(seed, None);
    let polygons = grid.pieces().zip(outlines).map(|(piece, outline)| {
        outline.flatten(grid.home(piece), STEPS_PER_CURVE).into_iter().map(in_pixels).collect()
    });
    let printed = Printed {
        width: width as u32,
        height: height as u32,
        rows: grid.rows(),
        columns: grid.columns(),
        pieces: polygons.collect(),
    };
    let mut out = BufWriter::new(std::io::stdout().lock());
    serde_json::to_writer(&mut out, &printed)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
