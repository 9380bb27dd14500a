//! The plain map of the pieces that the saw lines set out from.

use parlor_common::Rng;

use super::border::{self, Border};
use super::kerf::{self, Kerf};
use super::patches::Patches;
use super::rim::Rim;
use super::vector::{Bounds, Vector};

/// Half the side of the square that a piece's saw lines are kept in.
const PEN: f64 = 900.0;
/// With all that it has between a figure's limbs.
const MOST_ACROSS: f64 = 2080.0;
const MOST_REININGS: usize = 8;

pub struct Outset {
    pub borders: Vec<Border>,
    /// Those along the rims, which are finished already.
    pub kerfs: Vec<Kerf>,
    /// A square for each piece to stay in.
    pub pens: Vec<Bounds>,
}

impl Outset {
    /// For `count` pieces besides the figures. There is none if a piece still sprawls in the end.
    pub fn new(rims: &[Rim], count: usize, rng: &mut Rng) -> Option<Self> {
        let mut patches = Patches::new(rims, count, rng);
        for _ in 0..MOST_REININGS {
            let mut borders = patches.borders();
            border::land(&mut borders, rims);
            let Some(kerfs) = kerf::along_rims(&borders, rims, count) else {
                patches.rein_in(&[]);
                continue;
            };
            let extents = extents(&borders, &kerfs, count + rims.len() - 1);
            let sprawls = |piece: &usize| extents[*piece].longer_side() > MOST_ACROSS;
            let sprawling = Vec::from_iter((0..count).filter(sprawls));
            if sprawling.is_empty() {
                let pen = |extent: Bounds| Bounds::around(extent.centre(), Vector::both(PEN));
                return Some(Self { borders, kerfs, pens: extents.into_iter().map(pen).collect() });
            }
            patches.rein_in(&sprawling);
        }
        None
    }
}

fn extents(borders: &[Border], kerfs: &[Kerf], pieces: usize) -> Vec<Bounds> {
    let mut extents = vec![Bounds::EMPTY; pieces];
    let mut add = |pieces: [Option<usize>; 2], point: Vector| {
        for piece in pieces.into_iter().flatten() {
            extents[piece] = extents[piece].with(point);
        }
    };
    for Border { left, right, path, .. } in borders {
        path.iter().for_each(|&point| add([Some(*left), Some(*right)], point));
    }
    for Kerf { left, right, curves } in kerfs {
        let points = curves.iter().flat_map(|curve| [curve.0[0], curve.at(0.5), curve.0[3]]);
        points.for_each(|point| add([*left, Some(*right)], point));
    }
    extents
}
