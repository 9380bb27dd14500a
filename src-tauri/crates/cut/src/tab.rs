//! The tab of a die-cut puzzle.

use parlor_common::Rng;

use crate::outline::Seam;
use crate::{Point, Shape};

/// A cubic curve with handles this long is a quarter of a circle.
const ARC_HANDLE: f64 = 0.55;

/// Six curves: a shoulder, a neck and half of the head, and the same again on the way down. The tab
/// is about a fifth of `side` high, and points to the right of the way unless it is `left`.
pub fn tabbed(from: Point, to: Point, side: f64, left: bool, rng: &mut Rng) -> Seam {
    let (dx, dy) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let length = (dx * dx + dy * dy).sqrt();
    let facing = if left { -1.0 } else { 1.0 };
    let middle = length / side * rng.between(0.455, 0.545);
    let height = rng.between(0.19, 0.215);
    let lean = rng.between(-0.14, 0.14);

    // From a corner to the top of the tab, in sides: away from the tab's middle, and up.
    let mut half = |corner: f64| {
        let dip = -rng.between(0.022, 0.045);
        let head = rng.between(0.112, 0.13);
        let widest = height - head * rng.between(0.72, 0.82);
        let neck = rng.between(-0.012, 0.008);
        [
            (corner * 0.72, rng.between(-0.012, 0.012)),
            (corner * 0.3 + 0.07, dip - 0.006),
            (0.125, dip),
            (neck, dip + 0.01),
            (head, widest - 0.07),
            (head, widest),
            (head, widest + (height - widest) * ARC_HANDLE),
            (head * ARC_HANDLE, height),
        ]
    };
    let rising = half(middle).map(|(away, up)| (-away, up));
    let falling = half(length / side - middle);

    let on_table = |(away, up): (f64, f64)| {
        let (along, out) =
            ((middle + away + up * lean) * side / length, up * facing * side / length);
        from + Point::new(
            (along * dx - out * dy).round() as i32,
            (along * dy + out * dx).round() as i32,
        )
    };
    let tab = rising.into_iter().chain([(0.0, height)]).chain(falling.into_iter().rev());
    Seam {
        points: [from].into_iter().chain(tab.map(on_table)).chain([to]).collect(),
        shape: Shape { tabs: left.into(), blanks: (!left).into() },
    }
}
