//! Saving, recovery and backups, in one binary because linking the shell is slow.

// A helper's failure should fail its test.
#![allow(clippy::unwrap_used)]

mod backup;
mod crash;
mod damage;
mod photos;
mod released;
mod support;
mod time;
mod writing;
