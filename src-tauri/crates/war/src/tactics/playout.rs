//! Tactics reduced to ranks and a margin, so that the computer can imagine thousands of endings.

use super::HAND_SIZE;

/// Up to three ranks, lowest first.
#[derive(Clone, Copy, Default)]
pub struct Hand {
    ranks: [u8; HAND_SIZE],
    len: usize,
}

impl Hand {
    pub fn of(ranks: impl IntoIterator<Item = u8>) -> Self {
        let mut hand = Self::default();
        ranks.into_iter().for_each(|rank| hand.add(rank));
        hand
    }

    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.len]
    }

    fn add(&mut self, rank: u8) {
        let [low, middle, _] = self.ranks;
        self.ranks = match self.len {
            0 => [rank; HAND_SIZE],
            1 => [low.min(rank), low.max(rank), 0],
            _ => [low.min(rank), low.max(rank).min(middle), middle.max(rank)],
        };
        self.len += 1;
    }

    fn take(&mut self, place: usize) -> u8 {
        let ranks = self.ranks;
        self.ranks = [ranks[usize::from(place == 0)], ranks[2 - usize::from(place == 2)], 0];
        self.len -= 1;
        ranks[place]
    }

    /// The plain reply: the lowest card that wins, or else the lowest.
    pub fn plain_reply(&self, led: u8) -> usize {
        self.ranks().iter().position(|&rank| rank > led).unwrap_or(0)
    }
}

/// A rule of thumb for playing a hand.
#[derive(Clone, Copy)]
pub enum Habit {
    LeadsLow,
    LeadsMiddle,
    LeadsHigh,
    /// Ties when it can, since the side that replies is the likelier to take the larger pot, and
    /// leads high only for a pot. It plays the last tricks perfectly.
    Skilled,
}

impl Habit {
    pub fn place(self, hand: &Hand, led: Option<u8>, pot: i32) -> usize {
        match (self, led) {
            (Self::LeadsLow, None) => 0,
            (Self::LeadsMiddle, None) => hand.len / 2,
            (Self::LeadsHigh, None) => hand.len - 1,
            (Self::Skilled, None) if pot > 0 => hand.len - 1,
            (Self::Skilled, None) => 0,
            (Self::Skilled, Some(led)) => {
                let tie = hand.ranks().iter().position(|&rank| rank == led);
                tie.unwrap_or_else(|| hand.plain_reply(led))
            }
            (_, Some(led)) => hand.plain_reply(led),
        }
    }
}

const OWN: usize = 0;
const OTHER: usize = 1;

/// One guess at the whole table. The side that is thinking comes first in each pair.
#[derive(Clone, Copy)]
pub struct Playout<'a> {
    pub hands: [Hand; 2],
    /// What the two draw after each trick.
    pub stock: &'a [[u8; 2]],
    pub led: Option<u8>,
    pub own_turn: bool,
    pub pot: i32,
    /// The thinking side's cards, less the other's.
    pub margin: i32,
}

impl Playout<'_> {
    fn turn(&self) -> usize {
        if self.own_turn { OWN } else { OTHER }
    }

    pub fn play(&mut self, place: usize) {
        let rank = self.hands[self.turn()].take(place);
        let Some(led) = self.led.take() else {
            (self.led, self.own_turn) = (Some(rank), !self.own_turn);
            return;
        };
        self.pot += 2;
        self.own_turn ^= rank <= led;
        if rank != led {
            self.margin += if self.own_turn { self.pot } else { -self.pot };
            self.pot = 0;
        }
        if let Some((drawn, rest)) = self.stock.split_first() {
            self.hands[OWN].add(drawn[OWN]);
            self.hands[OTHER].add(drawn[OTHER]);
            self.stock = rest;
        }
    }

    /// Plays by habit until only this many tricks are left.
    pub fn play_on(&mut self, other: Habit, until_left: usize) {
        let habits = [Habit::Skilled, other];
        while self.hands[self.turn()].len + self.stock.len() > until_left {
            let turn = self.turn();
            self.play(habits[turn].place(&self.hands[turn], self.led, self.pot));
        }
    }

    /// The final margin when the thinking side plays its best.
    pub fn solve(&self, other: Habit) -> i32 {
        let after = |place| {
            let mut next = *self;
            next.play(place);
            next.solve(other)
        };
        let hand = &self.hands[self.turn()];
        let best = match other {
            _ if hand.len == 0 => None,
            _ if self.own_turn => (0..hand.len).map(after).max(),
            Habit::Skilled => (0..hand.len).map(after).min(),
            habit => Some(after(habit.place(hand, self.led, self.pot))),
        };
        best.unwrap_or(self.margin)
    }
}
