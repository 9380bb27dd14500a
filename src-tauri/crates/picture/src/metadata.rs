//! What EXIF and XMP say about how a picture is shown. What cannot be read is ignored.

use exif::{Exif, In, Tag, Value};
use image::metadata::Orientation;

/// EXIF comes first, as in viewers: an editor often leaves stale XMP behind.
pub fn orientation(exif: Option<&[u8]>, xmp: Option<&[u8]>) -> Orientation {
    let code = |exif| read(exif)?.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0);
    orientation_from(exif.and_then(code), xmp)
}

/// The same, where EXIF's number has been read already.
pub fn orientation_from(code: Option<u32>, xmp: Option<&[u8]>) -> Orientation {
    let named = |code: u32| Orientation::from_exif(code.try_into().ok()?);
    code.and_then(named).or_else(|| named(in_xmp(xmp?)?)).unwrap_or(Orientation::NoTransforms)
}

/// A camera that is set to Adobe RGB embeds no profile, only this entry.
pub fn says_adobe_rgb(exif: &[u8]) -> bool {
    let exif = read(exif);
    let index =
        exif.as_ref().and_then(|exif| exif.get_field(Tag::InteroperabilityIndex, In::PRIMARY));
    index.is_some_and(|index| matches!(&index.value, Value::Ascii(words) if words == &[b"R03"]))
}

fn read(exif: &[u8]) -> Option<Exif> {
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let whole = exif::Reader::new().continue_on_error(true).read_raw(tiff.to_vec());
    whole.or_else(|error| error.distill_partial_result(drop)).ok()
}

fn in_xmp(xmp: &[u8]) -> Option<u32> {
    const ORIENTATION: (&str, &str) = ("http://ns.adobe.com/tiff/1.0/", "Orientation");
    // The parser recurses, and running out of stack is the one failure that cannot be caught.
    const MAX_NODES: u32 = 2000;
    let text = String::from_utf8_lossy(xmp);
    let options = roxmltree::ParsingOptions { nodes_limit: MAX_NODES, ..Default::default() };
    let document =
        roxmltree::Document::parse_with_options(text.trim_end_matches('\0'), options).ok()?;
    let value = document.descendants().find_map(|node| match node.has_tag_name(ORIENTATION) {
        true => node.text(),
        false => node.attribute(ORIENTATION),
    });
    value?.trim().parse().ok()
}
