//! Saving, recovery, photos and backups, through the real engines and real files.

// A helper's failure should fail its test.
#![allow(clippy::unwrap_used)]

mod backup;
mod crash;
mod damage;
mod framing;
mod model;
mod photos;
mod players;
mod players_backups;
mod released;
mod replies;
mod support;
mod wall;
mod writing;
