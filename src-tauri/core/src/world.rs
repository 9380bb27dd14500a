//! The clocks and the chance that the engines are not allowed to reach for themselves.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use parlor_common::Context;

pub trait World: Send + Sync {
    /// A clock that no change of the system's time or time zone moves.
    fn uptime(&self) -> Duration;

    fn context(&self) -> Context;
}

pub struct System;

impl World for System {
    fn uptime(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn context(&self) -> Context {
        let entropy = getrandom::u64().unwrap_or_default();
        Context { now: chrono::Local::now().fixed_offset(), entropy }
    }
}
