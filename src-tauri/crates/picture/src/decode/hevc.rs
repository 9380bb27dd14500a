//! Finds the colour description in an HEVC sequence parameter set (ITU-T H.265, 7.3.2.2 and E.2.1).
//!
//! iPhones say how their colours are coded only here, where `heic-rs` does not look. Fields have no
//! fixed places, so everything before the description has to be stepped over.

/// Code points of ITU-T H.273.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal {
    pub primaries: u8,
    pub transfer: u8,
    pub matrix: u8,
    pub full_range: bool,
}

impl Signal {
    /// What a stream means when it says nothing.
    pub const UNSPECIFIED: Self = Self { primaries: 2, transfer: 2, matrix: 2, full_range: false };
}

/// `None` for another kind of unit, a damaged one, or one without a description.
pub fn signal(unit: &[u8]) -> Option<Signal> {
    const SEQUENCE_PARAMETER_SET: u32 = 33;
    let mut bits = Bits::new(unit);
    if bits.take(16)? >> 9 != SEQUENCE_PARAMETER_SET {
        return None;
    }
    skip_to_usability(&mut bits)?;
    if !bits.flag()? {
        return None;
    }
    if bits.flag()? && bits.take(8)? == 255 {
        bits.skip(32)?; // an aspect ratio in full
    }
    bits.skip_if_flagged(1)?; // overscan
    if !bits.flag()? {
        return None;
    }
    bits.skip(3)?; // the video format
    let full_range = bits.flag()?;
    if !bits.flag()? {
        return Some(Signal { full_range, ..Signal::UNSPECIFIED });
    }
    let [_, primaries, transfer, matrix] = bits.take(24)?.to_be_bytes();
    Some(Signal { primaries, transfer, matrix, full_range })
}

fn skip_to_usability(bits: &mut Bits) -> Option<()> {
    bits.skip(4)?; // the video parameter set
    let sub_layers = bits.take(3)?;
    bits.skip(1 + 96)?; // nesting; profile, tier and level
    if sub_layers > 0 {
        let present = bits.take(16)? >> (16 - 2 * sub_layers);
        bits.skip(88 * (present & 0xAAAA).count_ones() + 8 * (present & 0x5555).count_ones())?;
    }
    bits.skip_numbers(1)?; // this set's id
    if bits.number()? == 3 {
        bits.skip(1)?; // separate colour planes
    }
    bits.skip_numbers(2)?; // the size
    if bits.flag()? {
        bits.skip_numbers(4)?; // the conformance window
    }
    bits.skip_numbers(2)?; // bit depths
    let order_bits = bits.number()?.checked_add(4)?;
    let buffered_layers = if bits.flag()? { sub_layers + 1 } else { 1 };
    bits.skip_numbers(3 * buffered_layers + 6)?; // buffering; block sizes and depths
    if bits.flag()? && bits.flag()? {
        skip_scaling_lists(bits)?;
    }
    bits.skip(2)?; // asymmetric partitions; sample adaptive offset
    if bits.flag()? {
        bits.skip(8)?; // uncompressed blocks: their depths, sizes and filtering
        bits.skip_numbers(2)?;
        bits.skip(1)?;
    }
    skip_short_term_references(bits)?;
    if bits.flag()? {
        let long_term_references = bits.number()?;
        bits.skip(long_term_references.checked_mul(order_bits.checked_add(1)?)?)?;
    }
    bits.skip(2) // motion vector prediction; intra smoothing
}

fn skip_scaling_lists(bits: &mut Bits) -> Option<()> {
    for (lists, coefficients) in [(6, 16), (6, 64), (6, 65), (2, 65)] {
        for _ in 0..lists {
            let written_out = bits.flag()?;
            bits.skip_numbers(if written_out { coefficients } else { 1 })?;
        }
    }
    Some(())
}

fn skip_short_term_references(bits: &mut Bits) -> Option<()> {
    let mut pictures = 0;
    for set in 0..bits.number()? {
        if set > 0 && bits.flag()? {
            // Predicted from the set before, with a choice for each of its pictures and itself.
            bits.skip(1)?;
            bits.skip_numbers(1)?;
            for _ in 0..=std::mem::take(&mut pictures) {
                pictures += u32::from(bits.flag()? || bits.flag()?);
            }
        } else {
            pictures = bits.number()?.checked_add(bits.number()?)?;
            for _ in 0..pictures {
                bits.skip_numbers(1)?;
                bits.skip(1)?;
            }
        }
    }
    Some(())
}

/// Every loop above reads at least a bit each time round, so it ends when the bits do.
struct Bits {
    bytes: Vec<u8>,
    at: usize,
}

impl Bits {
    /// Drops the 3 that an encoder puts after two zeros.
    fn new(unit: &[u8]) -> Self {
        let escape = |at: usize| unit[..=at].ends_with(&[0, 0, 3]);
        Self {
            bytes: (0..unit.len()).filter(|&at| !escape(at)).map(|at| unit[at]).collect(),
            at: 0,
        }
    }

    fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1;
        self.at += 1;
        Some(bit == 1)
    }

    fn take(&mut self, count: u32) -> Option<u32> {
        (0..count).try_fold(0, |value, _| Some(value << 1 | u32::from(self.flag()?)))
    }

    /// An exponential-Golomb code.
    fn number(&mut self) -> Option<u32> {
        let mut zeros = 0;
        while !self.flag()? {
            zeros += 1;
        }
        (1u32.checked_shl(zeros)? - 1).checked_add(self.take(zeros)?)
    }

    fn skip(&mut self, count: u32) -> Option<()> {
        (0..count).try_for_each(|_| self.flag().map(drop))
    }

    fn skip_if_flagged(&mut self, count: u32) -> Option<()> {
        if self.flag()? { self.skip(count) } else { Some(()) }
    }

    fn skip_numbers(&mut self, count: u32) -> Option<()> {
        (0..count).try_for_each(|_| self.number().map(drop))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each was written by x265, with these values as its options.
    #[test]
    fn the_description_is_found_behind_every_optional_part() {
        let cases = [
            ("lossless", 2, 2, 6, true),
            ("scaling_lists", 12, 13, 6, true),
            ("sub_layers", 9, 16, 9, false),
            ("range_only", 2, 2, 2, true),
        ];
        for (name, primaries, transfer, matrix, full_range) in cases {
            let unit = std::fs::read(format!("../../../tests/fixtures/photos/hevc/{name}.sps"));
            let wanted = Signal { primaries, transfer, matrix, full_range };
            assert_eq!(signal(&unit.unwrap()), Some(wanted), "{name}");
        }
    }

    #[test]
    fn reference_sets_are_stepped_over() {
        // Two sets: one of a picture each side, and one predicted from it that drops a picture.
        let sets = "011  010 010 1 1 1 0  1 0 1 1 00 01".replace(' ', "");
        let padded = u32::from_str_radix(&format!("{sets:1<32}"), 2).unwrap();
        let mut bits = Bits::new(&padded.to_be_bytes());
        assert_eq!(skip_short_term_references(&mut bits), Some(()));
        assert_eq!(bits.at, sets.len());
    }
}
