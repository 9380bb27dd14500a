//! Mends what viewers forgive at the end of a JPEG.

use libjpeg_turbo_rs::decode::marker::MarkerReader;
use libjpeg_turbo_rs::{Decoder, JpegError, ScalingFactor};

use crate::PhotoError;
use crate::raster::Raster;

/// A sheet-fed scanner writes one of these before it knows how long the page is.
pub const UNKNOWN_HEIGHTS: [usize; 2] = [0, 0xFFFF];

/// A download that stopped may keep its full length, in zeros, and zeros decode without complaint.
pub fn drop_unwritten_tail(file: &mut Vec<u8>) {
    const PLAUSIBLE_ZEROS: usize = 8;
    let zeros = file.iter().rev().take_while(|&&byte| byte == 0).count();
    file.truncate(file.len() - zeros.saturating_sub(PLAUSIBLE_ZEROS));
}

/// Moves a height that follows the pixels, in a DNL marker, to the header that lacks it.
pub fn supply_height(file: &mut [u8]) -> Result<(), PhotoError> {
    let may_lack_it = match Decoder::new(file) {
        Ok(decoder) => UNKNOWN_HEIGHTS.contains(&decoder.header().height()),
        Err(error) => matches!(error, JpegError::LimitExceeded { .. }),
    };
    let lacks_it = |bytes: &[u8]| match *bytes {
        [0xFF, 0xC0..=0xC2, 0, _, 8, high, low] => {
            UNKNOWN_HEIGHTS.contains(&u16::from_be_bytes([high, low]).into())
        }
        _ => false,
    };
    let Some(header) = may_lack_it.then(|| file.windows(7).position(lacks_it)).flatten() else {
        return Ok(());
    };
    let height = file.windows(6).rev().take(64).find_map(|bytes| match *bytes {
        [0xFF, 0xDC, 0, 4, high, low] => Some([high, low]),
        _ => None,
    });
    file[header + 5..header + 7].copy_from_slice(&height.ok_or(PhotoError::CutShort)?);
    Ok(())
}

/// Mends a file of several scans that lacks only its end marker: every coefficient of every
/// component has had its last bit. The decoder notices a cut inside a scan.
pub fn supply_end_marker(file: &mut Vec<u8>) -> Result<(), PhotoError> {
    file.reserve_exact(2);
    file.extend([0xFF, 0xD9]);
    let markers = MarkerReader::new(file).read_markers().map_err(|_| PhotoError::CutShort)?;
    let last_bits = markers.scans.iter().map(|scan| &scan.header).filter(|s| s.succ_low == 0);
    let finished = last_bits.map(|s| (s.spec_start..=s.spec_end).len() * s.components.len());
    let whole = finished.sum::<usize>() >= 64 * markers.frame.components.len();
    whole.then_some(()).ok_or(PhotoError::CutShort)
}

/// A scan that ran out, counted in the units of 8 or 16 pixels square that it is coded in.
pub struct Gap {
    pub decoded: usize,
    pub total: usize,
}

impl Gap {
    /// Hides a gap in the last row of units, or one of a few bytes, by drawing the pixels above it
    /// down. A larger one means that the file is cut short.
    pub fn fill(
        self,
        raster: &mut Raster,
        file: &[u8],
        decoder: &Decoder,
        scale: ScalingFactor,
    ) -> Result<(), PhotoError> {
        const FEW_BYTES: u64 = 32;
        let blocks = match &decoder.header().components[..] {
            [luma, _, ..] => [luma.horizontal_sampling, luma.vertical_sampling],
            _ => [1, 1],
        };
        let [across, down] = blocks.map(|blocks| usize::from(blocks) * scale.block_size());
        let columns = (raster.size.width as usize).div_ceil(across);
        let missing = self.total.saturating_sub(self.decoded);
        let scan_bytes = file.windows(2).rev().take_while(|&bytes| bytes != [0xFF, 0xDA]).count();
        let few = missing as u64 * scan_bytes as u64 <= FEW_BYTES * self.decoded as u64;
        if self.decoded < columns || (missing > columns && !few) {
            return Err(PhotoError::CutShort);
        }
        // Earlier scans have drawn the place already.
        if decoder.has_multiple_scans() {
            return Ok(());
        }
        let channels = raster.channels as usize;
        let stride = raster.size.width as usize * channels;
        // The gap's grey has bled into the pixels beside it.
        let top = (self.decoded / columns * down).max(2) - 1;
        let left = (self.decoded % columns * across).saturating_sub(1) * channels;
        for y in top..raster.size.height as usize {
            let left = if y >= top + down && missing > columns { 0 } else { left };
            raster.data.copy_within((y - 1) * stride + left..y * stride, y * stride + left);
        }
        Ok(())
    }
}
