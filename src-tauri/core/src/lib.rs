//! Parlor without its window: the games at play, their saves, the photo library and backups.
//!
//! It knows nothing of Tauri. The shell gives it a [`Disk`](saves::Disk) and a
//! [`World`](world::World), so its tests can fill the one, set the other, and run on any system.

pub mod backup;
pub mod failure;
pub mod games;
pub mod home;
pub mod notices;
mod parlor;
pub mod photos;
pub mod saves;
pub mod settings;
pub mod world;

pub use parlor::Parlor;
