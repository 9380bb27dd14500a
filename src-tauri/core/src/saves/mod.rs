//! Saving that is safe against crashes, damage and full disks.

mod disk;
mod document;
mod folder;

pub use disk::{Disk, parse};
pub use document::{BESIDE, Document, Loaded};
pub use folder::{Folder, IMPORTED, unless_missing};
