//! Everything in one file: a ZIP archive of `parlor.json`, `photos/ID.jpg`,
//! `finished/NAME.jpg`, and `saves/` as the data folder has it.

mod commit;
mod earlier;
mod export;
mod format1;
mod import;
mod reader;
mod writer;

use parlor_common::{Invalid, Saved, Timestamp, Validate};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Parlor;
use crate::games::GameName;
use crate::owner::{Owned, PlayerId};
pub(crate) use commit::finish_import;
pub use earlier::{EarlierState, delete_earlier_state, earlier_states, restore_earlier_state};
pub use export::{export, export_and_confirm, export_to_path};
pub use import::{Halt, Imported, import};
pub use reader::Reader;
pub use writer::Writer;

const MANIFEST: &str = "parlor.json";
const SAVES: &str = "saves/";
const PHOTOS: &str = "photos/";
const KEEPSAKES: &str = "finished/";

/// Hears how far the work has come, from 0 to 1, and answers whether to go on.
pub type Watcher<'a> = &'a dyn Fn(f32) -> bool;

/// Says what a backup is, and so what is missing from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Manifest {
    made: Timestamp,
    games: Vec<GameName>,
    /// None are named in a backup from before there were players.
    #[serde(default)]
    players: Vec<PlayerId>,
}

impl Validate for Manifest {
    fn validate(&self) -> Result<(), Invalid> {
        Ok(())
    }
}

impl Saved for Manifest {
    const FORMAT: u32 = 2;
}

/// Something that an export or an import had to leave out.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[ts(export)]
pub enum Omission {
    OmittedBlockedGame { game: GameName },
    OmittedDamagedGame { game: GameName },
    OmittedBlockedPlay { game: GameName },
    OmittedDamagedPlay { game: GameName },
    OmittedFinished { game: GameName },
    OmittedDamagedPhoto { name: String },
    OmittedMissingPhoto { name: String },
    OmittedPhotoNames,
    OmittedPlayerNames,
    OmittedSettings,
}

pub type Omissions = Vec<Owned<Omission>>;

/// Clears what an interrupted export or import left, and takes in play that was saved beside.
pub(crate) fn tidy_up(parlor: &Parlor) {
    let Some(_alone) = parlor.transfer.try_lock() else { return };
    export::clear_leftover(&parlor.folder);
    commit::clear_staging(&parlor.folder);
    earlier::take_in_beside(parlor);
}
