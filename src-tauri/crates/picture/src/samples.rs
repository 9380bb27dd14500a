//! Brings a decoder's samples down to eight bits, on white.

use crate::Size;
use crate::raster::{Channels, Raster};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alpha {
    Opaque,
    Straight,
    Premultiplied,
}

/// How a decoder lays out one pixel.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub channels: Channels,
    pub alpha: Alpha,
    /// Samples to a pixel: the channels, then any alpha, then any that mean nothing to us.
    pub samples: usize,
}

impl Layout {
    pub fn new(channels: Channels, alpha: Alpha) -> Self {
        Self { channels, alpha, samples: channels as usize + usize::from(alpha != Alpha::Opaque) }
    }

    /// Works in place, because the samples may be most of the memory that there is.
    pub fn flatten(self, size: Size, mut data: Vec<u8>) -> Raster {
        let (channels, pixels) = (self.channels as usize, data.len() / self.samples);
        let white = if self.channels == Channels::Cmyk { 0 } else { 255 };
        if self.samples > channels {
            for pixel in 0..pixels {
                let from = pixel * self.samples;
                let alpha = u32::from(data[from + channels]);
                let (weight, backdrop) = match self.alpha {
                    Alpha::Opaque => (255, 0),
                    Alpha::Straight => (alpha, white * (255 - alpha)),
                    Alpha::Premultiplied => (255, white * (255 - alpha)),
                };
                for channel in 0..channels {
                    let mixed = (u32::from(data[from + channel]) * weight + backdrop + 127) / 255;
                    data[pixel * channels + channel] = mixed.min(255) as u8;
                }
            }
        }
        data.truncate(pixels * channels);
        data.shrink_to_fit();
        Raster { size, channels: self.channels, data }
    }
}

pub fn eight_bits(sample: u16) -> u8 {
    ((u32::from(sample) + 128) / 257) as u8
}
