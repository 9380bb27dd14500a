//! A photo is known by its content, so the same file always finds its puzzles and best times.

use std::hash::Hasher;
use std::io::{self, BufRead, BufReader, Read};

use chrono::DateTime;
use parlor_common::{PhotoId, Timestamp};
use sha2::{Digest, Sha256};
use siphasher::sip::SipHasher13;

const DIGEST_BYTES: usize = 16;

/// The first half of the SHA-256, in hexadecimal.
pub fn digest(bytes: impl Read) -> io::Result<String> {
    let (mut reader, mut hasher) = (BufReader::with_capacity(1 << 16, bytes), Sha256::new());
    while let chunk @ [_, ..] = reader.fill_buf()? {
        hasher.update(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(hex::encode(&hasher.finalize()[..DIGEST_BYTES]))
}

/// How the id of a photo from format 1 ends, which was a time and a hash of the copy that play
/// began with.
pub fn format_1_ending(jpeg: &[u8]) -> String {
    let mut hasher = SipHasher13::new();
    hasher.write(jpeg);
    format!("-{:016x}", hasher.finish())
}

fn is_digest(text: &str) -> bool {
    text.len() == 2 * DIGEST_BYTES && !text.contains('-')
}

/// The time in UTC and then the id, as in `20261225-100412-5f3a….jpg`.
pub fn file_name(id: &PhotoId, added: Timestamp) -> String {
    if !is_digest(id.as_str()) {
        return format!("{id}.jpg");
    }
    let time = DateTime::from_timestamp_millis(added.0).unwrap_or_default();
    format!("{}-{id}.jpg", time.format("%Y%m%d-%H%M%S"))
}

pub fn id_of_file(name: &str) -> Option<PhotoId> {
    let stem = name.strip_suffix(".jpg")?;
    let id = stem.rsplit('-').next().filter(|end| is_digest(end)).unwrap_or(stem);
    id.to_owned().try_into().ok()
}
