//! The small pictures that finished puzzles keep of their photos.

use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use parlor_common::{Keepsake, PhotoId};
use parlor_picture::{Options, import, stored_size};

use super::renditions::{END_OF_JPEG, THUMBNAIL_SIDE};
use super::{Library, Rendition};
use crate::backup::{Halt, Reader, Writer};
use crate::games::Keepsakes;

const FOLDER: &str = "finished";

fn path_in(root: &Path, name: &PhotoId) -> PathBuf {
    root.join(FOLDER).join(format!("{name}.jpg"))
}

fn is_whole(jpeg: &[u8]) -> bool {
    jpeg.ends_with(END_OF_JPEG) && stored_size(jpeg).is_some()
}

impl Library {
    pub(super) fn keepsake(&self, name: &PhotoId) -> Option<Vec<u8>> {
        fs::read(path_in(self.files.0.root(), name)).ok().filter(|jpeg| is_whole(jpeg))
    }

    /// Makes those that have come, and removes those that have gone.
    pub(crate) fn follow_keepsakes(&self, Keepsakes { come, gone }: &Keepsakes) {
        let removed =
            gone.iter().map(|it| self.files.0.remove(&path_in(self.files.0.root(), &it.name)));
        for error in
            come.iter().map(|it| self.make_keepsake(it)).chain(removed).filter_map(Result::err)
        {
            log::warn!("could not change a finished puzzle's picture: {error}");
        }
    }

    /// Does nothing if it is there already, or if its photo has gone.
    pub(crate) fn make_keepsake(&self, Keepsake { name, of }: &Keepsake) -> io::Result<()> {
        let make = || {
            let id = of.photo().filter(|_| self.keepsake(name).is_none())?;
            // The table has just been drawn from this, so it is at hand.
            let played = match of.framing() {
                Some(framing) => self.framed(id, Rendition::Play, framing),
                None => self.rendition(id, Rendition::Play),
            };
            let small = Options { max_side: THUMBNAIL_SIDE, ..Options::default() };
            import(Cursor::new(played?), small, &|_| true).ok()
        };
        let path = path_in(self.files.0.root(), name);
        make().map_or(Ok(()), |small| self.files.0.write(&path, &small.jpeg))
    }

    pub(crate) fn export_keepsake(
        &self,
        name: &PhotoId,
        writer: &mut Writer<'_>,
    ) -> io::Result<()> {
        self.keepsake(name).map_or(Ok(()), |jpeg| writer.add_keepsake(name, &jpeg))
    }

    /// Writes into `staging` those of the backup's that are whole, and are not here yet.
    pub(crate) fn stage_keepsakes(
        &self,
        reader: &mut Reader<'_>,
        staging: &Path,
    ) -> Result<(), Halt> {
        for name in reader.keepsake_names() {
            let jpeg = reader.keepsake(&name)?.filter(|jpeg| is_whole(jpeg));
            if let Some(jpeg) = jpeg.filter(|_| self.keepsake(&name).is_none()) {
                self.files.0.write(&path_in(staging, &name), &jpeg)?;
            }
        }
        Ok(())
    }
}
