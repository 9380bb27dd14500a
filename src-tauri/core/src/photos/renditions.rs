//! The smaller copies that the ui draws.

use std::collections::VecDeque;
use std::fs;
use std::io::{Cursor, Write};

use parking_lot::Mutex;
use parlor_common::{Framing, PhotoId};
use parlor_picture::{MAX_STORED_SIDE, Options, Window, import, through_window};

use super::Library;
use super::draft::PLAY_SIDE;

pub(super) const THUMBNAIL_SIDE: u32 = 480;
const SQUARE_SIDE: u32 = 1536;
const CACHE_BYTES: usize = 16 << 20;
pub(super) const END_OF_JPEG: &[u8] = &[0xFF, 0xD9];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rendition {
    Thumbnail,
    /// The centred square.
    Square,
    Play,
    /// The stored copy.
    Full,
    /// A finished puzzle's small picture, which goes by its own name and not by its photo's.
    Keepsake,
}

/// The latest renditions that are not kept on disk.
pub(super) type Cache = Mutex<VecDeque<(Key, Vec<u8>)>>;
type Key = (PhotoId, Rendition, Option<Framing>);

impl Library {
    /// `None` for a photo that has gone or is damaged.
    pub fn rendition(&self, id: &PhotoId, rendition: Rendition) -> Option<Vec<u8>> {
        match rendition {
            Rendition::Thumbnail => self.thumbnail(id),
            Rendition::Square => {
                self.cached(id, rendition, None, || self.scaled(id, true, SQUARE_SIDE))
            }
            Rendition::Play => {
                self.cached(id, rendition, None, || self.scaled(id, false, PLAY_SIDE))
            }
            Rendition::Full => self.jpeg(id),
            Rendition::Keepsake => self.keepsake(id),
        }
    }

    /// The framed part has its puzzle's shape already, so here a rendition is only a size.
    pub fn framed(&self, id: &PhotoId, rendition: Rendition, framing: Framing) -> Option<Vec<u8>> {
        let max_side = match rendition {
            Rendition::Thumbnail | Rendition::Keepsake => THUMBNAIL_SIDE,
            Rendition::Square => SQUARE_SIDE,
            Rendition::Play => PLAY_SIDE,
            Rendition::Full => MAX_STORED_SIDE,
        };
        let [left, top, right, bottom] = framing.edges();
        let window = Window { turns: framing.turns(), left, top, right, bottom };
        let make = || Some(through_window(&self.jpeg(id)?, window, max_side).ok()?.jpeg);
        self.cached(id, rendition, Some(framing), make)
    }

    /// Made once, and kept on disk. It can be made again, so it is written with no ceremony.
    fn thumbnail(&self, id: &PhotoId) -> Option<Vec<u8>> {
        let path = self.files.thumbnail(id);
        if let Some(jpeg) = fs::read(&path).ok().filter(|jpeg| jpeg.ends_with(END_OF_JPEG)) {
            return Some(jpeg);
        }
        let jpeg = self.scaled(id, false, THUMBNAIL_SIDE)?;
        if self.draft(id).is_none() {
            self.files.0.create(&path).and_then(|mut file| file.write_all(&jpeg)).ok();
        }
        Some(jpeg)
    }

    fn scaled(&self, id: &PhotoId, square: bool, max_side: u32) -> Option<Vec<u8>> {
        let source = match self.draft(id) {
            Some(draft) if !square && draft.quick.size.long_side() <= max_side => {
                return Some(draft.quick.jpeg.clone());
            }
            Some(draft) => draft.quick.jpeg.clone(),
            None => self.jpeg(id)?,
        };
        let options = Options { square, max_side, ..Options::default() };
        Some(import(Cursor::new(source), options, &|_| true).ok()?.jpeg)
    }

    fn cached(
        &self,
        id: &PhotoId,
        rendition: Rendition,
        framing: Option<Framing>,
        make: impl FnOnce() -> Option<Vec<u8>>,
    ) -> Option<Vec<u8>> {
        self.path(id).map(drop).or(self.draft(id).map(drop))?;
        let key = (id.clone(), rendition, framing);
        if let Some((_, jpeg)) = self.cache.lock().iter().find(|(cached, _)| *cached == key) {
            return Some(jpeg.clone());
        }
        let jpeg = make()?;
        let mut cache = self.cache.lock();
        cache.push_back((key, jpeg.clone()));
        while cache.iter().map(|(_, jpeg)| jpeg.len()).sum::<usize>() > CACHE_BYTES {
            cache.pop_front();
        }
        Some(jpeg)
    }
}
