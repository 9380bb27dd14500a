//! The options that hold for the whole app. Each game keeps its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use parlor_common::{Invalid, Saved, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::notices::Subject;
use crate::saves::{Document, Folder};

pub const FILE: &str = "settings";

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Settings {
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub theme: Theme,
    pub motion: Motion,
    /// The name of a folder of catalogues. Without one that the ui has, it follows the system.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub language: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 70,
            muted: false,
            theme: Theme::System,
            motion: Motion::System,
            language: None,
        }
    }
}

impl Validate for Settings {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(self.volume <= 100, "the volume is over 100")
    }
}

impl Saved for Settings {
    const FORMAT: u32 = 1;
}

pub struct SavedSettings {
    document: Mutex<Document>,
    current: Mutex<Settings>,
    changed: AtomicBool,
}

impl SavedSettings {
    pub fn load(folder: &Arc<Folder>) -> Self {
        let (document, loaded) = Document::load_or_beside(folder, FILE, Subject::Settings);
        let current = Mutex::new(loaded.value().unwrap_or_default());
        Self { document: document.into(), current, changed: false.into() }
    }

    pub fn get(&self) -> Settings {
        self.current.lock().clone()
    }

    pub fn set(&self, settings: Settings) -> Result<(), Invalid> {
        settings.validate()?;
        *self.current.lock() = settings;
        self.changed.store(true, Ordering::SeqCst);
        Ok(())
    }

    pub fn is_blocked(&self) -> bool {
        self.document.lock().is_beside()
    }

    pub fn save(&self) {
        let mut document = self.document.lock();
        if self.changed.swap(false, Ordering::SeqCst) && document.save(&self.get()).is_err() {
            self.changed.store(true, Ordering::SeqCst);
        }
    }
}
