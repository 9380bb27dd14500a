//! Casino War's bonus points, which never affect the cards.

use parlor_common::{Invalid, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Side;

const OPENING_POINTS: u32 = 20;
const HIGHEST_BET: u32 = 5;

/// What the player expects of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Call {
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Bet {
    /// Up to 5. None at all sits the round out.
    pub points: u32,
    pub on: Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Bank {
    pub points: u32,
    /// Stands from round to round until it is changed.
    pub bet: Bet,
}

impl Bank {
    pub(crate) const OPENING: Self =
        Self { points: OPENING_POINTS, bet: Bet { points: 1, on: Call::Win } };

    /// A bet that is too high is lowered to what is allowed.
    pub(crate) fn place(&mut self, bet: Bet) {
        self.bet = Bet { points: bet.points.min(self.points).min(HIGHEST_BET), ..bet };
    }

    /// Pays even money, then lowers the standing bet if the bank no longer covers it. Returns what
    /// was won or lost.
    pub(crate) fn settle(&mut self, winner: Side) -> i32 {
        let stake = self.bet.points as i32;
        let called_it = (winner == Side::Player) == (self.bet.on == Call::Win);
        let change = if called_it { stake } else { -stake };
        self.points = self.points.saturating_add_signed(change);
        self.bet.points = self.bet.points.min(self.points);
        change
    }
}

impl Validate for Bank {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(self.bet.points <= self.points, "the bank does not cover the bet")
    }
}
