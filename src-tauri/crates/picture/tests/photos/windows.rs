//! A window shows the part of the turned picture that it covers.

use parlor_picture::{Options, Size, Window, through_window};

use crate::manifest::Card;
use crate::{fixture, open};

/// Clockwise from the top left.
const CARD: [[u8; 3]; 4] = [[200, 80, 70], [70, 160, 90], [215, 185, 80], [70, 100, 190]];

#[test]
fn each_corner_shows_its_own_colour_at_every_turn() {
    let stored = open(&fixture("baseline.jpg"), Options::default()).unwrap().jpeg;
    let corners = [(0.05, 0.0), (0.6, 0.05), (0.55, 0.6), (0.0, 0.55)];
    for turns in 0..4 {
        for (corner, (left, top)) in corners.into_iter().enumerate() {
            let window = Window { turns, left, top, right: left + 0.4, bottom: top + 0.4 };
            let picture = through_window(&stored, window, 4096).unwrap();
            let (width, height) = if turns % 2 == 0 { (192, 128) } else { (128, 192) };
            let quadrants = [CARD[(corner + 4 - usize::from(turns)) % 4]; 4];
            let card = Card { width, height, quadrants, tolerance: 5 };
            assert_eq!(card.check(&picture, Options::default()), Ok(()), "{window:?}");
        }
    }
}

#[test]
fn a_window_is_scaled_down_and_is_never_empty_or_off_the_picture() {
    let stored = open(&fixture("baseline.jpg"), Options::default()).unwrap().jpeg;
    let size = |left, right| {
        let window = Window { turns: 0, left, top: 0.0, right, bottom: 1.0 };
        through_window(&stored, window, 160).unwrap().size
    };
    assert_eq!(size(0.25, 0.75), Size::new(120, 160));
    assert_eq!(size(1.0, 1.0), Size::new(1, 160));
    assert_eq!(size(-1.0, 2.0), Size::new(160, 107));
}
