//! The shape of one piece.

use serde::Serialize;
use ts_rs::TS;

use crate::Point;

/// A closed chain of cubic Bézier curves, clockwise, measured from the piece's home:
/// a first point, then two handles and an end for each curve. Each point is an x and a y.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Outline(pub(crate) Vec<i32>);

impl Outline {
    /// A polygon with `steps` sides for each curve, moved to `centre`. The first point is not
    /// repeated. Neighbours get exactly the same points along the edge that they share.
    pub fn flatten(&self, centre: Point, steps: u8) -> Vec<[f64; 2]> {
        let steps = i64::from(steps);
        let point_on = |curve: &[i32], done: i64| {
            let left = steps - done;
            let weights =
                [left.pow(3), 3 * left * left * done, 3 * left * done * done, done.pow(3)];
            [(0, centre.x), (1, centre.y)].map(|(axis, shift)| {
                let values = curve[axis..].iter().step_by(2).map(|&value| i64::from(value + shift));
                let sum: i64 = values.zip(weights).map(|(value, weight)| value * weight).sum();
                sum as f64 / steps.pow(3) as f64
            })
        };
        let curves = self.0.windows(8).step_by(6);
        curves.flat_map(|curve| (0..steps).map(move |done| point_on(curve, done))).collect()
    }
}
