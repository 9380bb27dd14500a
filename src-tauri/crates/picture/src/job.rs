//! One import: what is asked for, what it may take, and who is watching.

use std::cell::Cell;

use crate::frame::Frame;
use crate::limits::{MAX_PIXELS, MAX_STORED_ASPECT, MAX_STORED_SIDE, MEMORY_BYTES, MIN_SIDE};
use crate::{PhotoError, Size, Window};

/// The default gives the copy that the library stores.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Crops the centred square before scaling.
    pub square: bool,
    /// The longest side of the result. A smaller picture is never enlarged.
    pub max_side: u32,
    /// A picture that needs more bytes than this to decode is refused.
    pub memory: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { square: false, max_side: MAX_STORED_SIDE, memory: MEMORY_BYTES }
    }
}

/// Hears how far an import has come, from 0 to 1, and answers whether to go on.
pub type Watcher<'a> = dyn Fn(f32) -> bool + 'a;

pub struct Job<'a> {
    options: Options,
    /// In place of the centred crop.
    pub window: Option<Window>,
    watcher: &'a Watcher<'a>,
    reached: Cell<f32>,
}

impl<'a> Job<'a> {
    pub fn new(options: Options, watcher: &'a Watcher<'a>) -> Self {
        Self { options, window: None, watcher, reached: Cell::new(0.0) }
    }

    /// Checks the size that a header declares, and decides what to keep of it.
    pub fn frame(&self, size: Size) -> Result<Frame, PhotoError> {
        if size.pixels() > MAX_PIXELS {
            return Err(PhotoError::TooManyPixels(size));
        }
        if size.short_side() < MIN_SIDE {
            return Err(PhotoError::TooSmall(size));
        }
        if let Some(window) = self.window {
            return Ok(Frame::through(size, window, self.options.max_side));
        }
        let aspect = if self.options.square { 1 } else { MAX_STORED_ASPECT };
        Ok(Frame::centred(size, aspect, self.options.max_side))
    }

    /// Checks that there is room for a decoder's `bytes`, and for scaling and turning after it.
    pub fn afford(&self, frame: &Frame, bytes: u64) -> Result<(), PhotoError> {
        let fits = bytes + frame.result.pixels() * 6 <= self.options.memory;
        fits.then_some(()).ok_or(PhotoError::TooLittleMemory(frame.source))
    }

    /// The watcher never hears of a step back, as when a file is read twice.
    pub fn report(&self, progress: f32) -> Result<(), PhotoError> {
        self.reached.set(self.reached.get().max(progress));
        (self.watcher)(self.reached.get()).then_some(()).ok_or(PhotoError::Cancelled)
    }

    /// Reports a share of the decoding, which is most of the work.
    pub fn report_decoded(&self, done: u64, total: u64) -> Result<(), PhotoError> {
        self.report(0.1 + 0.65 * (done as f32 / total.max(1) as f32).min(1.0))
    }
}
