//! Saving through the store plugin, made safe against crashes, damage and full disks.

mod document;
mod folder;
mod format;
mod store;

pub use document::{Document, Loaded};
pub use folder::Folder;
pub use format::{Unusable, unwrap, wrap};
