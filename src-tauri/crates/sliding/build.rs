//! Generates the solver's pattern tables: a file for each size of board.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use parlor_patterns::{Atlas, PARTITIONS};

fn main() -> Result<(), Box<dyn Error>> {
    // Without this line, any edit to the game would generate the tables again.
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo did not set OUT_DIR")?);
    for partition in PARTITIONS {
        let file = folder.join(format!("tables-{}.bin", partition.side));
        fs::write(file, Atlas::generate(partition))?;
    }
    Ok(())
}
