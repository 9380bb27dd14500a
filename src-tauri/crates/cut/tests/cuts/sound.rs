//! What must hold of every cut, measured on its flattened outlines.

use std::collections::{BTreeMap, BTreeSet};

use parlor_common::BuiltIn;
use parlor_cut::*;

const STEPS: u8 = 4;
/// Lengths here are in 64ths of a unit, in which every flattened point is whole.
const FINE: i64 = 64;
type Vertex = (i64, i64);
type Segment = (Vertex, Vertex);

pub struct Sample {
    pub cut: Cut,
    pub outlines: Vec<Outline>,
    polygons: Vec<Vec<Segment>>,
}

impl Sample {
    pub fn new(style: Style, grid: Grid, seed: u32, subject: Option<BuiltIn>) -> Self {
        let cut = Cut::new(style, grid, seed.into(), subject);
        let outlines = cut.outlines(seed.into(), subject);
        let polygon = |(piece, outline): (PieceId, &Outline)| {
            let fine = |[x, y]: [f64; 2]| ((x * FINE as f64) as i64, (y * FINE as f64) as i64);
            let points =
                Vec::from_iter(outline.flatten(cut.home(piece), STEPS).into_iter().map(fine));
            points.iter().copied().zip(points.iter().copied().cycle().skip(1)).collect()
        };
        let polygons = cut.pieces().zip(&outlines).map(polygon).collect();
        Self { cut, outlines, polygons }
    }

    pub fn assert_sound(&self) {
        assert_eq!(self.cut.count(), self.cut.style().count(self.cut.grid()));
        assert_eq!(self.cut.count(), self.outlines.len());
        self.assert_tiling_and_neighbours();
        self.assert_connected();
        self.assert_room();
        for (piece, polygon) in self.polygons.iter().enumerate() {
            let share = doubled_area(polygon) as f64 / 2.0 / self.mean_area();
            assert!((0.3..=3.0).contains(&share), "piece {piece} has {share} of the mean area");
            assert!(is_simple(polygon), "piece {piece} crosses itself");
            let side = self.mean_area().sqrt().max((i64::from(self.cut.side()) * FINE) as f64);
            let neck = narrowest(polygon, 0.25 * side) / side;
            assert!(neck >= 0.06, "piece {piece} has a neck of {neck} sides");
        }
        if self.cut.style() == Style::Wooden {
            self.assert_wooden();
        }
        let shapes = || self.outlines.iter().map(Outline::shape);
        let tabs: usize = shapes().map(|shape| usize::from(shape.tabs)).sum();
        assert_eq!(tabs, shapes().map(|shape| usize::from(shape.blanks)).sum::<usize>());
    }

    fn assert_wooden(&self) {
        let (count, figures) = (self.cut.count(), self.cut.figures().count());
        assert!((figures as f64 - count as f64 / 25.0).abs() < 1.0, "{figures} figures in {count}");
        assert!(figures > 0 || count < 24);
        assert!(self.cut.figures().all(|(piece, _)| !self.cut.is_edge(piece)));
        let holds = |piece: PieceId| {
            let Shape { tabs, blanks } = self.outlines[piece.index()].shape();
            tabs + blanks > 0 || self.cut.places()[piece.index()].figure.is_some()
        };
        assert!(self.cut.pieces().all(holds), "a piece locks with none");
        assert!(self.cut.half_piece().x * 10 <= self.cut.side() * 11);
        let on_grid = |&piece: &PieceId| self.cut.home(piece) == self.cut.grid().home(piece);
        assert!(self.cut.pieces().filter(on_grid).count() < count / 2, "it was cut in rows");
    }

    fn board(&self) -> Vertex {
        (i64::from(self.cut.board().x) * FINE, i64::from(self.cut.board().y) * FINE)
    }

    fn mean_area(&self) -> f64 {
        (self.board().0 * self.board().1) as f64 / self.cut.count() as f64
    }

    /// Simple clockwise outlines that pair up everywhere but on the border tile the board.
    fn assert_tiling_and_neighbours(&self) {
        let (width, height) = self.board();
        let area: i64 = self.polygons.iter().map(|polygon| doubled_area(polygon)).sum();
        assert_eq!(area, 2 * width * height);
        let mut owners = BTreeMap::new();
        for (piece, polygon) in self.cut.pieces().zip(&self.polygons) {
            for &segment in polygon {
                assert_eq!(owners.insert(segment, piece), None);
            }
        }
        for (piece, polygon) in self.cut.pieces().zip(&self.polygons) {
            let mut shared = BTreeMap::<Option<PieceId>, f64>::new();
            for &(a, b) in polygon {
                let on_border = (a.0 == b.0 && [0, width].contains(&a.0))
                    || (a.1 == b.1 && [0, height].contains(&a.1));
                let other = owners.get(&(b, a)).copied();
                assert_eq!(other.is_none(), on_border, "{piece:?}");
                *shared.entry(other).or_default() += length((a, b)) / FINE as f64;
            }
            assert_eq!(self.cut.is_edge(piece), shared.contains_key(&None), "{piece:?}");
            let touching = Vec::from_iter(shared.keys().flatten().copied());
            assert_eq!(Vec::from_iter(self.cut.neighbours(piece)), touching, "{piece:?}");
            let least = shared.into_values().fold(f64::MAX, f64::min) / f64::from(self.cut.side());
            assert!(least >= 0.06, "{piece:?} touches another for {least} sides");
        }
    }

    fn assert_connected(&self) {
        let (mut reached, mut open) = (BTreeSet::from([PieceId(0)]), vec![PieceId(0)]);
        while let Some(piece) = open.pop() {
            open.extend(self.cut.neighbours(piece).filter(|&other| reached.insert(other)));
        }
        assert_eq!(reached.len(), self.cut.count());
    }

    fn assert_room(&self) {
        let half = self.cut.half_piece();
        let turns = if self.cut.turns() == 4 { 1 } else { self.cut.turns() };
        for [x, y] in self.outlines.iter().flat_map(|it| it.flatten(Point::ORIGIN, STEPS)) {
            for turn in (0..turns).map(Turn) {
                let point = self.cut.turned(Point::new(x as i32, y as i32), turn);
                assert!(point.x.abs() <= half.x && point.y.abs() <= half.y, "{point:?} {half:?}");
            }
        }
    }
}

fn doubled_area(polygon: &[Segment]) -> i64 {
    polygon.iter().map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum()
}

fn length((a, b): Segment) -> f64 {
    (((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)) as f64).sqrt()
}

/// Positive for a point on the segment's right, which is the inside of a clockwise outline.
fn side_of((a, b): Segment, point: Vertex) -> i64 {
    ((b.0 - a.0) * (point.1 - a.1) - (b.1 - a.1) * (point.0 - a.0)).signum()
}

fn is_simple(polygon: &[Segment]) -> bool {
    let straddles = |one, other: Segment| side_of(one, other.0) * side_of(one, other.1) < 0;
    let cross = |one, other| straddles(one, other) && straddles(other, one);
    (0..polygon.len()).all(|at| polygon[..at].iter().all(|&other| !cross(polygon[at], other)))
}

/// The shortest way through the piece between points that are `apart` along its outline.
fn narrowest(polygon: &[Segment], apart: f64) -> f64 {
    let mut whole = 0.0;
    let starts = Vec::from_iter(polygon.iter().map(|&segment| {
        let start = whole;
        whole += length(segment);
        start
    }));
    let mut least = f64::MAX;
    for (&(point, _), here) in polygon.iter().zip(&starts) {
        for (&(a, b), there) in polygon.iter().zip(&starts) {
            let gap = |at: i64, a: i64, b: i64| (a.min(b) - at).max(at - a.max(b));
            let is_far = gap(point.0, a.0, b.0).max(gap(point.1, a.1, b.1)) as f64 > least;
            if is_far || side_of((a, b), point) <= 0 {
                continue;
            }
            let span = length((a, b));
            let along = ((point.0 - a.0) * (b.0 - a.0) + (point.1 - a.1) * (b.1 - a.1)) as f64;
            let along = (along / span).clamp(0.0, span);
            let way = (there + along - here).abs();
            if way.min(whole - way) > apart {
                let between = |a: i64, b: i64| a + ((b - a) as f64 * along / span) as i64;
                least = least.min(length((point, (between(a.0, b.0), between(a.1, b.1)))));
            }
        }
    }
    least
}
