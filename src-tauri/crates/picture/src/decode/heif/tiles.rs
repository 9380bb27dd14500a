//! Decodes a tile at a time, so that there is progress to show and only the RGB picture is held.

use heic_rs::context::Context;
use heic_rs::props::ItemProps;
use heic_rs::{Nclx, Range};

use super::planes::{Canvas, Coding, Planes};
use crate::colour::CodePoints;
use crate::job::Job;
use crate::raster::{Channels, allocate};
use crate::{PhotoError, Size};

pub type Painter<'a> = dyn FnMut(&Planes) -> Result<(), PhotoError> + 'a;

pub struct Codec {
    /// Decodes one tile, which should have this size, and lends its planes to the painter.
    pub decode: fn(&[u8], &ItemProps, Size, &mut Painter) -> Result<(), PhotoError>,
    /// The most that it holds for each pixel of the tile.
    pub bytes_per_pixel: u64,
}

impl Codec {
    fn of(item_type: &[u8; 4]) -> Result<Self, PhotoError> {
        match item_type {
            #[cfg(feature = "heic")]
            b"hvc1" => Ok(super::hevc::CODEC),
            #[cfg(not(feature = "heic"))]
            b"hvc1" => Err(PhotoError::Unsupported { format: "HEIC" }),
            #[cfg(not(target_arch = "arm"))]
            b"av01" => Ok(super::av1::CODEC),
            #[cfg(target_arch = "arm")]
            b"av01" => Err(PhotoError::Unsupported { format: "AVIF" }),
            _ => Err(PhotoError::UnusualKind),
        }
    }
}

/// A grid of coded pictures, by rows. A picture that is not tiled is a grid of one.
pub struct Tiles<'a> {
    pub size: Size,
    pub icc: Option<&'a [u8]>,
    context: &'a Context<'a>,
    items: Vec<u32>,
    columns: u32,
    tile: Size,
    codec: Codec,
    nclx: Option<Nclx>,
}

impl<'a> Tiles<'a> {
    pub fn of(context: &'a Context<'a>, item: u32) -> Result<Self, PhotoError> {
        let grid = context.grid(item)?;
        let items = grid.as_ref().map_or_else(|| vec![item], |(_, items)| items.clone());
        let first = *items.first().ok_or(PhotoError::Damaged)?;
        let codec = Codec::of(&context.meta.item(first).ok_or(PhotoError::Damaged)?.item_type)?;
        let (whole, first) = (context.props(item)?, context.props(first)?);
        let tile = first.ispe.map(|size| Size::new(size.width, size.height));
        let tile = tile.ok_or(PhotoError::Damaged)?;
        let (columns, size) = grid.map_or((1, tile), |(grid, _)| {
            (grid.columns, Size::new(grid.output_width, grid.output_height))
        });
        let rows = items.len() as u32 / columns;
        let covers = |tile: u32, count: u32, side: u32| tile.checked_mul(count) >= Some(side);
        if !covers(tile.width, columns, size.width) || !covers(tile.height, rows, size.height) {
            return Err(PhotoError::Damaged);
        }
        let (icc, nclx) = (whole.icc.or(first.icc), whole.nclx.or(first.nclx));
        Ok(Self { size, icc, context, items, columns, tile, codec, nclx })
    }

    pub fn decoder_bytes(&self) -> u64 {
        u64::from(u32::try_from(self.tile.pixels()).unwrap_or(u32::MAX))
            * self.codec.bytes_per_pixel
    }

    pub fn decode(
        &self,
        channels: Channels,
        job: &Job,
    ) -> Result<(Vec<u8>, CodePoints), PhotoError> {
        let data = allocate(self.size.pixels() * channels as u64, self.size)?;
        let mut canvas = Canvas { size: self.size, channels, data };
        let mut code_points = None;
        for (index, &item) in (0..).zip(&self.items) {
            job.report_decoded(u64::from(index), self.items.len() as u64)?;
            let corner =
                (index % self.columns * self.tile.width, index / self.columns * self.tile.height);
            let (data, properties) = (self.context.item_data(item)?, self.context.props(item)?);
            (self.codec.decode)(&data, &properties, self.tile, &mut |planes| {
                let coding = self.coding(planes.coding);
                code_points = Some(coding.code_points);
                canvas.paint(planes, coding, corner, self.tile)
            })?;
        }
        Ok((canvas.data, code_points.ok_or(PhotoError::Damaged)?))
    }

    /// The container's word comes before the stream's, but an iPhone's has nothing to say.
    fn coding(&self, stream: Coding) -> Coding {
        let Some(boxed) = self.nclx else { return stream };
        let either = |boxed: u16, stream| {
            if boxed == Coding::UNSPECIFIED.into() { stream } else { boxed as u8 }
        };
        Coding {
            code_points: CodePoints {
                primaries: either(boxed.primaries, stream.code_points.primaries),
                transfer: either(boxed.transfer, stream.code_points.transfer),
            },
            matrix: either(boxed.matrix_code, stream.matrix),
            full_range: boxed.range == Range::Full,
        }
    }
}
