//! What the shell tells the ui unasked, and the slow work that the ui may call off.

use std::cell::Cell;
use std::collections::BTreeMap;

use parking_lot::Mutex;
use parlor_common::Cancel;
use parlor_core::notices::Notice;
use parlor_core::owner::Owned;
use serde::{Deserialize, Serialize};
use tauri::ipc::Channel;
use ts_rs::TS;

use crate::photos::Drag;

const LEAST_STEP: f32 = 0.02;

#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export)]
pub enum Signal {
    Notice {
        notice: Owned<Notice>,
    },
    Drag {
        drag: Drag,
    },
    /// From 0 to 1.
    Progress {
        task: Task,
        done: f32,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    Photo,
    /// Several at once.
    Photos,
    /// An export or an import.
    Transfer,
}

#[derive(Default)]
pub struct Signals {
    channel: Mutex<Option<Channel<Signal>>>,
    latest: Mutex<BTreeMap<Task, Cancel>>,
}

impl Signals {
    pub fn listen(&self, channel: Channel<Signal>) {
        *self.channel.lock() = Some(channel);
    }

    pub fn send(&self, signal: Signal) {
        let channel = self.channel.lock().clone();
        if let Some(Err(error)) = channel.map(|channel| channel.send(signal)) {
            log::warn!("a signal did not reach the ui: {error}");
        }
    }

    /// Cancels any task of this kind under way, and gives the watcher for the next.
    pub fn begin(&self, task: Task) -> impl Fn(f32) -> bool {
        let (cancel, told) = (Cancel::default(), Cell::new(f32::MIN));
        self.cancel(task);
        self.latest.lock().insert(task, cancel.clone());
        move |done| {
            if !cancel.is_cancelled() && done - told.get() >= LEAST_STEP {
                told.set(done);
                self.send(Signal::Progress { task, done });
            }
            !cancel.is_cancelled()
        }
    }

    pub fn cancel(&self, task: Task) {
        self.latest.lock().get(&task).map(Cancel::cancel);
    }
}
