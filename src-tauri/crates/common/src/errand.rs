//! Slow work that a game hands out, such as solving a board, to be done away from its lock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Tells work under way that it is no longer wanted. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Hands an errand's result to its game, which may have moved on meanwhile.
pub type Findings<G> = Box<dyn FnOnce(&mut G) + Send>;

type Work<G> = Box<dyn FnOnce(&Cancel) -> Findings<G> + Send>;

pub struct Errand<G> {
    key: u64,
    work: Work<G>,
}

impl<G> Errand<G> {
    /// `key` identifies the question. An errand runs once for as long as the game asks under one
    /// key, and is cancelled when the game asks something else, or nothing.
    pub fn new<F>(key: u64, work: impl FnOnce(&Cancel) -> F + Send + 'static) -> Self
    where
        F: FnOnce(&mut G) + Send + 'static,
    {
        Self { key, work: Box::new(|cancel| Box::new(work(cancel))) }
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn run(self, cancel: &Cancel) -> Findings<G> {
        (self.work)(cancel)
    }
}
