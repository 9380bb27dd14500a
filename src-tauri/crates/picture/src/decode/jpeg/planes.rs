//! A JPEG's luma and chroma as the file holds them, which is usually half the bytes of RGB.

use libjpeg_turbo_rs::decode::bitstream::BitReader;
use libjpeg_turbo_rs::decode::entropy::{McuComponentPlan, McuDecoder, resolve_mcu_plan};
use libjpeg_turbo_rs::decode::idct_extended::{idct_3x3, idct_5x5, idct_6x6, idct_7x7};
use libjpeg_turbo_rs::decode::idct_scaled::{idct_1x1, idct_2x2, idct_4x4};
use libjpeg_turbo_rs::decode::marker::{JpegMetadata, MarkerReader};
use libjpeg_turbo_rs::tj3::TjHandle;
use libjpeg_turbo_rs::{ScalingFactor, simd};

use crate::frame::Frame;
use crate::job::Job;
use crate::raster::{Channels, Raster, allocate};
use crate::{PhotoError, Size};

pub struct Plane {
    raster: Raster,
    /// Samples to each pixel of the source, across and down.
    density: (f64, f64),
}

pub fn decode(file: &[u8], scale: ScalingFactor, job: &Job) -> Result<Vec<Plane>, PhotoError> {
    let markers = MarkerReader::new(file).read_markers()?;
    let JpegMetadata { frame, scan, dc_huffman_tables, ac_huffman_tables, .. } = &markers;
    let one_scan = !frame.is_progressive && !markers.is_arithmetic && scan.components.len() == 3;
    let plan = match resolve_mcu_plan(frame, scan, dc_huffman_tables, ac_huffman_tables) {
        Ok(plan) if one_scan => plan,
        _ => return all_at_once(file, scale),
    };
    let scan = Scan { data: &file[markers.entropy_data_offset..], markers: &markers, plan, job };
    match scale.block_size() {
        1 => scan.by_rows(|block, steps, out: &mut [u8; 1]| out[0] = idct_1x1(block, steps)),
        2 => scan.by_rows(idct_2x2),
        3 => scan.by_rows(idct_3x3),
        4 => scan.by_rows(idct_4x4),
        5 => scan.by_rows(idct_5x5),
        6 => scan.by_rows(idct_6x6),
        7 => scan.by_rows(idct_7x7),
        _ => scan.by_rows(simd::detect().idct_islow),
    }
}

/// The one scan of a baseline file, which is what cameras write.
struct Scan<'a> {
    data: &'a [u8],
    markers: &'a JpegMetadata,
    plan: Vec<McuComponentPlan<'a>>,
    job: &'a Job<'a>,
}

impl Scan<'_> {
    /// Drives the library's block decoder, because its own loop cannot report progress or be
    /// cancelled. It also pads the planes otherwise, and photos from format 1 are known by their
    /// exact pixels. `transform` gives a square of samples.
    fn by_rows<const AREA: usize>(
        &self,
        transform: impl Fn(&[i16; 64], &[u16; 64], &mut [u8; AREA]),
    ) -> Result<Vec<Plane>, PhotoError> {
        let side = const { AREA.isqrt() };
        let JpegMetadata { frame, quant_tables, restart_interval, .. } = self.markers;
        let source = Size::new(frame.width.into(), frame.height.into());
        let blocks = |at: usize| {
            let component = &frame.components[at];
            (usize::from(component.horizontal_sampling), usize::from(component.vertical_sampling))
        };
        let unit = (0..3).map(blocks).fold((8, 8), |(x, y), b| (x.max(8 * b.0), y.max(8 * b.1)));
        let (columns, rows) = (frame.width().div_ceil(unit.0), frame.height().div_ceil(unit.1));
        let plane = |(across, down): (usize, usize)| {
            let size = Size::new((columns * across * side) as u32, (rows * down * side) as u32);
            let data = allocate(size.pixels(), source)?;
            let density = |blocks: usize, unit: usize| (blocks * side) as f64 / unit as f64;
            let density = (density(across, unit.0), density(down, unit.1));
            Ok(Plane { raster: Raster { size, channels: Channels::Grey, data }, density })
        };
        let mut planes = (0..3).map(blocks).map(plane).collect::<Result<Vec<_>, PhotoError>>()?;

        let (mut bits, mut decoder) = (BitReader::new(self.data), McuDecoder::new(3));
        let (mut block, mut samples) = ([0; 64], [0; AREA]);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |x| (row, x))) {
            if column == 0 {
                self.job.report_decoded(row as u64, rows as u64)?;
            }
            let done = row * columns + column;
            if done > 0 && done.is_multiple_of(usize::from(*restart_interval)) {
                bits.reset();
                decoder.reset();
            }
            for &McuComponentPlan { comp_idx: at, dc_table, ac_table, .. } in &self.plan {
                let table = quant_tables.get(usize::from(frame.components[at].quant_table_index));
                let steps = &table.and_then(Option::as_ref).ok_or(PhotoError::Damaged)?.values;
                let Raster { size, data, .. } = &mut planes[at].raster;
                let ((across, down), stride) = (blocks(at), size.width as usize);
                for y in row * down..(row + 1) * down {
                    for x in column * across..(column + 1) * across {
                        let read =
                            decoder.decode_block(&mut bits, at, dc_table, ac_table, &mut block);
                        if bits.insufficient_data() {
                            return Err(PhotoError::CutShort);
                        }
                        read?;
                        transform(&block, steps, &mut samples);
                        let corner = (y * stride + x) * side;
                        for (line, samples) in samples.chunks_exact(side).enumerate() {
                            data[corner + line * stride..][..side].copy_from_slice(samples);
                        }
                    }
                }
            }
        }
        Ok(planes)
    }
}

/// For progressive files and the like.
fn all_at_once(file: &[u8], scale: ScalingFactor) -> Result<Vec<Plane>, PhotoError> {
    let mut handle = TjHandle::new();
    handle.set_scaling_factor(scale.num(), scale.denom())?;
    let (samples, width, height, subsampling) = handle.decompress_to_yuv_planes(file)?;
    let (across, down) = subsampling.sampling_factors();
    let (across, down) = (u32::from(across), u32::from(down));
    let chroma = Size::new((width as u32).div_ceil(across), (height as u32).div_ceil(down));
    let luma = Size::new(chroma.width * across, chroma.height * down);
    let full = f64::from(scale.num()) / f64::from(scale.denom());
    let reduced = (full / f64::from(across), full / f64::from(down));
    let shapes = [(luma, (full, full)), (chroma, reduced), (chroma, reduced)];
    let plane = |(data, (size, density))| Plane {
        raster: Raster { size, channels: Channels::Grey, data },
        density,
    };
    Ok(samples.into_iter().zip(shapes).map(plane).collect())
}

/// Crops and scales each plane by itself, and only then makes RGB of them.
pub fn merge(planes: Vec<Plane>, frame: &Frame) -> Result<Raster, PhotoError> {
    let framed = planes.into_iter().map(|p| p.raster.framed_from_reduced(frame, p.density));
    let framed = framed.collect::<Result<Vec<_>, _>>()?;
    let [y, cb, cr] = framed.try_into().map_err(|_| PhotoError::Damaged)?;
    let mut data = allocate(frame.result.pixels() * 3, frame.source)?;
    let (routines, width) = (simd::detect(), frame.result.width as usize);
    let rows = y.data.chunks(width).zip(cb.data.chunks(width)).zip(cr.data.chunks(width));
    for (((y, cb), cr), rgb) in rows.zip(data.chunks_mut(width * 3)) {
        routines.ycbcr_to_rgb_row(y, cb, cr, rgb, width);
    }
    Ok(Raster { size: frame.result, channels: Channels::Rgb, data })
}
