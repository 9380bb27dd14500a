//! Saving that is safe against crashes, damage and full disks.

mod disk;
mod document;
mod folder;
mod layout;
mod value;

pub use disk::{Disk, parse};
pub use document::{BESIDE, Document, Loaded};
pub use folder::{Folder, IMPORTED, unless_missing};
pub use layout::{Saves, owner_of, player_folders, save_path};
pub use value::SavedValue;
