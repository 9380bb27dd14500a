//! What may come in, and what is kept.

pub const MAX_FILE_BYTES: u64 = 100_000_000;
pub const MAX_PIXELS: u64 = 250_000_000;
pub const MIN_SIDE: u32 = 64;

pub const MAX_STORED_BYTES: usize = 10_000_000;
pub const MAX_STORED_SIDE: u32 = 4096;
/// A panorama is cropped until its long side is at most this many times its short side.
pub const MAX_STORED_ASPECT: u32 = 3;

/// What one import may hold. A phone ends an app that takes too much, without a word.
pub const MEMORY_BYTES: u64 =
    if cfg!(any(target_os = "android", target_os = "ios")) { 512 << 20 } else { 4 << 30 };
