use std::collections::{BTreeMap, BTreeSet};

use parlor_common::Validate;
use parlor_cut::*;
use proptest::prelude::*;

const STEPS: u8 = 4;
type Vertex = (i64, i64);
type Segment = (Vertex, Vertex);

fn outlines(grid: Grid, seed: u32) -> Vec<Outline> {
    Cut::new(Style::Classic, grid, seed.into(), None).outlines(seed.into(), None)
}

/// In 64ths of a unit, in which every flattened point is whole.
fn polygons(grid: Grid, seed: u32) -> Vec<Vec<Vertex>> {
    let exact = |[x, y]: [f64; 2]| ((x * 64.0) as i64, (y * 64.0) as i64);
    let outlines = grid.pieces().zip(outlines(grid, seed));
    let flat = outlines.map(|(piece, outline)| outline.flatten(grid.home(piece), STEPS));
    flat.map(|points| points.into_iter().map(exact).collect()).collect()
}

fn segments(polygon: &[Vertex]) -> impl Iterator<Item = Segment> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

fn side_of((a, b): Segment, point: Vertex) -> i64 {
    ((b.0 - a.0) * (point.1 - a.1) - (b.1 - a.1) * (point.0 - a.0)).signum()
}

fn cross(one: Segment, other: Segment) -> bool {
    side_of(one, other.0) * side_of(one, other.1) < 0
        && side_of(other, one.0) * side_of(other, one.1) < 0
}

fn any_grid() -> impl Strategy<Value = Grid> {
    let pieces = prop::sample::select(vec![12, 16, 25, 36, 100]);
    (64..4000u32, 64..4000u32, pieces).prop_map(|(w, h, pieces)| Grid::new(w, h, pieces).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    /// Simple clockwise outlines that pair up everywhere but on the border tile the picture.
    #[test]
    fn pieces_tile_the_picture_with_no_gap_and_no_overlapping_tab(grid in any_grid(), seed: u32) {
        let (width, height) = (i64::from(grid.board().x) * 64, i64::from(grid.board().y) * 64);
        let mut uses = BTreeMap::<Segment, usize>::new();
        let mut doubled_area = 0;
        for polygon in polygons(grid, seed) {
            let sides: Vec<Segment> = segments(&polygon).collect();
            for (index, &side) in sides.iter().enumerate() {
                prop_assert!(!sides[..index].iter().any(|&other| cross(side, other)));
                *uses.entry(side).or_default() += 1;
            }
            let area: i64 = sides.iter().map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum();
            prop_assert!(area > 0);
            doubled_area += area;
        }
        prop_assert_eq!(doubled_area, 2 * width * height);
        for (&(a, b), &count) in &uses {
            let on_border = (a.0 == b.0 && [0, width].contains(&a.0))
                || (a.1 == b.1 && [0, height].contains(&a.1));
            prop_assert_eq!(count, 1);
            prop_assert_ne!(uses.contains_key(&(b, a)), on_border);
        }
    }

    #[test]
    fn a_piece_stays_within_the_room_that_is_kept_for_it(grid in any_grid(), seed: u32) {
        let half = grid.half_piece();
        for outline in outlines(grid, seed) {
            for [x, y] in outline.flatten(Point::ORIGIN, STEPS) {
                prop_assert!(x.abs() <= half.x.into() && y.abs() <= half.y.into());
            }
        }
    }
}

proptest! {
    #[test]
    fn large_sizes_keep_the_proportions_with_near_square_pieces(
        width in 64..8000u32,
        height in 64..8000u32,
        pieces in prop::sample::select(vec![100, 250, 500, 1000]),
    ) {
        let grid = Grid::new(width, height, pieces).unwrap();
        prop_assert!(grid.validate().is_ok());
        let wanted = (f64::from(width) / f64::from(height)).clamp(1.0 / 3.0, 3.0);
        let aspect = f64::from(grid.board().x) / f64::from(grid.board().y);
        prop_assert!((aspect / wanted - 1.0).abs() < 0.002);
        prop_assert!((840..=1190).contains(&grid.cell().y), "{grid:?}");
        prop_assert!(grid.count().abs_diff(pieces as usize) * 10 <= pieces as usize, "{grid:?}");
    }
}

#[test]
fn small_sizes_are_square_grids_cropped_to_four_by_three() {
    let board = |width, height, pieces| Grid::new(width, height, pieces).unwrap().board();
    assert_eq!(board(9000, 1000, 16), Point::new(4000, 3000));
    assert_eq!(board(500, 500, 25), Point::new(5000, 5000));
    assert_eq!(board(1000, 9000, 36), Point::new(6000, 8004));
}

#[test]
fn impossible_requests_are_named() {
    assert_eq!(Grid::new(0, 10, 100), Err(GridError::Empty));
    assert_eq!(Grid::new(10, 10, 1), Err(GridError::Pieces(1)));
    assert_eq!(Grid::new(10, 10, u32::MAX), Err(GridError::Pieces(u32::MAX)));
}

#[test]
fn no_two_edges_are_alike_and_tabs_are_about_a_fifth_of_a_side() {
    let grid = Grid::new(4, 3, 1000).unwrap();
    let curves = 6 * usize::from(STEPS);
    let mut shapes = BTreeSet::new();
    // Below the first row, an outline begins with the six curves of its top edge.
    for polygon in polygons(grid, 5).into_iter().skip(grid.columns().into()) {
        let (start, end) = (polygon[0], polygon[curves]);
        let edge: Vec<Vertex> =
            polygon[..curves].iter().map(|at| (at.0 - start.0, at.1 - start.1)).collect();
        let tab = (polygon[curves / 2].1 - (start.1 + end.1) / 2).abs() / 64;
        assert!((180..=225).contains(&tab), "a tab is {tab} high");
        assert!(shapes.insert(edge));
    }
}
