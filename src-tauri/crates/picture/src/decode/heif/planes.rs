//! Makes RGB of the luma and chroma that either codec gives.

use std::ops::Range;

use heic_rs::hevc::{ChromaFormat, Frame};
use heic_rs::{MatrixCoefficients, Nclx, PixelLayout};

use crate::colour::CodePoints;
use crate::raster::Channels;
use crate::{PhotoError, Size};

/// How the samples stand for colours, in the numbers of ITU-T H.273.
#[derive(Clone, Copy)]
pub struct Coding {
    pub code_points: CodePoints,
    pub matrix: u8,
    pub full_range: bool,
}

impl Coding {
    pub const UNSPECIFIED: u8 = 2;

    fn nclx(self) -> Result<Nclx, PhotoError> {
        // The matrix may be "derived from the primaries".
        let matrix = match (self.matrix, self.code_points.primaries) {
            (12, 9) => MatrixCoefficients::Bt2020Ncl,
            (12, 1 | 12) => MatrixCoefficients::Bt709,
            // As in JPEG, and as libheif reads it.
            (Self::UNSPECIFIED | 4 | 12, _) => MatrixCoefficients::Bt601,
            (code, _) => MatrixCoefficients::from_code(code.into()),
        };
        if matches!(matrix, MatrixCoefficients::Other(_)) {
            return Err(PhotoError::UnusualKind);
        }
        Ok(Nclx {
            primaries: self.code_points.primaries.into(),
            transfer: self.code_points.transfer.into(),
            matrix,
            matrix_code: self.matrix.into(),
            range: if self.full_range { heic_rs::Range::Full } else { heic_rs::Range::Limited },
        })
    }
}

pub struct Planes<'a> {
    pub size: Size,
    pub bit_depth: u8,
    pub chroma: ChromaFormat,
    pub coding: Coding,
    /// Luma and both chromas, each with its bytes to a row. Past eight bits a sample takes two.
    pub samples: [(&'a [u8], usize); 3],
}

impl Planes<'_> {
    fn band(&self, rows: Range<u32>) -> Frame {
        let (width, height) = (self.size.width, rows.len() as u32);
        let copy = |(bytes, stride): (&[u8], usize), top: u32, (width, height): (u32, u32)| {
            let mut samples = Vec::with_capacity((width * height) as usize);
            for y in top..top + height {
                let row = &bytes[y as usize * stride..];
                if self.bit_depth > 8 {
                    let row = row[..2 * width as usize].as_chunks().0;
                    samples.extend(row.iter().map(|&sample| u16::from_ne_bytes(sample)));
                } else {
                    samples.extend(row[..width as usize].iter().map(|&sample| u16::from(sample)));
                }
            }
            samples
        };
        let [y, cb, cr] = self.samples;
        let (top, chroma) =
            (rows.start >> self.chroma.y_shift(), self.chroma.chroma_size(width, height));
        Frame {
            width,
            height,
            bit_depth: self.bit_depth,
            chroma: self.chroma,
            y: copy(y, rows.start, (width, height)),
            cb: copy(cb, top, chroma),
            cr: copy(cr, top, chroma),
            y_stride: width,
            c_stride: chroma.0,
        }
    }
}

/// The picture that the tiles make up. A grey one is the alpha.
pub struct Canvas {
    pub size: Size,
    pub channels: Channels,
    pub data: Vec<u8>,
}

impl Canvas {
    /// Converts a band at a time, since one tile may be the whole of a large picture.
    pub fn paint(
        &mut self,
        planes: &Planes,
        coding: Coding,
        (left, top): (u32, u32),
        tile: Size,
    ) -> Result<(), PhotoError> {
        const BAND: u32 = 128;
        /// Rows beyond the band, from which its first and last take some of their chroma.
        const MARGIN: u32 = 2;
        if planes.size.width < tile.width || planes.size.height < tile.height {
            return Err(PhotoError::Damaged);
        }
        let packer = coding.code_points.packer().filter(|_| self.channels == Channels::Rgb);
        let layout = match self.channels {
            Channels::Grey => PixelLayout::Gray8,
            _ if packer.is_some() => PixelLayout::Rgb16,
            _ => PixelLayout::Rgb8,
        };
        let step = self.channels as usize;
        let length = tile.width.min(self.size.width.saturating_sub(left)) as usize * step;
        let height = tile.height.min(self.size.height.saturating_sub(top));
        for start in (0..height).step_by(BAND as usize).filter(|_| length > 0) {
            let rows = start.saturating_sub(MARGIN)..planes.size.height.min(start + BAND + MARGIN);
            let band = planes.band(rows.clone());
            let band =
                heic_rs::color::convert(&band, None, coding.nclx()?, layout, u64::MAX, Some(1))?;
            for y in start..height.min(start + BAND) {
                let from = &band.data[(y - rows.start) as usize * band.row_bytes()..];
                let at = ((top + y) as usize * self.size.width as usize + left as usize) * step;
                let to = &mut self.data[at..at + length];
                match &packer {
                    None => to.copy_from_slice(&from[..length]),
                    Some(pack) => {
                        for (to, &from) in to.iter_mut().zip(from.as_chunks().0) {
                            *to = pack(u16::from_ne_bytes(from));
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
