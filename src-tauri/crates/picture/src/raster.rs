//! Opaque 8-bit pixels, and scaling and turning them.

use fast_image_resize::images::TypedImage;
use fast_image_resize::pixels::U8;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::metadata::Orientation;

use crate::frame::Frame;
use crate::{PhotoError, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channels {
    Grey = 1,
    Rgb = 3,
    /// Amounts of ink, so zero is white.
    Cmyk = 4,
}

pub struct Raster {
    pub size: Size,
    pub channels: Channels,
    pub data: Vec<u8>,
}

/// Zeroed bytes, or a refusal where `vec!` would end the app.
pub fn allocate(bytes: u64, picture: Size) -> Result<Vec<u8>, PhotoError> {
    let zeros = usize::try_from(bytes).ok().and_then(|len| bytemuck::try_zeroed_vec(len).ok());
    zeros.ok_or(PhotoError::TooLittleMemory(picture))
}

impl Raster {
    /// Crops and scales a raster that has all of the frame's source.
    pub fn framed(self, frame: &Frame) -> Result<Self, PhotoError> {
        self.framed_from_reduced(frame, (1.0, 1.0))
    }

    /// The same, for a raster that has only `density` samples to each source pixel, across and down.
    pub fn framed_from_reduced(
        self,
        frame: &Frame,
        density: (f64, f64),
    ) -> Result<Self, PhotoError> {
        let Self { size, channels, .. } = self;
        if size == frame.result && frame.crop == frame.source && density == (1.0, 1.0) {
            return Ok(self);
        }
        let (left, top) = frame.corner;
        let (left, top) = (f64::from(left) * density.0, f64::from(top) * density.1);
        let width = (f64::from(frame.crop.width) * density.0).min(f64::from(size.width) - left);
        let height = (f64::from(frame.crop.height) * density.1).min(f64::from(size.height) - top);
        let options = ResizeOptions::new()
            .resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom))
            .use_alpha(false)
            .crop(left, top, width, height);
        let resized = |plane| resize(plane, size, frame, &options);
        if channels == Channels::Grey {
            return Ok(Self { size: frame.result, channels, data: resized(self.data)? });
        }
        let step = channels as usize;
        let mut data = allocate(frame.result.pixels() * step as u64, frame.source)?;
        for channel in 0..step {
            let plane = resized(self.data.chunks_exact(step).map(|p| p[channel]).collect())?;
            for (pixel, sample) in data.chunks_exact_mut(step).zip(plane) {
                pixel[channel] = sample;
            }
        }
        Ok(Self { size: frame.result, channels, data })
    }

    /// Turns an RGB raster upright. It works a tile at a time to stay in the cache, which makes it
    /// several times as fast as `image`'s rotation on a phone's photo.
    pub fn turned(self, orientation: Orientation) -> Self {
        const TILE: usize = 32;
        let (transpose, from_right, from_bottom) = match orientation {
            Orientation::NoTransforms => return self,
            Orientation::FlipHorizontal => (false, true, false),
            Orientation::Rotate180 => (false, true, true),
            Orientation::FlipVertical => (false, false, true),
            Orientation::Rotate90FlipH => (true, false, false),
            Orientation::Rotate90 => (true, false, true),
            Orientation::Rotate270FlipH => (true, true, true),
            Orientation::Rotate270 => (true, true, false),
        };
        let Size { width, height } = self.size;
        let (columns, rows) = (width as isize, height as isize);
        let (first_column, across) = if from_right { (columns - 1, -1) } else { (0, 1) };
        let (first_row, down) = if from_bottom { (rows - 1, -columns) } else { (0, columns) };
        let origin = first_row * columns + first_column;
        let (size, step_x, step_y) = match transpose {
            true => (Size::new(height, width), down, across),
            false => (self.size, across, down),
        };

        let source = self.data.as_chunks::<3>().0;
        let mut turned = vec![[0; 3]; source.len()];
        let row_length = size.width as usize;
        for (band, pixels) in turned.chunks_mut(row_length * TILE).enumerate() {
            for left in (0..row_length).step_by(TILE) {
                for (y, row) in (band * TILE..).zip(pixels.chunks_exact_mut(row_length)) {
                    let mut from = origin + y as isize * step_y + left as isize * step_x;
                    for pixel in &mut row[left..row_length.min(left + TILE)] {
                        *pixel = source[from as usize];
                        from += step_x;
                    }
                }
            }
        }
        Self { size, channels: self.channels, data: turned.into_flattened() }
    }
}

/// One plane at a time, with one type of view: each further type adds half a minute to the build.
fn resize(
    mut plane: Vec<u8>,
    size: Size,
    frame: &Frame,
    options: &ResizeOptions,
) -> Result<Vec<u8>, PhotoError> {
    fn view(size: Size, samples: &mut [u8]) -> Result<TypedImage<'_, U8>, PhotoError> {
        TypedImage::from_buffer(size.width, size.height, samples).map_err(|_| PhotoError::Damaged)
    }
    let mut result = allocate(frame.result.pixels(), frame.source)?;
    let (from, mut to) = (view(size, &mut plane)?, view(frame.result, &mut result)?);
    Resizer::new().resize_typed(&from, &mut to, options).map_err(|_| PhotoError::Damaged)?;
    Ok(result)
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, RgbImage};

    use super::*;

    #[test]
    fn all_eight_orientations_agree_with_the_image_crate() {
        let source = RgbImage::from_fn(70, 45, |x, y| [x as u8, y as u8, 0].into());
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let mut expected = DynamicImage::from(source.clone());
            expected.apply_orientation(orientation);
            let raster =
                Raster { size: Size::new(70, 45), channels: Channels::Rgb, data: source.to_vec() };
            let turned = raster.turned(orientation);
            assert_eq!(turned.size, Size::new(expected.width(), expected.height()));
            assert_eq!(turned.data, expected.as_bytes(), "{orientation:?}");
        }
    }
}
