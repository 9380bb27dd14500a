//! The player's choices that are not the rules of a game, and can change while one is under way.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Mode, Name, Setup, Sides};

/// How the faces of the cards are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Deck {
    #[default]
    Letters,
    Figures,
    LargePrint,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct Options {
    /// For the next new game.
    pub rules: Setup,
    pub timer: bool,
    pub fast_forward: bool,
    #[serde(default)]
    pub deck: Deck,
    /// The player lays each card of a war, and says which card is higher.
    #[serde(default)]
    pub who_wins: bool,
    /// For the next new game of two players.
    #[serde(default)]
    pub names: Sides<Name>,
    /// Whether two players sit on opposite sides of the screen. `None` until they have said.
    #[serde(default)]
    pub lying_flat: Option<bool>,
}

impl Options {
    pub(crate) fn asks_who_wins(&self, rules: Setup) -> bool {
        self.who_wins && matches!(rules.mode, Mode::Classic | Mode::Casino)
    }

    /// Nobody is hurried who is learning the ranks, or waiting for another player.
    pub(crate) fn times_draws(&self, rules: Setup) -> bool {
        let by_hand = matches!(rules.mode, Mode::Classic | Mode::Casino);
        self.timer && by_hand && !self.who_wins && !rules.two_players
    }
}
