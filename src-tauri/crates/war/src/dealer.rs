//! The two moments at which cards can change their order: before a war, and when they are won.

use parlor_common::Rng;
use serde::Deserialize;

use crate::piles::{FACE_DOWN, Pile};
use crate::{Card, Difficulty, Side, Sides};

pub trait Dealer {
    /// Called when both piles have the cards for a war.
    fn before_war(&mut self, _piles: &mut Sides<Pile>) {}

    /// The order in which won cards go under the winner's pile.
    fn pick_up(&mut self, played: Sides<Vec<Card>>, winner: Side) -> Vec<Card>;
}

/// The app's dealer.
pub struct House<'a> {
    pub rng: &'a mut Rng,
    pub difficulty: Difficulty,
}

impl Dealer for House<'_> {
    /// Sometimes turns round a war that the favoured side would lose, by moving cards within each
    /// side's own pile. Any winning pair is as likely as any other, so the war looks like any war.
    fn before_war(&mut self, piles: &mut Sides<Pile>) {
        let Some((favoured, chance)) = self.difficulty.favour() else { return };
        let other = favoured.other();
        let would_win = piles.map(|pile| pile[FACE_DOWN].rank).leader();
        if would_win != Some(other) || !self.rng.chance(chance) {
            return;
        }
        let winning_pairs: Vec<_> = (0..piles[favoured].len())
            .flat_map(|high| (0..piles[other].len()).map(move |low| (high, low)))
            .filter(|&(high, low)| piles[favoured][high].rank > piles[other][low].rank)
            .collect();
        if let Some(&(high, low)) = self.rng.pick(&winning_pairs) {
            piles[favoured].swap(FACE_DOWN, high);
            piles[other].swap(FACE_DOWN, low);
        }
    }

    /// Shuffles, because in a fixed order many games go round in a circle for ever.
    fn pick_up(&mut self, played: Sides<Vec<Card>>, winner: Side) -> Vec<Card> {
        let mut cards = Pickup::PlayerFirst.pick_up(played, winner);
        self.rng.shuffle(&mut cards);
        cards
    }
}

/// A dealer that leaves nothing to chance: one side's cards as played, then the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pickup {
    PlayerFirst,
    WinnerFirst,
}

impl Dealer for Pickup {
    fn pick_up(&mut self, played: Sides<Vec<Card>>, winner: Side) -> Vec<Card> {
        let first = match self {
            Self::PlayerFirst => Side::Player,
            Self::WinnerFirst => winner,
        };
        [played[first].as_slice(), &played[first.other()]].concat()
    }
}
