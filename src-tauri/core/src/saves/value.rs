//! A small value that seldom changes, with the document that it is saved in.

use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use parlor_common::{Invalid, Saved};

use super::{Document, Saves};
use crate::notices::Subject;

pub struct SavedValue<T> {
    document: Mutex<Document>,
    current: Mutex<T>,
    changed: AtomicBool,
}

impl<T: Saved + Clone + Default> SavedValue<T> {
    pub fn load(saves: &Saves, name: &str, subject: Subject) -> Self {
        let (document, loaded) = Document::load_or_beside(saves, name, subject);
        let current = Mutex::new(loaded.value().unwrap_or_default());
        Self { document: document.into(), current, changed: false.into() }
    }

    /// After its file has been replaced or deleted.
    pub fn reload(&self) {
        let mut document = self.document.lock();
        let value = document.load().value().unwrap_or_default();
        *self.current.lock() = value;
        self.changed.store(false, Ordering::SeqCst);
    }

    pub fn get(&self) -> T {
        self.current.lock().clone()
    }

    pub fn set(&self, value: T) -> Result<(), Invalid> {
        value.validate()?;
        *self.current.lock() = value;
        self.changed.store(true, Ordering::SeqCst);
        Ok(())
    }

    pub fn is_blocked(&self) -> bool {
        self.document.lock().is_beside()
    }

    /// Twice, since the next write may be months away, and the previous copy would lack this one.
    pub fn save(&self) {
        let mut document = self.document.lock();
        if self.changed.swap(false, Ordering::SeqCst) {
            let value = self.get();
            if document.save(&value).and_then(|()| document.save(&value)).is_err() {
                self.changed.store(true, Ordering::SeqCst);
            }
        }
    }
}
