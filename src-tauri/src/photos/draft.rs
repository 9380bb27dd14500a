//! A photo that is open but not yet stored.

use std::io::{Cursor, Read, Seek, SeekFrom};
use std::sync::OnceLock;

use parlor_picture::{Imported, Options, Refusal, Watcher, import};

/// The long side of the copy that play begins with.
pub const PLAY_SIDE: u32 = 2048;
/// Past this, reading the file is most of the work, and doing that twice gains nothing.
const QUICK_FILE_BYTES: u64 = 12_000_000;

/// A phone's JPEG gives a copy at play size in a third of the time that the stored copy takes, so
/// play begins with that, and the stored copy is made when it is first needed.
pub struct Draft {
    pub quick: Imported,
    /// Held while there is a better copy to be made of it.
    original: Option<Vec<u8>>,
    best: OnceLock<Option<Imported>>,
}

impl Draft {
    pub fn open(mut file: impl Read + Seek, watcher: &Watcher) -> Result<Self, Refusal> {
        let mut original = Vec::new();
        file.by_ref().take(2).read_to_end(&mut original)?;
        let is_jpeg = original == [0xFF, 0xD8];
        if is_jpeg && file.seek(SeekFrom::End(0))? <= QUICK_FILE_BYTES {
            original.clear();
            file.rewind()?;
            file.read_to_end(&mut original)?;
            let options = Options { max_side: PLAY_SIDE, ..Options::default() };
            let quick = import(Cursor::new(&original), options, watcher)?;
            let original = (quick.size.long_side() == PLAY_SIDE).then_some(original);
            return Ok(Self { original, ..quick.into() });
        }
        file.rewind()?;
        import(file, Options::default(), watcher).map(Self::from)
    }

    /// The copy to store.
    pub fn best(&self) -> &Imported {
        let make =
            || import(Cursor::new(self.original.as_ref()?), Options::default(), &|_| true).ok();
        self.best.get_or_init(make).as_ref().unwrap_or(&self.quick)
    }
}

impl From<Imported> for Draft {
    fn from(quick: Imported) -> Self {
        Self { quick, original: None, best: OnceLock::new() }
    }
}
