//! How long each style takes to cut, from the grid to the outlines.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use parlor_cut::{Cut, Grid, Style};

const SEEDS: u32 = 11;

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "{:<10}{:>8}{:>14}{:>14}{:>20}",
        "cut", "pieces", "median, ms", "slowest, ms", "target"
    );
    for pieces in [1000, 10_000] {
        let grid = Grid::new(4, 3, pieces)?;
        let classic = row(Style::Classic, grid, "");
        row(Style::Hexagon, grid, &format!("median {:.1}", 2.0 * classic));
    }
    for (pieces, target) in [(250, "slowest 300"), (2000, "slowest 3000")] {
        row(Style::Wooden, Grid::new(4, 3, pieces)?, target);
    }
    Ok(())
}

/// Prints the times over several seeds, and gives their median.
fn row(style: Style, grid: Grid, target: &str) -> f64 {
    let time = |seed: u32| {
        let start = Instant::now();
        black_box(Cut::new(style, grid, seed.into(), None).outlines(seed.into(), None));
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times = Vec::from_iter((0..SEEDS).map(time));
    times.sort_by(f64::total_cmp);
    let (name, median, slowest) =
        (format!("{style:?}"), times[times.len() / 2], times[times.len() - 1]);
    println!("{name:<10}{:>8}{median:>14.1}{slowest:>14.1}{target:>20}", style.count(grid));
    median
}
