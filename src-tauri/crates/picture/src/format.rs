//! Tells a file's format from its first bytes.

use image::ImageFormat;
use infer::{Infer, MatcherType};

use crate::PhotoError;

pub const RAW: &str = "Camera RAW";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    Tiff,
    /// HEIC or AVIF.
    Heif,
    Other(ImageFormat),
}

pub fn sniff(head: &[u8]) -> Result<Format, PhotoError> {
    if head.is_empty() {
        return Err(PhotoError::Empty);
    }
    let kind = known_kinds().get(head).ok_or(PhotoError::NotAPicture)?;
    let format = match kind.extension() {
        "jpg" => return Ok(Format::Jpeg),
        "png" => return Ok(Format::Png),
        "tif" => return Ok(Format::Tiff),
        "heif" | "avif" => return Ok(Format::Heif),
        "gif" => return Ok(Format::Other(ImageFormat::Gif)),
        "webp" => return Ok(Format::Other(ImageFormat::WebP)),
        // Text can start with a BMP's two letters, but has no zeros.
        "bmp" if head.contains(&0) => return Ok(Format::Other(ImageFormat::Bmp)),
        "cr2" | "raw" => RAW,
        "cgbi" => "Apple CgBI PNG",
        "jxl" => "JPEG XL",
        "jp2" => "JPEG 2000",
        "jxr" => "JPEG XR",
        "psd" => "Photoshop",
        "ico" => "ICO",
        "svg" => "SVG",
        "ora" => "OpenRaster",
        "djvu" => "DjVu",
        "pdf" => return Err(PhotoError::Pdf),
        "3gp" => return Err(PhotoError::Video),
        _ if kind.matcher_type() == MatcherType::Video => return Err(PhotoError::Video),
        _ => return Err(PhotoError::NotAPicture),
    };
    Err(PhotoError::Unsupported { format })
}

/// `infer`, taught the kinds that it lacks. These are tried first, in this order.
fn known_kinds() -> Infer {
    let mut kinds = Infer::new();
    kinds.add("image/x-raw", "raw", |head| {
        let starts: [&[u8]; 4] = [b"FUJIFILMCCD-RAW", b"IIRO", b"IIRS", b"IIU\0"];
        starts.iter().any(|start| head.starts_with(start))
            || head.get(4..12) == Some(b"ftypcrx ")
            || infer::image::is_cr2(head)
    });
    // It misses BigTIFF, and any TIFF whose first pixel could be the start of Canon's mark.
    kinds.add("image/tiff", "tif", |head| {
        matches!(head, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
    });
    // It knows only the brand that phones write, and not the cameras'.
    kinds.add("image/heif", "heif", |head| heic_rs::ftyp::parse(head).is_ok());
    kinds.add("image/png", "cgbi", |head| head.get(12..16) == Some(b"CgBI"));
    kinds.add("video/3gpp", "3gp", |head| head.get(4..10) == Some(b"ftyp3g"));
    kinds.add("image/svg+xml", "svg", |head| {
        let text = String::from_utf8_lossy(head).to_lowercase();
        let markup = text.trim_start_matches('\u{FEFF}').trim_start().starts_with('<');
        markup && text.contains("<svg") && !text.contains("<html")
    });
    kinds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_opened_is_named() {
        let named = |format| PhotoError::Unsupported { format };
        let cases: [(&[u8], PhotoError); 11] = [
            (b"BMW service history, 2019", PhotoError::NotAPicture),
            (b"<!doctype html><html><svg></svg>Not found", PhotoError::NotAPicture),
            (b"\0\0\0\x14ftypM4A \0\0\0\0M4A ", PhotoError::NotAPicture),
            (b"<?xml version='1.0'?>\n<svg xmlns=''>", named("SVG")),
            (b"8BPS\0\x01\0\0\0\0\0\0", named("Photoshop")),
            (b"\xFF\x0A\xFA\x7F\x01\x90", named("JPEG XL")),
            (b"II*\0\x10\0\0\0CR\x02\0", named(RAW)),
            (b"\0\0\0\x18ftypcrx \0\0\0\x01crx isom", named(RAW)),
            (b"FUJIFILMCCD-RAW 0201", named(RAW)),
            (b"\0\0\0\x14ftypqt  \0\0\0\0qt  heic", PhotoError::Video),
            (b"\0\0\0\x14ftyp3gp4\0\0\0\0isom", PhotoError::Video),
        ];
        for (head, refusal) in cases {
            assert_eq!(sniff(head), Err(refusal), "{}", head.escape_ascii());
        }
    }

    proptest::proptest! {
        #[test]
        fn a_container_is_a_picture_only_if_its_own_list_has_a_pictures_brand(
            brand in proptest::sample::select(&[b"heic", b"heix", b"mif1", b"avif", b"avis"][..]),
            listed in 0usize..6,
            place in 0usize..8,
        ) {
            let mut brands = [*b"isom"; 8];
            brands[place] = *brand;
            let length = (16 + 4 * listed as u32).to_be_bytes();
            let head = [&length[..], b"ftypisom\0\0\0\0", brands.as_flattened()].concat();
            let wanted = if place < listed { Ok(Format::Heif) } else { Err(PhotoError::Video) };
            proptest::prop_assert_eq!(sniff(&head), wanted);
        }
    }
}
