//! The outlines that are settled before any sawing: the board's frame and the figures.

use parlor_common::{BuiltIn, Rng};

use super::silhouette;
use super::vector::{Bounds, Curve, Vector, area, half_tangent};
use crate::Figure;

/// About how far apart the marks on a rim are.
const MARK_SPACING: f64 = 32.0;
pub const PERCH_HEIGHT: f64 = 105.0;
/// How far a saw line keeps from a corner of the board, and from the tip of an ear or a beak.
const CLEAR_OF_CORNER: f64 = 450.0;
const CLEAR_OF_TIP: f64 = 140.0;
const PIECES_FOR_A_FIGURE: usize = 25;
/// A board that is narrower has no figure. One of 24 pieces is always wider.
const NARROWEST_BOARD: f64 = 2650.0;
/// From a drawing's hundredths to units: slim figures are drawn larger than plump ones.
const FIGURE_SCALES: [f64; 2] = [15.5, 17.5];
const FIGURE_AREA: f64 = 1.15e6;
const FIGURE_ACROSS: f64 = 1850.0;
const MOST_TILT: f64 = 18.0;
/// The room that is left for pieces between two figures, and if it can be, to the frame.
const MARGIN: f64 = 560.0;

/// A closed, clockwise chain of curves, with marks along it where a saw line may end.
pub struct Rim {
    pub figure: Option<Figure>,
    pub marks: Vec<Mark>,
    pub bounds: Bounds,
    curves: Vec<Curve>,
}

#[derive(Clone, Copy)]
pub struct Mark {
    pub at: Vector,
    /// Square to the rim, towards the pieces around it.
    pub upright: Vector,
    curve: usize,
    share: f64,
}

impl Mark {
    /// From where a saw line runs straight to it.
    pub fn perch(self) -> Vector {
        self.at + self.upright * PERCH_HEIGHT
    }
}

impl Rim {
    fn new(figure: Option<Figure>, curves: Vec<Curve>) -> Self {
        let along = |(index, curve): (usize, &Curve)| {
            let count = ((curve.0[3] - curve.0[0]).length() / MARK_SPACING) as usize + 1;
            Vec::from_iter((0..count).map(|step| {
                let share = step as f64 / count as f64;
                let inwards = (curve.at(share + 0.001) - curve.at(share)).unit().right();
                let upright = inwards * if figure.is_some() { -1.0 } else { 1.0 };
                Mark { at: curve.at(share), upright, curve: index, share }
            }))
        };
        let marks = Vec::from_iter(curves.iter().enumerate().flat_map(along));
        Self { figure, bounds: Bounds::of(marks.iter().map(|mark| mark.at)), marks, curves }
    }

    /// The frame, and then the figures. There are none if the figures did not fit this time.
    pub fn all(
        board: Vector,
        pieces: usize,
        subject: Option<BuiltIn>,
        rng: &mut Rng,
    ) -> Option<Vec<Self>> {
        let corners = [Vector::ZERO, Vector::new(board.x, 0.0), board, Vector::new(0.0, board.y)];
        let sides = (0..4).map(|side| Curve::straight(corners[side], corners[(side + 1) % 4]));
        let mut rims = vec![Self::new(None, sides.collect())];
        let mut suited = Figure::suited_to(subject).to_vec();
        rng.shuffle(&mut suited);
        let wanted = (pieces + PIECES_FOR_A_FIGURE / 2) / PIECES_FOR_A_FIGURE;
        let wanted = if board.x.min(board.y) < NARROWEST_BOARD { 0 } else { wanted };
        for &figure in suited.iter().cycle().take(wanted) {
            let posed = Self::posed(figure, rng);
            let shift = posed.spot(board, &rims[1..], rng)? - posed.bounds.centre();
            let moved = posed.curves.iter().map(|curve| Curve(curve.0.map(|at| at + shift)));
            rims.push(Self::new(Some(figure), moved.collect()));
        }
        Some(rims)
    }

    /// At its full size, facing either way, and upright enough to be recognised.
    fn posed(figure: Figure, rng: &mut Rng) -> Self {
        let mut curves = silhouette::curves(figure);
        let drawn = area(&Vec::from_iter(curves.iter().flat_map(|it| [it.0[0], it.at(0.5)])));
        let scale = (FIGURE_AREA / drawn).sqrt().clamp(FIGURE_SCALES[0], FIGURE_SCALES[1]);
        let tilt = half_tangent(rng.between(-MOST_TILT, MOST_TILT));
        let facing = if rng.chance(0.5) { 1.0 } else { -1.0 };
        let pose = |at: Vector| Vector::new(at.x * facing, at.y).turned(tilt);
        let across = Bounds::of(curves.iter().map(|curve| pose(curve.0[0]))).longer_side();
        let scale = scale.min(FIGURE_ACROSS / across);
        for Curve(points) in &mut curves {
            *points = points.map(|at| pose(at) * scale);
        }
        if facing < 0.0 {
            curves.reverse();
            curves.iter_mut().for_each(|curve| curve.0.reverse());
        }
        Self::new(Some(figure), curves)
    }

    /// The roomiest of a few places for its centre, which spreads the figures without a pattern.
    fn spot(&self, board: Vector, others: &[Self], rng: &mut Rng) -> Option<Vector> {
        let half = self.bounds.size() / 2.0;
        let low = (half + Vector::both(MARGIN)).min(board / 2.0);
        let high = board - low;
        let room = |centre: Vector| {
            let own = Bounds::around(centre, half);
            let gap = |other: &Self| {
                let overlap = own.within(other.bounds).size();
                overlap.min(Vector::ZERO).length()
            };
            // Without this they would all be pushed out to the frame.
            let to_frame = own.low.min(board - own.high);
            others.iter().map(gap).fold(3.0 * to_frame.x.min(to_frame.y), f64::min)
        };
        let mut anywhere = || Vector::new(rng.between(low.x, high.x), rng.between(low.y, high.y));
        let spots = (0..400).map(|_| anywhere()).map(|spot| (spot, room(spot)));
        let best = spots.filter(|spot| spot.1 >= MARGIN).take(6).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map(|(spot, _)| spot)
    }

    /// For each mark, the detour that it is worth to end a line elsewhere. A line would blur a tip of
    /// a figure, and has no room between its limbs.
    pub fn awkwardness(&self) -> Vec<f64> {
        let pairs = self.curves.iter().zip(self.curves.iter().cycle().skip(1));
        let tips =
            Vec::from_iter(pairs.filter_map(|(Curve([.., before, at]), Curve([_, after, ..]))| {
                ((*at - *before).degrees_to(*after - *at) > 50.0).then_some(*at)
            }));
        let awkwardness = |mark: &Mark| {
            let to_tip = tips.iter().map(|&tip| (tip - mark.at).length()).fold(f64::MAX, f64::min);
            if self.figure.is_none() {
                return 3.0 * (CLEAR_OF_CORNER - to_tip).max(0.0);
            }
            let cramped = |height: f64| {
                let above = mark.at + mark.upright * height;
                height - (self.marks[self.nearest(above)].at - above).length()
            };
            let cramped = 10.0 * cramped(PERCH_HEIGHT) + 3.0 * cramped(2.0 * PERCH_HEIGHT);
            2.5 * (CLEAR_OF_TIP - to_tip).max(0.0) + cramped
        };
        self.marks.iter().map(awkwardness).collect()
    }

    pub fn nearest(&self, point: Vector) -> usize {
        let distances = self.marks.iter().map(|mark| (mark.at - point).squared());
        distances.zip(0..).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, mark)| mark)
    }

    /// Whether the point is inside it, or within `reach` of it.
    pub fn covers(&self, point: Vector, reach: f64) -> bool {
        let mut inside = false;
        for (a, b) in self.marks.iter().zip(self.marks.iter().cycle().skip(1)) {
            let (a, b) = (a.at - point, b.at - point);
            if a.squared() < reach * reach {
                return true;
            }
            inside ^= (a.y > 0.0) != (b.y > 0.0) && (a.right().dot(b) > 0.0) == (b.y > 0.0);
        }
        inside
    }

    /// Its curves from one mark onwards to another.
    pub fn stretch(&self, from: usize, to: usize) -> Vec<Curve> {
        let (first, last) = (self.marks[from], self.marks[to]);
        let end = last.curve + if to > from { 0 } else { self.curves.len() };
        let part = |index: usize| {
            let start = if index == first.curve { first.share } else { 0.0 };
            let stop = if index == end { last.share } else { 1.0 };
            (start < stop).then(|| self.curves[index % self.curves.len()].part(start, stop))
        };
        let mut curves = Vec::from_iter((first.curve..=end).filter_map(part));
        // To the last bit, so that it is rounded as the saw line that ends here is.
        if let Some(curve) = curves.last_mut() {
            curve.0[3] = last.at;
        }
        curves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wooden::necks;

    /// A drawing that only just passed would make large cuts start again and again.
    #[test]
    fn every_figure_is_a_sound_piece_with_room_to_spare_in_any_pose() {
        let rng = &mut Rng::new(1);
        for figure in Figure::ALL.repeat(20) {
            let Rim { curves, bounds, .. } = Rim::posed(figure, rng);
            let points = |curve: Curve| (0..8).map(move |step| curve.at(f64::from(step) / 8.0));
            let mut polygon = Vec::from_iter(curves.into_iter().flat_map(points));
            let start = rng.below(polygon.len());
            polygon.rotate_left(start);
            assert!(necks::are_wider_than(70.0, &polygon), "{figure:?} has a narrow neck");
            assert!((0.6e6..1.6e6).contains(&area(&polygon)), "{figure:?}");
            assert!(bounds.longer_side() < 1950.0, "{figure:?}");
        }
    }
}
