//! The log file, where faults go.

use tauri::AppHandle;
use tauri_plugin_log::{Builder, Target, TargetKind};

/// A log that cannot be opened, as in a read-only folder, must not keep the app from starting.
pub fn start(app: &AppHandle) {
    let targets = [TargetKind::Stderr, TargetKind::LogDir { file_name: Some("parlor".to_owned()) }];
    let plugin = Builder::new().level(log::LevelFilter::Warn).targets(targets.map(Target::new));
    match app.plugin(plugin.max_file_size(1 << 20).build()) {
        Ok(()) => std::panic::set_hook(Box::new(|panic| log::error!("{panic}"))),
        Err(error) => eprintln!("Parlor cannot write its log: {error}"),
    }
}
