//! Turns the drawing of a figure into curves.

use super::vector::{Curve, Vector};
use crate::Figure;

const DRAWINGS: &str = include_str!("silhouettes.txt");

#[derive(Clone, Copy)]
struct Knot {
    at: Vector,
    is_corner: bool,
}

/// Clockwise, in a square of about 100.
pub fn curves(figure: Figure) -> Vec<Curve> {
    let knots = knots(figure);
    let knot = |index: usize| knots[index % knots.len()];
    let heading = |index: usize| {
        let [before, here, after] = [index - 1, index, index + 1].map(knot);
        let (arriving, leaving) = (here.at - before.at, after.at - here.at);
        let blend =
            arriving.unit() * leaving.length().sqrt() + leaving.unit() * arriving.length().sqrt();
        (!here.is_corner).then_some(blend.unit())
    };
    let curve = |index: usize| {
        let (from, to) = (knot(index).at, knot(index + 1).at);
        let (way, length) = ((to - from).unit(), (to - from).length());
        // At a corner the curve mirrors its other end, as an arc of a circle does.
        let mirrored = |heading: Vector| way * (2.0 * heading.dot(way)) - heading;
        let (start, end) = (heading(index), heading(index + 1));
        let [start, end] = [start.or(end.map(mirrored)), end.or(start.map(mirrored))]
            .map(|heading| heading.unwrap_or(way))
            .map(|heading| heading * (length / 1.5 / (1.0 + heading.dot(way).max(0.0))));
        Curve([from, from + start, to - end, to])
    };
    (1..=knots.len()).map(curve).collect()
}

fn knots(figure: Figure) -> Vec<Knot> {
    let name = format!("{figure:?}");
    let drawing = DRAWINGS.lines().find_map(|line| line.strip_prefix(&name)?.strip_prefix(' '));
    let drawing = drawing.unwrap_or_default();
    let knot = |word: &str| {
        let (x, y) = word.trim_end_matches('!').split_once(',')?;
        let at = Vector::new(x.parse().ok()?, y.parse().ok()?);
        Some(Knot { at, is_corner: word.ends_with('!') })
    };
    let mut knots = Vec::from_iter(drawing.split(' ').filter_map(knot));
    if drawing.starts_with("half") {
        for index in (1..knots.len() - 1).rev() {
            let Knot { at, is_corner } = knots[index];
            knots.push(Knot { at: Vector::new(100.0 - at.x, at.y), is_corner });
        }
    }
    knots
}
