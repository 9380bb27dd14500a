//! AV1, the codec of AVIF.

use heic_rs::hevc::ChromaFormat;
use heic_rs::props::ItemProps;
use rusty_av1d::PlanarImageComponent::{U, V, Y};
use rusty_av1d::pixel::YUVRange;
use rusty_av1d::{Decoder, PixelLayout, Rav1dError, Settings};

use super::planes::{Coding, Planes};
use super::tiles::{Codec, Painter};
use crate::colour::CodePoints;
use crate::{PhotoError, Size};

pub const CODEC: Codec = Codec { decode, bytes_per_pixel: 8 };

fn decode(data: &[u8], _: &ItemProps, tile: Size, paint: &mut Painter) -> Result<(), PhotoError> {
    let mut settings = Settings::new();
    // On a thread of the decoder's own, a panic would leave this one waiting for ever.
    settings.set_n_threads(1);
    settings.set_max_frame_delay(1);
    settings.set_all_layers(false);
    // Memory was granted for the container's size, and the decoder goes by the stream's.
    settings.set_frame_size_limit(
        tile.width.saturating_add(64).saturating_mul(tile.height.saturating_add(64)),
    );
    let mut decoder = Decoder::with_settings(&settings)?;
    match decoder.send_data(data.into(), None, None, None) {
        Ok(()) | Err(Rav1dError::TryAgain) => {}
        Err(error) => return Err(error.into()),
    }
    let picture = decoder.get_picture()?;
    drop(decoder);

    let chroma = match picture.pixel_layout() {
        PixelLayout::I400 => ChromaFormat::Monochrome,
        PixelLayout::I420 => ChromaFormat::Yuv420,
        PixelLayout::I422 => ChromaFormat::Yuv422,
        PixelLayout::I444 => ChromaFormat::Yuv444,
    };
    let planes = if chroma == ChromaFormat::Monochrome { [Y; 3] } else { [Y, U, V] };
    paint(&Planes {
        size: Size::new(picture.width(), picture.height()),
        bit_depth: picture.bit_depth() as u8,
        chroma,
        coding: Coding {
            code_points: CodePoints {
                primaries: picture.color_primaries() as u8,
                transfer: picture.transfer_characteristic() as u8,
            },
            matrix: picture.matrix_coefficients() as u8,
            full_range: picture.color_range() == YUVRange::Full,
        },
        samples: planes.map(|plane| (picture.plane(plane), picture.stride(plane) as usize)),
    })
}

impl From<Rav1dError> for PhotoError {
    fn from(error: Rav1dError) -> Self {
        match error {
            Rav1dError::UnsupportedBitstream => Self::UnusualKind,
            Rav1dError::OutOfMemory => Self::Unreadable,
            _ => Self::Damaged,
        }
    }
}
