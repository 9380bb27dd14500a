//! Points, rectangles and quarter turns on the table.

use std::ops::{Add, Sub};

use parlor_common::{Invalid, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Far beyond any table, and near enough that sums of points cannot overflow.
const FARTHEST: u32 = 10_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "[i32; 2]", into = "[i32; 2]")]
#[ts(export, export_to = "jigsaw/", type = "[x: number, y: number]")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn squared_distance(self, other: Self) -> i64 {
        let Self { x, y } = self - other;
        i64::from(x).pow(2) + i64::from(y).pow(2)
    }

    /// Clockwise about the origin.
    pub fn turned(self, turn: Turn) -> Self {
        (0..turn.0).fold(self, |point, _| Self::new(-point.y, point.x))
    }

    /// Clockwise about the origin, to the nearest unit.
    pub(crate) fn turned_by_sixths(self, turn: Turn) -> Self {
        let rise = 0.75f64.sqrt();
        let sixths =
            [(1.0, 0.0), (0.5, rise), (-0.5, rise), (-1.0, 0.0), (-0.5, -rise), (0.5, -rise)];
        let (cos, sin) = sixths[usize::from(turn.0) % sixths.len()];
        let (x, y) = (f64::from(self.x), f64::from(self.y));
        Self::new((x * cos - y * sin).round() as i32, (x * sin + y * cos).round() as i32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl TryFrom<[i32; 2]> for Point {
    type Error = Invalid;

    fn try_from([x, y]: [i32; 2]) -> Result<Self, Invalid> {
        ensure(x.unsigned_abs().max(y.unsigned_abs()) <= FARTHEST, "a point is out of range")?;
        Ok(Self::new(x, y))
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// Steps clockwise. How many make a whole turn depends on the cut.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Turn(pub u8);

impl Turn {
    pub const UPRIGHT: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    /// `half` is half the width and half the height, of either sign.
    pub fn around(centre: Point, half: Point) -> Self {
        let (x, y) = (half.x.abs(), half.y.abs());
        Self { left: centre.x - x, top: centre.y - y, right: centre.x + x, bottom: centre.y + y }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The shortest move that brings this rectangle inside `outer`, which must be as large.
    pub fn way_into(self, outer: Self) -> Point {
        Point::new(
            (outer.left - self.left).max(0) + (outer.right - self.right).min(0),
            (outer.top - self.top).max(0) + (outer.bottom - self.bottom).min(0),
        )
    }
}
