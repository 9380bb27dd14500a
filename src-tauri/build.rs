use std::path::Path;
use std::process::Command;

fn main() -> Result<(), String> {
    // The ui is compiled into the binary, and its files change names whenever they change.
    println!("cargo::rerun-if-changed=../ui/dist");
    // The npm scripts build the ui first, but `cargo install` and a plain `cargo build` do not.
    if !Path::new("../ui/dist/index.html").exists() {
        if !Path::new("../node_modules").exists() {
            npm(&["ci", "--include=dev"])?;
        }
        npm(&["run", "build:ui"])?;
    }
    // Google Play requires it, and an NDK before r28 does not do it unasked.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        println!("cargo::rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    tauri_build::build();
    Ok(())
}

fn npm(args: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(args).current_dir("..").status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`npm {}` failed with {status}", args.join(" "))),
        Err(error) => Err(format!("Parlor's ui is built with Node.js, which is missing: {error}")),
    }
}
