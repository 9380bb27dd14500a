//! How a command fails.

use std::fmt::Display;

use parlor_common::Refusal;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export)]
pub enum Failure {
    /// Nothing changed, and the message tells the player why.
    Refused { message: String },
    /// A fault of ours, whose details are in the log.
    Unexpected,
}

impl Failure {
    pub fn refused(message: impl Display) -> Self {
        Self::Refused { message: message.to_string() }
    }

    pub fn unexpected(error: impl Display) -> Self {
        log::error!("{error}");
        Self::Unexpected
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::refused(refusal)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::unexpected(error)
    }
}

/// Runs a command's work where it may wait for the disk or the player, and survives its panic.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    tauri::async_runtime::spawn_blocking(work).await.map_err(Failure::unexpected)?
}
