//! Cut and corrupted files give a picture or a message, and never half a picture.

use std::sync::LazyLock;

use parlor_picture::{Options, PhotoError};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::manifest::{Card, Outcome, entries};
use crate::{fixture, open};

struct Sample {
    name: String,
    bytes: Vec<u8>,
    card: Card,
}

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let small = entries().into_iter().filter_map(|entry| match entry.outcome {
        Outcome::Opens(card) if card.width * card.height < 1_000_000 => {
            Some(Sample { bytes: fixture(&entry.file), name: entry.file, card })
        }
        _ => None,
    });
    small.collect()
});

/// Little memory, so that a corrupted size is refused and does not slow the test.
fn options() -> Options {
    Options { max_side: 200, memory: 16 << 20, ..Options::default() }
}

#[test]
fn a_download_that_stopped_and_was_padded_with_zeros_is_cut_short() {
    for name in ["baseline.jpg", "progressive.jpg"] {
        let mut bytes = fixture(name);
        let length = bytes.len();
        bytes[length * 2 / 3..].fill(0);
        assert_eq!(open(&bytes, options()), Err(PhotoError::CutShort), "{name}");
    }
}

#[test]
fn a_progressive_jpeg_without_its_end_marker_opens() {
    let whole = fixture("progressive.jpg");
    assert!(open(&whole[..whole.len() - 2], options()) == open(&whole, options()));
}

#[test]
fn a_progressive_jpeg_that_stops_between_scans_is_cut_short() {
    let whole = fixture("progressive.jpg");
    let last_table = whole.windows(2).rposition(|marker| marker == [0xFF, 0xC4]).unwrap();
    assert_eq!(open(&whole[..last_table], options()).err(), Some(PhotoError::CutShort));
}

proptest! {
    #[test]
    fn a_cut_file_is_called_cut_short_unless_its_picture_is_whole(which: Index, cut: Index) {
        let Sample { name, bytes, card } = which.get(&SAMPLES);
        let length = 32 + cut.index(bytes.len() - 32);
        let verdict = match open(&bytes[..length], options()) {
            Ok(picture) => card.check(&picture, options()),
            Err(PhotoError::CutShort) => Ok(()),
            Err(other) => Err(other.to_string()),
        };
        prop_assert_eq!(verdict, Ok(()), "{} cut to {} of {} bytes", name, length, bytes.len());
    }

    #[test]
    fn a_corrupted_file_gives_a_picture_or_a_sentence(
        which: Index,
        changes in prop::collection::vec(any::<(Index, u8, bool)>(), 1..8),
    ) {
        let mut bytes = which.get(&SAMPLES).bytes.clone();
        for (place, value, in_header) in changes {
            let at = place.index(if in_header { bytes.len().min(700) } else { bytes.len() });
            bytes[at] = value;
        }
        match open(&bytes, options()) {
            Ok(picture) => {
                let image = libjpeg_turbo_rs::decompress(&picture.jpeg).unwrap();
                prop_assert!(image.width.max(image.height) <= 200);
            }
            Err(refusal) => prop_assert!(refusal.to_string().contains(", so "), "{}", refusal),
        }
    }
}
