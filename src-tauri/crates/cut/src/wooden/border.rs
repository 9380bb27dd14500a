//! The plain borders between the pieces, and where they end.

use std::collections::BTreeMap;

use super::rim::Rim;
use super::vector::Vector;

/// How far a border's end keeps from another's on the same rim, if it can.
const LANDINGS_APART: f64 = 320.0;

/// What a border ends on.
#[derive(Clone, Copy)]
pub enum End {
    /// Two other borders, which end on the same number.
    Fork(usize),
    Rim {
        rim: usize,
        mark: usize,
    },
}

pub struct Border {
    pub left: usize,
    pub right: usize,
    /// It stops short of a rim.
    pub path: Vec<Vector>,
    pub ends: [End; 2],
}

/// One end of one border: 0 for its start, and 1 for its finish.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arm {
    pub border: usize,
    pub end: usize,
}

impl Border {
    pub fn tips(&self) -> [Vector; 2] {
        [self.path[0], self.path[self.path.len() - 1]]
    }

    pub fn length(&self) -> f64 {
        self.path.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
    }

    pub fn at(&self, mut distance: f64) -> Vector {
        for pair in self.path.windows(2) {
            let length = (pair[1] - pair[0]).length();
            if distance < length {
                return pair[0].towards(pair[1], distance / length);
            }
            distance -= length;
        }
        self.tips()[1]
    }
}

pub fn arms(borders: &[Border]) -> impl Iterator<Item = (Arm, End)> {
    let ends =
        |(border, it): (usize, &Border)| [0, 1].map(|end| (Arm { border, end }, it.ends[end]));
    borders.iter().enumerate().flat_map(ends)
}

/// The three arms of each fork.
pub fn forks(borders: &[Border]) -> Vec<[Arm; 3]> {
    let mut forks = BTreeMap::<usize, Vec<Arm>>::new();
    for (arm, end) in arms(borders) {
        if let End::Fork(fork) = end {
            forks.entry(fork).or_default().push(arm);
        }
    }
    forks.into_values().filter_map(|arms| arms.try_into().ok()).collect()
}

/// Leads each border that ends on a rim to the perch of a good mark nearby.
pub fn land(borders: &mut [Border], rims: &[Rim]) {
    let mut arriving = vec![Vec::new(); rims.len()];
    for (arm, end) in arms(borders) {
        if let End::Rim { rim, .. } = end {
            arriving[rim].push((arm, borders[arm.border].tips()[arm.end]));
        }
    }
    for (index, (rim, mut arriving)) in rims.iter().zip(arriving).enumerate() {
        let awkward = rim.awkwardness();
        // Each chooses among the marks that are nearest to it, so that no two cross.
        let nearest = Vec::from_iter(rim.marks.iter().map(|mark| {
            let distances = arriving.iter().map(|(_, tip)| (*tip - mark.perch()).squared());
            distances.zip(0..).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, own)| own)
        }));
        for own in 0..arriving.len() {
            let (arm, tip) = arriving[own];
            let cost = |mark: usize| {
                let perch = rim.marks[mark].perch();
                let others = arriving.iter().filter(|(other, _)| *other != arm);
                let crowded = others.map(|(_, other)| LANDINGS_APART - (*other - perch).length());
                (perch - tip).length() + 3.0 * crowded.fold(0.0, f64::max) + awkward[mark]
            };
            let marks = (0..rim.marks.len()).filter(|&mark| nearest[mark] == Some(own));
            let best = marks.map(|mark| (cost(mark), mark)).min_by(|a, b| a.0.total_cmp(&b.0));
            let mark = best.map_or_else(|| rim.nearest(tip), |(_, mark)| mark);
            arriving[own].1 = rim.marks[mark].perch();
            let border = &mut borders[arm.border];
            border.ends[arm.end] = End::Rim { rim: index, mark };
            lead(&mut border.path, arm.end, rim.marks[mark].perch());
        }
    }
}

/// Moves one end of a path, and the points behind it less and less.
fn lead(path: &mut [Vector], end: usize, to: Vector) {
    let last = path.len() - 1;
    let nth = |step: usize| if end == 0 { step } else { last - step };
    let (shift, moved) = (to - path[nth(0)], last.clamp(1, 5));
    for step in 0..moved {
        path[nth(step)] += shift * (1.0 - step as f64 / moved as f64);
    }
}
