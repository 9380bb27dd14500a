//! HEVC, the codec of HEIC.

use heic_rs::hevc::ChromaFormat;
use heic_rs::props::ItemProps;
use hpvcd::{DecodeError, SampleBuf, VideoDecoder};

use super::planes::{Coding, Planes};
use super::tiles::{Codec, Painter};
use crate::colour::CodePoints;
use crate::{PhotoError, Size};

pub const CODEC: Codec = Codec { decode, bytes_per_pixel: 16 };

fn decode(
    data: &[u8],
    properties: &ItemProps,
    tile: Size,
    paint: &mut Painter,
) -> Result<(), PhotoError> {
    let config = properties.hvcc.as_ref().ok_or(PhotoError::Damaged)?;
    let sets = config.parameter_sets();
    // Memory was granted for the container's size, and the decoder goes by the stream's.
    let stream = heic_rs::hevc::probe(&sets)?;
    if stream.width.abs_diff(tile.width).max(stream.height.abs_diff(tile.height)) > 64 {
        return Err(PhotoError::Damaged);
    }
    let is_slice = |unit: &&[u8]| unit.first().is_some_and(|header| header >> 1 < 32);
    let units = sets.into_iter().chain(config.split_nals(data)?.into_iter().filter(is_slice));
    let stream = units.flat_map(|unit| [&[0, 0, 0, 1], unit]).collect::<Vec<_>>().concat();
    let frames = VideoDecoder::with_threads(1).decode_all(&stream)?;
    let frame = frames.into_iter().next().ok_or(PhotoError::Damaged)?;
    let (colour, yuv) = (frame.color(), frame.to_yuv());
    drop(frame);

    let step = yuv.bit_depth.div_ceil(8) as usize;
    paint(&Planes {
        size: Size::new(yuv.width as u32, yuv.height as u32),
        bit_depth: yuv.bit_depth,
        chroma: match yuv.chroma {
            hpvcd::ChromaFormat::Monochrome => ChromaFormat::Monochrome,
            hpvcd::ChromaFormat::Yuv420 => ChromaFormat::Yuv420,
            hpvcd::ChromaFormat::Yuv422 => ChromaFormat::Yuv422,
            hpvcd::ChromaFormat::Yuv444 => ChromaFormat::Yuv444,
        },
        coding: Coding {
            code_points: CodePoints {
                primaries: colour.primaries as u8,
                transfer: colour.transfer as u8,
            },
            matrix: colour.matrix as u8,
            full_range: colour.full_range,
        },
        samples: [
            (bytes(&yuv.y), yuv.width * step),
            (bytes(&yuv.cb), yuv.chroma_width * step),
            (bytes(&yuv.cr), yuv.chroma_width * step),
        ],
    })
}

fn bytes(samples: &SampleBuf) -> &[u8] {
    match samples {
        SampleBuf::U8(samples) => samples,
        SampleBuf::U16(samples) => bytemuck::cast_slice(samples),
    }
}

impl From<DecodeError> for PhotoError {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::Unsupported(_)
            | DecodeError::UnsupportedChroma(_)
            | DecodeError::UnsupportedBitDepth(_) => Self::UnusualKind,
            DecodeError::AllocationFailed { .. } => Self::Unreadable,
            _ => Self::Damaged,
        }
    }
}
