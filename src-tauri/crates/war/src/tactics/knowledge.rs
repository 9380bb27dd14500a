//! What a side can see. The computer is given this and nothing else.

use serde::Deserialize;

use super::{HAND_SIZE, TRICKS};
use crate::Rank;

const SUITS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Knowledge {
    pub hand: Vec<Rank>,
    /// `None` when this side leads.
    pub led: Option<Rank>,
    /// The cards of all finished tricks, in any order.
    pub played: Vec<Rank>,
    /// How many cards ties have carried over.
    pub pot: u32,
    pub won: u32,
    pub lost: u32,
}

/// Why no game could reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("a deck has only four cards of rank {0}")]
    FifthOfRank(u8),
    #[error("the cards played must be whole tricks, and fewer than 26 of them")]
    Tricks,
    #[error("the hand must hold {0} at this trick")]
    HandSize(usize),
    #[error("the pot and the cards won and lost must be even, and add up to the cards played")]
    Score,
}

impl Knowledge {
    /// The cards that the other side holds or that either has yet to draw, lowest first.
    pub fn unseen(&self) -> Vec<Rank> {
        let left = |rank| std::iter::repeat_n(rank, SUITS.saturating_sub(self.seen(rank)));
        Rank::all().flat_map(left).collect()
    }

    fn seen(&self, rank: Rank) -> usize {
        self.hand.iter().chain(&self.led).chain(&self.played).filter(|&&it| it == rank).count()
    }

    /// Counting the one being played.
    pub fn tricks_left(&self) -> usize {
        TRICKS.saturating_sub(self.played.len() / 2)
    }

    pub(super) fn check(&self) -> Result<(), Impossible> {
        let held = self.tricks_left().min(HAND_SIZE);
        let shares = [self.pot, self.won, self.lost].map(u64::from);
        let adds_up = shares.iter().sum::<u64>() == self.played.len() as u64;
        match Rank::all().find(|&rank| self.seen(rank) > SUITS) {
            Some(rank) => Err(Impossible::FifthOfRank(rank.into())),
            None if held == 0 || self.played.len() % 2 == 1 => Err(Impossible::Tricks),
            None if self.hand.len() != held => Err(Impossible::HandSize(held)),
            None if !adds_up || shares.iter().any(|cards| cards % 2 == 1) => Err(Impossible::Score),
            None => Ok(()),
        }
    }
}
