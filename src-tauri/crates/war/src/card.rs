//! The 52 cards.

use parlor_common::{Invalid, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const DECK_SIZE: usize = 52;

/// From 2 to 14, which is the Ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
#[ts(export, export_to = "war/")]
pub struct Rank(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("ranks run from 2 to 14, so there is no {0}")]
pub struct NoSuchRank(u8);

impl Rank {
    const LOWEST: u8 = 2;
    const ACE: u8 = 14;

    /// Lowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::LOWEST..=Self::ACE).map(Self)
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> Self {
        rank.0
    }
}

impl TryFrom<u8> for Rank {
    type Error = NoSuchRank;

    fn try_from(value: u8) -> Result<Self, NoSuchRank> {
        (Self::LOWEST..=Self::ACE).contains(&value).then_some(Self(value)).ok_or(NoSuchRank(value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

/// Cards are ordered only so that they can be sorted: in play, the suit counts for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

/// Every card, in order. Game codes depend on this order.
pub fn deck() -> Vec<Card> {
    let suits = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
    Rank::all().flat_map(|rank| suits.map(|suit| Card { rank, suit })).collect()
}

pub fn ensure_whole_deck<'a>(cards: impl Iterator<Item = &'a Card>) -> Result<(), Invalid> {
    let mut cards = Vec::from_iter(cards.copied());
    cards.sort_unstable();
    ensure(cards == deck(), "the cards are not one whole deck")
}
