//! The clocks and the chance that the engines are not allowed to reach for themselves.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use parlor_common::Context;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// A clock that no change of the system's time or time zone moves.
pub fn uptime() -> Duration {
    START.elapsed()
}

pub fn context() -> Context {
    Context { now: chrono::Local::now().fixed_offset(), entropy: rand::random() }
}
