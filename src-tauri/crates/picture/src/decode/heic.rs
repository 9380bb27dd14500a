//! HEIC, a tile at a time, so that there is progress to show and only the RGB picture is held.

use heic_rs::context::Context;
use heic_rs::props::ItemProps;
use heic_rs::{
    Error, Image, MatrixCoefficients, Mirror, Nclx, PixelLayout, Range, Rotation, Transform, hevc,
    transform,
};
use image::metadata::Orientation;

use super::Decoded;
use super::hevc::{Signal, signal};
use crate::job::Job;
use crate::raster::{Channels, Raster, allocate};
use crate::{PhotoError, Size, colour};

/// What the HEVC decoder holds for each pixel of the tile that it is working on.
const TILE_BYTES_PER_PIXEL: u64 = 16;

pub fn decode(file: &[u8], job: &Job) -> Result<Decoded, PhotoError> {
    let context = Context::open(file)?;
    let primary = context.meta.primary;
    let properties = context.props(primary)?;
    let (width, height) = context.coded_size(primary, &properties)?;
    let coded = Size::new(width, height);
    let frame = job.frame(coded)?;
    let picture = Tiles::of(&context, primary)?;
    let alpha = context.alpha_item(primary)?.map(|item| Tiles::of(&context, item)).transpose()?;
    let largest_tile = picture.tile.pixels().max(alpha.as_ref().map_or(0, |a| a.tile.pixels()));
    let only_turned = matches!(properties.transforms[..], [] | [Transform::Rotate(_)]);
    let canvases = coded.pixels() * if only_turned && alpha.is_none() { 4 } else { 6 };
    job.afford(&frame, file.len() as u64 + canvases + largest_tile * TILE_BYTES_PER_PIXEL)?;

    let mut data = picture.decode(coded, job)?;
    if let Some(alpha) = alpha {
        for (sample, alpha) in data.iter_mut().zip(alpha.decode(coded, job)?) {
            *sample = 255 - ((u16::from(255 - *sample) * u16::from(alpha) + 127) / 255) as u8;
        }
    }
    let mut image = Image { data, width, height, layout: PixelLayout::Rgb8 };
    let mut orientation = Orientation::NoTransforms;
    // The container's own turns are the only ones: an iPhone repeats them in its EXIF.
    match properties.transforms[..] {
        [Transform::Rotate(turn)] => orientation = clockwise(turn),
        ref steps => {
            let steps: Vec<_> = steps.iter().map(mirror_corrected).collect();
            image = transform::apply_all(image, &steps)?;
        }
    }
    let size = Size::new(image.width, image.height);
    let raster = Raster { size, channels: Channels::Rgb, data: image.data };

    let icc = properties.icc.or(context.props(picture.items[0])?.icc);
    let Nclx { primaries, transfer, .. } = picture.coding;
    let profile = match icc {
        Some(icc) => colour::from_icc(icc),
        None => colour::from_code_points(primaries as u8, transfer as u8),
    };
    Ok(Decoded { raster: raster.framed(&job.frame(size)?)?, profile, orientation })
}

/// `heic-rs` 0.1 has the two axes the other way round from libheif.
fn mirror_corrected(step: &Transform) -> Transform {
    match step {
        Transform::Mirror(Mirror::LeftRight) => Transform::Mirror(Mirror::TopBottom),
        Transform::Mirror(Mirror::TopBottom) => Transform::Mirror(Mirror::LeftRight),
        other => *other,
    }
}

fn clockwise(turn: Rotation) -> Orientation {
    match turn {
        Rotation::None => Orientation::NoTransforms,
        Rotation::Ccw90 => Orientation::Rotate270,
        Rotation::Ccw180 => Orientation::Rotate180,
        Rotation::Ccw270 => Orientation::Rotate90,
    }
}

/// A grid of coded pictures, by rows. A picture that is not tiled is a grid of one.
struct Tiles<'a> {
    context: &'a Context<'a>,
    items: Vec<u32>,
    columns: u32,
    tile: Size,
    coding: Nclx,
}

impl<'a> Tiles<'a> {
    fn of(context: &'a Context<'a>, item: u32) -> Result<Self, PhotoError> {
        let (columns, items) = match context.grid(item)? {
            Some((grid, items)) => (grid.columns, items),
            None => (1, vec![item]),
        };
        let first = context.props(*items.first().ok_or(PhotoError::Damaged)?)?;
        let tile = coded_size(&first)?;
        let boxed = context.props(item)?.nclx.or(first.nclx);
        let mut coding = boxed.unwrap_or_else(|| in_stream(&first));
        if coding.matrix == MatrixCoefficients::Unspecified {
            // As in JPEG, and as libheif reads it.
            coding.matrix = MatrixCoefficients::Bt601;
        }
        Ok(Self { context, items, columns, tile, coding })
    }

    /// Gives RGB samples.
    fn decode(&self, size: Size, job: &Job) -> Result<Vec<u8>, PhotoError> {
        let rows = self.items.len() as u32 / self.columns;
        if self.tile.width * self.columns < size.width || self.tile.height * rows < size.height {
            return Err(PhotoError::Damaged);
        }
        let mut canvas = allocate(size.pixels() * 3, size)?;
        for (index, &item) in (0..).zip(&self.items) {
            job.report_decoded(u64::from(index), self.items.len() as u64)?;
            let tile = self.decode_tile(item)?;
            let left = (index % self.columns * self.tile.width).min(size.width) as usize * 3;
            let top = (index / self.columns * self.tile.height) as usize;
            let canvas_rows = canvas.chunks_exact_mut(size.width as usize * 3).skip(top);
            for (to, from) in canvas_rows.zip(tile.data.chunks_exact(tile.row_bytes())) {
                let length = from.len().min(to.len() - left);
                to[left..left + length].copy_from_slice(&from[..length]);
            }
        }
        Ok(canvas)
    }

    fn decode_tile(&self, item: u32) -> Result<Image, PhotoError> {
        let properties = self.context.props(item)?;
        if coded_size(&properties)? != self.tile {
            return Err(PhotoError::Damaged);
        }
        let config = properties.hvcc.ok_or(PhotoError::UnusualKind)?;
        let data = self.context.item_data(item)?;
        let frame = hevc::decode_still(&config.parameter_sets(), &config.split_nals(&data)?)?;
        let limit = self.tile.pixels();
        Ok(heic_rs::color::convert(&frame, None, self.coding, PixelLayout::Rgb8, limit, Some(1))?)
    }
}

fn coded_size(properties: &ItemProps) -> Result<Size, PhotoError> {
    let config = properties.hvcc.as_ref().ok_or(PhotoError::UnusualKind)?;
    let info = hevc::probe(&config.parameter_sets())?;
    Ok(Size::new(info.width, info.height))
}

fn in_stream(properties: &ItemProps) -> Nclx {
    let mut sets = properties.hvcc.iter().flat_map(|config| config.parameter_sets());
    let Signal { primaries, transfer, matrix, full_range } =
        sets.find_map(signal).unwrap_or(Signal::UNSPECIFIED);
    Nclx {
        primaries: primaries.into(),
        transfer: transfer.into(),
        matrix: MatrixCoefficients::from_code(matrix.into()),
        matrix_code: matrix.into(),
        range: if full_range { Range::Full } else { Range::Limited },
    }
}

impl From<Error> for PhotoError {
    fn from(error: Error) -> Self {
        match error {
            Error::Truncated(_) | Error::BoxTooLarge { .. } => Self::CutShort,
            Error::Unsupported(_) => Self::UnusualKind,
            _ => Self::Damaged,
        }
    }
}
