//! Finds where an outline pinches or crosses itself.

use super::vector::Vector;

/// The outline is measured at points about this far apart.
const STEP: f64 = 30.0;
/// Points must be this share of the way between them apart, which allows corners down to 29°.
const SHARPEST: f64 = 0.25;

/// Whether no part of the polygon comes within `width` of another, except in its corners.
pub fn are_wider_than(width: f64, polygon: &[Vector]) -> bool {
    let (points, step) = evenly(polygon);
    let twice = points.repeat(2);
    let mut steps = 2;
    while steps <= points.len() / 2 {
        let apart = points.iter().zip(&twice[steps..]).map(|(&a, &b)| (b - a).squared());
        let nearest = apart.fold(f64::MAX, |a, b| if b < a { b } else { a }).sqrt();
        if nearest < width.min(SHARPEST * steps as f64 * step) {
            return false;
        }
        // The outline cannot come near again in less than the distance that it has to spare.
        steps += 1 + ((nearest - width) / step) as usize;
    }
    true
}

/// Points at even steps along the polygon, and the length of a step.
fn evenly(polygon: &[Vector]) -> (Vec<Vector>, f64) {
    let sides = || polygon.iter().zip(polygon.iter().cycle().skip(1));
    let lengths = Vec::from_iter(sides().map(|(&from, &to)| (to - from).length()));
    let whole = lengths.iter().sum::<f64>().max(STEP);
    let step = whole / (whole / STEP).ceil();
    let (mut points, mut ahead) = (Vec::new(), step / 2.0);
    for ((&from, &to), length) in sides().zip(lengths) {
        while ahead < length {
            points.push(from.towards(to, ahead / length));
            ahead += step;
        }
        ahead -= length;
    }
    (points, step)
}
