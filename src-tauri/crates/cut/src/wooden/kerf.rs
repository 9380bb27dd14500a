//! The finished lines between the pieces, as curves.

use super::border::{self, Arm, Border, End};
use super::fit;
use super::rim::Rim;
use super::vector::Curve;
use super::wires::Wires;
use crate::Shape;

/// A line that turns this many degrees one way goes round a head that is wider than its neck.
const KNOB_DEGREES: f64 = 205.0;
/// A turn back of less than this is a dimple in the same head.
const DIMPLE_DEGREES: f64 = 125.0;

/// Pieces are numbered as their patches are, and the figures come after them.
pub struct Kerf {
    /// There is none outside the frame.
    pub left: Option<usize>,
    pub right: usize,
    pub curves: Vec<Curve>,
}

impl Kerf {
    /// The knobs that the piece on its right has and receives.
    pub fn shape(&self) -> Shape {
        let legs = self.curves.iter().flat_map(|curve| {
            let [start, near, far, end] = [0.0, 0.3, 0.7, 1.0].map(|share| curve.at(share));
            [near - start, far - near, end - far]
        });
        let mut headings = vec![0.0];
        for (leg, next) in legs.clone().zip(legs.skip(1)) {
            headings.push(headings[headings.len() - 1] + leg.degrees_to(next));
        }
        let knobs = |side: f64| {
            let (mut count, mut least, mut most) = (0u8, 0.0f64, None);
            for heading in headings.iter().map(|heading| heading * side) {
                least = least.min(heading);
                match most {
                    None if heading - least > KNOB_DEGREES => {
                        (count, most) = (count.saturating_add(1), Some(heading));
                    }
                    Some(peak) if peak - heading > DIMPLE_DEGREES => {
                        (least, most) = (heading, None)
                    }
                    _ => most = most.map(|peak| heading.max(peak)),
                }
            }
            count
        };
        Shape { tabs: knobs(1.0), blanks: knobs(-1.0) }
    }
}

pub fn along_wires(borders: &[Border], wires: &Wires) -> Vec<Kerf> {
    let kerf = |(index, &Border { left, right, .. }): (usize, &Border)| Kerf {
        left: Some(left),
        right,
        curves: fit::curves(&wires.line(index)),
    };
    borders.iter().enumerate().map(kerf).collect()
}

/// Each rim, parted where the borders end on it. There are none if two borders cross on the way.
pub fn along_rims(borders: &[Border], rims: &[Rim], patches: usize) -> Option<Vec<Kerf>> {
    type Landing = (usize, usize, Arm);
    let mut landings = Vec::from_iter(border::arms(borders).filter_map(|(arm, end)| match end {
        End::Rim { rim, mark } => Some((rim, mark, arm)),
        End::Fork(_) => None,
    }));
    landings.sort_by_key(|&(rim, mark, _)| (rim, mark));
    // The pieces before a border and after it, going clockwise round its rim.
    let beside = |&(rim, _, arm): &Landing| {
        let Border { left, right, .. } = borders[arm.border];
        if (arm.end == 1) == (rim == 0) { [left, right] } else { [right, left] }
    };
    let kerf = |(from, to): (&Landing, &Landing)| {
        let (piece, curves) = (beside(from)[1], rims[from.0].stretch(from.1, to.1));
        (piece == beside(to)[0] && from.1 != to.1).then(|| match from.0 {
            0 => Kerf { left: None, right: piece, curves },
            rim => Kerf { left: Some(piece), right: patches + rim - 1, curves },
        })
    };
    let on_rims = landings.chunk_by(|a, b| a.0 == b.0);
    on_rims.flat_map(|own| own.iter().zip(own.iter().cycle().skip(1)).map(kerf)).collect()
}
