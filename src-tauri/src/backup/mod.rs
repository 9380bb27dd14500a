//! Everything in one file: a ZIP archive of `parlor.json` and `photos/<id>.jpg`.

mod archive;
pub mod commands;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use parlor_common::{Invalid, Validate};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::failure::Failure;
use crate::games::Snapshot;
use crate::parlor::Parlor;
use crate::photos::Library;
use crate::saves::{Unusable, unwrap, wrap};
use crate::settings::Settings;
use archive::Archive;

/// Why a file was not imported. Each ends a sentence that starts with the file's name.
#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("is not a Parlor backup; choose a file that Export made")]
    NotABackup,
    #[error("is cut short; copy it again from where it came from")]
    CutShort,
    #[error("is too large to be a Parlor backup")]
    TooLarge,
    #[error("comes from a newer version of Parlor; update this one first")]
    Newer,
    #[error("is damaged ({0}); export it again")]
    Damaged(#[from] Invalid),
    #[error("could not be imported ({})", .0.kind())]
    Io(#[from] io::Error),
    #[error("is fine, but the games that it would replace cannot be kept")]
    Ours(Failure),
}

impl From<Unusable> for Problem {
    fn from(unusable: Unusable) -> Self {
        match unusable {
            Unusable::Newer => Self::Newer,
            Unusable::Damaged(invalid) => Self::Damaged(invalid),
        }
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(Invalid(error.to_string()))
    }
}

#[derive(Serialize, Deserialize)]
struct Contents {
    settings: Settings,
    games: BTreeMap<String, Snapshot>,
    photos: Option<Value>,
}

/// Everything that the app holds, ready to be written.
pub struct Backup {
    contents: Contents,
    photo_files: Vec<(String, PathBuf)>,
}

impl Backup {
    pub fn of(parlor: &Parlor) -> Result<Self, Failure> {
        let (index, photo_files) = parlor.photos.export()?;
        let mut backup = Self::without_photos(parlor)?;
        backup.contents.photos = Some(index);
        Ok(Self { photo_files, ..backup })
    }

    fn without_photos(parlor: &Parlor) -> Result<Self, Failure> {
        let games = parlor.games.iter().map(|game| Ok((game.name().to_owned(), game.export()?)));
        let games = games.collect::<Result<_, Failure>>()?;
        let contents = Contents { settings: parlor.settings.get(), games, photos: None };
        Ok(Self { contents, photo_files: Vec::new() })
    }

    pub fn write(&self, to: impl Write) -> io::Result<()> {
        let contents = serde_json::to_vec(&wrap(serde_json::to_value(&self.contents)?))?;
        archive::write(to, &contents, &self.photo_files)
    }

    /// A failure leaves an earlier backup of the same name as it was.
    pub fn write_whole(&self, path: &Path) -> io::Result<()> {
        let staging = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        self.write(staging.as_file())?;
        staging.as_file().sync_all()?;
        staging.persist(path).map(drop::<File>).map_err(|failed| failed.error)
    }
}

/// Replaces the games, records and settings, and adds the photos. The file is checked whole first.
pub fn import(parlor: &Parlor, name: &str, file: impl Read + Seek) -> Result<(), Failure> {
    replace(parlor, file).map_err(|problem| match problem {
        Problem::Ours(failure) => failure,
        _ => Failure::refused(format!("“{name}” {problem}. Your games are as they were.")),
    })
}

/// Brings back what the latest import replaced.
pub fn undo_import(parlor: &Parlor) -> Result<(), Failure> {
    let latest = replaced_by_imports(parlor).take_while(|path| path.exists()).last();
    let file = latest.and_then(|path| File::open(path).ok());
    import(parlor, "The earlier save", file.ok_or(Failure::refused("There is no import to undo."))?)
}

/// Where each import keeps what it replaced, in case it was a slip.
fn replaced_by_imports(parlor: &Parlor) -> impl Iterator<Item = PathBuf> {
    (1..).map(|count| parlor.folder.saves().join(format!("before-import-{count}.parlor")))
}

fn replace(parlor: &Parlor, file: impl Read + Seek) -> Result<(), Problem> {
    let mut archive = Archive::open(file)?;
    let data = unwrap(serde_json::from_slice(&archive.contents()?)?)?;
    let Contents { settings, games, photos } = serde_json::from_value(data)?;
    settings.validate()?;
    let mut replacements = Vec::new();
    for (name, exported) in &games {
        let game = parlor.games.iter().find(|game| game.name() == name).ok_or(Problem::Newer)?;
        replacements.push(game.check_import(exported)?);
    }
    let photos = photos.map(|index| Library::check(&index, |name| archive.photo(name)));
    let photos = photos.transpose()?;

    parlor.folder.claim()?;
    if let Some(photos) = photos {
        parlor.photos.adopt(photos, |name| archive.photo(name))?;
    }
    let unused = replaced_by_imports(parlor).find(|path| !path.exists()).unwrap_or_default();
    fs::create_dir_all(parlor.folder.saves())?;
    Backup::without_photos(parlor).map_err(Problem::Ours)?.write_whole(&unused)?;
    replacements.into_iter().for_each(|replace| replace());
    parlor.settings.set(settings)?;
    parlor.save();
    Ok(())
}
