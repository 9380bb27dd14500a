//! What the player can do in every game, and what comes of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::PlayId;
use crate::Date;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export)]
pub enum PlayAction<Action> {
    /// Goes on with that date's daily, or starts it. The date is today unless one is given.
    PlayDaily {
        #[ts(optional)]
        date: Option<Date>,
    },
    PlayCode {
        code: String,
    },
    /// Deals the finished play on the table again.
    TryAgain,
    Continue,
    BringBack {
        id: PlayId,
    },
    /// Deletes a play for good. The ui asks first.
    Discard {
        id: PlayId,
    },
    Pause,
    Resume,
    #[serde(untagged)]
    Game(Action),
}

impl<Action> From<Action> for PlayAction<Action> {
    fn from(action: Action) -> Self {
        Self::Game(action)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export)]
pub enum PlayEvent<Event> {
    /// A play under way made room for a new one, and can be brought back.
    SetAside { id: PlayId, daily: Option<Date> },
    /// The play that was asked for is on the table.
    BroughtBack,
    #[serde(untagged)]
    Game(Event),
}
