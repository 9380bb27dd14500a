use std::collections::BTreeSet;

use parlor_common::BuiltIn;
use parlor_cut::*;
use serde_json::{Value, json};

use crate::sound::Sample;

fn wooden(pieces: u32, seed: u32, subject: Option<BuiltIn>) -> Sample {
    Sample::new(Style::Wooden, Grid::new(4, 3, pieces).unwrap(), seed, subject)
}

#[test]
fn a_large_cut_of_a_photo_is_sound_with_every_figure_in_it() {
    let sample = wooden(1150, 5, None);
    sample.assert_sound();
    let figures = BTreeSet::from_iter(sample.cut.figures().map(|(_, figure)| figure));
    assert_eq!(figures, Figure::ALL.into());
}

#[test]
fn the_narrowest_board_of_24_pieces_has_a_figure() {
    for (width, height) in [(3, 1), (1, 3)] {
        let sample = Sample::new(Style::Wooden, Grid::new(width, height, 24).unwrap(), 6, None);
        sample.assert_sound();
        assert_eq!((sample.cut.count(), sample.cut.figures().count()), (24, 1));
    }
}

#[test]
fn figures_suit_the_picture_and_are_all_different_while_they_last() {
    let cut = wooden(250, 7, Some(BuiltIn::Reef)).cut;
    let figures = BTreeSet::from_iter(cut.figures().map(|(_, figure)| figure));
    assert_eq!(figures.len(), 10);
    assert!(figures.contains(&Figure::Seahorse) && !figures.contains(&Figure::Camel));
}

#[test]
fn pieces_interlock_in_many_shapes_with_few_curves() {
    let Sample { cut, outlines, .. } = wooden(250, 8, None);
    let figures = BTreeSet::from_iter(cut.figures().map(|(piece, _)| piece));
    let others = cut.pieces().filter(|piece| !figures.contains(piece));
    let shapes = Vec::from_iter(others.map(|piece| outlines[piece.index()].shape()));
    assert!(shapes.iter().all(|shape| shape.tabs + shape.blanks >= 2));
    assert!(BTreeSet::from_iter(shapes).len() >= 15);
    let curves = outlines.iter().map(|outline| outline.flatten(Point::ORIGIN, 1).len());
    assert!(curves.sum::<usize>() <= 40 * cut.count());
}

#[test]
fn pieces_are_numbered_roughly_in_reading_order() {
    let cut = wooden(100, 9, None).cut;
    let homes = cut.places().iter().map(|place| place.home);
    assert!(
        homes.is_sorted_by(|a, b| b.y > a.y - cut.side() * 11 / 10 && (b.x >= a.x || b.y > a.y))
    );
}

#[test]
fn damaged_places_are_refused() {
    let sound = serde_json::to_value(wooden(24, 10, None).cut).unwrap();
    assert!(serde_json::from_value::<Cut>(sound.clone()).is_ok());
    let count = sound["places"]["homes"].as_array().unwrap().len();
    let damage = [
        ("/places", Value::Null),
        ("/style", json!("classic")),
        ("/columns", json!(9)),
        ("/places/halfPiece", json!([0, 0])),
        ("/places/homes", json!([])),
        ("/places/homes/3", json!([-1, 0])),
        ("/places/later/0", json!([0, 1])),
        ("/places/later/0", json!([1, 1])),
        ("/places/later/5", json!([65_535])),
        ("/places/later", json!(vec![[0; 0]; count])),
        ("/places/edges/0", json!(count)),
        ("/places/figures/0/0", json!(count)),
        ("/places/figures/0/1", json!("unicorn")),
    ];
    for (path, value) in damage {
        let mut written = sound.clone();
        *written.pointer_mut(path).unwrap() = value;
        assert!(serde_json::from_value::<Cut>(written).is_err(), "{path}");
    }
}

#[test]
fn the_strangest_grids_that_a_save_can_hold_are_still_cut() {
    for (columns, rows, height) in [(2, 2, 666), (2, 2, 1500), (20, 2, 666), (2, 20, 1500)] {
        let grid = json!({ "columns": columns, "rows": rows, "cellHeight": height });
        let grid: Grid = serde_json::from_value(grid).unwrap();
        for style in Style::ALL {
            assert_eq!(Sample::new(style, grid, 11, None).outlines.len(), style.count(grid));
        }
    }
}
