//! A page's samples, a byte each.
//!
//! `tiff` 0.11 is sound where it reads a whole strip or tile of grey samples. Elsewhere it refuses
//! palettes, garbles extra channels, and loses its place in tiles that overhang the edge. So each
//! page is relabelled as grey, and as large as its tiles, before it is read.

use std::io::Cursor;

use tiff::decoder::{ChunkType, Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use crate::frame::Frame;
use crate::job::Job;
use crate::raster::allocate;
use crate::samples::eight_bits;
use crate::{PhotoError, Size};

pub type Page<'a> = Decoder<Cursor<&'a [u8]>>;

pub fn open(file: &[u8]) -> Result<Page<'_>, PhotoError> {
    Ok(Decoder::new(Cursor::new(file))?)
}

/// Gives the first `wanted` samples of each pixel, side by side.
pub fn read(
    mut file: Vec<u8>,
    frame: &Frame,
    wanted: usize,
    job: &Job,
) -> Result<Vec<u8>, PhotoError> {
    let size = frame.source;
    let chunk = relabel(&mut file, size)?;
    // The file is in memory already, and each strip is checked against the memory below.
    let mut page = open(&file)?.with_limits(Limits::unlimited());
    let kind = page.colortype()?;
    let (bits, samples) = (usize::from(kind.bit_depth()), usize::from(kind.num_samples()));
    if !bits.is_power_of_two() {
        return Err(PhotoError::UnusualKind);
    }
    let planar = page.find_tag_unsigned(Tag::PlanarConfiguration)? == Some(2u16);
    let (planes, step) = if planar { (wanted, 1) } else { (1, samples) };
    let chunk_bytes = chunk.pixels() * (step * (bits / 8 + 1)) as u64;
    job.afford(
        frame,
        file.len() as u64 + size.pixels() * (wanted as u64 + 1).max(4) + chunk_bytes,
    )?;

    let mut data = allocate(size.pixels() * wanted as u64, size)?;
    let columns = size.width.div_ceil(chunk.width);
    let per_plane = columns * size.height.div_ceil(chunk.height);
    let count = per_plane * planes as u32;
    for index in 0..count {
        job.report_decoded(index.into(), count.into())?;
        let (plane, place) = ((index / per_plane) as usize, index % per_plane);
        let (left, top) = (place % columns * chunk.width, place / columns * chunk.height);
        let row_length = chunk.width as usize * step;
        let bytes = narrowed(page.read_chunk(index)?, bits, row_length)?;
        let rows = data.chunks_exact_mut(size.width as usize * wanted).skip(top as usize);
        for (to, from) in rows.zip(bytes.chunks_exact(row_length)) {
            let to = &mut to[left as usize * wanted..];
            if step == wanted {
                let length = to.len().min(from.len());
                to[..length].copy_from_slice(&from[..length]);
                continue;
            }
            for (to, from) in to.chunks_exact_mut(wanted).zip(from.chunks_exact(step)) {
                to[plane..].iter_mut().zip(from).for_each(|(to, from)| *to = *from);
            }
        }
    }
    Ok(data)
}

/// Gives the size of a strip or tile.
fn relabel(file: &mut [u8], size: Size) -> Result<Size, PhotoError> {
    const GREY: u32 = 1;
    const MAX_OVERHANG: u32 = 4096;
    let mut page = open(file)?;
    let directory = page.ifd_pointer().ok_or(PhotoError::Damaged)?.0 as usize;
    let (width, height) = page.chunk_dimensions();
    let mut labels = vec![(Tag::PhotometricInterpretation, GREY)];
    let (chunk, offsets, lengths) = match page.get_chunk_type() {
        ChunkType::Strip => {
            (Size::new(width, height.min(size.height)), Tag::StripOffsets, Tag::StripByteCounts)
        }
        ChunkType::Tile => {
            if width > size.width + MAX_OVERHANG || height > size.height + MAX_OVERHANG {
                return Err(PhotoError::Damaged);
            }
            labels.push((Tag::ImageWidth, size.width.next_multiple_of(width)));
            labels.push((Tag::ImageLength, size.height.next_multiple_of(height)));
            (Size::new(width, height), Tag::TileOffsets, Tag::TileByteCounts)
        }
    };
    let low_bit_first = page.find_tag_unsigned(Tag::FillOrder)? == Some(2u16);
    let places = page.get_tag_u64_vec(offsets)?.into_iter().zip(page.get_tag_u64_vec(lengths)?);
    let mut reversed = 0;
    for (start, length) in places {
        let end = start.saturating_add(length);
        if end > file.len() as u64 {
            return Err(PhotoError::CutShort);
        }
        // Fax software sends each byte backwards.
        if low_bit_first && start >= reversed {
            file[start as usize..end as usize]
                .iter_mut()
                .for_each(|byte| *byte = byte.reverse_bits());
            reversed = end;
        }
    }
    for (tag, value) in labels {
        set_tag(file, directory, tag, value).ok_or(PhotoError::Damaged)?;
    }
    Ok(chunk)
}

/// Overwrites an entry of the directory, as one 32-bit number.
fn set_tag(file: &mut [u8], directory: usize, tag: Tag, value: u32) -> Option<()> {
    const LONG: u64 = 4;
    let (little_endian, big_tiff) = (file.starts_with(b"II"), file.get(2..4)?.contains(&43));
    let number = |value: u64, bytes: usize| match little_endian {
        true => value.to_le_bytes()[..bytes].to_vec(),
        false => value.to_be_bytes()[8 - bytes..].to_vec(),
    };
    let (heading, word) = if big_tiff { (8, 8) } else { (2, 4) };
    let name = number(tag.to_u16().into(), 2);
    let mut entries =
        file.get_mut(directory.checked_add(heading)?..)?.chunks_exact_mut(4 + 2 * word);
    let entry = entries.find(|entry| entry.starts_with(&name))?;
    let fields = [number(LONG, 2), number(1, word), number(value.into(), 4)].concat();
    entry[2..2 + fields.len()].copy_from_slice(&fields);
    Some(())
}

fn narrowed(
    samples: DecodingResult,
    bits: usize,
    row_length: usize,
) -> Result<Vec<u8>, PhotoError> {
    let level = |sample: f32| (sample * 255.0 + 0.5) as u8;
    Ok(match samples {
        DecodingResult::U8(packed) if bits < 8 => unpacked(&packed, bits, row_length),
        DecodingResult::U8(data) => data,
        DecodingResult::U16(data) => data.into_iter().map(eight_bits).collect(),
        DecodingResult::U32(data) => data.into_iter().map(|sample| (sample >> 24) as u8).collect(),
        DecodingResult::F16(data) => data.into_iter().map(|sample| level(sample.into())).collect(),
        DecodingResult::F32(data) => data.into_iter().map(level).collect(),
        DecodingResult::F64(data) => data.into_iter().map(|sample| level(sample as f32)).collect(),
        _ => return Err(PhotoError::UnusualKind),
    })
}

/// Spreads a scanner's 1, 2 or 4 bits to a byte each. Every row starts on a new byte.
fn unpacked(packed: &[u8], bits: usize, row_length: usize) -> Vec<u8> {
    let brightest = (1 << bits) - 1;
    let sample = |row: &[u8], x: usize| row[x * bits / 8] >> (8 - bits - x * bits % 8) & brightest;
    let rows = packed.chunks_exact((row_length * bits).div_ceil(8));
    rows.flat_map(|row| (0..row_length).map(move |x| sample(row, x) * (255 / brightest))).collect()
}
