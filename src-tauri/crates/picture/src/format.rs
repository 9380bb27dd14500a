//! Tells a file's format from its first bytes.

use image::ImageFormat;
use infer::MatcherType;

use crate::PhotoError;

pub const RAW: &str = "Camera RAW";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Tiff,
    #[cfg(feature = "heic")]
    Heic,
    Other(ImageFormat),
}

pub fn sniff(head: &[u8]) -> Result<Format, PhotoError> {
    let has = |at: usize, magic: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(magic));
    let raw_magic: [&[u8]; 4] = [b"FUJIFILMCCD-RAW", b"IIRO", b"IIRS", b"IIU\0"];
    match head {
        [] => Err(PhotoError::Empty),
        [0xFF, 0xD8, 0xFF, ..] => Ok(Format::Jpeg),
        [0x89, b'P', b'N', b'G', ..] => Ok(Format::Other(ImageFormat::Png)),
        _ if has(0, b"GIF87a") || has(0, b"GIF89a") => Ok(Format::Other(ImageFormat::Gif)),
        _ if has(0, b"RIFF") && has(8, b"WEBP") => Ok(Format::Other(ImageFormat::WebP)),
        // Text can start with these two letters, but has no zeros where a header's length has.
        _ if has(0, b"BM") && has(15, &[0; 3]) => Ok(Format::Other(ImageFormat::Bmp)),
        _ if has(0, b"II*\0") && has(8, b"CR\x02") => Err(PhotoError::Unsupported { format: RAW }),
        _ if raw_magic.iter().any(|magic| has(0, magic)) => {
            Err(PhotoError::Unsupported { format: RAW })
        }
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Ok(Format::Tiff),
        [a, b, c, d, b'f', b't', b'y', b'p', rest @ ..] => {
            let length = (u32::from_be_bytes([*a, *b, *c, *d]) as usize).saturating_sub(8);
            by_brands(rest.get(..length).unwrap_or(rest).as_chunks().0)
        }
        // Matroska and WebM, of which `infer` knows only some.
        [0x1A, 0x45, 0xDF, 0xA3, ..] => Err(PhotoError::Video),
        _ => Err(stranger(head)),
    }
}

/// HEIC, AVIF, Canon's RAW and most videos share one container, which lists what it holds.
fn by_brands(brands: &[[u8; 4]]) -> Result<Format, PhotoError> {
    let any = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
    if any(&[b"avif", b"avis"]) {
        Err(PhotoError::Unsupported { format: "AVIF" })
    } else if any(&[b"crx "]) {
        Err(PhotoError::Unsupported { format: RAW })
    } else if any(&[b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"]) {
        #[cfg(feature = "heic")]
        return Ok(Format::Heic);
        #[cfg(not(feature = "heic"))]
        return Err(PhotoError::Unsupported { format: "HEIC" });
    } else if any(&[b"M4A ", b"M4B "]) {
        Err(PhotoError::NotAPicture)
    } else {
        Err(PhotoError::Video)
    }
}

/// Names what a file is, when it is none of the formats that open.
fn stranger(head: &[u8]) -> PhotoError {
    let text = String::from_utf8_lossy(head).to_lowercase();
    if text.contains("<svg") && !text.contains("<html") {
        return PhotoError::Unsupported { format: "SVG" };
    }
    let Some(kind) = infer::get(head) else { return PhotoError::NotAPicture };
    match (kind.matcher_type(), kind.extension()) {
        (MatcherType::Video, _) => PhotoError::Video,
        (_, "pdf") => PhotoError::Pdf,
        (_, "jxl") => PhotoError::Unsupported { format: "JPEG XL" },
        (_, "jp2") => PhotoError::Unsupported { format: "JPEG 2000" },
        (_, "jxr") => PhotoError::Unsupported { format: "JPEG XR" },
        (_, "psd") => PhotoError::Unsupported { format: "Photoshop" },
        (_, "ico") => PhotoError::Unsupported { format: "ICO" },
        _ => PhotoError::NotAPicture,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_opened_is_named() {
        let cases: [(&[u8], PhotoError); 9] = [
            (b"BMW service history, 2019", PhotoError::NotAPicture),
            (b"<!doctype html><html><svg></svg>Not found", PhotoError::NotAPicture),
            (b"<?xml version='1.0'?>\n<svg xmlns=''>", PhotoError::Unsupported { format: "SVG" }),
            (b"8BPS\0\x01\0\0\0\0\0\0", PhotoError::Unsupported { format: "Photoshop" }),
            (b"\xFF\x0A\xFA\x7F\x01\x90", PhotoError::Unsupported { format: "JPEG XL" }),
            (b"II*\0\x10\0\0\0CR\x02\0", PhotoError::Unsupported { format: RAW }),
            (b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", PhotoError::Unsupported { format: "AVIF" }),
            (b"\0\0\0\x14ftypqt  \0\0\0\0qt  heic", PhotoError::Video),
            (b"\x1A\x45\xDF\xA3\x9F\x42\x86\x81\x01", PhotoError::Video),
        ];
        for (head, refusal) in cases {
            assert_eq!(sniff(head), Err(refusal), "{}", head.escape_ascii());
        }
    }

    proptest::proptest! {
        #[test]
        fn a_container_with_any_length_and_brands_is_never_taken_for_another_format(
            length in 0u32..80,
            brands: Vec<u8>,
        ) {
            let head = [&length.to_be_bytes()[..], b"ftyp", &brands].concat();
            let taken = matches!(sniff(&head), Ok(Format::Jpeg | Format::Tiff | Format::Other(_)));
            proptest::prop_assert!(!taken);
        }
    }
}
