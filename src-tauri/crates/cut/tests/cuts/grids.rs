use parlor_common::Validate;
use parlor_cut::*;

/// From 1:4 to 4:1, which is past what is cut without a crop.
fn shapes() -> impl Iterator<Item = (u32, u32)> {
    (1200..=4800).step_by(75).flat_map(|long| [(long, 1200), (1200, long)])
}

#[test]
fn every_count_suits_every_shape() {
    for pieces in (6..200).chain((200..=10_000).step_by(350)) {
        for (width, height) in shapes() {
            let grid = Grid::new(width, height, pieces).unwrap();
            let told = format!("{pieces} of {width}×{height}: {grid:?}");
            assert!(grid.validate().is_ok() && grid.count() >= 6, "{told}");
            let leeway = if pieces < 100 { 3 } else { 10 };
            assert!(grid.count().abs_diff(pieces as usize) * leeway <= pieces as usize, "{told}");
            let (width, height) = Grid::crop(width, height, pieces).unwrap();
            let board = f64::from(grid.board().x) / f64::from(grid.board().y);
            assert!((board / (width / height) - 1.0).abs() < 0.002, "it is stretched: {told}");
        }
    }
}

#[test]
fn six_pieces_are_six_whatever_the_shape() {
    assert!(shapes().all(|(width, height)| Grid::new(width, height, 6).unwrap().count() == 6));
    assert_eq!(Grid::crop(3000, 1000, 6), Ok((2000.0, 1000.0)));
}
