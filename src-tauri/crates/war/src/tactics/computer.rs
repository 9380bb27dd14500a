//! How the computer chooses a card.

use parlor_common::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::playout::{Habit, Hand, Playout};
use super::{HAND_SIZE, Impossible, Knowledge};
use crate::Rank;

/// How many ways Hard imagines the unseen cards to lie. Game codes depend on all these figures.
const GUESSES: usize = 600;
/// With this many tricks left, Hard searches the last three of each guess in full.
const ENDGAME_TRICKS: usize = 6;
/// Hard cannot know whom it is playing, so it picks the card that does best against all of these.
const OPPONENTS: [Habit; 7] = {
    use Habit::{LeadsHigh, LeadsLow, LeadsMiddle, Skilled};
    [LeadsLow, LeadsMiddle, LeadsHigh, Skilled, LeadsLow, LeadsMiddle, LeadsHigh]
};
/// How often Easy plays the plain tactic rather than any card.
const EASY_CARE: f64 = 0.08;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Level {
    #[default]
    Easy = 0,
    Medium = 1,
    Hard = 2,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The rank to play. Even its chance comes from what is known, so the same knowledge always
    /// gives the same card.
    ///
    /// # Errors
    /// When no game could reach the position.
    pub fn choose(self, known: &Knowledge) -> Result<Rank, Impossible> {
        known.check()?;
        let mut ranks = known.hand.clone();
        ranks.sort_unstable();
        let hand = Hand::of(ranks.iter().map(|&rank| rank.into()));
        let unseen = Vec::from_iter(known.unseen().into_iter().map(u8::from));
        let led = known.led.map(u8::from);
        let facts = hand.ranks().iter().chain(&led).chain(&unseen);
        let mut rng = Rng::new(facts.fold(0_u64, |sum, &it| sum.wrapping_mul(31) ^ u64::from(it)));
        let place = match self {
            Self::Easy if !rng.chance(EASY_CARE) => rng.below(ranks.len()),
            Self::Easy | Self::Medium => {
                let habit = if rng.chance(0.5) { Habit::LeadsLow } else { Habit::LeadsHigh };
                habit.place(&hand, led, 0)
            }
            Self::Hard => best_place(known, hand, unseen, &mut rng),
        };
        Ok(ranks[place])
    }
}

/// Deals the unseen cards many times, tries each card of the hand on the same deals, and picks the best.
fn best_place(known: &Knowledge, hand: Hand, mut unseen: Vec<u8>, rng: &mut Rng) -> usize {
    let tricks_left = known.tricks_left();
    let hidden = hand.ranks().len() - usize::from(known.led.is_some());
    let mut places = Vec::from_iter(0..hand.ranks().len());
    places.dedup_by_key(|place| hand.ranks()[*place]);
    let mut scores = [0; HAND_SIZE];
    // Once the stocks are empty, the unseen cards are the other hand.
    let guesses = match places.len() {
        1 => 0,
        _ if tricks_left <= HAND_SIZE => OPPONENTS.len(),
        _ => GUESSES,
    };
    for &other in OPPONENTS.iter().cycle().take(guesses) {
        rng.shuffle(&mut unseen);
        let (held, stock) = unseen.split_at(hidden);
        let table = Playout {
            hands: [hand, Hand::of(held.iter().copied())],
            stock: stock.as_chunks().0,
            led: known.led.map(u8::from),
            own_turn: true,
            pot: known.pot as i32,
            margin: known.won as i32 - known.lost as i32,
        };
        for &place in &places {
            let mut table = table;
            table.play(place);
            table.play_on(other, if tricks_left <= ENDGAME_TRICKS { HAND_SIZE } else { 0 });
            // Early on a wider margin is a safer one. By the end, only winning counts.
            let enough = 1 + tricks_left as i32 / 2;
            scores[place] += table.solve(other).clamp(-enough, enough);
        }
    }
    places.into_iter().rev().max_by_key(|&place| scores[place]).unwrap_or_default()
}
