//! Files dropped on the window. Their paths stay here, and never reach the ui.

use std::fs;
use std::path::PathBuf;

use parking_lot::Mutex;
use serde::Serialize;
use tauri::{AppHandle, DragDropEvent, Manager};
use tauri_plugin_fs::FilePath;
use ts_rs::TS;

use crate::picker::Picked;
use crate::signals::{Signal, Signals};

/// What a file from another program is doing over the window.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "photos/")]
pub enum Drag {
    Entered,
    Left,
    Dropped,
}

/// Waits for the ui to say whether its screen takes photos.
#[derive(Default)]
pub struct Dropped(Mutex<Vec<PathBuf>>);

impl Dropped {
    pub fn take(&self) -> Vec<Picked> {
        let paths = std::mem::take(&mut *self.0.lock());
        paths
            .into_iter()
            .map(|path| Picked { file: FilePath::Path(as_it_is_spelt(path)) })
            .collect()
    }
}

pub fn follow(app: &AppHandle, event: &DragDropEvent) {
    let drag = match event {
        DragDropEvent::Enter { paths, .. } if !paths.is_empty() => Drag::Entered,
        DragDropEvent::Leave => Drag::Left,
        DragDropEvent::Drop { paths, .. } => {
            *app.state::<Dropped>().0.lock() = paths.clone();
            Drag::Dropped
        }
        _ => return,
    };
    app.state::<Signals>().send(Signal::Drag { drag });
}

/// The webview hands over a name that is not UTF-8 with its odd bytes replaced.
fn as_it_is_spelt(path: PathBuf) -> PathBuf {
    let (Some(parent), Some(name), false) = (path.parent(), path.file_name(), path.exists()) else {
        return path;
    };
    let entries = fs::read_dir(as_it_is_spelt(parent.to_owned())).into_iter().flatten().flatten();
    let mut alike = entries.filter(|it| it.file_name().to_string_lossy() == name.to_string_lossy());
    match (alike.next(), alike.next()) {
        (Some(only), None) => only.path(),
        _ => path,
    }
}
