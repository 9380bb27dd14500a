//! Limits, cancelling, and readers and decoders that fail.

use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use libjpeg_turbo_rs::{PixelFormat, Subsampling, compress};
use parlor_picture::{MAX_STORED_BYTES, Options, PhotoError, Size, import};

use crate::{fixture, open};

/// A file of any length: `start`, then whatever `rest` does.
struct Padded<F> {
    start: Cursor<Vec<u8>>,
    length: u64,
    rest: F,
}

impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for Padded<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.start.read(buffer)? {
            0 => (self.rest)(buffer),
            count => Ok(count),
        }
    }
}

impl<F> Seek for Padded<F> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        if to == SeekFrom::End(0) { Ok(self.length) } else { self.start.seek(to) }
    }
}

fn refusal(
    start: Vec<u8>,
    length: u64,
    rest: impl FnMut(&mut [u8]) -> io::Result<usize>,
) -> PhotoError {
    let file = Padded { start: Cursor::new(start), length, rest };
    import(file, Options::default(), &|_| true).unwrap_err()
}

#[test]
fn a_file_past_a_limit_is_refused_from_its_first_megabyte() {
    let mut huge = fixture("baseline.jpg");
    let frame = huge.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x40, 0, 0x40, 0]);
    let cases = [
        (fixture("baseline.jpg"), 100_000_001, PhotoError::TooManyBytes { megabytes: 101 }),
        (fixture("video.mp4"), 900_000_000, PhotoError::Video),
        (huge, 99_000_000, PhotoError::TooManyPixels(Size::new(16384, 16384))),
    ];
    for (start, length, wanted) in cases {
        let mut read = 0;
        let counted = |buffer: &mut [u8]| {
            read += buffer.len();
            Ok(buffer.len())
        };
        assert_eq!(refusal(start, length, counted), wanted);
        assert!(read <= 1 << 20);
    }
}

#[test]
fn a_panic_or_a_failed_read_is_a_refusal() {
    assert_eq!(
        refusal(fixture("half.png"), 9000, |_| panic!("as a decoder might")),
        PhotoError::Damaged
    );
    let denied = io::ErrorKind::PermissionDenied;
    assert_eq!(refusal(fixture("half.png"), 9000, |_| Err(denied.into())), PhotoError::Unreadable);
}

#[test]
fn a_device_with_little_memory_opens_what_it_can_hold_and_refuses_the_rest() {
    let phone = Options { memory: 150 << 20, ..Options::default() };
    let mut photo = fixture("phone_108mp.jpg");
    assert_eq!(open(&photo, phone).unwrap().size, Size::new(4096, 3072));

    let frame = photo.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    photo[frame + 1] = 0xC2; // progressive
    assert_eq!(open(&photo, phone), Err(PhotoError::TooLittleMemory(Size::new(12000, 9000))));
}

#[test]
fn even_noise_is_stored_in_ten_megabytes() {
    let mut state = 1u32;
    let mut random = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 24) as u8
    };
    let noise: Vec<u8> = (0..4096 * 4096).map(|_| random()).collect();
    let file = compress(&noise, 4096, 4096, PixelFormat::Grayscale, 90, Subsampling::S444).unwrap();
    assert!(file.len() > MAX_STORED_BYTES);
    let stored = open(&file, Options::default()).unwrap();
    assert!(stored.jpeg.len() <= MAX_STORED_BYTES);
    assert_eq!(stored.size, Size::new(4096, 4096));
}

#[test]
fn progress_only_rises_and_every_step_can_be_cancelled() {
    let heic = cfg!(feature = "heic").then_some("plain.heic");
    for name in ["baseline.jpg", "palette.bmp", "rgb8.png", "exif_6.tif"].into_iter().chain(heic) {
        let file = fixture(name);
        let steps = RefCell::new(Vec::new());
        let note = |progress| {
            steps.borrow_mut().push(progress);
            true
        };
        import(Cursor::new(&file), Options::default(), &note).unwrap();
        let steps = steps.into_inner();
        assert!(steps.is_sorted() && steps.last() == Some(&1.0), "{name}: {steps:?}");

        for allowed in 0..steps.len() {
            let asked = Cell::new(0);
            let watcher = |_| asked.replace(asked.get() + 1) < allowed;
            let result = import(Cursor::new(&file), Options::default(), &watcher);
            assert_eq!(result, Err(PhotoError::Cancelled), "{name} at step {allowed}");
        }
    }
}
