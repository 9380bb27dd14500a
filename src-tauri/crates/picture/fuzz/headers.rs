//! Fuzzes the header parsers that are our own. They stand alone, so no decoder has to be built.

#![no_main]

#[path = "../src/decode/headers.rs"]
mod headers;
#[path = "../src/decode/hevc.rs"]
mod hevc;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    hevc::signal(bytes);
    headers::riff_length(bytes);
    assert!(headers::bmp_profile(bytes).is_none_or(|place| place.start <= place.end));
    let mut tiff = bytes.to_vec();
    headers::relabel_tiff_palette(&mut tiff, bytes.last().map_or(0, |&page| page.into()));
    assert!(tiff.iter().zip(bytes).filter(|(now, before)| now != before).count() <= 1);
});
