fn main() {
    // The ui is compiled into the binary, and its files change names whenever they change.
    println!("cargo::rerun-if-changed=../ui/dist");
    tauri_build::build();
}
