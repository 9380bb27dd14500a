//! Cut and corrupted files give a picture or a message, and never half a picture.

use std::cell::Cell;
use std::panic;
use std::sync::{LazyLock, Once};

use parlor_picture::{Imported, Options, PhotoError};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::manifest::{Card, Outcome, entries};
use crate::{fixture, open};

struct Sample {
    name: String,
    bytes: Vec<u8>,
    card: Card,
    turned_at_end: bool,
}

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let small = entries().into_iter().filter_map(|entry| match entry.outcome {
        Outcome::Opens(card) if card.width * card.height < 1_000_000 => Some(Sample {
            bytes: fixture(&entry.file),
            name: entry.file,
            card,
            turned_at_end: entry.turned_at_end,
        }),
        _ => None,
    });
    small.collect()
});

/// Little memory, so that a corrupted size is refused and does not slow the test.
fn options() -> Options {
    Options { max_side: 200, memory: 16 << 20, ..Options::default() }
}

/// `import` calls a panic a damaged file, so only the hook can tell that there was one.
fn open_without_panic(file: &[u8]) -> Result<Imported, PhotoError> {
    thread_local!(static HAS_PANICKED: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // This one trips over its own clearing up, once it has found that a frame is damaged.
            let is_known =
                |file: &str| file.contains("rusty_av1d-1.2") && file.ends_with("decode.rs");
            if !panic.location().is_some_and(|place| is_known(place.file())) {
                HAS_PANICKED.set(true);
                report(panic);
            }
        }));
    });
    HAS_PANICKED.set(false);
    let result = open(file, options());
    assert!(!HAS_PANICKED.get(), "a decoder panicked");
    result
}

#[test]
fn a_jpeg_of_any_kind_can_lack_its_last_few_bytes() {
    let kinds = ["baseline.jpg", "grey.jpg", "cmyk_profile.jpg", "variants/restart.jpg"];
    for name in kinds {
        let Sample { bytes, card, .. } = SAMPLES.iter().find(|it| it.name == name).unwrap();
        let picture = open(&bytes[..bytes.len() - 16], Options::default()).unwrap();
        assert_eq!(card.check(&picture, Options::default()), Ok(()), "{name}");
        let pixels = libjpeg_turbo_rs::decompress(&picture.jpeg).unwrap().data;
        let last = pixels.last_chunk::<3>().unwrap();
        assert!(last.iter().zip(card.quadrants[3]).all(|(a, b)| a.abs_diff(b) < 9), "{name}");
        let cut = open(&bytes[..bytes.len() - 400], options());
        assert_eq!(cut, Err(PhotoError::CutShort), "{name}");
    }
}

#[test]
fn xmp_that_nests_without_end_is_ignored() {
    let xmp = [&b"http://ns.adobe.com/xap/1.0/\0"[..], &b"<a>".repeat(21_000)].concat();
    let (file, length) = (fixture("baseline.jpg"), (xmp.len() as u16 + 2).to_be_bytes());
    let nested = [&file[..2], &[0xFF, 0xE1], &length, &xmp, &file[2..]].concat();
    assert!(open(&nested, options()) == open(&file, options()));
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
        let Sample { name, bytes, card, turned_at_end } = which.get(&SAMPLES);
        let length = 32 + cut.index(bytes.len() - 32);
        let verdict = match open_without_panic(&bytes[..length]) {
            Ok(_) if *turned_at_end => Ok(()),
            Ok(picture) => card.check(&picture, options()),
            Err(PhotoError::CutShort) => Ok(()),
            Err(other) => Err(format!("{other:?}")),
        };
        prop_assert_eq!(verdict, Ok(()), "{} cut to {} of {} bytes", name, length, bytes.len());
    }

    #[test]
    fn a_corrupted_file_gives_a_picture_or_a_refusal_and_no_panic(
        which: Index,
        changes in prop::collection::vec(any::<(Index, u8, bool)>(), 1..8),
    ) {
        let mut bytes = which.get(&SAMPLES).bytes.clone();
        for (place, value, in_header) in changes {
            let at = place.index(if in_header { bytes.len().min(700) } else { bytes.len() });
            bytes[at] = value;
        }
        if let Ok(picture) = open_without_panic(&bytes) {
            let image = libjpeg_turbo_rs::decompress(&picture.jpeg).unwrap();
            prop_assert!(image.width.max(image.height) <= 200);
        }
    }
}
