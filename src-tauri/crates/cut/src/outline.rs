//! The shape of one piece.

use serde::Serialize;
use ts_rs::TS;

use crate::Point;

/// A closed chain of cubic Bézier curves, clockwise, measured from the piece's home:
/// a first point, then two handles and an end for each curve. Each point is an x and a y.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(transparent)]
#[ts(export, export_to = "jigsaw/", as = "Vec<i32>")]
pub struct Outline {
    numbers: Vec<i32>,
    #[serde(skip)]
    shape: Shape,
}

/// How many knobs a piece has, and how many of its neighbours' it receives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Shape {
    pub tabs: u8,
    pub blanks: u8,
}

/// The curves from one corner to the next. They are made once for the pieces on both sides.
pub(crate) struct Seam {
    /// A first point, then two handles and an end for each curve.
    pub points: Vec<Point>,
    /// What it gives to the piece on its right, whose outline runs along it forwards.
    pub shape: Shape,
}

/// A seam as one of its two pieces has it.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    seam: &'a Seam,
    backwards: bool,
}

impl Seam {
    pub fn straight(from: Point, to: Point) -> Self {
        let third = Point::new((to.x - from.x) / 3, (to.y - from.y) / 3);
        Self { points: vec![from, from + third, to - third, to], shape: Shape::default() }
    }

    pub fn forwards(&self) -> Side<'_> {
        Side { seam: self, backwards: false }
    }

    pub fn backwards(&self) -> Side<'_> {
        Side { seam: self, backwards: true }
    }
}

impl Side<'_> {
    pub fn ends(self) -> [Point; 2] {
        let (first, last) = (self.seam.points[0], self.seam.points[self.seam.points.len() - 1]);
        if self.backwards { [last, first] } else { [first, last] }
    }
}

impl Outline {
    /// Each side begins where the one before it ends.
    pub(crate) fn around<'a>(
        home: Point,
        clockwise: impl Iterator<Item = Side<'a>> + Clone,
    ) -> Self {
        let room = clockwise.clone().map(|side| 2 * side.seam.points.len()).sum();
        let (mut numbers, mut shape) = (Vec::with_capacity(room), Shape::default());
        for Side { seam, backwards } in clockwise {
            let shared = usize::from(!numbers.is_empty());
            let from_home = |&point: &Point| <[i32; 2]>::from(point - home);
            let Shape { mut tabs, mut blanks } = seam.shape;
            if backwards {
                numbers.extend(seam.points.iter().rev().skip(shared).flat_map(from_home));
                (tabs, blanks) = (blanks, tabs);
            } else {
                numbers.extend(seam.points.iter().skip(shared).flat_map(from_home));
            }
            shape.tabs = shape.tabs.saturating_add(tabs);
            shape.blanks = shape.blanks.saturating_add(blanks);
        }
        Self { numbers, shape }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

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
        let curves = self.numbers.windows(8).step_by(6);
        curves.flat_map(|curve| (0..steps).map(move |done| point_on(curve, done))).collect()
    }
}
