//! Points and curves between whole units.

use std::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    pub const ZERO: Self = Self::new(0.0, 0.0);
    pub const EAST: Self = Self::new(1.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub const fn both(length: f64) -> Self {
        Self::new(length, length)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn squared(self) -> f64 {
        self.dot(self)
    }

    pub fn length(self) -> f64 {
        self.squared().sqrt()
    }

    /// Zero stays zero.
    pub fn unit(self) -> Self {
        self / (self.length() + 1e-9)
    }

    /// Turned a quarter clockwise.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Turned clockwise by the angle whose half has this tangent, which takes no sine.
    pub fn turned(self, tangent: f64) -> Self {
        let squared = tangent * tangent;
        (self * (1.0 - squared) + self.right() * (2.0 * tangent)) / (1.0 + squared)
    }

    /// The product of complex numbers: turned and scaled as `other` is from [`Self::EAST`].
    pub fn times(self, other: Self) -> Self {
        self * other.x + self.right() * other.y
    }

    pub fn mirrored(self) -> Self {
        Self::new(self.x, -self.y)
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }

    /// The turn to the right from this direction to the other, to within a degree or so.
    pub fn degrees_to(self, other: Self) -> f64 {
        let (ahead, aside) = (self.dot(other), self.right().dot(other));
        let share = ahead / (ahead.abs() + aside.abs() + 1e-9);
        let slope = 2.0 * share.abs() - 1.0;
        let short_of_square = 45.0 + slope * (56.25 - 11.25 * slope * slope);
        (90.0 - short_of_square.copysign(share)).copysign(aside)
    }
}

/// The tangent of half of an angle under 90°, by its series.
pub fn half_tangent(degrees: f64) -> f64 {
    let half = degrees * (std::f64::consts::PI / 360.0);
    half * (1.0 + half * half * (1.0 / 3.0 + half * half * 2.0 / 15.0))
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Vector {
    type Output = Self;

    fn div(self, divisor: f64) -> Self {
        self * (1.0 / divisor)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vector {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub low: Vector,
    pub high: Vector,
}

impl Bounds {
    pub const EMPTY: Self = Self { low: Vector::both(f64::MAX), high: Vector::both(f64::MIN) };

    pub fn of(points: impl IntoIterator<Item = Vector>) -> Self {
        points.into_iter().fold(Self::EMPTY, Self::with)
    }

    pub fn around(centre: Vector, half: Vector) -> Self {
        Self { low: centre - half, high: centre + half }
    }

    pub fn with(self, point: Vector) -> Self {
        Self { low: self.low.min(point), high: self.high.max(point) }
    }

    pub fn within(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn centre(self) -> Vector {
        self.low.towards(self.high, 0.5)
    }

    pub fn size(self) -> Vector {
        self.high - self.low
    }

    pub fn longer_side(self) -> f64 {
        self.size().x.max(self.size().y)
    }

    /// The nearest point that it holds.
    pub fn hold(self, point: Vector) -> Vector {
        // Comparisons are much quicker than `max` and `min`, which must mind NaN.
        let hold = |at: f64, low: f64, high: f64| {
            let at = if at < low { low } else { at };
            if at > high { high } else { at }
        };
        Vector::new(hold(point.x, self.low.x, self.high.x), hold(point.y, self.low.y, self.high.y))
    }
}

/// A cubic Bézier curve: its start, two handles and its end.
#[derive(Clone, Copy, Debug)]
pub struct Curve(pub [Vector; 4]);

impl Curve {
    pub fn straight(from: Vector, to: Vector) -> Self {
        Self([from, from.towards(to, 1.0 / 3.0), from.towards(to, 2.0 / 3.0), to])
    }

    pub fn at(self, share: f64) -> Vector {
        self.blossom([share; 3])
    }

    pub fn part(self, from: f64, to: f64) -> Self {
        Self([[from; 3], [from, from, to], [from, to, to], [to; 3]].map(|it| self.blossom(it)))
    }

    /// De Casteljau's construction, with a share of its own for each round.
    fn blossom(self, [first, second, third]: [f64; 3]) -> Vector {
        let [a, b, c] = [0, 1, 2].map(|at| self.0[at].towards(self.0[at + 1], first));
        a.towards(b, second).towards(b.towards(c, second), third)
    }
}

/// The area of a clockwise polygon.
pub fn area(polygon: &[Vector]) -> f64 {
    let next = polygon.iter().cycle().skip(1);
    polygon.iter().zip(next).map(|(a, &b)| a.right().dot(b)).sum::<f64>() / 2.0
}
