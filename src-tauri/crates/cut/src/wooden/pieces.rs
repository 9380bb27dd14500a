//! Joins the kerfs into pieces, checks them, and numbers them.

use std::ops::RangeInclusive;

use super::kerf::Kerf;
use super::vector::{Bounds, Vector, area};
use super::{Sawn, necks};
use crate::outline::{Seam, Side};
use crate::{Figure, Grid, Outline, PieceId, Place, Point};

/// In mean areas.
const AREAS: RangeInclusive<f64> = 0.35..=2.5;
/// In mean sides, as are the next two.
const MOST_ACROSS: f64 = 2.18;
const NARROWEST_NECK: f64 = 0.066;
const SHORTEST_SEAM: f64 = 0.07;

struct Piece {
    /// Its neighbours are numbered as the kerfs number them.
    place: Place,
    outline: Outline,
    reach: f64,
}

/// `figures` has an entry for each piece, and `scale` turns the kerfs into table units.
pub fn assemble(
    kerfs: &[Kerf],
    figures: impl Iterator<Item = Option<Figure>>,
    grid: Grid,
    scale: f64,
) -> Option<Sawn> {
    let seams = Vec::from_iter(kerfs.iter().map(|kerf| seam(kerf, scale)));
    let mut sides = vec![Vec::new(); grid.count()];
    for (kerf, seam) in kerfs.iter().zip(&seams) {
        let ends = seam.points.first()?.squared_distance(*seam.points.last()?) as f64;
        if ends.sqrt() < SHORTEST_SEAM * f64::from(grid.side()) {
            return None;
        }
        sides[kerf.right].push((seam.forwards(), kerf.left));
        if let Some(left) = kerf.left {
            sides[left].push((seam.backwards(), Some(kerf.right)));
        }
    }
    let pieces = sides.into_iter().zip(figures).map(|(sides, figure)| piece(sides, figure, grid));
    Some(in_reading_order(pieces.collect::<Option<_>>()?, grid))
}

fn seam(kerf: &Kerf, scale: f64) -> Seam {
    let start = kerf.curves.iter().take(1).map(|curve| curve.0[0]);
    let rest = kerf.curves.iter().flat_map(|curve| [curve.0[1], curve.0[2], curve.0[3]]);
    Seam { points: start.chain(rest).map(|at| whole(at * scale)).collect(), shape: kerf.shape() }
}

fn whole(at: Vector) -> Point {
    Point::new(at.x.round() as i32, at.y.round() as i32)
}

/// Each side comes with the piece that lies beyond it.
fn piece(
    mut sides: Vec<(Side, Option<usize>)>,
    figure: Option<Figure>,
    grid: Grid,
) -> Option<Piece> {
    for next in 1..sides.len() {
        let corner = sides[next - 1].0.ends()[1];
        let found = sides[next..].iter().position(|(side, _)| side.ends()[0] == corner)?;
        sides.swap(next, next + found);
    }
    if sides.last()?.0.ends()[1] != sides[0].0.ends()[0] {
        return None;
    }
    let around = |home| Outline::around(home, sides.iter().map(|(side, _)| *side));
    let flat = around(Point::ORIGIN).flatten(Point::ORIGIN, 8);
    let polygon = Vec::from_iter(flat.into_iter().map(|[x, y]| Vector::new(x, y)));
    let share = area(&polygon) / f64::from(grid.cell().x * grid.cell().y);
    let (bounds, side) = (Bounds::of(polygon.iter().copied()), f64::from(grid.side()));
    let is_sound = AREAS.contains(&share)
        && bounds.longer_side() <= MOST_ACROSS * side
        && necks::are_wider_than(NARROWEST_NECK * side, &polygon);
    if !is_sound {
        return None;
    }
    let beyond = || sides.iter().map(|&(_, beyond)| beyond);
    let place = Place {
        home: whole(bounds.centre()),
        neighbours: beyond().flatten().map(|piece| PieceId(piece as u16)).collect(),
        is_edge: beyond().any(|piece| piece.is_none()),
        figure,
    };
    Some(Piece { outline: around(place.home), place, reach: bounds.longer_side() / 2.0 })
}

fn in_reading_order(pieces: Vec<Piece>, grid: Grid) -> Sawn {
    // The curves bulge a little between the points that were measured.
    let reach = pieces.iter().map(|piece| piece.reach).fold(0.0, f64::max) + 8.0;
    let mut pieces = Vec::from_iter(pieces.into_iter().enumerate());
    pieces.sort_by_key(|(_, piece)| (piece.place.home.y / grid.cell().y, piece.place.home.x));
    let mut ids = vec![PieceId(0); pieces.len()];
    for (id, (old, _)) in grid.pieces().zip(&pieces) {
        ids[*old] = id;
    }
    let renumbered = pieces.into_iter().map(|(_, Piece { mut place, outline, .. })| {
        place.neighbours.iter_mut().for_each(|other| *other = ids[other.index()]);
        place.neighbours.sort_unstable();
        place.neighbours.dedup();
        (place, outline)
    });
    let (places, outlines) = renumbered.unzip();
    Sawn { places, outlines, half_piece: whole(Vector::both(reach)) }
}
