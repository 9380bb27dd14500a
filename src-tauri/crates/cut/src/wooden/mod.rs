//! Cuts a board as a wooden puzzle is cut by hand: figures first, and flowing lines around them.
//!
//! 1. [`rim`] places the figures.
//! 2. [`outset`] shares out the rest of the board among the other pieces, with plain borders.
//! 3. [`plan`] chooses for each border a phrase of the knobs and curls in [`flourish`].
//! 4. [`wires`] grows the borders into those, as far as they leave each other room.
//! 5. [`kerf`] makes curves of the lines, and [`pieces`] joins them into outlines and checks those.
//!
//! Here lengths are scaled so that the mean piece has the area of a square of 1,000.
//!
//! A save holds only where the pieces belong, and its outlines are cut again. So every number in
//! these modules, and every silhouette, is part of what a save and a game code mean.

mod border;
mod crowd;
mod fit;
mod flourish;
mod kerf;
mod necks;
mod outset;
mod patches;
mod pieces;
mod plan;
mod rim;
mod silhouette;
mod springs;
mod vector;
mod wires;

use parlor_common::{BuiltIn, Rng, Seed};

use self::flourish::Phrase;
use self::outset::Outset;
use self::rim::Rim;
use self::vector::Vector;
use self::wires::Wires;
use crate::{Figure, Grid, Outline, Place, Point, classic};

const ATTEMPTS: usize = 40;

pub struct Sawn {
    pub places: Vec<Place>,
    pub outlines: Vec<Outline>,
    pub half_piece: Point,
}

/// Makes as many pieces as the grid has cells.
pub fn cut(grid: Grid, seed: Seed, subject: Option<BuiltIn>) -> Sawn {
    let rng = &mut seed.rng();
    let repertoire = Phrase::repertoire(rng);
    // Only a board that no picture has, such as a narrow strip in an edited save, fails every time.
    (0..ATTEMPTS).find_map(|_| attempt(grid, subject, &repertoire, rng)).unwrap_or_else(|| Sawn {
        places: classic::places(grid),
        outlines: classic::outlines(grid, seed),
        half_piece: grid.half_piece(),
    })
}

/// Gives nothing if any piece came out too narrow, too small or too large.
fn attempt(
    grid: Grid,
    subject: Option<BuiltIn>,
    repertoire: &[Phrase],
    rng: &mut Rng,
) -> Option<Sawn> {
    let scale = f64::from(grid.cell().x * grid.cell().y).sqrt() / 1000.0;
    let board = Vector::new(grid.board().x.into(), grid.board().y.into()) / scale;
    let rims = Rim::all(board, grid.count(), subject, rng)?;
    let patches = grid.count() + 1 - rims.len();
    let Outset { borders, mut kerfs, pens } = Outset::new(&rims, patches, rng)?;
    let phrases = plan::phrases(&borders, &rims, repertoire, rng);
    let mut wires = Wires::new(&borders, &phrases, &rims, &pens);
    wires.grow();
    kerfs.extend(kerf::along_wires(&borders, &wires));
    let figures = std::iter::repeat_n(None, patches).chain(rims[1..].iter().map(|rim| rim.figure));
    pieces::assemble(&kerfs, figures, grid, scale)
}

impl Figure {
    /// Upright, in a square of about 1,000, and written as an [`Outline`] is.
    pub fn silhouette(self) -> Vec<i32> {
        let curves = silhouette::curves(self);
        let first = curves.first().map(|curve| &curve.0[0]);
        let points = first.into_iter().chain(curves.iter().flat_map(|curve| &curve.0[1..]));
        points.flat_map(|at| [at.x, at.y]).map(|length| (length * 10.0).round() as i32).collect()
    }
}
