//! Parlor without its window: the players, their games and saves, the photo library and backups.
//!
//! It knows nothing of Tauri. The shell gives it a [`Disk`](saves::Disk) and a
//! [`World`](world::World), so its tests can fill the one, set the other, and run on any system.

pub mod backup;
pub mod failure;
pub mod games;
pub mod home;
pub mod notices;
pub mod owner;
mod parlor;
pub mod photos;
pub mod players;
pub mod saves;
pub mod settings;
mod text;
pub mod world;

pub use parlor::Parlor;
