//! The player's photos. Nothing here deletes one on a guess: whenever a mark or a use may have been
//! lost, the photo stays.

mod batch;
mod draft;
mod files;
mod identity;
mod index;
mod keepsakes;
mod library;
mod photo;
mod renditions;
mod transfer;
mod upkeep;

pub use batch::{Batch, RefusedFile, title_of};
pub use draft::Draft;
pub use library::Library;
pub use photo::{LastPlayed, Lifetime, Photo, PhotoListing};
pub use renditions::Rendition;
