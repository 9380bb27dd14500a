//! Messages for the player from work in the background, kept until the ui is there to show them.

use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use crate::failure::Cause;
use crate::games::GameName;
use crate::owner::{Owned, PlayerId};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "id", content = "args", rename_all = "kebab-case")]
#[ts(export)]
pub enum Notice {
    /// It was damaged, and its previous copy is used.
    SaveRestored(Subject),
    SaveLost(Subject),
    SaveMissing(Subject),
    SaveNewer(Subject),
    SaveUnreadable(Subject),
    SavingFailed {
        cause: Cause,
    },
    SavingWorks,
    GamePutBack {
        game: GameName,
    },
    BesideTakenIn {
        game: GameName,
    },
    PhotoNotStored,
    PhotosAllKept,
    /// They had saves, and were not in the list of players.
    PlayersFound {
        count: usize,
    },
}

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "file", rename_all = "kebab-case")]
#[ts(export)]
pub enum Subject {
    Game { game: GameName },
    Play { game: GameName },
    Clock { game: GameName },
    Finished { game: GameName },
    Settings,
    Photos,
    Players,
}

type Listener = Box<dyn Fn(Owned<Notice>) + Send>;

#[derive(Default)]
pub struct Notices(Mutex<Mailbox>);

#[derive(Default)]
struct Mailbox {
    waiting: Vec<Owned<Notice>>,
    listener: Option<Listener>,
}

impl Notices {
    pub fn tell(&self, notice: Notice) {
        self.tell_of(None, notice);
    }

    pub fn tell_of(&self, owner: Option<PlayerId>, message: Notice) {
        let (notice, mut mailbox) = (Owned { owner, message }, self.0.lock());
        match &mailbox.listener {
            Some(listener) => listener(notice),
            None => mailbox.waiting.push(notice),
        }
    }

    /// Hands over what is waiting and all that follows, in place of any earlier listener.
    pub fn listen(&self, listener: impl Fn(Owned<Notice>) + Send + 'static) {
        let mut mailbox = self.0.lock();
        mailbox.waiting.drain(..).for_each(&listener);
        mailbox.listener = Some(Box::new(listener));
    }

    /// Keeps what follows for the next listener.
    pub fn hold(&self) {
        self.0.lock().listener = None;
    }
}
