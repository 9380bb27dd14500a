use parlor_common::{BuiltIn, Rng, Validate};
use parlor_cut::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::sound::Sample;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_style_tiles_the_board_with_sound_pieces(
        (width, height) in (500..2000u32, 500..2000u32),
        pieces in prop_oneof![6..24u32, 24..80u32],
        seed: u32,
        subject in prop::option::of(prop::sample::select(&BuiltIn::ALL)),
    ) {
        for style in Style::ALL {
            Sample::new(style, Grid::new(width, height, pieces).unwrap(), seed, subject).assert_sound();
        }
    }
}

#[test]
fn the_smallest_cuts_are_sound_on_the_longest_boards() {
    for (width, height) in [(3, 1), (1, 3), (2, 1), (1, 1)] {
        for style in Style::ALL {
            Sample::new(style, Grid::new(width, height, 6).unwrap(), 1, None).assert_sound();
        }
    }
}

#[test]
fn every_count_and_shape_gives_about_as_many_pieces_as_were_asked_for() {
    for pieces in (6..130).chain([250, 1000, 10_000, 20_000]) {
        for width in (100..=900).step_by(20) {
            let grid = Grid::new(width, 300, pieces).unwrap();
            assert!(grid.validate().is_ok(), "{grid:?}");
            for style in Style::ALL {
                let count = style.count(grid);
                let off = count.abs_diff(pieces as usize);
                assert!(count >= 6 && off <= 6 + pieces as usize / 5, "{style:?} {count} {pieces}");
            }
        }
    }
}

#[test]
fn a_cut_that_is_read_back_has_the_same_places_and_outlines() {
    for style in Style::ALL {
        let Sample { cut, outlines, .. } =
            Sample::new(style, Grid::new(4, 3, 48).unwrap(), 9, None);
        let read: Cut = serde_json::from_str(&serde_json::to_string(&cut).unwrap()).unwrap();
        assert_eq!(read, cut);
        assert_eq!(read.half_piece(), cut.half_piece());
        assert_eq!(read.outlines(9.into(), None), outlines);
    }
}

#[test]
fn a_regular_cut_is_written_as_its_grid_and_style() {
    let cut = Cut::new(Style::Hexagon, Grid::new(4, 3, 48).unwrap(), 1.into(), None);
    let written = r#"{"columns":8,"rows":6,"cellHeight":1000,"style":"hexagon"}"#;
    assert_eq!(serde_json::to_string(&cut).unwrap(), written);
}

#[test]
fn a_die_cut_piece_has_a_tab_or_a_blank_for_each_neighbour() {
    for (style, inner) in [(Style::Classic, 4), (Style::Hexagon, 6)] {
        let Sample { cut, outlines, .. } =
            Sample::new(style, Grid::new(4, 3, 100).unwrap(), 2, None);
        for (piece, outline) in cut.pieces().zip(outlines) {
            let Shape { tabs, blanks } = outline.shape();
            assert_eq!(usize::from(tabs + blanks), cut.neighbours(piece).count());
            assert_eq!(tabs + blanks < inner, cut.is_edge(piece));
        }
    }
}

#[test]
fn the_tabs_that_are_counted_are_those_that_stand_out_of_the_cell() {
    let grid = Grid::new(1, 1, 100).unwrap();
    for outline in Sample::new(Style::Classic, grid, 3, None).outlines {
        let points = outline.flatten(Point::ORIGIN, 4);
        let stands_out =
            |(axis, sign): &(usize, f64)| points.iter().any(|it| it[*axis] * sign > 620.0);
        let tabs = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)].into_iter().filter(stands_out);
        assert_eq!(tabs.count(), usize::from(outline.shape().tabs));
    }
}

#[test]
fn hexagons_turn_by_sixths() {
    let cut = Cut::new(Style::Hexagon, Grid::new(4, 3, 48).unwrap(), 1.into(), None);
    let turned = (0..cut.turns()).map(|turn| cut.turned(Point::new(1000, 0), Turn(turn)).into());
    let corners = [[1000, 0], [500, 866], [-500, 866], [-1000, 0], [-500, -866], [500, -866]];
    assert_eq!(turned.collect::<Vec<[i32; 2]>>(), corners);
}

/// Run with `cargo test --release -p parlor-cut -- --ignored`.
#[test]
#[ignore = "takes minutes"]
fn thousands_of_cuts_are_sound() {
    let rng = &mut Rng::new(1);
    for seed in 0..5000 {
        let most = [12, 40, 40, 120, if seed % 100 == 4 { 2000 } else { 300 }][seed as usize % 5];
        let (width, pieces) = (300 + rng.below(2400), 6 + rng.below(most));
        let grid = Grid::new(width as u32, 3000 - width as u32, pieces as u32).unwrap();
        let subject = BuiltIn::ALL.get(rng.below(30)).copied();
        for style in Style::ALL {
            println!("{style:?} {grid:?} {seed} {subject:?}");
            Sample::new(style, grid, seed, subject).assert_sound();
        }
    }
}
