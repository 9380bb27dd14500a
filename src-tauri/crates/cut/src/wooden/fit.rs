//! Follows a line of beads with a few smooth curves.

use super::vector::{Curve, Vector};

/// How far a curve may stray from the line.
const TOLERANCE: f64 = 1.5;
const MOST_LINKS: usize = 6;

#[derive(Clone, Copy)]
pub struct Knot {
    pub at: Vector,
    pub heading: Vector,
}

impl Knot {
    /// Where the B-spline of three beads passes the middle one.
    pub fn beside([before, bead, after]: [Vector; 3]) -> Self {
        Self { at: (before + after + bead * 4.0) / 6.0, heading: (after - before).unit() }
    }

    pub fn reversed(self) -> Self {
        Self { heading: Vector::ZERO - self.heading, ..self }
    }
}

pub fn curves(mut knots: &[Knot]) -> Vec<Curve> {
    let mut curves = Vec::new();
    while knots.len() > 1 {
        let longer = (2..knots.len().min(MOST_LINKS + 1)).map_while(|links| {
            let (curve, stray) = through(&knots[..=links]);
            (stray < TOLERANCE).then_some((links, curve))
        });
        let (links, curve) = longer.last().unwrap_or_else(|| (1, through(&knots[..2]).0));
        curves.push(curve);
        knots = &knots[links..];
    }
    curves
}

/// The curve from the first knot to the last that passes nearest to the rest, and how far it strays.
fn through(knots: &[Knot]) -> (Curve, f64) {
    let (first, last) = (knots[0], knots[knots.len() - 1]);
    let curve = |start: f64, end: f64| {
        Curve([first.at, first.at + first.heading * start, last.at - last.heading * end, last.at])
    };
    let length: f64 = knots.windows(2).map(|pair| (pair[1].at - pair[0].at).length()).sum();
    let plain = curve(length / 2.9, length / 2.9);
    // For each knot: how far the plain curve is to its side, and how each handle's length moves it.
    let inner = (1..knots.len() - 1).map(|index| {
        let (share, aside) =
            (index as f64 / (knots.len() - 1) as f64, knots[index].heading.right());
        let weight = 3.0 * share * (1.0 - share);
        let by_start = weight * (1.0 - share) * first.heading.dot(aside);
        let by_end = -weight * share * last.heading.dot(aside);
        ((knots[index].at - plain.at(share)).dot(aside), by_start, by_end)
    });
    // Least squares, with a slight liking for the plain handles.
    let [mut ss, mut se, mut ee, mut s, mut e] = [0.003, 0.0, 0.003, 0.0, 0.0];
    for (miss, by_start, by_end) in inner.clone() {
        (ss, se, ee) = (ss + by_start * by_start, se + by_start * by_end, ee + by_end * by_end);
        (s, e) = (s + by_start * miss, e + by_end * miss);
    }
    let [start, end] = [s * ee - e * se, e * ss - s * se]
        .map(|more| (more / (ss * ee - se * se)).max(-0.15 * length).min(0.15 * length));
    let stray =
        inner.map(|(miss, by_start, by_end)| (miss - start * by_start - end * by_end).abs());
    (curve(length / 2.9 + start, length / 2.9 + end), stray.fold(0.0, f64::max))
}
