//! What is remembered of the rounds played.

use std::collections::VecDeque;

use parlor_common::{Invalid, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::card::DECK_SIZE;
use crate::{Card, Side, Sides};

const ROUNDS_KEPT: usize = 5;

/// One draw with all its wars, or one trick of Tactics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Round {
    /// The last two cards that were turned.
    pub shown: Sides<Card>,
    pub winner: Option<Side>,
    /// How many times the cards tied.
    pub wars: u32,
    /// How many cards were won.
    pub cards: u32,
    /// What each side had left, if a war could not be fought.
    pub short: Option<Sides<u32>>,
    /// What the bet won or lost.
    #[serde(default)]
    pub payout: i32,
}

impl Round {
    /// The winner of a war that cards decided.
    pub fn war_winner(&self) -> Option<Side> {
        self.winner.filter(|_| self.wars > 0 && self.short.is_none())
    }
}

impl Validate for Round {
    fn validate(&self) -> Result<(), Invalid> {
        let higher = self.shown.map(|card| card.rank).leader();
        let by_the_rules = match self.short {
            Some(left) => higher.is_none() && self.winner == left.leader(),
            None => self.winner == higher,
        };
        ensure(by_the_rules, "a round went to the wrong side")?;
        ensure(self.cards as usize <= DECK_SIZE, "a round was for more than a deck")
    }
}

/// From the player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Tally {
    pub rounds: u32,
    pub wins: u32,
    pub losses: u32,
    /// Rounds that went to war, so a double war is one.
    pub wars: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Log {
    pub tally: Tally,
    /// The most cards that the player has won in one war.
    pub biggest_war: Option<u32>,
    /// Newest first.
    pub recent: VecDeque<Round>,
}

impl Log {
    pub fn note(&mut self, round: Round) {
        let add = |count: &mut u32, more: u32| *count = count.saturating_add(more);
        add(&mut self.tally.rounds, 1);
        add(&mut self.tally.wins, (round.winner == Some(Side::Player)).into());
        add(&mut self.tally.losses, (round.winner == Some(Side::Computer)).into());
        // In Tactics a war runs on into the trick after the tie.
        let runs_on = self.recent.front().is_some_and(|last| last.winner.is_none());
        add(&mut self.tally.wars, (round.wars > 0 && !runs_on).into());
        if round.war_winner() == Some(Side::Player) {
            self.biggest_war = self.biggest_war.max(Some(round.cards));
        }
        self.recent.truncate(ROUNDS_KEPT - 1);
        self.recent.push_front(round);
    }
}

impl Validate for Log {
    fn validate(&self) -> Result<(), Invalid> {
        let Tally { rounds, wins, losses, wars } = self.tally;
        ensure(wars <= rounds, "there were more wars than rounds")?;
        ensure(wins.saturating_add(losses) <= rounds, "more rounds were decided than played")?;
        let logged = rounds.min(1) as usize..=rounds as usize;
        ensure(logged.contains(&self.recent.len()), "the log does not fit the rounds")?;
        ensure(self.biggest_war <= Some(DECK_SIZE as u32), "a war was for more than a deck")?;
        self.recent.iter().try_for_each(Round::validate)
    }
}
