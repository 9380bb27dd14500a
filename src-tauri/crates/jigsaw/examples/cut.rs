//! Prints a cut as JSON: `cut --width W --height H --pieces N --seed S [--style STYLE]`.

use std::error::Error;
use std::io::{BufWriter, Write};
use std::process::ExitCode;

use parlor_common::Seed;
use parlor_jigsaw::{Cut, Grid, PieceId, Style};
use serde::Serialize;

const USAGE: &str =
    "usage: cut --width W --height H --pieces N --seed S [--style classic|hexagon|wooden]";
const STEPS_PER_CURVE: u8 = 8;

#[derive(Serialize)]
struct Printed {
    width: u32,
    height: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<u16>,
    pieces: Vec<Vec<[f64; 2]>>,
    neighbours: Vec<Vec<PieceId>>,
    figures: Vec<PieceId>,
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
    let style: Style = flags.opt_value_from_fn("--style", style_named)?.unwrap_or_default();
    if let Some(extra) = flags.finish().first() {
        return Err(format!("unexpected argument {}", extra.display()).into());
    }

    let grid = Grid::new(width, height, pieces)?;
    if pieces > style.most_pieces() {
        return Err(format!("This cut has at most {} pieces.", style.most_pieces()).into());
    }
    let (width, height) = Grid::crop(width, height, pieces)?;
    let (width, height) = (width.floor(), height.floor());
    let board = grid.board();
    let in_pixels =
        |[x, y]: [f64; 2]| [x * width / f64::from(board.x), y * height / f64::from(board.y)];
    let seed = Seed::from(seed as u32);
    let cut = Cut::new(style, grid, seed, None);
    let polygons = cut.pieces().zip(cut.outlines(seed, None)).map(|(piece, outline)| {
        outline.flatten(cut.home(piece), STEPS_PER_CURVE).into_iter().map(in_pixels).collect()
    });
    let printed = Printed {
        width: width as u32,
        height: height as u32,
        rows: (style == Style::Classic).then_some(grid.rows()),
        columns: (style == Style::Classic).then_some(grid.columns()),
        pieces: polygons.collect(),
        neighbours: cut.pieces().map(|piece| cut.neighbours(piece).collect()).collect(),
        figures: cut.figures().map(|(piece, _)| piece).collect(),
    };
    let mut out = BufWriter::new(std::io::stdout().lock());
    serde_json::to_writer(&mut out, &printed)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

fn style_named(name: &str) -> serde_json::Result<Style> {
    serde_json::from_value(name.trim().to_lowercase().into())
}
