//! The options that hold for the whole app. Each game keeps its own.

use std::sync::Arc;

use parking_lot::Mutex;
use parlor_common::{Invalid, Validate, ensure, restore};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::saves::{Document, Folder};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub enum Motion {
    System,
    Full,
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Settings {
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub theme: Theme,
    pub motion: Motion,
}

impl Default for Settings {
    fn default() -> Self {
        Self { volume: 70, muted: false, theme: Theme::System, motion: Motion::System }
    }
}

impl Validate for Settings {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(self.volume <= 100, "the volume is over 100")
    }
}

pub struct SavedSettings {
    current: Mutex<Settings>,
    /// The file, and what it holds.
    written: Mutex<(Document, Settings)>,
}

impl SavedSettings {
    pub fn load(folder: &Arc<Folder>) -> Self {
        let mut document = Document::new(folder, "settings", "your settings");
        let settings = document.load(restore).or_default();
        Self { current: Mutex::new(settings), written: Mutex::new((document, settings)) }
    }

    pub fn get(&self) -> Settings {
        *self.current.lock()
    }

    pub fn set(&self, settings: Settings) -> Result<(), Invalid> {
        settings.validate()?;
        *self.current.lock() = settings;
        Ok(())
    }

    pub fn save(&self) {
        let (document, written) = &mut *self.written.lock();
        let current = self.get();
        if current != *written && document.save(&current).is_ok() {
            *written = current;
        }
    }
}
