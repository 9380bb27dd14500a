//! The native file pickers. Each waits for the player, and `None` means that they cancelled.

#[cfg(desktop)]
mod desktop;
#[cfg(mobile)]
mod phone;

use std::fs::File;
use std::io;

use parlor_core::failure::StorageError;
use tauri::{AppHandle, Manager};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

#[cfg(desktop)]
use desktop as system;
#[cfg(mobile)]
use phone as system;
#[cfg(mobile)]
pub use phone::plugin;

type Answer<T> = Result<Option<T>, StorageError>;

pub struct Picked {
    pub file: FilePath,
}

impl Picked {
    pub fn open(&self, app: &AppHandle) -> io::Result<File> {
        app.fs().open(self.file.clone(), OpenOptions::new().read(true).clone())
    }
}

/// What iOS hands over is a copy in the app's own folders, where it would stay for good.
#[cfg(target_os = "ios")]
impl Drop for Picked {
    fn drop(&mut self) {
        let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
        let path = self.file.clone().into_path().ok().and_then(|path| path.canonicalize().ok());
        if let Some((_, path)) = home.zip(path).filter(|(home, path)| path.starts_with(home)) {
            std::fs::remove_file(path).ok();
        }
    }
}

pub fn photos(app: &AppHandle) -> Result<Vec<Picked>, StorageError> {
    Ok(system::photos(app)?.into_iter().flatten().map(|file| Picked { file }).collect())
}

pub fn backup(app: &AppHandle) -> Answer<Picked> {
    Ok(system::any_file(app)?.map(|file| Picked { file }))
}

pub use system::place_to_save;

pub fn name(app: &AppHandle, file: &FilePath) -> String {
    match file.clone().into_path() {
        Ok(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        // Android knows the name behind a `content://` URL.
        Err(_) => app.path().file_name(&file.to_string()).unwrap_or_default(),
    }
}
