//! The cards, and one round of play.

use std::collections::VecDeque;

use parlor_common::{Invalid, Rng, Validate};
use serde::{Deserialize, Serialize};

use crate::card::{deck, ensure_whole_deck};
use crate::dealer::Dealer;
use crate::{Card, Event, Round, Side, Sides};

/// How many cards each side lays face down in a war. The next one decides it.
pub const FACE_DOWN: usize = 3;

/// Top card first.
pub type Pile = VecDeque<Card>;

pub fn deal(rng: &mut Rng, player_cards: usize) -> Sides<Pile> {
    let mut player = deck();
    rng.shuffle(&mut player);
    let computer = player.split_off(player_cards);
    Sides { player: player.into(), computer: computer.into() }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Piles {
    piles: Sides<Pile>,
    /// Empty between rounds, so never saved.
    #[serde(skip)]
    played: Sides<Vec<Card>>,
}

impl Piles {
    pub fn new(piles: Sides<Pile>) -> Self {
        Self { piles, played: Sides::default() }
    }

    pub fn counts(&self) -> Sides<u32> {
        self.piles.map(|pile| pile.len() as u32)
    }

    pub fn pile(&self, side: Side) -> &Pile {
        &self.piles[side]
    }

    /// Plays one draw with all its wars, reporting each step and the table as it then stands.
    /// Returns `None`, and changes nothing, when a side has no card to draw.
    pub fn play_round(
        &mut self,
        dealer: &mut impl Dealer,
        mut report: impl FnMut(Event, &Self),
    ) -> Option<Round> {
        let mut wars = 0;
        let (shown, winner, short) = loop {
            let shown = self.turn()?;
            report(Event::Turned { cards: shown }, self);
            if let Some(winner) = shown.map(|card| card.rank).leader() {
                break (shown, Some(winner), None);
            }
            wars += 1;
            report(Event::Tied { depth: wars }, self);

            let left = self.counts();
            if left.player.min(left.computer) <= FACE_DOWN as u32 {
                report(Event::RanShort { left }, self);
                if let Some(winner) = left.leader() {
                    self.lay(winner.other(), left[winner.other()] as usize);
                }
                break (shown, left.leader(), Some(left));
            }
            dealer.before_war(&mut self.piles);
            Side::BOTH.into_iter().for_each(|side| self.lay(side, FACE_DOWN));
            report(Event::Staked { each: FACE_DOWN as u32, at_stake: self.at_stake() + 2 }, self);
        };

        let cards = self.at_stake();
        self.clear(winner, dealer);
        report(winner.map_or(Event::Returned, |winner| Event::Taken { winner, cards }), self);
        Some(Round { shown, winner, wars, cards, short, payout: 0 })
    }

    fn turn(&mut self) -> Option<Sides<Card>> {
        let player = *self.piles.player.front()?;
        let computer = *self.piles.computer.front()?;
        Side::BOTH.into_iter().for_each(|side| self.lay(side, 1));
        Some(Sides { player, computer })
    }

    fn lay(&mut self, side: Side, count: usize) {
        self.played[side].extend(self.piles[side].drain(..count));
    }

    fn at_stake(&self) -> u32 {
        (self.played.player.len() + self.played.computer.len()) as u32
    }

    fn clear(&mut self, winner: Option<Side>, dealer: &mut impl Dealer) {
        let played = std::mem::take(&mut self.played);
        match winner {
            Some(winner) => self.piles[winner].extend(dealer.pick_up(played, winner)),
            None => Side::BOTH.into_iter().for_each(|side| self.piles[side].extend(&played[side])),
        }
    }
}

impl Validate for Piles {
    fn validate(&self) -> Result<(), Invalid> {
        let cards_of = |side| self.piles[side].iter().chain(&self.played[side]);
        ensure_whole_deck(Side::BOTH.into_iter().flat_map(cards_of))
    }
}

#[cfg(test)]
mod tests;
