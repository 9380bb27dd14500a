//! Every fixture gives the result that its manifest states.

use parlor_picture::{Imported, MAX_STORED_SIDE, Options, PhotoError, Size};
use serde::Deserialize;

use crate::{fixture, open};

#[derive(Deserialize)]
struct Manifest {
    files: Vec<Entry>,
}

#[derive(Deserialize)]
pub struct Entry {
    pub file: String,
    /// Whether what turns it upright is the last thing in the file, and so is lost to any cut.
    #[serde(default)]
    pub turned_at_end: bool,
    #[serde(flatten)]
    pub outcome: Outcome,
}

#[derive(Deserialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub enum Outcome {
    Opens(Card),
    Refused { cause: String },
}

/// The test card: four plain quadrants.
#[derive(Deserialize)]
pub struct Card {
    pub width: u32,
    pub height: u32,
    pub quadrants: [[u8; 3]; 4],
    pub tolerance: u8,
}

pub fn entries() -> Vec<Entry> {
    let read = |name| serde_json::from_slice::<Manifest>(&fixture(name)).unwrap().files;
    let mut entries: Vec<_> =
        ["manifest.json", "variants.json"].into_iter().flat_map(read).collect();
    for entry in &mut entries {
        let missing = match entry.file.rsplit('.').next() {
            Some("heic" | "hif") if !cfg!(feature = "heic") => "heic",
            Some("avif") if cfg!(target_arch = "arm") => "avif",
            _ => continue,
        };
        entry.outcome = Outcome::Refused { cause: missing.to_owned() };
    }
    entries
}

fn cause(refusal: &PhotoError) -> String {
    match refusal {
        PhotoError::Empty => "empty".into(),
        PhotoError::NotAPicture => "not-a-picture".into(),
        PhotoError::Pdf => "pdf".into(),
        PhotoError::Video => "video".into(),
        PhotoError::CutShort => "incomplete".into(),
        PhotoError::TooSmall(_) => "too-small".into(),
        PhotoError::TooManyPixels(_) => "too-large".into(),
        PhotoError::Unsupported { format: name } => name.to_lowercase(),
        PhotoError::UnusualKind => "unusual".into(),
        other => format!("{other:?}"),
    }
}

impl Card {
    fn stored_size(&self, options: Options) -> Size {
        let longest = self.width.min(self.height) * if options.square { 1 } else { 3 };
        let (width, height) = (self.width.min(longest), self.height.min(longest));
        let scale = (f64::from(options.max_side) / f64::from(width.max(height))).min(1.0);
        let scaled = |side| (f64::from(side) * scale).round() as u32;
        Size::new(scaled(width), scaled(height))
    }

    /// Samples near the corners, and near the centre to catch an off-centre crop.
    pub fn check(&self, picture: &Imported, options: Options) -> Result<(), String> {
        let image = libjpeg_turbo_rs::decompress(&picture.jpeg).unwrap();
        let size = Size::new(image.width as u32, image.height as u32);
        if size != self.stored_size(options) || size != picture.size {
            return Err(format!("is {size}, not {}", self.stored_size(options)));
        }
        if image.exif_data().or(image.icc_profile()).or(image.xmp_data()).is_some() {
            return Err("carries metadata".into());
        }
        for (near, far) in [(15, 85), (40, 60)] {
            let places = [(near, near), (far, near), (near, far), (far, far)];
            for ((x, y), wanted) in places.into_iter().zip(self.quadrants) {
                let found = colour_about(&image, image.width * x / 100, image.height * y / 100);
                if found.iter().zip(wanted).any(|(a, b)| a.abs_diff(b) > self.tolerance) {
                    return Err(format!("has {found:?} at {x}%, {y}%, not {wanted:?}"));
                }
            }
        }
        Ok(())
    }
}

/// The mean of a small square, since some cards are grainy.
fn colour_about(image: &libjpeg_turbo_rs::Image, x: usize, y: usize) -> [u8; 3] {
    let places = (y - 5..y + 5).flat_map(|y| (x - 5..x + 5).map(move |x| y * image.width + x));
    [0, 1, 2].map(|channel| {
        let sum: u32 = places.clone().map(|at| u32::from(image.data[at * 3 + channel])).sum();
        ((sum + 50) / 100) as u8
    })
}

fn check_all(options: Options) {
    let wrong = entries().into_iter().filter_map(|Entry { file, outcome, .. }| {
        let verdict = match (open(&fixture(&file), options), outcome) {
            (Ok(picture), Outcome::Opens(card)) => card.check(&picture, options),
            (Err(refusal), Outcome::Refused { cause: wanted }) if cause(&refusal) == wanted => {
                Ok(())
            }
            (Err(refusal), _) => Err(format!("is refused: {refusal:?}")),
            (Ok(_), Outcome::Refused { cause }) => Err(format!("opens, but is {cause}")),
        };
        verdict.err().map(|why| format!("{file} {why}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_fixture_is_stored_or_refused_as_stated() {
    assert_eq!(Options::default().max_side, MAX_STORED_SIDE);
    check_all(Options::default());
}

#[test]
fn every_fixture_gives_its_centred_square() {
    check_all(Options { square: true, max_side: 200, ..Options::default() });
}
