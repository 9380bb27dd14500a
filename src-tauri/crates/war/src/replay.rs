//! Plays out a given deal with nothing left to chance, to check the rules against published games.

use serde::Serialize;

use crate::piles::Piles;
use crate::{Card, Pickup, Rank, Side, Sides, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Player,
    Computer,
    Draw,
    /// A position came round again.
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Replayed {
    pub winner: Verdict,
    /// For an endless game, the round after which a position first repeats.
    pub rounds: u64,
}

/// Takes any number of cards, top first, and finds a repeat in constant memory by Brent's method.
///
/// ```
/// # use parlor_war::{Pickup, Rank, Sides, Verdict, replay};
/// let ranks = Sides { player: vec![Rank::try_from(14)?], computer: vec![Rank::try_from(2)?] };
/// assert_eq!(replay(&ranks, Pickup::PlayerFirst).winner, Verdict::Player);
/// # Ok::<(), parlor_war::NoSuchRank>(())
/// ```
pub fn replay(ranks: &Sides<Vec<Rank>>, mut pickup: Pickup) -> Replayed {
    let card = |&rank: &Rank| Card { rank, suit: Suit::Spades };
    let start = Piles::new(ranks.map(|ranks| ranks.iter().map(card).collect()));
    let mut table = start.clone();
    let (mut landmark, mut landmark_round) = (start.clone(), 0);
    let mut rounds = 0_u64;
    while let Some(round) = table.play_round(&mut pickup, |_, _| {}) {
        rounds += 1;
        if round.short.is_some() {
            break;
        }
        if table == landmark {
            let rounds = first_repeat(start, pickup, rounds - landmark_round);
            return Replayed { winner: Verdict::Endless, rounds };
        }
        if rounds.is_power_of_two() {
            (landmark, landmark_round) = (table.clone(), rounds);
        }
    }
    let winner = match table.counts().leader() {
        Some(Side::Player) => Verdict::Player,
        Some(Side::Computer) => Verdict::Computer,
        None => Verdict::Draw,
    };
    Replayed { winner, rounds }
}

/// Runs two copies of an endless game, one `period` rounds ahead, until they meet.
fn first_repeat(mut behind: Piles, mut pickup: Pickup, period: u64) -> u64 {
    let mut advance = |table: &mut Piles| _ = table.play_round(&mut pickup, |_, _| {});
    let mut ahead = behind.clone();
    (0..period).for_each(|_| advance(&mut ahead));
    let mut rounds = period;
    while ahead != behind {
        advance(&mut ahead);
        advance(&mut behind);
        rounds += 1;
    }
    rounds
}
