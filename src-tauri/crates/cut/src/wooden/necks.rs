//! Finds where an outline pinches or crosses itself.

use super::vector::Vector;

/// The outline is measured at points this far apart.
const STEP: f64 = 30.0;
/// Points must be this share of the way between them apart, which allows corners down to 29°.
const SHARPEST: f64 = 0.25;

/// Whether no part of the polygon comes within `width` of another, except in its corners.
pub fn are_wider_than(width: f64, polygon: &[Vector]) -> bool {
    let (mut points, mut ahead) = (Vec::new(), 0.0);
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let length = (to - from).length();
        while ahead < length {
            points.push(from.towards(to, ahead / length));
            ahead += STEP;
        }
        ahead -= length;
    }
    (0..points.len()).all(|first| {
        let mut steps = 2;
        while let Some(&second) = points.get(first + steps) {
            // The last step, back to the start, may be short.
            let way = steps.min(points.len() - steps - 1) as f64 * STEP;
            let apart = (second - points[first]).length();
            if apart < width.min(SHARPEST * way) {
                return false;
            }
            // The outline cannot come near again in less than the distance that it has to spare.
            steps += 1 + ((apart - width) / STEP) as usize;
        }
        true
    })
}
