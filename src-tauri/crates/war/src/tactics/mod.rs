//! Tactics: each side holds three cards and chooses which to play.

mod computer;
mod knowledge;
mod lesson;
mod playout;

use parlor_common::{Invalid, Validate, ensure};
use serde::{Deserialize, Serialize};

use crate::card::{DECK_SIZE, ensure_whole_deck};
use crate::piles::Pile;
use crate::{Card, Event, Round, Side, Sides};
pub use computer::Level;
pub use knowledge::{Impossible, Knowledge};
pub use lesson::Lesson;

pub const TRICKS: usize = DECK_SIZE / 2;
const HAND_SIZE: usize = 3;

/// A card keeps its place in the hand, and a card that is drawn takes the empty one.
pub type Places = [Option<Card>; HAND_SIZE];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tactics {
    pub stocks: Sides<Pile>,
    pub hands: Sides<Places>,
    /// The tied tricks that make the pot, and then the card that has been led.
    pub rows: Sides<Vec<Card>>,
    pub won: Sides<Vec<Card>>,
    leader: Side,
}

impl Tactics {
    pub fn new(mut stocks: Sides<Pile>, leader: Side) -> Self {
        let hands = Sides::from_fn(|side| [(); HAND_SIZE].map(|()| stocks[side].pop_front()));
        Self { stocks, hands, rows: Sides::default(), won: Sides::default(), leader }
    }

    /// `None` after the last trick.
    pub fn to_play(&self) -> Option<Side> {
        let side = if self.led().is_some() { self.leader.other() } else { self.leader };
        self.held(side).next().map(|_| side)
    }

    fn held(&self, side: Side) -> impl Iterator<Item = &Card> {
        self.hands[side].iter().flatten()
    }

    fn led(&self) -> Option<Card> {
        self.rows[self.leader].get(self.ties()).copied()
    }

    fn ties(&self) -> usize {
        self.rows[self.leader.other()].len()
    }

    /// All that the side to play can know.
    pub fn knowledge(&self) -> Option<Knowledge> {
        let side = self.to_play()?;
        let tied = Side::BOTH.into_iter().flat_map(|side| &self.rows[side][..self.ties()]);
        let played = tied.chain(&self.won.player).chain(&self.won.computer);
        Some(Knowledge {
            hand: self.held(side).map(|card| card.rank).collect(),
            led: self.led().map(|card| card.rank),
            played: played.map(|card| card.rank).collect(),
            pot: 2 * self.ties() as u32,
            won: self.won[side].len() as u32,
            lost: self.won[side.other()].len() as u32,
        })
    }

    /// The computer's card, when it is to play.
    pub fn choice(&self, level: Level) -> Option<Card> {
        self.to_play().filter(|&side| side == Side::Computer)?;
        let rank = level.choose(&self.knowledge()?).ok()?;
        self.held(Side::Computer).find(|card| card.rank == rank).copied()
    }

    /// Returns the trick, if this card ends one. A card that cannot be played changes nothing.
    pub fn play(&mut self, card: Card, report: &mut impl FnMut(Event)) -> Option<Round> {
        let side = self.to_play()?;
        let place = self.hands[side].iter().position(|&held| held == Some(card))?;
        let (led, ties) = (self.led(), self.ties() as u32);
        self.rows[side].extend(self.hands[side][place].take());
        report(Event::Played { side, card, place });

        let led = led?;
        let shown = Sides::from_fn(|each| if each == side { card } else { led });
        let (winner, cards) = (shown.map(|card| card.rank).leader(), 2 * (ties + 1));
        let wars = ties + u32::from(winner.is_none());
        match winner {
            Some(winner) => self.take_pot(winner, cards, report),
            None => report(Event::Tied { depth: wars }),
        }
        self.refill(report);
        if winner.is_none() && self.to_play().is_some() {
            report(Event::Staked { each: 0, at_stake: cards + 2 });
        }
        Some(Round { shown, winner, wars, cards, short: None, payout: 0 })
    }

    fn take_pot(&mut self, winner: Side, cards: u32, report: &mut impl FnMut(Event)) {
        let Sides { player, computer } = std::mem::take(&mut self.rows);
        self.won[winner].extend(player.into_iter().chain(computer));
        self.leader = winner;
        report(Event::Taken { winner, cards });
    }

    fn refill(&mut self, report: &mut impl FnMut(Event)) {
        let drawn = Sides::from_fn(|side| self.stocks[side].pop_front());
        for side in Side::BOTH {
            if let Some(empty) = self.hands[side].iter_mut().find(|place| place.is_none()) {
                *empty = drawn[side];
            }
        }
        if let Some(card) = drawn.player {
            report(Event::Refilled { card });
        }
    }

    pub fn tricks_played(&self) -> usize {
        TRICKS - self.stocks.player.len() - self.held(self.leader.other()).count()
    }
}

impl Validate for Tactics {
    fn validate(&self) -> Result<(), Invalid> {
        let Self { stocks, rows, won, leader, .. } = self;
        let cards_of = |side| stocks[side].iter().chain(self.held(side)).chain(&rows[side]);
        ensure_whole_deck(Side::BOTH.into_iter().flat_map(|it| cards_of(it).chain(&won[it])))?;
        let even = cards_of(Side::Player).count() == cards_of(Side::Computer).count()
            && stocks.player.len() == stocks.computer.len()
            && won.player.len().is_multiple_of(2);
        ensure(even, "one side has played more tricks than the other")?;
        let in_turn = (self.ties()..=self.ties() + 1).contains(&rows[*leader].len());
        ensure(in_turn, "a card was played out of turn")?;
        let tied = rows.player.iter().zip(&rows.computer).all(|(a, b)| a.rank == b.rank);
        ensure(tied, "the pot holds a trick that was won")?;
        let held = self.held(leader.other()).count();
        let is_full = held == HAND_SIZE || stocks.player.is_empty();
        ensure(is_full, "a hand is the wrong size")?;
        ensure(self.to_play() != Some(Side::Computer), "the computer has yet to play")
    }
}
