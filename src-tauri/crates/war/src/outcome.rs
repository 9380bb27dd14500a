//! When a game is over, and why.

use serde::Serialize;
use ts_rs::TS;

use crate::log::Log;
use crate::{Mode, Setup, Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Ending {
    AllCards,
    /// A war came, and a side did not have the four cards for it.
    RanShort {
        left: Sides<u32>,
    },
    /// All the rounds or tricks have been played.
    MostCards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

impl Outcome {
    /// Read from the position and never saved, so the two cannot disagree.
    pub(crate) fn of(counts: Sides<u32>, log: &Log, rules: Setup) -> Option<Self> {
        let winner = counts.leader();
        let out_of_rounds = rules.round_limit().is_some_and(|limit| log.tally.rounds >= limit);
        let ending = match log.recent.front().and_then(|round| round.short) {
            _ if rules.mode == Mode::Tactics => out_of_rounds.then_some(Ending::MostCards)?,
            Some(left) => Ending::RanShort { left },
            None if counts.player.min(counts.computer) == 0 => Ending::AllCards,
            None if out_of_rounds && winner.is_some() => Ending::MostCards,
            None => return None,
        };
        Some(Self { winner, ending })
    }
}
