//! A photo that is open but not yet stored.

use std::io::{Cursor, Read, Seek, SeekFrom};
use std::sync::OnceLock;

use parlor_common::PhotoId;
use parlor_picture::{Imported, Options, PhotoError, Watcher, import};

use super::identity::digest;

/// The long side of the copy that play begins with.
pub const PLAY_SIDE: u32 = 2048;
/// Past this, reading the file is most of the work, and doing that twice gains nothing.
const QUICK_FILE_BYTES: u64 = 12_000_000;

/// A phone's JPEG gives a copy at play size in a third of the time that the stored copy takes, so
/// play begins with that, and the stored copy is made when it is first needed.
pub struct Draft {
    pub(super) id: PhotoId,
    pub(super) quick: Imported,
    /// Held while there is a better copy to be made of it.
    original: Option<Vec<u8>>,
    best: OnceLock<Option<Imported>>,
}

impl Draft {
    pub fn open(mut file: impl Read + Seek, watcher: &Watcher) -> Result<Self, PhotoError> {
        let mut bytes = Vec::new();
        file.by_ref().take(2).read_to_end(&mut bytes)?;
        let is_quick = bytes == [0xFF, 0xD8] && file.seek(SeekFrom::End(0))? <= QUICK_FILE_BYTES;
        file.rewind()?;
        let (quick, original) = if is_quick {
            bytes.clear();
            file.read_to_end(&mut bytes)?;
            let options = Options { max_side: PLAY_SIDE, ..Options::default() };
            let quick = import(Cursor::new(&bytes), options, watcher)?;
            let original = (quick.size.long_side() == PLAY_SIDE).then_some(bytes);
            (quick, original)
        } else {
            (import(&mut file, Options::default(), watcher)?, None)
        };
        file.rewind()?;
        let id = digest(file)?.try_into().map_err(|_| PhotoError::Unreadable)?;
        Ok(Self { id, quick, original, best: OnceLock::new() })
    }

    /// The copy to store.
    pub(super) fn best(&self) -> &Imported {
        let make =
            || import(Cursor::new(self.original.as_ref()?), Options::default(), &|_| true).ok();
        self.best.get_or_init(make).as_ref().unwrap_or(&self.quick)
    }
}
