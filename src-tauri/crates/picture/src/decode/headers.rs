//! Corners of WebP, BMP and TIFF headers that their decoders leave out.

use std::ops::Range;

/// How long a WebP says that it is.
pub fn riff_length(head: &[u8]) -> Option<u64> {
    Some(8 + u64::from(u32::from_le_bytes(*head.get(4..)?.first_chunk()?)))
}

/// Where in the file a version 5 BMP keeps its colour profile.
pub fn bmp_profile(head: &[u8]) -> Option<Range<u64>> {
    const FILE_HEADER: usize = 14;
    let field = |at: usize| Some(u32::from_le_bytes(*head.get(FILE_HEADER + at..)?.first_chunk()?));
    let embedded = field(0)? >= 124 && field(56)? == u32::from_be_bytes(*b"MBED");
    let start = FILE_HEADER as u64 + u64::from(field(112)?);
    embedded.then_some(start..start + u64::from(field(116)?))
}

/// Relabels the palette page at `page` as grey, so that the decoder hands over its indices.
pub fn relabel_tiff_palette(file: &mut [u8], page: usize) -> Option<()> {
    // The entry "PhotometricInterpretation, one short, 3", and where its 3 is.
    let (entry, value): (&[u8], usize) = match file.first_chunk::<4>()? {
        b"II*\0" => (b"\x06\x01\x03\0\x01\0\0\0\x03\0", 8),
        b"MM\0*" => (b"\x01\x06\0\x03\0\0\0\x01\0\x03", 9),
        _ => return None,
    };
    let mut entries = file.get_mut(page.checked_add(2)?..)?.chunks_exact_mut(12);
    entries.find(|found| found.starts_with(entry))?[value] = 1;
    Some(())
}
