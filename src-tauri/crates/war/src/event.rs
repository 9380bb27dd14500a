//! What happened, in the order that the player should see it.

use serde::Serialize;
use ts_rs::TS;

use crate::{Card, Side, Sides};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Event {
    /// A new game is shuffled and dealt.
    Dealt,
    /// Each side turns its top card face up.
    Turned {
        cards: Sides<Card>,
    },
    /// In Tactics, a side plays a card from its hand.
    Played {
        side: Side,
        card: Card,
        place: usize,
    },
    /// In Tactics, each side draws a card. This one is the player's.
    Refilled {
        card: Card,
    },
    /// With "Who wins?", each side lays one card of a war face down.
    Laid,
    /// With "Who wins?", the answer was wrong, and the question stands.
    Mistaken,
    /// The cards are equal. `depth` is 1 for a war, 2 for a double war, and so on.
    Tied {
        depth: u32,
    },
    /// Each side lays cards face down, unless they are laid one by one or it is Tactics.
    /// `at_stake` counts the two that will decide the war.
    Staked {
        each: u32,
        at_stake: u32,
    },
    /// One side or both cannot go to war with the cards that they have left.
    RanShort {
        left: Sides<u32>,
    },
    /// The winner takes the cards on the table, and the last cards of a side that ran short.
    Taken {
        winner: Side,
        cards: u32,
    },
    /// Both sides ran equally short, and each takes back its own cards.
    Returned,
    BetSettled {
        change: i32,
        bank: u32,
    },
    /// A quick game is level after its last round, so one more decides it.
    Tiebreak,
    /// The game is over, and the winner's pile is turned face up.
    Ended {
        winning_pile: Vec<Card>,
    },
}
