//! Opens the fixtures as the app does.

#![cfg(test)]

mod damage;
mod limits;
mod manifest;
mod windows;

use std::io::Cursor;
use std::path::{Path, PathBuf};

use parlor_picture::{Imported, Options, PhotoError, import};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/photos")
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(fixtures().join(name)).unwrap()
}

fn open(file: &[u8], options: Options) -> Result<Imported, PhotoError> {
    import(Cursor::new(file), options, &|_| true)
}
